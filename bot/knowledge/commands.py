"""Puts values into commands that someone will paste, so that a value is never more than its own words."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from bot.lazy import regex
from bot.patterns import compile_pattern
from bot.quoting import mask
from bot.resources import DATA
from bot.tables import load_table
from bot.text.shell import PKG_CONFIG_CALL

Value = str | tuple[str, ...]

_PLAIN = regex(r"[\w./][\w./+@:-]{0,200}", re.ASCII)
_PLAIN_ON_WINDOWS = regex(r"[\w./\\][\w./\\+@:-]{0,200}", re.ASCII)
_QUOTED_WINDOWS_PATH = regex(r"(?:[A-Za-z]:|_home_folder_)\\[\w.\\+@ ()-]{0,200}[\w)]", re.ASCII)
_BARE = regex(r"[\w./+:=-][\w./+@:=,-]{0,1000}|@[\w-]+/[\w./@-]+", re.ASCII)
# Within double quotes these mean nothing to sh, cmd or PowerShell.
_QUOTABLE = regex(r"[\w./+@:=,<>()\[\]*~ ;-]{1,1000}", re.ASCII)
# sh needs single quotes around these.
_LITERAL = regex(r'-Wl,-rpath[,=](?:\$ORIGIN|[\w./:-])+|-D\w+="[\w./-]*"', re.ASCII)
_SOURCES = regex(r"(?:[\w./+-]*/)?\*\.(?:c|cc|cpp|cxx|f90|o)", re.ASCII)
# cmd splits a home folder at its spaces, and its `copy` takes a plus sign for "join these files".
_SPLIT_BY_CMD = regex(r"_home_folder_|/.*\+")
# A share or an address: Windows runs and loads what is there, and signs in to its host.
_OTHER_MACHINE = regex(r"(?:^|[=,:;]|^-[ILF])[/\\]{2}")
_UNIX_HOME = regex(r"(?:^|(?<=[=,:])|(?<=^-[ILFo]))(?:/(?:home|Users)/[^/]+|~)(?=/|$)")
_WINDOWS_HOME = regex(r"(?:^|(?<==))(?:[A-Za-z]:[\\/]Users[\\/][^\\/]+|~)(?=[\\/]|$)", re.IGNORECASE)
_HOMES = {"sh": "$HOME", "cmd": "%USERPROFILE%", "powershell": "$env:USERPROFILE"}
_MARK = "_home_folder_"
_ELIDED = regex(r"(?:^|[/\\])\.{3,}[/\\]")  # the reporter has cut folders out
_MOST_WORDS = 300


class CommandKinds(NamedTuple):
    installs: tuple[str, ...]
    risks: dict[str, tuple[str, ...]]
    ignored: tuple[str, ...]


def as_words(value: Value, shell: str, *, in_quotes: bool = False) -> str | None:
    """The value as it may stand in a command, or None if it may not.

    A string is a name from the report: one plain word, and no option. A tuple holds words that a reader has
    checked or that a table gave, and each is quoted if need be. Where the command has put the value
    `in_quotes`, a Windows path is one word even with spaces.
    """
    words = [value] if isinstance(value, str) else value
    written = [
        _word(word, shell, is_name=isinstance(value, str), in_quotes=in_quotes)
        for word in words[:_MOST_WORDS]
    ]
    return " ".join(filter(None, written)) if all(written) and len(written) == len(words) else None


def installs_packages(command: str) -> bool:
    return any(compile_pattern(pattern).search(command) for pattern in _kinds().installs)


def packages_installed_by(command: str) -> set[str]:
    """The names, without versions, that follow `install` or `add`."""
    arguments = (
        re.split(r" (?:install|add|-S) ", command, maxsplit=1)[1:] if installs_packages(command) else []
    )
    words = re.sub(r"(?:^| )(?:-c \S+|-\S+)", "", "".join(arguments)).split()
    return {re.split(r"[<>=]", word.strip('"'))[0] for word in words}


def risks(command: str) -> list[str]:
    """What the command may do beyond curing the error."""
    return [
        risk
        for risk, patterns in _kinds().risks.items()
        if any(compile_pattern(pattern).search(command) for pattern in patterns)
    ]


def essence(command: str) -> tuple[str, ...]:
    """The same for two spellings of one command."""
    bare = compile_pattern("|".join(_kinds().ignored)).sub("", command.strip())
    return tuple(bare.split())


@lru_cache(maxsize=256)  # one name goes into many recipes
def _word(word: str, shell: str, *, is_name: bool, in_quotes: bool) -> str | None:
    if _MARK in word or _ELIDED.search(word) or _OTHER_MACHINE.search(word):
        return None
    marked = (_UNIX_HOME if shell == "sh" else _WINDOWS_HOME).sub(_MARK, word)
    if mask(marked) != marked:
        return None
    # A backslash separates folders on Windows, and escapes everywhere else.
    probe = marked if shell == "sh" else marked.replace("\\", "/")
    is_bare = is_name or (_BARE.fullmatch(probe) and (shell == "sh" or not re.search(r"[,@]|^-.*\.", probe)))
    if shell == "sh" and not is_name and (_SOURCES.fullmatch(marked) or PKG_CONFIG_CALL.fullmatch(marked)):
        return marked.replace(_MARK, _HOMES[shell])
    if in_quotes and shell != "sh" and _QUOTED_WINDOWS_PATH.fullmatch(marked):
        written = marked
    elif is_name and not (_PLAIN if shell == "sh" else _PLAIN_ON_WINDOWS).fullmatch(marked):
        written = None
    elif is_bare and (shell != "cmd" or in_quotes or not _SPLIT_BY_CMD.search(probe)):
        written = marked
    elif _QUOTABLE.fullmatch(probe) and not marked.endswith("\\"):
        written = marked if in_quotes else f'"{marked}"'
    elif shell == "sh" and not in_quotes and _LITERAL.fullmatch(marked) and _MARK not in marked:
        written = f"'{marked}'"
    else:
        written = None
    return written and written.replace(_MARK, _HOMES[shell])


@cache
def _kinds() -> CommandKinds:
    return load_table(DATA / "commands.yml", CommandKinds)
