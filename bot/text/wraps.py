"""Rejoins lines that a terminal, or a reporter's editor, cut in mid-word."""

import re
from functools import cache
from typing import NamedTuple

from bot.lazy import regex
from bot.resources import RULES, load_yaml

_NARROWEST_TERMINAL = 72
_TERMINAL_WIDTHS = frozenset({79, 80, 100, 119, 120, 132})
_LINE_END = 400  # bytes that are searched for a cut name

_NEW_MESSAGE = regex(rb"[\s>#$`*\[-]|[^\s:]{1,200}+(?:: | : |:\d|:\()|[A-Z][a-z]{0,20}+[ ,]|(?:at|in) |$")
_MANGLED_END = regex(rb"(?:^|[\s(`'\"])(?:_{1,2}Z[NKTS\d]|\?[\w?$]{1,200}+@)\S*+$")
_MANGLED_REST = regex(rb"(?!_{1,2}Z[NKTS\d]|\?)(?=\S{0,4000}?[\d_@])[\w@?$]{3,}+(?:$|[)'\",])")
_WORD = regex(rb"[a-z]{1,20}+(?![\w/])")


class _Signs(NamedTuple):
    breaks: list[tuple[re.Pattern[bytes], re.Pattern[bytes]]]
    any_start: re.Pattern[bytes]
    words: frozenset[bytes]


def unwrapped(lines: list[bytes]) -> list[bytes | None]:
    """The lines, made whole. One that was appended to another becomes None."""
    joined: list[bytes | None] = list(lines)
    for index in range(len(lines) - 2, -1, -1):
        line, following = lines[index], joined[index + 1] or b""
        if _completes(line, following) or (len(line) >= _NARROWEST_TERMINAL and _at_margin(lines, index)):
            joined[index], joined[index + 1] = line + following, None
    return joined


def _completes(line: bytes, following: bytes) -> bool:
    """Whether the next line starts with the rest of a word or of a file's name."""
    signs = _signs()
    rest = _WORD.match(following) if line[-1:].isalpha() else None
    if rest and line[line.rfind(b" ") + 1 :].lower() + rest[0] in signs.words:
        return True
    return bool(signs.any_start.match(following)) and any(
        starts.match(following) and ends.search(line[-_LINE_END:]) for ends, starts in signs.breaks
    )


def _at_margin(lines: list[bytes], index: int) -> bool:
    """Lines that start alike are a list of whole messages, even if their lengths are equal too."""
    line, following = lines[index], lines[index + 1]
    width = len(line)
    if len(following) > width or line[:8] == following[:8]:
        return False
    if _MANGLED_REST.match(following) and _MANGLED_END.search(line[-_LINE_END:]):
        return True
    nearby = lines[max(index - 3, 0) : index + 4]
    at_margin = max(map(len, nearby)) == width and any(
        len(other) == width and other[:8] != line[:8] for other in nearby
    )
    if at_margin and width in _TERMINAL_WIDTHS:
        return bool(following)
    return (at_margin or width in _TERMINAL_WIDTHS) and not _NEW_MESSAGE.match(following)


@cache
def _signs() -> _Signs:
    table = load_yaml(RULES / "text" / "wraps.yml")
    breaks = [(each["ends"].encode(), each["starts"].encode()) for each in table["breaks"]]
    return _Signs(
        [(re.compile(ends), re.compile(starts)) for ends, starts in breaks],
        re.compile(b"|".join(starts for _, starts in breaks)),
        frozenset(word.encode() for word in table["words"]),
    )
