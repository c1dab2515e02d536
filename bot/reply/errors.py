"""Shows the errors that were seen: one line quoted, and many symbols grouped."""

import re
from collections import defaultdict
from collections.abc import Sequence

from bot.lazy import regex
from bot.model import Signal
from bot.names import short_name, without_import_prefix
from bot.quoting import code
from bot.reply.blocks import Block, Fold, Text, bullets, counted
from bot.vocabulary import KINDS

MOST_GROUPS = 12
NAMES_IN_A_GROUP = 6
MOST_OTHER_ERRORS = 3
_INLINE_NAMES = 4
_C_PREFIX = regex(r"[A-Za-z0-9]{2,20}_")


def describe_error(signal: Signal) -> str:
    kind = KINDS[signal.kind]
    names = {"symbol": signal.symbol and _short_name(signal), "library": signal.library}
    try:
        headline = kind.get("headline_by_toolchain", {}).get(signal.toolchain or "") or kind["headline"]
        return headline.format_map({key: code(name, 100) for key, name in names.items() if name}) + "."
    except KeyError:  # the kind has no headline, or the error lacks the name
        return kind["meaning"] + "."


def quote_error(signal: Signal) -> Text:
    return Text(f"{_place(signal)}: {_excerpt(signal)}")


def other_errors(shown: Signal, signals: Sequence[Signal]) -> list[Block]:
    """The first error of each other kind that names a symbol or library which the shown one does not."""
    names = {
        None,
        *(name for s in signals if s.kind == shown.kind for name in (s.symbol, s.library, s.referrer)),
    }
    firsts: dict[str, Signal] = {}
    for signal in signals:
        if not signal.weak and (signal.symbol or signal.library) not in names:
            firsts.setdefault(signal.kind, signal)
    rest = list(firsts.values())[:MOST_OTHER_ERRORS]
    lines = [f"{describe_error(signal)} {quote_error(signal).markdown}" for signal in rest]
    return [Fold(counted(len(rest), "other error"), (bullets(lines),))] if rest else []


def symbol_summary(shown: Signal, signals: Sequence[Signal], *, already_named: bool) -> list[Block]:
    """How many symbols share the shown error, and which. A few are not repeated if findings name them."""
    symbols = list({s.symbol: s for s in signals if s.kind == shown.kind and s.symbol}.values())
    total = max((_stated_count(signal) for signal in signals), default=0)
    partial = shown.kind == "undefined-reference" and 0 < len(symbols) < total
    if len(symbols) <= (_INLINE_NAMES if already_named else 1) and not partial:
        return []
    lead = f"The same error names {len(symbols):,} symbols"
    if partial:
        lead = f"The report shows {len(symbols):,} of {total:,} unresolved symbols"
    if len(symbols) <= _INLINE_NAMES:
        names = [_short_name(signal) for signal in symbols]
        if len(set(names)) < len(names):  # overloads, or instances of one template
            names = [signal.demangled or signal.symbol or "" for signal in symbols]
        return [Text(f"{lead}: {', '.join(code(name, 100) for name in names)}.")]
    groups = _groups(symbols)
    named = [f"{code(scope, 100)} ({len(names):,})" for scope, names in groups if scope][:4]
    where = f", {'in' if len(named) == len(groups) else 'among them'} {', '.join(named)}" if named else ""
    return [Text(f"{lead}{where}."), Fold("The symbols, by namespace and class", (_listing(groups),))]


def _place(signal: Signal) -> str:
    if signal.source == "title":
        return "Your title"
    if signal.source == "body":
        return f"Your report, line {signal.line}"
    if signal.source == "doctor":
        return "The command's error"
    if re.fullmatch(r"comment \d+", signal.source):
        return f"Your comment, line {signal.line}"
    return f"{code(signal.source, 100)}, line {signal.line:,}"


def _excerpt(signal: Signal, width: int = 220) -> str:
    """The error's line; of a long one, the part that leads up to the name."""
    text = signal.text.strip("`")  # the reporter's own code span
    at = text.find(signal.symbol or signal.library or "")
    if len(text) > width and at > width // 2:
        start = text.rfind(" ", 0, at - width // 4) + 1  # whole words only, so that masks still apply
        text = f"… {text[start:]}" if start else text
    return code(text, width)


def _stated_count(signal: Signal) -> int:
    count = signal.details.get("count", "")
    return int(count) if count.isdecimal() and len(count) < 10 else 0


def _short_name(signal: Signal) -> str:
    return short_name(signal.demangled or signal.symbol or "")


def _groups(symbols: Sequence[Signal]) -> list[tuple[str, list[str]]]:
    """Names by C++ scope or by C prefix, the largest group first. The scope of the rest is empty."""
    groups: dict[str, list[str]] = defaultdict(list)
    for signal in symbols:
        scope, _, name = _short_name(signal).rpartition("::")
        prefix = _C_PREFIX.match(without_import_prefix(name).lstrip("_"))
        groups[f"{scope}::" if scope else f"{prefix[0]}*" if prefix else ""].append(name)
    for scope in [scope for scope, names in groups.items() if scope.endswith("*") and len(names) == 1]:
        groups[""] += groups.pop(scope)
    return sorted(groups.items(), key=lambda group: (not group[0], -len(group[1])))


def _listing(groups: Sequence[tuple[str, list[str]]]) -> Text:
    lines = []
    for scope, names in groups[:MOST_GROUPS]:
        distinct = list(dict.fromkeys(names))
        line = ", ".join(code(name, 80) for name in distinct[:NAMES_IN_A_GROUP])
        if len(distinct) > NAMES_IN_A_GROUP:
            line += f" and {len(distinct) - NAMES_IN_A_GROUP:,} more"
        lines.append(f"{code(scope, 100)}: {line}" if scope else line)
    if rest := groups[MOST_GROUPS:]:
        lines.append(f"and {sum(len(names) for _, names in rest):,} more in {counted(len(rest), 'group')}")
    return bullets(lines)
