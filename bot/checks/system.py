"""What belongs to the system or a runtime, from data/system-libraries.yml."""

import json
import re
from dataclasses import dataclass
from functools import cache

from bot.lazy import regex
from bot.resources import DATA
from bot.tables import load_table
from bot.targets import Family


@dataclass(frozen=True)
class _SystemLibraries:
    system: dict[Family, list[str]]
    libc: str
    hosts: str
    elsewhere: list[str]
    redistributable: str
    debug_runtime: str
    runtime_symbols: str
    common_words: str
    java_packages: str
    build_folders: str


_TABLE = load_table(DATA / "system-libraries.yml", _SystemLibraries)


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns), re.IGNORECASE)


_SYSTEM: dict[str, re.Pattern[str]] = {family: _any_of(*each) for family, each in _TABLE.system.items()}

comes_from_elsewhere = _any_of(*_TABLE.elsewhere).fullmatch
is_libc = _any_of(_TABLE.libc).fullmatch
is_host = _any_of(_TABLE.hosts).fullmatch
is_redistributable = _any_of(_TABLE.redistributable).fullmatch
is_debug_runtime = _any_of(_TABLE.debug_runtime).fullmatch
is_runtime_symbol = regex(f"_*(?:{_TABLE.runtime_symbols})").fullmatch
is_common_word = regex(_TABLE.common_words).fullmatch
is_platform_class = regex(_TABLE.java_packages).fullmatch
is_build_folder = regex(_TABLE.build_folders).fullmatch


def is_system_library(name: str, family: str | None) -> bool:
    if family == "pe" and name.lower() in _windows_dlls():
        return True
    return family in _SYSTEM and bool(_SYSTEM[family].fullmatch(name))


@cache
def _windows_dlls() -> frozenset[str]:
    return frozenset(json.loads((DATA / "windows-dlls.json").read_bytes()))
