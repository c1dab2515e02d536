"""Weighs the causes of one error. It is a pure function of the error, its facts and the table of causes."""

from collections.abc import Collection, Mapping, Sequence
from typing import Literal, NamedTuple

from bot.facts.findings import RELEASED
from bot.knowledge.causes import CauseClauses, CauseTable
from bot.knowledge.clauses import LookUp, grounds, holding
from bot.model import Signal
from bot.model.facts import PUBLISHED

Status = Literal["proved", "likely", "open", "ruled out"]
STATUSES: tuple[Status, ...] = ("proved", "likely", "open", "ruled out")

STRONG, WEAK = 10, 3  # by how much a clause multiplies a cause's share; one against divides it by STRONG
KNOWN_SHARE = 20  # a cause that a package is known for is at least this common
BLAME = "blames-"  # before a cause, it names the claim that this is the cause; see rules/facts/claims/
WORTH_OFFERING = 3  # a cause whose weight stays below this many percent is too rare to mention


class KnownFailure(NamedTuple):
    """A rule of rules/packages/ that matches the error."""

    rule: str
    cause: str
    is_sure: bool


class Hypothesis(NamedTuple):
    signal: Signal | None
    cause: str
    status: Status
    weight: float
    support: tuple[str, ...] = ()  # the clauses that hold, as the table words them
    against: tuple[str, ...] = ()
    is_known: bool = False  # a package is known to fail in this very way, or its published wheels show it

    @property
    def is_sure(self) -> bool:
        return self.status in ("proved", "likely")

    @property
    def is_worth_offering(self) -> bool:
        return self.is_sure or (self.status == "open" and self.weight >= WORTH_OFFERING)

    @property
    def order(self) -> tuple[int, bool, float]:
        return STATUSES.index(self.status), not self.is_known, -self.weight


def reason(
    signal: Signal | None,
    shares: Mapping[str, int],
    look_up: LookUp,
    table: CauseTable,
    known: Sequence[KnownFailure] = (),
    failed: Collection[str] = (),
) -> list[Hypothesis]:
    """The causes, best first. `failed` are those whose fix the reporter has tried in vain."""
    hypotheses = []
    for cause, evidence in table.evidence.items():
        rules = [each for each in known if each.cause == cause]
        if cause in shares or rules or holding(evidence.findings, look_up):
            weighed = _weigh(
                Hypothesis(signal, cause, "open", shares.get(cause, 1)), evidence, look_up, rules
            )
            hypotheses.append(_after_failure(weighed) if cause in failed and not rules else weighed)
    return sorted(_without_rivals(hypotheses), key=lambda hypothesis: hypothesis.order)


def _weigh(
    prior: Hypothesis, evidence: CauseClauses, look_up: LookUp, rules: list[KnownFailure]
) -> Hypothesis:
    decisive = holding([*evidence.findings, *(way.clause for way in evidence.likely)], look_up)
    strong, weak = holding(evidence.strong, look_up), holding(evidence.weak, look_up)
    against, excluded = holding(evidence.against, look_up), holding(evidence.ruled_out, look_up)
    blame = BLAME + prior.cause
    weak += holding([blame], look_up)
    if not rules and all(_needs_prose(clause, look_up) for clause in decisive):
        against += holding([f"{blame} is false"], look_up)
    is_published = any(_is_published(clause, look_up) for clause in decisive)
    is_known = is_published or any(rule.is_sure for rule in rules)
    status: Status = "open"
    if any(_is_proof(clause, evidence, look_up) for clause in decisive):
        status = "proved"
    elif excluded:
        status = "ruled out"
    elif is_known or (decisive and not against):
        status = "likely"
    factor = STRONG ** (len(decisive) + len(strong) + bool(rules) - len(against)) * WEAK ** len(weak)
    return prior._replace(
        status=status,
        weight=max(prior.weight, KNOWN_SHARE if rules else 0) * factor,
        support=(*(f"rule {rule.rule}" for rule in rules), *decisive, *strong, *weak),
        against=(*excluded, *against),
        is_known=is_known,
    )


def _needs_prose(clause: str, look_up: LookUp) -> bool:
    return any(fact.source == "prose" for fact in grounds(clause, look_up) or ())


def _is_proof(clause: str, evidence: CauseClauses, look_up: LookUp) -> bool:
    """Whether it rests on the reporter's own files or machine, and on nothing that anybody merely said."""
    sources = {fact.source for fact in grounds(clause, look_up) or ()}
    if clause in evidence.findings:
        return not clause.startswith(RELEASED)
    return "file" in sources and sources.isdisjoint(("prose", "assumed"))


def _is_published(clause: str, look_up: LookUp) -> bool:
    return any(fact.where == PUBLISHED for fact in grounds(clause, look_up) or ())


def _after_failure(hypothesis: Hypothesis) -> Hypothesis:
    return hypothesis._replace(
        status="open" if hypothesis.status == "likely" else hypothesis.status,
        weight=hypothesis.weight / STRONG,
        against=(*hypothesis.against, "fix-failed"),
    )


def _without_rivals(hypotheses: list[Hypothesis]) -> list[Hypothesis]:
    """One error has one cause: of several likely ones none is, unless a proof or a known failure decides."""
    if sum(hypothesis.is_sure for hypothesis in hypotheses) < 2:
        return hypotheses
    is_proved = any(hypothesis.status == "proved" for hypothesis in hypotheses)
    return [
        each._replace(status="open") if each.status == "likely" and (is_proved or not each.is_known) else each
        for each in hypotheses
    ]
