"""symsleuth rules"""

import json
import os
import sys
from pathlib import Path

import click

from bot.cli._issue import open_issue, open_issues
from bot.cli._options import FILE_OR_FOLDER, rules_for, rules_option
from bot.curation.check import check_rules, ignored_groups
from bot.curation.draft import NO_FIX_YET, draft_rule, unwritten_fixes
from bot.curation.tables import check_tables
from bot.knowledge import RULES_FOLDER, Fault, Recipe
from bot.knowledge.documents import DocumentError
from bot.knowledge.loading import (
    BUILT_IN,
    built_in_files,
    locate_recipes,
    retired_ids,
    rule_files,
    rule_source,
)
from bot.knowledge.syntax import cut_values
from bot.knowledge.validation import did_you_mean
from bot.model import InputError
from bot.reply.blocks import counted
from bot.settings import load_local_settings
from bot.text.examples import check_signatures


@click.group()
def command() -> None:
    """List, show, check, draft and mine rules."""


@command.command("list")
@rules_option
def list_(folder: Path | None) -> None:
    """List every rule with its cause and title."""
    recipes = rules_for(folder or _own_folder(), load_local_settings()).recipes
    width = max(len(recipe.id) for recipe in recipes)
    for recipe in recipes:
        click.echo(f"{recipe.id:{width}}  {recipe.cause or '-':23}  {recipe.title}")


@command.command()
@click.argument("rule_id", metavar="ID")
@rules_option
def show(rule_id: str, folder: Path | None) -> None:
    """Print one rule as YAML, ready to copy and adapt."""
    limits = load_local_settings().limit
    own = folder or _own_folder()
    sources = {
        recipe.id: (recipe, document)
        for files in (built_in_files(), rule_files(own) if own else {})
        for recipe, document in locate_recipes(files, limits)[0]
    }
    found = sources.get(rule_id) or sources.get(retired_ids().get(rule_id, ""))
    if not found:
        raise InputError(f"no rule has the id '{rule_id}'{did_you_mean(rule_id, sources)}")
    click.echo(rule_source(*found), nl=False)


@command.command()
@click.argument("folder", required=False, type=FILE_OR_FOLDER, metavar="[DIR]")
def check(folder: Path | None) -> None:
    """Lint rules and run their examples; exit 1 on a fault.

    Without DIR: the rules and settings of the repository that you are in, or else the built-in rules.
    """
    limits = load_local_settings().limit
    folder = folder or _own_folder() or BUILT_IN
    built_in = folder.resolve() in (BUILT_IN.resolve(), BUILT_IN.parent.resolve())
    files = built_in_files() if built_in else rule_files(folder, limits)
    if not files:
        raise InputError(f"{folder}: holds no .yml or .yaml file")
    faults = check_signatures() + check_tables() if built_in else _settings_faults(folder)
    faults += check_rules(files, limits, built_in=built_in)
    for fault in faults:
        click.echo(fault)
    warnings = [found for name, data in files.items() for found in cut_values(name, data)]
    if not built_in:
        warnings += [*unwritten_fixes(files, limits), *ignored_groups(files, limits)]
    for warning in warnings:
        click.echo(f"warning: {warning}", err=True)
    noun = "built-in file" if built_in else "file"
    click.echo(f"{counted(len(files), noun)} checked, {counted(len(faults), 'fault')}.")
    sys.exit(1 if faults else 0)


@command.command()
@click.argument("issue")
@click.option("--fix", help="The fix, in Markdown. Default: what solved the thread.")
@rules_option
def new(issue: str, fix: str | None, folder: Path | None) -> None:
    """Draft a rule from a solved issue, given as for `diagnose`, and print it."""
    settings = load_local_settings()
    with open_issue(issue, (), settings) as (report, solution):
        draft = draft_rule(report, fix or solution, rules_for(folder, settings), settings.limit)
    click.echo(draft.text, nl=False)
    todo = "No fix was found: write it in, or give --fix. Then save" if NO_FIX_YET in draft.text else "Save"
    click.echo(f"{todo} it as {RULES_FOLDER}/{draft.id}.yml", err=True)


@command.command()
@click.argument("source")
@click.option(
    "--output",
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Write a file for each rule there, instead of printing them. No file is overwritten.",
)
@rules_option
def mine(source: str, output: Path | None, folder: Path | None) -> None:
    """Draft a rule for each failure that recurred and was solved.

    SOURCE is given as for `backtest --history`.
    """
    from bot.curation.mine import mine_rules

    settings = load_local_settings()
    rules = rules_for(folder or _own_folder(), settings)
    issues, count = list(open_issues(source, settings, threads=True)[0]), 0
    for count, mined in enumerate(mine_rules(issues, rules, settings.limit), 1):
        if output is None:
            click.echo("---\n" * (count > 1) + mined.draft.text, nl=False)
            continue
        path = output / f"{mined.draft.id}.yml"
        outcome = f"{len(mined.issues)} issues, would have answered {mined.later}; the fix is {mined.source}"
        click.echo(f"{path}: {outcome if _create(path, mined.draft.text) else 'exists, so it was kept'}")
    advice = "Read each fix before you commit it." if count else "No failure both recurred and was solved."
    click.echo(f"{counted(count, 'rule')} drafted from {counted(len(issues), 'issue')}. {advice}", err=True)


def _create(path: Path, text: str) -> bool:
    """Write a new file. Returns False if it exists."""
    if path.exists():
        return False
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    return True


@command.command()
def schema() -> None:
    """Print the JSON Schema of a rule file, for editors."""
    rule = Recipe.model_json_schema()
    one = {"$ref": "#/$defs/Recipe"}
    document = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "symsleuth rules",
        "anyOf": [one, {"type": "array", "items": one}],
        "$defs": {**rule.pop("$defs"), "Recipe": rule},
    }
    click.echo(json.dumps(document, indent=2))


def _own_folder() -> Path | None:
    """The rules of the repository that the working folder is in."""
    folders = (root / RULES_FOLDER for root in (Path.cwd(), *Path.cwd().parents))
    return next((Path(os.path.relpath(folder)) for folder in folders if folder.is_dir()), None)


def _settings_faults(folder: Path) -> list[Fault]:
    """The faults of the settings file that goes with a repository's root or its rules folder."""
    from bot.handlers.repository.config import CONFIG_FILE, parse_config

    root = Path(folder.resolve().as_posix().removesuffix(RULES_FOLDER))
    try:
        if (root / CONFIG_FILE).is_file():
            parse_config((root / CONFIG_FILE).read_bytes())
    except DocumentError as error:
        return list(error.faults)
    return []
