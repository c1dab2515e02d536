"""A trained linear model: scoring in plain Python, and its JSON file."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import exp, fsum, isfinite
from operator import mul
from pathlib import Path

from bot.classifier.features import Features
from bot.model import InputError
from bot.resources import DATA, read_once
from bot.vocabulary import CATEGORIES

FORMAT = 2
BUNDLED = DATA / "classifier.json"


@dataclass(frozen=True, eq=False)
class Weights:
    """The intercept and each row of coefficients hold one number for each category."""

    categories: Sequence[str]
    intercept: Sequence[float]
    coefficients: Mapping[str, Sequence[float]]  # by feature
    concepts: Mapping[str, str]  # by stem; kept here so that old weights outlive a change of lexicon
    bundled: bool = False  # trained on no repository's own issues; the file does not hold this

    def probabilities(self, features: Features) -> dict[str, float]:
        values = [value for name, value in features.items() if name in self.coefficients]
        rows = [self.coefficients[name] for name in features if name in self.coefficients]
        # fsum gives the same total in any order, and the features come from sets.
        scores = [
            fsum(map(mul, [1.0, *values], column)) for column in zip(self.intercept, *rows, strict=True)
        ]
        odds = [exp(score - max(scores)) for score in scores]
        return {category: odd / sum(odds) for category, odd in zip(self.categories, odds, strict=True)}

    def to_json(self) -> str:
        """The weights as JSON, one feature a line and in order, so that diff can compare two files."""
        fields = {
            "format": json.dumps(FORMAT),
            "categories": json.dumps(self.categories),
            "intercept": json.dumps(self.intercept),
            "concepts": _one_a_line(self.concepts),
            "coefficients": _one_a_line(self.coefficients),
        }
        return "{\n" + ",\n".join(f'"{name}": {text}' for name, text in fields.items()) + "\n}\n"


def _one_a_line(entries: Mapping[str, object]) -> str:
    lines = (
        json.dumps({key: entries[key]}, ensure_ascii=False, separators=(",", ":"))[1:-1]
        for key in sorted(entries)
    )
    return "{\n" + ",\n".join(lines) + "\n}"


def load_weights(path: Path | None = None) -> Weights:
    """Read a file that `symsleuth train` wrote; by default the bundled one."""
    return _read(path) if path else read_once(BUNDLED, "weights", lambda: _read(BUNDLED))


def _read(path: Path) -> Weights:
    try:
        fields = json.loads(path.read_bytes())
        if fields.pop("format") != FORMAT:
            raise InputError(f"{path}: these weights are for another version; run `symsleuth train` again")
        weights = Weights(**fields, bundled=path == BUNDLED)
        _check(weights)
    except OSError as error:
        raise InputError(f"{path}: cannot read the classifier's weights: {error.strerror}") from None
    except (ValueError, TypeError, KeyError, AttributeError, OverflowError, RecursionError):
        raise InputError(f"{path}: not a weights file as `symsleuth train` writes it") from None
    return weights


def _check(weights: Weights) -> None:
    rows = [weights.intercept, *weights.coefficients.values()]
    if not (
        sorted(weights.categories) == sorted(CATEGORIES)
        and set(map(len, rows)) == {len(CATEGORIES)}
        and isfinite(sum(map(sum, rows)))
        and all(isinstance(concept, str) for concept in weights.concepts.values())
    ):
        raise ValueError
