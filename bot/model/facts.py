"""What is known of a report, and what follows from it. The names are those of rules/facts/."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, get_args

# The most trusted first. "file" is the reporter's own file or machine, and "output" is what a tool printed.
FactSource = Literal["file", "output", "table", "prose", "assumed"]
FACT_SOURCES: tuple[FactSource, ...] = get_args(FactSource)
FactValue = bool | str | tuple[str, ...]  # a tuple is the words of a command, or of a part of one
Found = Iterator[tuple[str, FactValue]]  # the names and values of facts about one subject
PUBLISHED = "the published wheels"  # the `where` of a fact that was read from a package index


@dataclass(frozen=True)
class Fact:
    """One thing that is known. False is a value; what has no fact is unknown."""

    name: str
    subject: str = ""  # the `Signal.subject` of one error; empty for the whole report
    value: FactValue = True
    source: FactSource = "output"
    turn: int = 0  # 0 for the issue itself, 1 for the reporter's first comment, and so on
    where: str = ""  # the passage, file or table that it was read from


@dataclass(frozen=True)
class Package:
    """A package that the report shows."""

    name: str
    version: str | None
    ecosystem: str
