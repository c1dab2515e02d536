"""Reads the pasted output of find, ls, where, ldd, `ldconfig -p` and grep, and the search-path variables."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from bot.lazy import regex
from bot.model import Fact, Passage

_MOST_READ = 1 << 17
_LONGEST_LINE = 1000
_LIBRARY = r"[^\s/\\:]+\.(?:so(?:\.\w+)*|dylib|dll|DLL|jnilib|a|lib|node|pyd)"
_PATH = rf"(?:[A-Za-z]:\\(?:[^:*?\\]+\\)*|(?:[^\s/:=]*/)+){_LIBRARY}"
_BARE_PATH = regex(rf"(?:-- (?:Installing|Up-to-date): )?({_PATH})")
_NAME = regex(_LIBRARY)
_LONG_ROW = regex(
    r"([-l])[-rwxsStT]{9}\S? +\d+ +(?:\S+ +){0,2}?([\d.,]+[KMG]?) +"
    r"(?:(?:[^\d\s]\S* +\d+|\d+\.? +[^\d\s]\S*|\d+月 +\d+) +[\d:]{4,5}|[\d-]{10} [\d:]{5}) "
    rf"+((?:\S*/)?{_LIBRARY})\*?(?: -> \S+)?"
)
_CACHE_ROW = regex(r"\S+ \([\w, .:-]+\) => (/\S+)")
_LDD_ROW = regex(r"(?:(\S+) => )?(\S+) \(0x[0-9a-f]+\)")
_GREP_ROW = regex(rf"({_PATH}):([\w.$]+)")
_VARIABLES = "LD_LIBRARY_PATH|LD_PRELOAD|DYLD_LIBRARY_PATH"
_VARIABLE = regex(rf"(?:declare -x )?({_VARIABLES})=\"?([^\"$]*)\"?")
_ECHO = regex(rf"(?:echo \"?\$\{{?|printenv )({_VARIABLES})\}}?\"?")
_WINDOWS_FOLDERS = regex(r"^ *([A-Za-z]:\\[^>\n]*)\n\s*PATH=(.*)", re.MULTILINE)  # `cd & path`
_PROMPT = regex(r"(?:\([\w.-]+\) )?[\w.@:~/-]*[$#%] (.+)")
_LS = regex(r"(?:sudo )?(?:ls|ll)(?: -\w+)*(?: ([^\s*|;-][^\s*|;]*))?(?: *\|.*)?")
_NAME_OPTION = regex(r" -i?name ['\"]?([^\s'\"]+)")


@dataclass
class Pasted:
    """What one passage shows."""

    turn: int
    where: str
    sizes: dict[str, int | None] = field(default_factory=dict)  # by path; None where no size is shown
    cached: list[str] = field(default_factory=list)  # the paths in the loader's cache
    loaded: dict[str, str] = field(default_factory=dict)  # by soname, the path that ldd shows
    holders: dict[str, list[str]] = field(default_factory=dict)  # by word, the files in which grep found it
    variables: dict[str, tuple[str, ...]] = field(default_factory=dict)
    searched: list[str] = field(default_factory=list)  # the patterns that find sought in the whole system
    windows_folders: list[str] = field(default_factory=list)  # the working folder, then those on PATH
    lines: list[str] = field(default_factory=list)


def read_pasted(passages: Sequence[Passage]) -> list[Pasted]:
    return [_read(passage) for passage in passages if not passage.attached]


def read_variables(pastes: Sequence[Pasted]) -> Iterator[Fact]:
    for pasted in pastes:
        for name, entries in pasted.variables.items():
            fact = name.lower().replace("_", "-")
            yield Fact(fact, value=entries or False, turn=pasted.turn, where=pasted.where)


def _read(passage: Passage) -> Pasted:
    pasted, command = Pasted(passage.turn, passage.source), ""
    text = passage.data[:_MOST_READ].decode(errors="replace")
    if shown := _WINDOWS_FOLDERS.search(text):
        pasted.windows_folders = [
            each.strip('"\r ').rstrip("\\") for each in (shown[1], *shown[2].split(";"))
        ]
    for raw in text.split("\n"):
        line = raw.strip()
        if len(line) > _LONGEST_LINE or line.startswith(">"):
            continue
        if line.startswith(("```", "~~~")):
            command = ""
        elif prompted := _PROMPT.fullmatch(line):
            command = prompted[1]
            words = set(command.split())
            if "find" in words and words & {"/", "/usr"}:
                pasted.searched += _NAME_OPTION.findall(command)
        elif echoed := _ECHO.fullmatch(command):
            pasted.variables[echoed[1]], command = _entries(line), ""
        elif line:
            pasted.lines.append(line)
            _read_row(pasted, line.strip("`"), command)
    return pasted


def _read_row(pasted: Pasted, line: str, command: str) -> None:
    listed = _LS.fullmatch(command)
    folder = (listed[1] or ".") if listed else None
    if row := _VARIABLE.fullmatch(line):
        pasted.variables[row[1]] = _entries(row[2])
    elif row := _LDD_ROW.fullmatch(line):
        pasted.loaded[row[1] or posixpath.basename(row[2])] = row[2]
    elif row := _CACHE_ROW.fullmatch(line):
        pasted.cached.append(row[1])
        pasted.sizes.setdefault(row[1], None)
    elif row := _GREP_ROW.fullmatch(line):
        pasted.holders.setdefault(row[2], []).append(row[1])
    elif row := _LONG_ROW.fullmatch(line):
        path = row[3] if "/" in row[3] or not folder else _inside(folder, row[3])
        pasted.sizes[path] = int(row[2]) if row[1] == "-" and row[2].isdecimal() else None
    elif row := _BARE_PATH.fullmatch(line):
        pasted.sizes.setdefault(row[1], None)
    elif folder and ":" not in line:
        for name in filter(_NAME.fullmatch, line.split()):
            pasted.sizes.setdefault(_inside(folder, name), None)


def _inside(folder: str, name: str) -> str:
    """`ls` prints the name of a file that it is given, and the contents of a folder."""
    return posixpath.join("." if folder == name else folder, name)


def _entries(value: str) -> tuple[str, ...]:
    return tuple(entry.rstrip("/") or "/" for entry in re.split(r"[: ]", value) if entry)
