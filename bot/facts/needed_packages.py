"""The system packages for a library that fails to load, with those that the same program will miss next."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain

from bot.facts.build_packages import is_said_installed
from bot.facts.findings import finding_id
from bot.facts.output import text_near
from bot.facts.system_packages import further_needs, needs_of, other_sonames, packages_for, releases_with
from bot.facts.tables import document
from bot.lazy import regex
from bot.model import Fact, Signal
from bot.model.case import Case
from bot.model.facts import Found
from bot.names import library_name, library_stem
from bot.versions import same_package

_INSTALLED = regex(rb"(?:-packages|node_modules|\.cache)/(?:ms-)?([\w-]{2,40})/")
_QT_BINDING = regex(rb"(?i)\b(?:pyqt[56]|pyside[26])\b")
_FORMULA = regex(r"not loaded: .?/(?:usr/local|opt/homebrew)/(?:opt|Cellar)/([\w.+@-]+)/")
_MOST_NAMES = 50
_MOST_MISSED = 10


def read_needed_packages(case: Case, error: Signal, known: Mapping[str, Fact]) -> Iterator[Fact]:
    if "installer" in known and (error.library or error.toolchain == "pygobject"):
        installer = str(known["installer"].value)
        release = str(known["distribution"].value) if "distribution" in known else None
        found = (*_packages(case, error, installer, release), *_library_wheel(case, error))
        yield from (Fact(name, error.subject, value, "table") for name, value in found)


def read_ldd_packages(case: Case, error: Signal, known: Mapping[str, Fact]) -> Iterator[Fact]:
    """The packages of the libraries that pasted ldd output misses, where the error names another file."""
    missed = [
        name
        for finding in case.findings
        if finding.origin == "pasted" and finding_id(finding) == "dependency-missing/confirmed"
        if error.subject in finding.subjects
        for field, name in finding.names.items()
        if field.startswith("needs")
    ]
    # A finding lists only so many names, and installing some of the packages would cure nothing.
    if not 0 < len(missed) < _MOST_MISSED or error.library in missed or "installer" not in known:
        return
    release = str(known["distribution"].value) if "distribution" in known else None
    found = [packages_for("soname", name, str(known["installer"].value), release) for name in missed]
    if all(found):
        yield Fact("ldd-packages", error.subject, tuple(dict.fromkeys(chain(*found))), "table")


def read_i386_packages(error: Signal, known: Mapping[str, Fact]) -> Iterator[Fact]:
    """A program that misses a library which the system has is probably 32-bit."""
    value = {name: fact.value for name, fact in known.items()}
    packages = value.get("packages")
    if (
        error.kind not in ("library-not-found", "load-architecture")
        or value.get("installer") != "apt"
        or not isinstance(packages, tuple)
    ):
        return
    has_it = value.get("library-on-disk") and str(value.get("library-folder")).endswith("/x86_64-linux-gnu")
    has_it = has_it or "ELFCLASS64" in error.text
    is_i386 = value.get("i386-program") or value.get("is-32-bit-program")
    if is_i386 or (has_it and "while loading shared libraries" in error.text):
        yield Fact("i386-packages", error.subject, tuple(f"{each}:i386" for each in packages), "table")


def _packages(case: Case, error: Signal, installer: str, release: str | None) -> Found:
    def supply(sonames: Sequence[str]) -> list[str]:
        return [package for name in sonames for package in packages_for("soname", name, installer, release)]

    name = error.library or ""
    if error.toolchain == "pygobject" and error.symbol:
        own, further = list(packages_for("typelib", _typelib(case, error), installer, release)), []
    elif error.kind == "load-failed" and name == "xcb" and 'in ""' in error.text:
        own, further = [], supply(_xcb_needs(case, error))
    elif error.kind == "library-invalid" or "wrong ELF class" in error.text:
        own, further = supply([name]), []
    elif error.kind == "library-not-found":
        own = list(_own_packages(case, error, installer, release))
        if installer == "brew" and (formula := _FORMULA.search(error.text)) and formula[1] not in own:
            own = []  # another formula with a library of that name is not at the recorded path
        others = (each for each in case.signals[:_MOST_NAMES] if each.kind == error.kind)
        missing = [e.library for e in others if e.library and ".so." in e.library and e.state == "failure"]
        further = supply([*missing, *_next_needs(case, error)]) if own and installer != "brew" else []
        if not own and installer == "apt" and release and library_name(name).version:
            yield from _other_releases(name, release)
    else:
        return
    stand_ins = document("wrappers")["in_every_release"] if installer == "apt" and not release else {}
    if packages := tuple(dict.fromkeys(stand_ins.get(each, each) for each in (*own, *further))):
        yield "packages", packages
        if len(packages) > len(own):
            yield "further-packages", True


def _own_packages(case: Case, error: Signal, installer: str, release: str | None) -> tuple[str, ...]:
    name = error.library or ""
    stem = library_stem(name)
    if ".so." not in name and (listed := document("wrappers")["names"].get(stem.lower(), {}).get(installer)):
        return tuple(listed.split())
    if name.endswith(".dll") and b"assembly:<unknown" not in text_near(case.passages, error):
        return ()  # only Mono takes that ending off
    if ".so" in name:
        return packages_for("soname", name, installer, release)
    # Python's wrappers look for any version, while other runtimes add lib and .so to a bare name.
    if error.toolchain != "python" and "python" not in case.environment.runtimes:
        return packages_for("link", stem, installer, release)
    found = (packages_for("library", each, installer, release) for each in (stem, stem.lower()))
    return next(filter(None, found), ())


def _next_needs(case: Case, error: Signal) -> Sequence[str]:
    """Those of the package or program that the error comes from."""
    name = error.library or ""
    text = text_near(case.passages, error)
    in_paths = dict.fromkeys(each.decode().lower() for each in reversed(_INSTALLED.findall(text)))
    for user in [*list(in_paths)[:_MOST_NAMES], (error.referrer or "").partition("-")[0]]:
        needs = document("wrappers")["loads"].get(user) or (needs_of(user) if user else ())
        if any(library_name(each).stem == library_name(name).stem for each in needs):
            return needs
    return further_needs(name) if {"python", "node"} & set(case.environment.runtimes) else ()


def _typelib(case: Case, error: Signal) -> str:
    """With the version that the error or the call of `require_version` gives."""
    name = error.symbol or ""
    text = text_near(case.passages, error).decode(errors="replace")
    asked = re.search(
        rf"\b{re.escape(name)}(?:['\"], (?:version )?['\"]| not available for version )(\d[\d.]*)", text
    )
    version = asked[1] if asked else document("wrappers")["usual_typelibs"].get(name)
    return f"{name}-{version}" if version else name


def _xcb_needs(case: Case, error: Signal) -> Sequence[str]:
    """Qt does not say which library its plug-in misses."""
    named = {each.decode() for each in _QT_BINDING.findall(text_near(case.passages, error))}
    return [soname for each in sorted(named) or ("qt5", "qt6") for soname in needs_of(each)]


def _other_releases(soname: str, release: str) -> Found:
    others, releases = other_sonames(soname, release), releases_with(soname)
    if others and releases:
        yield "shipped-instead", others
        yield "releases-with-library", ", ".join(each.capitalize() for each in releases[-3:])


def _library_wheel(case: Case, error: Signal) -> Found:
    """The installed wheel that keeps the library where the loader does not look."""
    name = library_name(error.library or "")
    if error.kind != "library-not-found" or ".so" not in (error.library or ""):
        return
    by_number = document("wrappers")["library_wheels"].get(name.stem.partition("_")[0], {})
    for wheel in by_number.get(int(name.version[0]) if name.version else "any", ()):
        is_listed = any(each.ecosystem == "pypi" and same_package(each.name, wheel) for each in case.packages)
        # A name of one word, such as `mkl`, is also the product's.
        if is_listed or ("-" in wheel and is_said_installed(wheel, case)):
            yield "library-wheel", wheel
            if wheel.startswith("nvidia-"):
                yield "wheel-is-nvidias", True
            return
