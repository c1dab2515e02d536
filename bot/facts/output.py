"""Reads what tools printed around the errors, by the markers of rules/facts/output/."""

from collections.abc import Iterator, Sequence
from itertools import islice

from bot.compiled import compiled
from bot.facts import catalog
from bot.lazy import regex
from bot.model import Fact, Passage, Signal
from bot.patterns import PatternSet, any_of, compile_pattern
from bot.text.prose import is_denied, split_written, tells_of_attempt

_MOST_WRITTEN = 1 << 18
_AROUND = 1 << 13  # bytes of a log on either side of an error
_MOST_WINDOWS = 3
_MOST_MENTIONS = 5
_MOST_COMMANDS = 100
_PROMPTED = regex(r"\s*(?:\([\w.-]+\) )?(?:[\w.@:~/-]*[$#%]|(?:PS )?[A-Z]:\\[^>]*>) ?(\S.*)")
_CODE_SPAN = regex(r"`([^`]+)`")


def output_near(passage: Passage, errors: Sequence[Signal]) -> bytes:
    """What the reporter wrote, or the parts of a log that surround its first errors."""
    if not passage.attached:
        return passage.data[:_MOST_WRITTEN]
    names = [e.symbol or e.library or e.text[-40:] for e in errors if e.source == passage.source]
    places = {passage.data.find(name.encode(errors="replace")) for name in names[:_MOST_WINDOWS]} - {-1}
    return b"\n".join(passage.data[max(0, at - _AROUND) : at + _AROUND] for at in sorted(places))


def text_near(passages: Sequence[Passage], error: Signal) -> bytes:
    """`output_near` of every passage for one error, as one text."""
    return b"\n".join(output_near(passage, [error]) for passage in passages)


def read_markers(passages: Sequence[Passage], errors: Sequence[Signal]) -> Iterator[Fact]:
    names, patterns = list(catalog.markers()), _markers()
    for passage in passages:
        text = output_near(passage, errors)
        for index in patterns.candidates(text) if text else ():
            matches = islice(compile_pattern(patterns.patterns[index]).finditer(text), _MOST_MENTIONS)
            if any(passage.attached or not is_denied(text, match.start()) for match in matches):
                yield Fact(names[index], turn=passage.turn, where=passage.source)


def read_commands_run(passages: Sequence[Passage]) -> Iterator[Fact]:
    """The commands that stand after a prompt, or in a sentence about what the reporter has tried."""
    commands: list[str] = []
    for passage in (passage for passage in passages if not passage.attached):
        sentences, code = split_written(passage)
        commands += [found[1] for line in code if (found := _PROMPTED.match(line))]
        for sentence in sentences:
            if "`" in sentence and tells_of_attempt(sentence):
                commands += _CODE_SPAN.findall(sentence)
    if commands:
        yield Fact("commands-run", value=tuple(commands[-_MOST_COMMANDS:]))


@compiled
def _markers() -> PatternSet:
    return PatternSet([any_of(marker.output, "m") for marker in catalog.markers().values()])
