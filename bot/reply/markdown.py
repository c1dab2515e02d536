"""A diagnosis as a GitHub comment."""

from collections.abc import Iterable, Sequence

from bot.lazy import regex
from bot.model import Certainty, Diagnosis
from bot.reply.blocks import Block, Fold, Text
from bot.reply.compose import compose, worth_posting

LONGEST_COMMENT = 60_000  # bytes; GitHub refuses 65,536 characters, and the App adds its marker
_STARTS_A_BLOCK = regex(r"```|~~~|[-*+>|] |\d+[.)] |#+ ")


def render_markdown(
    diagnosis: Diagnosis,
    *,
    asked: bool = False,
    min_certainty: Certainty = "possible",
    notes: Sequence[str] = (),
    signed: bool = True,
) -> str | None:
    """The comment, or None where the bot would post none. `notes` are further paragraphs of Markdown."""
    if not asked and not worth_posting(diagnosis, min_certainty):
        return None
    text = as_markdown([*compose(diagnosis), *map(Text, notes)])
    return f"{text}\n\n{_footer(diagnosis)}" if signed else text


def as_markdown(blocks: Iterable[Block]) -> str:
    """A block that does not fit is left out whole, since a cut could end inside a quotation."""
    parts, room = [], LONGEST_COMMENT
    for part in map(_render, blocks):
        if (size := len(part.encode(errors="replace")) + 2) <= room:
            room -= size
            parts.append(part)
        else:
            parts.append("A part is left out here, because it is too long for a comment.")
    return "\n\n".join(parts)


def _render(block: Block) -> str:
    if isinstance(block, Fold):
        inner = "\n\n".join(map(_render, block.blocks))
        return f"<details><summary>{block.summary}</summary>\n\n{inner}\n\n</details>"
    if not block.label:
        return block.markdown
    gap = "\n\n" if _STARTS_A_BLOCK.match(block.markdown) else " "
    return f"**{block.label}**{gap}{block.markdown}".rstrip()


def _footer(diagnosis: Diagnosis) -> str:
    best = diagnosis.recipes[0] if diagnosis.recipes else None
    source = ""
    if best and (best.own or best.certainty != "possible"):
        source = f", rule `{best.rule}`" + (f", cause `{best.cause}`" if best.cause else "")
    return f"<sub>Automated reply{source}. Wrong? React 👎. After adding logs, comment `/diagnose`.</sub>"
