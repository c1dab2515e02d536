"""The built-in rules: a list to search, and a page for each."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from flask import Blueprint, abort, render_template, request

from bot.diagnose import diagnose
from bot.knowledge import Recipe, load_rules
from bot.knowledge.documents import Document
from bot.knowledge.loading import PACKAGES, built_in_files, locate_recipes, retired_ids, rule_source
from bot.knowledge.validation import did_you_mean
from bot.model import Limits, Report
from bot.vocabulary import CAUSES
from bot.web import visitor
from bot.web.examples import Demonstration, demonstrate

MOST_WORDS = 30
LONGEST_ERROR = 10_000
_PLACEHOLDER = re.compile(r"\{\{ *([\w.-]+) *\}\}")

blueprint = Blueprint("catalogue", __name__, url_prefix="/rules")
blueprint.before_request(visitor.require_visitor)


@dataclass(frozen=True)
class CatalogueEntry:
    recipe: Recipe
    document: Document

    @property
    def family(self) -> str:
        """Its cause, or "packages" for a known failure of one package."""
        file = Path(self.document.file)
        return file.parent.name if file.parent == PACKAGES else file.stem

    @cached_property
    def source(self) -> str:
        return rule_source(self.recipe, self.document)

    @property
    def title(self) -> str:
        """The title, with a stand-in such as LIBRARY for each placeholder."""
        return _PLACEHOLDER.sub(lambda found: found[1].upper(), self.recipe.title)

    @cached_property
    def example(self) -> Demonstration:
        return demonstrate(self.recipe, load_rules())

    @cached_property
    def heading(self) -> str:
        return f"{self.recipe.id} {self.recipe.title} {self.recipe.cause or ''}".casefold()

    @cached_property
    def text(self) -> str:
        """The text to search, which leaves out the rule's `unless` and `no_match`."""
        about = self.recipe.model_dump(
            exclude={"unless": True, "references": True, "examples": {"no_match"}}, exclude_unset=True
        )
        return " ".join(_words_in(about)).casefold()


def _words_in(value: object) -> Iterator[str]:
    if isinstance(value, dict | tuple | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _words_in(each)
    elif isinstance(value, str):
        yield value


@cache
def entries() -> dict[str, CatalogueEntry]:
    located, _ = locate_recipes(built_in_files(), Limits())
    return {recipe.id: CatalogueEntry(recipe, document) for recipe, document in located}


def entry(rule_id: str) -> CatalogueEntry:
    return entries().get(retired_ids().get(rule_id, rule_id)) or abort(
        404, f"No built-in rule has this id{did_you_mean(rule_id, entries()) or '.'}"
    )


def answering(query: str) -> list[CatalogueEntry]:
    """The rules that the engine offers if the query is an error, best first."""
    diagnosis = diagnose(Report(body=query[:LONGEST_ERROR]), load_rules())
    offered = [advice.rule for advice in diagnosis.recipes] if diagnosis.signals else []
    return [entries()[rule] for rule in offered if rule in entries()]


def search(query: str) -> list[CatalogueEntry]:
    """The rules that hold every word; first, those with the most of them in their heading."""
    words = query.casefold().split()[:MOST_WORDS]
    found = [entry for entry in entries().values() if all(word in entry.text for word in words)]
    return sorted(found, key=lambda entry: -sum(word in entry.heading for word in words))


@blueprint.get("")
def index() -> str:
    query, family = request.args.get("q", "").strip(), request.args.get("family")
    offered = answering(query) if query else []
    found = offered + [entry for entry in search(query) if entry not in offered]
    return render_template(
        "catalogue/index.html",
        query=query,
        family=family,
        offered=offered,
        families=Counter(entry.family for entry in found),
        entries=[entry for entry in found if not family or entry.family == family],
    )


@blueprint.get("/<rule_id>")
def rule(rule_id: str) -> str:
    return render_template("catalogue/rule.html", entry=entry(rule_id), causes=CAUSES)
