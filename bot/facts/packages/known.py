"""What data/facts/packages.yml knows of widely used packages."""

import re
from functools import cache
from typing import NamedTuple

from bot.resources import DATA
from bot.tables import load_table


class Table(NamedTuple):
    folders: dict[str, tuple[str, ...]]
    compiled: tuple[str, ...]
    pure: tuple[str, ...]
    built_by_pip: tuple[str, ...]
    aliases: dict[str, str]
    overwriting: tuple[str, ...]
    pinned_by: dict[str, str]
    families: tuple[tuple[str, ...], ...]
    first_for_numpy_2: dict[str, str]
    needs_numpy_2: dict[str, str]
    platform_packages: dict[str, str]
    npm: tuple[str, ...]
    nuget: tuple[str, ...]
    pub: tuple[str, ...]


@cache
def table() -> Table:
    return load_table(DATA / "facts" / "packages.yml", Table)


def normalised(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()


def distributions_of(folder: str) -> tuple[str, ...]:
    """The distributions that install this folder of site-packages."""
    own = _own_folders().get(normalised(folder))
    return table().folders.get(folder) or ((own,) if own else ())


def identify(name: str) -> tuple[str, str] | None:
    """The published name and the ecosystem of a package that prose names."""
    if known := _names().get(normalised(name)):
        return known
    is_nuget = any(name == each or name.startswith((f"{each}.", f"{each}-")) for each in table().nuget)
    return (name, "nuget") if is_nuget and not name.endswith((".dll", ".so", ".dylib")) else None


@cache
def _own_folders() -> dict[str, str]:
    return {normalised(name): name for name in (*table().compiled, *table().pure)}


@cache
def _names() -> dict[str, tuple[str, str]]:
    """A name that two ecosystems have is left out."""
    known = table()
    python = [*known.compiled, *known.pure, *(name for names in known.folders.values() for name in names)]
    pypi = {normalised(name): (name, "pypi") for name in python}
    pypi |= {alias: (name, "pypi") for alias, name in known.aliases.items()}
    others = {normalised(name): (name, kind) for kind in ("npm", "pub") for name in getattr(known, kind)}
    return {key: value for key, value in (pypi | others).items() if (key in pypi) != (key in others)}


def is_compiled(name: str) -> bool:
    """Whether the table knows it as a distribution with compiled code."""
    known = identify(name)
    return known is not None and known[1] == "pypi" and known[0] not in table().pure


def published_name(name: str) -> str:
    """As its makers spell it, where a list has `pydantic_core` for `pydantic-core`."""
    known = identify(name)
    return known[0] if known and normalised(known[0]) == normalised(name) else name
