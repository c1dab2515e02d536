"""From a case to advice: weighs the causes, words a fix for the best of them, and picks a question."""

from collections.abc import Iterator
from dataclasses import replace
from math import inf
from typing import NamedTuple

from bot.facts.catalog import claims
from bot.knowledge import standalone
from bot.knowledge.causes import cause_table
from bot.knowledge.clauses import grounds
from bot.knowledge.conversation import read_conversation
from bot.knowledge.evidence import proves
from bot.knowledge.loading import Rules
from bot.knowledge.matching import Matcher
from bot.knowledge.placeholders import fill
from bot.knowledge.questions import DOCTOR, ask_for_doctor, choose_question
from bot.knowledge.reasoning import Hypothesis, KnownFailure, reason
from bot.knowledge.schema import Recipe
from bot.knowledge.steps import Fix, Writer
from bot.knowledge.values import gather
from bot.lazy import regex
from bot.model import Advice, Certainty, Diagnosis, Fact, Finding, Offer, Question, Signal, Skipped
from bot.model.case import NO_ERROR, Case
from bot.model.report import turn_of

MOST_RECIPES = 3
_CERTAINTIES: dict[str, Certainty] = {"proved": "proved", "likely": "likely", "open": "possible"}
_CODE_WORD = regex(r"`([^`\s]{3,})`")


class Candidate(NamedTuple):
    advice: Advice
    fix: Fix
    hypothesis: Hypothesis | None = None  # None for a rule that states its own certainty
    is_general: bool = False  # it stands for its cause, so no other recipe of that cause follows it


def advise(case: Case, rules: Rules) -> tuple[tuple[Advice, ...], tuple[Skipped, ...]]:
    """The recipes to offer, best first, and the repository's rules that there was no time for."""
    adviser = Adviser(case, rules)
    return adviser.diagnosis().recipes, adviser.untried


class Adviser:
    def __init__(self, case: Case, rules: Rules, deadline: float = inf) -> None:
        self.case, self.rules = case, rules
        self.matcher = Matcher(case, rules.text_patterns, deadline)
        self.conversation = read_conversation(self.matcher, rules.signatures)
        self.matches, self.untried = standalone.rank(self.matcher, rules)
        errors = () if case.category == "other" else self.matcher.errors or NO_ERROR
        weighed = [pair for error in errors for pair in self._weigh(error)]
        weighed.sort(key=lambda pair: self._order(pair[0]))
        self.hypotheses = [hypothesis for hypothesis, _ in weighed]
        stated = [self._word(m.recipe, m.certainty, m.signal, m.finding) for m in self.matches]
        self.candidates = [*stated, *(candidate for _, worded in weighed for candidate in worded)]

    def diagnosis(self) -> Diagnosis:
        case, response = self.case, self.conversation.response
        offered, key, question = ([], None, None) if response == "worked" else self._next_offer()
        recipes = [candidate.advice for candidate in offered]
        if question and recipes and not recipes[0].ask:
            recipes[0] = replace(recipes[0], ask=question.text)
        turn = max((passage.turn for passage in case.passages), default=0)
        offer = Offer(turn, recipes[0].rule, tuple(offered[0].fix.digests), key) if offered else None
        return Diagnosis(
            case.category,
            tuple(self.matcher.facts.with_details(signal) for signal in case.signals),
            case.findings,
            tuple(recipes),
            case.skipped + self.untried,
            case.environment,
            question=question,
            packages=case.packages,
            left_out=self._has_left_out(offered),
            tried=tuple(dict.fromkeys(h.cause for h in self.hypotheses if "fix-failed" in h.against)),
            ruled_out=self._ruled_out(),
            response=response,
            offer=offer or Offer(turn, question=key),
        )

    def applies(self, recipe: Recipe, error: Signal | None) -> bool:
        fits = standalone.fits(recipe, error, self.matcher)
        return fits and not any(standalone.objections(recipe, self.matcher, self.rules))

    def _weigh(self, error: Signal | None) -> list[tuple[Hypothesis, list[Candidate]]]:
        """Each cause of the error, with the recipes that apply to it."""
        table = cause_table()
        shares = table.shares.get(error.kind if error else self.case.category, {})
        of_its_kind = self.rules.known_failures.get(error.kind if error else None, ())
        matching = [recipe for recipe in of_its_kind if self.applies(recipe, error)]
        if self._holds("published-pins and not dependency-ships-it", error) and not self.conversation.failed:
            matching = []  # pins that were worked out for this installation are more exact than a known fix
        untried = [r for r in matching if self._word(r, "likely", error, None).fix.paragraphs]
        known = [KnownFailure(r.id, r.cause or "", r.certainty == "likely") for r in untried]

        def weigh(failed: set[str]) -> list[tuple[Hypothesis, list[Candidate]]]:
            hypotheses = reason(error, shares, self.matcher.look_up(error), table, known, failed)
            return [(each, list(self._wordings(each, matching))) for each in hypotheses]

        weighed = weigh(set())
        failed = {each.cause for each, worded in weighed if any(c.fix.failed for c in worded)}
        return weigh(failed) if failed else weighed

    def _wordings(self, hypothesis: Hypothesis, known: list[Recipe]) -> Iterator[Candidate]:
        """The package's own fixes, and the recipes of the cause up to the first that has a step left."""
        if not hypothesis.is_worth_offering:
            return
        error, certainty = hypothesis.signal, _CERTAINTIES[hypothesis.status]
        findings = self.matcher.findings(error)
        proof = next((finding for finding in findings if proves(finding, hypothesis.cause)), None)
        for recipe in (recipe for recipe in known if recipe.cause == hypothesis.cause):
            is_likely = recipe.certainty == "likely" and hypothesis.is_sure
            worded = self._word(recipe, "likely" if is_likely else "possible", error, proof)
            yield worded._replace(hypothesis=hypothesis, is_general=not is_likely)
        for recipe in self.rules.inferred.get(hypothesis.cause, ()):
            if self.applies(recipe, error):
                # Proof of a cause is not proof of a story that only the reporter's words support.
                told = certainty == "proved" and self._rests_on_prose(recipe, error)
                finding = standalone.finding_asked_for(recipe, findings) or proof
                worded = self._word(
                    recipe, "likely" if told else certainty, error, finding or next(iter(findings), None)
                )
                yield worded._replace(hypothesis=hypothesis, is_general=True)
                if worded.fix.paragraphs:
                    return

    def _rests_on_prose(self, recipe: Recipe, error: Signal | None) -> bool:
        held = [used for c in recipe.when.fact if (used := grounds(c, self.matcher.look_up(error)))]
        return bool(held) and all(any(map(_is_story, used)) for used in held)

    def _word(
        self, recipe: Recipe, certainty: Certainty, signal: Signal | None, finding: Finding | None
    ) -> Candidate:
        values = gather(self.matcher, signal, finding, recipe)
        is_sure = certainty != "possible" or recipe.id in self.rules.own
        writer = Writer(
            self.matcher, signal, values, is_sure, self.conversation.failed, self.rules.may_install
        )
        fix = writer.fix(recipe.all_steps)
        examined = ["examined"] if self.matcher.findings(None) else []
        situations = (*examined, *self.case.environment.platforms, "default")
        ask = next(filter(None, map(recipe.ask.get, situations)), None)
        who = fix.who or recipe.who
        if who == "builder" and recipe.certainty == "inferred" and self._holds("own-build", signal):
            who = "reporter"
        advice = Advice(
            rule=recipe.id,
            cause=recipe.cause,
            certainty=certainty,
            title=fill(" ".join(recipe.title.split()), values),
            fix=fix.text,
            why=recipe.why and fill(recipe.why, values),
            verify=writer.check(recipe.verify),
            ask=ask and fill(ask, values),
            who=who,
            references=recipe.references,
            signal=signal,
            known=self._is_known(recipe, fix),
            own=recipe.id in self.rules.own,
            commands=tuple(fix.commands),
        )
        return Candidate(advice, fix)

    def _holds(self, clause: str, signal: Signal | None) -> bool:
        return grounds(clause, self.matcher.look_up(signal)) is not None

    def _is_known(self, recipe: Recipe, fix: Fix) -> bool:
        """Whether the reporter already gives this fix as the one that works."""
        if recipe.id in self.rules.own or recipe.known:
            return any(map(self.matcher.search.in_own_words, recipe.known))
        remedy = self.matcher.fact(None, "names-a-remedy")
        if not remedy or not remedy.value:
            return False
        words = [*_CODE_WORD.findall(fix.text), *(command.split()[-1] for command in fix.commands)]
        names = {name for error in self.matcher.errors for name in (error.symbol, error.library)}
        return any(word in remedy.where for word in words if word not in names and len(word) > 2)

    def _order(self, hypothesis: Hypothesis) -> tuple[object, ...]:
        """The latest comment's error first, then by status, then the report's first error, then by weight."""
        signal, first = hypothesis.signal, next(iter(self.matcher.errors), None)
        status, *weight = hypothesis.order
        if signal is None or first is None:
            return 0, status, False, *weight
        return -turn_of(signal.source), status, signal.kind != first.kind, *weight

    def _next_offer(self) -> tuple[list[Candidate], str | None, Question | None]:
        """The recipes, and the question with its key. An answer never gets just the same guess again."""
        passed_over = self.conversation.passed_over
        offered = self._offered(passed_over)
        key, question = self._question(offered)
        last = self.case.offers[-1] if self.conversation.response == "answered" else Offer()
        if last.question and offered and not question and _is_old_guess(offered[0], set(last.steps)):
            offered = self._offered(passed_over.union(last.steps))
            key, question = self._question(offered)
        return offered, key, question

    def _offered(self, passed_over: set[str]) -> list[Candidate]:
        """One recipe for each cause, but for a package's own fix, which the general one may follow."""
        candidates = [c for c in self.candidates if c.fix.paragraphs and not _is_old_guess(c, passed_over)]
        is_proved = any(candidate.advice.certainty == "proved" for candidate in candidates)
        offered: dict[object, Candidate] = {}
        for candidate in candidates:
            advice = candidate.advice
            if advice.commands and any(advice.commands == each.advice.commands for each in offered.values()):
                continue  # several causes have this one cure
            if advice.own or not (is_proved and advice.certainty == "possible"):
                offered.setdefault((advice.cause,) if candidate.is_general else advice.rule, candidate)
        return list(offered.values())[:MOST_RECIPES]

    def _has_left_out(self, offered: list[Candidate]) -> bool:
        """Whether a step that would have been in view is not."""
        above = self.candidates[: self.candidates.index(offered[0]) + 1] if offered else self.candidates
        has_moved_on = any(signal.state == "solved" for signal in self.case.signals)
        has_failed = bool(self.conversation.failed) and not has_moved_on
        return has_failed or any(candidate.fix.left_out for candidate in above)

    def _ruled_out(self) -> tuple[str, ...]:
        standing = {each.cause for each in self.hypotheses if each.status != "ruled out"}
        return tuple(dict.fromkeys(each.cause for each in self.hypotheses if each.cause not in standing))

    def _question(self, offered: list[Candidate]) -> tuple[str | None, Question | None]:
        best = offered[0] if offered else None
        is_open = best is None or best.advice.certainty == "possible"
        if best and best.hypothesis is None:
            key = f"rule {best.advice.rule}"
            asks = is_open and best.advice.ask and key not in self.conversation.asked
            return (key, Question(best.advice.ask or "")) if asks else (None, None)
        if self.case.category == "other":
            return None, None
        error = best.advice.signal if best else next(iter(self.matcher.errors), None)
        rivals = [h for h in self.hypotheses if is_open and h.signal == error and h.is_worth_offering]
        lacks = best.fix.lacks if best and not best.fix.commands else set()
        earlier = self.conversation
        asked = choose_question(self.matcher, error, rivals, lacks, earlier.asked, earlier.unusable)
        doctor = self.rules.doctor if (asked or is_open) and DOCTOR not in self.conversation.asked else None
        if doctor and (question := ask_for_doctor(doctor, self.matcher, error)):
            return DOCTOR, question
        return (asked.key, asked.question) if asked else (None, None)


def _is_old_guess(candidate: Candidate, steps: set[str]) -> bool:
    """Whether it is only possible, and has no step besides these."""
    return candidate.advice.certainty == "possible" and steps.issuperset(candidate.fix.digests)


def _is_story(fact: Fact) -> bool:
    """Whether the reporter tells it, rather than naming a setting of the build."""
    claim = claims().get(fact.name)
    return fact.source == "prose" and not (claim and claim.in_code)
