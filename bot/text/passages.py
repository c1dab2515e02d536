"""A report's text and its attached logs, decoded and freed of what no tool wrote."""

import codecs
import html
import io
import re
from collections.abc import Iterable

from bot.lazy import regex
from bot.model.report import Attachment, Passage, Report
from bot.text.mail import without_earlier_message
from bot.text.markdown import without_comments

_BLOCK_CHARACTERS = 1 << 14  # small, since one wide character slows its whole block
_LONGEST_LINE = 1 << 20
# Colour codes, then what is left of them once a terminal, a browser or JSON has replaced the escape.
_COLOURS = regex(r"\x1b(?:\[[0-?]*+[ -/]*+[@-~]|\]8;[^\x07\x1b\n]*+(?:\x07|\x1b\\)|\(B)")
_PASTED_COLOURS = regex(
    r"(?:\ufffd|␛|←|\^\[|\\033|\\e|\\x1[bB]|\\u001[bB])\[[0-9;]{0,20}[mK]|\[[0-9][0-9;]{0,20}m(?![a-z]{0,2}\])"
)
_FORMATTING = regex(r"</?(?:font|span|b|i|u|strong|em|pre|code)(?: [^<>\n]{0,200}+)?>")  # "copy as HTML"
# GitHub once dropped the space before a backtick that it took for the end of code.
_LOST_SPACE = regex(r"`(?<=[a-z]`)(?=[\w.:~-]{1,500}+[('<@])|`(?<=reference to`)")
_AUTOLINK = regex(r"\[([\w.-]{1,100}+)\]\(https?://\1/?\)")  # a mail program takes mesh.so for a host
# Only with their semicolon: html.unescape alone would also rewrite the "&not" of "Foo&notifier".
_ENTITY = regex(r"&(?:amp;){0,2}(?:[a-z]{2,6}|#[0-9]{2,5}|#x[0-9a-fA-F]{2,4});")
_NARROW_WORDS = regex(rb"[a-z]{3}:? [ -~]{8}")  # which UTF-16 does not hold
_INVISIBLE = str.maketrans(
    {"\xa0": " ", "\u202f": " ", "\u3000": " ", "\u2010": "-", "\u2011": "-"}
    | dict.fromkeys("\u200b\u200e\u202a\u202c\ufeff")
)


def read_passages(report: Report, logs: Iterable[Attachment] = ()) -> tuple[Passage, ...]:
    """The title, the body, each comment and each log, in that order."""
    written = {"title": report.title, "body": report.body}
    written |= {
        f"comment {number}": without_earlier_message(text) for number, text in enumerate(report.comments, 1)
    }
    return (
        *(Passage(source, clean_written(text)) for source, text in written.items()),
        *(Passage(log.name, _read_log(log), attached=True) for log in logs),
    )


def decode(data: bytes) -> str:
    """The text of a file, in whichever encoding it was saved."""
    data = _narrowed(data) or data
    return data.decode(_encoding(data), errors="replace").removeprefix("\ufeff")


def _narrowed(data: bytes) -> bytes | None:
    """8-bit text that a crash padded with NULs, or that is partly UTF-16, without the NULs. Else None."""
    if b"\0" in data and _NARROW_WORDS.search(data):
        return data.replace(codecs.BOM_UTF16_LE, b"").replace(b"\0", b"")
    return None


def _encoding(data: bytes) -> str:
    import chardet

    # chardet takes anything with an escape character for binary data.
    return chardet.detect(data.replace(b"\x1b", b" "), max_bytes=len(data) or 1)["encoding"] or "utf-8"


def _read_log(log: Attachment) -> bytes:
    """Convert a block at a time, so that a large log is never held as a string."""
    converted = io.BytesIO()
    with _open_log(log) as text:
        while block := text.read(_BLOCK_CHARACTERS) + text.readline(_LONGEST_LINE):
            plain = _without_colours(block).replace("\ufeff", "").replace("\0", "").replace("\xa0", " ")
            converted.write(plain.encode(errors="replace"))
    return converted.getvalue()


def _open_log(log: Attachment) -> io.TextIOWrapper:
    data = log.path.read_bytes()
    if narrowed := _narrowed(data):
        return io.TextIOWrapper(io.BytesIO(narrowed), _encoding(narrowed), errors="replace")
    return log.path.open(encoding=_encoding(data), errors="replace")


def _without_colours(text: str) -> str:
    return _COLOURS.sub("", text) if "\x1b" in text else text


def clean_written(text: str) -> bytes:
    text = without_comments(text.replace("\r\n", "\n").replace("\r", "\n"))
    text = _without_colours(text)
    if "[0m" in text or "[m" in text or "[39m" in text:
        text = _PASTED_COLOURS.sub("", text)
    if "</" in text:
        text = _FORMATTING.sub("", text)
    if "](http" in text:
        text = _AUTOLINK.sub(r"\1", text)
    text = _LOST_SPACE.sub(" `", _ENTITY.sub(_character, text))
    return (text if text.isascii() else text.translate(_INVISIBLE)).encode(errors="replace")


def _character(entity: re.Match[str]) -> str:
    character = html.unescape(entity[0].replace("&amp;", "&") if entity[0] != "&amp;" else entity[0])
    return " " if character.isspace() else character  # a line break here would shift the line numbers
