"""The child process of `demangle`."""

import re

import pycxxfilt

from bot.children.serve import serve

_LONGEST = 1 << 16  # back-references let a short name expand without bound
_LEGACY_RUST = re.compile(r"::h[0-9a-f]{16}\b")
_RUST_ESCAPE = re.compile(r"(?:(?<![\w$])_(?=\$))?\$(?:u([0-7][0-9a-f])|(SP|BP|RF|LT|GT|LP|RP|C))\$")
_RUST_SIGNS = {"SP": "@", "BP": "*", "RF": "&", "LT": "<", "GT": ">", "LP": "(", "RP": ")", "C": ","}


def _readable(name: str) -> str | None:
    try:
        text = pycxxfilt.demangle(name)
    except ValueError:
        return None
    if not text or text == name or len(text) > _LONGEST:
        return None
    return _unescape_rust(text) if _LEGACY_RUST.search(text) else text


def _unescape_rust(text: str) -> str:
    """The name with Rust's escapes undone.

    Rust's legacy scheme is Itanium's, with punctuation escaped inside the identifiers.
    """
    text = _RUST_ESCAPE.sub(lambda sign: _RUST_SIGNS.get(sign[2]) or chr(int(sign[1], 16)), text)
    return text.replace("..", "::")


if __name__ == "__main__":
    serve(lambda names: map(_readable, names))
