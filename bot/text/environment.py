"""What the text says of the reporter's machine and tools, by the clues of rules/environment.yml."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import islice
from typing import Any, NamedTuple

from bot.compiled import compiled
from bot.model.diagnosis import Environment, Signal
from bot.model.report import Passage
from bot.patterns import PatternSet, any_of, compile_pattern
from bot.resources import RULES, load_yaml
from bot.text.prose import is_denied
from bot.text.reasons import RUN_TIME

_LOG_HEAD = 1 << 16  # a log names its tools at the start
_MOST_WRITTEN = 1 << 18
_MOST_SIGNALS = 50
_MOST_MENTIONS = 10
_WEIGHTS = {"proof": 8, "stated": 4, "hint": 1}


class _Clue(NamedTuple):
    topic: str
    value: str
    strength: str
    pattern: str


class _Evidence(NamedTuple):
    """The text, with less and less of what could mislead."""

    whole: bytes
    here: bytes  # without remarks about where it works
    stated: bytes  # and without paths and remarks about a file

    def for_clue(self, clue: _Clue) -> bytes:
        if clue.topic in ("runtimes", "builds"):
            return self.whole
        return self.stated if clue.strength == "stated" else self.here


def read_environment(passages: Sequence[Passage], signals: Sequence[Signal]) -> Environment:
    _, clues, patterns = _clues()
    errors = signals[:_MOST_SIGNALS]
    evidence = _evidence(passages, errors)
    possible = [clues[index] for index in patterns.candidates(evidence.whole)]
    scores = _scores([clue for clue in possible if clue.topic != "versions"], evidence, errors)
    for platform in _other_machines(possible, errors):
        del scores["platforms"][platform]
    return Environment(
        platforms=_supported(scores["platforms"]),
        architectures=_supported(scores["architectures"]),
        runtimes=_ranked(scores["runtimes"]),
        builds=_ranked(scores["builds"]),
        libc=_clear_winner(scores["libc"]),
        versions=_versions([clue for clue in possible if clue.topic == "versions"], evidence),
    )


def about_this_machine(text: bytes) -> bytes:
    """The text without a template's leftovers, and without remarks about where it works."""
    rules, _, _ = _clues()
    return _without(_without(text, rules["not_evidence"]), rules["elsewhere"])


@compiled
def _clues() -> tuple[dict[str, Any], list[_Clue], PatternSet]:
    rules = load_yaml(RULES / "environment.yml")
    clues = [
        _Clue(topic, value, strength, pattern)
        for topic, values in rules["clues"].items()
        for value, patterns in values.items()
        for strength, pattern in patterns.items()
    ]
    return rules, clues, PatternSet([clue.pattern for clue in clues])


def _evidence(passages: Sequence[Passage], errors: Sequence[Signal]) -> _Evidence:
    rules, _, _ = _clues()
    logs = {passage.source for passage in passages if passage.attached}
    parts = [passage.data[: _LOG_HEAD if passage.attached else _MOST_WRITTEN] for passage in passages]
    parts += [error.text.encode() for error in errors if error.source in logs]
    whole = _without(b"\n".join(parts), rules["not_evidence"])
    here = _without(whole, rules["elsewhere"])
    return _Evidence(whole, here, _without(here, rules["about_a_file"]))


def _without(text: bytes, patterns: Sequence[str]) -> bytes:
    return bytes(compile_pattern(any_of(patterns)).sub(b" ", text))


def _scores(clues: Sequence[_Clue], evidence: _Evidence, errors: Sequence[Signal]) -> dict[str, Counter[str]]:
    rules, _, _ = _clues()
    scores: dict[str, Counter[str]] = defaultdict(Counter)
    for clue in clues:
        if _is_shown(clue, evidence.for_clue(clue)):
            scores[clue.topic][clue.value] += _WEIGHTS[clue.strength]
    for toolchain in dict.fromkeys(error.toolchain for error in errors if not error.weak):
        for topic, value in rules["toolchains"].get(toolchain, {}).items():
            scores[topic][value] += _WEIGHTS["proof"]
    for topic, special_cases in rules["implies"].items():
        for special, general in special_cases.items():
            if special in scores[topic]:
                scores[topic][general] = max(scores[topic][general], scores[topic][special])
                scores[topic][special] = scores[topic][general] + 1
    return scores


def _other_machines(clues: Sequence[_Clue], errors: Sequence[Signal]) -> set[str]:
    """The systems that the failing program does not run on, by the words of its own errors."""
    rules, _, _ = _clues()
    failures = [error for error in errors if error.state == "failure" and not error.weak]
    if not all(error.kind in RUN_TIME for error in failures):
        return set()  # a build may have a host and a target
    text = "\n".join(error.text for error in failures).encode()
    proved = {rules["toolchains"].get(error.toolchain, {}).get("platforms") for error in failures}
    proved |= {
        clue.value
        for clue in clues
        if (clue.topic, clue.strength) == ("platforms", "proof")
        and compile_pattern(clue.pattern).search(text)
    }
    systems = set(rules["one_machine"])
    return systems - proved if systems & proved else set()


def _is_shown(clue: _Clue, text: bytes) -> bool:
    """A tool that is only denied, as in "this is not Electron", is not shown."""
    matches = islice(compile_pattern(clue.pattern).finditer(text), _MOST_MENTIONS)
    return any(clue.strength != "stated" or not is_denied(text, match.start()) for match in matches)


def _versions(clues: Sequence[_Clue], evidence: _Evidence) -> dict[str, str]:
    found: dict[str, set[str]] = defaultdict(set)
    for clue in clues:
        for match in compile_pattern(clue.pattern).finditer(evidence.for_clue(clue)):
            found[clue.value].add(next(group for group in match.groups() if group).decode())
    return {name: version for name, versions in found.items() if (version := _agreed(versions))}


def _agreed(versions: set[str]) -> str | None:
    """The fullest, if the others are short for it. Of two that differ, either may be the failing one."""
    fullest = max(versions, key=len)
    return fullest if all(f"{fullest}.".startswith(f"{version}.") for version in versions) else None


def _ranked(scores: Counter[str]) -> tuple[str, ...]:
    return tuple(value for value, _ in scores.most_common())


def _supported(scores: Counter[str]) -> tuple[str, ...]:
    """A mere hint counts only where nothing is stated."""
    ranked = _ranked(scores)
    return tuple(value for value in ranked if scores[value] >= _WEIGHTS["stated"]) or ranked


def _clear_winner(scores: Counter[str]) -> str | None:
    ranked = _ranked(scores)
    return ranked[0] if ranked and all(scores[other] < scores[ranked[0]] for other in ranked[1:]) else None
