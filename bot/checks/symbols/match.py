"""What one file has of one queried symbol."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from bot.checks import files
from bot.checks.symbols import cxx, jni
from bot.checks.symbols.index import MODULE_INIT, FileSymbols, SymbolIndex, binds
from bot.checks.symbols.query import SymbolQuery, bare_name
from bot.lazy import regex
from bot.model import Binary, Symbol

Outcome = Literal["defined", "hidden", "respelled", "other-signature", "referenced", "absent", "unknown"]

_COMPOUND_NAME = regex(r"[a-z\d][_A-Z]")
_MEMBER = regex(r"^(?:public|protected|private):|\) const$")


@dataclass(frozen=True, eq=False)
class SymbolMatch:
    query: SymbolQuery
    binary: Binary
    outcome: Outcome
    variant: str | None = None
    found: Symbol | None = None
    readable: str | None = None  # the found symbol, demangled

    @property
    def is_near(self) -> bool:
        return self.outcome in ("hidden", "respelled", "other-signature") or self.variant == "other-version"

    @property
    def is_lacking(self) -> bool:
        return self.outcome in ("referenced", "absent")


def match_symbol(query: SymbolQuery, table: FileSymbols, declared_natives: Collection[str]) -> SymbolMatch:
    """What the file has of the symbol. `declared_natives` are the JNI names of attached classes."""
    binary = table.binary
    if defined := table.exports.find(query):
        return _defined(query, binary, defined)
    if hidden := table.hidden.find(query):
        return SymbolMatch(
            query, binary, "hidden", "static" if files.is_static(binary) else "shared", hidden[0]
        )
    if not query.is_intact or binary.truncated:
        return SymbolMatch(query, binary, "unknown")
    if (
        near := _as_cxx(query, table)
        or _as_entry_point(query, table, declared_natives)
        or _as_c(query, table)
    ):
        return near
    if not binary.complete or binary.kind == "impostor":
        return SymbolMatch(query, binary, "unknown")
    if used := table.imports.find(query):
        return SymbolMatch(query, binary, "referenced", found=used[0])
    return SymbolMatch(query, binary, "absent")


def _defined(query: SymbolQuery, binary: Binary, symbols: list[Symbol]) -> SymbolMatch:
    # An object's symbol table is read without visibility, which the linker's message supplies.
    if files.is_static(binary) and "referenced by DSO" in query.signal.text:
        return SymbolMatch(query, binary, "hidden", "shared", symbols[0])
    if query.dllimport and binary.kind == "static-library" and not symbols[0].name.startswith("__imp_"):
        return SymbolMatch(query, binary, "respelled", "dllimport", symbols[0])
    at_load = query.signal.kind == "symbol-unresolved"
    fitting = [symbol for symbol in symbols if binds(symbol, query.version, at_load=at_load)]
    if fitting:
        return SymbolMatch(query, binary, "defined", found=fitting[0])
    return SymbolMatch(query, binary, "absent" if binary.complete else "unknown", "other-version", symbols[0])


def _as_cxx(query: SymbolQuery, table: FileSymbols) -> SymbolMatch | None:
    """The same qualified name among the file's C++ symbols."""
    if query.ordinal is not None:
        return None
    index = table.exports.by_qualified_name
    if not query.cxx:
        plain = query.name.partition("@")[0]
        for name, readable in index.get(plain) or index.get(plain.removeprefix("_"), []):
            return SymbolMatch(
                query, table.binary, "respelled", "cxx-definition", Symbol(name), readable.text
            )
        return _in_namespace(query, table)
    portable = query.cxx.portable
    for name, readable in files.prefer(
        index.get(query.cxx.qualified, []), lambda pair: pair[1].portable == portable
    ):
        variant = _difference(query, query.cxx, name, readable)
        if variant:
            return SymbolMatch(query, table.binary, "other-signature", variant, Symbol(name), readable.text)
    return None


def _in_namespace(query: SymbolQuery, table: FileSymbols) -> SymbolMatch | None:
    """The one C++ function that ends in the queried C name, unless that could be any class's method."""
    exports = table.exports
    scoped = exports.by_last_name.get(query.name) or exports.by_last_name.get(query.leaf, [])
    if len(scoped) != 1 or query.is_from_system or not _COMPOUND_NAME.search(query.leaf):
        return None
    name, readable = exports.by_qualified_name[scoped[0]][0]
    if _MEMBER.search(readable.text):
        return None
    return SymbolMatch(query, table.binary, "respelled", "cxx-namespace", Symbol(name), readable.text)


def _difference(query: SymbolQuery, ours: cxx.CxxName, name: str, theirs: cxx.CxxName) -> str | None:
    wants_msvc = query.name.startswith("?") or query.signal.toolchain in ("msvc", "lld-link")
    if cxx.is_mangled(name) and name.startswith("?") != wants_msvc:
        return "other-compiler"
    if ours.exact == theirs.exact:  # two variants of one constructor or destructor
        return None
    if ours.portable != theirs.portable or ours.marks == theirs.marks:
        return "parameters"
    return "string-abi" if all("cxx11" in mark for mark in ours.marks ^ theirs.marks) else "std-namespace"


def _as_entry_point(
    query: SymbolQuery, table: FileSymbols, declared_natives: Collection[str]
) -> SymbolMatch | None:
    """A JNI or module-init function that was named for another class or module."""
    exports = table.exports
    if query.method:
        for name, symbol in exports.by_jni_name.get(query.name, ()):
            return SymbolMatch(query, table.binary, "other-signature", "parameters", symbol, name)
        for name, symbol in exports.entry_points:
            if query.method.resembles(name) and jni.without_parameters(name) not in declared_natives:
                return SymbolMatch(query, table.binary, "respelled", "jni", symbol)
    python_2_name = bare_name(query.name.replace("PyInit_", "init", 1))
    if query.name.startswith("PyInit_") and (old := exports.by_bare_name.get(python_2_name)):
        return SymbolMatch(query, table.binary, "respelled", "python-2", Symbol(old))
    if start := MODULE_INIT.match(query.name.lstrip("_")):
        for name, symbol in exports.entry_points:
            # Another extension module, rightly named for its own file, is no misspelling of this one.
            if name.startswith(start[0]) and name[start.end() :].casefold() != files.stem(table.binary.name):
                return SymbolMatch(query, table.binary, "respelled", "module-init", symbol)
    return None


def _as_c(query: SymbolQuery, table: FileSymbols) -> SymbolMatch | None:
    """The same name among the file's C symbols, decorated otherwise."""
    exports = table.exports
    if name := exports.by_bare_name.get(query.bare):
        if variant := _decoration(query, exports, name):
            shown = exports.source_name(name) if variant == "underscore" and query.by_source_name else name
            return SymbolMatch(query, table.binary, "respelled", variant, Symbol(shown))
    elif files.family(table.binary) == "pe" and not query.cxx:
        for name in (f"{query.name}W", f"{query.name}A", re.sub(r"(?<=[a-z])[AW]$", "", query.name)):
            if name and name in exports.by_name:
                return SymbolMatch(query, table.binary, "respelled", "charset", Symbol(name))
    return None


def _decoration(query: SymbolQuery, exports: SymbolIndex, name: str) -> str | None:
    theirs = exports.source_name(name)
    if query.cxx:
        if theirs.lstrip("_").partition("@")[0] == query.cxx.qualified.lstrip("_"):
            return "c-definition"
        return "fortran" if theirs.endswith("_") else None
    ours = query.name if query.by_source_name else exports.source_name(query.name)
    if "@" in ours or "@" in theirs:
        return "stdcall"
    if len(ours) - len(ours.rstrip("_")) != len(theirs) - len(theirs.rstrip("_")) or "_MOD_" in ours + theirs:
        return "fortran"
    return "underscore" if ours.lstrip("_") == theirs.lstrip("_") else "letter-case"
