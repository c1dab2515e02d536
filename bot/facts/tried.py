"""The options, settings and packages that a reporter says they have in place already, to no avail."""

import re
from collections.abc import Iterator, Sequence

from bot.lazy import regex
from bot.model import Fact, Passage
from bot.text.prose import is_in_vain, split_written, stance

_MOST_SETTINGS = 100
_SETTING = regex(
    r"""(?<![\w/.-])(?:
        -{1,2}[A-Za-z][\w+.-]*[\w+]        # an option, without its value
        | [A-Z_][A-Z\d]*(?:_[A-Z\d]+)+\b    # a macro or a variable
        | extern\ "C" | (?:__declspec\()?dllexport
        | (?:lib[\w+-]+|[a-z][\w+-]*-(?:dev|devel))(?![\w+-]|\.\w)  # a system package
    )""",
    re.VERBOSE,
)


def settings_in(text: str) -> list[str]:
    return [_plain(match[0]) for match in _SETTING.finditer(text)]


def read_tried_settings(passages: Sequence[Passage]) -> Iterator[Fact]:
    tried: list[str] = []
    for passage in (passage for passage in passages if not passage.attached):
        sentences = split_written(passage).sentences
        for sentence, following in zip(sentences, [*sentences[1:], ""], strict=False):
            matches = list(_SETTING.finditer(sentence))
            if matches and is_in_vain(sentence, following):
                tried += [
                    _plain(match[0])
                    for match in matches
                    if stance(sentence, *match.span(), attempt=True) == "affirmed"
                ]
    if tried:
        yield Fact("settings-tried", value=tuple(tried[-_MOST_SETTINGS:]), source="prose")


def _plain(setting: str) -> str:
    """A macro is the same with and without `-D`."""
    return re.sub(r"^(?:-D(?=[A-Z_]{2})|__declspec\()", "", setting)
