"""A written passage as a row of the reporter's sentences and the errors between them."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from bot.lazy import regex
from bot.model.diagnosis import Signal

_FENCE = regex(rb"[ >]{0,8}(?:`{3,}+(?![^`]*+`)|~{3,}+)")
_SENTENCE_END = regex(rb"(?<=[.!?])\s+|(?<=\xe3\x80\x82)")
_PASTED_SPAN = regex(rb"`[^`]*+`")
_MARKUP = regex(rb"\s*+(?:</?(?:details|summary|p|br)\b.*)?$")
_MOST_BYTES = 1 << 18  # as much as an issue can hold; a log may be given in its place
_LONGEST_PROSE = 2000  # a longer line is a log


class TextPart(NamedTuple):
    """A sentence, or a block of pasted text, or a line that holds errors among the reporter's words."""

    text: bytes  # empty for a block
    errors: tuple[int, ...] = ()  # the keys of its signals
    lead: bytes = b""  # what stands before the first of them on its line


def outline(data: bytes, signals: Mapping[int, Signal]) -> list[TextPart]:
    on_line: dict[int, list[int]] = defaultdict(list)
    for key, signal in signals.items():
        on_line[signal.line].append(key)
    parts: list[TextPart] = []
    for pasted, lines in _stretches(data[:_MOST_BYTES]):
        if pasted:
            found = [(line, key) for number, line in lines for key in on_line.get(number, ())]
            lead = _lead(found[0][0], signals[found[0][1]]) if found else b""
            parts.append(TextPart(b"", tuple(key for _, key in found), lead))
        else:
            for number, line in lines:
                parts += _line_parts(line, {key: signals[key] for key in on_line.get(number, ())})
    return parts


def _stretches(data: bytes) -> Iterator[tuple[bool, list[tuple[int, bytes]]]]:
    """Each code block or quotation, and each other line, with whether it was pasted.

    Every report with an error passes through here, and importing the Markdown parser takes 80 ms.
    """
    block: list[tuple[int, bytes]] = []
    fenced = False
    for number, line in enumerate(data.split(b"\n"), 1):
        fence = bool(_FENCE.match(line)) or (fenced and line.rstrip().endswith(b"```"))
        pasted = fenced or fence or line.startswith((b">", b"    ", b"\t")) or len(line) > _LONGEST_PROSE
        fenced ^= fence
        if pasted:
            block.append((number, line))
        if block and (not pasted or (fence and not fenced)):
            yield True, block
            block = []
        if not pasted and not _MARKUP.match(line):
            yield False, [(number, line)]
    if block:
        yield True, block


def _line_parts(line: bytes, signals: Mapping[int, Signal]) -> Iterator[TextPart]:
    """A line is cut where each of its errors starts, so that the words around an error keep their order."""
    start = 0
    for place, key in sorted((len(_lead(line, signal)), key) for key, signal in signals.items()):
        yield from _sentences(line[start:place])
        yield TextPart(b"", (key,), line[:place])
        start = place
    yield from _sentences(line[start:])


def _sentences(words: bytes) -> list[TextPart]:
    return [TextPart(text) for text in _SENTENCE_END.split(_PASTED_SPAN.sub(_if_name, words)) if text.strip()]


def _if_name(span: re.Match[bytes]) -> bytes:
    """Code of several words is a tool's message or a command, and not the reporter's."""
    return b"" if b" " in span[0] else span[0]


def _lead(line: bytes, signal: Signal) -> bytes:
    """The line up to the code span, or else the word, in which the error's name or code stands."""
    name = signal.symbol or signal.library or signal.details.get("code", "")
    before = line[: max(line.find(name.encode()), 0)]
    return before[: before.rfind(b"`") if before.count(b"`") % 2 else before.rfind(b" ") + 1]
