"""The symbols that the errors ask for."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from bot.binaries.demangle import demangle
from bot.checks import files, system
from bot.checks.symbols import cxx, jni
from bot.checks.symbols.cxx import CxxName
from bot.lazy import regex
from bot.model import Signal
from bot.names import qualified_name, split_version, without_import_prefix

LINK_KINDS = ("undefined-reference", "duplicate-symbol")
SYMBOL_KINDS = (*LINK_KINDS, "symbol-lookup", "symbol-unresolved", "native-method", "module-init")

_ORDINAL = regex(r"(?:#|ordinal )?(\d{1,5})")
_PLAIN = regex(r"[\w$@]+(?:\.[\w$]+)*")
_NOT_WHOLE_CXX = regex(r"\.\.\.(?![,)>])|…|\w\.\w|-> ")  # cut short, or Swift
_FIRST_WORD = regex(r"[_@]*(?:OBJC_\w*CLASS_\$_)?([A-Z]+(?![a-z])|[A-Za-z][a-z]*)")
_DECORATION = regex(r"^__\w+_MOD_|@@?\d+$")
_LONGEST_SHOWN = 100


@dataclass(frozen=True, eq=False)
class SymbolQuery:
    """A symbol that errors ask for, taken apart for look-up."""

    errors: Sequence[Signal]  # that ask for it, from one library
    name: str  # without __imp_ and version; demangled if the error gave no other
    cxx: CxxName | None = None
    method: jni.NativeMethod | None = None
    version: str | None = None
    ordinal: int | None = None
    dllimport: bool = False

    @property
    def signal(self) -> Signal:
        return self.errors[0]

    @property
    def at_link(self) -> bool:
        return self.signal.kind in LINK_KINDS

    @property
    def by_source_name(self) -> bool:
        """Whether the program asked by name, and so without the underscore that a compiler may add."""
        return not self.at_link and self.signal.kind != "symbol-unresolved"

    @cached_property
    def is_intact(self) -> bool:
        """Whether the name is sure enough that not finding it proves its absence."""
        if cxx.is_mangled(self.name):
            return self.cxx is not None
        if self.cxx:
            is_balanced = self.name.count("(") == self.name.count(")")
            return self.cxx.is_plain and is_balanced and not _NOT_WHOLE_CXX.search(self.name)
        return self.ordinal is not None or bool(_PLAIN.fullmatch(self.name))

    @cached_property
    def is_from_system(self) -> bool:
        is_runtime = not self.by_source_name and system.is_runtime_symbol("::".join(self._scopes))
        return "provider" in self.signal.details or bool(is_runtime)

    @cached_property
    def leaf(self) -> str:
        """A word that any C++ spelling of the symbol holds; `operator` for an operator at global scope."""
        named = [scope for scope in self._scopes if scope != "operator"] or ["operator"]
        return named[-1].lstrip("~") if self.cxx else self.name.removeprefix("_").partition("@")[0]

    @cached_property
    def prefix(self) -> str:
        """The namespace or first word, which a library's symbols tend to share."""
        return first_word(self._scopes[0])

    @cached_property
    def bare(self) -> str:
        return bare_name(self.cxx.qualified if self.cxx else self.name)

    @cached_property
    def _scopes(self) -> tuple[str, ...]:
        return qualified_name(self.cxx.text) if self.cxx else (self.name,)

    @property
    def brief(self) -> str:
        return self.cxx.qualified if self.cxx else self.shown

    @property
    def shown(self) -> str:
        if self.cxx:
            return self.cxx.text if len(self.cxx.text) <= _LONGEST_SHOWN else self.cxx.qualified
        return self.name if self.ordinal is None else f"#{self.ordinal}"


def bare_name(name: str) -> str:
    """A C or Fortran name without any compiler's decoration."""
    return _DECORATION.sub("", name).strip("_@").casefold()


def first_word(name: str) -> str:
    match = _FIRST_WORD.match(name)
    return match[1].lower() if match else ""


def symbol_queries(signals: Sequence[Signal]) -> list[SymbolQuery]:
    """One for each distinct symbol, in the order of the errors."""
    asking = [signal for signal in signals if signal.symbol and signal.kind in SYMBOL_KINDS]
    groups = files.grouped(asking, lambda signal: (signal.symbol, signal.kind, signal.library))
    names = [split_version(without_import_prefix(errors[0].symbol or "")) for errors in groups]
    readable = demangle(name for name, _ in names if cxx.is_mangled(name))
    return [
        _query(errors, name, version, readable.get(name))
        for errors, (name, version) in zip(groups, names, strict=True)
    ]


def _query(errors: list[Signal], name: str, version: str | None, demangled: str | None) -> SymbolQuery:
    signal, spelled = errors[0], errors[0].symbol or ""
    if signal.kind == "native-method" and (method := jni.parse(name) or jni.parse(signal.demangled or "")):
        return SymbolQuery(errors, method.short_name, method=method)
    if ordinal := _ORDINAL.fullmatch(name):
        return SymbolQuery(errors, "", ordinal=int(ordinal[1]))
    readable = name if cxx.is_demangled(name) else demangled
    return SymbolQuery(
        errors,
        name,
        cxx.parse(readable) if readable else None,
        version=version or signal.details.get("version"),
        dllimport=without_import_prefix(spelled) != spelled or "__declspec(dllimport)" in signal.text,
    )
