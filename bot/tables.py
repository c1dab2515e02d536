"""Reads one of our own YAML tables as a typed value."""

import zlib
from pathlib import Path
from typing import TypeVar

from bot.resources import parse_yaml, read_once

T = TypeVar("T")


class TableError(Exception):
    """A mistake in a bundled table. The message names the file and the key."""


def load_table(path: Path, shape: type[T]) -> T:
    """`shape` is a dataclass, a NamedTuple, a model or a container of them. An unknown key is a mistake."""
    return read_once(path, f"{zlib.crc32(repr(shape).encode()):x}", lambda: parse_table(path, shape))


def parse_table(path: Path, shape: type[T]) -> T:
    """Like `load_table`, but it always reads and checks the file."""
    from pydantic import TypeAdapter, ValidationError  # a process that parses no table need not wait for it

    try:
        return TypeAdapter(shape).validate_python(parse_yaml(path), extra="forbid")
    except ValidationError as error:
        faults = (f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors())
        raise TableError(f"{path.name}: {'; '.join(faults)}") from None
