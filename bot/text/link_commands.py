"""The compile and link commands that a reporter quotes."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from bot.lazy import regex
from bot.model import Passage
from bot.names import base_name, library_stem
from bot.patterns import compile_pattern
from bot.text.shell import Word, as_pkg_config_call, split_command

_COMPILERS = r"gcc|g\+\+|cc|c\+\+|clang|clang\+\+|gfortran|nvcc|mpicc|mpicxx|mpic\+\+|emcc|em\+\+"
_LINKERS = r"ld|ld64|ld\.(?:lld|gold|bfd|mold)"
_MICROSOFT = ("cl", "link", "clang-cl", "lld-link")
_UNIX = rf"(?:[\w.]+-)*?({_COMPILERS}|{_LINKERS})(?:-\d[\d.]*|-posix|-win32)?"
_NAME = rf"(?:{_UNIX}|({'|'.join(_MICROSOFT)}))(?:\.exe)?"
_DRIVER = regex(_NAME, re.IGNORECASE)
_START = rf"""(?im)(?:^|[\s`>(])("(?:[^"\n]*[/\\])?{_NAME}"|(?:[^\s`>"=]*[/\\])?{_NAME})[ \t]"""
_CONTINUATION = regex(rb"(?:\\|[ \t]\^)[ \t]*\n")
_REST = regex(rb"(?:\\[ \t]*\n|\^[ \t]*\n|[^\n])*+")
_WRAPPED = regex(rb"\n[ \t]*(?:-[lLWo]|[\w./-]+\.(?:o|a|so|obj|lib)(?:\s|$))")
_FOLDER = regex(r"\bcd (?:/[dD] )?(\"[^\"]+\"|\S+) *(?:&&|;)")
_SETTING = regex(r"\b[A-Z_]+=[^;&]*$")

_INPUT = regex(r".+\.(?:o|obj|lo|c|cc|cpp|cxx|c\+\+|cu|f|f\d\d|for|m|mm|s|res)", re.IGNORECASE)
_LIBRARY = regex(r".+\.(?:a|la|so(?:\.\d+)*|dylib|tbd|lib|dll|rlib)", re.IGNORECASE)
_LIBRARY_OPTION = regex(r"(?:-(?:weak|hidden|needed)?-?l(?=[^=]+$)|[-/](?i:defaultlib|wholearchive):)(.+)")
_FILE = regex(r".*(?:[/\\*]|\.\w).*")
_FRAMEWORK_OPTIONS = ("-framework", "-weak_framework")
_WITH_VALUE = frozenset(
    """-o -l -L -I -F -D -U -T -B -u -e -x -z -m -h -MF -MT -MQ -arch -target -isysroot -isystem -include
    -framework -weak_framework -rpath -rpath-link -soname -install_name -undefined -syslibroot --sysroot
    -plugin -dynamic-linker -gencode -ccbin -Xcompiler -Xclang -mllvm -flavor --out-implib --param
    -current_version -compatibility_version -lto_library -bundle_loader""".split()  # noqa: SIM905
)
_COMPILE_ONLY = frozenset(("-c", "-S", "-E", "-M", "-MM", "-dc", "-fsyntax-only", "/c", "/E", "/P"))
_OUTPUT = regex(r"-o|[-/](?i:out):.+")
_MOST_STARTS = 1000
_LONGEST_COMMAND = 1 << 16
_MOST_SPLIT = 1 << 18  # characters in one passage; a line is split again from each name of a driver in it


@dataclass(frozen=True)
class LinkCommand:
    source: str  # the passage
    line: int  # from 1, where the command starts
    words: tuple[str, ...]  # the program first; wildcards stay as they were typed
    whole: bool  # False if a variable, substitution, @file, pipe, elision or line break hides a part
    driver: str  # "g++" for /usr/bin/aarch64-linux-gnu-g++-12, "link" for LINK.EXE
    inputs: tuple[int, ...]  # where the source and object files are in `words`
    libraries: tuple[tuple[int, str], ...]  # position and name: "-lz", "lib/libz.a", "Cocoa.framework"
    folder: str | None = None  # of a `cd folder &&` before it
    has_settings: bool = False  # a `VARIABLE=value` stands before it
    # Where plain calls of pkg-config are, if nothing else hides a part. Each is written as `$(pkg-config …)`.
    queries: tuple[int, ...] = ()

    @property
    def library_queries(self) -> tuple[int, ...]:
        return tuple(position for position in self.queries if " --libs" in self.words[position])

    @property
    def shows_all_libraries(self) -> bool:
        return self.whole or (bool(self.queries) and not self.library_queries)

    @property
    def links(self) -> bool:
        return _COMPILE_ONLY.isdisjoint(self.words)

    @property
    def is_microsoft(self) -> bool:
        return self.driver in _MICROSOFT

    def positions(self, library: str) -> tuple[int, ...]:
        """Where in `words` the library is, given as a flag, a file name or a path."""
        stem = library_stem(library).lower()
        return tuple(position for position, name in self.libraries if _is_library(name, stem))


def read_link_commands(passages: Iterable[Passage]) -> tuple[LinkCommand, ...]:
    return tuple(command for command in read_compiler_commands(passages) if command.links)


def read_compiler_commands(passages: Iterable[Passage]) -> tuple[LinkCommand, ...]:
    """The commands in the reporter's own text, in order. An attached log has too many to tell apart."""
    return tuple(command for passage in passages if not passage.attached for command in _commands(passage))


def _is_library(name: str, stem: str) -> bool:
    own = library_stem(name).lower()
    return own == stem or (not name.startswith("-l") and own.rstrip("0123456789.") == stem)  # libpng16.a


def _commands(passage: Passage) -> Iterator[LinkCommand]:
    data, line, counted, read_to = passage.data, 1, 0, 0
    split = 0
    for _ in range(_MOST_STARTS):
        match = compile_pattern(_START).search(data, read_to)
        if not match or split > _MOST_SPLIT:
            return
        start, read_to = match.span(1)
        line, counted = line + data.count(b"\n", counted, start), start
        text, is_cut = _text_at(data, start)
        words, operator = split_command(text)
        split += len(text)
        before = data[max(0, start - 1000) : start].rpartition(b"\n")[2].decode(errors="replace")
        folders = _FOLDER.findall(before)
        folder = folders[-1].strip('"') if folders else None
        whole = operator != "|" and not (is_cut and not operator)
        if command := _command(passage.source, line, words, whole, folder):
            read_to = start + len(" ".join(command.words))
            yield replace(command, has_settings=bool(_SETTING.search(before)))


def _text_at(data: bytes, start: int) -> tuple[str, bool]:
    """From there to the end of the code span or the logical line, and whether more seems to follow."""
    rest = _REST.match(data, start, start + _LONGEST_COMMAND)
    raw = rest[0] if rest else b""
    is_cut = len(raw) == _LONGEST_COMMAND or bool(_WRAPPED.match(data, start + len(raw)))
    if data.count(b"`", data.rfind(b"\n", 0, start) + 1, start) % 2 and b"`" in raw:
        raw, is_cut = raw.partition(b"`")[0], False
    return _CONTINUATION.sub(b" ", raw).decode(errors="replace"), is_cut


def _command(
    source: str, line: int, words: list[Word], whole: bool, folder: str | None
) -> LinkCommand | None:
    name = _DRIVER.fullmatch(base_name(words[0].text)) if words else None
    if not name:
        return None
    driver = (name[1] or name[2]).lower()
    microsoft = driver in _MICROSOFT
    end = _end_of_arguments(words, microsoft)
    prose, words = words[end:], words[:end]
    texts = [word.text for word in words]
    if not words[-1].hides:
        texts[-1] = re.sub(r"(?<=\w)[.,:!?)]+$", "", texts[-1])  # the sentence's own punctuation
    inputs, libraries = _files(texts, microsoft)
    has_option = any(_is_option(text, microsoft) for text in texts[1:])
    if not (inputs or any(map(_OUTPUT.fullmatch, texts))):
        return None
    if not has_option and (prose or (driver == "link" and not texts[inputs[0]].lower().endswith(".obj"))):
        return None  # "link main.c and libz.a"
    queries = {at: query for at, word in enumerate(words) if (query := as_pkg_config_call(word))}
    hidden = (
        any(word.hides for at, word in enumerate(words) if at not in queries)
        or any("*" in library for _, library in libraries)
        or any(_is_option(word.text, False) or _LIBRARY.match(word.text) for word in prose)  # "plus -lz"
    )
    is_plain = whole and bool(inputs or libraries) and not hidden
    written = tuple(queries.get(at, text) for at, text in enumerate(texts))
    command = LinkCommand(source, line, written, is_plain and not queries, driver, inputs, libraries, folder)
    return replace(command, queries=tuple(queries)) if is_plain else command


def _is_option(word: str, microsoft: bool) -> bool:
    return len(word) > 1 and (word[0] == "-" or (microsoft and word[0] == "/"))


def _end_of_arguments(words: Sequence[Word], microsoft: bool) -> int:
    """Where the sentence around the command goes on: at the first word that is no option, value or file."""
    for position in range(1, len(words)):
        word, previous = words[position], words[position - 1].text
        is_value = previous in _WITH_VALUE or previous == "-Xlinker" or previous.startswith("-Wl,-rpath")
        if not (is_value or word.hides or _is_option(word.text, microsoft) or _FILE.fullmatch(word.text)):
            return position
    return len(words)


def _files(words: Sequence[str], microsoft: bool) -> tuple[tuple[int, ...], tuple[tuple[int, str], ...]]:
    inputs, libraries, option = [], [], ""
    for position, word in _arguments(words):
        previous, option = option, ""
        if previous == "-l":
            libraries.append((position, f"-l{word}"))
        elif previous in _FRAMEWORK_OPTIONS:
            libraries.append((position, f"{word}.framework"))
        elif previous:
            continue
        elif word in _WITH_VALUE:
            option = word
        elif (named := _LIBRARY_OPTION.fullmatch(word)) and (":" in word[2:] or not microsoft):
            if not word.lower().startswith("-libpath:"):
                libraries.append((position, named[1] if microsoft else f"-l{named[1]}"))
        elif _is_option(word, microsoft):
            continue
        elif _LIBRARY.fullmatch(word):
            libraries.append((position, word))
        elif _INPUT.fullmatch(word):
            inputs.append(position)
    return tuple(inputs), tuple(libraries)


def _arguments(words: Sequence[str]) -> Iterator[tuple[int, str]]:
    """Each argument with its position, those that are passed through to the linker included."""
    for position, word in enumerate(words):
        if word.startswith("-Wl,"):
            yield from ((position, part) for part in word.split(",")[1:])
        elif position and word != "-Xlinker":
            yield position, word
