"""Turns a report into the named numbers that the model weighs.

A change here changes what stored weights mean: raise `weights.FORMAT` and train again.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import islice, pairwise
from math import sqrt

from bot.lazy import regex
from bot.model import Passage, Signal
from bot.patterns import compile_pattern
from bot.resources import DATA
from bot.tables import load_table
from bot.vocabulary import KINDS

Features = dict[str, float]

TITLE_BYTES = 300
PROSE_BYTES = 1000  # people state their problem first; errors further down arrive as signals
SIGNALS = 50
STEM_LETTERS = 6
NEARBY_WORDS = 5
WORDING = 1.75  # against concepts, which alone mistake ordinary C++ requests for binding gaps
CLAIMS = 9  # a claim says more than any word
SHORTEST = 12  # a group with fewer features counts as this many, or one word would decide a terse report

_UNSPACED = "\u3040-\u30ff\u4e00-\u9fff\uac00-\ud7af"  # Japanese, Chinese and Korean: read in pairs
_TOKEN = regex(
    r"\.(?:so|dll|dylib|a|lib|o|obj|pyd|node|framework|aar|h|hpp)\b"
    r"|\b[cC](?:\+\+|#)"
    r"|(?:\bno|n['’])t\b"
    rf"|[{_UNSPACED}](?=[{_UNSPACED}])"
    rf"|[^\W\d_{_UNSPACED}]+(?!['’]t\b)"
)
_URL = regex(r"https?://\S+")
_HEADING = regex(rb"(?m)^(?:#{2,6} .*|\*\*[^*\n]+\*\*:?|[-*] \[[ xX]\] .*)\s*$")  # an issue template's
# Names that no training set can list, known by shape. Each is followed by a word that the lexicon has.
_SHAPES = {
    "wrapper": regex(r"(?i)\B(?:sharp|4j)\b|\b[-_](?:sys|rs)\b"),
    "codename": regex(r"(?:[^\W_]_[^\W_]|[a-z]{2}[A-Z][a-z]|\w::\w|\w\(\))[\w:]*"),
}


def stems(text: str) -> list[str]:
    """The words of a text, cut short so that inflections coincide in any language."""
    text = _URL.sub(" url ", text)
    for word, shape in _SHAPES.items():
        text = shape.sub(rf"\g<0> {word} ", text)
    text = text.lower().replace("’", "'")
    return [
        text[match.start() : match.end() + 1] if "\u3040" <= match[0] <= "\ud7af" else match[0][:STEM_LETTERS]
        for match in _TOKEN.finditer(text)
    ]


def extract(passages: Sequence[Passage], signals: Sequence[Signal], concepts: Mapping[str, str]) -> Features:
    """The features of one report. The work is bounded whatever the size of its logs."""
    written = [passage for passage in passages if not passage.attached]
    headline = _opening((p for p in written if p.source == "title"), TITLE_BYTES)
    story = _opening((p for p in written if p.source != "title"), PROSE_BYTES)
    title, prose = _telling(headline, concepts), _telling(story, concepts)
    in_title = set(_ideas(title, concepts))
    return {
        **_group("word", {*title, *prose}, WORDING),
        **_group("pair", {f"{a} {b}" for words in (title, prose) for a, b in pairwise(words)}, WORDING),
        **_group("title", set(title), WORDING),
        **_group("idea", in_title.union(_ideas(prose, concepts))),
        **_group("title-idea", in_title),
        **_group("claim", set(_claims(headline, story)), CLAIMS),
        **_group("signal", set(_evidence(signals[:SIGNALS]))),
    }


def _telling(text: str, concepts: Mapping[str, str]) -> list[str]:
    """The stems without words such as "the", from which the model would learn only authors' habits."""
    return [stem for stem in stems(text) if concepts.get(stem) != "filler"]


def _opening(passages: Iterable[Passage], size: int) -> str:
    text = b"\n".join(passage.data[: 2 * size] for passage in islice(passages, 5))
    return _HEADING.sub(b"", text)[:size].decode(errors="ignore")


def _ideas(words: Sequence[str], concepts: Mapping[str, str]) -> Iterator[str]:
    """Each concept, and each two that stand close together, such as "fail+link"."""
    found = [(place, concepts[word]) for place, word in enumerate(words) if word in concepts]
    for index, (place, concept) in enumerate(found):
        yield concept
        for later, other in found[index + 1 : index + 1 + NEARBY_WORDS]:
            if later - place <= NEARBY_WORDS and other != concept:
                yield f"{concept}+{other}" if concept < other else f"{other}+{concept}"


def _claims(title: str, story: str) -> Iterator[str]:
    data = f"{title}\n{story}".encode()
    for name, pattern in _claim_patterns().items():
        search = compile_pattern(pattern).search
        if name != "two-languages":
            yield from (name,) if search(data) else ()
        elif search(title.encode()):
            yield name
        elif not search(data):
            yield "one-language"


@cache
def _claim_patterns() -> dict[str, str]:
    claims = load_table(DATA / "training" / "claims.yml", dict[str, list[str]])
    return {name: "(?im)" + "|".join(patterns) for name, patterns in claims.items()}


def _evidence(signals: Sequence[Signal]) -> Iterator[str]:
    if not signals:
        yield "none"
    for signal in signals:
        strength = "weak" if signal.weak else "strong"
        yield strength
        yield f"{strength} {signal.kind}"
        yield f"{strength} {KINDS[signal.kind]['category']}"
        yield KINDS[signal.kind]["category"]
        yield f"{strength} {signal.kind} {signal.toolchain}"


def _group(name: str, members: set[str], length: float = 1) -> Features:
    """Scale a group to a fixed length, so that a long report weighs no more than a short one."""
    value = length / sqrt(max(len(members), SHORTEST))
    return {f"{name}:{member}": value for member in members}
