"""The release of glibc, libstdc++, OpenSSL or CPython that added a symbol, and the one that dropped it."""

from typing import NamedTuple

from bot.facts.tables import document, look_up
from bot.lazy import regex

_GLIBC_NODE = regex(r"GLIBC_(2\.\d{1,3}(?:\.\d)?)")


class History(NamedTuple):
    component: str  # glibc, libstdc++, OpenSSL or CPython
    first: str | None  # GCC's release for libstdc++; None if the oldest release compared has it already
    dropped: str | None = None


def first_release(symbol: str) -> History | None:
    """None for a name of another library, and for one that has always been there.

    The name may be mangled or demangled. With a version, as in `pow@GLIBC_2.29`, that version counts.
    """
    name, _, node = symbol.replace("@@", "@").partition("@")
    if glibc := _GLIBC_NODE.fullmatch(node):
        known = _history(name)
        return History("glibc", glibc[1], known.dropped if known and known.component == "glibc" else None)
    if node and (gcc := document("releases")["symbol_versions"].get(node)):
        return History("libstdc++", gcc)
    return _history(name)


def _history(name: str) -> History | None:
    row = look_up("introduced", name)
    if not row:
        return None
    component, *releases = row.split(" ")
    first, dropped = (None if release == "-" else release for release in releases)
    return History(component, first, dropped)
