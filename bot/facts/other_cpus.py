"""The copy of a library for the right CPU, where the loader or the linker has refused one for another."""

import posixpath
from collections.abc import Iterator, Sequence

from bot.facts.loader_folders import cpu_of, folder_of, is_usable
from bot.facts.pasted_files import Pasted
from bot.lazy import regex
from bot.model import Environment, Fact, Signal
from bot.names import library_name

_KINDS = ("load-architecture", "link-architecture")
_SKIPPED = regex(r"skipping incompatible (\S+)")
_MACHINES = {"x86_64": "x86_64", "aarch64": "arm64", "armv7l": "arm", "armv6l": "arm", "i686": "x86"}


def machine_cpu(pastes: Sequence[Pasted], environment: Environment) -> str:
    """What `uname -m` printed, or else the one CPU that the report names, or else the usual one."""
    printed = [_MACHINES[line] for pasted in pastes for line in pasted.lines if line in _MACHINES]
    named = environment.architectures
    return printed[-1] if printed else named[0] if named in (("arm64",), ("arm",)) else "x86_64"


def read_fitting_copy(pastes: Sequence[Pasted], error: Signal, cpu: str) -> Iterator[Fact]:
    skipped = [found[1] for it in pastes for line in it.lines if (found := _SKIPPED.search(line))]
    if not error.library or not (error.kind in _KINDS or (skipped and error.kind == "link-library-missing")):
        return
    if "ELFCLASS64" in error.text:
        cpu = "arm" if cpu.startswith("arm") else "x86"
    refused = [_tail(path) for path in (*skipped, error.details.get("path", "")) if "/" in path]
    for pasted in pastes:
        copies = [
            path
            for path in pasted.sizes
            if library_name(path) == library_name(error.library) and folder_of(path) and is_usable(path)
            if not any(_tail(path).endswith(it) or it.endswith(_tail(path)) for it in refused)
        ]
        # A folder whose name tells no CPU may be the very one that was refused, unless that one is known.
        unnamed = [path for path in copies if refused and not cpu_of(path)]
        for path in ([path for path in copies if cpu_of(path) == cpu] or unnamed)[:1]:
            yield Fact("library-on-disk", error.subject, turn=pasted.turn, where=pasted.where)
            yield Fact("library-folder", error.subject, folder_of(path), turn=pasted.turn, where=pasted.where)


def _tail(path: str) -> str:
    """The same ending for a relative path and the absolute one."""
    return "/" + posixpath.normpath(path).lstrip("./")
