"""Splits a pasted command into words, as a shell would. Windows paths stay whole, and $HOME becomes ~."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from bot.lazy import regex

_QUOTED = r"""\\[ "'$`()]|"(?:\\["$`]|[^"\n])*+"|'[^'\n]*+'"""
_SUBSTITUTION = r"\$\([^()\n]*+\)|`[^`\n]*+`"
_TOKEN = regex(
    r"(?P<gap><[\w. -]{1,60}>)"  # <more flags>
    r"|(?P<redirection>[\d&]?>>?(?:&\d| *[^\s;&|]+))"
    r"|(?P<end>&&|\|\||[;&|#\n])"
    rf"|(?:{_QUOTED}|{_SUBSTITUTION}|[^\s;&|>])++"
)
_QUOTING = regex(_QUOTED)
_LITERAL = regex(r"\\[$`]|'[^']*'")
_HOME = regex(r"^([\w,=\"-]*)\$(?:HOME|\{HOME\})(?=/)")
_HIDDEN = regex(r"[$`…]|%\w+%|\.\.\.|<[\w. -]+>|^\"?@(?!rpath|loader_path|executable_path)|^\\$")
# Only these options and plain package names, so that the call reads no file of the report's choice.
_PKG_CONFIG = r"pkg-config(?: (?:--(?:cflags|libs|static)|\w[\w+-]{0,40}(?:\.\d+){0,2})){1,20}"
PKG_CONFIG_CALL = regex(rf"\$\({_PKG_CONFIG}\)", re.ASCII)


class Word(NamedTuple):
    text: str
    hides: bool = False  # a variable, a substitution, a response file or an elision


def split_command(text: str) -> tuple[list[Word], str]:
    """The words of the first command, and the operator that ends it, if any."""
    words: list[Word] = []
    for token in _tokens(text):
        if token["end"]:
            return words, token["end"]
        word = _HOME.sub(r"\1~", token[0])
        words.append(Word(_QUOTING.sub(_unquote, word), bool(_HIDDEN.search(_LITERAL.sub("", word)))))
    return words, ""


def as_pkg_config_call(word: Word) -> str | None:
    """The word as `$(pkg-config …)`, if it is such a call and nothing more."""
    call = re.sub(r"^(?:`|\$\() *(.*?) *[`)]$", r"$(\1)", " ".join(word.text.split())) if word.hides else ""
    return call if PKG_CONFIG_CALL.fullmatch(call) else None


def open_quote(start: str) -> str:
    """The quotation mark that is open at the end of this start of a command, if any."""
    opened = [""]  # quoting starts afresh within $( )
    for mark in re.findall(r"""\\["']|\$\(|["')]""", start):
        if mark == opened[-1] or (mark == ")" and opened[-1] == "$("):
            opened.pop()
        elif (mark == "$(" and opened[-1] != "'") or (mark in ('"', "'") and opened[-1] in ("", "$(")):
            opened.append(mark)
    return opened[-1].removeprefix("$(")


def _tokens(text: str) -> Iterator[re.Match[str]]:
    return (token for token in _TOKEN.finditer(text) if not token["redirection"])


def _unquote(quoted: re.Match[str]) -> str:
    text = quoted[0]
    if text[0] == "\\":
        return text[1]
    return re.sub(r'\\(["$`])', r"\1", text[1:-1]) if text[0] == '"' else text[1:-1]
