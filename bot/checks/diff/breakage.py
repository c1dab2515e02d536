"""Which of the changes between two builds break the programs that use them."""

import re
from dataclasses import dataclass

from bot.binaries.minimums import minimum_versions
from bot.checks import files
from bot.checks.diff.compare import Comparison, FileChange
from bot.checks.symbols.cxx import is_mangled
from bot.checks.symbols.index import SymbolIndex
from bot.lazy import regex
from bot.model import Binary, Symbol
from bot.names import base_name, split_version, without_import_prefix
from bot.versions import is_newer, version_order

_PRIVATE_VERSION = regex(r"PRIVATE|INTERNAL", re.IGNORECASE)
_PRIVATE_NAME = regex(r"Private|[\d_@](?:internal|detail|impl)[\d@]")


@dataclass(frozen=True)
class Break:
    change: FileChange
    properties: dict[str, tuple[str, str]]  # its soname, CPU or C library, old and new
    public: tuple[str, ...]  # removed types, and removed exports that a caller may use
    internal: int  # the other removed exports: private ones, and copies of inline functions

    @property
    def is_replaced(self) -> bool:
        """Whether callers no longer find the library at all, so that its names are beside the point."""
        return "soname" in self.properties


def breaks(comparison: Comparison) -> list[Break]:
    """The files with such a change."""
    return [each for each in map(_break, comparison.changes) if each.properties or each.public]


def raised_minimums(comparison: Comparison) -> dict[str, tuple[str, str]]:
    """The runtimes of which the new build as a whole needs a later version: {"GLIBC": ("2.17", "2.28")}."""
    olds, news = [each.old for each in comparison.changes], [each.new for each in comparison.changes]
    before, after = _minimums(olds), _minimums(news)
    # A later version of the package's own libraries comes with it, and asks nothing of the system.
    own = {symbol.version for binary in news for symbol in binary.exports}
    return {
        name: (before[name], version)
        for name, version in after.items()
        if is_newer(version, before.get(name, "")) and f"{name}_{version}" not in own
    }


def _minimums(binaries: list[Binary]) -> dict[str, str]:
    needed = files.indexed(pair for binary in binaries for pair in minimum_versions(binary).items())
    return {name: max(versions, key=version_order) for name, versions in needed.items()}


def _break(change: FileChange) -> Break:
    properties = {
        name: (old, new)
        for name, (old, new) in change.properties.items()
        if old and new and base_name(old) != base_name(new)
    }
    old, new = (
        SymbolIndex(each, each.exports if change.exports.removed else ()) for each in (change.old, change.new)
    )
    public = [name for name in change.exports.removed if _is_public(name, old, new)]
    return Break(
        change, properties, (*change.types.removed, *public), len(change.exports.removed) - len(public)
    )


def _is_public(removed: str, old: SymbolIndex, new: SymbolIndex) -> bool:
    name = without_import_prefix(removed if removed in old.by_name else split_version(removed)[0])
    before = old.by_name.get(name, [])
    is_inline = bool(before) and all(symbol.weak for symbol in before) and is_mangled(name)
    is_private = any(map(_has_private_version, [*before, *new.by_name.get(name, [])]))
    return not (is_inline or is_private or _PRIVATE_NAME.search(name))


def _has_private_version(symbol: Symbol) -> bool:
    return bool(_PRIVATE_VERSION.search(symbol.version or ""))
