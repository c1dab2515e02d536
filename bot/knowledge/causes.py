"""The table of causes, from rules/shares.yml and rules/causes/."""

from dataclasses import dataclass
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from bot.compiled import compiled
from bot.facts.findings import RELEASED
from bot.knowledge.evidence import findings_that
from bot.resources import RULES
from bot.tables import load_table

SHARES = RULES / "shares.yml"
FOLDER = RULES / "causes"


@dataclass(frozen=True)
class Way:
    """A clause that makes a cause likely, with one report for which it does and one for which it does not."""

    clause: Annotated[str, Field(alias="if")]
    match: Any = None
    no_match: Any = None


class CauseClauses(NamedTuple):
    """The clauses that bear on one cause."""

    likely: tuple[Way, ...] = ()
    strong: tuple[str, ...] = ()
    weak: tuple[str, ...] = ()
    against: tuple[str, ...] = ()
    ruled_out: tuple[str, ...] = ()
    findings: tuple[str, ...] = ()  # those that establish it, whatever the kind of error

    @property
    def clauses(self) -> tuple[str, ...]:
        likely = (way.clause for way in self.likely)
        return (*likely, *self.strong, *self.weak, *self.against, *self.ruled_out)


class CauseTable(NamedTuple):
    shares: dict[str, dict[str, int]]  # by kind of error, or by category where a report quotes none
    evidence: dict[str, CauseClauses]


@compiled
def cause_table() -> CauseTable:
    """With what each finding proves and rules out, which stands beside its check in rules/checks.yml."""
    evidence = {}
    for cause, entry in load_table(FOLDER, dict[str, CauseClauses]).items():
        proofs = findings_that("proves", cause)
        evidence[cause] = entry._replace(
            findings=(*proofs, *(RELEASED + proof for proof in proofs)),
            ruled_out=(*entry.ruled_out, *findings_that("contradicts", cause)),
        )
    return CauseTable(load_table(SHARES, dict[str, dict[str, int]]), evidence)
