"""Collecting what people made of our answers: votes, confirmed fixes and corrected labels."""

import logging
from collections.abc import Iterable
from datetime import timedelta

from sqlalchemy import Connection, Engine, bindparam, case, func, insert, select, update

from bot.github import Access, Gone, RetryLater
from bot.github.resources import Comment, Reactions, Repository
from bot.handlers.issue.offers import WITHDRAWN
from bot.service.store.tables import comments, diagnoses, now

log = logging.getLogger(__name__)

FIRST_POLL = timedelta(minutes=15)
POLLS_AT_ONCE = 100

WRITING = ("commented", "edited")
# Whether a diagnosis put its reply on the issue. A withdrawal is an edit that answers nothing.
IS_POSTED = diagnoses.c.action.in_(WRITING) & diagnoses.c.reply.is_distinct_from(WITHDRAWN)
_WATCHED, _WATCH = select(comments.c.id).where(comments.c.id == bindparam("id")), insert(comments)


def watch_comment(
    connection: Connection, comment_id: int, diagnosis_id: int, votes: Reactions | None, *, rewritten: bool
) -> None:
    """Poll the comment for votes. Those that it had before a rewrite stay with what it said then."""
    watch = {"diagnosis_id": diagnosis_id, "written_at": now(), "poll_at": now() + FIRST_POLL}
    if not connection.execute(_WATCHED, {"id": comment_id}).first():
        connection.execute(_WATCH, {"id": comment_id, "up": 0, "down": 0, **watch})
    elif rewritten:
        this = comments.c.id == comment_id
        if votes:  # some may have come since the last poll
            connection.execute(update(comments).where(this).values(_totals(votes)))
        old = connection.execute(select(comments).where(this)).one()
        final = {"final_up": old.up - old.earlier_up, "final_down": old.down - old.earlier_down}
        connection.execute(update(diagnoses).where(diagnoses.c.id == old.diagnosis_id).values(final))
        connection.execute(
            update(comments).where(this).values(earlier_up=old.up, earlier_down=old.down, **watch)
        )


def record_confirmation(engine: Engine, repository_id: int, issue: int, subject: str) -> None:
    """Note that the reply last posted about this person worked. It counts for the rule that led it."""
    about = (
        diagnoses.c.repository_id == repository_id,
        diagnoses.c.issue == issue,
        diagnoses.c.subject == subject,
    )
    latest = select(func.max(diagnoses.c.id)).where(*about, IS_POSTED).scalar_subquery()
    unconfirmed = update(diagnoses).where(diagnoses.c.id == latest, diagnoses.c.confirmed_at.is_(None))
    with engine.begin() as connection:
        connection.execute(unconfirmed.values(confirmed_at=now()))


def poll_votes(engine: Engine, github: Access, period: timedelta) -> None:
    """Read the reactions to our comments, which have no webhook.

    A comment is read each time its age has doubled, until the period ends.
    """
    place = diagnoses.c["installation_id", "repository_id", "repository", "issue"]
    due = (
        select(comments.c.id, comments.c.written_at, *place)
        .join_from(comments, diagnoses)
        .where(comments.c.poll_at <= now())
        .order_by(comments.c.poll_at)
        .limit(POLLS_AT_ONCE)
    )
    with engine.connect() as connection:
        rows = connection.execute(due).all()
    limited: set[int] = set()
    for comment_id, written_at, installation_id, repository_id, name, issue in rows:
        age = now() - written_at
        poll_at = written_at + min(max(age, FIRST_POLL) * 2, period) if age < period else None
        changes: dict[str, object] = {"poll_at": poll_at}
        try:
            if period and installation_id not in limited:
                with github.open(Repository(id=repository_id, full_name=name), installation_id) as client:
                    changes |= _votes(client.comments(issue), comment_id)
        except Gone:
            changes["poll_at"] = None
        except RetryLater:
            limited.add(installation_id)  # what is left of its allowance is for replies
        except Exception:
            log.warning("could not read the votes on comment %s", comment_id, exc_info=True)
        with engine.begin() as connection:
            connection.execute(update(comments).where(comments.c.id == comment_id).values(changes))


def _votes(thread: Iterable[Comment], comment_id: int) -> dict[str, object]:
    for comment in thread:
        if comment.id == comment_id:
            return _totals(comment.reactions) if comment.reactions else {}
    raise Gone("the comment was deleted")


def _totals(votes: Reactions) -> dict[str, object]:
    """The columns to update. Votes can be taken back, so the earlier ones are capped at the total."""
    changes: dict[str, object] = {}
    for name, total in (("up", votes.up), ("down", votes.down)):
        earlier = comments.c[f"earlier_{name}"]
        changes |= {name: total, earlier.name: case((earlier > total, total), else_=earlier)}
    return changes


def record_label_change(engine: Engine, repository_id: int, issue: int, label: str, *, added: bool) -> None:
    """Note a person's change beside the diagnosis that gave the issue our label."""
    labelled = (
        select(diagnoses.c.id, diagnoses.c.label, diagnoses.c.labels_added)
        .where(diagnoses.c.repository_id == repository_id, diagnoses.c.issue == issue)
        .where(diagnoses.c.label.is_not(None))
        .order_by(diagnoses.c.id.desc())
    )
    with engine.begin() as connection:
        rows = connection.execute(labelled).all()
        if not rows:
            return
        changes: dict[str, object]
        if ours := [row for row in rows if row.label.casefold() == label.casefold()]:
            target, changes = ours[-1], {"label_removed": not added}
        else:
            # Swapping a label sends two events in either order, so every added label is kept.
            target = [row for row in rows if row.label == rows[0].label][-1]
            others = [name for name in target.labels_added if name != label]
            changes = {"labels_added": [*others, label] if added else others}
        connection.execute(update(diagnoses).where(diagnoses.c.id == target.id).values(changes))
