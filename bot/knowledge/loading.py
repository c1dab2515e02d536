"""Loads the built-in rules and a repository's own."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from bot.classifier import Weights, load_weights
from bot.compiled import compiled
from bot.knowledge.schema import BuiltInRecipe, PackageRecipe, Recipe
from bot.knowledge.validation import TRUSTED
from bot.model import Fault, InputError, Limits
from bot.resources import RULES
from bot.tables import load_table
from bot.text import Signatures, load_signatures
from bot.vocabulary import KINDS

if TYPE_CHECKING:
    from bot.knowledge.documents import Document

BUILT_IN = RULES / "recipes"
PACKAGES = RULES / "packages"
RULES_FOLDER = ".github/symsleuth/rules"
SUFFIXES = (".yml", ".yaml")


@dataclass(frozen=True)
class Rules:
    """All the knowledge that a diagnosis draws on."""

    signatures: Signatures
    weights: Weights
    recipes: tuple[Recipe, ...]
    own: frozenset[str] = frozenset()  # the ids of the repository's recipes
    may_install: bool = True  # whether a reply may hold commands that install packages
    doctor: str | None = None  # how the repository's users run `symsleuth doctor`

    def with_own(self, recipes: Iterable[Recipe]) -> "Rules":
        """Add a repository's recipes, each replacing the one of the same id."""
        added = {recipe.id: recipe for recipe in recipes}
        # The recipes of a cause go from narrow to general, so a new wording for one of them keeps its place.
        reworded = {r.id for r in self.recipes if r.id in added and added[r.id].certainty == "inferred"}
        kept = self.without(added.keys() - reworded)
        first = (recipe for recipe in added.values() if recipe.id not in reworded)
        recipes = (*first, *(added.get(recipe.id, recipe) for recipe in kept.recipes))
        return replace(kept, recipes=recipes, own=kept.own.union(added))

    def without(self, ids: Collection[str]) -> "Rules":
        """An id that has been retired stands for the built-in recipe that took its place."""
        gone = {*ids, *(new for old, new in retired_ids().items() if old in ids and new not in self.own)}
        recipes = tuple(recipe for recipe in self.recipes if recipe.id not in gone)
        return replace(self, recipes=recipes, own=self.own.difference(ids))

    @cached_property
    def inferred(self) -> dict[str | None, list[Recipe]]:
        """The recipes that word each cause, in the order in which they are tried."""
        by_cause: dict[str | None, list[Recipe]] = {}
        for recipe in self.recipes:
            if recipe.certainty == "inferred":
                by_cause.setdefault(recipe.cause, []).append(recipe)
        return by_cause

    @cached_property
    def known_failures(self) -> dict[str | None, list[Recipe]]:
        """The recipes of rules/packages/ that may apply to each kind of error, or to None."""
        recipes = [recipe for recipe in self.recipes if isinstance(recipe, PackageRecipe)]
        return {kind: [r for r in recipes if kind in (r.when.kind or [kind])] for kind in (*KINDS, None)}

    @cached_property
    def standalone(self) -> list[Recipe]:
        """The rules that state their own certainty."""
        return [r for r in self.recipes if r.certainty != "inferred" and not isinstance(r, PackageRecipe)]

    @cached_property
    def text_patterns(self) -> list[str]:
        recipes = (recipe for recipe in self.recipes if not isinstance(recipe, BuiltInRecipe))
        return sorted({text for recipe in recipes for block in recipe.blocks() for text in block.text})


@cache
def retired_ids() -> dict[str, str]:
    return load_table(RULES / "retired.yml", dict[str, str])


def built_in_files() -> dict[str, bytes]:
    return rule_files(PACKAGES) | rule_files(BUILT_IN)


def load_rules(
    directory: Path | None = None, *, weights: Path | None = None, limits: Limits = Limits()
) -> Rules:
    """The built-in rules, plus those in a folder. Raises InputError for the folder's first fault."""
    rules = _built_in(weights)
    if directory is None:
        return rules
    recipes, faults = read_rule_files(rule_files(directory, limits), limits)
    if faults:
        raise InputError(str(faults[0]))
    return rules.with_own(recipes)


@cache
def _built_in(weights: Path | None) -> Rules:
    return Rules(load_signatures(), load_weights(weights), _built_in_recipes())


@compiled
def _built_in_recipes() -> tuple[Recipe, ...]:
    located, _ = locate_recipes(built_in_files(), Limits(), TRUSTED)  # `rules check` reports faults
    return tuple(recipe for recipe, _ in located)


def rule_files(path: Path, limits: Limits = Limits()) -> dict[str, bytes]:
    """The rule files under a folder, or one file. A repository's root stands for its rules folder."""
    if (path / RULES_FOLDER).is_dir():
        path /= RULES_FOLDER
    found = [path] if not path.is_dir() else sorted(path.rglob("*"))
    files = {}
    for file in found:
        hidden = any(part.startswith(".") for part in file.relative_to(path).parts)
        if file == path or (file.suffix.lower() in SUFFIXES and not hidden and file.is_file()):
            try:
                with file.open("rb") as stream:
                    files[str(file)] = stream.read(int(limits.rule_file_kb * 1024) + 1)
            except OSError as error:
                raise InputError(f"{file}: {error.strerror}") from None
    return files


def read_rule_files(
    files: Mapping[str, bytes], limits: Limits = Limits()
) -> tuple[tuple[Recipe, ...], list[Fault]]:
    """The recipes that are sound, and the faults of the rest."""
    located, faults = locate_recipes(files, limits)
    return tuple(recipe for recipe, _ in located), faults


def locate_recipes(
    files: Mapping[str, bytes], limits: Limits, context: str | None = None
) -> tuple[list[tuple[Recipe, "Document"]], list[Fault]]:
    """Like read_rule_files, with the document that each recipe was read from."""
    from bot.knowledge.documents import DocumentError  # the built-in rules are mostly found compiled

    found: dict[str, tuple[Recipe, Document]] = {}
    faults: list[Fault] = []
    for name, data in sorted(files.items()):
        try:
            entries = _entries(name, data, limits, context, room=limits.rules - len(found))
        except DocumentError as error:
            faults += error.faults
            continue
        for entry in entries:
            try:
                recipe = entry.validate(_model(name), context)
            except DocumentError as error:
                faults += error.faults
                continue
            first = found.setdefault(recipe.id, (recipe, entry))[1]
            if first is not entry:
                message = f"duplicate id '{recipe.id}', first used at {first.file}:{first.line('id')}"
                faults.append(Fault(name, entry.line("id"), message))
    return list(found.values()), faults


def _model(file: str) -> type[Recipe]:
    folder = Path(file).parent
    return PackageRecipe if folder == PACKAGES else BuiltInRecipe if folder == BUILT_IN else Recipe


def rule_source(recipe: Recipe, document: "Document") -> str:
    """The rule as YAML that means the same when it is saved among a repository's rules."""
    is_implied = recipe.certainty == "inferred" and "certainty" not in recipe.model_fields_set
    return document.as_yaml() + ("certainty: inferred\n" if is_implied else "")


def size_fault(name: str, size: int, limits: Limits) -> Fault | None:
    if size > limits.rule_file_kb * 1024:
        return Fault(name, 1, f"the file is larger than {limits.rule_file_kb:g} KB; split it")
    return None


def _entries(name: str, data: bytes, limits: Limits, context: str | None, room: int) -> list["Document"]:
    from bot.knowledge.documents import DocumentError, read_documents

    if fault := size_fault(name, len(data), limits):
        raise DocumentError(fault)
    entries = [entry for document in read_documents(name, data, context) for entry in document.items()]
    if len(entries) > room:
        raise DocumentError(Fault(name, 1, f"the file takes the repository past {limits.rules:,} rules"))
    return entries
