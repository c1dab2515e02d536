"""The declarations in rules/facts/: every fact's name and meaning, and how those from text are read."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from bot.resources import RULES, load_yaml
from bot.tables import load_table

FOLDER = RULES / "facts"
KINDS = ("readers", "output", "errors", "claims")  # its subfolders


class ReadFact(NamedTuple):
    """A fact that code reads: from a command, a listing, a table, the project or the machine."""

    means: str
    value: bool = False  # it has a value, which recipes use as a placeholder
    detail: Mapping[str, str] = {}  # how repositories' rules and the JSON see it


class Marker(NamedTuple):
    """A fact that a piece of a tool's output gives away."""

    means: str
    output: tuple[str, ...]


class Claim(NamedTuple):
    """Something that a reporter may say or deny, with sentences that do so and that only use its words."""

    means: str
    says: tuple[str, ...]
    affirmed_by: tuple[str, ...]
    denied_by: tuple[str, ...]
    not_by: tuple[str, ...]
    contradicts: tuple[str, ...] = ()  # a denial in other words than "not" before one of `says`
    in_code: bool = False  # it also counts in a code block, as an option does
    as_guess: bool = False  # it also counts as a question or a suspicion
    attempt: bool = False  # it is something that the reporter has tried, so "that did not help" affirms it
    of_library: bool = False  # a sentence that names libraries speaks only of errors about those


@cache
def reader_facts() -> dict[str, ReadFact]:
    return load_table(FOLDER / "readers", dict[str, ReadFact])


@cache
def markers() -> dict[str, Marker]:
    return load_table(FOLDER / "output", dict[str, Marker])


@cache
def claims() -> dict[str, Claim]:
    return load_table(FOLDER / "claims", dict[str, Claim])


@cache
def meanings() -> dict[str, str]:
    """What each fact means, by name."""
    return {name: entry["means"] for kind in KINDS for name, entry in load_yaml(FOLDER / kind).items()}


@cache
def placeholders() -> dict[str, str]:
    """The facts that have a value, by the name of their placeholder."""
    return {name.replace("-", "_"): name for name, entry in reader_facts().items() if entry.value}
