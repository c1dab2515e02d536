"""Reads a comment as an answer or as news of a fix, by the wordings of rules/text/answers.yml."""

from collections.abc import Container, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from bot.lazy import regex
from bot.model import Fact, Passage
from bot.patterns import compile_pattern
from bot.resources import RULES
from bot.tables import load_table
from bot.text.prose import Stance, split_written, stance, tells_of_attempt

_CONTRAST = regex(r",? (?:but|though|although|however|whereas),? |; ")
_EMPTY_BLOCK = regex(rb"(?m)^(```+|~~~+)\w*\s+\1\s*$")


class _Wordings(NamedTuple):
    agrees: tuple[str, ...]
    disagrees: tuple[str, ...]
    no_output: tuple[str, ...]
    says_nothing: tuple[str, ...]
    output: tuple[str, ...]
    prose: tuple[str, ...]
    contrast: tuple[str, ...]
    cured: tuple[str, ...]
    gone: tuple[str, ...]
    worked: tuple[str, ...]
    presents_output: tuple[str, ...]
    failed: tuple[str, ...]
    refused: tuple[str, ...]
    not_run: tuple[str, ...]
    overtaken: tuple[str, ...]
    not_tried: tuple[str, ...]
    advice: tuple[str, ...]


def plain_answer(comment: Passage, command: str | None) -> bool | None:
    """True for "yes". False for "no", and for a command that printed nothing."""
    sentences, code = split_written(comment)
    unfenced = [s for s in sentences if _says(_wordings().output, s) and not _says(_wordings().prose, s)]
    shown = [line.strip() for line in (*code, *unfenced) if line.strip()]
    lines = [line for line in shown if not _says(_wordings().says_nothing, line)]
    for number, line in enumerate(lines):
        if command and line.endswith(command):
            return False if all(after.startswith("$") for after in lines[number + 1 : number + 2]) else None
    if command and not lines and (shown or _EMPTY_BLOCK.search(comment.data)):
        return False
    opening = sentences[0] if sentences else ""
    if command and any(_says(_wordings().no_output, sentence) for sentence in sentences):
        return False
    if command and (lines or _says(_wordings().failed, opening)):
        return None
    if _says(_wordings().disagrees, opening):
        return False
    return _says(_wordings().agrees, opening) or None


def may_answer(comment: Passage) -> bool:
    """Whether it could answer some question, with or without a command."""
    sentences = split_written(comment).sentences
    is_empty = any(_says(_wordings().no_output, sentence) for sentence in sentences)
    is_empty = is_empty or _EMPTY_BLOCK.search(comment.data) is not None
    return is_empty or shows_output(comment) or plain_answer(comment, None) is not None


def gives_advice(comment: Passage) -> bool:
    sentences, code = split_written(comment)
    return bool(code) or any(_says(_wordings().advice, sentence) for sentence in sentences)


def shows_output(comment: Passage) -> bool:
    """Whether it holds a code block, or lines that no person writes."""
    sentences, code = split_written(comment)
    return any(line.strip() for line in code) or any(_says(_wordings().output, s) for s in sentences)


def presents_as_result(comment: Passage, error_lines: Container[int]) -> bool:
    """Whether its errors stand alone or follow an attempt. "Here is the whole log" is neither."""
    words = [each for each in split_written(comment, error_lines).sentences if _says(_wordings().prose, each)]
    if any(_says(_wordings().contrast, each) for each in words):
        return not any(_stance(_wordings().cured, each) == "affirmed" for each in words)
    return not words or (any(map(tells_of_attempt, words)) and not _outcome(comment))


def could_not_run(comment: Passage) -> bool:
    """Whether the shell says that it has no such command."""
    sentences, code = split_written(comment)
    return any(_says(_wordings().not_run, line) for line in (*sentences, *code))


def read_outcomes(passages: Sequence[Passage]) -> Iterator[Fact]:
    """For each comment that says so, whether the fix worked."""
    for comment in (passage for passage in passages if passage.turn):
        if outcome := _outcome(comment):
            yield Fact("fix-worked", "", outcome[0], "prose", comment.turn, outcome[1])


def _outcome(comment: Passage) -> tuple[bool, str] | None:
    """Whether it worked, and the words that say so. A failure outweighs a success, unless it is over."""
    wordings, (sentences, code) = _wordings(), split_written(comment)
    is_about_output = shows_output(comment) and any(_says(wordings.presents_output, s) for s in sentences)
    success = wordings.cured if is_about_output else wordings.cured + wordings.worked
    clauses = [clause for sentence in sentences for clause in _CONTRAST.split(sentence)]
    outcome: tuple[bool, str] | None = None
    for clause in (each for each in clauses if not _says(wordings.not_tried, each)):
        said = _stance(success, clause)
        if _stance(wordings.gone, clause) in ("affirmed", "denied"):
            said = "affirmed"
        elif said == "denied" or _stance(wordings.failed, clause) == "affirmed":
            outcome = False, clause
            continue
        is_final = outcome and not outcome[0] and not _says(wordings.overtaken, outcome[1])
        if said == "affirmed" and not is_final:
            outcome = True, clause
    refusal = next((line for line in (*sentences, *code) if _says(wordings.refused, line)), None)
    return (False, refusal) if refusal else outcome


def _says(patterns: tuple[str, ...], sentence: str) -> bool:
    return compile_pattern("(?i)" + "|".join(patterns)).search(sentence) is not None


def _stance(patterns: tuple[str, ...], sentence: str) -> Stance | None:
    found = compile_pattern("(?i)" + "|".join(patterns)).search(sentence)
    return stance(sentence, *found.span(), attempt=True) if found else None


@cache
def _wordings() -> _Wordings:
    return load_table(RULES / "text" / "answers.yml", _Wordings)
