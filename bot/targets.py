"""The names that packages and tools give to CPUs and platforms, from data/targets.yml."""

from typing import Literal, NamedTuple

from bot.resources import DATA
from bot.tables import load_table

Family = Literal["pe", "elf", "macho"]


class Targets(NamedTuple):
    android_abis: dict[str, str]
    architectures: dict[str, list[str]]
    platforms: dict[str, list[str]]
    formats: dict[str, Family]
    toolchain_formats: dict[str, Family]
    also_runs: dict[str, dict[str, list[str]]]
    runtime_identifiers: dict[str, str]
    system_versions: dict[str, dict[str, str]]


TARGETS = load_table(DATA / "targets.yml", Targets)

_ARCHITECTURES = {name: id_ for id_, names in TARGETS.architectures.items() for name in (id_, *names)}
_PLATFORMS = {name: id_ for id_, names in TARGETS.platforms.items() for name in names}


def architecture_id(name: str | None) -> str | None:
    """arm64 for AArch64, arm64e or EM_AARCH64; None for a word that names no CPU."""
    return _ARCHITECTURES.get((name or "").lower())


def platform_id(name: str) -> str | None:
    """macos for osx or darwin, as the first word of a folder or of a wheel's tag."""
    return _PLATFORMS.get(name)
