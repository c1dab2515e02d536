"""Chooses the one question to ask, from rules/questions/."""

from collections.abc import Collection, Sequence
from functools import cache
from typing import NamedTuple

from bot.compiled import compiled
from bot.knowledge.causes import cause_table
from bot.knowledge.clauses import terms
from bot.knowledge.conditions import Conditions, Many, Strict
from bot.knowledge.matching import Matcher
from bot.knowledge.placeholders import fill
from bot.knowledge.reasoning import Hypothesis
from bot.knowledge.schema import Step, Steps
from bot.knowledge.steps import Writer
from bot.knowledge.validation import TRUSTED
from bot.knowledge.values import gather
from bot.model import Question, Signal
from bot.quoting import code
from bot.resources import RULES, load_yaml

FOLDER = RULES / "questions"
DOCTOR = "doctor"  # the key of the question that asks for its report
_NO_DOCTOR = ("doctor-ran", "android", "on-ios", "embedded", "wasm")


class QuestionSpec(Strict):
    """A question in all its wordings."""

    facts: Many[str]  # what an answer can show; "no" or empty output makes the first one false
    when: Conditions | None = None
    first_when: Conditions | None = None  # then it goes before others that bear on more causes
    yes_or_no: bool = False  # "yes" makes the first fact true
    one_of: Steps


class WordedQuestion(NamedTuple):
    key: str  # the id, and a digest of the wording
    inquiry: QuestionSpec
    question: Question


@compiled
def inquiries() -> dict[str, QuestionSpec]:
    return {
        id_: QuestionSpec.model_validate(entry, context=TRUSTED) for id_, entry in load_yaml(FOLDER).items()
    }


def word_question(id_: str, matcher: Matcher, signal: Signal | None) -> WordedQuestion | None:
    """The question as it is put to this reporter about this error, if it can be."""
    inquiry = inquiries().get(id_)
    writer = Writer(matcher, signal, gather(matcher, signal))
    step = writer.first_of(inquiry.one_of) if inquiry else None
    return _word(id_, step, writer) if step else None


def recall_question(key: str, matcher: Matcher, signal: Signal | None) -> WordedQuestion | None:
    """The question that was asked under this key, even if an answer has since shown another shell."""
    id_ = key.partition(":")[0]
    writer = Writer(matcher, signal, gather(matcher, signal))
    steps = inquiries()[id_].one_of if id_ in inquiries() else ()
    return next((_word(id_, step, writer) for step in steps if _key(id_, step, writer) == key), None)


def _word(id_: str, step: Step, writer: Writer) -> WordedQuestion:
    command = "\n".join(writer.commands(step) or ()) or None
    question = Question(fill(step.say or "", writer.values), command, writer.matcher.shell(writer.signal))
    return WordedQuestion(_key(id_, step, writer), inquiries()[id_], question)


def _key(id_: str, step: Step, writer: Writer) -> str:
    return f"{id_}:{Writer(writer.matcher, None, writer.values).digest(step)}"


def choose_question(
    matcher: Matcher,
    signal: Signal | None,
    rivals: Sequence[Hypothesis],
    lacks: Collection[str],
    asked: Collection[str],
    unusable: Collection[str] = (),
) -> WordedQuestion | None:
    """The unknown fact that the fix `lacks`, or else the one that bears on most of what is open.

    A command that was `asked` is not asked again for another shell, unless it was `unusable` in theirs.
    """
    earlier = (recall_question(key, matcher, signal) for key in asked if key not in unusable)
    were_run = {each.key.partition(":")[0] for each in earlier if each and each.question.command}

    def worth(inquiry: QuestionSpec) -> tuple[bool, bool, float]:
        split = [each for each in rivals if not _facts_behind(each.cause).isdisjoint(inquiry.facts)]
        is_first = bool(split and inquiry.first_when) and matcher.holds(inquiry.first_when, signal)
        return is_first, any(name in lacks for name in inquiry.facts), sum(each.weight for each in split)

    ranked = sorted(inquiries().items(), key=lambda entry: worth(entry[1]), reverse=True)
    for id_, inquiry in ranked:
        if (
            any(worth(inquiry))
            and _is_unknown(inquiry, matcher, signal)
            and matcher.holds(inquiry.when, signal)
        ):
            worded = word_question(id_, matcher, signal)
            if worded and worded.key not in asked and not (worded.question.command and id_ in were_run):
                return worded
    return None


def ask_for_doctor(command: str, matcher: Matcher, signal: Signal | None) -> Question | None:
    """None where the doctor has run already, or cannot see what fails."""
    facts = (matcher.fact(signal, name) for name in _NO_DOCTOR)
    if matcher.case.category == "binding-gap" or any(fact and fact.value for fact in facts):
        return None
    prefix = code(f"{command} --report doctor.json --")
    return Question(f"Run the failing command again with {prefix} in front of it, and attach `doctor.json`.")


def _is_unknown(inquiry: QuestionSpec, matcher: Matcher, signal: Signal | None) -> bool:
    if any(finding.check in inquiry.facts for finding in matcher.findings(signal)):
        return False
    fact = matcher.fact(signal, inquiry.facts[0])
    return fact is None or fact.source == "assumed"


@cache
def _facts_behind(cause: str) -> set[str]:
    evidence = cause_table().evidence[cause]
    clauses = (*evidence.clauses, *evidence.findings)
    return {term.name.partition("/")[0] for clause in clauses for term in terms(clause)}
