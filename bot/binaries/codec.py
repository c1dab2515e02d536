"""`Binary` values as JSON data, for the child process and for caches."""

from collections.abc import Iterable
from itertools import repeat
from typing import Any

from bot.model import Binary, Symbol, TypeInfo

_SYMBOL_TABLES = ("exports", "hidden", "imports")
_DEFAULTS = Symbol("")[1:]


def binary_to_json(binary: Binary) -> dict[str, Any]:
    """A value for `json.dumps`. A symbol is an array or just its name, which keeps large tables small."""
    tables = {table: symbols_to_json(getattr(binary, table)) for table in _SYMBOL_TABLES}
    return vars(binary) | tables


def binary_from_json(data: dict[str, Any]) -> Binary:
    fields: dict[str, Any] = {key: _frozen(data[key]) for key in data if key not in _SYMBOL_TABLES}
    fields |= {table: symbols_from_json(data[table]) for table in _SYMBOL_TABLES}
    fields["types"] = tuple(TypeInfo(*row) for row in fields["types"])
    return Binary(**fields)


def symbols_to_json(symbols: Iterable[Symbol]) -> list[Symbol | str]:
    return [symbol[0] if symbol[1:] == _DEFAULTS else symbol for symbol in symbols]


def plain_symbols(names: Iterable[str]) -> tuple[Symbol, ...]:
    """A `Symbol` for each name, with no Python call for each: an unstripped file has 100,000 local ones."""
    rows = zip(names, *map(repeat, _DEFAULTS), strict=False)
    return tuple(map(tuple.__new__, repeat(Symbol), rows))


def symbols_from_json(rows: list[Any]) -> tuple[Symbol, ...]:
    if set(map(type, rows)) == {str}:
        return plain_symbols(rows)
    return tuple(Symbol(row) if isinstance(row, str) else Symbol(*row) for row in rows)


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
