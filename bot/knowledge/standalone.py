"""Matches rules that state their own certainty, as a repository's do, and puts them in order."""

from collections.abc import Iterator, Sequence
from math import inf
from typing import NamedTuple

from bot.knowledge.evidence import ids_of, is_about, proves, rules_out
from bot.knowledge.loading import Rules
from bot.knowledge.matching import Matcher, OutOfTime
from bot.knowledge.schema import Recipe
from bot.knowledge.versions import names_version
from bot.model import CERTAINTIES, Certainty, Finding, Signal, Skipped

OWN_RULES_SECONDS = 5


class Match(NamedTuple):
    recipe: Recipe
    certainty: Certainty
    signal: Signal | None
    finding: Finding | None  # the one that proves it, or else one that it asks for
    favoured: bool = False  # its first_when holds


def rank(matcher: Matcher, rules: Rules) -> tuple[list[Match], tuple[Skipped, ...]]:
    """The rules that match, best first, and the one at which time ran out."""
    found, skipped = [], []
    matcher.allow(OWN_RULES_SECONDS)
    for recipe in rules.standalone:
        try:
            found.append(match(recipe, matcher, rules))
        except OutOfTime:
            reason = f"not tried, nor were later rules: matching took over {OWN_RULES_SECONDS} s"
            skipped.append(Skipped(f"rule {recipe.id}", reason))
            break
    matcher.allow(inf)
    first = matcher.signals[0] if matcher.signals else None

    def order(match: Match) -> tuple[object, ...]:
        """As docs/rules.md promises it."""
        return (
            match.recipe.id not in rules.own,
            CERTAINTIES.index(match.certainty),
            (match.signal and match.signal.kind) != (first and first.kind),
            match.certainty == "proved" and match.recipe.certainty == "possible",
            not match.favoured,
            -match.recipe.priority,
            -len(match.recipe.when.model_fields_set),
            match.signal != first,
            match.recipe.id,
        )

    return sorted(filter(None, found), key=order), tuple(skipped)


def match(recipe: Recipe, matcher: Matcher, rules: Rules) -> Match | None:
    matcher.tick()
    if matcher.cannot_hold(recipe.when):
        return None
    signals = [each for each in _subjects(recipe, matcher) if fits(recipe, each, matcher)]
    if not signals or any(objections(recipe, matcher, rules)):
        return None
    for finding in sorted(matcher.case.findings, key=lambda finding: finding.origin == "released"):
        if proves(finding, recipe.cause):
            certainty: Certainty = "likely" if finding.origin == "released" else "proved"
            for signal in signals:
                same = not (signal and signal.symbol and finding.symbol) or signal.symbol == finding.symbol
                if is_about(finding, signal) if finding.subjects and recipe.reads_signals else same:
                    return Match(recipe, certainty, signal, finding)
    asked_for = finding_asked_for(recipe, matcher.findings(None))
    stated: Certainty = "possible" if recipe.certainty == "possible" else "likely"
    for signal in signals:
        if recipe.likely_when and matcher.holds(recipe.likely_when, signal):
            return Match(recipe, "likely", signal, asked_for)
    for signal in signals:
        if recipe.first_when and matcher.holds(recipe.first_when, signal):
            return Match(recipe, stated, signal, asked_for, favoured=True)
    return Match(recipe, stated, signals[0], asked_for)


def why_not(recipe: Recipe, matcher: Matcher, rules: Rules) -> list[str]:
    """The conditions that fail, for the signal that comes closest."""
    subjects: list[Signal | None] = [*matcher.signals] or [None]
    attempts = (
        [*matcher.failures(recipe.when, each), *_exceptions(recipe, each, matcher)] for each in subjects
    )
    return min(attempts, key=len) + list(objections(recipe, matcher, rules))


def fits(recipe: Recipe, signal: Signal | None, matcher: Matcher) -> bool:
    return matcher.holds(recipe.when, signal) and not any(_exceptions(recipe, signal, matcher))


def _exceptions(recipe: Recipe, signal: Signal | None, matcher: Matcher) -> Iterator[str]:
    if any(matcher.holds(block, signal) for block in recipe.unless):
        yield "unless"
    if recipe.certainty != "inferred" and rules_out(matcher.findings(signal), recipe.cause):
        yield "cause"


def objections(recipe: Recipe, matcher: Matcher, rules: Rules) -> Iterator[str]:
    if matcher.case.category == "other" and recipe.id not in rules.own:
        yield "category"
    subject = f"{recipe.id} {recipe.title}"
    if recipe.fixed_in and names_version(matcher.case.passages, recipe.fixed_in, subject):
        yield "fixed_in"


def finding_asked_for(recipe: Recipe, findings: Sequence[Finding]) -> Finding | None:
    asked_for = {id_ for block in recipe.when.walk() for id_ in block.finding}
    return next((finding for finding in findings if asked_for & ids_of(finding)), None)


def _subjects(recipe: Recipe, matcher: Matcher) -> Sequence[Signal | None]:
    if recipe.when.kind:
        return [signal for signal in matcher.signals if signal.kind in recipe.when.kind]
    return (matcher.signals if recipe.reads_signals else matcher.signals[:1]) or [None]
