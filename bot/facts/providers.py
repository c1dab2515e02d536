"""Which system or common library defines a symbol, and what linking that library takes."""

from functools import cache
from typing import Any, NamedTuple

from bot.facts.cxx_names import scopes
from bot.facts.system_packages import packages_for
from bot.facts.tables import document, look_up
from bot.lazy import regex
from bot.model import Signal
from bot.names import library_stem, without_import_prefix
from bot.patterns import compile_pattern

_OBJC_CLASS = regex(r"_?OBJC_(?:META)?CLASS_\$_")
_ICU_RELEASE = regex(r"(?<=_)\d\d$")
_DEEPEST_SCOPE = 6


class Provider(NamedTuple):
    name: str
    stem: str  # as after -l
    flag: str
    package: str | None = None


def find_provider(signal: Signal, platform: str | None) -> Provider | None:
    symbol = signal.demangled or signal.symbol
    if not symbol or signal.kind not in ("undefined-reference", "symbol-unresolved"):
        return None
    name = symbol.partition("@")[0]  # an ELF version or stdcall's byte count
    match platform:
        case "windows":
            return _windows(name, msvc=signal.toolchain in ("msvc", "lld-link"))
        case "apple":
            return _apple(name)
        case "android" | "embedded":
            return _by_pattern(platform, name)
        case "linux" | None:
            return _by_pattern("linux", name) or _debian(name, signal.referrer)
    return None


def package_of(signal: Signal, platform: str | None) -> str | None:
    """The -dev package for the linker, and the package of that very soname for the loader."""
    if not signal.library or platform not in ("linux", None):
        return None
    if signal.kind == "link-library-missing":
        return _package("link", library_stem(signal.library))
    return _package("soname", signal.library) if signal.kind == "library-not-found" else None


def library_of(symbol: str) -> str | None:
    """The Linux library, as after -l, that defines a C symbol or a demangled C++ name."""
    if "::" not in symbol:
        return look_up("linux-symbols", symbol) or look_up("linux-symbols", _ICU_RELEASE.sub("NN", symbol))
    name = scopes(symbol)[:_DEEPEST_SCOPE]
    found = (look_up("cxx-symbols", "::".join(name[:depth])) for depth in range(2, len(name) + 1))
    return next(filter(None, found), None)


def static_needs(stem: str) -> tuple[str, ...]:
    """All that Debian 12's libSTEM.a needs after it, in link order. Empty also where that is not known."""
    needs = look_up("static-needs", stem)
    return tuple(needs.split()) if needs and needs != "-" else ()


def links_statically(stem: str) -> bool:
    """Whether Debian 12 is known to have an archive of this library and of all that it needs."""
    in_toolchain = document("symbol-patterns")["linux"].keys() | {"m"}
    return all(name in in_toolchain or look_up("static-needs", name) for name in (stem, *static_needs(stem)))


def _package(wanted_as: str, name: str) -> str | None:
    return " ".join(packages_for(wanted_as, name, "apt")) or None


def _windows(symbol: str, *, msvc: bool) -> Provider | None:
    name = without_import_prefix(symbol).removeprefix("_")
    if library := look_up("windows-symbols", name):
        return Provider(library, library, f"{library}.lib" if msvc else f"-l{library}")
    return None if msvc else _by_pattern("mingw", symbol)


def _apple(symbol: str) -> Provider | None:
    # C++ names are printed demangled, so only the others carry Mach-O's underscore.
    name = _OBJC_CLASS.sub("", symbol).removeprefix("_")
    if framework := look_up("apple-symbols", name) or _first_match("frameworks", name):
        return Provider(framework, framework, f"-framework {framework}")
    return _by_pattern("apple", name)


def _debian(name: str, referrer: str | None) -> Provider | None:
    listed = (
        entry["library"]
        for entry in document("link-repairs")["libraries"]
        if compile_pattern(entry["symbol"]).match(name.encode(errors="replace"))
        and entry.get("referrer") in (None, library_stem(referrer or ""))
    )
    stem = next(listed, None) or library_of(name)
    if not stem:
        return None
    return Provider(f"lib{stem}", stem, f"-l{stem}", _package("link", stem))


def _by_pattern(group: str, name: str) -> Provider | None:
    stem = _first_match(group, name)
    if not stem:
        return None
    return Provider(f"lib{stem}", stem, document("symbol-patterns")["flags"].get(stem, f"-l{stem}"))


def _first_match(group: str, name: str) -> str | None:
    data = name.encode(errors="replace")
    if not _any_of(group).match(data):
        return None
    patterns: dict[str, str] = document("symbol-patterns")[group]
    return next(library for library, pattern in patterns.items() if compile_pattern(pattern).match(data))


@cache
def _any_of(group: str) -> Any:
    """Most names are a project's own; one search rules them out."""
    return compile_pattern("|".join(document("symbol-patterns")[group].values()))
