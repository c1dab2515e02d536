"""Our tables. A change here needs a revision in migrations/versions. DBOS keeps its own beside them."""

from datetime import UTC, datetime
from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    DateTime,
    Dialect,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    PrimaryKeyConstraint,
    Table,
    Text,
    TypeDecorator,
    false,
)


def now() -> datetime:
    return datetime.now(UTC)


class Moment(TypeDecorator[datetime]):
    """A time in UTC, also on SQLite, which stores no zone."""

    impl = DateTime(timezone=True)
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value.astimezone(UTC) if value else None

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        if value is None:
            return None
        return value.astimezone(UTC) if value.tzinfo else value.replace(tzinfo=UTC)


class Prose(TypeDecorator[str]):
    """Text from outside, which may hold what a database refuses: NUL, or half a surrogate pair."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value.replace("\0", "?").encode(errors="replace").decode() if value else value


metadata = MetaData()


def _owner() -> list[Column[Any]]:
    """Whose data a row is. Erasure deletes by these columns, from every table that has them."""
    return [Column(name, BigInteger) for name in ("installation_id", "repository_id", "issue")]


def _diagnosis_id(*, primary_key: bool = False) -> Column[int]:
    target = ForeignKey("diagnoses.id", ondelete="CASCADE")
    return Column("diagnosis_id", Integer, target, primary_key=primary_key, nullable=False)


jobs = Table(
    "jobs",
    metadata,
    Column("id", Text, primary_key=True),  # GitHub's delivery id
    *_owner(),
    Column("repository", Prose),
    Column("kind", Text, nullable=False),
    Column("task", JSON(none_as_null=True)),  # dropped once done
    Column("lane", Text, nullable=False),
    Column("key", Text, nullable=False),
    Column("state", Text, nullable=False),
    Column("workflow_id", Text, nullable=False),  # DBOS's id for the current attempt
    Column("starts", Integer, nullable=False),  # of the current attempt: each past the first is a crash
    Column("failures", Integer, nullable=False),
    Column("error", Prose),
    Column("created_at", Moment, nullable=False),
    Column("due_at", Moment, nullable=False),
    Index("jobs_by_workflow", "workflow_id", unique=True),
    Index("jobs_by_state", "state", "due_at"),
    Index("jobs_by_issue", "repository_id", "issue"),
)

workers = Table(
    "workers",
    metadata,
    Column("id", Text, primary_key=True),
    Column("seen_at", Moment, nullable=False),  # by the database's clock
)

# What `Memory.note` records. The table and its column keep the names that were released.
notes = Table(
    "facts",
    metadata,
    Column("id", Integer, primary_key=True),
    *_owner(),
    Column("fact", Prose, nullable=False),
    Column("created_at", Moment, nullable=False),
    Index("facts_by_repository", "repository_id", "fact", "created_at"),
    Index("facts_by_issue", "repository_id", "issue"),
)

diagnoses = Table(
    "diagnoses",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("job_id", Text, nullable=False),
    *_owner(),
    Column("repository", Prose, nullable=False),
    Column("title", Prose, nullable=False),
    Column("subject", Prose, nullable=False),
    Column("category", Text, nullable=False),
    Column("signals", JSON, nullable=False),
    Column("reply", Prose),
    Column("action", Text, nullable=False),
    Column("label", Prose),
    Column("label_removed", Boolean, nullable=False),  # by a person
    Column("labels_added", JSON, nullable=False),  # by people, after ours
    Column("comment_id", BigInteger),
    Column("created_at", Moment, nullable=False),
    Column("confirmed_at", Moment),  # when the reporter said that its reply worked
    # The votes that its reply had got when the comment was rewritten.
    Column("final_up", Integer, nullable=False, server_default="0"),
    Column("final_down", Integer, nullable=False, server_default="0"),
    Index("diagnoses_by_issue", "repository_id", "issue"),
    Index("diagnoses_by_time", "repository_id", "created_at"),
)

hits = Table(
    "hits",
    metadata,
    _diagnosis_id(primary_key=True),
    Column("position", Integer, primary_key=True),  # 0 is the best recipe
    Column("rule", Prose, nullable=False),
    Column("certainty", Text, nullable=False),
)

comments = Table(
    "comments",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),  # GitHub's
    _diagnosis_id(),  # the one that it shows now
    Column("up", Integer, nullable=False),
    Column("down", Integer, nullable=False),
    # Of those, the votes on what it said before.
    Column("earlier_up", Integer, nullable=False, server_default="0"),
    Column("earlier_down", Integer, nullable=False, server_default="0"),
    Column("written_at", Moment, nullable=False),
    Column("poll_at", Moment),  # None once its votes are final
    Index("comments_by_diagnosis", "diagnosis_id"),
    Index("comments_by_poll", "poll_at"),
)

sessions = Table(
    "sessions",
    metadata,
    Column("key", Text, primary_key=True),
    Column("value", JSON, nullable=False),
    Column("expires_at", Moment, nullable=False),
)

cached = Table(
    "cached",
    metadata,
    Column("installation_id", BigInteger),
    Column("repository_id", BigInteger, primary_key=True),
    Column("key", Prose, primary_key=True),
    Column("size", Integer, nullable=False),
    Column("used_at", Moment, nullable=False),
    Column("data", LargeBinary, nullable=False),  # last, so that SQLite reads the others without it
)

issues = Table(
    "issues",
    metadata,
    Column("installation_id", BigInteger),
    Column("repository_id", BigInteger, primary_key=True),
    Column("issue", BigInteger, primary_key=True),
    Column("title", Prose, nullable=False),
    Column("closed", Boolean, nullable=False),
    Column("failure", JSON, nullable=False),  # its keys
    Column("fix", BigInteger),
    Column("fix_sought", Boolean, nullable=False),
    Column("solved", Boolean),  # whether a comment holds a fix; null until the comments are read
    Column("author", Prose, nullable=False, server_default=""),
)

# Repositories that were indexed without their comments.
catch_up = Table(
    "catch_up",
    metadata,
    Column("installation_id", BigInteger, primary_key=True),
    Column("repository_id", BigInteger, primary_key=True),
)

issue_keys = Table(
    "issue_keys",
    metadata,
    Column("repository_id", BigInteger),
    Column("issue", BigInteger),
    Column("key", Text),
    Column("closed", Boolean, nullable=False),  # repeated here, so that a look-up needs only the index
    Column("solved", Boolean, nullable=False, server_default=false()),  # likewise
    PrimaryKeyConstraint("repository_id", "issue", "key"),
    ForeignKeyConstraint(
        ["repository_id", "issue"], ["issues.repository_id", "issues.issue"], ondelete="CASCADE"
    ),
    Index("issue_keys_by_key", "repository_id", "key", "closed", "issue"),
    Index("issue_keys_solved", "repository_id", "key", "solved", "issue"),
)
