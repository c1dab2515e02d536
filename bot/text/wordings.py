"""The wordings of rules/text/states.yml, which tell a failure from a warning, a quotation or old news."""

from functools import cache

from bot.patterns import any_of, compile_pattern
from bot.resources import RULES, load_yaml
from bot.text.signatures import expand

STATE_WORDINGS = RULES / "text" / "states.yml"


def find(wording: str, text: bytes) -> int | None:
    """Where the text first has that wording."""
    match = compile_pattern(_patterns()[wording]).search(text)
    return int(match.start()) if match else None


def says(wording: str, text: bytes) -> bool:
    return find(wording, text) is not None


def only_warns(line: bytes) -> bool:
    return says("warning", line) and not says("not_only_a_warning", line)


@cache
def _patterns() -> dict[str, str]:
    wordings: dict[str, list[str]] = load_yaml(STATE_WORDINGS)
    return {name: expand(any_of(patterns)) for name, patterns in wordings.items()}
