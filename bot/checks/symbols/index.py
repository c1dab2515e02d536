"""One file's symbols, indexed so that each look-up takes constant time."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property

from bot.binaries.demangle import demangle
from bot.checks import files
from bot.checks.symbols import cxx, jni
from bot.checks.symbols.prefilter import QueryPrefilter
from bot.checks.symbols.query import SymbolQuery, bare_name, first_word
from bot.lazy import regex
from bot.model import Binary, Symbol
from bot.names import without_import_prefix

MODULE_INIT = regex(r"PyInit_|luaopen_|Init_(?=[a-z])")  # Python, Lua and Ruby

_ITANIUM_SCOPE = regex(r"_?_Z(?:T[VIS])?N?[KVRO]*\d+(\w+)")
_MSVC_SCOPE = regex(r"(?<![A-Za-z])([A-Za-z]\w*+)@@[A-Z\d]")
_NO_QUERIES = QueryPrefilter(())


class SymbolIndex:
    """A file's exports, hidden symbols or imports. Only C++ names that pass the prefilter are demangled."""

    def __init__(
        self, binary: Binary, symbols: Iterable[Symbol], prefilter: QueryPrefilter = _NO_QUERIES
    ) -> None:
        self._binary = binary
        self._family = files.family(binary)
        self._prefilter = prefilter
        self.by_name = files.indexed((without_import_prefix(symbol.name), symbol) for symbol in symbols)

    def find(self, query: SymbolQuery) -> list[Symbol]:
        """The symbols of that name in any version, under whatever decoration this format always adds."""
        if query.ordinal is not None:
            return self.by_ordinal.get(query.ordinal, [])
        if query.method:
            overloads = self.by_jni_name.get(query.name, ())
            return [symbol for name, symbol in overloads if query.method.is_implemented_by(name)]
        for spelling in self._spellings(query):
            if spelling in self.by_name:
                return self.by_name[spelling]
        if not query.cxx or (cxx.is_mangled(query.name) and self._binary.origin != "pasted"):
            return []
        return [
            symbol
            for name, readable in self.by_qualified_name.get(query.cxx.qualified, ())
            if readable.exact == query.cxx.exact and not (cxx.is_mangled(name) and cxx.is_mangled(query.name))
            for symbol in self.by_name[name]
        ]

    def satisfies(self, imported: Symbol) -> bool:
        """Whether the loader can bind another file's import to one of these symbols."""
        if not imported.name:
            return imported.ordinal in self.by_ordinal
        alike = self.by_name.get(without_import_prefix(imported.name), ())
        return any(binds(symbol, imported.version, at_load=True) for symbol in alike)

    def _spellings(self, query: SymbolQuery) -> list[str]:
        name, binary, family = query.name, self._binary, self._family
        if family == "macho" and query.by_source_name:
            return [f"_{name}"]
        if family in ("macho", None):
            return [name, f"_{name}"]
        if family == "pe" and binary.architecture in ("x86", None):  # objects add an underscore; DLLs drop it
            if binary.kind not in ("library", "executable"):
                return [name, f"_{name}"]
            if query.at_link:
                return [name, name.removeprefix("_"), *([f"_{name}"] if "@" in name else [])]
        return [name]

    def source_name(self, name: str) -> str:
        """The name without Mach-O's underscore."""
        return name.removeprefix("_") if self._family in ("macho", None) else name

    @cached_property
    def by_ordinal(self) -> dict[int, list[Symbol]]:
        symbols = (symbol for group in self.by_name.values() for symbol in group)
        return {symbol.ordinal: [symbol] for symbol in symbols if symbol.ordinal is not None}

    @cached_property
    def entry_points(self) -> list[tuple[str, Symbol]]:
        """The JNI functions and modules' init functions, named without stdcall decoration."""
        return [
            (name.lstrip("_").partition("@")[0], symbols[0])
            for name, symbols in self.by_name.items()
            if name.lstrip("_").startswith("Java_") or MODULE_INIT.match(name.lstrip("_"))
        ]

    @cached_property
    def by_jni_name(self) -> dict[str, list[tuple[str, Symbol]]]:
        """The entry points, by their name without JNI's suffix for parameters."""
        return files.indexed((jni.without_parameters(entry[0]), entry) for entry in self.entry_points)

    @cached_property
    def by_bare_name(self) -> dict[str, str]:
        return {bare_name(name): name for name in self.by_name if name and not cxx.is_mangled(name)}

    @cached_property
    def by_qualified_name(self) -> dict[str, list[tuple[str, cxx.CxxName]]]:
        """The C++ names that pass the prefilter."""
        readable = demangle(filter(self._prefilter.admits, filter(cxx.is_mangled, self.by_name)))
        if self._binary.origin == "pasted":  # from nm -C
            readable |= {name: name for name in self.by_name if cxx.is_demangled(name)}
        parsed = ((name, self._prefilter.parse(text)) for name, text in readable.items())
        return files.indexed((pair[1].qualified, pair) for pair in parsed)

    @cached_property
    def by_last_name(self) -> dict[str, list[str]]:
        """The C++ names that are in a namespace or class, by what follows the last `::`."""
        return files.indexed(
            (name.rpartition("::")[2], name) for name in self.by_qualified_name if "::" in name
        )

    @cached_property
    def prefixes(self) -> Counter[str]:
        """How many names start with each word or namespace."""
        return Counter(filter(None, map(prefix, self.by_name)))

    def prefix_share(self, word: str) -> float:
        return self.prefixes[word] / (len(self.by_name) or 1)


class FileSymbols:
    def __init__(self, binary: Binary, prefilter: QueryPrefilter) -> None:
        self.binary = binary
        self._prefilter = prefilter

    @cached_property
    def exports(self) -> SymbolIndex:
        return SymbolIndex(self.binary, self.binary.exports, self._prefilter)

    @cached_property
    def hidden(self) -> SymbolIndex:
        return SymbolIndex(self.binary, self._prefilter.narrow(self.binary.hidden), self._prefilter)

    @cached_property
    def imports(self) -> SymbolIndex:
        return SymbolIndex(self.binary, self.binary.imports, self._prefilter)


def binds(symbol: Symbol, version: str | None, *, at_load: bool = False) -> bool:
    """Whether a reference to this version of the name, or to none, is satisfied by the definition.

    The linker and dlsym take only the default version, foo@@V1. The loader may bind an old import to foo@V1.
    """
    return symbol.version in (version, None) if version else at_load or not symbol.non_default


def prefix(name: str) -> str:
    """The first word of a symbol's outermost namespace, or of its C name, without demangling it."""
    scope = _MSVC_SCOPE.search(name) if name.startswith("?") else _ITANIUM_SCOPE.match(name)
    return first_word(scope[1] if scope else name)
