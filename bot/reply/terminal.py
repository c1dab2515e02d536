"""A diagnosis as text for a terminal: nothing folded, code indented."""

import re
from collections.abc import Iterable
from textwrap import indent

import click

from bot.lazy import regex
from bot.model import Diagnosis
from bot.reply.blocks import Block, Fold, Text
from bot.reply.compose import compose, worth_posting

_FENCED = regex(r"^ *(`{3,}|~{3,})[^\n]*\n(.*?)\n *\1$", re.MULTILINE | re.DOTALL)


def render_text(diagnosis: Diagnosis) -> str:
    best = diagnosis.recipes[0] if diagnosis.recipes else None
    facts = [f"category {diagnosis.category}"]
    if best:
        facts.append(f"rule {best.rule} ({best.certainty})")
    if not worth_posting(diagnosis):
        facts.append("no comment would be posted unasked")
    return f"{as_text(compose(diagnosis))}\n\n{click.style(', '.join(facts), dim=True)}"


def as_text(blocks: Iterable[Block]) -> str:
    return "\n\n".join(_fold(block) if isinstance(block, Fold) else _text(block) for block in blocks)


def _fold(fold: Fold) -> str:
    return f"{click.style(f'{fold.summary}:', dim=True)}\n\n{indent(as_text(fold.blocks), '  ')}"


def _text(block: Text) -> str:
    body = _FENCED.sub(lambda match: click.style(indent(match[2], "    "), fg="cyan"), block.markdown)
    if not block.label:
        return body
    gap = "\n\n" if block.markdown.startswith(("```", "- ", "1. ")) else " "
    return f"{click.style(block.label, bold=True)}{gap}{body}".rstrip()
