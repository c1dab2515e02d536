"""symsleuth diagnose"""

import gc
import json
from dataclasses import asdict, replace
from pathlib import Path

import click

from bot.cli._issue import open_issue
from bot.cli._online import online_option, registry_reader
from bot.cli._options import FILE_OR_FOLDER, FOLDER, format_option, rules_for, rules_option
from bot.curation.issues import read_comment_file
from bot.diagnose import conclude, examine, inform, replay
from bot.model import Limits, Project
from bot.quoting import one_line
from bot.reply import as_json, render_markdown, render_text
from bot.reply.markdown import as_markdown
from bot.reply.terminal import as_text
from bot.settings import load_local_settings


@click.command()
@click.argument("issue")
@click.argument("files", nargs=-1, type=FILE_OR_FOLDER, metavar="[FILE]...")
@format_option("text", "markdown", "json")
@rules_option
@online_option
@click.option("--releases", type=FOLDER, metavar="DIR", help="The project's published binaries, by version.")
@click.option("--source", type=FOLDER, metavar="DIR", help="A checkout of the project.")
@click.option(
    "--comment",
    "comments",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    multiple=True,
    metavar="FILE",
    help="A later comment of the reporter's. Repeat it for each, in order.",
)
@click.option(
    "--explain", "explained", is_flag=True, help="Show each cause with the facts for and against it."
)
def command(
    issue: str,
    files: tuple[Path, ...],
    format_: str,
    folder: Path | None,
    online: bool,
    releases: Path | None,
    source: Path | None,
    comments: tuple[Path, ...],
    explained: bool,
) -> None:
    """Diagnose one issue. Nothing is posted.

    ISSUE is a Markdown or log file (a first line "# ..." is the title), - for standard input, an issue's URL
    or owner/repo#N. FILEs are attachments, or folders of them.
    """
    gc.set_threshold(1_000_000)  # the run ends soon, and an unstripped file alone has 100,000 symbols
    settings = load_local_settings()
    rules = rules_for(folder, settings)
    project = _project(releases, source, settings.limit)
    add_published = registry_reader(online, settings)
    with open_issue(issue, files, settings) as (report, _):
        report = replace(report, comments=(*report.comments, *map(read_comment_file, comments)))
        case = (
            replay(report, rules, project, settings.limit, add_published)
            if comments
            else examine(report, rules, settings.limit)
        )
    case, found = inform(add_published(case), project)
    diagnosis = replace(conclude(case, rules), project=found)
    for reason in diagnosis.project.unavailable:
        click.echo(f"Not read: {one_line(reason)}", err=True)
    if explained:
        from bot.curation.explain import explain, verdicts
    if format_ == "json":
        extra = {"explanation": [asdict(verdict) for verdict in verdicts(case, rules)]} if explained else {}
        click.echo(json.dumps(as_json(diagnosis) | extra, indent=2))
        return
    click.echo(render_text(diagnosis) if format_ == "text" else render_markdown(diagnosis, asked=True))
    if explained:
        click.echo("\n" + (as_text if format_ == "text" else as_markdown)(explain(case, rules)))


def _project(releases: Path | None, source: Path | None, limits: Limits) -> Project | None:
    if not releases and not source:
        return None
    from bot.project.local import LocalProject

    return LocalProject(releases, source, limits)
