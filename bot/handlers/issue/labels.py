"""Labels an issue by its category, without ever undoing what a person did."""

from datetime import UTC, datetime, timedelta

from github import GithubException

from bot.github.api import REQUEST_ERRORS
from bot.github.resources import IssueEvent
from bot.handlers.issue.context import IssueContext
from bot.handlers.ports import Unfinished
from bot.vocabulary import CATEGORIES

# A label that we used so recently is taken to exist. If it does not, GitHub creates it, in grey.
_STILL_THERE = timedelta(days=7)


def apply_label(context: IssueContext, category: str) -> str | None:
    """Add the category's label, and take back an outdated one of ours. Returns the label, if it is on.

    A label that fails does not hold up the comment, unless the token is at fault.
    """
    try:
        return _relabel(context, category)
    except REQUEST_ERRORS as error:
        if isinstance(error, GithubException) and error.status in (401, 403):
            raise
        context.unfinished = context.unfinished or Unfinished(f"the label could not be set: {error}")
        return None


def _relabel(context: IssueContext, category: str) -> str | None:
    label = context.config.labels[category]
    present = context.thread.issue.label_names
    for other in set(context.config.labels.values()) - {label}:
        if other and other.lower() in present and _we_added(context, other):
            context.client.remove_label(context.number, other)
            context.note(f"unlabel:{other}")
    if label is None or label.lower() in present:
        return label
    if _a_person_removed(context, label):
        return None
    if not context.count_in_repository(f"label:{label}", datetime.now(UTC) - _STILL_THERE):
        context.client.ensure_label(label, CATEGORIES[category]["color"], CATEGORIES[category]["description"])
    context.client.add_label(context.number, label)
    context.note(f"label:{label}")
    return label


def _history(context: IssueContext, label: str) -> list[IssueEvent]:
    return [event for event in context.events if event.label and event.label.name.lower() == label.lower()]


def _we_added(context: IssueContext, label: str) -> bool:
    history = _history(context, label)
    return bool(history) and all(event.actor.login == context.login for event in history)


def _a_person_removed(context: IssueContext, label: str) -> bool:
    removers = {event.actor.login for event in _history(context, label) if event.event == "unlabeled"}
    if removers:
        return removers != {context.login}
    # The events can lag behind the issue.
    added = context.count(f"label:{label}")
    return added > 0 and added > context.count(f"unlabel:{label}")
