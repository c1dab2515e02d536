"""Opens the ISSUE and SOURCE arguments: files, standard input, or issues on GitHub."""

import shutil
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.curation.issues import PastIssue, find_attachments, read_issue_file
from bot.model import Report
from bot.settings import Settings

_ISSUE_LISTS = (".json", ".jsonl", ".ndjson")


@contextmanager
def open_issue(issue: str, files: Sequence[Path], settings: Settings) -> Iterator[tuple[Report, str | None]]:
    """The report, with FILEs attached, and the comment that solved it where there is a thread."""
    attachments = find_attachments(files)
    with TemporaryDirectory(prefix="symsleuth-") as scratch:
        path = Path(issue)
        if issue == "-":
            path = Path(scratch, "stdin")
            with path.open("wb") as copy:
                shutil.copyfileobj(sys.stdin.buffer, copy)
        elif ("#" in issue or "://" in issue) and not path.exists():
            from bot.github.fetch import fetch_issue, parse_reference

            if reference := parse_reference(issue):
                fetched = fetch_issue(reference, settings, Path(scratch))
                report = replace(fetched.report, attachments=(*fetched.report.attachments, *attachments))
                yield report, fetched.solution
                return
        yield read_issue_file(path, attachments), None


def open_issues(
    source: str, settings: Settings, *, threads: bool = False
) -> tuple[Iterable[PastIssue], int | None]:
    """The issues, and how many they are if that is known."""
    path = Path(source)
    # A mistyped path such as data/issues.jsonl must not be looked up on GitHub.
    if not path.exists() and path.suffix not in _ISSUE_LISTS:
        from bot.github.fetch import count_issues, fetch_issues, fetch_threads, parse_reference

        if (reference := parse_reference(source)) and reference.number is None:
            if threads:
                return fetch_threads(reference, settings), count_issues(reference, settings)
            fetched = fetch_issues(reference, settings)
            issues = (PastIssue(issue.report, issue.number, issue.url, issue.labels) for issue in fetched)
            return issues, count_issues(reference, settings)
    from bot.curation.exported import read_issues

    listed = read_issues(path, threads=threads)
    return listed, len(listed)
