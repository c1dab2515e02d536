"""Finds the line of a slip in YAML, and the values that a `#` cuts short."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

import yaml

from bot.lazy import regex
from bot.model import Fault

MOST_REPAIRS = 24  # each parses the file again
MOST_NESTED = 100  # the parser takes quadratic time on deep nesting
PROSE_KEYS = ("title", "why", "fix", "verify", "ask", "run")

_KEY_WITHOUT_COLON = regex(r"( *(?:- +)?[A-Za-z_][\w-]*)(?:$| +(?! *:)|:(?=\S))(.*)")
_OPENING = regex(r"""(?:^ *(?:- +)*|: +|&\S+ +|[\[{,] *)(["'])""")
_QUOTED = {'"': regex(r'"(?:[^"\\]|\\.)*"'), "'": regex(r"'(?:[^']|'')*'(?!')")}
_BRACKETED_VALUE = regex(r" *(?:- +)*(?:[\w-]+: +)?(?:&\S+ +)?(?=[\[{])")


def syntax_fault(file: str, data: bytes, error: yaml.MarkedYAMLError) -> Fault:
    lines = _lines(data)
    index = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
    problem = error.problem or "cannot be read"
    if lines[index].lstrip(" ").startswith("\t"):
        problem += "; indent with spaces, not tabs"
    elif lines[index].startswith("```"):
        problem += "; remove the Markdown fence"
    elif any("\xa0" in line for line in lines[max(index - 1, 0) : index + 1]):
        problem += "; replace the no-break spaces on this line or the one before with plain ones"
    elif slip := _slip(lines, index):
        index, problem = slip
    elif error.context_mark and error.context in (
        "while scanning a simple key",
        "while scanning a quoted scalar",
    ):
        index = min(error.context_mark.line, index)
    elif any(
        sign in problem for sign in ("mapping values", "escape", "any token", "expected key", "unhashable")
    ):
        problem += "; check the indentation, and put a value with punctuation in 'single quotes'"
    return Fault(file, index + 1, f"not valid YAML: {problem}")


def cut_values(file: str, data: bytes) -> list[Fault]:
    """Warnings, since the file is valid: the `#` may start a real comment, or be part of `#include`."""
    lines, found, previous = [*_lines(data), ""], [], None
    try:
        for event in _events(data):
            if isinstance(event, yaml.ScalarEvent) and event.value and not event.style and event.end_mark:
                row = event.end_mark.line
                rest, below = [*lines[row : row + 2], "", ""][:2]
                is_prose = previous in PROSE_KEYS or (" " in event.value and "  # " not in rest)
                rest, continued = rest[event.end_mark.column :], _indent(below) > _indent(rest)
                if not rest.strip() and continued and is_prose:
                    rest, row = below, row + 1
                if re.match(r"\s+#" if is_prose else r"\s+#\S", rest):
                    message = f"YAML drops '{rest.strip()[:40]}' as a comment; to keep it, quote the value"
                    found.append(Fault(file, row + 1, message))
            previous = getattr(event, "value", None)
    except yaml.YAMLError:
        pass  # reading the file reports it
    return found


def _slip(lines: Sequence[str], failed_at: int) -> tuple[int, str] | None:
    """The parser stops some lines after a missing colon, quote or bracket. Try repairs to find it."""
    for index, repaired, problem in islice(_repairs(lines, failed_at), MOST_REPAIRS):
        stop = _stops_at("\n".join([*lines[:index], repaired, *lines[index + 1 :]]))
        if stop is None or (stop > failed_at and "colon" not in problem):
            return index, problem
    return None


def _repairs(lines: Sequence[str], last: int) -> Iterator[tuple[int, str, str]]:
    """Nearest first. A missing colon stops the parser within a few lines; a quote may run on for long."""
    filled = [index for index in range(last, -1, -1) if lines[index].strip()]
    for distance, index in enumerate(filled):
        line = lines[index].rstrip()
        quote, outside = _open_quote(line)
        if quote:
            bracketed = _BRACKETED_VALUE.match(line)  # where in it the quote belongs is unknown
            yield index, f"{bracketed[0]}[]" if bracketed else line + quote, f"the closing {quote} is missing"
        elif _BRACKETED_VALUE.match(line):
            for opener, closer in ("[]", "{}"):
                if outside.count(opener) > outside.count(closer):
                    yield index, line + closer, f"the closing {closer} is missing"
        if distance < MOST_REPAIRS // 2 and (key := _KEY_WITHOUT_COLON.fullmatch(line)):
            name = key[1].lstrip(" -")[:40]
            yield index, f"{key[1]}: {key[2]}", f"a colon and a space are missing after '{name}'"


def _open_quote(line: str) -> tuple[str | None, str]:
    """The quote that the line leaves open, and the line's text outside quotes."""
    outside, position = [], 0
    while opening := _OPENING.search(line, position):
        outside.append(line[position : opening.start(1)])
        if not (quoted := _QUOTED[opening[1]].match(line, opening.start(1))):
            return opening[1], "".join(outside)
        position = quoted.end()
    return None, "".join([*outside, line[position:]])


def _stops_at(text: str) -> int | None:
    try:
        for _ in _events(text.encode()):
            pass
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        return min(mark.line, text.count("\n")) if mark else 0
    return None


def _events(data: bytes) -> Iterator[yaml.Event]:
    depth = 0
    for event in yaml.parse(data, Loader=yaml.CSafeLoader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > MOST_NESTED:
            return
        yield event


def _lines(data: bytes) -> list[str]:
    encoding = "utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
    return data.decode(encoding, errors="replace").splitlines() or [""]


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" -"))
