"""A library that the reporter has installed under a prefix of its own, where no tool looks for it."""

import posixpath
import re
from collections.abc import Iterator

from bot.facts.corrections.repeatable import is_plain_path
from bot.facts.output import output_near
from bot.lazy import regex
from bot.model import Fact, Signal
from bot.model.case import Case
from bot.names import base_name, library_name

_KINDS = ("dev-package-missing", "link-library-missing", "library-not-found")
_PATH = r"(?:~|\$HOME)?/[\w./+-]{1,200}"
_OPTION = regex(rf"(?:--prefix[= ]|\b(?:CMAKE_INSTALL_)?PREFIX(?::PATH)?=)\"?({_PATH})")
_INSTALLED = regex(r"\b(?:make|ninja)\b[^\n]{0,80} install\b|--install\b|\binstalled\b")
_SYSTEM_PREFIXES = ("/", "/usr", "/usr/local")
# The files by which a build finds a library, below their prefix.
_BELOW = {
    "pkg-config": r"(?:lib(?:64)?(?:/[\w-]+)?|share)/pkgconfig/NAME\.pc",
    "cmake": r"(?:lib(?:64)?|share)/(?:[\w.-]+/){1,3}(?i:NAME-?config)\.cmake",
    "header": r"include/NAME",
}


def read_prefix(case: Case, error: Signal) -> Iterator[Fact]:
    if error.kind not in _KINDS or not error.library:
        return
    text = b"\n".join(output_near(it, [error]) for it in case.passages if not it.attached).decode(
        errors="replace"
    )
    stated = {_plain(found) for found in _OPTION.findall(text)} if _INSTALLED.search(text) else set()
    if len(stated) == 1 and _is_own(prefix := stated.pop()):
        # Otherwise it may be the prefix of the project that is being built.
        is_its_own = _short_name(error) in base_name(prefix).lower()
        if error.kind == "library-not-found":
            yield Fact("probable-folder", error.subject, f"{prefix}/lib", "assumed")
        elif error.kind == "link-library-missing":
            is_included = (
                f"-I{prefix}/include" in text.replace("$HOME", "~") and "package" not in error.details
            )
            if is_its_own or is_included:
                yield Fact("library-folder", error.subject, f"{prefix}/lib", "prose")
        elif is_its_own:
            yield Fact("library-prefix", error.subject, prefix, "prose")
            yield Fact("pkg-config-folder", error.subject, f"{prefix}/lib/pkgconfig", "prose")
    if below := _BELOW.get(error.details.get("wanted_as", "")):
        yield Fact("development-file", error.subject, base_name(error.library))
        row = rf"(?m)^[ \t]*(({_PATH})/{below.replace('NAME', re.escape(error.library))})[ \t]*$"
        for path, prefix in [found for found in re.findall(row, text) if _is_own(found[1])][:1]:
            yield Fact("library-prefix", error.subject, prefix)
            if path.endswith(".pc"):
                yield Fact("pkg-config-folder", error.subject, posixpath.dirname(path))


def _plain(prefix: str) -> str:
    return posixpath.normpath(prefix.replace("$HOME", "~").rstrip("."))


def _is_own(prefix: str) -> bool:
    return is_plain_path(prefix) and prefix not in _SYSTEM_PREFIXES


def _short_name(error: Signal) -> str:
    """zmq for libzmq, ZMQ and zmq.h."""
    return library_name(re.split(r"/|\.h", error.library or "")[0]).stem.lower() or "/"
