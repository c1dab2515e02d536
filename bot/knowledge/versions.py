"""Which version of the project a reporter names, among the versions of everything else."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from bot.lazy import regex
from bot.model import Passage
from bot.patterns import compile_pattern
from bot.resources import DATA
from bot.tables import load_table
from bot.versions import Version

_NUMBER = regex(r"(?<![\w.])v?(\d{1,9}(?:\.\d{1,9}){0,4})(?![\w%]|\.\d)", re.ASCII | re.IGNORECASE)
_WORD = regex(r"[a-z][a-z+#]*")
_NAME = regex(r"[a-z][\w+#.-]*")
_QUESTION = regex(r"(?:does|is|will|would|should|can|do) (?!not\b)")
_CLAUSE_END = regex(r"[,;]|\. ")
_MOST_WRITTEN = 1 << 18
_LOOK_AROUND = 80
_MAJORS_AHEAD = 10  # a number further ahead than this is an address, a date or a build number


class NumberMention(NamedTuple):
    """A number in what the reporter wrote."""

    number: re.Match[str]
    before: str  # its clause, up to the number
    after: str

    @property
    def words(self) -> list[str]:
        return _WORD.findall(self.before.lower())

    @property
    def owner(self) -> str | None:
        """The last word before it that could name a piece of software."""
        return next((word for word in reversed(self.words) if word not in version_words().linking), None)


class VersionWords(NamedTuple):
    marking: frozenset[str]
    linking: frozenset[str]
    other_software: frozenset[str]
    units: frozenset[str]
    plain: frozenset[str]
    lacking_before: tuple[str, ...]
    lacking_after: tuple[str, ...]


@cache
def version_words() -> VersionWords:
    return load_table(DATA / "version-words.yml", VersionWords)


def written_text(passages: Sequence[Passage]) -> str:
    """Logs are left out: they name the versions and the build steps of everything else."""
    written = (passage.data[:_MOST_WRITTEN] for passage in passages if not passage.attached)
    return b".\n".join(written).decode(errors="replace")


def mentions(numbers: Iterable[re.Match[str]]) -> Iterator[NumberMention]:
    """The numbers with the words around them, less those that measure something."""
    for number in numbers:
        text = number.string
        above, _, line = text[max(0, number.start() - _LOOK_AROUND) : number.start()].rpartition("\n")
        if not _WORD.search(line.lower().removesuffix("v")):  # a form's answer, below its heading
            line = above.rstrip().rpartition("\n")[2] + " " + line
        after = text[number.end() : number.end() + _LOOK_AROUND].partition("\n")[0]
        unit = _WORD.match(after.lstrip().lower())
        if not (unit and unit[0] in version_words().units):
            yield NumberMention(number, _CLAUSE_END.split(line)[-1], after)


def names_version(passages: Sequence[Passage], version: str, subject: str) -> bool:
    """Whether the reporter says that they have that version, or a later one, of the software in `subject`."""
    wanted, words = Version(version), version_words()
    names = set(_WORD.findall(subject.lower())) - words.linking - words.plain - words.other_software
    of_subject, unowned = [], []
    for mention in mentions(_NUMBER.finditer(written_text(passages))):
        found = Version(mention.number[1])
        if found.major > wanted.major + _MAJORS_AHEAD or _is_lacking(mention):
            continue
        software = _software(mention)
        if software and all(word in names or word.removeprefix("lib") in names for word in software):
            of_subject.append(found)
        elif not software and _reads_as_a_version(mention):
            unowned.append(found)
    return any(found >= wanted for found in of_subject or unowned)


def _software(mention: NumberMention) -> list[str]:
    """The words of the name that the number belongs to: two for `codec-utils`, none for `I have`."""
    words = version_words()
    names = [_WORD.findall(name) for name in _NAME.findall(mention.before.lower())]
    is_list_row = len(names) == 1  # there even `wheel` is a package
    for name in reversed(names):
        own = [word for word in name if word not in words.linking]
        if own:
            is_plain = len(own) == 1 and own[0] in words.plain and not (is_list_row and _is_row(mention))
            return [] if is_plain else own
    return []


def _is_row(mention: NumberMention) -> bool:
    return not mention.before.rstrip().endswith(":") and not mention.after.startswith((".", ","))


def _is_lacking(mention: NumberMention) -> bool:
    words, before = version_words(), " ".join(mention.before.lower().split()) + " "
    is_question = mention.after.lstrip().startswith("?") or bool(_QUESTION.match(before))
    return (
        is_question
        or any(compile_pattern(pattern).search(before) for pattern in words.lacking_before)
        or any(compile_pattern(pattern).match(mention.after.lower()) for pattern in words.lacking_after)
    )


def _reads_as_a_version(mention: NumberMention) -> bool:
    marked = mention.number[0][0] in "vV" or not version_words().marking.isdisjoint(mention.words[-3:])
    return marked or mention.number[1].count(".") >= (1 if mention.owner else 2)
