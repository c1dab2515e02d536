"""What is kept about a diagnosis, the feedback on it, and its erasure."""

from dataclasses import replace
from datetime import timedelta

import pytest
from sqlalchemy import func, select, update

from bot.github import AppAccess
from bot.handlers.ports import Outcome
from bot.model import Advice, Diagnosis, Signal
from bot.service.queue.attempts import attempt
from bot.service.queue.events import task_for
from bot.service.queue.periodic import collect_votes, prune
from bot.service.queue.tasks import WorkerContext
from bot.service.store import history, tables
from bot.service.store.history import RuleMatch, RuleScore
from bot.service.store.memory import DatabaseMemory
from bot.service.store.tables import now
from tests.fake_github import BOT, Event, Fault
from tests.fake_github.state import Installation
from tests.service.harness import ERROR, TITLE

SIGNAL = Signal("undefined-reference", text="undefined reference to `sqrt'", details={"provider": "libm"})
ADVICE = (
    Advice("link-libm", None, "likely", "Title", "Fix"),
    Advice("order", None, "possible", "Title", "Fix"),
)
DIAGNOSIS = Diagnosis("linker-error", signals=(SIGNAL,), recipes=ADVICE)


@pytest.fixture
def context(jobs, github):
    return WorkerContext(github.settings(), AppAccess(github.settings()), jobs)


def store(jobs, event):
    jobs.submit(event.guid, task_for(event.name, event.payload))
    return next(job for job in jobs.find("queued") if job.id == event.guid)


def work(context, event):
    attempt(context, store(context.jobs, event).workflow_id)
    assert event.guid in [job.id for job in context.jobs.find("done")]


def answered(jobs, repository):
    """An issue with our label and comment, the memory of the job that did it, and what it recorded."""
    issue = repository.add_issue(TITLE, ERROR)
    event = issue.opened()
    issue.label("linker-error", by=BOT)
    issue.comment("The answer", by=BOT)
    job = task_for(event.name, event.payload).job
    outcome = Outcome(
        job, TITLE, "reporter", DIAGNOSIS, "Reply", "commented", "linker-error", issue.comments[0].id
    )
    memory = DatabaseMemory(jobs.engine, store(jobs, event))
    memory.record(outcome)
    memory.note(repository.id, issue.number, "comment")
    return issue, memory, outcome


def change(engine, table, **values):
    with engine.begin() as connection:
        connection.execute(update(table).values(values))


def column(engine, expression):
    with engine.connect() as connection:
        return list(connection.scalars(select(expression)))


def test_facts_are_counted_by_issue_repository_and_time(jobs, repository):
    answered(jobs, repository)
    _, memory, _ = answered(jobs, repository)
    assert memory.count(repository.id, 1, "comment") == 1
    assert memory.count(repository.id, None, "comment", now() - timedelta(minutes=5)) == 2
    assert memory.count(repository.id, None, "comment", now() + timedelta(minutes=5)) == 0
    assert memory.count(repository.id, None, "another") == 0
    assert memory.count(repository.id + 1, None, "comment") == 0


def test_a_job_counts_earlier_jobs_notes_and_then_its_own(jobs, repository):
    issue, _, _ = answered(jobs, repository)
    memory = DatabaseMemory(jobs.engine, store(jobs, issue.edit(title="It still fails")))
    assert memory.count(repository.id, issue.number, "comment") == 1
    between = now()
    memory.note(repository.id, issue.number, "comment")
    assert memory.claim(repository.id, issue.number, "comment", between, 2)
    assert [memory.count(repository.id, issue.number, "comment", since) for since in (None, between)] == [
        3,
        2,
    ]


def test_a_diagnosis_reads_back_once_though_its_job_ran_twice(jobs, engine, repository):
    issue, memory, outcome = answered(jobs, repository)
    memory.record(replace(outcome, action="silent", comment_id=None))
    [past] = history.recent(engine, repository.id)
    assert (past.repository, past.issue, past.title, past.subject) == ("acme/decoder", 1, TITLE, "reporter")
    assert (past.category, past.action, past.comment_id) == (
        "linker-error",
        "commented",
        issue.comments[0].id,
    )
    assert past.rules == (RuleMatch("link-libm", "likely"), RuleMatch("order", "possible"))
    assert past.signals == (SIGNAL,)
    assert history.recent(engine, repository.id, before=past.id) == []
    assert [(known.name, known.diagnoses) for known in history.repositories(engine)] == [("acme/decoder", 1)]
    counts = history.daily_counts(engine, repository.id, now() - timedelta(days=1))
    assert counts == {(past.created_at.date(), "linker-error"): 1}


def test_text_that_a_database_would_refuse_is_stored(jobs, engine, repository):
    _, memory, outcome = answered(jobs, repository)
    odd = replace(DIAGNOSIS, signals=(replace(SIGNAL, text="a\0b\ud800"),))
    memory.record(replace(outcome, subject="other", title="a\0b\ud800 é", diagnosis=odd, comment_id=None))
    assert history.recent(engine, repository.id)[0].title == "a?b? é"


def test_votes_are_polled_ever_more_rarely_and_then_never(context, jobs, engine, github, repository):
    issue, _, _ = answered(jobs, repository)
    issue.comments[0].reactions += [("ann", "+1"), ("bob", "+1"), ("cy", "-1"), ("di", "heart")]
    collect_votes(context)
    assert github.calls == []

    change(engine, tables.comments, written_at=now() - timedelta(days=1), poll_at=now())
    collect_votes(context)
    assert history.rule_scores(engine, repository.id)[0] == RuleScore("link-libm", 1, 2, 1, 0)
    assert column(engine, tables.comments.c.poll_at)[0] > now() + timedelta(hours=23)

    change(engine, tables.comments, written_at=now() - timedelta(days=15), poll_at=now())
    collect_votes(context)
    assert column(engine, tables.comments.c.poll_at) == [None]


def test_a_deleted_comment_or_a_fault_does_not_stop_the_polling(context, jobs, engine, github, repository):
    deleted, failing, liked = (answered(jobs, repository)[0] for _ in range(3))
    deleted.comments[0].delete()
    github.faults.append(Fault(f"issues/{failing.number}/comments"))
    liked.comments[0].reactions.append(("ann", "+1"))
    change(engine, tables.comments, poll_at=now())
    collect_votes(context)
    assert [past.up for past in history.recent(engine, repository.id)] == [1, 0, 0]
    assert column(engine, tables.comments.c.poll_at).count(None) == 1


def test_a_corrected_label_counts_against_the_rules(context, jobs, engine, repository):
    answered(jobs, repository)
    issue, _, _ = answered(jobs, repository)
    work(context, issue.label("question"))
    work(context, issue.unlabel("linker-error"))
    past = history.recent(engine, repository.id)[0]
    assert (past.label_removed, past.labels_added) == (True, ["question"])
    assert history.rule_scores(engine, repository.id)[0] == RuleScore("link-libm", 2, 0, 0, 1)

    by_bot = issue.label("linker-error", by=BOT)
    assert task_for(by_bot.name, by_bot.payload) is None
    work(context, issue.label("linker-error"))
    assert history.rule_scores(engine, repository.id)[0].corrected == 0


def test_erasure_takes_exactly_what_was_removed(context, jobs, engine, github, repository):
    sibling = github.add_repository("acme/encoder")
    stranger = github.add_repository("other/tool", installation=Installation())
    issue, memory, outcome = answered(jobs, repository)
    for each in (repository, sibling, stranger):
        answered(jobs, each)

    def assert_left(*places):
        with engine.connect() as connection:
            for table in (tables.jobs, tables.notes, tables.diagnoses):
                owners = select(table.c["repository_id", "issue"]).where(table.c.issue.is_not(None))
                assert sorted(connection.execute(owners)) == sorted(places), table.name
        assert column(engine, func.count(tables.comments.c.id)) == [len(places)]
        assert column(engine, func.count(tables.hits.c.rule)) == [len(places) * len(ADVICE)]

    work(context, issue.delete())
    memory.record(outcome)  # its job was still running
    memory.note(repository.id, issue.number, "comment")
    assert_left((repository.id, 2), (sibling.id, 1), (stranger.id, 1))

    removal = {"action": "removed", "installation": {"id": github.installation.id}}
    work(context, Event("installation_repositories", {**removal, "repositories_removed": []}))
    work(context, Event("installation_repositories", {**removal, "repositories_removed": [sibling.json()]}))
    assert_left((repository.id, 2), (stranger.id, 1))

    work(context, github.installation.uninstall())
    assert_left((stranger.id, 1))
    assert [job.task for job in jobs.find("done")] == [None] * 4


def test_pruning_keeps_what_is_recent_or_unfinished(context, jobs, engine, repository):
    for _ in range(3):
        answered(jobs, repository)
    done, parked, queued = jobs.find("queued")
    jobs.finish(done)
    jobs.park(parked, "broken")
    jobs.client.cancel_workflow(done.workflow_id)

    def left_after(days):
        change(engine, tables.jobs, due_at=now() - timedelta(days=days))
        change(engine, tables.diagnoses, created_at=now() - timedelta(days=days))
        prune(context)
        return set(column(engine, tables.jobs.c.id)), len(history.recent(engine, repository.id))

    assert left_after(7) == ({done.id, parked.id, queued.id}, 3)
    assert left_after(9) == ({parked.id, queued.id}, 3)
    assert left_after(366) == ({queued.id}, 0)
    assert done.workflow_id not in [workflow.workflow_id for workflow in jobs.client.list_workflows()]
    assert jobs.client.retrieve_workflow(queued.workflow_id).get_status().status == "ENQUEUED"
