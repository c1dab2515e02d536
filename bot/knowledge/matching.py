"""Decides whether conditions hold for a case."""

import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, partial
from math import inf
from typing import Any

from bot.compiled import compiled
from bot.facts import catalog, read_facts
from bot.facts.answers import read_outcomes
from bot.facts.store import Facts
from bot.knowledge.clauses import LookUp, holding
from bot.knowledge.conditions import REPORT_KEYS, SIGNAL_KEYS, Conditions
from bot.knowledge.errors import distinct_errors, worth_trying
from bot.knowledge.evidence import ids_of, is_about
from bot.knowledge.search import TextSearch
from bot.knowledge.validation import TRUSTED
from bot.model import Fact, Finding, Package, Signal
from bot.model.case import Case
from bot.patterns import Prefilter, occurs_in
from bot.resources import load_yaml
from bot.versions import same_package, satisfies

_MANY_SIGNALS = 50
_INSTALLERS = ("installer", "python-installer", "node-installer")


class OutOfTime(Exception):
    """Matching has run past its deadline."""


class Matcher:
    """A case with its facts. `text_patterns` are all those that will be sought in its logs.

    Give the `facts` of an earlier matcher of the same case to save reading them again.
    """

    def __init__(
        self,
        case: Case,
        text_patterns: Sequence[str] = (),
        deadline: float = inf,
        facts: Iterable[Fact] | None = None,
    ) -> None:
        self.case = case
        self._last_deadline = self._deadline = deadline
        signals = worth_trying(case)
        errors = distinct_errors(case, signals)
        self._read_facts = partial(read_facts, case, errors) if facts is None else partial(Facts, facts)
        self._facts: Facts | None = None
        self.outcomes = list(read_outcomes(case.passages))
        self.signals = [self.facts.with_details(signal) for signal in signals]
        self.errors = [self.facts.with_details(error) for error in errors]
        self.search = TextSearch(case.passages, text_patterns)
        # What the project's own files hold says nothing certain about the reporter's.
        self._findings = [finding for finding in case.findings if finding.origin != "released"]
        self._known: dict[str, dict[str, Fact | None]] = {}
        self._symbol_counts: dict[int, int] = {}
        self._verdicts: dict[int, bool] = {}
        self._report = {
            "category": {case.category},
            "platform": set(case.environment.platforms),
            "architecture": set(case.environment.architectures),
            "runtime": set(case.environment.runtimes),
            "build": set(case.environment.builds),
            "finding": {id_ for finding in self._findings for id_ in ids_of(finding)},
        }

    @property
    def facts(self) -> Facts:
        """They are read when first needed, which for most ordinary issues is never."""
        if self._facts is None:
            self._facts = self._read_facts()
            self._facts.add(self.outcomes)
        return self._facts

    def allow(self, seconds: float) -> None:
        """Raise OutOfTime from any call that is still running after so long."""
        self._deadline = min(self._last_deadline, time.monotonic() + seconds)

    def tick(self) -> None:
        if time.monotonic() > self._deadline:
            raise OutOfTime

    def learn(self, facts: Sequence[Fact]) -> None:
        self.facts.add(facts)
        self._known.clear()

    def look_up(self, signal: Signal | None) -> LookUp:
        """Finds by name what was read, or what rules/facts/errors/ derives from the error."""
        subject = signal.subject if signal else ""
        if subject not in self._known:
            self._known[subject] = dict(self.facts.about(signal))
        known = self._known[subject]

        def fact(name: str) -> Fact | None:
            if name not in known:
                derived = _definitions().get(name)
                holds = derived is not None and self.holds(derived, signal)
                known[name] = Fact(name, subject, where="the error") if holds else None
            return known[name]

        return fact

    def fact(self, signal: Signal | None, name: str) -> Fact | None:
        return self.look_up(signal)(name)

    def findings(self, signal: Signal | None) -> list[Finding]:
        """Those about the reporter's own files and this error."""
        return [finding for finding in self._findings if is_about(finding, signal)]

    def holds(self, block: Conditions | None, signal: Signal | None) -> bool:
        if block is None:
            return True
        if block.reads_signals:
            return self._passes(block, signal)
        if id(block) not in self._verdicts:
            self._verdicts[id(block)] = self._passes(block, signal)
        return self._verdicts[id(block)]

    def cannot_hold(self, block: Conditions) -> bool:
        """A quick test that saves trying the block on each of many signals."""
        return not all(self._key_holds(block, key, None) for key in block.given if key in REPORT_KEYS) or (
            len(self.signals) > _MANY_SIGNALS
            and any(
                (patterns := getattr(block, key)) and not Prefilter(patterns).candidates(values)
                for key, values in self._names.items()
            )
        )

    def failures(self, block: Conditions, signal: Signal | None) -> Iterator[str]:
        """The keys that fail."""
        for key in block.given:
            if key == "all_of":
                yield from (failed for inner in block.all_of for failed in self.failures(inner, signal))
            elif not self._key_holds(block, key, signal):
                yield Conditions.model_fields[key].alias or key

    def shell(self, signal: Signal | None) -> str:
        fact = self.fact(signal, "shell")
        return str(fact.value) if fact else "sh"

    def _passes(self, block: Conditions, signal: Signal | None) -> bool:
        self.tick()
        for key in block.given:  # noqa: SIM110  (twice as fast, and a diagnosis tries hundreds of blocks)
            if not self._key_holds(block, key, signal):
                return False
        return True

    def _key_holds(self, block: Conditions, key: str, signal: Signal | None) -> bool:
        wanted = getattr(block, key)
        if key in SIGNAL_KEYS:
            return signal is not None and _signal_has(key, wanted, signal)
        match key:
            case "fact":
                return bool(holding(wanted, self.look_up(signal)))
            case "installer":
                return not self._installers(signal).isdisjoint(wanted)
            case "shell":
                return self.shell(signal) in wanted
            case "package":
                return _has_packages(self.case.packages, wanted)
            case "min_symbols":
                return self._symbol_count(block) >= block.min_symbols
            case "says":
                return any(map(self.search.in_own_words, wanted))
            case "text":
                return any(self.search.anywhere(pattern, self.tick) for pattern in wanted)
            case "all_of":
                return all(self.holds(inner, signal) for inner in wanted)
            case "any_of":
                return any(self.holds(inner, signal) for inner in wanted)
            case "none_of":
                return not any(self.holds(inner, signal) for inner in wanted)
        return not self._report[key].isdisjoint(wanted)

    def _installers(self, signal: Signal | None) -> set[object]:
        facts = filter(None, (self.fact(signal, name) for name in _INSTALLERS))
        return {fact.value for fact in facts if fact.source != "assumed" or fact.value != "apt"}

    @cached_property
    def _names(self) -> dict[str, bytes]:
        names = {
            "symbol": [name for signal in self.signals for name in (signal.symbol, signal.demangled)],
            "library": [signal.library for signal in self.signals],
        }
        return {key: "\n".join(filter(None, names[key])).encode(errors="replace") for key in names}

    def _symbol_count(self, block: Conditions) -> int:
        if id(block) not in self._symbol_counts:
            keys = [key for key in block.given if key in SIGNAL_KEYS]
            symbols = {
                s.symbol for s in self.signals if s.symbol and all(self._key_holds(block, k, s) for k in keys)
            }
            self._symbol_counts[id(block)] = len(symbols)
        return self._symbol_counts[id(block)]


@compiled
def _definitions() -> dict[str, Conditions]:
    return {
        name: Conditions.model_validate({key: entry[key] for key in entry if key != "means"}, context=TRUSTED)
        for name, entry in load_yaml(catalog.FOLDER / "errors").items()
    }


def _has_packages(shown: Sequence[Package], wanted: Mapping[str, str]) -> bool:
    """A package whose version the report does not give satisfies only `*`."""
    return all(
        any(same_package(each.name, name) and satisfies(each.version, versions) for each in shown)
        for name, versions in wanted.items()
    )


def _signal_has(key: str, wanted: Any, signal: Signal) -> bool:
    if key in ("kind", "toolchain"):
        return getattr(signal, key) in wanted
    if key == "detail":
        return all(_found(patterns, signal.details.get(name)) for name, patterns in wanted.items())
    return any(_found(wanted, value) for value in fields(signal, key))


def fields(signal: Signal, key: str) -> tuple[str | None, ...]:
    """What the patterns under that key are sought in."""
    if key == "symbol":
        return signal.symbol, signal.demangled
    return (signal.text if key == "line" else getattr(signal, key),)


def _found(patterns: Sequence[str], value: str | None) -> bool:
    return bool(value and occurs_in(value, patterns))
