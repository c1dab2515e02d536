"""What changed between two builds or packages."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from bot.binaries.contents import Contents
from bot.binaries.minimums import minimum_versions
from bot.checks.symbols.index import SymbolIndex
from bot.lazy import regex
from bot.model import Binary, Symbol
from bot.names import without_import_prefix

# What differs in one file's name from release to release: a Python tag, the hash that auditwheel and
# delvewheel add, and numbers.
_VERSIONING = regex(r"\.(cpython|cp|pypy|abi)-?\d[\w-]*(?=\.)|-[0-9a-f]{8,64}(?=\.)|[-_.]?v?\d+")


@dataclass(frozen=True)
class Names:
    removed: tuple[str, ...] = ()
    added: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.removed or self.added)


@dataclass(frozen=True)
class FileChange:
    """One file in both builds. What an incomplete file can't prove is left out."""

    old: Binary
    new: Binary
    exports: Names = Names()
    types: Names = Names()
    needs: Names = Names()
    properties: dict[str, tuple[str | None, str | None]] = field(default_factory=dict)
    minimum_versions: dict[str, tuple[str | None, str | None]] = field(default_factory=dict)

    @property
    def complete(self) -> bool:
        return self.old.complete and self.new.complete

    @property
    def differs(self) -> bool:
        return any((self.exports, self.types, self.needs, self.properties, self.minimum_versions))


@dataclass(frozen=True)
class Comparison:
    changes: tuple[FileChange, ...]
    removed_files: tuple[Binary, ...]
    added_files: tuple[Binary, ...]
    unmatched_files: tuple[Binary, ...]  # their counterparts may be among what was not read

    @property
    def has_removal(self) -> bool:
        return bool(self.removed_files) or any(
            each.exports.removed or each.types.removed for each in self.changes
        )


def compare(old: Contents, new: Contents) -> Comparison:
    pairs, only_old, only_new = _pair(old.binaries, new.binaries)
    unmatched = []
    if _may_hide_files(new):
        unmatched, only_old = only_old, []
    if _may_hide_files(old):
        unmatched, only_new = unmatched + only_new, []
    changes = tuple(_change(*pair) for pair in pairs)
    return Comparison(changes, tuple(only_old), tuple(only_new), tuple(unmatched))


def _may_hide_files(contents: Contents) -> bool:
    read = {binary.path for binary in contents.binaries if binary.kind != "classes"}
    unidentified = any(not binary.complete and not binary.architecture for binary in contents.binaries)
    return unidentified or any(entry.file not in read for entry in contents.skipped)


def _pair(
    olds: Sequence[Binary], news: Sequence[Binary]
) -> tuple[list[tuple[Binary, Binary]], list[Binary], list[Binary]]:
    """The files paired by ever looser likeness of their names, and what is left of each side."""
    if len(olds) == len(news) == 1:
        return [(olds[0], news[0])], [], []
    likenesses: list[Callable[[Binary], str]] = [
        _inner_path,
        lambda binary: _unversioned(_inner_path(binary)),
        lambda binary: binary.name,
        lambda binary: _unversioned(binary.name),
    ]
    if len({each.path for each in olds}) == len({each.path for each in news}) == 1:
        likenesses = [lambda _: ""]  # the slices of two fat files
    pairs, only_old, only_new = [], list(olds), list(news)
    for likeness in likenesses:
        waiting: dict[tuple[str, str | None], list[Binary]] = {}
        for binary in only_new:
            waiting.setdefault((likeness(binary), binary.architecture), []).append(binary)
        unpaired = []
        for binary in only_old:
            if alike := waiting.get((likeness(binary), binary.architecture)):
                pairs.append((binary, alike.pop(0)))
            else:
                unpaired.append(binary)
        only_old, only_new = unpaired, [binary for alike in waiting.values() for binary in alike]
    return pairs, only_old, only_new


def _inner_path(binary: Binary) -> str:
    return binary.path.partition("/")[2]


def _unversioned(path: str) -> str:
    return _VERSIONING.sub("", path.casefold())


def _change(old: Binary, new: Binary) -> FileChange:
    exports = Names(_lost_exports(old, new), _lost_exports(new, old))
    types = Names(_lost_types(old, new), _lost_types(new, old))
    if any(each.truncated or each.gap or each.kind == "impostor" for each in (old, new)):
        return FileChange(old, new, exports, types)
    needs = Names(tuple(_lost_needs(old, new)), tuple(_lost_needs(new, old)))
    properties = _differences(_properties(old), _properties(new))
    return FileChange(
        old, new, exports, types, needs, properties, _differences(*map(minimum_versions, (old, new)))
    )


def _lost_exports(source: Binary, target: Binary) -> tuple[str, ...]:
    """What a program linked against the source would miss in the target."""
    if not target.complete:
        return ()
    index = SymbolIndex(target, target.exports)
    return tuple(sorted(filter(None, {_lost(symbol, index) for symbol in source.exports})))


def _lost(symbol: Symbol, index: SymbolIndex) -> str | None:
    """The export as `diff` names it, if the other build lacks it."""
    if not symbol.name:
        return None if index.satisfies(symbol) else f"#{symbol.ordinal}"
    alike = index.by_name.get(without_import_prefix(symbol.name), [])
    if not alike:
        return symbol.name
    if not index.satisfies(symbol):
        return f"{symbol.name}@{symbol.version}"
    is_retired = not symbol.non_default and all(each.non_default for each in alike)
    return symbol.name if is_retired else None  # old programs still run, but no new one links


def _lost_types(source: Binary, target: Binary) -> tuple[str, ...]:
    before, after = ({each.name for each in binary.types if each.public} for binary in (source, target))
    return tuple(sorted(before - after)) if target.complete else ()


def _lost_needs(source: Binary, target: Binary) -> Iterator[str]:
    fold = str.casefold if source.platform == "windows" else str
    kept = set(map(fold, target.needs))
    return (name for name in source.needs if fold(name) not in kept)


def _properties(binary: Binary) -> dict[str, str]:
    values = {"architecture": binary.architecture, "libc": binary.libc, "soname": binary.soname}
    return {name: value for name, value in values.items() if value}


def _differences(old: dict[str, str], new: dict[str, str]) -> dict[str, tuple[str | None, str | None]]:
    return {key: (old.get(key), new.get(key)) for key in old | new if old.get(key) != new.get(key)}
