"""Finds the packages that a report shows, by the shapes of rules/text/packages.yml."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import islice
from typing import Any, Literal, NamedTuple

from bot.compiled import compiled
from bot.facts.packages.known import identify, normalised, table
from bot.lazy import regex
from bot.model import Package, Passage
from bot.patterns import PatternSet, compile_pattern
from bot.resources import RULES
from bot.tables import load_table
from bot.text.prose import split_written, stance

Shows = Literal["installed", "declared", "said", "removed", "nothing"]

_MOST_BYTES = 1 << 19
_MOST_ROWS = 2000
_MOST_BLOCKS = 20
_MOST_PASSAGES = 40
_VERSION = regex(rb"\d\.\d")
_QUOTED = regex(rb"^> .*(?<!\d)$|^> [^A-Z].*", re.MULTILINE)  # but not a row of `dotnet list package`
_OPENING_FENCE = regex(rb"\s*(?:```|~~~).*")
_BLOCK_END = regex(rb"\n *(?:```|~~~|\$ |</details)")
_CLAUSE_BREAK = regex(r"[;()]| (?:but|so|because|however|while|whereas|and now|now|and I|and we) ")


class Shape(NamedTuple):
    id: str
    ecosystem: str
    row: str
    shows: Shows = "installed"
    under: str | None = None
    unless: str | None = None  # a heading that has this does not count
    line: str | None = None  # rows count only within what this matches
    file: str | None = None


class _Prose(NamedTuple):
    rewordings: dict[str, str]
    between: str
    not_after: tuple[str, ...]
    not_before: tuple[str, ...]
    fails: str


class Wordings(NamedTuple):
    parts: dict[str, str]
    shapes: tuple[Shape, ...]
    prose: _Prose


class Mention(NamedTuple):
    name: str
    version: str | None
    ecosystem: str
    shows: Shows
    turn: int
    shape: str = "prose"

    @property
    def key(self) -> tuple[str, str]:
        """The same for a distribution whether pip or conda lists it."""
        name = normalised(self.name)
        if self.ecosystem in ("pypi", "conda"):
            return table().aliases.get(name, name), "pypi"
        return name, self.ecosystem


@cache
def wordings() -> Wordings:
    return load_table(RULES / "text" / "packages.yml", Wordings)


def read_packages(passages: Sequence[Passage]) -> tuple[Package, ...]:
    return tuple(
        Package(each.name, each.version, each.ecosystem) for each in read_mentions(passages).values()
    )


def read_mentions(passages: Sequence[Passage]) -> dict[tuple[str, str], Mention]:
    """For each package, the mention that best tells what is installed now."""
    best: dict[tuple[str, str], Mention] = {}
    for passage in sorted(passages[:_MOST_PASSAGES], key=lambda passage: passage.turn):
        head = Passage(passage.source, passage.data[:_MOST_BYTES], passage.attached)
        for mention in _rows(head):
            _keep_better(best, mention)
        is_worth_reading = not passage.attached and _VERSION.search(head.data)
        for mention in list(_said(head, best)) if is_worth_reading else ():
            _keep_better(best, mention)
    return {key: mention for key, mention in best.items() if mention.shows != "removed"}


def _keep_better(best: dict[tuple[str, str], Mention], new: Mention) -> None:
    old = best.get(new.key)
    if old is None or _replaces(new, old):
        is_from_conda = old and old.ecosystem == "conda" and old.version == new.version
        if old and is_from_conda and new.shape != "conda-list":  # pip also lists what conda has installed
            new = new._replace(name=old.name, ecosystem="conda")
        best[new.key] = new


def _replaces(new: Mention, old: Mention) -> bool:
    if new.shows == "removed":
        return new.version == old.version
    if new.shows == "said":
        is_rounded = f"{old.version}.".replace("+", ".").startswith(f"{new.version}.")
        return not is_rounded and (old.shows == "declared" or new.turn > old.turn)
    if new.shows == "declared":
        return old.shows == "declared" and new.version is not None
    return True


@lru_cache(maxsize=16)
def _rows(passage: Passage) -> tuple[Mention, ...]:
    """What tools and files list, in the order of the text."""
    text = passage.data if passage.attached else _QUOTED.sub(b"", passage.data)
    found: dict[int, Mention] = {}
    for index in _row_patterns().candidates(text) if _VERSION.search(text) else ():
        shape, pattern = wordings().shapes[index], _row_patterns().patterns[index]
        for start, end in _blocks(shape, text, passage.source):
            for row in islice(compile_pattern(pattern).finditer(text[start:end]), _MOST_ROWS):
                place = start + row.start(row.re.groupindex["name"])
                found.setdefault(place, _mention(shape, row, passage.turn))
    return tuple(found[place] for place in sorted(found) if found[place].shows != "nothing")


def _blocks(shape: Shape, text: bytes, source: str) -> Iterator[tuple[int, int]]:
    if not (shape.under or shape.line) or (shape.file and compile_pattern(shape.file).search(source)):
        yield 0, len(text)
        return
    for found in islice(compile_pattern(f"(?m){shape.under or shape.line}").finditer(text), _MOST_BLOCKS):
        if shape.line:
            yield found.span()
        elif not (shape.unless and compile_pattern(shape.unless).search(found.group())):
            start = text.find(b"\n", found.end() - 1) % (len(text) + 1)
            fence = _OPENING_FENCE.match(text, start)
            is_outside = text.count(b"```", 0, start) % 2 == 0
            start = fence.end() if fence and is_outside else start
            end = _BLOCK_END.search(text, start)
            yield start, end.start() if end else len(text)


@compiled
def _row_patterns() -> PatternSet:
    parts, shapes = wordings().parts, wordings().shapes
    return PatternSet(["(?m)" + re.sub(r"\{([a-z_]+)\}", lambda part: parts[part[1]], s.row) for s in shapes])


def _mention(shape: Shape, row: Any, turn: int) -> Mention:
    groups = {name: (row.group(number) or b"").decode() for name, number in row.re.groupindex.items()}
    name = ":".join(filter(None, (groups.get("group"), groups["name"])))
    ecosystem = "pypi" if groups.get("pip") else shape.ecosystem
    if ecosystem == "npm":
        name = name.replace("+", "/")  # as pnpm names a folder
    if shape.id.startswith("numpy-"):
        name = name.lower()
    return Mention(name, groups["version"] or None, ecosystem, shape.shows, turn, shape.id)


def _said(passage: Passage, listed: Mapping[tuple[str, str], Mention]) -> Iterator[Mention]:
    """What prose and issue templates give as the reporter's versions."""
    text = passage.data
    for pattern, plain in wordings().prose.rewordings.items():
        text = bytes(compile_pattern(pattern).sub(plain.encode(), text))
    sentences, code = split_written(Passage(passage.source, text))
    fields = [line for line in code if re.fullmatch(r"[-* ]*[\w.@/-]+(?: [Vv]ersion)? *: +v?\d\S+ *", line)]
    shown = {name: (each.name, each.ecosystem) for (name, _), each in listed.items()}
    for sentence in (each for each in (*fields, *sentences) if re.search(r"\d\.\d", each)):
        for found in _said_pattern().finditer(sentence):
            known = shown.get(normalised(found["name"])) or identify(found["name"])
            if known and _is_installed(sentence, *found.span()):
                yield Mention(known[0], found["version"], known[1], "said", passage.turn)


@cache
def _said_pattern() -> re.Pattern[str]:
    name = r"(?<![\w./\\@-])(?P<name>(?:@[\w-]{1,40}/)?[A-Za-z]\w{0,40}+(?:[.-][A-Za-z]\w{0,40}+){0,6}+)"
    suffix = r"(?:\.?(?:a|b|rc|dev|post)\d++|-[a-z]++\.\d++)?+(?:\+\w++(?:\.\w++)*+)?+"
    version = rf"(?P<version>\d++(?:\.\d++)++{suffix})"
    return re.compile(rf"{name}{wordings().prose.between}{version}(?![\w/\\]|[.-][\w*])")


def _is_installed(sentence: str, start: int, end: int) -> bool:
    prose = wordings().prose
    before = re.sub(prose.fails, " ", _CLAUSE_BREAK.split(sentence[:start])[-1])
    after = re.sub(prose.fails, "fails", sentence[end:])
    return not (
        compile_pattern("(?i)" + "|".join(prose.not_after)).search(before)
        or compile_pattern("(?i)" + "|".join(prose.not_before)).search(after)
        or stance(sentence, start, end) != "affirmed"
    )
