"""What an issue's Markdown holds: its links, and the words that its author wrote."""

import re
from functools import cache
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from bot.lazy import regex

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_NOT_PROSE = frozenset({"fence", "code_block", "blockquote_open"})
_LINE_END = regex(r"\r\n?|\n")
_COMMENT_OR_CODE = regex(r"<!--|^[ >]{0,8}(?P<fence>`{3,}+(?![^`\n]*+`)|~{3,}+)|`[^`\n]++`", re.MULTILINE)
_HTML_CODE = regex(r"<(/?)(?:pre|code|blockquote)\b")


class MarkdownLink(NamedTuple):
    text: str
    url: str


def without_comments(text: str) -> str:
    """Drop HTML comments, which hold a template's words, and keep the line numbers.

    Every report passes through here, so this scans for fences by itself: importing the parser takes 80 ms.
    """
    if "<!--" not in text:
        return text
    kept, copied, position = [], 0, 0
    while found := _COMMENT_OR_CODE.search(text, position):
        position = found.end()
        if found["fence"]:
            position = _past(text, found["fence"], position)
        elif found[0] == "<!--":
            end = text.find("-->", found.start() + 2)
            if end < 0:
                break
            position = end + len("-->")
            kept += [text[copied : found.start()], "\n" * text.count("\n", found.start(), position)]
            copied = position
    return "".join([*kept, text[copied:]])


def links(text: str) -> list[MarkdownLink]:
    """The links and bare URLs outside code and comments, each once, in order. Images are not links."""
    found: dict[str, MarkdownLink] = {}
    for block in _parser().parse(without_comments(text)):
        for token, following in pairwise(block.children or []):
            if token.type == "link_open":
                url = str(token.attrs["href"])
                found.setdefault(url, MarkdownLink(following.content, url))
    return list(found.values())


def prose_lines(text: str) -> list[str]:
    """The lines outside code blocks, quotations and HTML comments, as typed. Blank lines are left out."""
    text = without_comments(text)
    lines = _LINE_END.split(text)
    for block in _block_parser().parse(text):
        if block.type in _NOT_PROSE and block.map:
            start, end = block.map
            lines[start:end] = [""] * len(lines[start:end])
    prose, inside_html = [], False
    for line in lines:
        if line.strip() and not inside_html:
            prose.append(line)
        for tag in _HTML_CODE.finditer(line):
            inside_html = not tag[1]
    return prose


def _past(text: str, marker: str, start: int) -> int:
    end = text.find(marker, start)
    return len(text) if end < 0 else end + len(marker)


def _new_parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    # With HTML on, a fence directly after <details> would be missed.
    return MarkdownIt("gfm-like", {"html": False})


@cache
def _parser() -> "MarkdownIt":
    return _new_parser()


@cache
def _block_parser() -> "MarkdownIt":
    return _new_parser().disable(["inline", "linkify"])
