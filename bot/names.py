"""Takes apart symbol and library names."""

import re
from functools import lru_cache
from typing import NamedTuple

from bot.lazy import regex

_LONGEST_SYMBOL = 4096
_LONGEST_FILE = 255
_SPECIAL = regex(r"[a-zA-Z -]{1,30} (?:for|to) ")  # "vtable for", "non-virtual thunk to"
_OPERATOR = regex(r"operator\b\s*(?:\(\)|[^(]*)(?<=\S)")
_OPERATOR_SIGN = regex(r"\boperator(\(\)|\[\]| new| delete|[-+*/%^&|~!=<>,]{1,3})")
_NOT_THE_NAME = regex(r"\(anonymous namespace\)::|__declspec\(\w+\)|\[abi:\w+\]")
_BRACKET = regex(r"[<>(]|operator\b(?<!\woperator)")
_BLANK = "\0"
_IMPORT_PREFIX = regex(r"_{0,2}imp_(?=_)|_{1,2}imp_|__declspec\(dllimport\) ")
_VERSIONED = regex(r"(?P<name>[^?@]+)@@?(?P<version>[A-Za-z][\w.]*)")
_LIBRARY = regex(
    r"(?:-l:?)?(?-i:lib|LIB)?(?P<stem>.+?)"
    r"(?:-[0-9a-f]{8,32})?"  # added by auditwheel and delvewheel
    r"(?:\.(?:cpython-|cp\d|pypy|abi3)[\w-]*)?"
    r"(?P<before>(?:[.-]\d+)*)"
    r"(?:\.(?P<extension>dll\.a|so|dylib|dll|lib|a|pyd|node|bundle|jnilib|framework|tbd|exe)"
    r"(?P<after>\.\d[\w.-]*)?(?:\.txt)?)?",  # GitHub takes a library only under such a name
    re.IGNORECASE | re.DOTALL,
)
_SHARED_LIBRARY = regex(r"\w[\w.+-]*\.(?:so(?:\.\w+)*|dylib|jnilib|(?i:dll))", re.ASCII)


def without_import_prefix(symbol: str) -> str:
    """`foo` for `__imp_foo`, also as MinGW and MSVC print it, or after Markdown has eaten underscores."""
    prefix = _IMPORT_PREFIX.match(symbol)
    return symbol[prefix.end() :] if prefix else symbol


def split_version(symbol: str) -> tuple[str, str | None]:
    """("foo", "V1") for ELF's `foo@V1` or `foo@@V1`. MSVC's and stdcall's names stay whole."""
    match = _VERSIONED.fullmatch(symbol)
    return (match["name"], match["version"]) if match else (symbol, None)


def declared_name(signature: str) -> str:
    """`a::B<int>::f` for `int a::B<int>::f(char)`: no return type and no parameters."""
    outline, operator = _outline(signature)
    start = 0 if _SPECIAL.match(outline) else _name_start(outline)
    return signature[start : len(outline)] + operator


def qualified_name(demangled: str) -> tuple[str, ...]:
    """("a", "B", "f") for `int __cdecl a::B<int>::f(char)`: no types, template arguments or parameters."""
    outline, operator = _outline(_NOT_THE_NAME.sub("", demangled[:_LONGEST_SYMBOL]))
    outline = outline.replace(_BLANK, "") + ("operator" if operator else "")
    outline = outline.rstrip()
    return tuple(outline[_name_start(outline) :].split("::"))


def short_name(demangled: str) -> str:
    """The qualified name as one text, with an operator's sign: `a::B::operator<<`."""
    short = "::".join(qualified_name(demangled))
    sign = _OPERATOR_SIGN.search(demangled) if short.endswith("operator") else None
    return (short + sign[1] if sign else short) or demangled


def _name_start(outline: str) -> int:
    return max(map(outline.rfind, " *&")) + 1


def _outline(signature: str) -> tuple[str, str]:
    """What comes before the parameters, with template arguments blanked out, and any operator apart."""
    outline, depth = "", 0
    for bracket in _BRACKET.finditer(signature):
        sign = bracket[0]
        if depth:
            depth += (sign == "<") - (sign == ">")
            if not depth:
                outline = outline.ljust(bracket.end(), _BLANK)
        elif sign != ">":
            outline += signature[len(outline) : bracket.start()]
            if sign != "<":
                operator = _OPERATOR.match(signature, bracket.start())
                return outline, operator[0] if operator else ""
            depth = 1
    return outline.ljust(len(signature), _BLANK) if depth else outline + signature[len(outline) :], ""


class LibraryName(NamedTuple):
    stem: str  # gtk for libgtk-3.so.0
    linked_as: str  # gtk-3
    version: tuple[str, ...]  # 3, 0


def base_name(path: str) -> str:
    return path.replace("\\", "/").rpartition("/")[2]


def is_shared_library(name: str) -> bool:
    """Whether it is a file name such as libfoo.so.1 or foo.dll, without a folder."""
    return len(name) <= _LONGEST_FILE and _SHARED_LIBRARY.fullmatch(name) is not None


@lru_cache(maxsize=4096)
def library_name(library: str) -> LibraryName:
    """Of a path, a file name or a linker flag."""
    match = _LIBRARY.fullmatch(base_name(library)[:_LONGEST_FILE])
    if not match:
        return LibraryName("", "", ())
    stem, before, after = match["stem"], match["before"], match["after"] or ""
    # A dylib has its version where others may have part of their name.
    kept = before.partition(".")[0] if match["extension"] == "dylib" else before
    return LibraryName(stem, stem + kept, tuple(re.findall(r"\d+", before + after)))


def library_stem(library: str) -> str:
    """`foo` for libfoo.so.1, foo.dll or -lfoo: the name that a linker or loadLibrary takes."""
    return library_name(library).linked_as


def library_key(library: str) -> str:
    """What all spellings and versions of one library share: `gtk` for libgtk-3.so.0, GTK.dll and -lgtk."""
    return library_name(library).stem.casefold()
