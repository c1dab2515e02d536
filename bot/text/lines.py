"""A stretch of a passage as the tool printed it: prefixes removed, escapes and hard wraps undone."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import cache
from itertools import accumulate
from typing import Any, NamedTuple

from bot.lazy import regex
from bot.patterns import compile_pattern
from bot.resources import RULES, load_yaml
from bot.text.wraps import unwrapped

_CHUNK = 8192
_LONGEST_LINE = 32768  # a longer one is cut at a space, which signatures take for a wrapped line
_CONTEXT = 2048  # bytes on either side of a chunk
_LONGEST_QUOTE = 1000  # unless the match itself is longer
_LEAD_UP = 250

_ESCAPES = {b"n": b"\n", b"r": b"", b"t": b" "}
_ESCAPE = regex(rb"""\\([nrt"'/\\]|u[0-9a-fA-F]{4})""")
_SURE_ESCAPE = regex(rb"""\\(?:[n"'/]|u[0-9a-fA-F]{4})""")
# A backslash that no string literal holds, or one that leads a Windows file's name.
_WINDOWS_PATH = regex(
    rb"""[^\\]\\[^\\nrt"'/ux]|\b[A-Z]:\\[^\\]|[^\\]\\[nrt][\w.-]{1,60}\.(?:dll|lib|obj|exe|pyd)\b"""
)


class Found(NamedTuple):
    """A match with its offsets at hand, since RE2's wrapper is slow to give them."""

    start: int
    end: int
    match: Any

    def groups(self) -> dict[str, str]:
        """The groups that captured something. A pattern may use a name twice by adding a digit."""
        return {
            name.rstrip("0123456789"): value.decode(errors="replace")
            for name, value in self.match.groupdict().items()
            if value
        }


def spans(data: bytes) -> Iterator[tuple[int, int]]:
    """Cut a passage into (start, end) ranges that end with a line, however long its lines are."""
    start = 0
    while start < len(data):
        end = _line_end(data, start + _CHUNK)
        yield start, end
        start = end


def line_start(data: bytes, number: int) -> int:
    """The offset of the line with that number. Whole chunks are skipped, since a log has many lines."""
    start, left = 0, number - 1
    while start < len(data) and (count := data.count(b"\n", start, start + _CHUNK)) < left:
        start, left = start + _CHUNK, left - count
    for _ in range(left):
        start = data.find(b"\n", start) + 1 or len(data)
    return start


def without_prefix(line: bytes) -> bytes:
    """A line without what a CI service, a logger, an IDE or a quotation put before it."""
    prefix = _prefix().match(line)
    return line[prefix.end() :] if prefix else line


class Window:
    """One range of a passage with the lines around it, tidied and joined, so that a match may span lines."""

    def __init__(self, data: bytes, start: int, end: int, number: int) -> None:
        before = data[_context_start(data, start) : start].splitlines()
        own = data[start:end].splitlines()
        after = data[end : _line_end(data, end + _CONTEXT)].splitlines()
        rows = [
            (index, b" ".join(part.split()))
            for index, line in enumerate(unwrapped([without_prefix(line) for line in before + own + after]))
            if line is not None
            for part in _unescaped(line)
        ]
        indexes = [index for index, _ in rows]
        self._numbers = [number + index - len(before) for index in indexes]
        self._starts = [0, *accumulate(len(text) + 1 for _, text in rows)]
        self._matches: dict[str, list[Found]] = {}
        self.text = b"".join(text + b"\n" for _, text in rows)
        self.own = range(*(self._starts[bisect_left(indexes, n)] for n in (len(before), len(before + own))))

    def matches(self, pattern: str) -> list[Found]:
        if pattern not in self._matches:
            found = compile_pattern(pattern).finditer(self.text)
            self._matches[pattern] = [Found._make((*match.span(), match)) for match in found]
        return self._matches[pattern]

    def row(self, offset: int) -> int:
        """Which of the tidied lines holds that offset."""
        return bisect_right(self._starts, offset) - 1

    def number(self, offset: int) -> int:
        return self._numbers[self.row(offset)]

    def lead_up(self, found: Found) -> bytes:
        """A match, with what comes shortly before it on its line."""
        return self.text[max(self._starts[self.row(found.start)], found.start - _LEAD_UP) : found.end]

    def quote(self, found: Found) -> bytes:
        """The lines that a match lies on, as one line of bounded length."""
        start, end, _ = found
        first = max(self._starts[self.row(start)], start - _LONGEST_QUOTE // 4)
        last = min(self._starts[self.row(end - 1) + 1], max(end, first + _LONGEST_QUOTE))
        return self.text[first:last].replace(b"\n", b" ").strip()


@cache
def _prefix() -> re.Pattern[bytes]:
    """Python's engine, which is ten times cheaper a call than RE2's; the repeats are bounded and atomic."""
    prefixes = "|".join(load_yaml(RULES / "text" / "prefixes.yml"))
    return re.compile(rf"(?:[ \t]{{0,80}}+(?>{prefixes})){{1,8}}+ ?".encode())


def _context_start(data: bytes, start: int) -> int:
    """Where a line starts, or failing that a word, a little before that offset."""
    if start <= _CONTEXT:
        return 0
    return (
        data.find(b"\n", start - _CONTEXT, start) + 1 or data.find(b" ", start - _CONTEXT, start) + 1 or start
    )


def _line_end(data: bytes, position: int) -> int:
    limit = position + _LONGEST_LINE
    if end := data.find(b"\n", position, limit) + 1:
        return end
    return len(data) if limit >= len(data) else data.rfind(b" ", position, limit) + 1 or limit


def _unescaped(line: bytes) -> list[bytes]:
    """The lines of output that was printed as a string literal, as in JSON or a Python exception."""
    if b"\\" not in line or not _SURE_ESCAPE.search(line) or _WINDOWS_PATH.search(line):
        return [line]
    return [without_prefix(part) for part in _ESCAPE.sub(_character, line).split(b"\n")]


def _character(escape: re.Match[bytes]) -> bytes:
    if len(escape[1]) > 1:
        return chr(int(escape[1][1:], 16)).encode(errors="replace")
    return _ESCAPES.get(escape[1], escape[1])
