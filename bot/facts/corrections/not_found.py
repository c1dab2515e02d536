"""Repairs a command for which a library or a header was not found."""

import posixpath
import re
from collections.abc import Mapping, Sequence

from bot.facts.build_packages import tool_for
from bot.facts.corrections.found_files import add_found_files, run_path
from bot.facts.corrections.link_edits import CommandLine
from bot.facts.corrections.repeatable import is_plain_name, is_plain_path
from bot.facts.corrections.shown_files import folder_of_header
from bot.facts.loader_folders import is_system
from bot.facts.system_packages import include_folder, packages_for, pkg_config_for
from bot.facts.tables import document
from bot.lazy import regex
from bot.model import Fact, Signal
from bot.model.facts import Found
from bot.names import library_stem

_NEEDER = regex(r"needed by (\S+)/[^\s/]+, not found")


def repair_missing_library(
    paths: Sequence[str], shown: bytes, error: Signal, line: CommandLine | None, known: Mapping[str, Fact]
) -> Found:
    """`paths` are those that the report shows, and `shown` is its text around the error."""
    written = (error.library or "").removeprefix("-l")
    library = line and next((it for it in line.libraries if it.words[-1].endswith(written)), None)
    if line and error.kind == "link-architecture":
        library = line.find(library_stem(written))
    folder = known["library-folder"].value if "library-folder" in known else None
    file = known["library-file"].value if "library-file" in known else None
    stems = _meant_libraries(written, shown) if (error.library or "").startswith("-l") else []
    if isinstance(file, str) and is_plain_path(file):
        if line and library:
            line.arguments.remove(library)
            add_found_files(line, [file])
    elif isinstance(folder, str) and is_plain_path(folder) and not stems:
        if line and library:
            line.append(f"-L{folder}")
            shared = f"{folder}/lib{library_stem(error.library or '')}.so"
            is_shared = "library-is-shared" in known and known["library-is-shared"].value
            if (is_shared or posixpath.normpath(shared) in paths) and not line.is_static(library):
                line.append(f"-Wl,-rpath,{run_path(folder, line.output)}")
            line.move_libraries_after_inputs()
    elif stems:
        yield "meant-flags", tuple(f"-l{stem}" for stem in stems)
        if line and library:
            line.replace_library(library, stems)
            line.move_libraries_after_inputs()


def repair_missing_header(
    paths: Sequence[str], error: Signal, line: CommandLine | None, known: Mapping[str, Fact]
) -> Found:
    header, words = error.library or "", line.words if line else ()
    if error.details.get("wanted_as") != "header":
        return
    if folder := folder_of_header(header, paths):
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


def repair_indirect_library(warning: Signal, line: CommandLine | None, known: Mapping[str, Fact]) -> Found:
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
            line.append(f"-Wl,-rpath,{run_path(each, line.output)}")
        line.append("-Wl,--disable-new-dtags")  # the run path then serves the libraries' needs too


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
