"""The signatures of rules/signatures/: how each tool words each error."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from bot.lazy import regex
from bot.model.report import Fault
from bot.patterns import PatternSet, compile_pattern
from bot.resources import RULES, load_yaml, parse_yaml, read_once

SIGNATURES = RULES / "signatures"

_AS_SPACES = bytes.maketrans(b"\n\t", b"  ")
_TERM = regex(r"\{([a-z]\w*)\}")
_OUTSIDE_CLASSES = regex(r"\\.|\[(?:\\.|[^\]\\])++\]|[ ^]")


class Silences(NamedTuple):
    """The signals that a noise signature discredits: those so many lines around it."""

    before: int = 0
    after: int = 0
    kinds: Sequence[str] = ()
    library: str | None = None


class Signature(NamedTuple):
    """One wording of one error. docs/signatures.md explains the fields."""

    id: str
    patterns: Sequence[str]
    toolchain: str
    kind: str | None = None  # None: noise
    before: Sequence[str] = ()
    after: Sequence[str] = ()
    within: int = 8
    library: str | None = None
    details: Mapping[str, str] = {}
    fallback: bool = False
    tries_names: bool = False
    warning: bool = False
    weak: bool = False
    strong_if: str | None = None
    strong_in_title: bool = False
    only_if: str | None = None
    unless: str | None = None
    unless_line: str | None = None
    unless_title: str | None = None
    silences: Silences | None = None

    @property
    def vague(self) -> bool:
        return self.weak and self.fallback


class Signatures:
    """All signatures, behind one prefilter that tells which of their patterns a text can match."""

    def __init__(self, signatures: Sequence[Signature]) -> None:
        self._patterns = [(signature, pattern) for signature in signatures for pattern in signature.patterns]
        self._outlines = PatternSet([outline(pattern) for _, pattern in self._patterns])
        self.all = tuple(signatures)

    def candidates(self, data: bytes) -> list[tuple[Signature, str]]:
        return [self._patterns[index] for index in self._outlines.candidates(data.translate(_AS_SPACES))]

    def worth_tidying(self, chunk: bytes) -> bool:
        """Whether a raw stretch of a long log holds an error. Vague signatures have no say."""
        found = self._outlines.prefilter.candidates(chunk.translate(_AS_SPACES))
        return any(
            not signature.vague and compile_pattern(_lenient(pattern)).search(chunk)
            for signature, pattern in map(self._patterns.__getitem__, found)
        )


@cache
def load_signatures(directory: Path = SIGNATURES) -> Signatures:
    return read_once(
        directory,
        "parsed",
        lambda: Signatures([parse_signature(entry) for _, entry in read_entries(directory)]),
    )


def read_entries(directory: Path) -> Iterator[tuple[Path, dict[str, Any]]]:
    """Each signature as its file gives it. The toolchain defaults to the file's name."""
    for path in sorted(directory.glob("*.yml")):
        for entry in parse_yaml(path):
            yield path, {"toolchain": path.stem} | entry


def entry_fault(path: Path, entry: Mapping[str, Any], message: str) -> Fault:
    lines = path.read_text("utf-8").splitlines()
    line = next((number for number, text in enumerate(lines, 1) if text == f"- id: {entry.get('id')}"), 1)
    return Fault(str(path), line, f"{entry.get('id')}: {message}")


def parse_signature(entry: Mapping[str, Any]) -> Signature:
    fields = {key: value for key, value in entry.items() if key not in ("examples", "no_match")}
    for key in fields.keys() & {"patterns", "before", "after"}:
        fields[key] = (fields[key],) if isinstance(fields[key], str) else tuple(fields[key])
    if "silences" in fields:
        fields["silences"] = Silences(**fields["silences"])
    return Signature(**fields)


@cache
def expand(pattern: str) -> str:
    """The RE2 pattern: its {terms} filled in, and each space also standing for a line break."""
    return _rewritten(pattern, {" ": r"[ \n]"})


@cache
def _lenient(pattern: str) -> str:
    """For text that still has its prefixes and its own spacing."""
    return _rewritten(pattern, {" ": r"(?:\s+)", "^": ""})


def _rewritten(pattern: str, replacements: Mapping[str, str]) -> str:
    return "(?m)" + _OUTSIDE_CLASSES.sub(lambda part: replacements.get(part[0], part[0]), _filled(pattern))


def _filled(pattern: str) -> str:
    shapes, phrases = _terms()
    return _TERM.sub(lambda term: f"(?:{_filled(shapes.get(term[1]) or phrases[term[1]])})", pattern)


def outline(pattern: str) -> str:
    """The pattern without its shapes, which hold no words to filter by and are slow to compile."""
    shapes, phrases = _terms()
    return _TERM.sub(
        lambda term: r"(?:\C*)" if term[1] in shapes else f"(?:{outline(phrases[term[1]])})", pattern
    )


@cache
def _terms() -> tuple[dict[str, str], dict[str, str]]:
    terms = load_yaml(RULES / "text" / "terms.yml")
    return terms["shapes"], {name: "|".join(wordings) for name, wordings in terms["phrases"].items()}
