"""Exactly one comment, whatever goes wrong."""

import math
from contextlib import suppress

import pytest
from github import GithubException

from bot.github.marker import CommentMarker
from bot.handlers import RetryLater
from tests.fake_github import BOT, Fault
from tests.handlers.helpers import LINK_ERROR, Bot

POSTING = "POST .*/comments$"


def test_a_repeated_job_does_nothing(bot, github, repository):
    issue = repository.add_issue("It fails", LINK_ERROR)
    events = [issue.opened(), issue.comment("/diagnose"), issue.comment("/diagnose")]
    for event in events:
        bot.hears(event)
    assert [Bot(github).hears(event) for event in events] == [[], [], []]


def test_a_comment_that_was_stored_despite_an_error_is_not_posted_again(bot, github, repository):
    github.faults.append(Fault(POSTING, stored=True))
    issue = bot.opens(repository, LINK_ERROR)
    assert [comment.id for comment in issue.comments] == [bot.memory.outcomes[0].comment_id]


@pytest.mark.slow
def test_a_comment_that_timed_out_is_not_posted_again(bot, github, repository, monkeypatch):
    monkeypatch.setattr("bot.github.connection.TIMEOUT_SECONDS", 2)
    github.faults.append(Fault(POSTING, status=None, delay=30))
    assert len(bot.opens(repository, LINK_ERROR).comments) == 1


@pytest.mark.parametrize("stored", [False, True])
@pytest.mark.parametrize("asked", [False, True])
@pytest.mark.slow
def test_a_job_may_be_cut_off_at_any_request(bot, github, repository, asked, stored):
    def start():
        issue = bot.opens(repository, LINK_ERROR) if asked else repository.add_issue("It fails", LINK_ERROR)
        return issue, issue.comment("/diagnose") if asked else issue.opened()

    bot.opens(repository, LINK_ERROR)
    for survived in range(10):
        issue, event = start()
        # One request fails, perhaps after taking effect, and all that follow fail outright.
        github.faults = [Fault(status=None, times=survived), Fault(stored=stored), Fault(times=math.inf)]
        with suppress(GithubException):
            bot.hears(event)
        github.faults = []
        bot.hears(event)
        assert issue.labels == ["linker-error"]
        assert ["sqrt" in comment.body for comment in issue.bot_comments] == [False] * asked + [True]
        assert bot.memory.count(repository.id, issue.number, "comment-about:reporter")
        posted = [outcome.comment_id for outcome in bot.memory.outcomes if outcome.action == "commented"]
        assert posted.count(issue.bot_comments[-1].id) == 1


def test_a_rate_limit_puts_the_job_off(bot, github, repository):
    issue = repository.add_issue("It fails", LINK_ERROR)
    github.faults.append(Fault.rate_limit(POSTING, seconds=90))
    with pytest.raises(RetryLater, match="90 s"):
        bot.hears(issue.opened())
    assert bot.hears(issue.opened()) == ["comment"]


@pytest.mark.parametrize("author", ["ann", "other[bot]"])
def test_a_copied_marker_is_not_ours(bot, repository, author):
    issue = repository.add_issue("It fails", LINK_ERROR)
    issue.comment(CommentMarker(about="reporter").above("A forgery"), by=author)
    assert bot.hears(issue.opened()) == ["label", "comment"]


def test_our_comment_is_found_past_the_first_page(bot, repository):
    issue = repository.add_issue("It fails", LINK_ERROR)
    for _ in range(120):
        issue.comment("+1", by="ann")
    bot.hears(issue.opened())
    assert bot.hears(issue.opened()) == []
    assert issue.comments[-1].author == BOT
