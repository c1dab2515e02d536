"""What a file is, from its first bytes, by the tables of data/formats.yml."""

import os
import re
from typing import NamedTuple

from bot.lazy import regex
from bot.model import Binary
from bot.resources import DATA, load_yaml


class _Impostor(NamedTuple):
    format: str | None
    content: str


class _Libc(NamedTuple):
    libc: str
    platform: str
    name: str


class Formats(NamedTuple):
    signatures: dict[str, str]
    readers: dict[str, str]
    only_in_libraries: list[str]
    archives: list[str]
    unreadable: dict[str, str]
    impostors: list[_Impostor]
    names: dict[str, str]
    architectures: dict[str, dict[int, str]]
    platforms: dict[str, dict[int, str]]
    libcs: list[_Libc]
    harmless_warnings: list[str]


def _load_formats() -> Formats:
    """The table of formats, read without pydantic, which is slow to import. A test validates it."""
    table = load_yaml(DATA / "formats.yml")
    impostors = [_Impostor(**row) for row in table.pop("impostors")]
    libcs = [_Libc(**row) for row in table.pop("libcs")]
    return Formats(**table, impostors=impostors, libcs=libcs)


HEAD_BYTES = 4096
FORMATS = _load_formats()
UNREADABLE = FORMATS.unreadable
READERS = FORMATS.readers
BINARIES = frozenset(READERS).difference(FORMATS.only_in_libraries)
ARCHIVES = frozenset(FORMATS.archives)

_SIGNATURES: dict[str, re.Pattern[bytes]] = {
    name: regex(start.encode(), re.DOTALL) for name, start in FORMATS.signatures.items()
}
_IMPOSTORS = [(row.format, regex(row.content.encode(), re.DOTALL)) for row in FORMATS.impostors]
_NAMES = {role: regex(pattern, re.IGNORECASE) for role, pattern in FORMATS.names.items()}
_WIDE_TEXT = regex(rb"\xff\xfe|\xfe\xff|.{0,64}?(?:[\t\n\r\x1b -~]\0){8}", re.DOTALL)
_CONTROL_BYTES = bytes([*range(7), *range(14, 27), *range(28, 32), 127])
_CONTROL_SHARE = 0.03  # random bytes hold a tenth; a log may hold a stray one


class UnreadableError(Exception):
    """A file cannot be read. The message is the reason that the reporter is given."""


def scratch_failure(error: OSError) -> str:
    """The reason for a file that is skipped because our own disk is full or cannot be written."""
    cause = (
        os.strerror(error.errno) if error.errno else "unknown cause"
    )  # the error's own text may hold paths
    return f"the machine that runs the diagnosis could not write to its temporary folder ({cause})"


def identify(head: bytes, path: str = "") -> str:
    """A key of the signatures, or else `text` or `data`."""
    for name, signature in _SIGNATURES.items():
        if signature.match(head):
            return name
    if is_named("log", path) or is_named("maybe_log", path):
        head = head.replace(b"\0", b"")  # a crash or a rotation leaves runs of them in a log
    controls = len(head) - len(head.translate(None, _CONTROL_BYTES))
    return "text" if controls <= _CONTROL_SHARE * len(head) or _WIDE_TEXT.match(head) else "data"


def is_named(role: str, path: str) -> bool:
    return _NAMES[role].search(path) is not None


def is_named_like_library(path: str) -> bool:
    return is_named("shared_library", path) or is_named("other_library", path)


def as_impostor(path: str, text: bytes) -> Binary | None:
    """What a text file really is, if it poses as a library. A symlink's target becomes the soname."""
    if not is_named_like_library(path):
        return None
    for name, content in _IMPOSTORS:
        if found := content.match(text):
            target = (found.groupdict().get("target") or b"").decode() or None
            return Binary(path, name, "impostor", complete=False, soname=target) if name else None
    return Binary(path, "text", "impostor", complete=False) if is_named("shared_library", path) else None
