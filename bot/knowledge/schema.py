"""The format of a recipe."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import Field, ValidationInfo, field_validator, model_validator

from bot.compiled import compiled
from bot.facts import catalog
from bot.knowledge.conditions import (
    Cause,
    Check,
    Clause,
    Conditions,
    Detail,
    Id,
    Many,
    Pattern,
    Situation,
    Strict,
    Url,
    Version,
    or_text,
)
from bot.knowledge.placeholders import NAMES, placeholders_in
from bot.knowledge.validation import TRUSTED, did_you_mean
from bot.model import Certainty
from bot.resources import RULES, load_yaml

Prose = Annotated[str, Field(min_length=1, max_length=10_000)]
Who = Literal["reporter", "maintainer", "builder"]


class Step(Strict):
    """One thing to do. It is left out unless its `when` holds."""

    when: Conditions | None = None
    say: Prose | None = None
    run: Many[Prose] = Field((), description="Commands to paste, one a line")
    effect: Prose | None = Field(None, description="What else the commands change")
    who: Who | None = None
    tried: Clause | None = Field(None, description="The claim with which a reporter says that they tried it")
    only_if_sure: bool = Field(False, description="Left out while the cause is only possible")
    one_of: "Steps" = Field((), description="The first of these that applies and has no blank")
    use: str | None = Field(None, description="A step of rules/steps/")

    @model_validator(mode="after")
    def _require_one_form(self, info: ValidationInfo) -> Self:
        if bool(self.say or self.run) + bool(self.one_of) + bool(self.use) != 1:
            raise ValueError("give a step `say`, `run` or both, or else `one_of` or `use`")
        if self.use and info.context != TRUSTED and self.use not in shared_steps():
            raise ValueError(f"unknown step '{self.use}'{did_you_mean(self.use, shared_steps())}")
        return self

    @property
    def lines(self) -> list[str]:
        return [line.strip() for command in self.run for line in command.splitlines() if line.strip()]

    def walk(self) -> Iterator["Step"]:
        yield self
        for variant in self.one_of:
            yield from variant.walk()


Steps = Many[Annotated[Step, or_text("say", Step)]]


@compiled
def shared_steps() -> dict[str, Step]:
    entries = load_yaml(RULES / "steps")
    return {name: Step.model_validate(entry, context=TRUSTED) for name, entry in entries.items()}


class Expectation(Strict):
    """What the rule's example has to give."""

    first: bool = Field(True, description="The rule leads the reply")
    certainty: Certainty | None = None
    commands: Many[str] | None = None


class Example(Strict):
    text: str = ""
    findings: Many[Check] = ()

    @model_validator(mode="before")
    @classmethod
    def _rejoin(cls, value: Any) -> Any:
        """YAML reads an unquoted `SomeError: message` as a key with a value."""
        if isinstance(value, dict) and len(value) == 1 and value.keys().isdisjoint(cls.model_fields):
            return {"text": ": ".join(map(str, *value.items()))}
        return value

    details: dict[Detail, str] = Field({}, description="Added to each signal, as a project would add them")
    facts: dict[Clause, bool | str | tuple[str, ...]] = Field({}, description="Added to each error")
    expect: Expectation | None = None


class Examples(Strict):
    match: Many[Annotated[Example, or_text("text", Example)]] = Field(min_length=1)
    no_match: Many[Annotated[Example, or_text("text", Example)]] = ()


class Recipe(Strict):
    """A known failure and its fix."""

    id: Id
    when: Conditions
    title: Prose = Field(max_length=300)
    cause: Cause | None = None
    unless: Many[Conditions] = Field((), description="Any one of these rules the recipe out")
    fixed_in: Version | None = Field(None, description="Not offered to a reporter on this version or later")
    certainty: Literal["likely", "possible", "inferred"] = Field(
        "likely", description="An inferred recipe is offered when the facts point to its cause"
    )
    likely_when: Conditions | None = Field(None, description="Raises a possible recipe to likely")
    first_when: Conditions | None = Field(None, description="Puts a possible recipe before the others")
    priority: int = Field(50, ge=0, le=100, description="Orders recipes that are equally certain")
    who: Who | None = Field(None, description="Who has to act")
    why: Prose | None = None
    fix: Prose = ""
    steps: Steps = ()
    run: Many[Prose] = Field((), description="Commands to paste, one a line")
    effect: Prose | None = Field(None, description="What else the commands under `run` change")
    verify: Prose | None = None
    ask: Annotated[dict[Situation, Prose], or_text("default", dict[Situation, Prose])] = Field(
        {}, description="The one question that settles it, or one for each platform"
    )
    known: Many[Pattern] = Field((), description="The reporter already says as much, so only label")
    references: Many[Url] = ()
    examples: Examples

    @field_validator("title", "why", "fix", "steps", "run", "effect", "verify", "ask")
    @classmethod
    def _check_placeholders(cls, value: Any, info: ValidationInfo) -> Any:
        if info.context != TRUSTED:
            groups = info.data["when"].group_names if "when" in info.data else ()
            known = (*NAMES, *catalog.placeholders(), *groups)
            for name in (name for text in _texts(value) for name in placeholders_in(text)):
                if name not in known:
                    raise ValueError(f"unknown placeholder '{name}'{did_you_mean(name, known)}")
        return value

    @model_validator(mode="after")
    def _require_a_fix(self) -> Self:
        if not (self.fix or self.steps or self.run):
            raise ValueError("'fix' is missing; give `fix`, `steps` or `run`")
        if self.certainty == "inferred" and not self.cause:
            raise ValueError("an inferred recipe needs a `cause`")
        return self

    def blocks(self) -> Iterator[Conditions]:
        steps = (step.when for each in self.steps for step in each.walk())
        for block in (self.when, *self.unless, *filter(None, [self.likely_when, self.first_when, *steps])):
            yield from block.walk()

    @cached_property
    def reads_signals(self) -> bool:
        return any(block.reads_signals for block in self.blocks())

    @cached_property
    def all_steps(self) -> tuple[Step, ...]:
        """`fix`, `steps` and `run`, in that order."""
        first = [Step.model_construct(say=self.fix)] if self.fix else []
        last = [Step.model_construct(run=self.run, effect=self.effect)] if self.run else []
        return (*first, *self.steps, *last)


class BuiltInRecipe(Recipe):
    """Words the fix for a cause, and leaves ranking to the table of causes."""

    cause: Cause
    certainty: Literal["likely", "possible", "inferred"] = "inferred"

    @model_validator(mode="after")
    def _refuse_ranking_and_prose(self) -> Self:
        if keys := self.model_fields_set & {"priority", "first_when", "likely_when", "known", "ask"}:
            raise ValueError(f"a built-in recipe has no `{min(keys)}`; see rules/causes/")
        if any(block.text or block.says for block in self.blocks()):
            raise ValueError("a built-in recipe reads no prose; declare a claim in rules/facts/claims/")
        return self


class PackageRecipe(BuiltInRecipe):
    """A known failure of one package. Its conditions are the evidence for its cause."""

    certainty: Literal["likely", "possible"] = "likely"


def _texts(value: str | Step | dict[str, str] | Sequence[str | Step] | None) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Step):
        yield from _texts((value.say or "", value.effect or "", *value.run, *value.one_of))
    elif value:
        for each in value.values() if isinstance(value, dict) else value:
            yield from _texts(each)
