"""The kinds of folder that a Linux library may be in."""

import posixpath
import re

from bot.lazy import regex
from bot.names import base_name

_SYSTEM = regex(r"(?:/usr)?/lib(?:32|64)?(?:/\w+-linux-(?:gnu|musl)\w*)?")
_LOCAL = regex(r"/usr/local/lib(?:/\w+-linux-gnu\w*)?")
_CONDA = regex(r"(?i).*(?:conda|forge|mamba|/envs/|/\.pixi/)[^/]*(?:/envs/[^/]+)?/lib")
# Link-time stand-ins, package caches, other systems' files and what was thrown away.
_UNUSABLE = regex(r"/(?:stubs|pkgs|\.cache|Trash|sysroot|snap|flatpak|disabled|lib32|i386-linux-gnu)/")
_UNUSABLE_ON_WINDOWS = regex(r"(?i)\\(?:pkgs|Temp|\$Recycle\.Bin|WinSxS|Windows\.old|DriverStore)\\")
_CPUS = {
    "x86_64": r"x86[_-]64|x64|amd64|intel64|(?:lib|linux|bin)[_-]?64",
    "arm64": r"aarch64|arm64|armv8",
    "arm": r"arm(?:hf|el|32|eabi|v[67]l?)?",
    "x86": r"x86(?![_-]64)|i[3-6]86|ia32|(?:lib|linux|bin|win|mingw)[_-]?32|syswow64",
    "other": r"ppc64\w*|s390x|riscv64|mips\w*|loongarch64",
}


def cpu_of(path: str) -> str | None:
    """The CPU that the nearest folder with such a name is for."""
    for folder in reversed(re.split(r"[/\\]", folder_of(path).lower())):
        named = (
            cpu for cpu, name in _CPUS.items() if re.search(rf"(?<![a-z\d])(?:{name})(?![a-z\d])", folder)
        )
        if cpu := next(named, None):
            return cpu
    return None


def folder_of(path: str) -> str:
    return path.removesuffix(base_name(path))[:-1]


def same_place(one: str, other: str) -> bool:
    """/lib is a link to /usr/lib on current systems."""
    return _plain(one) == _plain(other)


def is_system(folder: str) -> bool:
    """Whether the distribution installs its libraries there."""
    return _SYSTEM.fullmatch(_plain(folder)) is not None


def is_local(folder: str) -> bool:
    """Whether `make install` puts libraries there, and Debian's `ldconfig` reads it."""
    return _LOCAL.fullmatch(posixpath.normpath(folder)) is not None


def is_conda(folder: str) -> bool:
    return _CONDA.fullmatch(posixpath.normpath(folder)) is not None


def is_usable(path: str) -> bool:
    return not (_UNUSABLE.search(path) or _UNUSABLE_ON_WINDOWS.search(path))


def _plain(path: str) -> str:
    return re.sub(r"^/usr(?=/lib)", "", posixpath.normpath(path))
