"""Finds words without which an RE2 pattern cannot match. RE2's own filter does so too, but keeps them."""

from functools import lru_cache

from bot.lazy import regex

Literals = frozenset[str]
_NOTHING: Literals = frozenset([""])  # which every text holds
_LONGEST = 2000  # a repository writes patterns too, and the time below can grow with the square of this

_TOKEN = regex(
    r"""(?xs)
    (?: \(\?[\w-]*\) | \\Q\\E ) (?P<stray> [?*+{] )?  # an operator after these applies to what is before them
    | (?P<bar> \| )
    | (?P<open> \( (?: \?[\w-]*: | \?P?<[^>]+> )? )
    | (?: (?P<close> \) )
        | \[\^?\]? (?: \[:\^?\w+:\] | \\. | [^]\\] )*+ \]
        | \\[pPx]\{[^}]*\} | \\[pP]. | \\x.. | \\\d+ | \\Q.*?(?:\\E|\Z) | \\[a-zA-Z] | [.^$\n\t]
        | (?P<text> (?: (?: [^\\[().^$|?*+{\n\t] | \\[^a-zA-Z\d] ) (?![?*+{]) )+ | \\. | . )
      ) (?: (?P<optional> [?*] | \{0+(?:,\d*)?\} )\?? | (?: \+ | \{\d+(?:,\d*)?\} )\?? )?
    """
)
_ESCAPED = regex(r"(?s)\\(.)")


@lru_cache(maxsize=8192)
def required_literals(pattern: str) -> Literals:
    """Case-folded strings, one of which is in every match of a valid pattern."""
    if len(pattern) > _LONGEST or "-[:" in pattern:  # that may end a range or begin a class
        return _NOTHING
    groups = [[_NOTHING]]  # for each open group, the rarest part of each of its alternatives
    for token in _TOKEN.finditer(pattern):
        part = _NOTHING
        if token["stray"]:
            return _NOTHING
        if token["bar"]:
            groups[-1].append(_NOTHING)
        elif token["open"]:
            groups.append([_NOTHING])
        elif token["close"]:
            part = frozenset().union(*groups.pop())
        elif token["text"]:
            part = frozenset([_ESCAPED.sub(r"\1", token["text"]).casefold()])
        if part is not _NOTHING and not token["optional"]:
            groups[-1][-1] = max(groups[-1][-1], part, key=_rarity)
    return frozenset().union(*groups[0])


def _rarity(literals: Literals) -> tuple[int, int]:
    return min(map(len, literals)), -len(literals)
