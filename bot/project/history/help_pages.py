"""Finds the section of the project's README, FAQ or troubleshooting page that holds the error."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Protocol, runtime_checkable
from urllib.parse import quote

from bot.lazy import regex
from bot.model import HelpSection, Signal
from bot.project.access import ProjectAccess
from bot.project.conventions import PATTERNS
from bot.project.history.cues import FENCE
from bot.project.history.keys import fixed_wording, is_nameless, keyed_signals, version_family

MOST_PAGES = 4
MOST_NAMES = 8
_LONGEST_PAGE = 300_000
_HEADING = re.compile(r" {0,3}#{1,6} +(.*)")
_UNDERLINE = re.compile(r"([=~^-])\1{2,} *")
_LINK = re.compile(r"!?\[([^][]*)\]\([^()]*\)")
_CONTENTS_ENTRY = re.compile(r"\]\(#")


@runtime_checkable
class Browsable(Protocol):
    """A project whose files have web addresses."""

    def source_url(self, path: str) -> str: ...


def help_section(signals: Sequence[Signal], access: ProjectAccess) -> HelpSection | None:
    """The first section that holds one of the errors, or None."""
    keyed = list(keyed_signals(signals).items())[:MOST_NAMES]
    if not keyed:
        return None
    names = regex("|".join(_name_pattern(key, signal) for key, signal in keyed))
    paths = access.get_list("source", lambda project: project.source_paths())
    for path in _help_pages(paths):
        text = access.get(path, lambda project, path=path: project.source_text(path))  # type: ignore[misc]
        for heading, anchor, line in _lines_by_section(text or ""):
            if names.search(line) and PATTERNS["error_words"].search(line):
                project = access.project
                url = project.source_url(path) + anchor if isinstance(project, Browsable) else None
                return HelpSection(path, heading, url)
    return None


def _help_pages(paths: Sequence[str]) -> list[str]:
    """The pages to search: troubleshooting pages, nearest the root first, and then the README."""
    pages = [p for p in paths if PATTERNS["help_page"].search(p) and not PATTERNS["vendored"].search(p)]
    readmes = [page for page in pages if "readme" in page.lower()][:1]
    others = sorted((page for page in pages if "readme" not in page.lower()), key=lambda p: p.count("/"))
    return others[: MOST_PAGES - len(readmes)] + readmes


def _name_pattern(key: str, signal: Signal) -> str:
    if family := version_family(signal):
        return rf"\b{re.escape(family)}_"
    if is_nameless(key) and (wording := fixed_wording(signal)):
        return re.escape(wording)
    name = re.escape(key.rpartition(" ")[2])
    if signal.symbol or signal.kind == "link-mismatch":
        spelled = rf"|{re.escape(signal.symbol)}(?!\w)" if signal.symbol else ""
        return rf"(?<![A-Za-z0-9])(?<![A-Za-z0-9]_){name}(?!\w){spelled}"
    # A library's bare name is often the project's own, so it counts only as a file or a flag.
    return rf"(?i:(?<![\w-])(?:-l{name}\b|(?:lib)?{name}[\d.-]*\.(?:so|dll|dylib|lib|a|node|pyd)\b))"


def _lines_by_section(text: str) -> Iterator[tuple[str, str, str]]:
    """Each line, joined to the next if the error goes on there, with its heading and GitHub's anchor."""
    lines = [line[:1000] for line in text[:_LONGEST_PAGE].splitlines()]
    heading, anchor, in_code = "", "", False
    seen: Counter[str] = Counter()
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        if FENCE.match(line) and not _UNDERLINE.fullmatch(line):
            in_code = not in_code
            continue
        marked = _HEADING.match(line)
        if not in_code and (marked or (line.strip() and _UNDERLINE.fullmatch(following))):
            heading = _LINK.sub(r"\1", marked[1] if marked else line).strip("# ")
            slug = re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
            anchor = f"#{quote(slug)}-{seen[slug]}" if seen[slug] else f"#{quote(slug)}"
            seen[slug] += 1
        if not _CONTENTS_ENTRY.search(line):
            yield heading, anchor, f"{line} {following}" if line.endswith(":") else line
