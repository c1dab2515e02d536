"""Reads the reporter's prose as the claims of rules/facts/claims/."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby
from operator import itemgetter
from typing import Any

from bot.compiled import compiled
from bot.facts import catalog
from bot.lazy import regex
from bot.model import Fact, Passage, Signal
from bot.names import library_name
from bot.patterns import PatternSet, any_of, compile_pattern
from bot.text.prose import Written, split_written, stance, tells_of_attempt
from bot.versions import is_newer

_MOST_MATCHES = 20  # of one claim in one passage
_LIBRARY = regex(r"[\w+.-]{1,100}?\.(?:so(?:\.\d+)*|dylib|dll|pyd|node)\b", re.IGNORECASE)


def read_claims(passages: Sequence[Passage], errors: Sequence[Signal]) -> Iterator[Fact]:
    """`where` holds the sentence, so that `--explain` can show it."""
    for passage in passages:
        if passage.attached or not passage.data:
            continue
        lines = {error.line for error in errors if error.source == passage.source != "title"}
        written = split_written(passage, lines)
        prose = _Sentences(written.sentences)
        for name, claim in _possible_claims(written):
            for value, sentence in _readings(claim, prose, written):
                subjects = _subjects(sentence, errors) if claim.of_library else [""]
                yield from (Fact(name, each, value, "prose", passage.turn, sentence) for each in subjects)
        for error, is_older, sentence in _other_versions(written.sentences, errors):
            yield Fact("other-version-named", error.subject, True, "prose", passage.turn, sentence)
            yield Fact("older-version-named", error.subject, is_older, "prose", passage.turn, sentence)


class _Sentences:
    """Searches all the sentences of a passage at once."""

    def __init__(self, sentences: Sequence[str]) -> None:
        self.sentences = sentences
        self._text = "\n".join(sentences)
        self._starts = [0, *accumulate(len(sentence) + 1 for sentence in sentences)]

    def matches(self, patterns: tuple[str, ...]) -> Iterator[tuple[int, int, int]]:
        """The number of the sentence, and the range in it."""
        found = _any_of(patterns).finditer(self._text) if patterns and self._text else ()
        for _, match in zip(range(_MOST_MATCHES), found, strict=False):
            number = bisect_right(self._starts, match.start()) - 1
            yield number, match.start() - self._starts[number], match.end() - self._starts[number]


def _readings(claim: catalog.Claim, prose: _Sentences, written: Written) -> Iterator[tuple[bool, str]]:
    for number, start, end in prose.matches(claim.says):
        sentence = prose.sentences[number]
        said = stance(sentence, start, end, attempt=claim.attempt)
        if claim.attempt and not any(map(tells_of_attempt, prose.sentences[number : number + 2])):
            continue
        if said in ("affirmed", "denied") or (said == "guessed" and claim.as_guess):
            yield said != "denied", sentence
    for number, start, end in prose.matches(claim.contradicts):
        if stance(prose.sentences[number], start, end) == "affirmed":
            yield False, prose.sentences[number]
    code = "\n".join(written.code) if claim.in_code and claim.says else ""
    if code and (found := _any_of(claim.says).search(code)):
        yield True, found[0]


def _subjects(sentence: str, errors: Sequence[Signal]) -> list[str]:
    named = {library_name(name).stem.lower() for name in _LIBRARY.findall(sentence)}
    if not named or not any(error.library for error in errors):
        return [""]
    return [e.subject for e in errors if not e.library or library_name(e.library).stem.lower() in named]


def _other_versions(sentences: Sequence[str], errors: Sequence[Signal]) -> Iterator[tuple[Signal, bool, str]]:
    """Each missing library that a sentence names with another version, and whether that one is older."""
    named = [(library_name(name), each) for each in sentences for name in _LIBRARY.findall(each)]
    for error in errors:
        missing = library_name(error.library or "")
        for other, sentence in named[:_MOST_MATCHES] if error.kind == "library-not-found" else ():
            differ = any(a != b for a, b in zip(other.version, missing.version, strict=False))
            if other.stem == missing.stem and differ:
                yield error, is_newer(".".join(missing.version), ".".join(other.version)), sentence


def _possible_claims(written: Written) -> Iterator[tuple[str, catalog.Claim]]:
    """Each with only the wordings that may be in the text, since the others would be compiled in vain."""
    wordings, patterns = _wordings()
    text = "\n".join((*written.sentences, *written.code)).encode(errors="replace")
    for name, found in groupby(map(wordings.__getitem__, patterns.candidates(text)), key=itemgetter(0)):
        claim, possible = catalog.claims()[name], {wording for _, wording in found}
        says, contradicts = (
            tuple(filter(possible.__contains__, each)) for each in (claim.says, claim.contradicts)
        )
        yield name, claim._replace(says=says, contradicts=contradicts)


@compiled
def _wordings() -> tuple[list[tuple[str, str]], PatternSet]:
    """Every wording, after the name of its claim."""
    pairs = [
        (name, each) for name, claim in catalog.claims().items() for each in claim.says + claim.contradicts
    ]
    return pairs, PatternSet([f"(?im){wording}" for _, wording in pairs])


def _any_of(patterns: tuple[str, ...]) -> Any:
    return compile_pattern(any_of(patterns, "im"))
