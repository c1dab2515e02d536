"""The parts of a reply that come from the repository's earlier issues and its documentation."""

import re
from collections.abc import Sequence

from bot.lazy import regex
from bot.model import EarlierFix, EarlierIssue, HelpSection
from bot.quoting import code, without_backlink
from bot.reply.blocks import Block, Text, bullets

_PLAIN_URL = regex(r"https?://[\w.:/%~-]+(?:#[\w%-]*)?", re.ASCII)


def quoted_fix(issues: Sequence[EarlierIssue]) -> list[Block]:
    """Each line is a code span, so that nothing in it renders, notifies or passes for our own command."""
    for issue in issues:
        if (fix := issue.fix) and fix.text:
            lines = "\n>\n".join(f"> {code(line, len(line) + 100)}" for line in fix.text.split("\n"))
            lead = f"In {link(f'issue {issue.number}', issue.url)}, {link('a maintainer wrote', fix.url)}"
            return [Text(f"{lead} ({_standing(fix)}):\n\n{lines}", "This error came up before.")]
    return []


def earlier_issues(issues: Sequence[EarlierIssue]) -> list[Block]:
    """Those that are not quoted."""
    listed = [issue for issue in issues if not (issue.fix and issue.fix.text)]
    error = "a similar error" if any(issue.similar for issue in listed) else "the same error"
    label = f"{'Issues' if listed[1:] else 'An issue'} with {error}:"
    return [Text(bullets(map(_issue, listed)).markdown, label)] if listed else []


def documented(section: HelpSection | None) -> list[Block]:
    if section is None:
        return []
    place = code(section.path, 200)
    if section.heading:
        place = f"{code(section.heading, 120)} in {place}"
    return [
        Text(f"{link('this section', section.url)}, {place}.", "The project's documentation has this error:")
    ]


def link(text: str, url: str | None) -> str:
    return f"[{text}]({without_backlink(url)})" if url and _PLAIN_URL.fullmatch(url) else text


def _issue(issue: EarlierIssue) -> str:
    state = "closed" if issue.closed else "open"
    if issue.closed and issue.fixed_by:
        state = f"closed by {link('this pull request', issue.fixed_by)}"
    line = f"{link(f'Issue {issue.number}', issue.url)}, {state}: {code(issue.title, 120)}"
    if fix := issue.fix:
        comment = link("this comment", fix.url) if fix.url else f"its comment {fix.comment + 1}"
        line += f". See {comment} for a fix ({_standing(fix)})."
    return line


def _standing(fix: EarlierFix) -> str:
    return "confirmed there" if fix.confirmed else "nobody confirmed it"
