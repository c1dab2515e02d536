"""The one way to write a test on facts: `a and not b and c is false`."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Literal, NamedTuple

from bot.model import Fact

LookUp = Callable[[str], Fact | None]


class Term(NamedTuple):
    name: str
    wants: Literal["true", "false", "not true"]  # "not true" also holds for what is unknown


@lru_cache(maxsize=4096)
def terms(clause: str) -> tuple[Term, ...]:
    def term(text: str) -> Term:
        if text.startswith("not "):
            return Term(text.removeprefix("not "), "not true")
        return Term(text.removesuffix(" is false"), "false" if text.endswith(" is false") else "true")

    return tuple(map(term, " ".join(clause.split()).split(" and ")))


def grounds(clause: str, look_up: LookUp) -> list[Fact] | None:
    """The facts that make the clause hold, or None if it does not."""
    used = []
    for name, wants in terms(clause):
        fact = look_up(name)
        is_true = fact is not None and fact.value is not False
        if wants == "not true":
            if is_true:
                return None
        elif fact is None or is_true != (wants == "true"):
            return None
        else:
            used.append(fact)
    return used


def holding(clauses: Iterable[str], look_up: LookUp) -> list[str]:
    return [clause for clause in clauses if grounds(clause, look_up) is not None]
