"""Which copy of a library the loader took, and which one has the symbol or version that it misses."""

import posixpath
import re
from collections.abc import Iterator, Mapping, Sequence

from bot.facts.loader_folders import folder_of, is_conda, is_local, is_system, is_usable, same_place
from bot.facts.locations import entries
from bot.facts.pasted_files import Pasted
from bot.model import Fact, Signal
from bot.model.facts import Found
from bot.names import base_name, is_shared_library, library_name

_KINDS = ("symbol-unresolved", "symbol-version")


def read_copies(pastes: Sequence[Pasted], error: Signal) -> Iterator[Fact]:
    word = error.details.get("version") or error.symbol
    if error.kind not in _KINDS or error.toolchain != "glibc" or not word or error.library == "libc.so.6":
        return
    failing = _failing_file(error)
    loaded = error.details.get("path") if error.kind == "symbol-version" else None
    yield Fact("sought-name", error.subject, word)
    if failing:
        yield Fact("failing-file" if "/" in failing else "failing-program", error.subject, failing)
    if loaded:
        yield Fact("loaded-copy", error.subject, loaded)
        # A distribution's library was built against the copy that is beside it.
        is_library = is_shared_library(error.library or "")
        if is_library and failing and is_system(folder_of(failing)) and not is_system(folder_of(loaded)):
            yield Fact("good-copy", error.subject, f"{folder_of(failing)}/{error.library}", "table")
    for pasted in pastes:
        holders = sorted(filter(is_usable, pasted.holders.get(word, ())), key=lambda p: _rank(p, failing))
        found = _beside(loaded, holders) if loaded else _among_needs(pasted, holders, error)
        yield from (Fact(n, error.subject, v, turn=pasted.turn, where=pasted.where) for n, v in found)


def describe_copies(error: Signal, known: Mapping[str, Fact]) -> Iterator[Fact]:
    """Why the loader prefers the copy that it took, whoever found the two."""
    loaded, good = (known[name].value if name in known else None for name in ("loaded-copy", "good-copy"))
    found: dict[str, bool | str | tuple[str, ...]] = {}
    if isinstance(loaded, str):
        folder, preloaded = posixpath.normpath(folder_of(loaded)), entries(known, "ld-preload")
        kept = [each for each in preloaded if _release(each) != _release(loaded)]
        found |= {
            "loaded-from-elsewhere": not is_system(folder),
            # Its fix moves every file whose name starts so.
            "loaded-from-local": is_local(folder) and is_shared_library(base_name(loaded)),
            "loaded-from-conda": is_conda(folder),
            "loaded-from-search-path": any(same_place(folder, e) for e in entries(known, "ld-library-path")),
            "loaded-by-preload": len(kept) < len(preloaded),
            "other-preloads": ":".join(kept),
        }
    if isinstance(good, str):
        found |= {
            "good-folder": folder_of(good),
            "good-is-system": is_system(folder_of(good)),
            "good-is-local": is_local(folder_of(good)),
            "good-is-conda": is_conda(folder_of(good)),
        }
    yield from (Fact(name, error.subject, value) for name, value in found.items() if value)


def _failing_file(error: Signal) -> str | None:
    """The file that needs the symbol, as the error spells it."""
    if not error.referrer:
        return None
    spellings = re.findall(rf"(?<![^\s('\"])(?:[^\s('\"]*/)?{re.escape(error.referrer)}(?=[:)])", error.text)
    path = spellings[-1] if spellings else None
    return None if not path or ("/" not in path and ".so" in path) else str(path)


def _beside(loaded: str, holders: Sequence[str]) -> Found:
    if good := [p for p in holders if _release(p) == _release(loaded) and not same_place(p, loaded)]:
        yield "good-copy", good[0]


def _among_needs(pasted: Pasted, holders: Sequence[str], error: Signal) -> Found:
    """The bot's question leaves out the rows of ldd that lead to the system's own folders."""
    taken = {_release(name): path for name, path in pasted.loaded.items()}
    for good in holders if taken else ():
        loaded = taken.get(_release(good))
        folders = [folder_of(path) for path in holders if _release(path) == _release(good)]
        # Files that only use the symbol hold its name too, and then so does the copy that is loaded.
        is_user = any(same_place(f, folder_of(loaded)) if loaded else is_system(f) for f in folders)
        if not is_user and _release(good) != _release(error.referrer or ""):
            yield "good-copy", good
            if loaded:
                yield "loaded-copy", loaded
            return
    if taken and "lib*.so*" in pasted.searched:
        yield "good-copy", False
    elif owner := library_name(error.details.get("provider", "")).stem:
        yield from (("loaded-copy", p) for p in taken.values() if library_name(p).stem == owner and "/" in p)


def _release(path: str) -> tuple[str, tuple[str, ...]]:
    """The same for libgeo.so.2 and libgeo.so.2.1.0."""
    return library_name(path).linked_as, tuple(base_name(path).partition(".so.")[2].split(".")[:1])


def _rank(path: str, failing: str | None) -> tuple[bool, bool, bool, int]:
    """A copy from the same Python environment first, then the system's; the soname before the full name."""
    environment, mark, _ = (failing or "").partition("-packages/")
    is_sibling = bool(mark) and path.startswith(environment)
    return not is_sibling, not is_system(folder_of(path)), is_conda(folder_of(path)), len(base_name(path))
