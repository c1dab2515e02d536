"""`symsleuth train`: fit the classifier and write its weights."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import click

from bot.classifier import classify, load_weights
from bot.classifier.examples import LabelledReport, bundled_reports, read_examples
from bot.classifier.labels import category_of, read_label_map, require_enough
from bot.classifier.policy import by_signatures
from bot.classifier.weights import BUNDLED
from bot.curation.exported import read_issues
from bot.model import InputError

OWN_WEIGHTS = Path("symsleuth-weights.json")


@click.command()
@click.argument("issues", required=False, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option(
    "--label",
    "pairs",
    multiple=True,
    metavar="LABEL=CATEGORY",
    help="Count one of your labels as a category, such as 'build: link=linker-error'. Repeatable.",
)
@click.option(
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help=f"Where to write the weights. Default: {OWN_WEIGHTS} with ISSUES, the bundled file without.",
)
def command(issues: Path | None, pairs: tuple[str, ...], output: Path | None) -> None:
    """Train the classifier on the bundled examples and your own issues.

    ISSUES is a JSONL file, or the output of `gh issue list --state all --json title,body,labels`.
    An issue whose labels name no category counts as `other`; one without labels is left out.
    """
    if pairs and not issues:
        raise InputError("--label needs ISSUES, the file whose labels it maps")
    output = output or (OWN_WEIGHTS if issues else BUNDLED)
    _check_output(output, issues)
    own = _read_own(issues, read_label_map(pairs)) if issues else []

    # scikit-learn takes over a second to import, which `--help` and a mistake need not wait for.
    from bot.classifier.evaluation import cross_validate
    from bot.classifier.training import train

    bundled = read_examples(bundled_reports())
    if own:
        weights = load_weights()
        before = [classify(example.passages, example.signals, weights) for example in own]
        _print_scores(own, {"before": before, "after, cross-validated": cross_validate(own, bundled)})
    else:
        _print_scores(bundled, {"model, cross-validated": cross_validate(bundled)})
    _write(output, train([*bundled, *own]).to_json())
    click.echo(f"Trained on {len(bundled)} bundled examples and {len(own)} of your issues. Wrote {output}")
    if not _same_file(output, BUNDLED):
        click.echo(f"To use these weights, set CLASSIFIER_WEIGHTS={output.resolve()}")


def _check_output(output: Path, issues: Path | None) -> None:
    if not output.parent.is_dir():
        raise InputError(f"{output}: there is no folder {output.parent}")
    if issues and _same_file(output, issues):
        raise InputError(f"{output}: the weights would replace your issues; choose another --output")
    if issues and _same_file(output, BUNDLED):
        raise InputError(f"{output}: these are the bundled weights; choose another --output")


def _same_file(output: Path, existing: Path) -> bool:
    return output.exists() and existing.exists() and output.samefile(existing)


def _read_own(path: Path, meanings: Mapping[str, str]) -> list[LabelledReport]:
    issues = [issue for issue in read_issues(path) if issue.labels]
    categories = [category_of(issue.labels, meanings) for issue in issues]
    require_enough(categories, (label for issue in issues for label in issue.labels))
    return read_examples(zip((issue.report for issue in issues), categories, strict=True))


def _print_scores(examples: Sequence[LabelledReport], answers: Mapping[str, Sequence[str]]) -> None:
    from bot.classifier.evaluation import score

    rows = {"signatures alone": [by_signatures(example.signals) for example in examples], **answers}
    click.echo(f"{'':<26}{'right category':<22}false alarms")
    for name, given in rows.items():
        scores = score(examples, given)
        click.echo(f"{name:<26}{scores.right!s:<22}{scores.false_alarms}")


def _write(output: Path, text: str) -> None:
    """Replace the file in one step, so that a failure leaves the old weights whole."""
    draft = output.with_name(f"{output.name}.tmp")
    try:
        draft.write_bytes(text.encode())
        draft.replace(output)
    except OSError as error:
        raise InputError(f"{output}: cannot write the weights: {error.strerror}") from None
