"""The databases, queued jobs and comments that the release left behind."""

import sqlite3
from contextlib import closing

import pytest

from bot.github.marker import read_marker
from bot.service.store import history
from bot.service.store.database import open_database
from bot.service.store.jobs import Jobs
from tests.compatibility import observe
from tests.fake_github import Comment
from tests.handlers.helpers import publish_codec
from tests.service.harness import Process, wait_until

pytestmark = [pytest.mark.slow, pytest.mark.parametrize("revision", ["001", "002"])]
TABLES = ("jobs", "facts", "diagnoses", "hits", "comments", "cached", "issues", "issue_keys")


@pytest.fixture
def database(revision, tmp_path):
    with closing(sqlite3.connect(tmp_path / "released.db")) as connection:
        connection.executescript((observe.RELEASED / f"database-{revision}.sql").read_text())
    return tmp_path / "released.db"


@pytest.fixture
def issues(revision, github):
    """By title, on a GitHub that is as the release left it."""
    held, found = observe.released(f"github-{revision}"), {}
    github.installation.id = held["installation"]
    for entry in held["repositories"]:
        repository = github.add_repository(entry["name"])
        repository.id = entry["id"]
        for fields in entry["issues"]:
            issue = found[fields["title"]] = repository.add_issue(fields["title"])
            vars(issue).update(fields)
            issue.comments = [Comment(issue, c["author"], c["body"], c["id"]) for c in fields["comments"]]
    github.repositories[0].files |= observe.repository_files()
    publish_codec(github.repositories[0])
    return found


def query(database, statement):
    with closing(sqlite3.connect(database)) as connection:
        connection.row_factory = sqlite3.Row
        return [dict(row) for row in connection.execute(statement)]


def test_the_database_opens_with_every_row(database, issues):
    present = [
        row["name"] for row in query(database, "SELECT name FROM sqlite_master") if row["name"] in TABLES
    ]
    before = {table: query(database, f"SELECT * FROM {table} ORDER BY 1, 2, 3") for table in present}
    engine = open_database(f"sqlite:///{database}")
    past = history.recent(engine, issues["solved"].repository.id)
    engine.dispose()
    for table, rows in before.items():
        assert query(database, f"SELECT {', '.join(rows[0])} FROM {table} ORDER BY 1, 2, 3") == rows
    assert issues["solved"].repository.id in [
        row["repository_id"] for row in query(database, "SELECT * FROM catch_up")
    ]
    assert len(past) == len(before["diagnoses"])
    assert (past[-1].signals[0].symbol, past[-1].signals[0].library) == ("codec_reset", "libcodec.so")


def test_a_worker_finishes_the_queued_jobs(database, issues, github, tmp_path):
    def is_idle():
        unfinished = query(database, "SELECT kind, error FROM jobs WHERE state IN ('queued', 'running')")
        assert [job for job in unfinished if job["error"]] == []
        return not unfinished

    def replies(title):
        return [comment.body for comment in issues[title].bot_comments]

    url = f"sqlite:///{database}"
    (parked,) = query(database, "SELECT id FROM jobs WHERE state = 'parked'")
    engine = open_database(url)
    assert Jobs(engine).retry(parked["id"])
    engine.dispose()
    with Process(tmp_path, github.environment | {"DATABASE_URL": url}, "worker") as worker:
        worker.ready()
        wait_until(lambda: is_idle() and not query(database, "SELECT * FROM catch_up") and is_idle())

    assert query(database, "SELECT kind, error FROM jobs WHERE state != 'done'") == []
    assert [len(replies(title)) for title in ("new", "parked", "asking", "to consult with a finding")] == [
        1
    ] * 4
    # The release's comments are recognized by their marker, and edited in place.
    for title, news in {"edited": "libcodec.so.2", "to consult": "v2.4.0", "to deliver": "v2.4.0"}.items():
        assert [news in reply for reply in replies(title)] == [True], title
    assert query(database, f"SELECT id FROM diagnoses WHERE issue = {issues['deleted'].number}") == []
    # The release indexed no comments. They are read without being asked for.
    assert query(database, "SELECT issue FROM issues WHERE solved IS NULL") == []
    relabelled = query(database, "SELECT issue FROM diagnoses WHERE label_removed")
    assert relabelled == [{"issue": issues["relabelled"].number}]
    assert query(database, "SELECT issue FROM issues WHERE title = 'older than the App'") == [{"issue": 1}]


def test_a_worker_resumes_the_jobs_that_the_release_was_running(database, issues, github, tmp_path):
    """The release ran a job as a step, and was killed here just after it had recorded that."""
    running = "SELECT workflow_id FROM jobs WHERE state = 'queued' AND kind = 'event'"
    with closing(sqlite3.connect(database)) as connection:
        connection.executescript(f"""
            UPDATE workflow_status SET status = 'PENDING', executor_id = 'local'
                WHERE workflow_uuid IN ({running});
            INSERT INTO operation_outputs (workflow_uuid, function_id, function_name, output)
                SELECT workflow_id, 1, '_register_workflows.<locals>.attempt_step', 'null' FROM ({running});
        """)
    stepped = "SELECT workflow_uuid FROM operation_outputs WHERE function_name LIKE '%attempt_step'"
    resumed = f"SELECT status FROM workflow_status WHERE workflow_uuid IN ({stepped})"
    with Process(
        tmp_path, github.environment | {"DATABASE_URL": f"sqlite:///{database}"}, "worker"
    ) as worker:
        worker.ready()
        wait_until(lambda: {row["status"] for row in query(database, resumed)} == {"SUCCESS"})
    assert len(issues["new"].bot_comments) == 1


def test_markers_are_read_as_they_were_written(revision):
    held = observe.released(f"github-{revision}")["repositories"][0]["issues"]
    marked = [comment for issue in held for comment in issue["comments"] if comment["marker"]]
    assert marked
    for comment in marked:
        assert comment["marker"].items() <= read_marker(comment["body"]).model_dump(mode="json").items()
