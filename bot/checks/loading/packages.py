"""Checks on Android and NuGet packages."""

import re
from collections.abc import Iterator

from bot.checks import files
from bot.checks.context import reasons
from bot.checks.context.check_context import CheckContext
from bot.checks.findings import finding
from bot.lazy import regex
from bot.model import Binary, Finding
from bot.names import base_name
from bot.targets import TARGETS
from bot.versions import is_newer

_PAGE_ERROR = regex(r"\balign(?:ment|ed)\b|\bpage size|DT_(GNU_)?HASH", re.IGNORECASE)
_ANDROID_PAGE = 16384
_FIRST_ANDROID_WITH_LARGE_PAGES = "15"


def abi_folder_missing(context: CheckContext) -> Iterator[Finding]:
    filed = [
        binary
        for binary in context.files.native
        if files.multi_target_package(binary) and files.is_loadable(binary) and not binary.partial_bundle
    ]
    if not filed:
        return
    errors = [e for e in context.signals if reasons.may_be_absence(e) or e.kind == "load-architecture"]
    suspects = context.suspects(errors)
    users = files.indexed((files.stem(need), binary) for binary in suspects for need in binary.needs)
    naming = files.indexed((files.stem(error.library or ""), error) for error in errors if not error.weak)
    for packaged in files.grouped(filed, files.multi_target_package):
        folders = _labels(packaged)
        for copies in files.grouped(packaged, lambda binary: files.stem(binary.name)):
            binary, labels = context.system.select(copies)[0], _labels(copies)
            stem = files.stem(binary.name)
            is_needed = context.has_error and (stem in naming or stem in users)
            if not is_needed and not (context.checks_every_file and files.package(binary, "apk")):
                continue
            if lacking := _lacking_folders(context, labels, folders):
                yield finding(
                    "abi-folder-missing/" + ("android" if _are_android(labels) else "nuget"),
                    binary,
                    naming.get(stem, []) + suspects.errors(*users.get(stem, ())),
                    "{package} has {name} for {present}, but not for {lacking}.",
                    package=base_name(files.multi_target_package(binary) or ""),
                    name=binary.name,
                    present=[label.text for label in _labels([c for c in copies if c.name == binary.name])],
                    lacking=lacking,
                )


def _labels(binaries: list[Binary]) -> list[files.FolderTarget]:
    return list(dict.fromkeys(filter(None, map(files.label, binaries))))


def _are_android(labels: list[files.FolderTarget]) -> bool:
    return all(label.text in TARGETS.android_abis for label in labels)


def _lacking_folders(
    context: CheckContext, labels: list[files.FolderTarget], folders: list[files.FolderTarget]
) -> list[str]:
    """The reported target's folder if the library is not in it; with none reported, any that lacks it."""
    is_android = _are_android(labels)
    if not context.system.architecture or not context.has_error:
        present = {label.architecture for label in labels}
        return sorted({label.text for label in folders if is_android and label.architecture not in present})
    platform = "android" if is_android else context.system.platform
    served = {label.architecture for label in labels if platform in (label.platform, None)}
    cpu = next((cpu for cpu in context.system.architectures if served.isdisjoint({cpu, None})), None)
    if not cpu:
        return []
    if is_android:
        return [abi for abi, its_cpu in TARGETS.android_abis.items() if its_cpu == cpu][:1]
    return ["-".join(TARGETS.runtime_identifiers.get(part, part) for part in (platform, cpu) if part)]


def page_alignment(context: CheckContext) -> Iterator[Finding]:
    android, is_mentioned = context.environment.versions.get("android", ""), context.mentions.has_page_size
    if is_newer(_FIRST_ANDROID_WITH_LARGE_PAGES, android) and not is_mentioned:
        return
    errors = [error for error in context.errors(reasons.LOAD_KINDS) if _PAGE_ERROR.search(error.text)]
    if not errors and context.mentions.has_prose and (context.has_error or not is_mentioned):
        return
    suspects = context.suspects(errors, with_users=False)
    if not context.has_error:  # Google Play's warning is no loader's error
        suspects.add(errors, context.files.native)
    for same in files.grouped(suspects, lambda binary: binary.name):
        small = [binary for binary in same if _has_small_pages(context, binary)]
        for binary in files.prefer(small, lambda binary: binary.architecture == "arm64")[:1]:
            kilobytes = (binary.page_alignment or 0) / 1024
            template = f"{{file}} is aligned to {kilobytes:g} KB pages, not to 16 KB."
            yield finding("page-alignment", binary, suspects.errors(*small), template)


def _has_small_pages(context: CheckContext, binary: Binary) -> bool:
    """Whether it is a 64-bit Android library that is aligned to less than 16 KB."""
    label = files.label(binary)
    platform = label.platform if label else context.system.platform
    is_64_bit = binary.architecture in ("arm64", "x86_64") or (not binary.architecture and context.has_error)
    is_android = files.is_android(binary) or platform == "android"
    return is_android and is_64_bit and 0 < (binary.page_alignment or 0) < _ANDROID_PAGE
