"""What a file's name and place say about it."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

from bot.lazy import regex
from bot.model import Binary
from bot.names import base_name, library_key, library_name
from bot.targets import TARGETS, architecture_id, platform_id

T = TypeVar("T")
K = TypeVar("K")

stem = library_key

_LIBCS = ("glibc", "gnu", "musl")
_PUBLISHED = regex(
    r"\.(?:whl|nupkg|apk|aab|aar|app|ipa|jar|gem|deb)(?:\.zip)?/|\.tgz/package/|/(?:node_modules|site-packages)/",
    re.IGNORECASE,
)
_EXTENSION = regex(r"\.(?:node|pyd)$|\.(?:cpython-|pypy|abi3)[\w-]*\.so$", re.IGNORECASE)
_STATIC_NAME = regex(r"\.(a|lib|o|obj)$", re.IGNORECASE)
_PACKAGE = regex(r".*?\.(?P<type>whl|nupkg|apk|aab|aar|app|ipa)(?:\.zip)?(?=/)", re.IGNORECASE)
_RENAMED_PACKAGE = regex(r".*?\.zip(?=/(?:lib|jni|runtimes)/)")  # GitHub refuses an .apk or .nupkg
_ANDROID_FOLDER = regex(r"(?:^|/)(?:lib|libs|jni|jniLibs)/([^/]+)/[^/]+\.so$")
_TARGET_FOLDER = regex(r"(?P<platform>[a-z]+\d*(?:-musl)?)(?:[.\d]*[-_](?P<cpu>[\w-]+))?")
_WHEEL_TAG = regex(r".*[-.](?P<platform>win|linux|manylinux|musllinux|macosx)[\d_]*_(?P<cpu>[a-z]\w+)\.whl")


class FolderTarget(NamedTuple):
    """The target that a folder or a wheel's tag promises."""

    text: str
    platform: str
    architecture: str | None


def folder(binary: Binary) -> str:
    return binary.path.rpartition("/")[0]


def upload(binary: Binary) -> str:
    """The attachment that holds the file; empty if it was attached by itself."""
    return folder(binary).partition("/")[0]


def package(binary: Binary, *types: str) -> str | None:
    """The path of the outermost package around the file, if it is of one of these types."""
    match = _PACKAGE.match(binary.path)
    return match[0] if match and match["type"].lower() in types else None


def build_stem(name: str) -> str:
    """The stem without the CPU and C library that tell its builds apart, as in addon.musl.node."""
    words = re.split(r"[.-]", stem(name))
    return "-".join([words[0], *(w for w in words[1:] if w not in _LIBCS and not architecture_id(w))])


def is_packaged(binary: Binary) -> bool:
    """Whether it came in a published package, as opposed to being picked for the report."""
    return bool(_PUBLISHED.search(binary.path))


def is_extension(binary: Binary) -> bool:
    """Whether it is a module for an interpreter, which nobody links against."""
    return bool(_EXTENSION.search(binary.name))


def family(binary: Binary) -> str | None:
    """Which of pe, elf and macho the file's code is, whatever holds it."""
    if binary.format in ("pe", "coff"):
        return "pe"
    if binary.format in ("elf", "macho"):
        return binary.format
    if binary.platform:
        return TARGETS.formats.get(binary.platform)
    return "elf" if binary.format == "ar" and binary.origin != "pasted" and binary.architecture else None


def is_static(binary: Binary) -> bool:
    return binary.kind in ("static-library", "object")


def is_loadable(binary: Binary) -> bool:
    if binary.kind == "impostor":
        return not _STATIC_NAME.search(binary.name)
    return binary.kind in ("library", "executable")


def is_damaged(binary: Binary) -> bool:
    return binary.truncated or binary.kind == "impostor"


def names(binary: Binary) -> set[str]:
    return {base_name(path) for path in (binary.path, binary.soname, *binary.aliases) if path}


def is_called(binary: Binary, name: str) -> bool:
    """Whether a loader that asks for this name means this file, or a symbolic link to it."""
    given = base_name(name)
    if family(binary) == "pe":
        return given.casefold() == binary.name.casefold()
    return given in names(binary)


def is_spelling_of(binary: Binary, name: str) -> bool:
    """Whether the name is the file's, but for a prefix, an extension or a shorter version."""
    given, _, given_version = library_name(name)
    own, _, own_version = library_name(binary.name)
    if family(binary) != "elf":
        given, own = given.casefold(), own.casefold()
    same_version = all(left == right for left, right in zip(given_version, own_version, strict=False))
    is_module = given == base_name(name) and given.endswith(f".{own}")  # Python's package._core
    return bool(own) and same_version and (given == own or is_module)


def shared_tail(binary: Binary, path: str) -> int:
    """How many trailing parts the file's path has in common with another."""
    pairs = zip(reversed(binary.path.split("/")), reversed(re.split(r"[\\/]+", path)), strict=False)
    return next(
        (count for count, (left, right) in enumerate(pairs) if left != right), binary.path.count("/") + 1
    )


def label(binary: Binary) -> FolderTarget | None:
    """The target named by the nearest folder that names one."""
    android = _ANDROID_FOLDER.search(binary.path)
    if android and android[1] in TARGETS.android_abis:
        is_ambiguous = android[1] in TARGETS.architectures  # Linux has folders named x86_64 too
        if not is_ambiguous or is_android(binary) or package(binary, "apk", "aab", "aar"):
            return FolderTarget(android[1], "android", TARGETS.android_abis[android[1]])
    return _folder_label(folder(binary))


@lru_cache(maxsize=4096)
def _folder_label(path: str) -> FolderTarget | None:
    for part in reversed(path.split("/")):
        match = _WHEEL_TAG.fullmatch(part) or _TARGET_FOLDER.fullmatch(part)
        if match and (platform := platform_id(match["platform"])):
            return FolderTarget(part, platform, architecture_id(match["cpu"]))
    return None


def multi_target_package(binary: Binary) -> str | None:
    """The path of the Android or NuGet package that has the file in a folder for its target."""
    if not label(binary):
        return None
    renamed = _RENAMED_PACKAGE.match(binary.path)
    return package(binary, "apk", "aab", "aar", "nupkg") or (renamed[0] if renamed else None)


def is_android(binary: Binary) -> bool:
    return binary.platform == "android" or binary.libc == "bionic"


def libcs(binary: Binary) -> list[str]:
    """The C libraries that the file may have been built for; none if it does not tell."""
    if binary.libc:
        return [binary.libc]
    return ["musl", "bionic"] if "libc.so" in binary.needs and not binary.platform else []


def prefer(items: Sequence[T], *wishes: Callable[[T], object]) -> list[T]:
    """The items that pass each test in turn. A test that none passes is skipped."""
    kept = list(items)
    for wish in wishes:
        kept = [item for item in kept if wish(item)] or kept
    return kept


def grouped(items: Iterable[T], key: Callable[[T], object]) -> list[list[T]]:
    """The items by key, in order of first appearance."""
    return list(indexed((key(item), item) for item in items).values())


def indexed(pairs: Iterable[tuple[K, T]]) -> dict[K, list[T]]:
    """The values of each key, in order."""
    index: dict[K, list[T]] = {}
    for key, value in pairs:
        index.setdefault(key, []).append(value)
    return index


def distinct(binaries: Iterable[Binary]) -> list[Binary]:
    """Each binary once, by identity, since hashing one would walk all its symbols."""
    return list({id(binary): binary for binary in binaries}.values())
