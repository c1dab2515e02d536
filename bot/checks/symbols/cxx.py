"""Demangled C++ names, in a form that is the same whichever tool printed them."""

from dataclasses import dataclass

from bot.lazy import regex
from bot.names import declared_name

_MANGLED = regex(r"_{1,2}Z[A-Z0-9a-z]|\?[\w?$@]")
_NOISE = regex(r"\b(?:__ptr64\b|void(?=\)))")
# MSVC's names hold these, so that `class` in place of `struct` is another symbol.
_KEYWORD = regex(r"\b(?:(?:public|private|protected): ?|(?:class|struct|union|enum|virtual|static) )")
_CONVENTION = regex(r"\b__(?:cdecl|stdcall|thiscall|fastcall|vectorcall)\b")
_ABI_MARK = regex(r"\[abi:\w+\]|(?<=std::)__(?:cxx11|ndk1|1|2|Cr|debug)::")
_SPACE = regex(r" (?!\w)|(?<![\w>]) ")
# Lambdas, compiler-made and local names, expressions, and what returns a function pointer.
_UNUSUAL = regex(r"[{`']|decltype|enable_if|\)(?:const)?::|^[^(<]*\((?:__\w+)?[*&]")
_ABBREVIATIONS = {
    "std::basic_string<char,std::char_traits<char>,std::allocator<char>>": "std::string",
    "std::basic_ostream<char,std::char_traits<char>>": "std::ostream",
    "std::basic_istream<char,std::char_traits<char>>": "std::istream",
    "std::basic_iostream<char,std::char_traits<char>>": "std::iostream",
    "decltype(nullptr)": "std::nullptr_t",
}


@dataclass(frozen=True)
class CxxName:
    text: str  # as it was printed
    exact: str  # equal for two printings of one symbol
    portable: str  # without what the standard library's ABI and MSVC add
    qualified: str  # portable, and without return type and parameters
    is_plain: bool  # an ordinary function or variable, which all demanglers print alike

    @property
    def marks(self) -> frozenset[str]:
        """The name's ABI tags and inline namespaces of std."""
        return frozenset(_ABI_MARK.findall(self.exact))


def is_mangled(name: str) -> bool:
    return bool(_MANGLED.match(name))


def is_demangled(name: str) -> bool:
    return "::" in name or "(" in name or " " in name


def parse(text: str) -> CxxName:
    exact = _abbreviate(_SPACE.sub("", " ".join(_NOISE.sub("", text).split())))
    portable = _abbreviate(_KEYWORD.sub("", _ABI_MARK.sub("", exact)))
    is_plain = not _UNUSUAL.search(portable)
    qualified = declared_name(_CONVENTION.sub(" ", portable)) if is_plain else portable
    return CxxName(text, exact, portable, qualified, is_plain)


def _abbreviate(text: str) -> str:
    for long, short in _ABBREVIATIONS.items():
        text = text.replace(long, short)
    return text
