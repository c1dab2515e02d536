"""Where the bundled rules and data are, and how YAML is read."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from bot.compiled import HOME, load_or_build

T = TypeVar("T")

RULES = HOME / "rules"
DATA = HOME / "data"


def load_yaml(path: Path) -> Any:
    """Read one of our own files, or a folder of mappings as one. Users' YAML goes through bot.knowledge."""
    return read_once(path, "yaml", lambda: parse_yaml(path))


def read_once(path: Path, form: str, read: Callable[[], T]) -> T:
    """What `read` makes of the file. That of a bundled file is kept between runs, one for each `form`."""
    if not (path.is_relative_to(RULES) or path.is_relative_to(DATA)):
        return read()
    return load_or_build(".".join((*path.relative_to(HOME).parts, form)), read)


def parse_yaml(path: Path) -> Any:
    import yaml  # most runs find every file compiled

    if path.is_dir():
        return {key: value for file in sorted(path.glob("*.yml")) for key, value in parse_yaml(file).items()}
    return yaml.load(path.read_bytes(), Loader=yaml.CSafeLoader)
