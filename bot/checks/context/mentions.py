"""What the report's text shows of the files: which are linked, in what order, and which are loaded."""

import re
from collections.abc import Sequence
from functools import cached_property

from bot.checks import files
from bot.lazy import regex
from bot.model import Passage
from bot.names import base_name
from bot.text.link_commands import LinkCommand, read_link_commands

_LINK_FLAG = regex(r"(?<![\w+.-])-l[\w+.-]*[\w+]")
_LOADED = regex(r"""\( ?[rL@]?["']([^"'\n]{1,260})["']""")  # as in CDLL("x") or DllImport("x")
_WORD = regex(r"[\w+.-]*[\w+]")
_ATTACHMENT_LINK = regex(r"!?\[[^\]\n]{0,300}\]\([^)\n]{0,2000}\)|https?://\S+")
_SUSPECTED_DUPLICATE = regex(r"duplicate|twice|two times|\bUNDEF\b", re.IGNORECASE)
_MISSED = regex(
    r"\b(?:missing|lacks?|no such|where is)\b"
    r"|(?:not|n.t) (?:be )?(?:find|found|exist|available|bound|exposed)",
    re.IGNORECASE,
)
_SEARCH = regex(r"\bnm [^\n]{0,80}\*")
_SIXTEEN_KB = regex(r"\b16[ -]?k(?:i?b)?\b|\b16384\b", re.IGNORECASE)
_PAGES = regex(r"\bpage|align|android|\bplay\b", re.IGNORECASE)
_SEARCHED_BYTES = 256 * 1024


class Mentions:
    def __init__(self, passages: Sequence[Passage]) -> None:
        self._passages = passages

    @cached_property
    def _text(self) -> str:
        heads = (passage.data[:_SEARCHED_BYTES] for passage in self._passages)
        return b"\n".join(heads).decode(errors="replace")

    @cached_property
    def has_prose(self) -> bool:
        """Whether the reporter wrote anything besides links to the files."""
        written = (
            passage.data.decode(errors="replace") for passage in self._passages if not passage.attached
        )
        return any(re.search(r"\w", _ATTACHMENT_LINK.sub("", text)) for text in written)

    @cached_property
    def _link_commands(self) -> Sequence[LinkCommand]:
        return read_link_commands(self._passages)

    @cached_property
    def linked(self) -> frozenset[str]:
        """The stems of the libraries in a link command or a -l flag."""
        in_commands = (name for command in self._link_commands for _, name in command.libraries)
        return frozenset(map(files.stem, [*in_commands, *_LINK_FLAG.findall(self._text)]))

    @cached_property
    def loaded(self) -> frozenset[str]:
        """The stems of the names that quoted code passes to a function such as CDLL."""
        return frozenset(map(files.stem, _LOADED.findall(self._text)))

    @cached_property
    def suspected_duplicates(self) -> frozenset[str]:
        """The report's words, if it speaks of something being there twice."""
        return frozenset(re.findall(r"\w{4,}", self._text) if _SUSPECTED_DUPLICATE.search(self._text) else ())

    @cached_property
    def missed_words(self) -> frozenset[str]:
        """The words of the sentences that say that something is missing."""
        sentences = filter(_MISSED.search, re.split(r"[.?!]\s|\n", self._text))
        return frozenset(word for sentence in sentences for word in re.findall(r"\w+", sentence))

    @cached_property
    def has_search(self) -> bool:
        """Whether the reporter ran nm on many files, to learn which one has a symbol."""
        return bool(_SEARCH.search(self._text))

    @cached_property
    def has_page_size(self) -> bool:
        """Whether the report speaks of Android's 16 KB pages."""
        return bool(_SIXTEEN_KB.search(self._text) and _PAGES.search(self._text))

    def has_file_name(self, name: str) -> bool:
        return name.casefold() in self._words

    def has_stem(self, stem: str) -> bool:
        """Whether the text has the library in any spelling: geo, libgeo.so or -lgeo."""
        return stem in self._stems

    @cached_property
    def _words(self) -> frozenset[str]:
        return frozenset(_WORD.findall(self._text.casefold()))

    @cached_property
    def _stems(self) -> frozenset[str]:
        return frozenset(map(files.stem, self._words))

    def is_linked_before(self, library: str, user: str) -> bool:
        """Whether every link command that has both is shown whole, with the library only before its user."""
        verdicts = [
            command.whole and max(places) < min(users)
            for command in self._link_commands
            if (places := command.positions(library)) and (users := _positions(command, user))
        ]
        return bool(verdicts) and all(verdicts)


def _positions(command: LinkCommand, file: str) -> Sequence[int]:
    objects = [place for place in command.inputs if base_name(command.words[place]) == file]
    return objects or command.positions(file)
