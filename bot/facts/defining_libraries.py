"""The installed libraries that define a link's missing symbols, by the rows of `nm -A` that are pasted."""

from collections.abc import Iterator, Sequence

from bot.facts.corrections.repeatable import is_plain_name
from bot.facts.link_line import latest_commands
from bot.facts.loader_folders import folder_of, is_local, is_system
from bot.facts.pasted_files import Pasted
from bot.lazy import regex
from bot.model import Fact
from bot.model.case import Case
from bot.names import library_stem

_ROW = regex(r"(/\S+/lib[^\s/:]+\.so): ?[0-9a-f]{8,16} [TWVDBRi] (.+?)(?:@.*)?")


def read_defining_libraries(pastes: Sequence[Pasted], case: Case) -> Iterator[Fact]:
    """Only folders that the linker searches count, so that `-l` is all that a link needs."""
    missing = [it for it in case.signals if it.kind == "undefined-reference" and it.state == "failure"]
    for pasted in pastes if missing else ():
        definers: dict[str, str] = {}
        for row in filter(None, map(_ROW.fullmatch, pasted.lines)):
            stem, folder = library_stem(row[1]), folder_of(row[1])
            if (is_system(folder) or is_local(folder)) and is_plain_name(stem):
                definers[row[2]] = min(definers.get(row[2], stem), stem, key=len)  # tcl before tcl8.6
        found = {
            it.subject: definers[name] for it in missing if (name := it.demangled or it.symbol) in definers
        }
        commands = latest_commands(case.passages) if found else []
        if any(command.positions(f"-l{stem}") for command in commands for stem in found.values()):
            continue
        known = (flag for it in missing for flag in it.details.get("link_flag", "").split())
        flags = tuple(dict.fromkeys([*(f"-l{stem}" for stem in found.values()), *known]))
        for subject in found:
            yield Fact(
                "installed-definer", subject, f"lib{found[subject]}", turn=pasted.turn, where=pasted.where
            )
            for fact in ("defining-files", "link-flags"):
                yield Fact(fact, subject, flags, turn=pasted.turn, where=pasted.where)
