"""RE2 patterns, which match in linear time whoever wrote them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Any

import re2

from bot.literals import required_literals

_OPTIONS = re2.Options()
_OPTIONS.log_errors = False
_WORTH_A_PREFILTER = 100_000  # bytes; seeking each literal in so many takes as long as building one
_CALL = 1000  # what a search costs however short its text is, in such bytes


@lru_cache(maxsize=8192)
def compile_pattern(pattern: str) -> Any:
    """Compile a pattern that searches str or UTF-8 bytes. Raises ValueError with RE2's reason."""
    try:
        return re2.compile(pattern, _OPTIONS)
    except re2.error as error:
        reason = error.args[0]
        raise ValueError(reason.decode(errors="replace") if isinstance(reason, bytes) else reason) from None


def occurs_in(text: str, patterns: Iterable[str]) -> bool:
    """Whether any of the patterns matches in a short text. Most need not even be compiled to tell."""
    folded = text.casefold()
    for pattern in patterns:
        for word in required_literals(pattern):
            if word in folded:
                if compile_pattern(pattern).search(text.encode(errors="replace")):
                    return True
                break
    return False


class Prefilter:
    """Tells in one pass which of many patterns can match, by the literals that each requires."""

    def __init__(self, patterns: Sequence[str]) -> None:
        self._filter = re2.Filter() if patterns else None
        if self._filter:
            for pattern in patterns:
                self._filter.Add(pattern, _OPTIONS)
            self._filter.Compile()

    def candidates(self, data: bytes) -> list[int]:
        """Indexes of the patterns that may match. For empty data: those that require no literal."""
        return (self._filter and self._filter.Match(data, True)) or []


class PatternSet:
    """Like a Prefilter, but it can be kept between runs, and is ready at once.

    It seeks the patterns' literals one by one, until it has had enough text to make a Prefilter pay.
    """

    def __init__(self, patterns: Sequence[str]) -> None:
        self.patterns = tuple(patterns)
        self._literals = [
            (word, index) for index, each in enumerate(patterns) for word in required_literals(each)
        ]
        self._searched = 0

    @cached_property
    def prefilter(self) -> Prefilter:
        return Prefilter(self.patterns)

    def candidates(self, data: bytes) -> list[int]:
        """Indexes of the patterns that may match, in order."""
        self._searched += _CALL + len(data)
        if self._searched > _WORTH_A_PREFILTER:
            return sorted(self.prefilter.candidates(data))
        text = data.decode(errors="replace").casefold()
        return sorted({index for word, index in self._literals if word in text})


def any_of(patterns: Iterable[str], flags: str = "") -> str:
    return (flags and f"(?{flags})") + "|".join(f"(?:{pattern})" for pattern in patterns)


def chunks(data: bytes, size: int) -> Iterator[tuple[int, int]]:
    """Cut data into (start, end) ranges of about that size, each ending at a line's end."""
    start = 0
    while start < len(data):
        end = data.find(b"\n", start + size) + 1 or len(data)
        yield start, end
        start = end
