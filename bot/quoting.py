"""Puts other people's text into a reply so that it stays text and leaks nothing."""

import re
import unicodedata
from functools import partial
from typing import Any, NamedTuple

from bot.compiled import compiled
from bot.lazy import regex
from bot.patterns import PatternSet, compile_pattern
from bot.resources import DATA
from bot.tables import load_table

LONGEST_QUOTE = 300
SHELL_LANGUAGES = {"sh": "sh", "cmd": "bat", "powershell": "powershell"}  # of a code block
_THREAD = regex(r"(?i)^https?://(?:www\.)?github\.com/(?=[^/]+/[^/]+/(?:issues|pull|discussions)/\d)")
_INVISIBLE = ("Cc", "Cf", "Cs", "Zl", "Zp")  # Unicode categories that break lines or reorder text


class _Mask(NamedTuple):
    pattern: str
    to: str
    unless: str | None = None


class _Masks(NamedTuple):
    terms: dict[str, str]
    masks: tuple[_Mask, ...]

    def expand(self, pattern: str) -> str:
        for name, term in self.terms.items():  # a term may use those below it
            pattern = pattern.replace(f"{{{name}}}", term)
        return pattern


@compiled
def _masks() -> tuple[list[_Mask], PatternSet]:
    table = load_table(DATA / "masks.yml", _Masks)
    masks = [
        _Mask(table.expand(each.pattern), each.to, each.unless and table.expand(each.unless))
        for each in table.masks
    ]
    return masks, PatternSet([each.pattern for each in masks])


def mask(text: str) -> str:
    """Hide tokens, passwords and the names of home folders."""
    masks, patterns = _masks()
    possible = patterns.candidates(text.encode(errors="replace"))
    if not any(compile_pattern(masks[index].pattern).search(text) for index in possible):
        return text
    for each in masks:
        text = compile_pattern(each.pattern).sub(partial(_replace, each), text)
    return text


def _replace(mask: _Mask, match: Any) -> str:
    is_exempt = mask.unless and compile_pattern(mask.unless).search(match[0])
    return str(match[0] if is_exempt else match.expand(mask.to))


def one_line(text: str, limit: int = LONGEST_QUOTE) -> str:
    """Masked, on one line, free of control characters, and cut to the limit."""
    # Masking sees well past the limit, so that the cut cannot leave half a token unrecognized.
    visible = text[: limit + 4096]
    if not visible.isprintable():
        visible = "".join(" " if unicodedata.category(c) in _INVISIBLE else c for c in visible)
    line = " ".join(mask(visible).split())
    return line if len(line) <= limit else line[: limit - 1] + "…"


def code(text: str, limit: int = LONGEST_QUOTE) -> str:
    """A Markdown code span, in which nothing mentions, links or renders."""
    line = one_line(text, limit) or " "
    ticks = "`" * (_longest_ticks(line) + 1)
    return f"{ticks} {line} {ticks}" if "`" in line else f"`{line}`"


def fenced(text: str, language: str = "") -> str:
    """A Markdown code block that the text cannot close."""
    fence = "`" * max(3, _longest_ticks(text) + 1)
    return f"{fence}{language}\n{text.rstrip()}\n{fence}"


def without_backlink(url: str) -> str:
    """A link through GitHub's redirect host leaves no "mentioned this" entry on an issue or pull request."""
    return _THREAD.sub("https://redirect.github.com/", url)


def _longest_ticks(text: str) -> int:
    return max(map(len, re.findall("`+", text)), default=0)
