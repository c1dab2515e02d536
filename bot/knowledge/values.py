"""Gathers the values for a recipe's placeholders."""

from collections.abc import Iterator

from bot.facts import catalog
from bot.knowledge.commands import Value
from bot.knowledge.conditions import PATTERN_KEYS
from bot.knowledge.matching import Matcher, fields
from bot.knowledge.placeholders import is_ours, values_for
from bot.knowledge.schema import Recipe
from bot.model import Finding, Signal
from bot.patterns import compile_pattern


def gather(
    matcher: Matcher, signal: Signal | None, finding: Finding | None = None, recipe: Recipe | None = None
) -> dict[str, Value]:
    values: dict[str, Value] = {}
    if recipe and recipe.when.group_names:
        values |= {name: text for name, text in _groups(recipe, signal, matcher) if not is_ours(name)}
    values |= values_for(signal, finding)
    look_up = matcher.look_up(signal)
    for placeholder, name in catalog.placeholders().items():
        if (fact := look_up(name)) and not isinstance(fact.value, bool):
            values[placeholder] = fact.value
    return values


def _groups(recipe: Recipe, signal: Signal | None, matcher: Matcher) -> Iterator[tuple[str, str]]:
    """What the named groups of the recipe's patterns caught."""
    for block in recipe.when.walk():
        matches = [matcher.search.find(pattern) for pattern in (*block.text, *block.says) if "(?" in pattern]
        if signal:
            sought = [(getattr(block, key), fields(signal, key)) for key in PATTERN_KEYS]
            sought += [(patterns, (signal.details.get(name),)) for name, patterns in block.detail.items()]
            matches += [
                compile_pattern(pattern).search(text.encode(errors="replace"))
                for patterns, texts in sought
                for pattern in patterns
                for text in filter(None, texts)
            ]
        for match in filter(None, matches):
            for name, number in match.re.groupindex.items():
                if caught := match.group(number):
                    yield name, caught.decode(errors="replace")
