"""From what a pattern captured to the names that a signal carries."""

import re
from collections.abc import Mapping
from typing import Any

from bot.lazy import regex
from bot.targets import architecture_id
from bot.vocabulary import DETAILS

_DECORATION = "`'\"‘’“”«»„「」 "
_LIBRARY_FILE = regex(r"\.(?:a|lib|rlib|tbd|dylib|dll|pyd|node|bundle|so(?:\.\d{1,9}){0,5})$", re.IGNORECASE)
_ARCHIVE_MEMBER = regex(r"(?:\[\w{1,20}\]){0,2}\([^()]{1,300}\)$")
_FRAMEWORK = regex(r"([^/]{1,200})\.framework(?:/Versions(?:/[^/]{0,20})?)?/?([^/]{0,200})$")
_WORD_BREAK = regex(r"(?<=[,>*&])\n|(?<=const)\n|(?<=unsigned)\n|\n(?=const\b)")


def signal_fields(kind: str, captured: Mapping[str, str]) -> dict[str, Any]:
    """The symbol, demangled, library, referrer and details of a Signal."""
    details = {key: _joined(value) for key, value in captured.items() if key in DETAILS}
    if kind.endswith("-architecture"):
        details = {key: architecture_id(value) or value for key, value in details.items()}
    path = _path(captured.get("library", ""))
    referrer = _path(captured.get("referrer") or captured.get("file", ""))
    file = captured.get("file", "")
    if file and not path and (is_library(referrer) or file.endswith(")") or ".framework/" in file):
        path = referrer
    if path != (library := _library_name(path)):
        details["path"] = path
    java_method = captured.get("method", "").replace("/", ".").replace(";", "")
    demangled = _joined(captured.get("demangled", java_method))
    return {
        "symbol": _symbol(captured.get("symbol", "")) or demangled or None,
        "demangled": demangled or None,
        "library": _joined(captured.get("module", "")) or library or None,
        "referrer": _file_name(referrer) or None,
        "details": details,
    }


def is_library(name: str) -> bool:
    return bool(_LIBRARY_FILE.search(name))


def _joined(value: str) -> str:
    if "\n" in value:
        value = _WORD_BREAK.sub(" ", value).replace("\n", "")
    return value.strip(_DECORATION)


def _symbol(value: str) -> str:
    """Undo what Markdown does to a name: it escapes underscores, and turns a pair of them into asterisks."""
    name = _joined(value).replace("\\_", "_")
    if "(" in name or " " in name or "<" in name:
        return name
    bold = name.startswith("**") and name.endswith("**")
    return (name.strip("*") if bold else name.replace("**", "__")).rstrip(".…?")


def _path(value: str) -> str:
    """Without the archive member, and without the end of the sentence around it."""
    path = _joined(value)
    if path.endswith(("/", "...", "…")) and "/" in path and ".framework" not in path:
        return ""  # its author cut it short
    return (_ARCHIVE_MEMBER.sub("", path) if path.endswith(")") else path).strip("*").rstrip("./\\")


def _library_name(path: str) -> str:
    """A framework's binary has the framework's name, however much of the path is given."""
    framework = _FRAMEWORK.search(path) if ".framework/" in path else None
    return framework[1] if framework and framework[1].startswith(framework[2]) else _file_name(path)


def _file_name(path: str) -> str:
    return path[max(path.rfind("/"), path.rfind("\\")) + 1 :]
