"""The cache of what was read of each repository, on the database. What was used longest ago goes first."""

from datetime import timedelta

from sqlalchemy import (
    ColumnElement,
    Connection,
    Engine,
    bindparam,
    delete,
    func,
    insert,
    select,
    true,
    tuple_,
    update,
)

from bot.service.store.jobs import StoredJob, unless_erased
from bot.service.store.tables import cached, now

REPOSITORY_SHARE = 0.25  # so that one repository cannot push out all the others
LARGEST_ENTRY = 64 * 2**20
ROW_BYTES = 256  # what a row takes beside its data
TOUCH_AFTER = timedelta(hours=1)  # noting every use would make each read a write
_ENTRY = (cached.c.repository_id == bindparam("repository")) & (cached.c.key == bindparam("wanted"))
_GET = select(cached.c.data, cached.c.used_at).where(_ENTRY)


class DatabaseCache:
    """The cache of one job's repository. Its writers take turns, since their jobs share a key."""

    def __init__(self, engine: Engine, job: StoredJob, megabytes: float) -> None:
        self._engine, self._job = engine, job
        self._room = int(megabytes * 2**20)

    def get(self, key: str) -> bytes | None:
        entry = {"repository": self._job.repository_id, "wanted": key}
        with self._engine.begin() as connection:
            row = connection.execute(_GET, entry).first()
            if row and now() - row.used_at > TOUCH_AFTER:
                connection.execute(update(cached).where(_ENTRY).values(used_at=now()), entry)
        return row.data if row else None

    def put(self, key: str, data: bytes) -> None:
        size, share = ROW_BYTES + len(data), int(self._room * REPOSITORY_SHARE)
        if size > min(share, LARGEST_ENTRY):
            return
        ours = cached.c.repository_id == self._job.repository_id
        owner = {"installation_id": self._job.installation_id, "repository_id": self._job.repository_id}
        with unless_erased(self._engine, self._job) as connection:
            if connection is not None:
                connection.execute(delete(cached).where(ours, cached.c.key == key))
                connection.execute(
                    insert(cached).values(key=key, size=size, used_at=now(), data=data, **owner)
                )
                _evict(connection, ours, share)
                _evict(connection, true(), self._room)


def _evict(connection: Connection, among: ColumnElement[bool], room: int) -> None:
    if (connection.scalar(select(func.sum(cached.c.size)).where(among)) or 0) <= room:
        return
    identity = cached.c.repository_id, cached.c.key
    so_far = func.sum(cached.c.size).over(order_by=(cached.c.used_at.desc(), *identity))
    ranked = select(*identity, so_far.label("so_far")).where(among).subquery()
    surplus = select(ranked.c.repository_id, ranked.c.key).where(ranked.c.so_far > room)
    connection.execute(delete(cached).where(tuple_(*identity).in_(surplus)))
