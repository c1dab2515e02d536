"""The edits to a link command that supply its undefined symbols."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.facts.corrections.link_edits import TOOLCHAIN, Argument, CommandLine
from bot.facts.providers import Provider, links_statically, static_needs
from bot.facts.shapes import Macro
from bot.facts.system_packages import knows
from bot.facts.tables import document
from bot.lazy import regex
from bot.model import Signal
from bot.names import library_name, library_stem
from bot.patterns import compile_pattern

_CXX_RUNTIMES = ("stdc++", "c++")
_INCLUDED = regex(r"-I/usr/include/(([a-z]{3,})[\d.-]*)/?")


class Need(NamedTuple):
    """A library that the link lacks, or has too early."""

    provider: Provider
    user: str | None  # the static library that calls it, as after -l


def name_of(signal: Signal) -> str:
    return signal.demangled or signal.symbol or ""


def archive_of(signal: Signal) -> str | None:
    """The static library that needs the symbol, as after -l."""
    return library_stem(signal.referrer) if signal.referrer and signal.referrer.endswith(".a") else None


def named_provider(signal: Signal) -> Provider | None:
    """The library of `DSO missing from command line`."""
    if not signal.library or ".so" not in signal.library or signal.library.startswith(("ld-", "libc.")):
        return None
    stem = library_stem(signal.library) if library_name(signal.library).stem else ""
    return Provider(f"lib{stem}", stem, f"-l{stem}") if stem else None


def macro_for(signal: Signal, line: CommandLine | None) -> Macro | None:
    """The macro without which a library's headers ask for this symbol."""
    macros: list[Macro] = document("link-repairs")["macros"]
    for macro in (macro for macro in macros if compile_pattern(macro["symbol"]).match(name_of(signal))):
        if "linked" in macro and not (line and line.find(macro["linked"])):
            continue
        is_static = line and any(map(line.is_static, line.libraries))
        is_defined = line and any(word.startswith(f"-D{macro['define']}") for word in line.words)
        return None if is_defined or (is_static and not macro.get("for_static")) else macro
    return None


def implementation_macro(signal: Signal) -> str | None:
    macros: dict[str, str] = document("link-repairs")["implementations"]
    return next((macros[each] for each in macros if compile_pattern(each).match(name_of(signal))), None)


def library_of_include_folder(signal: Signal, line: CommandLine) -> str | None:
    """lua5.4 for `lua_close`, in a command that has -I/usr/include/lua5.4 and lacks that library."""
    for word in line.words:
        found = _INCLUDED.fullmatch(word)
        if found and name_of(signal).lower().startswith(found[2]) and knows("link", found[1]):
            return None if any(found[2] in (it.library or "") for it in line.libraries) else found[1]
    return None


def c_files_built_as_cxx(signal: Signal, line: CommandLine) -> list[str]:
    """g++ compiles a .c file as C++, so that its functions lose the plain names that other files ask for."""
    c_files = [file for file in line.inputs if file.endswith(".c")]
    # Clang refuses a C++ standard for a C file.
    is_refused = "clang" in line.driver and any(word.startswith("-std=") for word in line.words)
    if not line.has_cxx_driver or is_refused or len(c_files) == len(line.inputs):
        return []
    return c_files if name_of(signal).isidentifier() else []


def supply_main(line: CommandLine, is_library: bool) -> bool:
    """Whether `main` now comes from a test framework, or is no longer needed."""
    for framework, library in document("link-repairs")["mains"].items():
        if line.find(framework) and not line.find(library):
            line.link_before(line.libraries[0], library)
            line.move_libraries_after_inputs()
            return True
    if is_library:
        line.add_option("-shared")
        if line.compiles_everything:
            line.add_option("-fPIC")
    return is_library


def link_libraries(line: CommandLine, needs: Sequence[Need], *, debian: bool) -> None:
    """Adds or moves each library. With `debian`, a static library also gets all that Debian's build needs."""
    line.move_libraries_after_inputs()
    last: dict[str, None] = {}
    for need in dict.fromkeys(needs):
        stem, flag = need.provider.stem, need.provider.flag
        user = line.find(need.user) if need.user else None
        if not flag.startswith("-l"):
            line.append(*flag.split())
        elif stem in TOOLCHAIN:
            last[stem] = None
        elif user:
            _link_after(line, user, stem)
        elif not line.find(stem):
            line.link_last(stem)
    concerned = {name for need in needs for name in (need.user, need.provider.stem) if name}
    for library in line.libraries if debian else ():
        # An earlier round may have moved it.
        user = line.find(library.library or "")
        if user and user.library in concerned and line.is_static(user):
            for stem in static_needs(user.library or ""):
                if stem in TOOLCHAIN:
                    last[stem] = None
                else:
                    user = _link_after(line, user, stem)
    _link_toolchain(line, [stem for stem in TOOLCHAIN if stem in last])


def allow_indirect_libraries(line: CommandLine, signals: Sequence[Signal]) -> None:
    """The linker stops at the first missing DSO, and more may be hidden behind it."""
    named = (provider.stem for signal in signals if (provider := named_provider(signal)))
    if any(stem not in TOOLCHAIN for stem in named):
        line.add_option("-Wl,--copy-dt-needed-entries")


def _link_after(line: CommandLine, user: Argument, stem: str) -> Argument:
    """Beside its user, so that it is linked in the same way, unless it has no static form."""
    if line.is_static(user) and not line.find(stem) and not links_statically(stem):
        line.link_last(stem)
        return user
    return line.link_after(user, stem)


def _link_toolchain(line: CommandLine, stems: Sequence[str]) -> None:
    for stem in stems:
        if stem in _CXX_RUNTIMES:
            line.use_cxx_runtime()
        elif stem == "pthread":
            line.append("-pthread")
        else:
            if stem == "stdc++fs":  # since GCC 9, libstdc++ itself has these symbols
                line.use_cxx_runtime()
            line.link_last(stem)
