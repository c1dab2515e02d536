"""Repairs a link command that leaves symbols undefined."""

from collections.abc import Mapping, Sequence

from bot.facts.corrections import link_repairs
from bot.facts.corrections.found_files import add_found_files
from bot.facts.corrections.link_edits import TOOLCHAIN, CommandLine
from bot.facts.corrections.link_repairs import Need, archive_of, name_of
from bot.facts.corrections.repeatable import is_plain_name
from bot.facts.corrections.shown_files import defining_files, names_to_seek, shown_paths
from bot.facts.platforms import platform_of
from bot.facts.providers import find_provider
from bot.lazy import regex
from bot.model import Fact, Signal
from bot.model.case import Case
from bot.model.facts import Found
from bot.model.report import turn_of
from bot.text.link_commands import LinkCommand

MOST_SIGNALS = 2000
_SHARED_LIBRARY = regex(r".*\.(?:so(?:\.\d+)*|dll|dylib)")


class UndefinedSymbols:
    """A report's undefined references. `paths` are those that it shows."""

    def __init__(self, case: Case, paths: Sequence[str]) -> None:
        self.case, self.paths = case, paths
        self._needs: dict[str, list[Need]] = {}

    def _near(self, error: Signal) -> list[Signal]:
        same = (it for it in self.case.signals if it.kind == error.kind and it.source == error.source)
        return [it for it in same if it.state == error.state][:MOST_SIGNALS]

    def needs_near(self, error: Signal) -> list[Need]:
        """The libraries for all the symbols that the same link misses."""
        if error.source not in self._needs:
            needs = []
            for signal in self._near(error):
                named = link_repairs.named_provider(signal)
                provider = find_provider(signal, platform_of(signal, self.case.environment)) or named
                if provider and is_plain_name(provider.stem):
                    needs.append(Need(provider, archive_of(signal)))
            self._needs[error.source] = list(dict.fromkeys(needs))
        return self._needs[error.source]

    def repair(
        self, error: Signal, line: CommandLine | None, command: LinkCommand | None, known: Mapping[str, Fact]
    ) -> Found:
        macro, implementation = link_repairs.macro_for(error, line), link_repairs.implementation_macro(error)
        if macro:
            yield "missing-macro", macro["define"]
            if "near" in macro:
                yield "name-in-library", name_of(error).partition("(")[0].replace(*macro["near"])
        if implementation:
            yield "implementation-macro", implementation
        if names := names_to_seek(self._near(error)):
            yield "missing-names", tuple(word for name in names for word in ("-e", name))
        if not line or not command:
            return
        if line.has_early_query:
            line.move_libraries_after_inputs()  # what it prints may be all that is missing
            return
        signals, needs = self._near(error), self.needs_near(error)
        is_repaired = "provider" in error.details or bool(link_repairs.named_provider(error))
        is_repaired = is_repaired and "library-on-link-line" not in known
        if macro:
            if not line.compiles_everything:
                return
            is_repaired = True
            for each in filter(None, (link_repairs.macro_for(it, CommandLine(command)) for it in signals)):
                line.add_option(f"-D{each['define']}")
                for stem in (stem for stem in each.get("libraries", ()) if not line.find(stem)):
                    line.link_last(stem)
        elif implementation and line.has_one_source:
            is_repaired = True
            for define in dict.fromkeys(filter(None, map(link_repairs.implementation_macro, signals))):
                line.add_option(f"-D{define}")
            if not line.has_cxx_driver:
                line.link_last("m")  # most of these libraries call it
        elif name_of(error) in ("main", "_main", "WinMain", "WinMain@16"):
            is_repaired = link_repairs.supply_main(line, bool(_SHARED_LIBRARY.fullmatch(line.output)))
        elif not is_repaired and "provider" not in error.details:
            answers = [it for it in self.case.passages if it.turn > turn_of(error.source)]
            files, is_named = defining_files(error, signals, line, self.paths, shown_paths(answers))
            if "libraries-before-objects" in known:
                is_repaired = True
            elif c_files := link_repairs.c_files_built_as_cxx(error, line):
                yield "c-files-built-as-cxx", tuple(c_files)
                line.compile_as_c(c_files)
            elif _follows_own_library(error, line):
                yield "archive-after-own-library", True
                line.move_libraries_after_inputs()
                line.group_libraries()
                is_repaired = True
            elif included := link_repairs.library_of_include_folder(error, line):
                yield "included-library-not-linked", included
                line.link_last(included)
                is_repaired = True
            elif files:
                yield "unlisted-files", tuple(files)
                yield "unlisted-file-fits", is_named
                add_found_files(line, files)
                is_repaired = True
        if is_repaired:
            is_debian = "installer" in known and known["installer"].value == "apt"
            is_debian = is_debian and not any(word.startswith("-L") for word in line.words)
            link_repairs.allow_indirect_libraries(line, signals)
            link_repairs.link_libraries(line, needs, debian=is_debian)


def _follows_own_library(error: Signal, line: CommandLine) -> bool:
    """Whether the static library that needs the symbol comes after one that may have it."""
    user = line.find(archive) if (archive := archive_of(error)) else None
    if not user or "-Wl,--start-group" in line.words or error.toolchain not in ("gnu-ld", "gold"):
        return False
    return any(it.library not in TOOLCHAIN for it in line.libraries[: line.libraries.index(user)])
