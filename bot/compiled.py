"""Keeps the parsed form of the bundled rules and data between runs, as Python keeps bytecode.

The entries lie in `__pycache__`, so whoever can write one could change our code too. Where that folder
cannot be written, every run parses the files again.
"""

import os
import pickle
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, wraps
from importlib.util import cache_from_source
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

_PACKAGE = Path(__file__).parent
# The rules and data are installed inside the package, and lie beside it in a checkout.
HOME = _PACKAGE if (_PACKAGE / "rules").is_dir() else _PACKAGE.parent
FOLDER = Path(cache_from_source(__file__)).with_suffix("")


def compiled(build: Callable[[], T]) -> Callable[[], T]:
    """Like `functools.cache`, for a function that reads only bundled files. Its result is pickled."""
    return cache(wraps(build)(lambda: load_or_build(f"{build.__module__}.{build.__name__}", build)))


def load_or_build(name: str, build: Callable[[], T]) -> T:
    """The value that an earlier run stored under this name, unless any of our files has changed since."""
    entry = FOLDER / f"{name}.pickle"
    with suppress(OSError):
        stored = entry.read_bytes()
        if stored[:8] == _stamp(stored[8:]):
            loaded: T = pickle.loads(stored[8:])
            return loaded
    value = build()
    with suppress(OSError):
        FOLDER.mkdir(parents=True, exist_ok=True)
        with entry.open("wb") as file:  # a reader that comes between fails the checksum, and builds its own
            data = pickle.dumps(value)
            file.write(_stamp(data) + data)
    return value


def _stamp(data: bytes) -> bytes:
    """Checksums of our files' state and of the entry."""
    return _state_of_files().to_bytes(4) + zlib.crc32(data).to_bytes(4)


@cache
def _state_of_files() -> int:
    roots = [_PACKAGE] if HOME == _PACKAGE else [_PACKAGE, HOME / "rules", HOME / "data"]
    return zlib.crc32(repr(sorted(file for root in roots for file in _files_under(str(root)))).encode())


def _files_under(folder: str) -> Iterator[tuple[str, int, int]]:
    for entry in os.scandir(folder):
        if entry.name.endswith((".py", ".yml", ".json")):
            yield entry.path, entry.stat().st_size, entry.stat().st_mtime_ns
        elif entry.is_dir() and entry.name != "__pycache__":
            yield from _files_under(entry.path)
