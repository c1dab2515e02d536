"""The readers, which turn a report's text, findings and tables into facts."""

from collections.abc import Iterable, Sequence

from bot.facts.build_packages import read_build_packages
from bot.facts.claims import read_claims
from bot.facts.corrections.corrector import Corrector
from bot.facts.findings import read_findings
from bot.facts.libraries import (
    read_link_flags,
    read_skipped_libraries,
    read_system_packages,
    with_table_details,
)
from bot.facts.link_line import read_link_line
from bot.facts.loading import add_loading_facts
from bot.facts.matching_versions import read_matching_versions
from bot.facts.output import read_commands_run, read_markers
from bot.facts.packages import read_owners
from bot.facts.store import Facts
from bot.facts.system import read_installer_commands, read_platform, read_system
from bot.facts.tried import read_tried_settings
from bot.model import Environment, Passage, Signal
from bot.model.case import NO_ERROR, Case

__all__ = ["Facts", "annotate", "read_facts"]


def read_facts(case: Case, errors: Sequence[Signal]) -> Facts:
    """All that is known of the report, and of those among its signals that a reply may be about."""
    passages, environment = case.passages, case.environment
    facts = Facts(case.facts)
    facts.add(read_findings(case.findings))
    facts.add(read_claims(passages, errors))
    facts.add(read_markers(passages, errors))
    facts.add(read_commands_run(passages))
    facts.add(read_tried_settings(passages))
    facts.add(read_system(passages, errors))
    facts.add(read_link_line(passages, case.signals, environment))
    facts.add(read_link_flags(case.signals))
    facts.add(read_skipped_libraries(case.signals, errors))
    facts.add(read_owners(passages, errors, case.packages if "doctor-ran" in facts.about() else ()))
    facts.add(read_matching_versions(case.packages))
    for error in errors or NO_ERROR:
        facts.add(read_platform(error, environment, passages))
        facts.add(read_installer_commands(error.subject if error else "", facts.about(error), environment))
        if error:
            facts.add(read_system_packages(error, facts.about(error)))
    add_loading_facts(facts, case, errors)
    corrector = Corrector(case, errors)
    for failure in errors:
        facts.add(corrector.read(failure, facts.about(failure)))
        facts.add(read_build_packages(case, failure, facts.about(failure)))
    return facts


def annotate(
    signals: Iterable[Signal], passages: Sequence[Passage] = (), environment: Environment | None = None
) -> tuple[Signal, ...]:
    """The same signals in the same order, with what the tables and the link commands add to their details."""
    environment = environment or Environment()
    detailed = with_table_details(signals, environment)
    return tuple(map(Facts(read_link_line(passages, detailed, environment)).with_details, detailed))
