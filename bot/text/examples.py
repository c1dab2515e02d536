"""Lints the signatures and runs their examples."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from bot.model.diagnosis import Signal
from bot.model.report import Fault, Report
from bot.patterns import Prefilter, compile_pattern
from bot.text.passages import read_passages
from bot.text.scan import TextLookup, scan
from bot.text.signals import find_signals
from bot.text.signatures import (
    SIGNATURES,
    Signature,
    Signatures,
    entry_fault,
    expand,
    outline,
    parse_signature,
    read_entries,
)
from bot.vocabulary import DETAILS

_FIELDS = ("kind", "symbol", "demangled", "library", "referrer", "weak", "state")
_GROUPS = frozenset({"symbol", "demangled", "method", "library", "module", "referrer", "file", *DETAILS})


def check_signatures(directory: Path = SIGNATURES) -> list[Fault]:
    """What is wrong with the signatures and the tables beside them. Examples run once all are well formed."""
    from bot.text.schema import table_faults  # a diagnosis should not wait for the validators

    if faults := table_faults(directory):
        return faults
    entries = list(read_entries(directory))
    ids = [entry.get("id") for _, entry in entries]
    faults = [entry_fault(path, entry, message) for path, entry in entries for message in _lint(entry, ids)]
    if faults:
        return faults
    signatures = Signatures([parse_signature(entry) for _, entry in entries])
    return [
        entry_fault(path, entry, message) for path, entry in entries for message in _run(entry, signatures)
    ]


def _lint(entry: Mapping[str, Any], ids: list[Any]) -> Iterator[str]:
    try:
        signature = parse_signature(entry)
        groups = {
            name.rstrip("0123456789")
            for p in _patterns(signature)
            for name in compile_pattern(expand(p)).groupindex
        }
    except KeyError as error:
        yield f"no term named {error} in rules/text/terms.yml"
        return
    except ValueError as error:
        yield str(error)
        return
    if ids.count(signature.id) > 1:
        yield "another signature has this id"
    for name in sorted(groups - _GROUPS):
        yield f"{name} is neither a field of a signal nor a detail"
    if Prefilter([outline(pattern) for pattern in signature.patterns]).candidates(b""):
        yield "a pattern requires no word, so it would run on every line of every log"


def _patterns(signature: Signature) -> list[str]:
    conditions = (
        signature.strong_if,
        signature.only_if,
        signature.unless,
        signature.unless_line,
        signature.unless_title,
    )
    return [*signature.patterns, *signature.before, *signature.after, *filter(None, conditions)]


def _run(entry: Mapping[str, Any], signatures: Signatures) -> Iterator[str]:
    for example in entry["examples"]:
        expected = {"text": example} if isinstance(example, str) else dict(example)
        text = expected.pop("text")
        matched, signals = _read(text, entry["id"], signatures)
        seen = [_described(signal) for signal in signals]
        if not matched:
            yield f"does not match {text!r}; found {seen}"
        elif not (parse_signature(entry).vague or signatures.worth_tidying(text.encode())):
            yield f"a long log's prefilter would miss {text!r}; write {{gap}} for a run of spaces"
        elif "kind" not in entry:
            if signals:
                yield f"leaves {seen} in {text!r}"
        else:
            expected = {"kind": entry["kind"], "symbol": None, "library": None} | expected
            if not any(all(found.get(key) == value for key, value in expected.items()) for found in seen):
                yield f"expected {expected} in {text!r}; found {seen}"
    for text in entry.get("no_match", ()):
        if _read(text, entry["id"], signatures)[0]:
            yield f"matches {text!r}"


def _read(text: str, id: str, signatures: Signatures) -> tuple[bool, tuple[Signal, ...]]:
    """Whether that signature matches the text, and the signals that all of them together yield."""
    passages = read_passages(Report(body=text))
    context = TextLookup(passages)
    matched = any(
        hit.signature.id == id for passage in passages for hit in scan(passage, signatures, context)
    )
    return matched, find_signals(passages, signatures)


def _described(signal: Signal) -> dict[str, Any]:
    return {name: value for name in _FIELDS if (value := getattr(signal, name)) is not None} | dict(
        signal.details
    )
