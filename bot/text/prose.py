"""What a reporter says in their own words, and whether a sentence affirms, denies or only wonders.

The wordings are in rules/text/stances.yml.
"""

from collections.abc import Container
from functools import cache
from typing import Any, Literal, NamedTuple

from bot.lazy import regex
from bot.model import Passage
from bot.patterns import any_of, compile_pattern
from bot.resources import RULES
from bot.tables import load_table

Stance = Literal["affirmed", "denied", "guessed", "past"]

_MOST_WRITTEN = 1 << 16
_LONGEST_SENTENCE = 600
_FENCE = regex(r"[ >]*(`{3,}(?![^`]*`)|~{3,})")
_NOT_THEIR_WORDS = regex(r"\s*(?:>|[-*] \[ \])")
_LEAD_IN = regex(r"[A-Z][a-z]*(?: [\w.+'-]{1,30},?){1,20}(?=: | `|\.$)")
_FIRST_PERSON = regex(r"\b(?:I|[Ww]e|[Mm]y|[Oo]ur)\b")
_MAY_DENY = regex(
    r"(?i)\b(?:not?|never|without|nor|neither|nothing|unrelated|rather|instead|outside|from)\b|n['’]t\b"
)
_SENTENCE_END = regex(r"(?<=[.!?])(?<!e\.g\.)(?<!i\.e\.)\s+|(?<=[。！？])")


class Written(NamedTuple):
    sentences: list[str]
    code: list[str]  # the lines of code blocks


class _ProseWordings(NamedTuple):
    clause_break: list[str]
    past: list[str]
    question: list[str]
    gave_up: list[str]
    guess: list[str]
    no_denial: list[str]
    denial_before: list[str]
    denial_after: list[str]
    denial_of_a_tool: list[str]
    denial_after_a_tool: list[str]
    no_difference: list[str]
    attempt: list[str]
    in_place: list[str]
    in_vain: list[str]
    helps: list[str]
    adds: list[str]


def split_written(passage: Passage, error_lines: Container[int] = ()) -> Written:
    """Quotations and unticked boxes are not the reporter's words, and an error line is no sentence."""
    written, fence = Written([], []), ""
    text = passage.data[:_MOST_WRITTEN].decode(errors="replace").replace("’", "'")
    for number, line in enumerate(text.split("\n"), 1):
        marker = _FENCE.match(line)
        if marker and marker[1].startswith(fence):
            fence = "" if fence else marker[1]
        elif fence or line.startswith(("$ ", "    ", "\t")):
            written.code.append(line)
        elif not _NOT_THEIR_WORDS.match(line):
            sentences = [each[:_LONGEST_SENTENCE] for each in _SENTENCE_END.split(line.strip()) if each]
            written.sentences.extend(_beside_error(sentences) if number in error_lines else sentences)
    return written


def stance(sentence: str, start: int, end: int, *, attempt: bool = False) -> Stance:
    """What the sentence makes of the words in that range. An `attempt` is not denied by having failed."""
    before = _wording("clause_break").split(sentence[:start])[-1]
    after, *later = _wording("clause_break").split(sentence[end:])
    if not attempt and (_has("past", sentence) or _has("gave_up", before)):
        return "past"
    asks = sentence.rstrip("*_ ").endswith(("?", "？")) and (not later or _has("question", sentence))
    if asks or _has("guess", before):
        return "guessed"
    if not attempt and (_has("no_difference", before + "\0" + after) or _has("denial_after", after)):
        return "denied"
    return "denied" if _has("denial_before", _wording("no_denial").sub(" ", before)) else "affirmed"


def tells_of_attempt(sentence: str) -> bool:
    return _has("attempt", sentence)


def is_in_vain(sentence: str, following: str) -> bool:
    """Whether what the sentence names is done or in place, and has not cured the error."""
    failed = _has("in_vain", sentence) or (_has("attempt", sentence) and _has("in_vain", following))
    return failed or (_has("in_place", sentence) and not _has("helps", f"{sentence} {following}"))


def says_to_add(advice: str) -> bool:
    """Whether it has nothing to offer to somebody who has the thing already."""
    return _has("adds", advice)


def is_denied(text: bytes, start: int) -> bool:
    """Whether the line denies the tool or system that is named there."""
    before = text[max(0, start - 200) : start].rpartition(b"\n")[2].decode(errors="replace")
    before = _SENTENCE_END.split(before)[-1]
    after = text[start : start + 60].partition(b"\n")[0].decode(errors="replace").replace("’", "'")
    # Most mentions are in logs, and the wordings take long to compile.
    if _MAY_DENY.search(after) and _has("denial_after_a_tool", after):
        return True
    if not _MAY_DENY.search(before):
        return False
    clause = _wording("clause_break").split(before)[-1]
    return _has("denial_of_a_tool", _wording("no_denial").sub(" ", clause))


def _beside_error(sentences: list[str]) -> list[str]:
    """Of a line with an error, only a lead-in or a sentence in the first person is surely not the tool's."""
    lead_in = _LEAD_IN.match(sentences[0]) if sentences else None
    personal = [each for each in sentences if sentences[1:] and _FIRST_PERSON.search(each)]
    return [lead_in[0], *personal] if lead_in else personal


def _has(name: str, text: str) -> bool:
    return _wording(name).search(text) is not None


@cache
def _wording(name: str) -> Any:
    return compile_pattern(any_of(getattr(_wordings(), name), "i"))


@cache
def _wordings() -> _ProseWordings:
    return load_table(RULES / "text" / "stances.yml", _ProseWordings)
