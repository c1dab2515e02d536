"""Reads a tracker's issues from JSON Lines, or from what `gh issue list --json` writes."""

import json
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, ValidationError
from pydantic.alias_generators import to_camel

from bot.curation.issues import PastIssue, find_attachments, read_bytes
from bot.model import InputError, Post, Report
from bot.text import decode

FIELDS = "number,url,title,body,state,author,createdAt,closedAt,comments"
_VOTES = {"THUMBS_UP": 1, "HEART": 1, "HOORAY": 1, "THUMBS_DOWN": -1}
_OWN_MARKER = "<!-- symsleuth"
_ACTIONS = "github-actions"  # gh leaves "[bot]" off a comment's author

_Time = Annotated[datetime, AfterValidator(lambda time: time if time.tzinfo else time.replace(tzinfo=UTC))]


class _Label(BaseModel):
    name: str


class _Row(BaseModel):
    title: str | None = None
    body: str | None = None
    attachments: list[str] | str | None = None
    number: int | None = None
    url: str | None = None
    labels: list[str | _Label] | None = None


class _Exported(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel)


class _Person(BaseModel):
    login: str = "ghost"
    is_bot: bool = False


_Author = Annotated[
    _Person, BeforeValidator(lambda who: {"login": who} if isinstance(who, str) else who or {})
]


class _Count(_Exported):
    total_count: int = 0


class _Reactions(_Exported):
    content: str
    users: _Count = _Count()


class _Comment(_Exported):
    author: _Author = _Person()
    author_association: str | None = None
    body: str | None = None
    created_at: _Time | None = None
    url: str | None = None
    reaction_groups: list[_Reactions] | None = None
    is_minimized: bool = False
    includes_created_edit: bool = False

    def as_post(self) -> Post:
        login, body = self.author.login, self.body or ""
        return Post(
            login,
            body,
            self.author_association or "NONE",
            sum(_VOTES.get(each.content, 0) * each.users.total_count for each in self.reaction_groups or ()),
            self.url,
            self.created_at,
            bot=self.author.is_bot or login.endswith("[bot]") or login == _ACTIONS or _OWN_MARKER in body,
            hidden=self.is_minimized,
            edited=self.includes_created_edit,
        )


class _Thread(_Exported):
    """The author, state, dates and comments of one exported issue."""

    author: _Author = _Person()
    state: str | None = None
    created_at: _Time | None = None
    closed_at: _Time | None = None
    comments: list[_Comment] | None = None


def read_issues(path: Path, *, threads: bool = False) -> list[PastIssue]:
    """The issues in JSON Lines or a `gh issue list --json` array. Attachments are relative to the file."""
    issues, has_comments = [], False
    text = decode(read_bytes(path))
    if threads and not text.strip():
        raise InputError(f"{path}: the file is empty, so the export probably failed")
    for place, value in _json_values(path, text):
        issue = _issue(path, place, value)
        issues.append(_with_thread(issue, place, value) if threads else issue)
        has_comments |= "comments" in value
    if threads and issues and not has_comments:
        raise InputError(f'{path}: no issue has "comments"; export them with `gh issue list --json {FIELDS}`')
    return issues


def _json_values(path: Path, text: str) -> Iterator[tuple[str, Any]]:
    decoder, position, line = json.JSONDecoder(), 0, 1
    while True:
        start = position
        while position < len(text) and text[position].isspace():
            position += 1
        if position == len(text):
            return
        line += text.count("\n", start, position)
        try:
            value, end = decoder.raw_decode(text, position)
        except json.JSONDecodeError as error:
            raise InputError(f"{path}:{error.lineno}: not JSON Lines or a JSON array: {error.msg}") from None
        except RecursionError:
            raise InputError(f"{path}:{line}: nested too deeply") from None
        if isinstance(value, list):
            yield from ((f"{path}: item {number}", item) for number, item in enumerate(value, 1))
        else:
            yield f"{path}:{line}", value
        line += text.count("\n", position, end)
        position = end


def _issue(path: Path, place: str, value: Any) -> PastIssue:
    if not isinstance(value, dict) or not value.keys() & {"title", "body"}:
        raise InputError(f'{place}: expected an object with "title" and "body"')
    try:
        row = _Row.model_validate(_whole_characters(value, 1))
        names = [row.attachments] if isinstance(row.attachments, str) else row.attachments or []
        attachments = find_attachments(path.parent / name.replace("\\", "/") for name in names)
    except ValidationError as error:
        raise InputError(f"{place}: {error.errors()[0]['loc'][0]}: {error.errors()[0]['msg']}") from None
    except InputError as error:
        raise InputError(f"{place}: {error}") from None
    labels = tuple(label if isinstance(label, str) else label.name for label in row.labels or ())
    return PastIssue(
        Report(row.title or "", row.body or "", attachments=tuple(attachments)), row.number, row.url, labels
    )


def _with_thread(issue: PastIssue, place: str, value: dict[str, Any]) -> PastIssue:
    try:
        thread = _Thread.model_validate(_whole_characters(value))
    except ValidationError as error:
        fault = error.errors()[0]
        problem = "expected an object" if fault["type"] == "model_type" else fault["msg"]
        raise InputError(f"{place}: {'.'.join(map(str, fault['loc']))}: {problem}") from None
    return replace(
        issue,
        author=thread.author.login,
        posts=tuple(comment.as_post() for comment in thread.comments or ()),
        closed=thread.state.lower() == "closed" if thread.state else thread.closed_at is not None,
        created_at=thread.created_at,
        closed_at=thread.closed_at,
    )


def _whole_characters(value: Any, depth: int = 3) -> Any:
    """The value without lone surrogates, which an export leaves when it cuts a text inside an emoji."""
    if depth and isinstance(value, dict):
        return {key: _whole_characters(item, depth - 1) for key, item in value.items()}
    if depth and isinstance(value, list):
        return [_whole_characters(item, depth - 1) for item in value]
    return value.encode(errors="replace").decode() if isinstance(value, str) else value
