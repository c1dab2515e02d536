"""Which system package has a library, a header or a build system's description of one.

An answer is empty where the tables do not know it. docs/tables.md says how far each can be trusted.
"""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from bot.facts.tables import document, look_up, rows_starting
from bot.lazy import regex
from bot.names import library_name
from bot.patterns import occurs_in

_TABLE = "debian-packages"
_COLUMNS = (11, 12, 13)
_RELEASE = regex(r"(debian|ubuntu) (\d{1,3})(\.\d\d)?")
_CAPABILITIES = {
    "dnf": {"soname": "{}()(64bit)", "pc": "pkgconfig({})", "cmake": "cmake({})"},
    "zypper": {
        "soname": "{}()(64bit)",
        "pc": "pkgconfig({})",
        "cmake": "cmake({})",
        "typelib": "typelib({})",
    },
    "apk": {"soname": "so:{}", "pc": "pc:{}"},
}


class _Entry(NamedTuple):
    kind: str
    name: str
    packages: dict[int, str]  # by Debian release; several are joined with commas
    capability: str


def knows(wanted_as: str, name: str) -> bool:
    """Whether some listed release has a package for this name. It may be missing from the reporter's."""
    return bool(_entries(wanted_as, name)) or (wanted_as == "soname" and bool(releases_with(name)))


def vendor_fact(name: str) -> str | None:
    """The fact that names the maker, for a library that people do not take from their distribution."""
    vendors: dict[str, str] = document("wrappers")["from_vendor"]
    return next((fact for fact, pattern in vendors.items() if occurs_in(name, [pattern])), None)


def packages_for(wanted_as: str, name: str, installer: str, release: str | None = None) -> tuple[str, ...]:
    """The words to give that installer, unquoted. All of them are needed.

    `wanted_as` is soname, library, link, header, pkg-config, cmake, typelib or tool. `release`, such as
    `ubuntu 24.04`, matters to apt alone. Without it, a soname that only one release has is not answered.
    """
    if installer == "apt" and wanted_as in ("soname", "library"):
        for soname, package in _own_sonames(_rules(release)).items():
            if name == (soname if wanted_as == "soname" else library_name(soname).linked_as):
                return (package,)
    if vendor_fact(name):
        return ()
    for entry in _entries(wanted_as, name):
        if installer == "apt":
            found = _for_apt(entry, _rules(release), any_version=wanted_as == "library")
        else:
            found = _for_others(entry, installer, any_version=wanted_as == "library")
        if found:
            return found
    return ()


def soname_of(stem: str) -> str | None:
    """libz.so.1 for z, if every listed release has that one version."""
    found = _sonames(f"lib{stem}.so.")
    return found[0].name if len(found) == 1 and len(found[0].packages) == len(_COLUMNS) else None


def other_sonames(soname: str, release: str | None) -> tuple[str, ...]:
    """The other versions of this library that the release ships: libssl.so.3 for libssl.so.1.1."""
    stem, rules = library_name(soname).stem, _rules(release)
    shipped = {it.name for it in _sonames(f"lib{stem}") if _for_apt(it, rules)} if stem else set()
    found = {name for name in shipped | set(_own_sonames(rules)) if library_name(name).stem == stem}
    # libbz2.so.1.0 beside libbz2.so.1 is the same version.
    return tuple(
        sorted(name for name in found - {soname} if not any(name.startswith(f"{it}.") for it in found))
    )


def releases_with(soname: str) -> tuple[str, ...]:
    """The listed Debian and Ubuntu releases that ship this very soname."""
    releases = document("apt-releases")["releases"]
    return tuple(release for release in releases if packages_for("soname", soname, "apt", release))


def further_needs(soname: str, package: str | None = None) -> tuple[str, ...]:
    """The other system libraries that a Python or npm package which misses this one loads.

    `package` is its name or its import name. Unless it is known to load the soname, the package that
    typically misses that one is taken.
    """
    if not package or soname not in needs_of(package):
        package = look_up("further-needs", f"soname {soname}")
    return tuple(name for name in needs_of(package) if name != soname) if package else ()


def needs_of(package: str) -> tuple[str, ...]:
    """All the system libraries that it loads; for Qt's bindings, those of the xcb plug-in too."""
    return tuple((look_up("further-needs", f"package {package.lower().replace('_', '-')}") or "").split())


def include_folder(header: str) -> str | None:
    """The folder under /usr/include that Debian needs on the search path: libxml2 for libxml/parser.h."""
    return look_up("include-folders", header)


def pkg_config_for(wanted_as: str, name: str) -> str | None:
    """The pkg-config name of the library that has this header or linker name."""
    capabilities = (entry.capability for entry in _entries(wanted_as, name))
    return next((it.removeprefix("pc:") for it in capabilities if it.startswith("pc:")), None)


def _entries(wanted_as: str, name: str) -> list[_Entry]:
    """The rows that could answer, best first."""
    match wanted_as:
        case "soname" if name.startswith("lib") and name.endswith(".so"):
            return _exact("link", name[3:-3])
        case "link":
            return _exact("link", name) or _exact("archive", name)
        case "tool" if library := document("build-needs")["programs"].get(name):
            return _entries(*library.split())
        case "cmake":
            return _exact("cmake", name.lower())
        case "typelib" if not re.search(r"-\d", name):
            return _starting("typelib", f"{name}-")[:1]
        case "library":
            bare = name.removeprefix("lib")
            # Wrappers also try the Windows name, which ends in the soname's number: gobject-2.0-0.
            numbered = "lib{}.so.{}".format(*bare.rpartition("-")[::2])
            return _run_time(name) or _run_time(bare) or _exact("soname", numbered)
    return _exact(wanted_as, name)


def _run_time(name: str) -> list[_Entry]:
    """Newest first. A name too common to be known to the linker is unknown, unless it has a version."""
    linked = _exact("link", name)
    versions = _sonames(f"lib{name}.so.") if linked or re.search(r"-\d", name) else []
    versions.sort(key=lambda it: [int(part) for part in library_name(it.name).version], reverse=True)
    return versions or linked


def _sonames(prefix: str) -> list[_Entry]:
    return _starting("soname", prefix)


def _exact(kind: str, name: str) -> list[_Entry]:
    value = look_up(_TABLE, f"{kind} {name}")
    return [_entry(f"{kind} {name}", value)] if value else []


def _starting(kind: str, prefix: str) -> list[_Entry]:
    return [_entry(key, value) for key, value in rows_starting(_TABLE, f"{kind} {prefix}")]


def _entry(key: str, value: str) -> _Entry:
    kind, _, name = key.partition(" ")
    packages, _, capability = value.partition(" ")
    columns = packages.split("|") if "|" in packages else [packages] * len(_COLUMNS)
    return _Entry(kind, name, {at: it for at, it in zip(_COLUMNS, columns, strict=True) if it}, capability)


def _rules(release: str | None) -> Mapping[str, Any]:
    known = document("apt-releases")
    rules = known["unstated"]
    if match := _RELEASE.match((release or "").lower()):
        ubuntu = match[1] == "ubuntu"
        beyond = "older" if int(match[2]) < (24 if ubuntu else 12) else "newer"
        rules = known["releases"].get(match[0] if ubuntu else f"debian {match[2]}", known[beyond])
    return dict(rules, stated=bool(match))


def _own_sonames(rules: Mapping[str, Any]) -> dict[str, str]:
    return {soname: package for package, sonames in rules.get("sonames", {}).items() for soname in sonames}


def _for_apt(entry: _Entry, rules: Mapping[str, Any], *, any_version: bool = False) -> tuple[str, ...]:
    if entry.packages.get(12) in rules.get("also", ()):
        return (entry.packages[12],)
    found = [entry.packages.get(release, "") for release in rules["agree"]]
    if not all(found) or len({name for name in found if "t64" not in name}) > 1:
        return ()
    if not rules["stated"] and not any_version and not _lasts(entry):
        return ()
    packages = entry.packages[13] if entry.packages.get(13) in rules.get("t64", ()) else found[0]
    renamed = tuple(rules.get("renamed", {}).get(package, package) for package in packages.split(","))
    return renamed if all(renamed) else ()


def _for_others(entry: _Entry, installer: str, *, any_version: bool) -> tuple[str, ...]:
    if entry.kind == "soname" and not any_version:
        portable = entry.name not in document("apt-releases")["debian_only"] and installer != "brew"
        if not (portable and 13 in entry.packages and _lasts(entry)):
            return ()
    if written := look_up("other-packages", f"{installer} {entry.packages.get(12)}"):
        return () if written == "-" else tuple(written.split(","))
    kind, _, name = entry.capability.partition(":")
    if entry.kind == "soname" and 13 in entry.packages and _lasts(entry):
        kind, name = "soname", entry.name
    elif entry.kind == "typelib":
        kind, name = "typelib", entry.name.rpartition("-")[0]
    form = _CAPABILITIES.get(installer, {}).get(kind)
    return (form.format(name),) if form else ()


def _lasts(entry: _Entry) -> bool:
    """A soname that changes with every release is unlikely to be the one that an unknown system has."""
    return entry.kind != "soname" or len(entry.packages) > 1
