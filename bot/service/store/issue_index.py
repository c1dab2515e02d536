"""A repository's issues by their failure, on the database."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from itertools import chain
from typing import Any

from sqlalchemy import (
    Engine,
    Row,
    Select,
    Text,
    bindparam,
    cast,
    delete,
    false,
    func,
    insert,
    select,
    true,
    union_all,
    update,
)
from sqlalchemy.exc import IntegrityError

from bot.github.project import IndexedIssue
from bot.service.store.jobs import StoredJob, unless_erased
from bot.service.store.tables import issue_keys, issues

PER_KEY = 10  # each of closed, open and solved ones: a key that thousands share costs no more than a rare one
_ISSUE = select(*issues.c["issue", "title", "closed", "failure", "fix", "fix_sought", "solved", "author"])
# Every diagnosis runs these, and building a statement takes longer than running it.
_OURS = issues.c.repository_id == bindparam("repository")
_IT = _OURS & (issues.c.issue == bindparam("number"))
_GET, _REMOVE = _ISSUE.where(_IT), delete(issues).where(_IT)
_GET_SEVERAL = _ISSUE.where(_OURS, issues.c.issue.in_(bindparam("numbers", expanding=True)))
_ADD, _ADD_KEYS = insert(issues), insert(issue_keys)


class DatabaseIndex:
    """The index of one job's repository."""

    def __init__(self, engine: Engine, job: StoredJob) -> None:
        self._engine, self._job = engine, job
        self._ours = {"repository": job.repository_id}

    def get(self, number: int) -> IndexedIssue | None:
        with self._engine.connect() as connection:
            row = connection.execute(_GET, {**self._ours, "number": number}).first()
        return _issue(row) if row else None

    def put(self, issue: IndexedIssue) -> None:
        place = {"repository_id": self._job.repository_id, "issue": issue.number, "closed": issue.closed}
        details = {"title": issue.title, "fix": issue.fix, "fix_sought": issue.fix_sought}
        row = {
            "installation_id": self._job.installation_id,
            "solved": issue.solved,
            "author": issue.author,
            "failure": sorted(issue.keys),
            **place,
            **details,
        }
        # A conflict means that the backfill and an event have read the issue at the same moment.
        with suppress(IntegrityError), unless_erased(self._engine, self._job) as connection:
            if connection is not None:
                connection.execute(_REMOVE, {**self._ours, "number": issue.number})
                if issue.keys:
                    connection.execute(_ADD, row)
                    connection.execute(
                        _ADD_KEYS,
                        [{"key": key, "solved": bool(issue.solved), **place} for key in issue.keys],
                    )

    def set_fix(self, number: int, fix: int | None) -> None:
        with self._engine.begin() as connection:
            change = update(issues).where(_IT, issues.c.closed).values(fix=fix, fix_sought=True)
            connection.execute(change, {**self._ours, "number": number})

    def earlier(self, number: int, keys: frozenset[str]) -> Sequence[IndexedIssue]:
        if not keys:
            return ()
        values = {f"key_{position}": key for position, key in enumerate(keys)}
        place = {"repository_id": self._job.repository_id, "before": number}
        with self._engine.connect() as connection:
            lists = chain.from_iterable(connection.execute(_latest_with(len(keys)), {**values, **place}))
            numbers = {int(each) for listed in lists if listed for each in listed.split(",")}
            rows = (
                connection.execute(_GET_SEVERAL, {**self._ours, "numbers": [*numbers]}).all()
                if numbers
                else ()
            )
        return list(map(_issue, rows))


def solved_among(engine: Engine, repository_id: int, numbers: Sequence[int]) -> set[int]:
    ours = (issues.c.repository_id == repository_id) & issues.c.issue.in_(numbers)
    with engine.connect() as connection:
        return set(connection.scalars(select(issues.c.issue).where(ours, issues.c.solved)))


@cache  # building it takes longer than running it
def _latest_with(key_count: int) -> Select[*tuple[str, ...]]:
    """For each key, three lists of numbers with commas: one short run of the index each.

    SQLite has no lateral join, and PostgreSQL is slow to plan a union of one query for each run.
    """
    keys = (select(bindparam(f"key_{position}", type_=Text).label("key")) for position in range(key_count))
    searched, columns = union_all(*keys).subquery(), issue_keys.c
    place = (columns.repository_id == bindparam("repository_id")) & (columns.issue < bindparam("before"))
    runs = (
        select(cast(columns.issue, Text).label("number"))
        .where(place, columns.key == searched.c.key, state)
        .order_by(columns.issue.desc())
        .limit(PER_KEY)
        .correlate(searched)
        .subquery()
        for state in (columns.closed == true(), columns.closed == false(), columns.solved == true())
    )
    lists = (select(func.aggregate_strings(run.c.number, ",")).scalar_subquery() for run in runs)
    return select(*lists).select_from(searched)


def _issue(row: Row[*tuple[Any, ...]]) -> IndexedIssue:
    return IndexedIssue(
        row.issue,
        row.title,
        row.closed,
        frozenset(row.failure),
        row.fix,
        row.fix_sought,
        row.solved,
        row.author,
    )
