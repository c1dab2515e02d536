"""The files that a report shows, and which of them a failing build lacks."""

import posixpath
import re
from collections.abc import Sequence
from fnmatch import fnmatchcase

from bot.facts.corrections.link_edits import CommandLine, is_library
from bot.facts.corrections.repeatable import is_plain_path
from bot.facts.loader_folders import folder_of, is_local
from bot.lazy import regex
from bot.model import Passage, Signal
from bot.names import base_name, library_stem, qualified_name
from bot.text.prose import split_written

_FILE = regex(r"(?<![\w./+~-])[\w./+~-]{1,200}\.(?:c|cc|cpp|cxx|f90|o|a|h|hpp|so)(?![\w/+-]|\.\w)", re.ASCII)
_SOURCE = regex(r".*\.(?:c|cc|cpp|cxx|f90|o|a|so)")
_SUFFIXES = (".c", ".cc", ".cpp")
_NOT_A_LISTING = regex(r"#\s*include|undefined|in function|\bld\b|error|warning|No such file|\(\.text")
_LINKED_INSTEAD = regex(r"(?i)main|test|example|demo|bench|CMake")
_MOST_PATHS = 500
_MOST_ADDED = 8
_MOST_SOUGHT = 5


def shown_paths(passages: Sequence[Passage]) -> list[str]:
    """Sources, objects, headers and libraries that the reporter lists or names, outside of errors."""
    paths: dict[str, None] = {}
    for passage in (passage for passage in passages if not passage.attached):
        sentences, code = split_written(passage)
        for line in (line for line in (*code, *sentences) if not _NOT_A_LISTING.search(line)):
            paths |= dict.fromkeys(map(posixpath.normpath, _FILE.findall(line)))
    return [path for path in list(paths)[:_MOST_PATHS] if is_plain_path(path)]


def folder_of_header(header: str, paths: Sequence[str]) -> str | None:
    """The one folder outside the system's in which the report shows it."""
    found = {path.removesuffix(f"/{header}") for path in paths if path.endswith(f"/{header}")}
    own = [folder for folder in found if folder and not folder.startswith(("/usr/include", "/usr/lib"))]
    return own[0] if len(own) == 1 else None


def names_to_seek(signals: Sequence[Signal]) -> list[str]:
    """The undefined names that no table knows. One class stands for all its members."""
    names = (
        qualified_name(it.demangled or it.symbol or "") for it in signals if "provider" not in it.details
    )
    words = (name[-2] if name[1:] and name[-2][:1].isupper() else name[-1] for name in names)
    return list(dict.fromkeys(word for word in words if word.isidentifier() and word.isascii()))[
        :_MOST_SOUGHT
    ]


def defining_files(
    error: Signal, signals: Sequence[Signal], line: CommandLine, paths: Sequence[str], answered: Sequence[str]
) -> tuple[list[str], bool]:
    """The files to add to the command, and whether one is named after the error's symbol.

    `answered` are the paths in later comments, which the bot's question has already picked by their contents.
    """
    linked = {_stem(file) for file in (*line.inputs, line.output)}
    linked |= {library.library or "" for library in line.libraries}
    files: dict[str, str] = {}
    # The last wins: an archive, an object only in a command of objects, and a path before a bare name.
    for path in sorted(
        paths, key=lambda it: (is_library(it), it.endswith(".o") != line.compiles_everything, "/" in it)
    ):
        is_own = _SOURCE.fullmatch(path) and (
            is_local(folder_of(path)) or not path.startswith(("/", "~", ".."))
        )
        is_own = is_own and not any(fnmatchcase(path, posixpath.normpath(file)) for file in line.inputs)
        if is_own and _stem(path) not in linked and not _LINKED_INSTEAD.search(path):
            files[_stem(path)] = path
    words = {word for signal in signals for word in _words(signal)} if files else set()
    named = [path for stem, path in files.items() if stem.replace("_", "") in words]
    # With a symbol that no file is named after, the named files alone would not cure the link.
    stems = {_stem(path).replace("_", "") for path in named}
    is_short = bool(named) and any(
        stems.isdisjoint(_words(it)) for it in signals if "provider" not in it.details
    )
    picked = [path for path in files.values() if (is_short or path in answered) and path.endswith(_SUFFIXES)]
    if picked and not any(map(is_library, files.values())):
        named = list(dict.fromkeys([*named, *picked]))
    if named:
        return named[:_MOST_ADDED], any(_stem(path).replace("_", "") in _words(error) for path in named)
    # A source that the project also has in a library is better taken from there, with all that it needs.
    candidates = list(filter(is_library, files.values())) or list(files.values())
    return (candidates if len(candidates) == 1 else []), False


def _stem(path: str) -> str:
    return (library_stem(path) if is_library(path) else base_name(path).partition(".")[0]).lower()


def _words(signal: Signal) -> set[str]:
    """ring, buffer, ringbuffer and so on, for RingBuffer::push(int)."""
    name = (signal.demangled or signal.symbol or "").partition("(")[0]
    parts = [part.lower() for part in re.findall(r"[A-Z]?[a-z0-9]+|[A-Z]+(?![a-z])", name)]
    return {*parts, *map(str.__add__, parts, parts[1:])}
