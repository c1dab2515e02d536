"""A name close to a missing one, in rows of `nm` that grep has filtered. Whole listings go to the checks."""

import re
from collections.abc import Iterator, Sequence

from bot.facts.pasted_files import Pasted
from bot.lazy import regex
from bot.model import Fact, Signal

_EXPORT = regex(r"[0-9a-f]{8,16} [TWDBR] (\w+)(?:@.*)?")


def read_near_name(pastes: Sequence[Pasted], error: Signal) -> Iterator[Fact]:
    name = error.symbol or ""
    if error.kind == "native-method" and (method := error.demangled):
        # JNI escapes an underscore, so only a word of the name is sure to be in the library.
        yield Fact("method-word", error.subject, max(re.split(r"[_$]", method.rpartition(".")[2]), key=len))
    if error.kind not in ("symbol-lookup", "symbol-unresolved") or not name.isidentifier():
        return
    words = name.split("_")
    # A rename usually keeps the last words, so the bot's question seeks those.
    yield Fact("name-ending", error.subject, "_".join(words[-2:]) if len(words) > 2 else name)
    for pasted in pastes:
        exports = {row[1] for line in pasted.lines if (row := _EXPORT.fullmatch(line))}
        near = [other for other in exports if _has_one_more(other.split("_"), words)]
        if len(near) == 1 and name not in exports:
            yield Fact("near-export", error.subject, near[0], turn=pasted.turn, where=pasted.where)


def _has_one_more(longer: list[str], words: list[str]) -> bool:
    """One more word inside. geo_free and geo_free_model are two functions."""
    return len(words) > 2 and any(longer[:at] + longer[at + 1 :] == words for at in range(1, len(words)))
