"""A repository's own rules.

Each job lists the rules folder, and everything is cached by git hash. So a push takes effect at once,
on every worker, and nothing needs invalidating.
"""

import threading
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from cachetools import LRUCache

from bot.github import RepositoryClient
from bot.github.resources import Entry
from bot.handlers.repository.config import Config
from bot.knowledge import RULES_FOLDER, Fault, Recipe, Rules, load_rules, read_rule_files
from bot.knowledge.loading import SUFFIXES, size_fault
from bot.model import Limits
from bot.settings import Settings

MAX_FOLDERS = 20
MAX_TOTAL_MB = 8
LONGEST_LISTING = 1000  # GitHub's
_CACHE_BYTES = 32 * 1024 * 1024


@dataclass(frozen=True)
class OwnRules:
    listing: tuple[Entry, ...]
    files: dict[str, bytes]
    recipes: tuple[Recipe, ...]
    faults: tuple[Fault, ...]


class RuleCache:
    """A cache of rule files and parsed rules, in which repositories share nothing."""

    def __init__(self) -> None:
        self._files = LRUCache[tuple[int, str], Entry](_CACHE_BYTES, getsizeof=_file_weight)
        self._parsed = LRUCache[tuple[int, tuple[Entry, ...]], OwnRules](
            _CACHE_BYTES, getsizeof=_rules_weight
        )
        self._lock = threading.Lock()

    def load(self, client: RepositoryClient) -> OwnRules:
        """The rules on the default branch."""
        listing, unlisted = _list_rule_files(client)
        rules = self.read(client, listing)
        return replace(rules, faults=(*rules.faults, *unlisted))

    def read(self, client: RepositoryClient, listing: tuple[Entry, ...]) -> OwnRules:
        with self._lock:
            if cached := self._parsed.get((client.repository.id, listing)):
                return cached
        accepted, refused = within_limits(listing, client.settings.limit)
        fetched = self._fetch(client, accepted)
        files = {path: file.data for path, file in fetched.items()}
        recipes, faults = read_rule_files(files, client.settings.limit)
        rules = OwnRules(listing, files, recipes, (*faults, *refused))
        if [file.sha for file in fetched.values()] == [
            entry.sha for entry in accepted
        ]:  # no push came between
            with self._lock:
                self._parsed[client.repository.id, listing] = rules
        return rules

    def _fetch(self, client: RepositoryClient, entries: list[Entry]) -> dict[str, Entry]:
        with self._lock:
            files = {entry.path: self._files.get((client.repository.id, entry.sha)) for entry in entries}
        for file in client.files([path for path, kept in files.items() if kept is None]):
            files[file.path] = file
            with self._lock:
                self._files[client.repository.id, file.sha] = file
        return {path: file for path, file in files.items() if file}


def rules_with(own: Sequence[Recipe], config: Config, settings: Settings) -> Rules:
    """The built-in rules and the repository's own, as its settings want them."""
    rules = load_rules(weights=settings.classifier_weights)
    if own or config.disable:  # a copy has to sort its recipes anew
        rules = rules.with_own(own).without(config.disable)
    if config.install_commands and not config.doctor:
        return rules
    return replace(rules, may_install=config.install_commands, doctor=config.doctor)


def is_rule_file(path: str) -> bool:
    hidden = path.rpartition("/")[2].startswith(".")
    return path.startswith(f"{RULES_FOLDER}/") and path.lower().endswith(SUFFIXES) and not hidden


def within_limits(listing: Iterable[Entry], limits: Limits) -> tuple[list[Entry], list[Fault]]:
    """The files that are worth fetching, and why the others are not."""
    accepted: list[Entry] = []
    refused, total = [], 0
    for entry in listing:
        if fault := size_fault(entry.path, entry.size, limits):
            refused.append(fault)
        elif len(accepted) >= limits.rules or total + entry.size > MAX_TOTAL_MB * 1024 * 1024:
            message = f"the file takes the repository past {limits.rules:,} rules or {MAX_TOTAL_MB} MB"
            refused.append(Fault(entry.path, 1, message))
        else:
            accepted.append(entry)
            total += entry.size
    return accepted, refused


def _list_rule_files(client: RepositoryClient) -> tuple[tuple[Entry, ...], list[Fault]]:
    files: list[Entry] = []
    level, faults, room = [RULES_FOLDER], [], MAX_FOLDERS
    while level:
        faults += [
            Fault(folder, 1, f"only {MAX_FOLDERS} folders of rules are read") for folder in level[room:]
        ]
        listed, level = client.folders(level[:room]), []
        room -= len(listed)
        for folder, entries in listed.items():
            if len(entries) >= LONGEST_LISTING:
                faults.append(
                    Fault(folder, 1, f"GitHub lists only {LONGEST_LISTING:,} files a folder; split it")
                )
            level += [entry.path for entry in entries if entry.type == "dir"]
            files += [entry for entry in entries if entry.type == "file" and is_rule_file(entry.path)]
    return tuple(files), faults


def _file_weight(file: Entry) -> int:
    return 1024 + len(file.content)


def _rules_weight(rules: OwnRules) -> int:
    # Parsed rules take several times the room of their text.
    return min(_CACHE_BYTES, 1024 + 8 * sum(map(len, rules.files.values())) + 512 * len(rules.faults))
