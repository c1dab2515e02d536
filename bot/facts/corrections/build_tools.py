"""How a link that a build tool runs gets more libraries, without an edit to the project's files."""

import re
from collections.abc import Sequence

from bot.facts.corrections.link_edits import CommandLine
from bot.facts.corrections.repeatable import can_repeat_compiler, can_repeat_make, is_plain_path
from bot.lazy import regex
from bot.model import Passage
from bot.model.facts import Found
from bot.text.link_commands import LinkCommand
from bot.text.shell import split_command

_MOST_WRITTEN = 1 << 18
_PROMPT = r"(?m)(?:^[ \t]*(?:\([\w.-]+\) )?(?:[\w.@:~/-]{0,200}[$#%>] ?)?|`|&& )"
_DRY_RUN = " -n V=1 "  # the bot's own question
_BUILT_IN_RULE = regex(r"(?m)^make: \*\*\* \[<builtin>: ")
_INNER_RULE = regex(r"\[<builtin>: (\S+)\] Error \d+\nmake\[\d\]: Leaving directory '(\S+)'")
_AUTOMAKE = regex(r"\bC(?:C|XX)LD\b|\ball-(?:am|recursive)\b|^libtool: link:", re.MULTILINE)
_CMAKE_LINK = regex(r"\] Linking (C|CXX|Fortran) (?:executable|shared)")
_CMAKE_OBJECT = regex(r"CMakeFiles/[\w.+-]+\.dir/[\w./+-]+\.(c|cc|cpp|cxx)\.o\b")
_MESON_OBJECT = regex(r"\.p/[\w.+-]+\.(c|cc|cpp|cxx)\.o\b")
_FOUND_FOLDER = regex(r"(?m)^[ \t]*(\S{1,200})/(?:CMakeCache\.txt|meson-private)[ \t]*$")
_LOGGED_FOLDER = regex(
    r"(?m)^(?:-- Build files have been written to: |ninja: Entering directory [`'])(\S{1,200}?)'?$"
)
_WRAPPED_MAKE = regex(r"make\[[2-9]\]: \*\*\* \[CMakeFiles/Makefile2")
_PARALLEL = regex(r"-j\d*|--parallel|\d+|-v|--verbose")


def typed_commands(passages: Sequence[Passage], program: str) -> list[tuple[str, ...]]:
    """The commands of that program which start a line or a code span. One with a hidden part is empty."""
    commands = []
    for found in re.finditer(rf"{_PROMPT}({program}(?![^ `\n])[^`\n]{{0,2000}})", _written(passages)):
        if _DRY_RUN in found[1]:
            continue
        words, operator = split_command(found[1])
        is_whole = operator != "|" and not any(word.hides for word in words) and "cd " not in _start(found)
        commands.append(tuple(word.text for word in words) if is_whole else ("",))
    return commands


def make_command(passages: Sequence[Passage]) -> tuple[str, ...] | None:
    """The last one that the reporter typed, if it may be printed again."""
    below_title = [passage for passage in passages if passage.source != "title"]  # "make fails on ARM"
    return next(filter(can_repeat_make, typed_commands(below_title, "make")[-1:]), None)


def read_build_tool(
    passages: Sequence[Passage],
    command: LinkCommand | None,
    corrected: CommandLine | None,
    flags: Sequence[str],
) -> Found:
    """`flags` are those that the link lacks."""
    text, make = _written(passages), make_command(passages)
    if flags:
        yield "rustc-flags", tuple(f"-Clink-arg={word}" for flag in flags for word in flag.split())
    if language := _cmake_language(text):
        yield "configurable-build", "cmake"
        if flags and "_STANDARD_LIBRARIES" not in text:
            yield from _reconfigure(passages, "cmake", f"-DCMAKE_{language}_STANDARD_LIBRARIES", flags)
    elif suffixes := set(_MESON_OBJECT.findall(text)):
        if flags and "_link_args" not in text:
            language = "c" if suffixes == {"c"} else "cpp"
            yield from _reconfigure(passages, "meson", f"-D{language}_link_args", flags)
    elif _AUTOMAKE.search(text):
        if flags and "LIBS=" not in text:
            yield "automake-libraries", tuple(word for flag in flags for word in flag.split())
    elif command and corrected and can_repeat_compiler(command):
        libraries = _ldlibs(command, corrected)
        setting = f"LDLIBS={' '.join(libraries)}"
        if libraries and make and _BUILT_IN_RULE.search(text):
            yield "build-command", (*make, setting)
        elif libraries and (inner := _inner_make(text)):
            yield "inner-make-command", (*inner, setting)


def read_recompilation(
    passages: Sequence[Passage], commands: Sequence[LinkCommand], link: LinkCommand | None, option: str
) -> Found:
    """The commands that compile the project's code again with one more option, and then link it."""
    text, make = _written(passages), make_command(passages)
    compilations = {it.words: it for it in commands if not it.links}
    if _cmake_language(text):
        if option == "-fPIC":
            yield from _reconfigure(passages, "cmake", "-DCMAKE_POSITION_INDEPENDENT_CODE", ["ON"])
    elif not link or not can_repeat_compiler(link):
        return
    elif make and not _AUTOMAKE.search(text):
        # The compiler's variable takes the option, so that the Makefile's own flags stay.
        variable = "CXX" if CommandLine(link).has_cxx_driver else "CC"
        rest = (word for word in make[1:] if word != "-B")
        yield "rebuild-command", ("make", "-B", *rest, f"{variable}={link.words[0]} {option}")
    elif len(compilations) == 1 and can_repeat_compiler(compilation := compilations.popitem()[1]):
        line = CommandLine(compilation)
        line.add_option(option)
        if line.words != compilation.words and len(line.inputs) >= len(link.inputs):
            yield "compile-command", line.words


def _inner_make(text: str) -> tuple[str, ...] | None:
    """The command for one target of a subfolder. A variable given to the outer make would reach them all."""
    found = _INNER_RULE.search(text)
    if not found or not is_plain_path(found[2]) or not can_repeat_make(("make", found[1])):
        return None
    return "make", "-C", found[2], found[1]


def _cmake_language(text: str) -> str | None:
    """That of the link: as CMake announces it, or else by the objects that the errors name."""
    if languages := set(_CMAKE_LINK.findall(text)[-1:]):
        return str(languages.pop())
    suffixes = set(_CMAKE_OBJECT.findall(text))
    return None if not suffixes else "C" if suffixes == {"c"} else "CXX"


def _reconfigure(passages: Sequence[Passage], tool: str, option: str, flags: Sequence[str]) -> Found:
    yield "configurable-build", tool
    if not (build := _typed_build(passages) or _shown_build(passages, tool)):
        return
    folder, build_command = build
    setting = f"{option}={' '.join(flags)}"
    yield "build-folder", folder
    yield "build-command", build_command
    yield "configure-command", (tool, *(["configure"] if tool == "meson" else []), setting, folder)


def _typed_build(passages: Sequence[Passage]) -> tuple[str, tuple[str, ...]] | None:
    """The build folder, and the reporter's own command that builds in it."""
    openings = (("cmake", "--build"), ("meson", "compile", "-C"), ("ninja", "-C"), ("make", "-C"))
    for opening in openings:
        for words in reversed(typed_commands(passages, opening[0])):
            folder, *rest = words[len(opening) :] or [""]
            if words[: len(opening)] == opening and is_plain_path(folder):
                return (folder, words) if all(map(_PARALLEL.fullmatch, rest)) else None
    if _WRAPPED_MAKE.search(_written(passages)):
        return None  # the project's own Makefile runs CMake in some other folder
    if make := make_command(passages):
        return ".", make
    for words in typed_commands(passages, "ninja")[-1:]:
        if words[0] and all(map(_PARALLEL.fullmatch, words[1:])):
            return ".", words
    return None


def _shown_build(passages: Sequence[Passage], tool: str) -> tuple[str, tuple[str, ...]] | None:
    """A log's folder counts only if the reporter ran the tool. An installer's folder is gone by now."""
    text = _written(passages)
    folders = set(_FOUND_FOLDER.findall(text))
    if not folders and typed_commands(passages, tool):
        folders = set(_LOGGED_FOLDER.findall(text))
    if len(folders) != 1 or not is_plain_path(folder := folders.pop()):
        return None
    return folder, ("cmake", "--build", folder) if tool == "cmake" else ("ninja", "-C", folder)


def _ldlibs(command: LinkCommand, corrected: CommandLine) -> list[str]:
    """For make's built-in rule, which puts LDLIBS between the inputs and -o.

    A value on the command line replaces the Makefile's, so what that gave is kept.
    """
    original = CommandLine(command)
    kept = list(command.words[command.inputs[-1] + 1 : -2])
    added = [word for word in corrected.words[1:] if word not in command.words]
    is_simple = all(word.startswith("-l") or word == "-pthread" for word in (*kept, *added))
    if command.words[-2] != "-o" or not is_simple or any(map(original.is_static, original.libraries)):
        return []
    libraries = [word for library in corrected.libraries for word in library.words]
    runtime = ["-lstdc++"] if corrected.program != original.program else []
    is_plain = all(word.startswith("-l") for word in libraries)
    return list(dict.fromkeys([*libraries, *kept, *added, *runtime])) if is_plain else []


def _start(found: re.Match[str]) -> str:
    """What stands before the command on its line."""
    return found.string[max(0, found.start(1) - 200) : found.start(1)].rpartition("\n")[2]


def _written(passages: Sequence[Passage]) -> str:
    return "\n".join(it.data[:_MOST_WRITTEN].decode(errors="replace") for it in passages if not it.attached)
