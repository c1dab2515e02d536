"""Fills a recipe's {{placeholders}}, keeping the reporter's words out of Markdown and out of commands."""

import re
from collections.abc import Iterator, Mapping, Sequence

from bot.facts import catalog
from bot.knowledge.commands import Value, as_words
from bot.lazy import regex
from bot.model import Finding, Signal
from bot.names import base_name, library_stem, qualified_name, without_import_prefix
from bot.quoting import code
from bot.text.shell import open_quote
from bot.vocabulary import DETAILS

EXPORT_LIST = "export_list"
NAMES = (
    "symbol",
    "demangled",
    "identifier",
    "library",
    "library_stem",
    "referrer",
    "file",
    "near",
    "path_folder",
    EXPORT_LIST,
    *DETAILS,
)

# PowerShell needs its call operator before a program whose path is quoted or starts with a variable.
_AS_PROGRAM = regex(r'(^|; |\$\()(?=(?:"[^"]+\.exe"|\$env:USERPROFILE\\\S+) )')
_LONGEST_SIGNATURE = 100  # a longer one is shown without its types

# These come from our own tables, never from a report.
_OUR_WORDS = ("provider", "link_flag", "package")
_OUR_PROSE = (*(name for name in DETAILS if name.endswith("_meaning")), "system")
_NOUNS = {
    "demangled": "symbol",
    "identifier": "symbol",
    "library_stem": "library",
    "referrer": "binary",
    "provider": "library",
    "link_flag": "flag",
    "have": "version",
    "owner": "package",
    "library_folder": "folder",
    "path_folder": "folder",
    "link_flags": "library",
    EXPORT_LIST: "symbol",
}

# `${{ … }}` is left alone: it is GitHub Actions' syntax, which a fix may show.
_PLACEHOLDER = regex(r"(?<!\$)\{\{ *([^{}\n]{1,80}?) *\}\}")
_SPAN_OR_PLACEHOLDER = regex(r"(?P<ticks>`{1,8})(?P<code>.{1,500}?)(?P=ticks)|(?<!\$)\{\{[^{}\n]{1,80}\}\}")
_FENCE = regex(r"\s*(`{3,}(?=[^`]*$)|~{3,})")
_INERT_IN_PROSE = regex(r"\w{1,200}", re.ASCII)


def placeholders_in(text: str) -> list[str]:
    return _PLACEHOLDER.findall(text)


def is_ours(name: str) -> bool:
    """Whether only a table or a reader may give this placeholder its value."""
    return name in (*_OUR_WORDS, *_OUR_PROSE, EXPORT_LIST) or name in catalog.placeholders()


def values_for(signal: Signal | None, finding: Finding | None) -> dict[str, Value]:
    signal = signal or Signal("")
    file = finding.file.rpartition("/")[2] if finding and finding.file else None
    symbol = signal.symbol or (finding.symbol if finding else None)
    readable = signal.demangled or symbol or ""
    scoped = qualified_name(readable)
    library, path = signal.library or file, signal.details.get("path", "")
    values = {
        "near": finding.names.get("near") if finding else None,
        **signal.details,
        "symbol": symbol,
        "demangled": readable if len(readable) <= _LONGEST_SIGNATURE else "::".join(scoped),
        "identifier": without_import_prefix(scoped[-1]),
        "library": library,
        "library_stem": library and library_stem(library),
        "referrer": signal.referrer,
        "file": file or library,
        "path_folder": path.removesuffix(base_name(path))[:-1],
    }
    return {name: tuple(v.split()) if name in _OUR_WORDS else v for name, v in values.items() if v}


def fill_command(line: str, values: Mapping[str, Value], shell: str) -> str | None:
    """A line to paste, or None if a value is unknown or is not fit for a command."""
    if any(unfit_in(line, values, shell)):
        return None
    filled = _PLACEHOLDER.sub(lambda match: _as_words(match, values, shell) or "", line).strip()
    return _AS_PROGRAM.sub(r"\1& ", filled) if shell == "powershell" else filled


def unfit_in(line: str, values: Mapping[str, Value], shell: str) -> Iterator[str]:
    """The placeholders that keep the line from being pasted."""
    return (match[1] for match in _PLACEHOLDER.finditer(line) if _as_words(match, values, shell) is None)


def fill(text: str, values: Mapping[str, Value], exports: Sequence[str] = ()) -> str:
    lines: list[str] = []
    fence = None
    for line in text.strip().split("\n"):
        marker = _FENCE.match(line)
        if marker and (not fence or marker[1].startswith(fence)):
            fence = None if fence else marker[1]
            lines.append(line)
        elif "{{" not in line:
            lines.append(line)
        elif fence and EXPORT_LIST in placeholders_in(line):
            lines += [_in_command(line, values, export=name) for name in exports or ["SYMBOL"]]
        else:
            lines.append(_in_command(line, values) if fence else _in_prose(line, values))
    return "\n".join([*lines, fence] if fence else lines)


def _as_words(placeholder: re.Match[str], values: Mapping[str, Value], shell: str) -> str | None:
    quote = open_quote(placeholder.string[: placeholder.start()])
    is_literal = quote == "'" and shell != "cmd"  # no variable is expanded there
    value = values.get(placeholder[1])
    words = None if value is None else as_words(value, shell, in_quotes=quote == '"' or is_literal)
    return None if words and is_literal and "$" in words else words


def _noun(name: str) -> str:
    return _NOUNS.get(name, name)


def _in_command(text: str, values: Mapping[str, Value], export: str | None = None) -> str:
    """Only a plain word goes into code that someone may run; anything else becomes a stand-in."""

    def replace(match: re.Match[str]) -> str:
        name, value = match[1], values.get(match[1], "")
        if name == EXPORT_LIST and export:
            return export
        return as_words(value, "sh") or _noun(name).upper().replace(" ", "_")

    return _PLACEHOLDER.sub(replace, text)


def _in_prose(line: str, values: Mapping[str, Value]) -> str:
    # A new code span is safe only where the line's own backticks pair up and it is no indented code.
    spans_allowed = "`" not in _SPAN_OR_PLACEHOLDER.sub("", line) and not line.startswith(("    ", "\t"))

    def replace(match: re.Match[str]) -> str:
        alone = _PLACEHOLDER.fullmatch(match["code"] or match[0])
        if not alone:
            return _in_command(match[0], values)
        name, words = alone[1], values.get(alone[1], "")
        value = words if isinstance(words, str) else " ".join(words)
        before = line[: match.start()]
        if name in _OUR_PROSE:
            return value or "unknown"
        if not value:
            has_article = before.lower().endswith(("the ", "a ", "your ", "that "))
            article = "The " if not before or before.endswith(". ") else "the "
            return ("" if has_article else article) + _noun(name)
        in_url = "/" in before.rpartition(" ")[2].rpartition("`")[2] or before.endswith("](")
        if spans_allowed and not in_url and not before.endswith("\\"):
            return code(value)
        word = value if _INERT_IN_PROSE.fullmatch(value) else _noun(name).upper()
        return f"`{word}`" if match["code"] else word

    return _SPAN_OR_PLACEHOLDER.sub(replace, line)
