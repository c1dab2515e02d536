"""Gives a failing java command back with the folder of the library that it misses."""

import posixpath
from collections.abc import Iterator, Mapping

from bot.facts.corrections.build_tools import typed_commands
from bot.facts.corrections.repeatable import can_repeat_java, is_plain_path
from bot.model import Fact, Signal
from bot.model.case import Case
from bot.model.facts import FactValue

_OPTIONS = {"java.library.path": "-Djava.library.path=", "Unable to load library '": "-Djna.library.path="}


def correct_java(case: Case, error: Signal, known: Mapping[str, Fact]) -> Iterator[tuple[str, FactValue]]:
    folder = known["library-folder"].value if "library-folder" in known else None
    commands = typed_commands(case.passages, "java")
    words = commands[-1] if commands else ("",)
    option = next((it for wording, it in _OPTIONS.items() if wording in error.text), None)
    if not can_repeat_java(words):
        # After the class or the jar, an option goes to the program and not to Java.
        early = (words[0], *sorted(words[1:], key=lambda word: not word.startswith(option or " ")))
        if can_repeat_java(early):
            yield "java-option-too-late", True
            yield "corrected-command", early
        return
    if not isinstance(folder, str) or not is_plain_path(folder):
        return
    is_refused = error.kind == "load-architecture"
    if is_refused:
        option = next((it for it in _OPTIONS.values() if any(word.startswith(it) for word in words)), None)
    if not option:
        return
    earlier = [word for word in words if word.startswith(option)]
    folders = earlier[-1].removeprefix(option).split(":") if earlier else []
    if posixpath.normpath(folder) not in map(posixpath.normpath, folders):
        rest = (word for word in words[1:] if word not in earlier)
        folders.insert(0 if is_refused else len(folders), folder)
        yield "corrected-command", (words[0], option + ":".join(folders), *rest)
