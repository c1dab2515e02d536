"""The cache, the index of issues and their jobs, on real databases."""

import os
from contextlib import nullcontext
from datetime import timedelta

import pytest
from sqlalchemy import func, select, update

from bot.github import AppAccess
from bot.github.project import IndexedIssue
from bot.service.queue.attempts import attempt, take_turn
from bot.service.queue.events import task_for
from bot.service.queue.tasks import WorkerContext
from bot.service.store import tables
from bot.service.store.cache import DatabaseCache
from bot.service.store.issue_index import PER_KEY, DatabaseIndex
from tests.fake_github import Fault
from tests.fake_github.state import timestamp
from tests.handlers.helpers import LOAD_ERROR, RESET_ERROR, UNRELATED, publish_codec

KB = 1024


@pytest.fixture
def context(jobs, github):
    return WorkerContext(github.settings(), AppAccess(github.settings()), jobs)


def submit(context, event):
    context.jobs.submit(event.guid, task_for(event.name, event.payload))
    return context.jobs.find("queued")[-1]


def work(context, *events, kinds=None):
    """Work off these events and all that they lead to, or only the jobs of some kinds."""
    for event in events:
        submit(context, event)
    while due := [
        job for job in context.jobs.find("queued") if not job.error and job.kind in (kinds or [job.kind])
    ]:
        attempt(context, due[0].workflow_id)
    assert not any(job.failures for job in context.jobs.find("queued", "parked"))


def opens(context, repository, body=RESET_ERROR, **more):
    issue = repository.add_issue("It fails", body, **more)
    work(context, issue.opened())
    return issue


def links(issue):
    others = issue.repository.issues
    return [number for number in others if f"[Issue {number}]" in issue.bot_comments[-1].body]


def rows(context, table):
    with context.jobs.engine.connect() as connection:
        return connection.scalar(select(func.count()).select_from(table))


def test_a_warm_diagnosis_with_its_follow_up_takes_ten_calls_at_most(context, github, repository):
    publish_codec(repository)
    work(context, opens(context, repository).close())
    github.calls.clear()
    issue = opens(context, repository, by="another")
    assert (links(issue), "v2.4.0" in issue.comments[0].body) == ([1], True)
    assert len(github.calls) <= 10, list(map(str, github.calls))


def test_an_event_during_the_downloads_is_handled_first_and_heeded(context, repository):
    publish_codec(repository)
    issue = repository.add_issue("It fails", RESET_ERROR)
    work(context, issue.opened(), kinds=["event", "consult"])
    work(context, issue.edit(body=LOAD_ERROR), kinds=["event"])
    edited = issue.comments[0].body
    work(context, kinds=["deliver"])
    assert issue.comments[0].body == edited


def test_consulting_has_its_own_lane_and_delivering_shares_the_issues(context, repository):
    publish_codec(repository)
    opens(context, repository)
    with context.jobs.engine.connect() as connection:
        places = {
            kind: place for kind, *place in connection.execute(select(*tables.jobs.c["kind", "lane", "key"]))
        }
    assert places["deliver"] == places["event"]
    assert places["consult"][0] != places["event"][0]


@pytest.mark.parametrize(("seconds", "left"), [(60, 1), (-1, 3)])
def test_a_follow_up_runs_those_of_its_repository_for_as_long_as_its_turn_lasts(
    context, github, repository, monkeypatch, seconds, left
):
    monkeypatch.setattr("bot.service.queue.attempts.TURN_SECONDS", seconds)
    places = [repository, github.add_repository("acme/other"), repository, repository]
    work(context, *(place.add_issue("It fails", RESET_ERROR).opened() for place in places), kinds=["event"])
    first = context.jobs.find("queued")[0]
    take_turn(context, first.workflow_id, nullcontext)
    waiting = [job for job in context.jobs.find("queued") if job.kind == "consult"]
    assert (len(waiting), waiting[0].repository) == (left, "acme/other")
    workflows = {each.workflow_id for each in context.jobs.client.list_workflows(queue_name="project")}
    assert workflows == {job.workflow_id for job in (first, *waiting)}


CHANGES = {
    "edited away": lambda issue, other: issue.edit(body=UNRELATED),
    "deleted": lambda issue, other: issue.delete(),
    "transferred": lambda issue, other: issue.transfer(other),
}


@pytest.mark.parametrize("change", CHANGES)
def test_an_issue_leaves_the_index(context, github, repository, change):
    work(context, CHANGES[change](opens(context, repository), github.add_repository("acme/other")))
    assert rows(context, tables.issues) == rows(context, tables.issue_keys) == 0


def test_the_index_follows_an_issues_state_whoever_opened_it(context, repository):
    first, pull = opens(context, repository, by="maintainer"), repository.add_pull({})
    pull.issue.merged_at = timestamp()
    first.locked = True
    work(context, first.close(commit=pull.sha))
    assert "/pull/2" in opens(context, repository).comments[0].body
    work(context, first.reopen())
    assert f"({first.html_url}), open" in opens(context, repository).comments[0].body


def test_an_error_from_an_attached_log_stays_indexed_when_the_issue_closes(context, repository):
    first = opens(context, repository, f"See {repository.upload('run.log', RESET_ERROR.encode())}")
    work(context, first.close())
    assert links(opens(context, repository)) == [1]


def test_neither_itself_nor_another_repositorys_issue_is_linked(context, github, repository):
    work(context, opens(context, github.add_repository("acme/secret", private=True)).close())
    repository.add_issue("Dark theme", UNRELATED)
    issue = opens(context, repository)
    work(context, issue.comment("/diagnose"))
    assert "same error" not in issue.bot_comments[-1].body


@pytest.mark.parametrize("how", ["install", "add"])
def test_the_backfill_is_bounded_and_writes_nothing_to_github(jobs, github, repository, how):
    settings = github.settings(backfill_issues=3)
    context = WorkerContext(settings, AppAccess(settings), jobs)
    gone, other = github.add_repository("acme/gone"), github.add_repository("acme/other")
    for each in (repository, other):
        for body in (RESET_ERROR, RESET_ERROR, LOAD_ERROR, UNRELATED):
            each.add_issue("It fails", body).close()
    event = getattr(github.installation, how)(gone, repository, other)
    github.repositories.remove(gone)
    work(context, event)
    assert (github.writes, rows(context, tables.issues)) == ([], 4)
    assert links(opens(context, repository)) == [2]


def test_a_rate_limit_postpones_the_backfill_of_every_repository(context, github, repository):
    github.faults.append(Fault.rate_limit("/issues$"))
    work(context, github.installation.install(repository, github.add_repository("acme/other")))
    (waiting,) = context.jobs.find("queued")
    assert (waiting.repository, waiting.failures) == (repository.full_name, 0)


def test_uninstalling_deletes_it_all_and_a_running_job_adds_nothing(context, github, repository):
    publish_codec(repository)
    issue = opens(context, repository)
    kept = (tables.cached, tables.issues, tables.issue_keys)
    assert all(rows(context, table) for table in kept)
    running = submit(context, issue.edit(title="Still"))
    work(context, github.installation.uninstall(), kinds=["erase"])
    host = context.host(running)
    host.cache.put("key", b"data")
    host.index.put(IndexedIssue(1, "Title", False, frozenset("a")))
    assert not context.jobs.submit("next", task_for("issues", issue.opened().payload), parent=running)
    assert not any(rows(context, table) for table in kept)


def job_in(context, repository):
    return submit(context, repository.add_issue("It fails").opened())


def test_the_cache_keeps_repositories_apart_and_each_within_its_share(context, github, repository):
    ours, theirs = (
        DatabaseCache(context.jobs.engine, job_in(context, each), 1)
        for each in (repository, github.add_repository("acme/other"))
    )
    theirs.put("theirs", b"data")
    for key in "ab":
        ours.put(key, os.urandom(100 * KB))
    with context.jobs.engine.begin() as connection:
        connection.execute(update(tables.cached).values(used_at=tables.now() - timedelta(days=1)))
    ours.get("a")
    ours.put("c", os.urandom(100 * KB))
    ours.put("huge", os.urandom(300 * KB))
    assert [key for key in ("a", "b", "c", "huge", "theirs") if ours.get(key)] == ["a", "c"]
    assert theirs.get("theirs") == b"data"


def test_the_cache_as_a_whole_is_bounded(context, github):
    repositories = [github.add_repository(f"acme/r{n}") for n in range(7)]
    caches = [DatabaseCache(context.jobs.engine, job_in(context, each), 1) for each in repositories]
    for cache in caches:
        cache.put("key", bytes(200 * KB))
    assert [bool(cache.get("key")) for cache in caches] == [False] * 2 + [True] * 5


def test_a_common_key_crowds_out_neither_closed_issues_nor_a_rare_key(context, repository):
    index = DatabaseIndex(context.jobs.engine, job_in(context, repository))
    index.put(IndexedIssue(1, "Rare", False, frozenset({"rare"})))
    for number in range(2, 40):
        index.put(IndexedIssue(number, "Common", number == 2, frozenset({"common"})))
    found = {issue.number for issue in index.earlier(35, frozenset({"common", "rare"}))}
    assert found == {1, 2, *range(35 - PER_KEY, 35)}
