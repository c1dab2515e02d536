"""The shapes of the signatures, of the tables in rules/text/ and of rules/environment.yml."""

import re
from collections.abc import Callable, Collection, Iterator
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError, model_validator

from bot import vocabulary
from bot.model.report import Fault
from bot.patterns import compile_pattern
from bot.resources import RULES
from bot.tables import TableError, parse_table
from bot.text.signatures import entry_fault, expand, read_entries


def _one_of(what: str, ids: Collection[str]) -> AfterValidator:
    def check(value: str) -> str:
        if value not in ids:
            raise ValueError(f"unknown {what} {value}")
        return value

    return AfterValidator(check)


def _compiles(compile: Callable[[str], object]) -> AfterValidator:
    def check(pattern: str) -> str:
        try:
            compile(pattern)
        except KeyError as error:
            raise ValueError(f"no term named {error} in rules/text/terms.yml") from None
        except re.error as error:
            raise ValueError(str(error)) from None
        return pattern

    return AfterValidator(check)


Kind = Annotated[str, _one_of("kind", vocabulary.KINDS)]
Detail = Annotated[str, _one_of("detail", vocabulary.DETAILS)]
Toolchain = Annotated[str, _one_of("toolchain", vocabulary.TOOLCHAINS)]
Re2 = Annotated[str, _compiles(compile_pattern)]
Re2WithTerms = Annotated[str, _compiles(lambda pattern: compile_pattern(expand(pattern)))]
PythonPattern = Annotated[str, _compiles(re.compile)]
Strength = Literal["proof", "stated", "hint"]
Topic = Literal["platforms", "architectures", "libc", "runtimes", "builds", "versions"]
Wording = Literal[
    "warning", "not_only_a_warning", "fails", "cites", "obeys", "cites_inline", "disowns", "shares",
    "specimen_title", "gone", "cured_inline", "not_gone", "earlier", "next", "persists", "still_fails",
]  # fmt: skip

_VALUES: dict[Topic, Collection[str]] = {
    "platforms": vocabulary.PLATFORMS,
    "architectures": vocabulary.ARCHITECTURES,
    "libc": ("glibc", "musl", "bionic"),
    "runtimes": vocabulary.RUNTIMES,
    "builds": vocabulary.BUILDS,
}


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class _Silences(_Strict):
    before: int = 0
    after: int = 0
    kinds: list[Kind] = []
    library: Re2 | None = None


class _SignatureEntry(_Strict):
    """A signature as its file gives it. Its patterns are compiled by the linter, which needs their groups."""

    id: str
    toolchain: Toolchain
    kind: Kind | None = None
    patterns: str | list[str]
    before: str | list[str] = []
    after: str | list[str] = []
    within: int = Field(default=0, ge=0)
    library: str | None = None
    details: dict[Detail, str] = {}
    fallback: bool = False
    tries_names: bool = False
    warning: bool = False
    weak: bool = False
    strong_if: str | None = None
    strong_in_title: bool = False
    only_if: str | None = None
    unless: str | None = None
    unless_line: str | None = None
    unless_title: str | None = None
    silences: _Silences | None = None
    examples: list[str | dict[str, str | bool | None]] = Field(min_length=1)
    no_match: list[str] = []


class _Terms(_Strict):
    shapes: dict[str, Re2WithTerms]
    phrases: dict[str, list[Re2WithTerms]]


class _Break(_Strict):
    ends: PythonPattern
    starts: PythonPattern


class _Wraps(_Strict):
    breaks: list[_Break]
    words: list[str]


class _NonNames(_Strict):
    words: list[str]
    namespaces: list[str]
    families: list[str]


class _Environment(_Strict):
    not_evidence: list[Re2]
    elsewhere: list[Re2]
    about_a_file: list[Re2]
    toolchains: dict[Toolchain, dict[Topic, str]]
    one_machine: list[str]
    implies: dict[Topic, dict[str, str]]
    clues: dict[Topic, dict[str, dict[Strength, Re2]]]

    @model_validator(mode="after")
    def _check_values(self) -> Self:
        used = [pair for implied in self.toolchains.values() for pair in implied.items()]
        used += [
            (topic, value) for topic, cases in self.implies.items() for value in (*cases, *cases.values())
        ]
        used += [("platforms", value) for value in self.one_machine]
        used += [(topic, value) for topic, values in self.clues.items() for value in values]
        for topic, value in used:
            if topic in _VALUES and value not in _VALUES[topic]:
                raise ValueError(f"unknown {topic}: {value}")
        for name, patterns in self.clues.get("versions", {}).items():
            if not all(compile_pattern(pattern).groups for pattern in patterns.values()):
                raise ValueError(f"the pattern for {name} needs a group around the version")
        return self


_TABLES: dict[str, Any] = {
    "text/terms.yml": _Terms,
    "text/prefixes.yml": list[PythonPattern],
    "text/states.yml": dict[Wording, list[Re2WithTerms]],
    "text/wraps.yml": _Wraps,
    "text/non-names.yml": _NonNames,
    "environment.yml": _Environment,
}


def table_faults(signatures: Path, rules: Path = RULES) -> list[Fault]:
    """Where the tables, or that folder's signatures, depart from their shapes."""
    return [*_in_tables(rules), *_in_signatures(signatures)]


def _in_tables(rules: Path) -> Iterator[Fault]:
    for name, shape in _TABLES.items():
        try:
            parse_table(rules / name, shape)
        except TableError as error:
            yield Fault(str(rules / name), 1, str(error))


def _in_signatures(directory: Path) -> Iterator[Fault]:
    for path, entry in read_entries(directory):
        try:
            _SignatureEntry.model_validate(entry)
        except ValidationError as error:
            faults = (f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors())
            yield entry_fault(path, entry, "; ".join(faults))
