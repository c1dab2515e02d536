"""For each query: which file should have had the symbol, and what that file has."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from weakref import proxy

from bot.checks import files, system
from bot.checks.symbols.infer import Libraries
from bot.checks.symbols.match import SymbolMatch
from bot.checks.symbols.near import near_name
from bot.checks.symbols.query import SymbolQuery
from bot.checks.symbols.tables import MOST_FILES_A_QUERY, SymbolTables
from bot.model import Binary, Symbol

_MOST_NEAR_SEARCHES = 5  # for one finding; each reads all of the file's exports


@dataclass(frozen=True, eq=False)
class Resolution:
    query: SymbolQuery
    library: list[SymbolMatch]  # in the library that the error is about; it may have several copies
    elsewhere: list[SymbolMatch]  # definitions in other files
    importer: Binary | None = None  # the attached file whose import the loader could not bind


class SymbolContext(SymbolTables):
    """A context with each of its queries resolved."""

    @cached_property
    def resolutions(self) -> list[Resolution]:
        return [self._resolve(query) for query in self.queries if query.signal.kind != "duplicate-symbol"]

    def near(self, lacking: Sequence[SymbolMatch]) -> tuple[SymbolMatch, str] | None:
        """The first of a file's missing symbols for which it exports a clearly near name, with that name."""
        for match in lacking[:_MOST_NEAR_SEARCHES]:
            exports = self.table(match.binary).exports
            if match.variant != "other-version" and (name := near_name(match.query, exports)):
                return match, name
        return None

    @cached_property
    def _linkable(self) -> Libraries:
        return Libraries(proxy(self), at_link=True)  # a cycle would keep the indexes until a collection

    @cached_property
    def _loadable(self) -> Libraries:
        return Libraries(proxy(self), at_link=False)

    def _resolve(self, query: SymbolQuery) -> Resolution:
        importer, libraries = self._named_by_error(query)
        if libraries is None:
            libraries = (self._linkable if query.at_link else self._loadable).infer(query)
        else:
            libraries = self.answering(query, libraries)
        matches = [self.match(query, library) for library in libraries[:MOST_FILES_A_QUERY]]
        # Of builds for CPUs that may each be the reporter's, one without the symbol explains the error.
        served = {match.binary.architecture for match in matches if match.outcome == "defined"}
        unserved = [match for match in matches if match.binary.architecture not in {*served, None}]
        if served and None not in served and any(match.outcome != "unknown" for match in unserved):
            matches = unserved
        if any(match.outcome == "defined" for match in matches):
            return Resolution(query, matches, [], importer)
        paths = {match.binary.path for match in matches}
        others = [
            self.match(query, other)
            for other in self.exporters(query)
            if other.path not in paths and other.kind != "executable" and other.architecture not in served
            if matches or self.may_be_meant(query, other)
        ]
        return Resolution(query, matches, [match for match in others if match.outcome == "defined"], importer)

    def _named_by_error(self, query: SymbolQuery) -> tuple[Binary | None, list[Binary] | None]:
        """The importer and the library, as far as the error tells. None for a library that it leaves open."""
        signal = query.signal
        named = self.named(signal.library, signal)
        if not query.by_source_name:
            # Loaders differ in whether they name the file that wants the symbol or the one that lacks it.
            users = self.named(signal.referrer, signal) + named
            if not signal.referrer:
                users += [each for each in self.importers(query) if named or self.may_be_meant(query, each)]
            for binary in users[:MOST_FILES_A_QUERY]:
                imported = self.table(binary).imports.find(query) if files.is_loadable(binary) else []
                if imported and (providers := self._providers(binary, imported[0], query)):
                    return binary, providers
                if imported and any(binary is other for other in named):
                    return None, [] if imported[0].library else None
        names_importer = signal.library == signal.referrer or "flat namespace" in signal.text
        if not signal.library or names_importer:
            module = query.name.removeprefix("PyInit_") if signal.kind == "module-init" else None
            return None, self.named(module, signal) or None
        if query.at_link and all(map(files.is_static, named)):
            return None, None
        return None, named or list(filter(files.is_loadable, self.nameless))

    def _providers(self, importer: Binary, imported: Symbol, query: SymbolQuery) -> list[Binary]:
        """The attached libraries from which a file expects a symbol."""
        if imported.library:
            return self.files.bundled(importer, imported.library)
        traced = [self.match(query, binary) for binary in self.loaded_by([importer], self.definers(query))]
        having = [match for match in traced if match.found and not match.is_lacking]
        having = [match for match in having if not self.is_private_copy(match)]
        if having or query.is_from_system:
            return [match.binary for match in files.prefer(having, lambda match: match.outcome == "defined")]
        direct = self.files.dependencies(importer)[:MOST_FILES_A_QUERY]
        related = [binary for binary in direct if self.is_related(query, binary)]
        family = files.family(importer)
        own_needs = [need for need in importer.needs if not system.is_system_library(need, family)]
        return related or (direct if len(own_needs) == 1 else [])
