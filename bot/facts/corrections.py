"""Gives a failing compiler command back corrected. docs/fixes.md says what is never printed."""

import posixpath
import re
from collections.abc import Iterator, Mapping, Sequence

from bot.facts import link_repairs
from bot.facts.build_packages import tool_for
from bot.facts.build_tools import make_command, read_build_tool, read_recompilation
from bot.facts.java_commands import correct_java
from bot.facts.link_edits import TOOLCHAIN, Argument, CommandLine, is_library
from bot.facts.link_repairs import Need, archive_of, name_of
from bot.facts.loader_folders import is_system
from bot.facts.output import text_near
from bot.facts.platforms import platform_of
from bot.facts.providers import find_provider
from bot.facts.repeatable import can_repeat_compiler, is_plain_name, is_plain_path
from bot.facts.shown_files import defining_files, folder_of_header, names_to_seek, shown_paths
from bot.facts.system_packages import include_folder, packages_for, pkg_config_for, soname_of
from bot.facts.tables import document
from bot.lazy import regex
from bot.model import Fact, Signal
from bot.model.case import Case
from bot.model.facts import FactValue
from bot.model.report import turn_of
from bot.names import base_name, library_stem
from bot.text.link_commands import LinkCommand, read_compiler_commands

Found = Iterator[tuple[str, FactValue]]
_KINDS = (
    "undefined-reference",
    "link-library-missing",
    "link-architecture",
    "link-not-pic",
    "duplicate-symbol",
    "dev-package-missing",
)
_SHARED_LIBRARY = regex(r".*\.(?:so(?:\.\d+)*|dll|dylib)")
_STRING_ABI = "-D_GLIBCXX_USE_CXX11_ABI="
_NEEDER = regex(r"needed by (\S+)/[^\s/]+, not found")
_MOST_SIGNALS = 2000


class Corrector:
    """Reads the report's commands once, for all its errors."""

    def __init__(self, case: Case, errors: Sequence[Signal]) -> None:
        self.case = case
        is_build = any(error.kind in (*_KINDS, "symbol-unresolved") for error in errors)
        self.commands = read_compiler_commands(case.passages) if is_build else ()
        self.paths = shown_paths(case.passages) if is_build else []
        self._needs: dict[str, list[Need]] = {}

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
            _add_found_files(line, files)
        elif warning := self._unfound_need(error):
            yield from _indirect_library(warning, line, known)
        elif error.kind == "undefined-reference":
            yield from self._undefined(error, line, command, known)
        elif error.kind in ("link-library-missing", "link-architecture"):
            yield from self._library_missing(error, line, known)
        elif error.kind == "dev-package-missing":
            yield from self._header_missing(error, line, known)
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
            flags = list(dict.fromkeys(files or (need.provider.flag for need in self._needs_near(error))))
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
        warnings = (it for it in self.case.signals[:_MOST_SIGNALS] if it.kind == "link-library-missing")
        same = (it for it in warnings if error.referrer and it.referrer == error.referrer)
        return next((it for it in same if "needed by" in it.text), None)

    def _undefined_near(self, error: Signal) -> list[Signal]:
        same = (it for it in self.case.signals if it.kind == error.kind and it.source == error.source)
        return [it for it in same if it.state == error.state][:_MOST_SIGNALS]

    def _needs_near(self, error: Signal) -> list[Need]:
        """The libraries for all the symbols that the same link misses."""
        if error.source not in self._needs:
            needs = []
            for signal in self._undefined_near(error):
                named = link_repairs.named_provider(signal)
                provider = find_provider(signal, platform_of(signal, self.case.environment)) or named
                if provider and is_plain_name(provider.stem):
                    needs.append(Need(provider, archive_of(signal)))
            self._needs[error.source] = list(dict.fromkeys(needs))
        return self._needs[error.source]

    def _undefined(
        self, error: Signal, line: CommandLine | None, command: LinkCommand | None, known: Mapping[str, Fact]
    ) -> Found:
        macro, implementation = link_repairs.macro_for(error, line), link_repairs.implementation_macro(error)
        if macro:
            yield "missing-macro", macro["define"]
            if "near" in macro:
                yield "name-in-library", name_of(error).partition("(")[0].replace(*macro["near"])
        if implementation:
            yield "implementation-macro", implementation
        if names := names_to_seek(self._undefined_near(error)):
            yield "missing-names", tuple(word for name in names for word in ("-e", name))
        if not line or not command:
            return
        if line.has_early_query:
            line.move_libraries_after_inputs()  # what it prints may be all that is missing
            return
        signals, needs = self._undefined_near(error), self._needs_near(error)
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
                _add_found_files(line, files)
                is_repaired = True
        if is_repaired:
            is_debian = "installer" in known and known["installer"].value == "apt"
            is_debian = is_debian and not any(word.startswith("-L") for word in line.words)
            link_repairs.allow_indirect_libraries(line, signals)
            link_repairs.link_libraries(line, needs, debian=is_debian)

    def _library_missing(self, error: Signal, line: CommandLine | None, known: Mapping[str, Fact]) -> Found:
        written = (error.library or "").removeprefix("-l")
        library = line and next((it for it in line.libraries if it.words[-1].endswith(written)), None)
        if line and error.kind == "link-architecture":
            library = line.find(library_stem(written))
        folder = known["library-folder"].value if "library-folder" in known else None
        file = known["library-file"].value if "library-file" in known else None
        shown = text_near(self.case.passages, error)
        stems = _meant_libraries(written, shown) if (error.library or "").startswith("-l") else []
        if isinstance(file, str) and is_plain_path(file):
            if line and library:
                line.arguments.remove(library)
                _add_found_files(line, [file])
        elif isinstance(folder, str) and is_plain_path(folder) and not stems:
            if line and library:
                line.append(f"-L{folder}")
                shared = f"{folder}/lib{library_stem(error.library or '')}.so"
                is_shared = "library-is-shared" in known and known["library-is-shared"].value
                if (is_shared or posixpath.normpath(shared) in self.paths) and not line.is_static(library):
                    line.append(f"-Wl,-rpath,{_run_path(folder, line.output)}")
                line.move_libraries_after_inputs()
        elif stems:
            yield "meant-flags", tuple(f"-l{stem}" for stem in stems)
            if line and library:
                line.replace_library(library, stems)
                line.move_libraries_after_inputs()

    def _header_missing(self, error: Signal, line: CommandLine | None, known: Mapping[str, Fact]) -> Found:
        header, words = error.library or "", line.words if line else ()
        if error.details.get("wanted_as") != "header":
            return
        if folder := folder_of_header(header, self.paths):
            yield "header-folder", folder
            yield "folder-is-relative", not folder.startswith(("/", "~"))
        elif (below := include_folder(header)) and not any(below in word for word in words):
            folder = f"/usr/include/{below}"
            yield "system-include-folder", folder
        if not line:
            return
        if folder:
            line.add_option(f"-I{folder}")
        links = "-c" not in words
        lacks_flags = folder.startswith("/usr/include/") if folder else links and not line.libraries
        is_typed = known.keys().isdisjoint(("run-by-make", "run-in-other-folder"))
        if lacks_flags and is_typed and not tool_for(header) and (name := pkg_config_for("header", header)):
            yield "pkg-config-query", ("--cflags", *(["--libs"] if links else []), name)


def _add_found_files(line: CommandLine, files: Sequence[str]) -> None:
    """Files that were found on the machine. The libraries are in order, and go after all the others."""
    libraries = [file for file in files if file.startswith("-l") or is_library(file)]
    line.add_files([file for file in dict.fromkeys(files) if file not in libraries])
    line.move_libraries_after_inputs()
    if "-lstdc++" in libraries:
        if not any(file.endswith(".c") for file in line.inputs):
            line.use_cxx_runtime()
        libraries = [each for each in libraries if each != "-lstdc++" or not line.has_cxx_driver]
    if list(line.words[len(line.words) - len(libraries) :]) != libraries:
        line.arguments += [Argument((each,), library=library_stem(each)) for each in libraries]
    for folder in (posixpath.dirname(each) or "." for each in libraries if ".so" in base_name(each)):
        line.append(f"-Wl,-rpath,{_run_path(folder, line.output)}")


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


def _indirect_library(warning: Signal, line: CommandLine | None, known: Mapping[str, Fact]) -> Found:
    """A library that another one needs is the system's, or else probably beside that one."""
    yield "indirect-library", warning.library or ""
    installer, release = (str(known[it].value) if it in known else "" for it in ("installer", "distribution"))
    found = str(known["indirect-folder"].value) if "indirect-folder" in known else None  # by the doctor
    if not found and (packages := packages_for("soname", warning.library or "", installer, release or None)):
        yield "packages", packages
    needer = _NEEDER.search(warning.text)
    if not needer or not is_plain_path(folder := posixpath.normpath(needer[1])) or is_system(folder):
        return
    found = found or folder
    yield "indirect-folder", found
    yield "folder-is-relative", not found.startswith(("/", "~"))
    if line and not any(word.startswith("-Wl,-rpath-link") for word in line.words):
        line.append(f"-Wl,-rpath-link,{found}")
        for each in dict.fromkeys((folder, found)):
            line.append(f"-Wl,-rpath,{_run_path(each, line.output)}")
        line.append("-Wl,--disable-new-dtags")  # the run path then serves the libraries' needs too


def _follows_own_library(error: Signal, line: CommandLine) -> bool:
    """Whether the static library that needs the symbol comes after one that may have it."""
    user = line.find(archive) if (archive := archive_of(error)) else None
    if not user or "-Wl,--start-group" in line.words or error.toolchain not in ("gnu-ld", "gold"):
        return False
    return any(it.library not in TOOLCHAIN for it in line.libraries[: line.libraries.index(user)])


def _other_string_abi(error: Signal, line: CommandLine) -> Found:
    if error.kind == "undefined-reference" and line.compiles_everything and not archive_of(error):
        option = _STRING_ABI + ("0" if "cxx11" in name_of(error) else "1")
        if option not in line.words and (option.endswith("0") or _STRING_ABI + "0" in line.words):
            line.add_option(option, replaces=_STRING_ABI + ".")
            yield "command-with-other-abi", line.words


def _meant_libraries(written: str, shown: bytes) -> list[str]:
    """`z` for -llibz, -lz.so or -lzlib. `shown` is the report, which may name an unknown library's file."""
    bare = re.sub(r"\.(?:a|so[.\d]*)$", "", written)
    misnomers: dict[str, list[str]] = document("link-repairs")["misnomers"]
    if bare in misnomers:
        return misnomers[bare]
    stem = bare.removeprefix("lib")
    is_file = re.search(rb"(?<![\w-])%b\.(?:a|so|dylib)\b" % re.escape(bare).encode(), shown)
    is_meant = bare != written or (stem != bare and bool(is_file or pkg_config_for("link", stem)))
    return [stem] if is_meant and is_plain_name(stem) else []


def _run_path(folder: str, output: str) -> str:
    """The folder as the program finds it from wherever it is started."""
    if folder.startswith(("/", "~")) or output.startswith("/"):
        return folder
    relative = posixpath.relpath(f"/{folder}", posixpath.dirname(f"/{output}"))
    return folder if ".." in folder else "$ORIGIN" + ("" if relative == "." else f"/{relative}")
