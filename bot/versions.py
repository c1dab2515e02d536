"""Version numbers: one type, and the ways to read one.

`Version` is packaging's, so 2.3 equals 2.3.0, 1.10 follows 1.9, and 2.0rc1 comes before 2.0.
"""

import re
from functools import lru_cache
from typing import TYPE_CHECKING

from packaging.version import InvalidVersion, Version

from bot.lazy import regex

if TYPE_CHECKING:
    from packaging.specifiers import SpecifierSet

__all__ = ["Version", "find_version", "is_newer", "is_prerelease", "parse_version", "version_order"]

_LONGEST = 200
_WHOLE = regex(r"[vV]?(?:\d{1,3}:)?(\d+(?:\.\d+)*)([-+~._a-zA-Z][\w+~.-]*)?", re.ASCII)
_DOTTED = regex(r"\d+(?:\.\d+)+[\w+~.-]*", re.ASCII)
_UNDOTTED = regex(r"\d+(?:_\d+)*", re.ASCII)
_PREVIEW = regex(
    r"[-.~_]?(?:(?P<stage>alpha|beta|rc|preview|pre|[ab](?=\.?\d))|dev|nightly|snapshot|canary|next|m(?=\d))"
    r"(?![a-z])[-.]?(?P<number>\d*)(?![a-z])",
    re.IGNORECASE,
)
_LOWEST = Version("0.dev0")


@lru_cache(maxsize=4096)
def parse_version(text: str) -> Version | None:
    """The version that the whole text is, or None.

    Reads PEP 440, and what others write: 1.0.0-SNAPSHOT, 2.1.0-beta.3.x, Debian's 1:1.2.13.dfsg-1.
    A suffix that marks no pre-release is dropped.
    """
    text = text.strip()
    if len(text) > _LONGEST:
        return None
    try:
        return Version(text)
    except InvalidVersion:
        whole = _WHOLE.fullmatch(text)
    if not whole:
        return None
    preview = _PREVIEW.match(whole[2] or "")
    return Version(whole[1] + (f"{preview['stage'] or 'dev'}{preview['number']}" if preview else ""))


def find_version(text: str) -> Version | None:
    """The version within a tag, a file name or a symbol version: geo-1.10.0rc1.zip, GLIBC_2.34, r25."""
    if version := parse_version(text):
        return version
    if dotted := _DOTTED.search(text[:_LONGEST]):
        return parse_version(dotted[0])
    undotted = _UNDOTTED.search(text[:_LONGEST])
    return parse_version(undotted[0].replace("_", ".")) if undotted else None


def version_order(text: str) -> Version:
    """A sort key for anything that `find_version` reads. A text with no number comes first."""
    return find_version(text) or _LOWEST


def is_prerelease(text: str) -> bool:
    version = find_version(text)
    return bool(version and version.is_prerelease)


def is_newer(needed: str, have: str) -> bool:
    """Whether `needed` is later than any version that `have` may stand for: macOS "14" may be 14.5."""
    wanted, had = find_version(needed), find_version(have)
    return bool(wanted and had and wanted.release[: len(had.release)] > had.release)


def version_range(text: str) -> "SpecifierSet":
    """Reads `>=2.3,<2.5`, `*` for any version, or a bare number for that one. Raises ValueError."""
    from packaging.specifiers import InvalidSpecifier, SpecifierSet  # slow to import, and seldom needed

    text = text.strip()
    try:
        return SpecifierSet("" if text == "*" else f"=={text}" if text[:1].isdigit() else text)
    except InvalidSpecifier:
        raise ValueError("expected versions such as '>=2.3,<2.5', or '*' for any") from None


def satisfies(version: str | None, versions: str) -> bool:
    """A version that is not known satisfies only the range that takes any."""
    wanted, parsed = version_range(versions), parse_version(version or "")
    return not wanted or (parsed is not None and wanted.contains(parsed, prereleases=True))


def same_package(first: str, second: str) -> bool:
    return re.sub(r"[-_.]+", "-", first).lower() == re.sub(r"[-_.]+", "-", second).lower()
