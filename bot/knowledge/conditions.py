"""The format of conditions, and the types that a rule's values have."""

import re
from collections.abc import Collection, Iterator
from functools import cached_property
from typing import Annotated, Any, Self, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
    ValidationInfo,
    WithJsonSchema,
    model_validator,
)

from bot import vocabulary
from bot.facts import catalog
from bot.knowledge.clauses import terms
from bot.knowledge.evidence import FINDING_IDS
from bot.knowledge.validation import TRUSTED, did_you_mean
from bot.patterns import compile_pattern

MAX_PROGRAM_SIZE = 20_000  # RE2 instructions; matching time grows with it
SIGNAL_KEYS = ("kind", "toolchain", "symbol", "library", "referrer", "line", "detail")
PATTERN_KEYS = ("symbol", "library", "referrer", "line")
REPORT_KEYS = ("category", "platform", "architecture", "runtime", "build", "finding")
_ABOUT_A_SIGNAL = {*SIGNAL_KEYS, "installer", "shell", "fact"}
_BY_COST = (
    *REPORT_KEYS,
    *SIGNAL_KEYS,
    *("installer", "shell", "package", "fact", "min_symbols", "says", "text", "all_of", "any_of", "none_of"),
)

T = TypeVar("T")


class _OrBare:
    """Tells editors that a single value may stand for a list."""

    def __get_pydantic_json_schema__(self, schema: Any, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        listed = handler(schema)
        return {"anyOf": [listed["items"], listed]}


def _listed(value: Any) -> Any:
    if value is None:
        return []
    return value if isinstance(value, list | tuple) else [value]


class _OneOf:
    """Limits a string to a vocabulary, and suggests the nearest word for a slip."""

    def __init__(self, noun: str, choices: Collection[str]) -> None:
        self.noun, self.choices = noun, choices

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> Any:
        return AfterValidator(self._check).__get_pydantic_core_schema__(source, handler)

    def __get_pydantic_json_schema__(self, schema: Any, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        return {"enum": list(self.choices)}

    def _check(self, word: str) -> str:
        if word.lower() not in self.choices:
            hint = did_you_mean(word, self.choices) or f"; one of {', '.join(self.choices)}"
            raise ValueError(f"unknown {self.noun} '{word}'{hint}")
        return word.lower()


def _check_pattern(pattern: str, info: ValidationInfo) -> str:
    if info.context == TRUSTED:
        return pattern
    try:
        size = compile_pattern(pattern).programsize
    except ValueError as error:
        raise ValueError(
            f"not an RE2 pattern, which has no look-around or back-references: {error}"
        ) from None
    if size > MAX_PROGRAM_SIZE:
        raise ValueError("the pattern is too complex; lower its {n,m} counts")
    return pattern


def _shaped(pattern: str, expected: str) -> AfterValidator:
    def check(text: str) -> str:
        if not re.fullmatch(pattern, text, re.ASCII):
            raise ValueError(f"expected {expected}")
        return text

    return AfterValidator(check)


def _check_clause(clause: str, info: ValidationInfo) -> str:
    known = () if info.context == TRUSTED else (*catalog.meanings(), *FINDING_IDS)
    for name, _ in terms(clause):
        if known and name not in known:
            raise ValueError(f"unknown fact '{name}'{did_you_mean(name, known)}")
    return clause


def _check_versions(versions: str, info: ValidationInfo) -> str:
    if info.context != TRUSTED:
        from bot.versions import version_range

        version_range(versions)
    return versions


Many = Annotated[tuple[T, ...], BeforeValidator(_listed), _OrBare()]
Pattern = Annotated[
    str, Field(min_length=1), AfterValidator(_check_pattern), WithJsonSchema({"type": ["string", "number"]})
]
Clause = Annotated[str, Field(min_length=1, max_length=500), AfterValidator(_check_clause)]
Versions = Annotated[str, AfterValidator(_check_versions), WithJsonSchema({"type": ["string", "number"]})]
Version = Annotated[
    str,
    _shaped(r"v?\d{1,9}(\.\d{1,9})*", "numbers with dots, such as 2.1.0"),
    WithJsonSchema({"type": ["string", "number"]}),
]
Id = Annotated[str, Field(max_length=100), _shaped(r"[A-Za-z0-9][\w.-]*", "letters, digits and hyphens")]
Url = Annotated[str, Field(max_length=500), _shaped(r"https?://[^\s<>]+", "a web address")]

Kind = Annotated[str, _OneOf("signal kind", vocabulary.KINDS)]
Toolchain = Annotated[str, _OneOf("toolchain", vocabulary.TOOLCHAINS)]
Detail = Annotated[str, _OneOf("detail", vocabulary.DETAILS)]
Category = Annotated[str, _OneOf("category", vocabulary.CATEGORIES)]
Platform = Annotated[str, _OneOf("platform", vocabulary.PLATFORMS)]
Situation = Annotated[str, _OneOf("platform", [*vocabulary.PLATFORMS, "default", "examined"])]
Architecture = Annotated[str, _OneOf("architecture", vocabulary.ARCHITECTURES)]
Runtime = Annotated[str, _OneOf("runtime", vocabulary.RUNTIMES)]
Build = Annotated[str, _OneOf("build tool", vocabulary.BUILDS)]
Installer = Annotated[str, _OneOf("installer", vocabulary.INSTALLERS)]
Shell = Annotated[str, _OneOf("shell", ("sh", "cmd", "powershell"))]
Check = Annotated[str, _OneOf("check", FINDING_IDS)]
Cause = Annotated[str, _OneOf("cause", vocabulary.CAUSES)]


def or_text(key: str, full: Any) -> BeforeValidator:
    """Lets a bare string stand for a mapping with that one key."""
    return BeforeValidator(
        lambda value: {key: value} if isinstance(value, str) else value, json_schema_input_type=str | full
    )


class Strict(BaseModel):
    # Deferred, since a run that finds the built-in rules compiled validates nothing.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Conditions(Strict):
    """Every key must hold; in a list, any one value. Keys about a signal hold for one and the same signal."""

    kind: Many[Kind] = ()
    toolchain: Many[Toolchain] = ()
    symbol: Many[Pattern] = Field((), description="Sought in the raw and the demangled name")
    library: Many[Pattern] = ()
    referrer: Many[Pattern] = Field((), description="Sought in the name of the file that needs the symbol")
    line: Many[Pattern] = Field((), description="Sought in the error's own text")
    detail: dict[Detail, Many[Pattern]] = {}
    min_symbols: int = Field(0, ge=0, description="So many distinct symbols pass the keys above")
    category: Many[Category] = ()
    platform: Many[Platform] = ()
    architecture: Many[Architecture] = ()
    runtime: Many[Runtime] = ()
    build: Many[Build] = ()
    finding: Many[Check] = ()
    installer: Many[Installer] = ()
    shell: Many[Shell] = ()
    package: dict[str, Versions] = Field({}, description="Each is shown in the report, at such a version")
    fact: Many[Clause] = Field((), description="Facts of rules/facts/, as in 'a and not b'")
    says: Many[Pattern] = Field((), description="Sought in the title, body and comments, not in logs")
    text: Many[Pattern] = Field((), description="Sought in the whole report, attached logs included")
    any_of: Many["Conditions"] = Field((), alias="any")
    all_of: Many["Conditions"] = Field((), alias="all")
    none_of: Many["Conditions"] = Field((), alias="not")

    @model_validator(mode="after")
    def _refuse_emptiness(self) -> Self:
        if not self.model_fields_set:
            raise ValueError("give at least one condition")
        for name in sorted(self.model_fields_set - {"min_symbols"}):
            if not getattr(self, name):
                raise ValueError(f"'{name.removesuffix('_of')}' has no value; quote one that starts with #")
        return self

    def walk(self) -> Iterator["Conditions"]:
        yield self
        for block in (*self.any_of, *self.all_of, *self.none_of):
            yield from block.walk()

    @cached_property
    def given(self) -> tuple[str, ...]:
        """The fields that hold a condition, cheapest to test first."""
        return tuple(key for key in _BY_COST if getattr(self, key))

    @cached_property
    def reads_signals(self) -> bool:
        return any(not _ABOUT_A_SIGNAL.isdisjoint(block.given) for block in self.walk())

    @cached_property
    def group_names(self) -> frozenset[str]:
        """Those of the named groups in its patterns."""
        patterns = (
            pattern
            for block in self.walk()
            for listed in (
                *(getattr(block, key) for key in (*PATTERN_KEYS, "says", "text")),
                *block.detail.values(),
            )
            for pattern in listed
        )
        return frozenset(name for pattern in patterns for name in re.findall(r"\(\?P?<(\w+)>", pattern))
