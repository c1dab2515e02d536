"""The handlers' Memory, on the database."""

from datetime import UTC, datetime

from sqlalchemy import Connection, Engine, bindparam, delete, func, insert, select

from bot.handlers.ports import Outcome
from bot.handlers.stored import signal_row
from bot.service.store.feedback import WRITING, record_confirmation, watch_comment
from bot.service.store.jobs import HOLD, StoredJob, unless_erased
from bot.service.store.tables import diagnoses, hits, jobs, notes, now

SIGNALS_KEPT = 20  # the root cause comes first, and a log may hold thousands
LINE_KEPT = 1000
CLAIM_LOCK = 0x636C6169  # with the repository, the key of a lock that our workers agree on
RECEIPT = "claimed:"  # begins a fact that only tells a repeated job that it has its place

_EVER = datetime.fromtimestamp(0, UTC)
_ADD_DIAGNOSIS = insert(diagnoses).returning(diagnoses.c.id)
_ADD_HITS = insert(hits)
_NOTED = notes.c["repository_id", "issue", "fact", "created_at"]
_ADD_NOTE = (
    insert(notes)
    .from_select(
        ["installation_id", *_NOTED],
        HOLD.with_only_columns(jobs.c.installation_id, *(bindparam(c.name, type_=c.type) for c in _NOTED)),
    )
    .returning(notes.c.id)
)
_COUNT_EACH = (
    select(notes.c.fact, func.count())
    .where(notes.c.repository_id == bindparam("repository_id"), notes.c.created_at >= bindparam("since"))
    .where(notes.c.fact.in_(bindparam("facts", expanding=True)))
    .group_by(notes.c.fact)
)
_ON_ISSUE = select(notes.c.fact, notes.c.created_at).where(
    notes.c.repository_id == bindparam("repository_id"), notes.c.issue == bindparam("issue")
)
_SAME = [diagnoses.c[name] == bindparam(name) for name in ("repository_id", "issue", "job_id", "subject")]
_RECORDED = select(diagnoses.c.id, diagnoses.c.action).where(*_SAME)


class DatabaseMemory:
    """One job's memory. Once the job is erased, nothing more that it writes is kept."""

    def __init__(self, engine: Engine, job: StoredJob) -> None:
        self._engine = engine
        self._job = job
        self._notes: dict[tuple[int, int | None], list[tuple[str, datetime]]] = {}

    def record(self, outcome: Outcome) -> None:
        with unless_erased(self._engine, self._job) as connection:
            if connection is None or self._recorded_before(connection, outcome):
                return
            added = connection.execute(_ADD_DIAGNOSIS, self._row(outcome))
            diagnosis_id = added.scalar_one()
            if rows := [
                {
                    "diagnosis_id": diagnosis_id,
                    "position": position,
                    "rule": each.rule,
                    "certainty": each.certainty,
                }
                for position, each in enumerate(outcome.diagnosis.recipes)
            ]:
                connection.execute(_ADD_HITS, rows)
            if outcome.comment_id is not None:
                rewritten = outcome.action in WRITING
                watch_comment(
                    connection, outcome.comment_id, diagnosis_id, outcome.votes, rewritten=rewritten
                )

    def note(self, repository_id: int, issue: int | None, fact: str) -> None:
        with self._engine.begin() as connection:
            self._note(connection, repository_id, issue, fact)

    def confirm(self, repository_id: int, issue: int, subject: str) -> None:
        record_confirmation(self._engine, repository_id, issue, subject)

    def claim(self, repository_id: int, issue: int | None, fact: str, since: datetime, most: int) -> bool:
        receipt = f"{RECEIPT}{self._job.id}:{fact}"
        with self._engine.begin() as connection:
            # SQLite needs no lock: its one worker has one connection.
            if connection.dialect.name == "postgresql":
                lock = func.pg_advisory_xact_lock(CLAIM_LOCK, repository_id % 2**31)
                connection.execute(select(lock))
            counts = _count_each(connection, repository_id, since, fact, receipt)
            if receipt in counts:
                return True
            return counts.get(fact, 0) < most and self._note(connection, repository_id, issue, fact, receipt)

    def count(self, repository_id: int, issue: int | None, fact: str, since: datetime | None = None) -> int:
        since = since or _EVER
        if issue is None:
            with self._engine.connect() as connection:
                return _count_each(connection, repository_id, since, fact).get(fact, 0)
        return sum(noted == fact and time >= since for noted, time in self._notes_on(repository_id, issue))

    def _notes_on(self, repository_id: int, issue: int) -> list[tuple[str, datetime]]:
        """They are read once, since no other job runs on this job's issue meanwhile."""
        if (repository_id, issue) not in self._notes:
            with self._engine.connect() as connection:
                rows = connection.execute(_ON_ISSUE, {"repository_id": repository_id, "issue": issue})
                self._notes[repository_id, issue] = [(fact, time) for fact, time in rows]
        return self._notes[repository_id, issue]

    def _note(self, connection: Connection, repository_id: int, issue: int | None, *facts: str) -> bool:
        """Add the notes. False if the job was erased."""
        time = now()
        values = {"job": self._job.id, "repository_id": repository_id, "issue": issue, "created_at": time}
        if not all(connection.execute(_ADD_NOTE, {**values, "fact": fact}).first() for fact in facts):
            return False
        self._notes.get((repository_id, issue), []).extend((fact, time) for fact in facts)
        return True

    def _recorded_before(self, connection: Connection, outcome: Outcome) -> bool:
        """Whether an earlier run of this job recorded writing the comment. Its other records are deleted."""
        place = {"repository_id": outcome.job.repository_id, "issue": outcome.job.issue}
        earlier = connection.execute(
            _RECORDED, {**place, "job_id": self._job.id, "subject": outcome.subject}
        ).all()
        if outdated := [row.id for row in earlier if row.action not in WRITING]:
            connection.execute(delete(diagnoses).where(diagnoses.c.id.in_(outdated)))
        return len(outdated) < len(earlier)

    def _row(self, outcome: Outcome) -> dict[str, object]:
        signals = outcome.diagnosis.signals[:SIGNALS_KEPT]
        return {
            "job_id": self._job.id,
            "installation_id": self._job.installation_id,
            "repository_id": outcome.job.repository_id,
            "repository": outcome.job.repository,
            "issue": outcome.job.issue,
            "title": outcome.title,
            "subject": outcome.subject,
            "category": outcome.diagnosis.category,
            "signals": [{**signal_row(signal), "text": signal.text[:LINE_KEPT]} for signal in signals],
            "reply": outcome.reply,
            "action": outcome.action,
            "label": outcome.label,
            "label_removed": False,
            "labels_added": [],
            "comment_id": outcome.comment_id,
            "created_at": now(),
        }


def _count_each(connection: Connection, repository_id: int, since: datetime, *facts: str) -> dict[str, int]:
    values = {"repository_id": repository_id, "facts": facts, "since": since}
    return dict(connection.execute(_COUNT_EACH, values).all())
