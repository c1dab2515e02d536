"""Pasted tool output as binaries. An excerpt shows what a file has; only a whole listing, what it lacks."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import islice

from bot.lazy import regex
from bot.listings import dumpbin, identity, needs, symbols
from bot.listings.commands import read_command
from bot.listings.draft import Paste, Row
from bot.model import Binary, Passage
from bot.patterns import chunks, compile_pattern

# Every listing has a line that matches this, so that the rest of a large log is never split into lines.
_SIGN = "|".join(
    (
        r"[0-9a-f-]{8} [A-Za-z] [\w?$@.]|   [Uw] [\w?$]|\) [\[\]\w -]{0,60}external [\[_(]",  # nm
        r"[0-9a-f]{8} [ gluwi]+D[FO ] |, flags 0x|DLL Name: ",  # objdump
        r"(?:GLOBAL|WEAK|LOCAL) +(?:DEFAULT|HIDDEN)|NEEDED[) ]|SONAME[) ]|R(?:UN)?PATH(?:\)|  )",  # readelf
        r"\.(?:so[.\w]*|dll) => |\(compatibility version |fat file: |lipo .{0,200}-archs",  # ldd, otool, lipo
        r"ELF \d\d-bit|Mach-O (?:64|uni|dyn|exe)|PE32|: +(?:ASCII text|HTML document|empty\n)",  # file
        r"[0-9A-F] [0-9A-F]{8} [\w?@\[]|\(forwarded to |Dump of file |Image has the| machine \(",  # dumpbin
        r"[/-](?i:linkermember)|\d public symbols|LOAD +(?:off +)?0x",
    )
)
_CHUNK = 16384
_CONTEXT = 1024
_MOST_LINES = 200_000  # of one passage: three times the longest export table that PE allows
_LONGEST_LINE = 8192
_FENCES = ("```", "~~~")
_QUOTED_ROW = regex(r"`([0-9a-f]{8,16} [A-Za-z] [^`]+)`")  # a row of nm inside a sentence


def read_listings(passages: Iterable[Passage]) -> tuple[Binary, ...]:
    binaries: list[Binary] = []
    for passage in passages:
        paste = Paste()
        for line in islice(_lines(passage.data), _MOST_LINES):
            _read_line(paste, line.lstrip("> \t").rstrip())
        binaries += [draft.binary() for draft in paste.drafts.values() if draft.says_anything]
    return tuple(binaries)


def _lines(data: bytes) -> Iterator[str]:
    """The lines in and around the chunks that may hold a listing, with a fence for each gap."""
    sign, done = compile_pattern(_SIGN), 0
    for start, end in chunks(data, _CHUNK):
        if sign.search(data[start:end]):
            first = max(done, data.rfind(b"\n", 0, max(start - _CONTEXT, 0)) + 1)
            if first > done:
                yield _FENCES[0]
            done = data.find(b"\n", end + _CONTEXT) + 1 or len(data)
            yield from data[first:done].decode(errors="replace").split("\n")


def _read_line(paste: Paste, line: str) -> None:
    if not line:
        paste.section = "" if paste.section == "counted" else paste.section
    elif line.startswith(_FENCES) and line.count("`") <= len("```") + 1:
        if paste.has_rows:
            paste.leave()
    elif not _read_row(paste, line.strip("`")):
        is_command = read_command(paste, line)
        quoted = [_read_row(paste, row) for row in _QUOTED_ROW.findall(line[:_LONGEST_LINE])]
        if not is_command and not any(quoted):
            paste.pass_over()


def _read_row(paste: Paste, line: str) -> bool:
    for pattern, handle in _rules() if len(line) <= _LONGEST_LINE else ():
        if row := pattern.fullmatch(line):
            handle(paste, row)
            return True
    return False


@cache
def _rules() -> list[tuple[re.Pattern[str], Callable[[Paste, Row], None]]]:
    rules = (
        *symbols.RULES,
        *needs.RULES,
        *identity.RULES,
        *dumpbin.RULES,
    )  # dumpbin's last rule takes any word
    return [(re.compile(pattern), handle) for pattern, handle in rules]
