"""Whether a reporter's command holds only what data/build-commands.yml lists, and so may be printed again."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from bot.lazy import regex
from bot.resources import DATA
from bot.tables import load_table
from bot.text.link_commands import LinkCommand

_PATH = r"(?:~/|[\w./])[\w./+-]*"
_NAME = r"\w[\w.+-]*"
_DEVICES = regex(r"(?:^|/)(?:dev|proc|sys)/")
_MOST_WORDS = 200
_LONGEST_WORD = 300


class _Compilers(NamedTuple):
    programs: list[str]
    folders: list[str]
    targets: list[str]
    options: list[str]
    with_value: dict[str, str]
    wildcards: list[str]
    outputs: list[str]
    never_outputs: list[str]


class _Java(NamedTuple):
    options: list[str]
    class_path: str
    programs: list[str]
    arguments: list[str]


class _Make(NamedTuple):
    options: list[str]
    targets: list[str]


class _Known(NamedTuple):
    compilers: _Compilers
    java: _Java
    make: _Make


def is_plain_path(path: str) -> bool:
    return _is_any([_PATH], path)


def is_plain_name(name: str) -> bool:
    return _is_any([_NAME], name)


def can_repeat_compiler(command: LinkCommand) -> bool:
    known, words = _known().compilers, command.words
    is_shown = command.whole or bool(command.queries)
    if not is_shown or command.folder or command.has_settings or len(words) > _MOST_WORDS:
        return False
    program = rf"(?:{'|'.join(known.folders)})?(?:{'|'.join(known.targets)})?(?:{'|'.join(known.programs)})"
    files = {*command.inputs, *(position for position, _ in command.libraries)}
    option = ""
    for position, word in enumerate(words[1:], 1):
        if option == "-o":
            fits = _is_any(known.outputs, word) and not _is_any(known.never_outputs, word)
            fits = fits and all(word.removeprefix("./") != words[at].removeprefix("./") for at in files)
        elif option:
            fits = _is_any([known.with_value[option]], word)
        elif word == "-o" or word in known.with_value:
            option = word
            continue
        elif word.startswith("-"):
            fits = _is_any(known.options, word)
        elif position in files:
            fits = _is_any([_PATH, *known.wildcards], word) and not _DEVICES.search(word)
        else:
            fits = position in command.queries
        if not fits:
            return False
        option = ""
    return not option and _is_any([program + r"(?:-\d{1,2})?"], words[0])


def can_repeat_java(words: Sequence[str]) -> bool:
    known, rest = _known().java, list(words[1:])
    while rest and rest[0].startswith("-") and rest[0] != "-jar":
        option = rest.pop(0)
        if option in ("-cp", "-classpath", "--class-path"):
            if not rest or not _is_any([known.class_path], rest.pop(0)):
                return False
        elif not _is_any(known.options, option):
            return False
    program, *arguments = (rest[1:] if rest[:1] == ["-jar"] else rest) or [""]
    is_known = _is_any(known.programs, program) and all(_is_any(known.arguments, it) for it in arguments)
    return is_known and words[0] == "java" and len(words) <= _MOST_WORDS


def can_repeat_make(words: Sequence[str]) -> bool:
    known = _known().make
    return words[0] == "make" and all(_is_any([*known.options, *known.targets], it) for it in words[1:])


def _is_any(patterns: Iterable[str], word: str) -> bool:
    return len(word) <= _LONGEST_WORD and any(_compiled(pattern).fullmatch(word) for pattern in patterns)


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(re.sub(r"NAME\b", lambda _: _NAME, pattern).replace("PATH", _PATH), re.ASCII)


@cache
def _known() -> _Known:
    return load_table(DATA / "build-commands.yml", _Known)
