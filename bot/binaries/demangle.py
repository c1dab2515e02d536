"""Itanium, MSVC and Rust names made readable, in a child process: crafted ones crash or hang LLVM."""

import atexit
import threading
from collections import deque
from collections.abc import Iterable
from functools import cache
from itertools import islice
from typing import TYPE_CHECKING

from bot.lazy import regex
from bot.names import without_import_prefix

if TYPE_CHECKING:
    from bot.binaries.child import Child

# Around the name proper: the underscore that Mach-O and 32-bit Windows add,
# and an ELF version or a stdcall size.
_MANGLED = regex(r"(?:(?P<msvc>\?[^\s\0]+)|_?(?P<other>(?:_Z|___Z|_R\d*[CMXYNI])[\w$.]+)(?:@\S+)?)")
_BATCH = 500  # takes about a hundredth of its time limit
_BATCH_SECONDS = 2
_MEMORY_MB = 256
_FAILURES_ALLOWED = 8  # in one call, so that a list of crafted names can't stall a diagnosis

_lock = threading.Lock()


def demangle(names: Iterable[str]) -> dict[str, str]:
    """The readable form of each name that has one, without `__imp_` or a version suffix."""
    mangled = {
        name: found["msvc"] or found["other"]
        for name in names
        if (found := _MANGLED.fullmatch(without_import_prefix(name)))
    }
    if not mangled:
        return {}
    with _lock:
        readable = _ask_child(deque(dict.fromkeys(mangled.values())))
    return {name: text for name, bare in mangled.items() if (text := readable.get(bare))}


def _ask_child(pending: deque[str]) -> dict[str, str | None]:
    from bot.binaries.child import ChildError

    readable: dict[str, str | None] = {}
    failures = 0
    while pending and failures < _FAILURES_ALLOWED:
        try:
            for text in _child().ask(list(islice(pending, _BATCH)), _BATCH_SECONDS):
                readable[pending.popleft()] = text
        except ChildError:
            failures += 1
            if pending:
                pending.popleft()  # answers come in order, so this is the name at fault
    return readable


@cache
def _child() -> "Child":
    from bot.binaries.child import Child

    child = Child("bot.children.demangler", _MEMORY_MB)
    atexit.register(child.stop)
    return child
