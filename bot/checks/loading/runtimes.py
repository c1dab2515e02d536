"""Checks on what a file expects of the system's C library, C++ library and version."""

import re
from collections.abc import Iterator

from bot.binaries.minimums import minimum_versions
from bot.checks import files, system
from bot.checks.context import reasons
from bot.checks.context.check_context import CheckContext
from bot.checks.context.suspects import Suspects
from bot.checks.findings import finding
from bot.checks.symbols.resolve import SymbolContext
from bot.lazy import regex
from bot.model import Binary, Finding, Signal
from bot.targets import TARGETS
from bot.versions import is_newer

_RUNTIME_VERSION = regex(r"(GLIBC|GLIBCXX|CXXABI)_\d+(?:\.\d+)*")
_NEWER_SYSTEM_ERROR = regex(r"built for (?:mac ?OS|iOS)|load command", re.IGNORECASE)
_TOO_NEW = {
    "macos": "{file} was built for macOS {needed} or later, and the reported system is {have}.",
    "ios": "{file} was built for iOS {needed} or later, and the reported system is {have}.",
    "android": "{file} was built for Android's API level {needed}, and the reported device has level {have}.",
    "windows": "{file} declares that it needs Windows NT {needed}, and the reported system is NT {have}.",
}


def runtime_version_needed(context: SymbolContext) -> Iterator[Finding]:
    for_runtime = _suspects(context, [error for error in context.signals if _may_be_old_runtime(error)])
    for_system = context.suspects(_errors_of_an_old_system(context))
    refusals = files.indexed((e.details.get("version"), e) for e in context.errors(reasons.BINDING_KINDS))
    for slices in files.grouped(files.distinct([*for_runtime, *for_system]), lambda binary: binary.path):
        binary, found = context.system.select(slices)[0], None
        if binary in for_runtime:
            found = _newer_glibc(context, binary, for_runtime) or _refused(binary, refusals, for_runtime)
        if not found and binary in for_system:
            found = _newer_system(context, binary, for_system)
        if found:
            yield found


def _may_be_old_runtime(error: Signal) -> bool:
    """Whether a C or C++ runtime that is too old can produce the error.

    The loader names the version that it misses, so an unversioned symbol is not from glibc.
    """
    if error.kind in reasons.BINDING_KINDS:
        return bool(_RUNTIME_VERSION.fullmatch(error.details.get("version", ""))) or not error.symbol
    return reasons.is_vague(error)


def _errors_of_an_old_system(context: SymbolContext) -> list[Signal]:
    """The errors that an old system can produce.

    It lacks one of its own symbols or libraries, or cannot read the file.
    """
    bundled = {id(e) for each in context.resolutions if each.importer for e in each.query.errors}
    return [
        error
        for error in context.signals
        if (error.kind in reasons.BINDING_KINDS and id(error) not in bundled and not _blames_own(error))
        or error.kind == "library-invalid"
        or reasons.is_vague(error)
        or (error.kind == "library-not-found" and _is_apples(error))
        or (error.kind in reasons.LOAD_KINDS and _NEWER_SYSTEM_ERROR.search(error.text))
    ]


def _is_apples(error: Signal) -> bool:
    return system.is_system_library(error.details.get("path", ""), "macho")


def _blames_own(error: Signal) -> bool:
    """Whether dyld expected the symbol in a library that is not the system's."""
    has_both = error.toolchain == "dyld" and error.referrer and error.library not in (error.referrer, None)
    return bool(has_both) and "path" in error.details and not _is_apples(error)


def _suspects(context: SymbolContext, errors: list[Signal]) -> Suspects:
    """The files of these errors, and the libraries whose needs of a runtime the linker cannot meet."""
    suspects = context.suspects(errors)
    for query in context.queries:
        if query.at_link and _RUNTIME_VERSION.fullmatch(query.version or ""):
            for error in query.errors:
                suspects.add([error], context.named(error.referrer, error))
    return suspects


def _newest(binary: Binary, runtime: str) -> str:
    """The newest version of the runtime that the file needs, such as GLIBC_2.34, or ""."""
    version = minimum_versions(binary).get(runtime)
    return f"{runtime}_{version}" if version else ""


def _newer_glibc(context: CheckContext, binary: Binary, suspects: Suspects) -> Finding | None:
    needed, have = _newest(binary, "GLIBC"), context.environment.versions.get("glibc", "")
    if not is_newer(needed, have):
        return None
    return finding(
        "runtime-version-needed/glibc",
        binary,
        [e for e in suspects.errors(binary) if not e.details.get("version", "").startswith(("GLIBCX", "CX"))]
        or suspects.errors(binary),
        "{file} needs {needed}, and the reported system has glibc {have}." + _why(binary, needed),
        needed=needed,
        have=have,
        symbols=_symbols(binary, needed),
    )


def _refused(binary: Binary, refusals: dict[str | None, list[Signal]], suspects: Suspects) -> Finding | None:
    """A finding if the file needs the very version that the loader did not find."""
    refused = [v for _, v in binary.version_needs if v in refusals and _RUNTIME_VERSION.fullmatch(v)]
    errors = [e for e in suspects.errors(binary) if e.details.get("version") in refused] if refused else []
    if not errors:
        return None
    version = errors[0].details["version"]
    needed, is_glibc = _newest(binary, version.partition("_")[0]), version.startswith("GLIBC_")
    variant, runtime = ("glibc", "glibc") if is_glibc else ("libstdcxx", "libstdc++")
    template = f"{{file}} needs {{needed}}, which the {runtime} that was loaded is too old for."
    return finding(
        f"runtime-version-needed/{variant}",
        binary,
        [error for error in errors if error.details["version"].startswith("GLIBC_") == is_glibc],
        template + _why(binary, needed),
        needed=list(dict.fromkeys([version, needed])),
        symbols=_symbols(binary, needed),
    )


def _symbols(binary: Binary, version: str) -> list[str]:
    return [symbol.name for symbol in binary.imports if symbol.version == version]


def _why(binary: Binary, version: str) -> str:
    return " It takes {symbols} from that version." if _symbols(binary, version) else ""


def _newer_system(context: CheckContext, binary: Binary, suspects: Suspects) -> Finding | None:
    platform, needed, family = binary.platform or "", binary.minimum_os or "", files.family(binary)
    have = _system_version(context, platform) or ""
    if platform not in _TOO_NEW or not is_newer(needed, have):
        return None
    if family == "pe" and binary.kind != "executable":  # Windows enforces it for programs only
        return None
    if any(
        context.errors_naming(need) for need in binary.needs if not system.is_system_library(need, family)
    ):
        return None
    errors = suspects.errors(binary)
    if platform == "android":  # which does not enforce it: the library loads unless it uses something new
        errors = [error for error in errors if error.kind in reasons.BINDING_KINDS]
        if not errors:
            return None
    check = "runtime-version-needed/" + ("os" if family == "macho" else platform)
    return finding(check, binary, errors, _TOO_NEW[platform], needed=needed, have=have)


def _system_version(context: CheckContext, platform: str) -> str | None:
    """The reported version, in the terms that binaries state theirs in."""
    versions = context.environment.versions
    stated = versions.get(platform)
    if platform not in TARGETS.system_versions:
        return stated
    table, release = TARGETS.system_versions[platform], ".".join((stated or "").split(".")[:2])
    return versions.get(f"{platform}_api") or table.get(release) or table.get(release.partition(".")[0])


def libc_mismatch(context: SymbolContext) -> Iterator[Finding]:
    have = context.system.libc
    if not context.has_error or not have:
        return
    suspects = _suspects(context, [error for error in context.signals if _may_be_other_libc(error)])
    for binary in suspects:
        built_for = files.libcs(binary)
        if built_for and have not in built_for:
            needs = [need for need in binary.needs if re.match(r"libc\.|ld-", need)]
            template = (
                f"{{file}} was built for {' or '.join(built_for)}, and the reported system has {{have}}."
            )
            template += " It needs {needs}." if needs else ""
            yield finding("libc-mismatch", binary, suspects.errors(binary), template, have=have, needs=needs)


def _may_be_other_libc(error: Signal) -> bool:
    """Whether the loader misses a part or a symbol of the other C library, or gives no reason."""
    if error.kind in ("library-not-found", "library-invalid") and system.is_libc(error.library or ""):
        return True
    # Android has no library with a version in its name, so a need of one shows a desktop build.
    is_desktop_need = error.toolchain == "bionic" and ".so." in (error.library or "")
    return error.kind in reasons.BINDING_KINDS or reasons.is_vague(error) or is_desktop_need
