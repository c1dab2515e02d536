"""The exported name that is clearly near a missing one, as after a rename or with another ABI namespace."""

import re
from difflib import SequenceMatcher
from itertools import islice

from bot.binaries.demangle import demangle
from bot.checks.symbols import cxx
from bot.checks.symbols.index import SymbolIndex
from bot.checks.symbols.query import SymbolQuery
from bot.lazy import regex

_WORD = regex(r"[A-Z]+(?![a-z])\d*|[A-Z]?[a-z\d]+")
_VERSION = regex(r"v?\d+|ex")
_LONGEST = 200
_MOST_DEMANGLED = 2000
_WORDS_TO_GAIN_ONE = 3  # geo_free and geo_free_model are two functions


def near_name(query: SymbolQuery, exports: SymbolIndex) -> str | None:
    """The one name that is a single small edit away, qualified if it is C++. None if several tie."""
    if query.method or query.ordinal is not None or not query.is_intact:
        return None
    if query.cxx:
        name, others = query.cxx.qualified, _cxx_names(query, query.cxx, exports)
    else:
        name = query.name if query.by_source_name else exports.source_name(query.name)
        others = {exports.source_name(each) for each in exports.by_bare_name.values()}
    if len(name) > _LONGEST:
        return None
    words, start = _words(name), name.lstrip("_")[:2]
    alike = (other for other in others if other != name and other.lstrip("_").startswith(start))
    ranked = sorted((rank, other) for other in alike if (rank := _distance(words, _words(other))))
    is_clear = len(ranked) == 1 or (len(ranked) > 1 and ranked[0][0] < ranked[1][0])
    return ranked[0][1] if is_clear else None


def _cxx_names(query: SymbolQuery, name: cxx.CxxName, exports: SymbolIndex) -> set[str]:
    """The exported C++ names that share the query's last name or its scope, as one edit would."""
    scope = [part for part in name.qualified.split("::")[-2:-1] if part.isidentifier()]
    names: set[str] = set()
    for part in (query.leaf, *scope):
        mangled = (each for each in exports.by_name if part in each and cxx.is_mangled(each))
        readable = demangle(islice(mangled, _MOST_DEMANGLED))
        names.update(cxx.parse(text).qualified for text in readable.values())
    # Another instance of a template, or a constructor for its destructor, is no other spelling.
    return {each for each in names if _kind(each) == _kind(name.qualified)}


def _kind(qualified: str) -> tuple[bool, str, list[str]]:
    head = qualified.partition("<")[0]
    return "~" in qualified, head.rpartition(" ")[0], re.findall(r"<.*>|operator.*", qualified)


def _words(name: str) -> list[str]:
    return [word.lower() for word in _WORD.findall(name[: 2 * _LONGEST])]


def _distance(ours: list[str], theirs: list[str]) -> int | None:
    """The edit distance: 1 for a respelled word, 2 for one added, dropped or moved, None for more."""
    if len(ours) == len(theirs):
        changed = [pair for pair in zip(ours, theirs, strict=True) if pair[0] != pair[1]]
        if not changed or (len(changed) == 1 and len(ours) > 1 and _is_respelling(*changed[0])):
            return 1
        # rgb_to_yuv is not yuv_to_rgb, so only neighbours may change places.
        swaps = (ours[:n] + ours[n : n + 2][::-1] + ours[n + 2 :] for n in range(1, len(ours) - 1))
        return 2 if len(changed) == 2 and theirs in swaps else None
    shorter, longer = sorted((ours, theirs), key=len)
    if len(longer) - len(shorter) > 1:
        return None
    for place in range(1, len(longer)):
        if longer[:place] + longer[place + 1 :] == shorter:
            is_inside = place < len(shorter) and len(shorter) >= _WORDS_TO_GAIN_ONE
            return 2 if is_inside or _VERSION.fullmatch(longer[place]) else None
    return None


def _is_respelling(ours: str, theirs: str) -> bool:
    """Whether two words differ only in a number, or by one letter more or less.

    One letter replaced makes other words: get and set.
    """
    if re.sub(r"\d", "", ours) == re.sub(r"\d", "", theirs):
        return True
    shorter, longer = sorted((ours, theirs), key=len)
    if len(longer) - len(shorter) != 1 or shorter[0] != longer[0] or (len(shorter) < 3 and shorter.isalpha()):
        return False
    return sum(block.size for block in SequenceMatcher(None, shorter, longer).get_matching_blocks()) == len(
        shorter
    )
