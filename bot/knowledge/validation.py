"""What the validators of rules and settings share."""

from collections.abc import Iterable

TRUSTED = "trusted"  # the context of a built-in file: the tests have made the costly checks


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    from difflib import get_close_matches

    close = get_close_matches(word[:80].lower(), list(choices), n=1)
    return f"; did you mean '{close[0]}'?" if close else ""
