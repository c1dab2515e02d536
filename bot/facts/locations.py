"""Where a missing library is on the reporter's machine, by the paths that they paste or name."""

import posixpath
import re
from collections.abc import Iterator, Mapping, Sequence
from fnmatch import fnmatchcase
from functools import cache
from typing import NamedTuple

from bot.facts.corrections.link_edits import CommandLine
from bot.facts.corrections.repeatable import is_plain_path
from bot.facts.loader_folders import cpu_of, folder_of, is_conda, is_local, is_system, is_usable
from bot.facts.pasted_files import Pasted
from bot.lazy import regex
from bot.model import Fact, Passage, Signal
from bot.model.facts import Found
from bot.model.report import turn_of
from bot.names import base_name, library_name, library_stem
from bot.resources import RULES
from bot.tables import load_table
from bot.text.link_commands import read_link_commands
from bot.text.prose import split_written, stance

_KINDS = ("library-not-found", "link-library-missing")
_MOST_ROWS = 30  # where the bot's own question cuts its list off
_LOADABLE = {"linux": r"\.so\b", "apple": r"\.(?:dylib|so|jnilib)$", "windows": r"(?i)\.dll$"}
_LINKABLE = ("a", "so", "dylib")
_PREFIXED_PROGRAM = regex(r"(?<!\S)(/\S+)/bin/[^\s/]+: error while loading shared libraries")
_JNI_LIBRARY = regex(r"UnsatisfiedLinkError: (/\S+)/[^\s/]+\.so: lib\S+: cannot open shared object")


class _Wordings(NamedTuple):
    the_library: str
    folder: str
    whole_path: str


def read_locations(
    pastes: Sequence[Pasted], error: Signal, known: Mapping[str, Fact], cpu: str
) -> Iterator[Fact]:
    if error.kind not in _KINDS or not error.library or "library-skipped-as-incompatible" in known:
        return
    for pasted in pastes:
        for name, value in _seen(error, pasted, known, cpu):
            yield Fact(name, error.subject, value, turn=pasted.turn, where=pasted.where)


def read_stated_folder(passages: Sequence[Passage], error: Signal) -> Iterator[Fact]:
    """The folder in a sentence such as "libgeo.so.2 is in /opt/geo/lib"."""
    if error.kind not in _KINDS or not error.library or "path" in error.details:
        return
    is_loaded = error.kind == "library-not-found"
    files = [
        f"lib{library_stem(error.library)}.{end}" for end in (("so", "dylib") if is_loaded else _LINKABLE)
    ]
    if is_loaded:
        files = [error.library] if ".so" in error.library else [*files, error.library]
    for passage in (passage for passage in passages if not passage.attached):
        for sentence in split_written(passage).sentences:
            file = next((each for each in files if each in sentence), None)
            file = file or (files[0] if re.match(_wordings().the_library, sentence) else None)
            whole = _wordings().whole_path.replace("{file}", re.escape(file or ""))
            place = (re.search(_wordings().folder, sentence) or re.search(whole, sentence)) if file else None
            if place and stance(sentence, *place.span()) == "affirmed":
                folder = place[1].removesuffix(f"/{file}")
                if not is_system(folder) and ".so" not in folder:
                    yield Fact("library-folder", error.subject, folder, "prose", passage.turn, sentence)


def read_probable_folder(error: Signal) -> Iterator[Fact]:
    """The `lib` beside the `bin` of a program with a prefix of its own, or a JNI library's own folder."""
    program, jni = _PREFIXED_PROGRAM.search(error.text), _JNI_LIBRARY.search(error.text)
    folder = f"{program[1]}/lib" if program else jni and jni[1]
    if error.kind != "library-not-found" or not folder or folder.startswith(("/tmp", "/usr/lib/jvm/")):
        return
    if not (is_system(folder) or is_local(folder) or is_conda(folder)):
        yield Fact("probable-folder", error.subject, folder, "assumed")


def read_linked_folder(passages: Sequence[Passage], error: Signal) -> Iterator[Fact]:
    """The folder from which the reporter's own link command took the library that the program now misses."""
    if error.kind != "library-not-found" or "while loading shared libraries" not in error.text:
        return
    for command in read_link_commands(passages):
        line = CommandLine(command)
        library = line.find(library_stem(error.library or ""))
        if not library or command.folder or base_name(line.output or "a.out") != error.referrer:
            continue
        searched = re.findall(r" -L ?(\S+)", " ".join(command.words))
        folders = searched if library.words[0].startswith("-l") else [folder_of(library.words[0]) or "."]
        if len(set(folders)) == 1 and is_plain_path(folders[0]) and not is_system(folders[0]):
            turn = turn_of(command.source)
            yield Fact("library-folder", error.subject, posixpath.normpath(folders[0]), turn=turn)
            yield Fact("library-on-disk", error.subject, turn=turn)


def describe_folder(error: Signal, known: Mapping[str, Fact]) -> Iterator[Fact]:
    """What kind of folder holds the library, whoever found it there."""
    fact = known.get("library-folder")
    if not fact or not isinstance(folder := fact.value, str):
        return
    kinds = {
        "folder-is-relative": not re.match(r"[/~]|[A-Za-z]:", folder),
        "folder-is-local": is_local(folder),
        "folder-is-system": is_system(folder),
        "folder-is-conda": is_conda(folder),
        "folder-needs-root": folder.startswith(("/usr/", "/opt/", "/lib")),
        "folder-is-searched": folder in entries(known, "ld-library-path"),
    }
    yield from (Fact(name, error.subject, source=fact.source) for name, holds in kinds.items() if holds)


def entries(known: Mapping[str, Fact], variable: str) -> tuple[str, ...]:
    value = known[variable].value if variable in known else ()
    return value if isinstance(value, tuple) else ()


def _seen(error: Signal, pasted: Pasted, known: Mapping[str, Fact], cpu: str) -> Found:
    name = error.library or ""
    wanted, is_loaded = library_name(name), error.kind == "library-not-found"
    platform = next((each for each in _LOADABLE if each in known and known[each].value), None)
    suffix = _LOADABLE[platform] if platform and is_loaded else ""
    alike = [
        path
        for path in pasted.sizes
        if library_name(path).stem == wanted.stem and folder_of(path) and re.search(suffix, base_name(path))
        if path != error.details.get("path") and (is_usable(path) or not is_loaded)
    ]
    alike.sort(key=lambda path: _preference(path, cpu))
    if platform == "windows" and is_loaded and (dlls := _dlls(name, pasted, cpu)):
        yield from _found(dlls[0], pasted, is_loaded=True)
        if pasted.windows_folders:
            yield "dll-in-reach", _is_in_reach(dlls[0], pasted)
        return
    tried = re.findall(r"(?<=[{ ])[\w.+-]+(?=[,}])", error.text)  # cuDNN lists the names that it accepts
    if exact := [path for path in alike if library_name(path) == wanted or base_name(path) in tried]:
        yield from _found(exact[0], pasted, is_loaded=is_loaded)
        if name.startswith("-l") and not any(base_name(path).startswith("lib") for path in exact):
            yield "library-file", exact[0]
        if platform == "linux" and name.endswith(".dll") and "run-by-mono" not in known:
            # Mono takes the ending off by itself, and .NET does not.
            yield from (("missing-link", name), ("link-target", base_name(exact[0])))
        return
    # libgeo.so.2.1.0 is the file that a link named libgeo.so.2 or libgeo.so should lead to.
    fuller = [
        path
        for path in alike
        if library_name(path).linked_as == wanted.linked_as
        if library_name(path).version[: len(wanted.version)] == wanted.version
    ]
    others = [path for path in alike if path not in fuller and library_name(path).version]
    if fuller and is_loaded and platform == "linux":
        yield from _without_link(error, min(fuller, key=lambda path: (_preference(path, cpu), len(path))))
        return
    # A library of the distribution gets that name from its development package.
    usable = [path for path in fuller if not (is_system(folder_of(path)) and "package" in error.details)]
    if usable and name.startswith("-l") and platform == "linux":
        path = min(usable, key=lambda path: (_preference(path, cpu), len(path)))
        yield "library-file", path
        yield from _without_link(error, path)
        return
    if others and not fuller:
        yield "other-version-on-disk", base_name(min(others, key=len))
    sought = name if "." in name else f"lib{wanted.linked_as}.so"
    if len(pasted.sizes) < _MOST_ROWS and any(fnmatchcase(sought, each) for each in pasted.searched):
        yield "library-on-disk", False


def _dlls(name: str, pasted: Pasted, cpu: str) -> list[str]:
    """The copies that Windows finds come first, then those for this CPU, then those below the program."""
    below = tuple(f"{folder.lower()}\\" for folder in pasted.windows_folders[:1])

    def preference(path: str) -> tuple[bool, bool, bool]:
        is_other_cpu = cpu_of(path) not in (None, cpu)
        return not _is_in_reach(path, pasted), is_other_cpu, not path.lower().startswith(below)

    file = name.lower().removesuffix(".dll") + ".dll"
    copies = (path for path in pasted.sizes if base_name(path).lower() == file and folder_of(path))
    return sorted(filter(is_usable, copies), key=preference)


def _is_in_reach(path: str, pasted: Pasted) -> bool:
    return folder_of(path).lower() in map(str.lower, pasted.windows_folders)


def _found(path: str, pasted: Pasted, *, is_loaded: bool) -> Found:
    yield "library-on-disk", True
    yield "library-folder", folder_of(path)
    if is_loaded and is_local(folder_of(path)):
        yield "not-in-loader-cache", path not in pasted.cached


def _without_link(error: Signal, path: str) -> Found:
    name = error.library or ""
    if ".so" not in name and error.toolchain == "python":  # the wrapper takes any version
        yield "library-on-disk", True
    else:
        is_whole = ".so" in name or name.endswith(".dll")
        yield "missing-link", name if is_whole else f"lib{library_name(name).linked_as}.so"
        yield "link-target", base_name(path)
    yield "library-folder", folder_of(path)


def _preference(path: str, cpu: str) -> tuple[bool, bool, bool]:
    """A copy for another CPU, or in another conda environment, is the least likely to be meant."""
    return cpu_of(path) not in (None, cpu), is_conda(folder_of(path)), not is_local(folder_of(path))


@cache
def _wordings() -> _Wordings:
    return load_table(RULES / "text" / "places.yml", _Wordings)
