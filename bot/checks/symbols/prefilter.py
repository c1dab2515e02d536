"""Tells from a mangled name whether it may be a queried one, so that few need demangling."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise

from bot.checks.symbols import cxx
from bot.checks.symbols.query import SymbolQuery
from bot.lazy import regex
from bot.model import Symbol

_FEW_QUERIES = 40  # up to so many, looking for each in every name is quick
_GLOBAL_OPERATOR = regex(r"_?_Z[a-z]{2}|\?\?")
_MSVC_TEMPLATE = regex(r"\?(?:\?_{0,2}[A-Z\d])?\?\$([A-Za-z_]\w*)@")
_MSVC_SCOPES = regex(r"\?(?:\?(?!_R|__)_?[A-Z\d])?((?:[A-Za-z_]\w*@)*)")
_ITANIUM_START = regex(r"_?_Z(?:T[VIST])?(?P<nested>N[KVRO]*)?")
_LENGTH = regex(r"\d{1,4}")


class QueryPrefilter:
    def __init__(self, query: Sequence[SymbolQuery]) -> None:
        self._queries = query

    def admits(self, mangled: str) -> bool:
        if len(self._queries) <= _FEW_QUERIES:
            is_operator = "operator" in self._leaves and _GLOBAL_OPERATOR.match(mangled)
            return bool(is_operator) or any(leaf in mangled for leaf in self._leaves)
        scopes = _leading_scopes(mangled)
        is_cxx_name = self._words.issuperset(scopes) and self._nestings.issuperset(pairwise(scopes))
        return is_cxx_name or not self._c_names.isdisjoint(scopes)

    def narrow(self, symbols: Iterable[Symbol]) -> Iterable[Symbol]:
        """The symbols whose mangled name may be a queried one. An unstripped file has very many others."""
        if len(self._queries) > _FEW_QUERIES or "operator" in self._leaves:
            return symbols
        holds_leaf = re.compile("|".join(map(re.escape, self._leaves))).search
        return [symbol for symbol in symbols if holds_leaf(symbol.name)]

    def parse(self, demangled: str) -> cxx.CxxName:
        return self._parsed.get(demangled) or cxx.parse(demangled)

    @cached_property
    def _parsed(self) -> dict[str, cxx.CxxName]:
        return {query.cxx.text: query.cxx for query in self._queries if query.cxx}

    @cached_property
    def _leaves(self) -> frozenset[str]:
        return frozenset(query.leaf for query in self._queries if query.leaf)

    @cached_property
    def _c_names(self) -> frozenset[str]:
        plain = [query for query in self._queries if not query.cxx]
        return frozenset(name for query in plain for name in (query.name, query.leaf))

    @cached_property
    def _words(self) -> frozenset[str]:
        return frozenset(re.findall(r"\w+", " ".join(self._parsed)))

    @cached_property
    def _nestings(self) -> frozenset[tuple[str, str]]:
        return frozenset(re.findall(r"\b(\w++)::(?=(\w+))", " ".join(self._parsed)))


def _leading_scopes(mangled: str) -> list[str]:
    """The parts of the qualified name that can be read off its start, outermost first; perhaps none."""
    if template := _MSVC_TEMPLATE.match(mangled):
        return [template[1]]
    if plain := _MSVC_SCOPES.match(mangled):
        return plain[1].split("@")[-2::-1]
    return list(_itanium_scopes(mangled))


def _itanium_scopes(mangled: str) -> Iterator[str]:
    start = _ITANIUM_START.match(mangled)
    place = start.end() if start else 0
    while start and (length := _LENGTH.match(mangled, place)):
        place = length.end() + int(length[0])
        yield mangled[length.end() : place]
        if not start["nested"]:
            return
