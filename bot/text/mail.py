"""Removes what a mail program or GitHub's "Quote reply" copies of an earlier message into a comment."""

import re

from bot.lazy import regex

_SENDER = r"(?:\*\*\*@\*\*\*\.\*\*\*|notifications@github\.com)"  # GitHub masks addresses in a mailed comment
# "On Monday, Ann <address> wrote:" in any language. Its last word may be wrapped.
_ATTRIBUTION = regex(rf"^(?!>)[^\n]{{0,200}}{_SENDER}[^\n]{{0,80}}?(?:\n\w{{1,20}})? ?[:：] *$", re.MULTILINE)
# Outlook and others put the earlier message below "From:" and "Sent:", without quotation marks.
_HEADER = regex(
    rf"^\*?\w{{2,12}} ?[:：][^\n]{{0,100}}{_SENDER}[^\n]{{0,20}}\n\*?[\w ]{{2,20}}[:：]", re.MULTILINE
)
_QUOTATION = regex(r"(?:^ {0,3}>[^\n]*+\n?)++", re.MULTILINE)
_NOT_THEIRS = regex(r"Automated reply|<!-- symsleuth |Reply to this email directly|You are receiving this")


def without_earlier_message(text: str) -> str:
    """The comment without a quoted notification or reply of the bot's. Line numbers are kept."""
    text = text.replace("\r\n", "\n")
    if "***@***" in text or "notifications@" in text:
        if header := _HEADER.search(text):
            return text[: header.start()]
        if attribution := _ATTRIBUTION.search(text):
            return text[: attribution.start()] + _without_quotations(
                text[attribution.start() :], attribution[0]
            )
    return _QUOTATION.sub(lambda quote: _blank(quote[0]) if _NOT_THEIRS.search(quote[0]) else quote[0], text)


def _without_quotations(rest: str, attribution: str) -> str:
    """An answer may stand below the quotation or between its parts."""
    rest = rest.removeprefix(attribution)
    if not rest.lstrip().startswith(">"):
        return ""
    return _blank(attribution) + _QUOTATION.sub(lambda quote: _blank(quote[0]), rest)


def _blank(text: str) -> str:
    return "\n" * text.count("\n")
