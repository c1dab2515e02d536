"""Finds the installed package that an error's file belongs to."""

import posixpath
import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.facts.packages.known import distributions_of, normalised, table
from bot.facts.packages.mentions import Mention
from bot.lazy import regex
from bot.model import Passage, Signal
from bot.text.lines import line_start

Shown = Mapping[tuple[str, str], Mention]

_BEFORE, _AFTER = 90, 90  # lines of a traceback around its error
_LONGEST_LINE = 2000
_ROOTS = {
    "pypi": regex(r"(.*/(?:site|dist)-packages|/var/task|/opt/python)/(.+)"),
    "npm": regex(r"(.*/node_modules|node_modules)/((?:@[\w.-]+/)?\w[\w.-]*)(?:/.*)?"),
    "rubygems": regex(r"(.*)/(?:gems|extensions/[^/]+/[^/]+)/([a-z][\w-]*?)-\d+(?:\.\w+)+[\w-]*/.*"),
    "r": regex(r"(.*)/([A-Za-z][A-Za-z\d.]*)/libs/(?:x64/)?\2\.(?:so|dll|dylib)"),
    "perl": regex(r"(.*)/auto/((?:[A-Za-z]\w*/)*(\w+))/\3\.(?:so|bundle|xs\.dll|dll)"),
}
_FRAME = regex(r'File "([^"<]+)", line \d|^(?:File )?(\S+\.py)(?::\d+,)? in \S')
_STANDARD_LIBRARY = regex(r"/(?:lib(?:64)?/python[\d.]+|Lib|lib/(?:importlib|ctypes)|var/runtime)/")
_R_PACKAGE = regex(r"shared object \W([A-Za-z][A-Za-z\d.]{0,60})\.(?:so|dll|dylib)\W not found")
_PATH_BREAK = regex(r"""[\s'"`‘’(),]|:(?![/\\])""")
_PYTHON_KINDS = ("extension-missing", "symbol-lookup", "binding-missing", "host-mismatch")


class Place(NamedTuple):
    """Where a package lies."""

    ecosystem: str
    root: str  # site-packages, node_modules or the like; empty if the report does not show it
    folder: str  # the import name, or the package's own


class Owner(NamedTuple):
    place: Place
    name: str | None  # None where the folder does not tell
    mention: Mention | None = None


def lines_around(error: Signal, passages: Sequence[Passage]) -> tuple[list[str], list[str]]:
    """The lines before the error's own, and those from it on."""
    data = next((passage.data for passage in passages if passage.source == error.source), b"")
    start = line_start(data, error.line - _BEFORE)
    count = min(error.line - 1, _BEFORE)
    lines = data[start : start + (1 << 16)].decode(errors="replace").split("\n")[: count + _AFTER]
    lines = [line[:_LONGEST_LINE] for line in lines]
    return lines[:count], lines[count:]


def frames(before: Sequence[str]) -> list[str]:
    """The files of the Python traceback that ends there, outermost first, without the standard library's."""
    starts = [number for number, line in enumerate(before) if "Traceback (most recent call" in line]
    found = (_FRAME.search(line) for line in before[starts[-1] if starts else 0 :])
    paths = [(frame[1] or frame[2]).replace("\\", "/") for frame in found if frame]
    return [path for path in paths if not _is_standard(path) and not path.endswith((".pyx", ".pxd"))]


def place_of(path: str) -> Place | None:
    path = posixpath.normpath(path.replace("\\", "/"))
    for ecosystem, root in _ROOTS.items():
        if found := root.fullmatch(path):
            return Place(ecosystem, found[1], top_folder(found[2]) if ecosystem == "pypi" else found[2])
    return None


def find_owner(
    error: Signal, files: Sequence[str], lines: tuple[list[str], list[str]], shown: Shown
) -> Owner | None:
    """`files` are those of the error's traceback, and `lines` is what `lines_around` returns."""
    before, after = lines
    if error.kind == "library-not-found" and (named := _R_PACKAGE.search(error.text)):
        return Owner(Place("r", "", named[1]), named[1])
    place = (
        _own_file(error, [*before[-2:], *after[:4]])
        or _python_module(error, files, shown)
        or _node_caller(error, after)
    )
    return owner_at(place, shown) if place else None


def python_place(path: str, root: str) -> Place | None:
    """As `place_of`, where packages also lie in a folder that is no site-packages."""
    if root and path.startswith(f"{root}/") and "/" in (inside := path[len(root) + 1 :]):
        return place_of(path) or Place("pypi", root, top_folder(inside))
    return place_of(path)


def owner_at(place: Place, shown: Shown) -> Owner:
    if place.ecosystem == "perl":
        return Owner(place, place.folder.replace("/", "::"))
    if place.ecosystem != "pypi":
        return Owner(place, place.folder, shown.get((normalised(place.folder), place.ecosystem)))
    if listed := listed_for(place.folder, shown):
        return Owner(place, listed[0].name, listed[0]) if len(listed) == 1 else Owner(place, None)
    known = distributions_of(place.folder)
    return Owner(place, known[0] if len(known) == 1 and place.root else None)


def listed_for(folder: str, shown: Shown) -> list[Mention]:
    """The report's packages that install this folder."""
    if folder.startswith("nvidia/"):
        wheel = re.compile(re.escape(normalised(folder.replace("/", "-"))) + r"(?:-cu\d+)?")
        return [each for (name, kind), each in shown.items() if kind == "pypi" and wheel.fullmatch(name)]
    keys = [(normalised(name), "pypi") for name in distributions_of(folder) or (folder,)]
    return [shown[key] for key in keys if key in shown]


def _is_standard(path: str) -> bool:
    return "-packages/" not in path and _STANDARD_LIBRARY.search(path) is not None


def top_folder(inside: str) -> str:
    parts = inside.split("/")
    parts = parts[1:] if parts[0].endswith(".egg") and parts[1:] else parts
    if parts[0] in ("nvidia", "google") and parts[2:]:  # several distributions share these
        return "/".join(parts[:2])
    return parts[0].partition(".")[0]


def _own_file(error: Signal, near: Sequence[str]) -> Place | None:
    """The binary that needs something, or else the one that the error is about."""
    words = [word for line in (error.text, *near) for word in _PATH_BREAK.split(line)]
    needing = [w for w in words if error.referrer and w.replace("\\", "/").endswith(f"/{error.referrer}")]
    return next(filter(None, map(place_of, [*needing, error.details.get("path", "")])), None)


def _python_module(error: Signal, files: Sequence[str], shown: Shown) -> Place | None:
    """The module that the error names, or else the one that was running."""
    named = error.details.get("scope") or (error.library if error.toolchain == "python" else None) or ""
    top = re.split(r"[.:]", named)[0].replace("-", "_") if error.kind in _PYTHON_KINDS else ""
    top = next((folder for folder, names in table().folders.items() if names == (named,)), top)
    places = list(filter(None, map(place_of, files)))
    if own := next((place for place in places if place.folder == top), None):
        return own
    paths = [*files, *(word.replace("\\", "/") for word in _PATH_BREAK.split(error.text))]
    roots = [path.partition(f"/{top}/")[0] for path in paths if top and f"/{top}/" in path]
    is_package = bool(top and (distributions_of(top) or listed_for(top, shown)))
    if is_package or (roots and error.kind == "extension-missing"):
        if installed := next(filter(None, (place_of(f"{root}/{top}/_") for root in roots)), None):
            return installed
        # Of a path such as /src/torch/torch/_C, the last such folder is the package.
        roots = [path.rpartition(f"/{top}/")[0] for path in paths if f"/{top}/" in path]
        deployed = ["/var/task"] if "Unable to import module" in error.text else []
        return Place(
            "pypi", next(iter([*roots, *(place.root for place in places[::-1]), *deployed]), ""), top
        )
    return (place_of(files[-1]) or _vendored(files[-1])) if files else None


def _vendored(path: str) -> Place | None:
    """A well-known package in a folder that is no site-packages."""
    parts = path.split("/")
    known = [number for number, part in enumerate(parts[:-1]) if number > 1 and distributions_of(part)]
    return Place("pypi", "/".join(parts[: known[0]]), parts[known[0]]) if known else None


def _node_caller(error: Signal, after: Sequence[str]) -> Place | None:
    """The first package in the stack that is not one of those that only load addons for others."""
    if error.toolchain != "node":
        return None
    paths = (word for line in after[:25] for word in _PATH_BREAK.split(line) if "node_modules" in word)
    places = (place for place in map(place_of, paths) if place and place.ecosystem == "npm")
    return next((place for place in places if place.folder not in ("bindings", "node-gyp-build")), None)
