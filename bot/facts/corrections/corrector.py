"""Finds the command behind an error, and has it repaired according to the error's kind."""

from collections.abc import Mapping, Sequence

from bot.facts.corrections import link_repairs
from bot.facts.corrections.build_tools import make_command, read_build_tool, read_recompilation
from bot.facts.corrections.found_files import add_found_files
from bot.facts.corrections.java_commands import correct_java
from bot.facts.corrections.link_edits import CommandLine
from bot.facts.corrections.link_repairs import Need, archive_of, name_of
from bot.facts.corrections.not_found import (
    repair_indirect_library,
    repair_missing_header,
    repair_missing_library,
)
from bot.facts.corrections.repeatable import can_repeat_compiler
from bot.facts.corrections.shown_files import shown_paths
from bot.facts.corrections.undefined import MOST_SIGNALS, UndefinedSymbols
from bot.facts.output import text_near
from bot.facts.platforms import platform_of
from bot.facts.providers import find_provider
from bot.facts.system_packages import soname_of
from bot.model import Fact, Signal
from bot.model.case import Case
from bot.model.facts import Found
from bot.model.report import turn_of
from bot.names import base_name
from bot.text.link_commands import LinkCommand, read_compiler_commands

_KINDS = (
    "undefined-reference",
    "link-library-missing",
    "link-architecture",
    "link-not-pic",
    "duplicate-symbol",
    "dev-package-missing",
)
_STRING_ABI = "-D_GLIBCXX_USE_CXX11_ABI="


class Corrector:
    """Reads the report's commands once, for all its errors."""

    def __init__(self, case: Case, errors: Sequence[Signal]) -> None:
        self.case = case
        is_build = any(error.kind in (*_KINDS, "symbol-unresolved") for error in errors)
        self.commands = read_compiler_commands(case.passages) if is_build else ()
        self.paths = shown_paths(case.passages) if is_build else []
        self._undefined = UndefinedSymbols(case, self.paths)

    def read(self, error: Signal, known: Mapping[str, Fact]) -> list[Fact]:
        if error.kind in ("library-not-found", "load-architecture"):
            found = dict(correct_java(self.case, error, known))
        elif error.kind == "symbol-unresolved":
            found = dict(self._underlinked(error))
        else:
            found = dict(self._compiler(error, known)) if error.kind in _KINDS else {}
        if error.kind in (*_KINDS, "link-input-invalid") and (make := make_command(self.case.passages)):
            found["make-command"] = make
        return [Fact(name, error.subject, value, turn=turn_of(error.source)) for name, value in found.items()]

    def _compiler(self, error: Signal, known: Mapping[str, Fact]) -> Found:
        command = self._failing_command(error)
        line = CommandLine(command) if command and command.inputs else None
        before = line.words if line else ()
        found = known["defining-files"].value if "defining-files" in known else None
        files = found if isinstance(found, tuple) and error.kind == "undefined-reference" else ()
        if files and line:
            hiding = known["hiding-libraries"].value if "hiding-libraries" in known else None
            for library in filter(None, map(line.find, hiding if isinstance(hiding, tuple) else ())):
                line.replace_library(library, ())
            add_found_files(line, files)
        elif warning := self._unfound_need(error):
            yield from repair_indirect_library(warning, line, known)
        elif error.kind == "undefined-reference":
            yield from self._undefined.repair(error, line, command, known)
        elif error.kind in ("link-library-missing", "link-architecture"):
            yield from repair_missing_library(
                self.paths, text_near(self.case.passages, error), error, line, known
            )
        elif error.kind == "dev-package-missing":
            yield from repair_missing_header(self.paths, error, line, known)
        elif line and error.kind == "link-not-pic" and "PIE" in error.text and "-shared" not in before:
            line.add_option("-no-pie", replaces="-pie")
        elif line and line.compiles_everything and not (error.library or archive_of(error)):
            if error.kind == "link-not-pic":
                line.add_option("-fPIC", replaces=r"-f(?:no-pi[ce]|no-PI[CE]|pi[ce]|PIE)")
            elif all(file.endswith(".c") for file in line.inputs) and not line.has_cxx_driver:
                line.add_option("-fcommon", replaces="-fno-common")
        corrected = line if line and line.words != before else None
        if command and line and can_repeat_compiler(command):
            if corrected:
                yield "corrected-command", corrected.words
            yield "failing-command", before
            yield from _other_string_abi(error, CommandLine(command))
        if error.kind == "undefined-reference":
            flags = list(
                dict.fromkeys(files or (need.provider.flag for need in self._undefined.needs_near(error)))
            )
            yield from read_build_tool(self.case.passages, command, corrected, flags)
        if not corrected and (option := _compiler_option(error, line)):
            yield from read_recompilation(self.case.passages, self.commands, command, option)

    def _underlinked(self, error: Signal) -> Found:
        """A shared library that loads without one that it uses: its own link, or what to load before it."""
        platform = platform_of(error, self.case.environment)
        if platform != "linux" or not (provider := find_provider(error, platform)):
            return
        if soname := soname_of(provider.stem):
            yield "provider-soname", soname
        for command in reversed(self.commands):
            line = CommandLine(command)
            if command.inputs and base_name(line.output) == error.referrer and can_repeat_compiler(command):
                link_repairs.link_libraries(line, [Need(provider, None)], debian=False)
                if line.words != command.words:
                    yield "corrected-command", line.words
                return

    def _failing_command(self, error: Signal) -> LinkCommand | None:
        """The one that answers a question, or else the last one above the error, or else the only one."""
        turn = turn_of(error.source)
        commands = [it for it in self.commands if it.links or error.kind == "dev-package-missing"]
        later = [it for it in commands if turn_of(it.source) > turn]
        same = [it for it in commands if turn_of(it.source) == turn]
        above = [it for it in same if it.source == error.source and it.line <= error.line]
        if later or above:
            return (later or above)[-1]
        rest = same or commands
        return rest[-1] if len({it.words for it in rest}) == 1 else None

    def _unfound_need(self, error: Signal) -> Signal | None:
        """The linker's warning that it lacks a library which the error's own shared library needs."""
        warnings = (it for it in self.case.signals[:MOST_SIGNALS] if it.kind == "link-library-missing")
        same = (it for it in warnings if error.referrer and it.referrer == error.referrer)
        return next((it for it in same if "needed by" in it.text), None)


def _compiler_option(error: Signal, line: CommandLine | None) -> str | None:
    """The option with which the project's own objects have to be compiled again."""
    if error.details.get("path", "").startswith(("/", "~")) and "/CMakeFiles/" not in error.details["path"]:
        return None
    if error.kind == "link-not-pic" and "PIE" not in error.text:
        return "-fPIC"
    if error.kind == "duplicate-symbol" and "(.bss" in error.text and name_of(error).isidentifier():
        return None if line and line.has_cxx_driver else "-fcommon"
    macro = link_repairs.macro_for(error, line) if error.kind == "undefined-reference" else None
    return f"-D{macro['define']}" if macro and not archive_of(error) else None


def _other_string_abi(error: Signal, line: CommandLine) -> Found:
    if error.kind == "undefined-reference" and line.compiles_everything and not archive_of(error):
        option = _STRING_ABI + ("0" if "cxx11" in name_of(error) else "1")
        if option not in line.words and (option.endswith("0") or _STRING_ABI + "0" in line.words):
            line.add_option(option, replaces=_STRING_ABI + ".")
            yield "command-with-other-abi", line.words
