"""Python packages that do not fit each other, and which versions to ask for."""

import re

from bot.facts.packages.context import Context, Values, exact_version
from bot.facts.packages.interpreter import python_release
from bot.facts.packages.known import distributions_of, normalised, published_name, table
from bot.facts.packages.mentions import Mention
from bot.facts.packages.owners import Shown, listed_for
from bot.lazy import regex

_MOST_CALLERS = 3
_LISTS = (
    "pip-list",
    "pip-freeze",
    "conda-list",
    "conda-export",
    "pixi-list",
    "collect-env",
    "poetry-show",
    "uv-tree",
)
_NAME = r"[A-Za-z][\w.-]{0,100}"
_RANGE = r"(?:,? ?[<>=!~]=? ?\d[\w.*]{0,30}){1,9}"
# As `pip check` and `pip install` word it, then `uv pip check`, then SciPy as it starts.
_UNMET = (
    regex(
        rf"^(?P<dependent>{_NAME}) \S+ (?:has requirement|requires) (?P<name>{_NAME})(?P<range>{_RANGE})"
        r"(?:;[^\n]*)?, but you have \S+ (?P<have>\d\S*\w)",
        re.M,
    ),
    regex(
        rf"^The package `(?P<dependent>{_NAME})` requires `(?P<name>{_NAME})(?P<range>{_RANGE})[^`\n]*`, "
        r"but `(?P<have>\d[^`\n]*)` is installed",
        re.M,
    ),
    regex(
        r"A (?P<name>NumPy) version (?P<range>>=[\d.]{1,30} and <[\d.]{1,30}) is required "
        r"for this version of (?P<dependent>SciPy) \(detected version (?P<have>\d[\w.]*\w)"
    ),
)


def read_conflicts(context: Context) -> Values:
    if not context.owner or context.owner.place.ecosystem != "pypi":
        return _numpy(context) | _asked(context) if context.files else {}
    readers = (_overwritten, _unmet, _pinning, _later_caller, _numpy, _asked)
    return {name: value for read in readers for name, value in read(context).items()}


def _involved(context: Context) -> list[str]:
    """The names that the owner and its nearest callers have or may have."""
    owners = filter(None, (context.owner, *context.callers[:_MOST_CALLERS]))
    names = (
        (each.name,) if each.name else distributions_of(each.place.folder) or (each.place.folder,)
        for each in owners
    )
    return list(dict.fromkeys(normalised(name) for group in names for name in group))


def rivals_in(folder: str, shown: Shown) -> list[Mention]:
    """The installed distributions that overwrite each other in this folder, if there are several."""
    listed = [each for each in listed_for(folder, shown) if each.shows == "installed"]
    return listed if folder in table().overwriting and listed[1:] else []


def _overwritten(context: Context) -> Values:
    if not (rivals := rivals_in(context.owner.place.folder if context.owner else "", context.shown)):
        return {}
    if context.error.kind == "library-not-found":  # the build without windows needs no desktop libraries
        rivals.sort(key=lambda each: "headless" not in each.name)
    return {
        "overwriting-packages": tuple(each.name for each in rivals[1:]),
        "package-to-keep": (f"{rivals[0].name}=={rivals[0].version}",),
    }


def _unmet(context: Context) -> Values:
    """The requirements of the failing packages that pip has called unmet, and that still are."""
    involved = _involved(context)
    unmet: dict[str, list[str]] = {}
    for row in (row for shape in _UNMET for row in shape.finditer(context.written)):
        now = context.shown.get((normalised(row["name"]), "pypi"))
        if normalised(row["dependent"]) in involved and (not now or now.version == row["have"]):
            clauses = row["range"].replace(" and ", ",").replace(" ", "").strip(",").split(",")
            unmet.setdefault(published_name(row["name"]), []).extend(_nearest(clauses, row["have"]))
    pins = tuple(name + ",".join(dict.fromkeys(ranges)) for name, ranges in unmet.items())
    return {"unmet-pins": pins or None}


def _nearest(clauses: list[str], have: str) -> list[str]:
    """The range, cut off before the next major release if the installed one can meet it."""
    from bot.versions import satisfies

    major = have.partition(".")[0]
    starts_there = any(each.startswith((f">={major}.", f">{major}.")) for each in clauses)
    if not (starts_there and major.isdecimal() and satisfies(str(int(major) + 1), ",".join(clauses))):
        return clauses
    return [*(each for each in clauses if not each.startswith("<")), f"<{int(major) + 1}"]


def _pinning(context: Context) -> Values:
    """The caller that works with only some versions of the owner."""
    wanted = table().pinned_by.get(normalised(context.owner.name or ""), "") if context.owner else ""
    name = wanted.partition("[")[0]
    caller = next((each for each in context.callers if normalised(each.name or "") == normalised(name)), None)
    if not name or not caller:
        return {}
    version = exact_version(caller.mention)
    return {"pinning-package": name, "pinning-pin": (f"{wanted}=={version}" if version else wanted,)}


def _later_caller(context: Context) -> Values:
    caller = next(iter(context.callers), None)
    if not caller or not context.owner or caller.place.folder == context.owner.place.folder:
        return {}
    version = exact_version(caller.mention) or ""
    major = version.partition(".")[0]
    if not major.isdecimal() or "+" in version or (caller.mention and caller.mention.ecosystem == "conda"):
        return {}
    return {"calling-package": caller.name, "later-caller": (f"{caller.name}>{version},<{int(major) + 1}",)}


def _numpy(context: Context) -> Values:
    if context.error.kind != "host-mismatch":
        return {}
    from bot.versions import satisfies

    built = next((each for each in context.callers if each.place.folder != "numpy"), None)
    first = table().first_for_numpy_2.get(normalised(built.name or "")) if built else None
    has_no_numpy_1 = satisfies(python_release(context), ">=3.13")
    needing = [
        mention.name
        for name, versions in table().needs_numpy_2.items()
        if (mention := context.shown.get((name, "pypi"))) and satisfies(mention.version, versions)
    ]
    is_required = re.search(r"(?:requires|has requirement) numpy\S{0,20}>=2", context.written)
    return {
        "built-with-numpy": built and (built.name or built.place.folder),
        "release-for-numpy-2": (f"{built.name}{'>=' if has_no_numpy_1 else '~='}{first}",)
        if built and first
        else None,
        "numpy-2-needed": bool(has_no_numpy_1 or needing or is_required) or None,
    }


def _in_library_name(library: str) -> list[str]:
    """The package of a family that a library is named after, as `shiboken` in libshiboken6.so."""
    words = (word for family in table().families for word in family[:-1])
    return [word for word in words if library.startswith(f"lib{word}")][:1]


def _asked(context: Context) -> Values:
    """The words that pick the packages that matter out of a list, and whether the report has listed them."""
    names = _involved(context) or _in_library_name(context.error.library or "")
    stems = [re.split(r"-|(?<=\D{3})\d", name.removeprefix("python-"))[0] for name in names]
    family = next(
        (each for stem in stems for each in table().families if any(p in stem for p in each[:-1])), ()
    )
    words = [stem for stem in dict.fromkeys((*family, *stems)) if re.fullmatch(r"[a-z][a-z\d]+", stem)]
    words = [word for word in words if not any(other != word and other in word for other in words)]
    listed = [name for (name, _), each in context.shown.items() if each.shape in _LISTS]
    is_listed = bool(listed[1:]) and any(name in listed for name in names)
    return {
        "grep-packages": tuple(part for word in words for part in ("-e", word)) or None,
        "findstr-packages": (" ".join(words),) if words else None,
        "versions-listed": is_listed or None,
    }
