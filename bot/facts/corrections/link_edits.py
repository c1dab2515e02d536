"""A compiler's command line that can be edited: its driver, options, files and libraries."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from bot.lazy import regex
from bot.names import library_stem
from bot.text.link_commands import LinkCommand

# The compiler's and the C library's own. They need nothing of the others, so they go last.
TOOLCHAIN = (
    "stdc++fs",
    "stdc++",
    "c++",
    "gfortran",
    "quadmath",
    "atomic",
    "m",
    "pthread",
    "dl",
    "rt",
    "util",
)
_CXX_DRIVERS = {"gcc": "g++", "cc": "c++", "clang": "clang++", "mpicc": "mpicxx"}
_OBJECT = regex(r".*\.(?:o|obj|lo|res)", re.IGNORECASE)
_QUERY = "$(pkg-config)"  # stands for the libraries that such a call prints
_LINK_MODES = ("-Wl,-Bstatic", "-Wl,-Bdynamic")
_SWITCH = regex(r"-Wl,(?:-B\w+|--(?:no-)?(?:as-needed|whole-archive)|--\w+-group)")
_LIBRARY_FILE = regex(r".*\.(?:a|dylib|so(?:\.\d+)*)")


def is_library(file: str) -> bool:
    return _LIBRARY_FILE.fullmatch(file) is not None


@dataclass(eq=False)
class Argument:
    words: tuple[str, ...]
    is_input: bool = False
    library: str | None = None  # as after -l


class CommandLine:
    def __init__(self, command: LinkCommand) -> None:
        self.program, self.driver = command.words[0], command.driver
        self.arguments: list[Argument] = []
        libraries = dict(command.libraries)
        for position, word in enumerate(command.words[1:], 1):
            name = libraries.get(position)
            is_value = name and command.words[position - 1] in ("-l", "-framework")
            words = (*self.arguments.pop().words, word) if is_value else (word,)
            stem = _QUERY if position in command.library_queries else name and library_stem(name)
            self.arguments.append(Argument(words, position in command.inputs, stem))

    @property
    def words(self) -> tuple[str, ...]:
        return (self.program, *(word for argument in self.arguments for word in argument.words))

    @property
    def inputs(self) -> list[str]:
        return [argument.words[0] for argument in self.arguments if argument.is_input]

    @property
    def libraries(self) -> list[Argument]:
        return [argument for argument in self.arguments if argument.library]

    @property
    def output(self) -> str:
        words = self.words
        return words[words.index("-o") + 1] if "-o" in words[:-1] else ""

    @property
    def compiles_everything(self) -> bool:
        """Whether an option for the compiler reaches all the code."""
        return not any(map(_OBJECT.fullmatch, self.inputs))

    @property
    def has_one_source(self) -> bool:
        return len(self.inputs) == 1 and "*" not in self.inputs[0] and self.compiles_everything

    @property
    def has_early_query(self) -> bool:
        """Whether pkg-config prints libraries before the last input."""
        last = max(at for at, argument in enumerate(self.arguments) if argument.is_input)
        return any(argument.library == _QUERY for argument in self.arguments[:last])

    @property
    def has_cxx_driver(self) -> bool:
        return self.driver in (*_CXX_DRIVERS.values(), "mpic++")

    def find(self, stem: str) -> Argument | None:
        """The last mention of the library. libpng16.a counts as png."""
        names = re.compile(rf"{re.escape(stem)}(?:\d\d)?", re.IGNORECASE)
        return next((it for it in reversed(self.libraries) if names.fullmatch(it.library or "")), None)

    def is_static(self, library: Argument) -> bool:
        if library.words[-1].endswith(".a") or {"-static", "--static", "-static-pie"} & set(self.words):
            return True
        before = self.arguments[: self.arguments.index(library)]
        return [it.words[0] for it in before if it.words[0] in _LINK_MODES][-1:] == ["-Wl,-Bstatic"]

    def add_option(self, option: str, replaces: str | None = None) -> None:
        """`replaces` is a pattern for the options that contradict it."""
        self.arguments = [
            it for it in self.arguments if not (replaces and re.fullmatch(replaces, it.words[0]))
        ]
        if option not in self.words:
            self.arguments.insert(0, Argument((option,)))

    def append(self, *words: str) -> None:
        if not any(argument.words == words for argument in self.arguments):
            self.arguments.append(Argument(words))

    def add_files(self, files: Sequence[str]) -> None:
        after = max(at for at, argument in enumerate(self.arguments) if argument.is_input) + 1
        self.arguments[after:after] = [Argument((file,), is_input=True) for file in files]

    def compile_as_c(self, files: Sequence[str]) -> None:
        for argument in [it for it in self.arguments if it.is_input and it.words[0] in files]:
            at = self.arguments.index(argument)
            self.arguments[at : at + 1] = [Argument(("-x", "c")), argument, Argument(("-x", "none"))]
        if self.arguments[-1].words == ("-x", "none"):
            self.arguments.pop()  # GCC warns of one that no file follows

    def use_cxx_runtime(self) -> None:
        """A C++ driver would compile a C file as C++, so a command with one gets the library instead."""
        if self.driver in _CXX_DRIVERS and not any(file.endswith(".c") for file in self.inputs):
            start, _, end = self.program.rpartition(self.driver)
            self.driver = _CXX_DRIVERS[self.driver]
            self.program = start + self.driver + end
        elif not self.has_cxx_driver:
            self.link_last("c++" if "-stdlib=libc++" in self.words else "stdc++")

    def move_libraries_after_inputs(self) -> None:
        last = max(at for at, argument in enumerate(self.arguments) if argument.is_input)
        early = [argument for argument in self.arguments[:last] if argument.library]
        if not early:
            return
        if any(_SWITCH.fullmatch(word) for word in self.words):
            # A switch applies to the libraries after it, so it is the inputs that move.
            first = self.arguments.index(early[0])
            self.arguments[first:] = sorted(self.arguments[first:], key=lambda it: not it.is_input)
        else:
            self.arguments.sort(key=lambda argument: bool(argument.library))

    def link_last(self, stem: str) -> None:
        self.arguments.append(self._take(stem, self.arguments[-1]))

    def link_after(self, user: Argument, stem: str) -> Argument:
        """Puts the library somewhere after its user, and returns its place."""
        found = self.find(stem)
        if found and self.arguments.index(found) >= self.arguments.index(user):
            return found
        library = self._take(stem, user)
        self.arguments.insert(self.arguments.index(user) + 1, library)
        return library

    def link_before(self, library: Argument, stem: str) -> None:
        self.arguments.insert(self.arguments.index(library), Argument((f"-l{stem}",), library=stem))

    def replace_library(self, library: Argument, stems: Sequence[str]) -> None:
        for stem in stems:
            self.link_before(library, stem)
        self.arguments.remove(library)

    def group_libraries(self) -> None:
        """The linker then reads them again until nothing more is needed."""
        first, last = (self.arguments.index(self.libraries[end]) for end in (0, -1))
        self.arguments.insert(last + 1, Argument(("-Wl,--end-group",)))
        self.arguments.insert(first, Argument(("-Wl,--start-group",)))

    def _take(self, stem: str, up_to: Argument) -> Argument:
        """The library, to be placed again. Its earlier mention goes, unless a switch lies between."""
        found = self.find(stem)
        if not found:
            return Argument((f"-l{stem}",), library=stem)
        between = self.arguments[self.arguments.index(found) : self.arguments.index(up_to) + 1]
        if not any(_SWITCH.fullmatch(argument.words[0]) for argument in between):
            self.arguments.remove(found)
        return Argument(found.words, library=found.library)
