"""Reads the reporter's distribution, installers and shell, by the clues of rules/systems.yml."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from bot.compiled import compiled
from bot.facts.output import output_near, text_near
from bot.facts.platforms import platform_of
from bot.model import Environment, Fact, FactSource, Passage, Signal
from bot.patterns import PatternSet, any_of, compile_pattern
from bot.resources import RULES
from bot.tables import load_table
from bot.text.environment import about_this_machine
from bot.text.prose import is_denied

_PLATFORMS = ("windows", "apple", "linux", "android", "embedded", "wasm")
_USUALLY_LINUX = ("gnu-ld", "lld", "mold", "rustc", "go", "generic")
_SAME_EVERYWHERE = ("library-not-found", "load-failed", "binding-missing")  # as wrappers word them
_PROBABLY_LINUX = "probably linux"
_MOST_MENTIONS = 10
_APPLE_INSTALLERS = ("brew", "port")


@dataclass(frozen=True)
class _Clues:
    output: tuple[str, ...] = ()  # a tool printed it
    prose: tuple[str, ...] = ()  # the reporter names it


@dataclass(frozen=True)
class Installer(_Clues):
    system: str = ""  # how a reply names the systems that have it
    install: tuple[str, ...] = ()
    refresh: tuple[str, ...] = ()  # what a container has to run first


class _Desktop(NamedTuple):
    ids: tuple[str, ...]  # as rules/environment.yml calls it
    output: tuple[str, ...] = ()
    names: str = ""


class Systems(NamedTuple):
    desktops: dict[str, _Desktop]
    probably_linux: tuple[str, ...]
    works_elsewhere: tuple[str, ...]
    system_installers: dict[str, Installer]
    python_installers: dict[str, Installer]
    node_installers: dict[str, Installer]
    shells: dict[str, _Clues]
    distributions: dict[str, _Clues]
    container: _Clues


@cache
def systems() -> Systems:
    return load_table(RULES / "systems.yml", Systems)


def read_system(passages: Sequence[Passage], errors: Sequence[Signal]) -> Iterator[Fact]:
    choices, patterns = _choices()
    texts = [(p, about_this_machine(text)) for p in passages if (text := output_near(p, errors))]
    # Facts that tie are settled for the last, so the first choice of the table comes last.
    for index in sorted({index for _, text in texts for index in patterns.candidates(text)}, reverse=True):
        name, value, clues = choices[index]
        for passage, text in texts:
            if source := _source(clues, text):
                yield Fact(name, "", value, source, passage.turn, passage.source)


def read_platform(
    error: Signal | None, environment: Environment, passages: Sequence[Passage] = ()
) -> Iterator[Fact]:
    """Which platform one error is about."""
    subject = error.subject if error else ""
    platform = platform_of(error or Signal(""), environment)
    if error and error.toolchain == "dotnet" and (error.library or ".dll").endswith(".dll"):
        # DllImport keeps a Windows name on every platform, and so does a program for Mono.
        text = text_near(passages, error)
        if _desktop(Signal(error.kind), environment, text) == "linux" and "\\" not in error.text:
            platform = "linux"
    if error and error.kind in _SAME_EVERYWHERE and not platform_of(error, Environment()):
        text = text_near(passages, error)
        platform = _desktop(error, environment, text)
        if platform == _PROBABLY_LINUX:
            yield Fact("linux", subject, source="assumed")
    if platform in _PLATFORMS:
        yield from (Fact(name, subject, name == platform) for name in _PLATFORMS)
    elif platform is None and error and error.toolchain in _USUALLY_LINUX:
        yield Fact("linux", subject, source="assumed")


def read_installer_commands(subject: str, known: Mapping[str, Fact], environment: Environment) -> list[Fact]:
    """The installers and the shell for one error, with the usual ones where the report names none."""

    def value(name: str) -> str | None:
        return str(known[name].value) if name in known and known[name].value else None

    facts = [Fact("shell", subject, "powershell" if value("windows") else "sh", "assumed")]
    if "python" in environment.runtimes:
        facts.append(Fact("python-installer", subject, "pip", "assumed"))
    if "node" in environment.runtimes:
        facts.append(Fact("node-installer", subject, "npm", "assumed"))
    pip = ("uv", "pip") if value("python-installer") == "uv" else ("python", "-m", "pip")
    facts.append(Fact("pip", subject, pip, "table"))
    installer = value("system-installer")
    if not value("apple" if installer in _APPLE_INSTALLERS else "linux") or "ios" in environment.platforms:
        installer = None
    if not installer and (value("linux") or (value("apple") and "ios" not in environment.platforms)):
        installer = "apt" if value("linux") else "brew"
    if installer:
        stated = known.get("system-installer")
        source = stated.source if stated and stated.value == installer else "assumed"
        entry = systems().system_installers[installer]
        sudo = ("sudo",) if installer not in ("brew", "nix") and not value("in-container") else ()
        facts += [
            Fact("installer", subject, installer, source),
            Fact("system", subject, entry.system, "table"),
            Fact("sudo", subject, sudo, "table"),
            *([Fact("install", subject, (*sudo, *entry.install), "table")] if entry.install else []),
        ]
        if entry.refresh and value("in-container"):
            facts.append(Fact("refresh", subject, entry.refresh, "table"))
    return facts


@compiled
def _choices() -> tuple[list[tuple[str, str | bool, _Clues]], PatternSet]:
    """Each value that a fact about the system can have, with its clues."""
    table = systems()
    topics: dict[str, Mapping[str, _Clues]] = {
        "system-installer": table.system_installers,
        "python-installer": table.python_installers,
        "node-installer": table.node_installers,
        "shell": table.shells,
        "distribution": table.distributions,
    }
    choices: list[tuple[str, str | bool, _Clues]] = [("in-container", True, table.container)]
    choices += [(name, value, clues) for name, values in topics.items() for value, clues in values.items()]
    return choices, PatternSet([any_of(clues.output + clues.prose, "im") for _, _, clues in choices])


def _desktop(error: Signal, environment: Environment, text: bytes) -> str | None:
    """The platform of a traceback's paths, or else the first that is not just named as one that works."""
    table, platforms = systems(), environment.platforms
    is_other = compile_pattern("|".join(table.probably_linux)).search(text) is not None
    if platform_of(error, environment) in (None, *table.desktops):
        for name, desktop in table.desktops.items():
            if desktop.output and compile_pattern("(?m)" + "|".join(desktop.output)).search(text):
                return name
    for desktop in (each for each in table.desktops.values() if each.names):
        praise = compile_pattern("(?i)" + "|".join(table.works_elsewhere).replace("{name}", desktop.names))
        rest = praise.sub(b"", text)
        if rest != text and not compile_pattern(f"(?i){desktop.names}").search(rest):
            platforms = tuple(each for each in platforms if each not in desktop.ids)
            is_other = True
    platform = platform_of(error, replace(environment, platforms=platforms))
    return platform or (_PROBABLY_LINUX if is_other else None)


def _source(clues: _Clues, text: bytes) -> FactSource | None:
    if clues.output and compile_pattern("(?m)" + "|".join(clues.output)).search(text):
        return "output"
    mentions = compile_pattern("(?im)" + "|".join(clues.prose)).finditer(text) if clues.prose else ()
    starts = (match.start() for _, match in zip(range(_MOST_MENTIONS), mentions, strict=False))
    return "prose" if any(not is_denied(text, start) for start in starts) else None
