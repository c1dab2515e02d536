import math
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from github import GithubException

from bot.github import AppAccess, Gone, RetryLater, TokenAccess
from bot.model import InputError
from tests.fake_github import BOT, Fault
from tests.github.helpers import connect

MINT = "POST /app/installations"


def mints(github):
    return [call for call in github.calls if str(call).startswith(MINT)]


def test_the_app_asks_for_its_login_once(github):
    access = AppAccess(github.settings())
    assert [access.login, access.login] == [BOT, BOT]
    assert list(map(str, github.calls)) == ["GET /app"]


def test_each_token_is_good_for_one_repository_and_is_reused(github, repository):
    other = github.add_repository("acme/secret", private=True)
    access = AppAccess(github.settings())
    for each in (repository, other, repository, other):
        with connect(access, each) as client:
            assert github.tokens[client.token].repository_ids == {each.id}
    assert len(mints(github)) == 2


def test_a_token_that_might_not_outlast_the_job_is_replaced(github, repository):
    github.token_minutes = 5
    access = AppAccess(github.settings())
    with connect(access, repository) as first, connect(access, repository) as second:
        assert first.token != second.token


def test_a_revoked_token_is_replaced_on_the_next_attempt(github, repository):
    repository.add_issue("Title")
    access = AppAccess(github.settings())
    with connect(access, repository):
        github.tokens.clear()
    with pytest.raises(GithubException), connect(access, repository) as client:
        client.issue(1)
    with connect(access, repository) as client:
        assert client.issue(1).title == "Title"


def test_threads_share_the_app_without_mixing_up_their_writes(github):
    issues = [github.add_repository(f"acme/project{n}").add_issue("Title") for n in range(4)]
    access = AppAccess(github.settings())

    def write(number):
        with connect(access, issues[number % 4].repository) as client:
            client.add_comment(1, str(number))

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(write, range(24)))
    for index, issue in enumerate(issues):
        assert sorted(int(comment.body) for comment in issue.comments) == list(range(index, 24, 4))


@pytest.mark.parametrize("state", ["suspended", "deleted"])
def test_an_installation_that_is_out_of_use_is_gone(github, repository, state):
    setattr(github.installation, state, True)
    with pytest.raises(Gone), connect(AppAccess(github.settings()), repository):
        pass


def test_another_apps_key_is_a_fault_and_not_something_gone(github, repository):
    with (
        pytest.raises(GithubException, match="401"),
        connect(AppAccess(github.settings(app_id="1")), repository),
    ):
        pass


def test_a_missing_key_is_named(github):
    with pytest.raises(InputError, match="PRIVATE_KEY"):
        AppAccess(github.settings(private_key=None))


@pytest.mark.parametrize(
    ("fault", "seconds"),
    [
        (Fault.rate_limit("issues", seconds=42), 42),
        (Fault.rate_limit("issues", seconds=7, status=429), 7),
        (Fault("issues", 403, "You have exceeded a secondary rate limit"), 60),
        (Fault("issues", 429), 60),
        (Fault.rate_limit(MINT, seconds=9), 9),
    ],
)
def test_a_rate_limit_says_how_long_to_wait(github, repository, fault, seconds):
    github.faults.append(fault)
    with pytest.raises(RetryLater) as raised, connect(AppAccess(github.settings()), repository) as client:
        client.issue(1)
    assert raised.value.seconds == seconds


def test_a_spent_hourly_limit_waits_for_its_reset(github, repository):
    headers = {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset": str(int(time.time()) + 1800)}
    github.faults.append(Fault("issues", 403, "Forbidden", headers))
    with pytest.raises(RetryLater) as raised, connect(AppAccess(github.settings()), repository) as client:
        client.issue(1)
    assert raised.value.seconds == pytest.approx(1800, abs=120)


def test_a_failed_write_is_sent_once(github, repository):
    repository.add_issue("Title")
    github.faults.append(Fault("comments", times=math.inf))
    with pytest.raises(GithubException), connect(AppAccess(github.settings()), repository) as client:
        client.add_comment(1, "Text")
    assert len(github.writes) == 1


@pytest.mark.parametrize("token", ["ghp_first\nsecond", "ghp_first…"])
def test_a_token_that_was_damaged_in_pasting_is_named_but_not_shown(github, repository, token):
    access = TokenAccess(github.settings(github_token=token))
    with pytest.raises(InputError, match="GITHUB_TOKEN holds") as refusal, connect(access, repository):
        pass
    assert "ghp_" not in str(refusal.value)
