"""Drops what a pattern took for a name and is none: a word of the sentence, a namespace, part of a path."""

from dataclasses import replace
from functools import cache

from bot.lazy import regex
from bot.model.diagnosis import Signal
from bot.patterns import compile_pattern
from bot.resources import RULES, load_yaml
from bot.text.signatures import expand

# Punctuation, what is left of a version, an exception's class, or a variable of dyld's.
_NO_FILE = regex(r"[\W\d]*|\w*(?:Error|Exception)|@\w*path|so(?:\.\d+)*|dylib|dll")
_PLAIN = regex(r"[A-Za-z]+")
_NEXT_WORD = regex(r"[`'\"’”]* ?(\w*)")


def without_false_names(signal: Signal) -> Signal:
    if signal.library and not _is_file(signal.library, signal):
        details = {key: value for key, value in signal.details.items() if key != "path"}
        signal = replace(signal, library=None, details=details)
    retold = signal.source == "title" or signal.toolchain == "generic"
    if signal.symbol and retold and not _is_symbol(signal.symbol, signal):
        signal = replace(signal, symbol=None, demangled=None)
    return signal


def _is_file(name: str, signal: Signal) -> bool:
    if _NO_FILE.fullmatch(name):
        return False
    return (
        not (_PLAIN.fullmatch(name) and _is_word(name)) or "path" in signal.details or _quoted(name, signal)
    )


def _is_symbol(name: str, signal: Signal) -> bool:
    """For an error in the reporter's words, where a name may be shortened or left out."""
    if name.isdigit():
        return "ordinal" in signal.text
    if name.lower().rstrip(":*") in _lists()["namespaces"] or name.endswith(("::", "::*")):
        return False
    if name.replace("::", "").isalnum() and f"{name}::" in signal.text:
        return False
    if not _PLAIN.fullmatch(name) or _quoted(name, signal):
        return True
    following = _NEXT_WORD.match(signal.text.rpartition(name)[2])
    return not _is_word(name) and not (following and following[1].lower() in _lists()["families"])


def _is_word(name: str) -> bool:
    word = name.lower()
    return word in _lists()["words"] or bool(compile_pattern(expand("{prose_word}")).fullmatch(word))


def _quoted(name: str, signal: Signal) -> bool:
    return any(f"{mark}{name}" in signal.text for mark in "`'\"‘“")


@cache
def _lists() -> dict[str, frozenset[str]]:
    return {name: frozenset(words) for name, words in load_yaml(RULES / "text" / "non-names.yml").items()}
