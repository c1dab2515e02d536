"""What the tables in data/facts/ know of an error's symbol or library."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from bot.facts.build_packages import BUILD_KINDS, tool_for
from bot.facts.meanings import meanings
from bot.facts.platforms import platform_of
from bot.facts.providers import find_provider, package_of
from bot.facts.system_packages import knows, packages_for, vendor_fact
from bot.model import Environment, Fact, Signal
from bot.names import library_name

_MOST_FLAGS = 20


def is_native_failure(signal: Signal) -> bool:
    """A header or package that no table knows may be the project's own, which is an ordinary build error."""
    if signal.details.get("wanted_as") == "library":
        return any(knows("library", name) for name in (signal.library or "", (signal.library or "").lower()))
    if signal.kind != "dev-package-missing":
        return True
    return knows(signal.details["wanted_as"], signal.library or "") or bool(tool_for(signal.library or ""))


def with_table_details(signals: Iterable[Signal], environment: Environment) -> tuple[Signal, ...]:
    """The same signals in the same order. A detail that the error itself gave is kept."""
    return tuple(replace(s, details=_details(s, environment) | dict(s.details)) for s in signals)


def read_link_flags(signals: Sequence[Signal]) -> Iterator[Fact]:
    """The flags for all the libraries that define a missing symbol."""
    flags = dict.fromkeys(s.details["link_flag"] for s in signals if "link_flag" in s.details)
    if 0 < len(flags) <= _MOST_FLAGS:
        yield Fact("link-flags", value=tuple(" ".join(flags).split()), source="table")


def read_skipped_libraries(signals: Sequence[Signal], errors: Sequence[Signal]) -> Iterator[Fact]:
    """Whether a library that the linker skipped is the one that a missing symbol belongs to."""
    skipped = {
        library_name(s.library).stem.lower() for s in signals if s.kind == "link-architecture" and s.library
    }
    for error in errors if skipped else ():
        name = (error.demangled or error.symbol or "").lower()
        provider = library_name(error.details.get("provider", "")).stem.lower()
        if name and any(stem == provider or (len(stem) > 2 and stem in name) for stem in skipped):
            yield Fact("skipped-library-has-it", error.subject)


def read_system_packages(error: Signal, known: Mapping[str, Fact]) -> Iterator[Fact]:
    """The packages that supply what a program misses as it runs, for the reporter's installer."""
    if vendor := vendor_fact(error.library or ""):
        yield Fact(vendor, error.subject, source="table")
    if "installer" not in known or error.kind in BUILD_KINDS or not (wanted := _wanted(error)):
        return
    installer = str(known["installer"].value)
    release = str(known["distribution"].value) if "distribution" in known else None
    found = (packages_for(wanted_as, name, installer, release) for wanted_as, name in wanted)
    if packages := next(filter(None, found), None):
        yield Fact("packages", error.subject, packages, "table")


def _wanted(error: Signal) -> list[tuple[str, str]]:
    """The ways in which the tables may list what the error misses."""
    if error.library and "wanted_as" in error.details:
        return [(error.details["wanted_as"], error.library)]
    return []


def _details(signal: Signal, environment: Environment) -> dict[str, str]:
    platform = platform_of(signal, environment)
    details = meanings(signal, platform) | {"package": package_of(signal, platform)}
    if provider := find_provider(signal, platform):
        details |= {"provider": provider.name, "link_flag": provider.flag, "package": provider.package}
    return {key: value for key, value in details.items() if value}
