"""Reads one issue from a local file."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from bot.binaries.identify import HEAD_BYTES, identify
from bot.doctor.attached import is_report
from bot.model import Attachment, InputError, Post, Report
from bot.text import decode

LONGEST_ISSUE = 1 << 20  # bytes; GitHub's own limit is lower, so a longer file is a log


@dataclass(frozen=True)
class PastIssue:
    """An issue of a tracker, with its comments if they were read."""

    report: Report
    number: int | None = None
    url: str | None = None
    labels: tuple[str, ...] = ()
    author: str = ""  # this and the rest are read only with the thread
    posts: tuple[Post, ...] = ()
    closed: bool = False
    created_at: datetime | None = None
    closed_at: datetime | None = None


def read_issue_file(path: Path, attachments: Iterable[Attachment] = ()) -> Report:
    """The report in a Markdown or log file. A first line that starts with "# " is its title."""
    if path.is_file() and path.stat().st_size > LONGEST_ISSUE:
        return Report(attachments=(Attachment(path.name, path), *attachments))
    data = read_bytes(path)
    # A binary, an archive or a doctor's report, given without an issue.
    if identify(data[:HEAD_BYTES]) != "text" or (path.is_file() and is_report(path)):
        return Report(attachments=(Attachment(path.name, path), *attachments))
    return parse_issue(decode(data).replace("\0", ""), attachments)


def read_comment_file(path: Path) -> str:
    """The text of a file that holds one comment."""
    if path.is_file() and path.stat().st_size > LONGEST_ISSUE:
        raise InputError(f"{path}: too long for a comment; give it as an attachment instead")
    data = read_bytes(path)
    if data and identify(data[:HEAD_BYTES]) != "text":
        raise InputError(f"{path}: not text; give it as an attachment instead")
    if path.is_file() and is_report(path):
        raise InputError(f"{path}: a doctor's report; give it as an attachment instead")
    return decode(data).replace("\0", "")


def parse_issue(text: str, attachments: Iterable[Attachment] = ()) -> Report:
    """The report in a text. A first line that starts with "# " is its title."""
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    first, newline, rest = text.lstrip().partition("\n")
    if not first.startswith("# "):
        return Report(body=text, attachments=tuple(attachments))
    # The title's line stays, empty, so that line numbers are those of the file.
    above = "\n" * text[: text.index(first)].count("\n")
    return Report(first[2:].strip(), above + newline + rest, attachments=tuple(attachments))


def find_attachments(paths: Iterable[Path]) -> list[Attachment]:
    """The files and folders as attachments. A folder is read as if it were an archive."""
    found = []
    for path in paths:
        if path.is_dir():
            found.append(Attachment(path.resolve().name, path))
        elif path.is_file():
            found.append(Attachment(path.name, path))
        else:
            problem = "not a plain file; save it first" if path.exists() else "no such file or folder"
            raise InputError(f"{path}: {problem}")
    return found


def read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
