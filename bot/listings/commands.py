"""The command line above a listing, which is often all that names the file."""

import re

from bot.lazy import regex
from bot.listings.draft import Paste

_COMMAND = regex(
    r"(?:^|(?P<prompt>[$%#>❯`] ?))(?:sudo |xcrun )?(?:[^\s`]{0,200}[/\\-])?"
    r"(?P<tool>nm|objdump|readelf|ldd|otool|lipo|dumpbin)(?:\.exe|-\d+)?(?P<arguments> [^`]+)",
    re.IGNORECASE,
)
_ARGUMENT = regex(r"\"[^\"]+\"|'[^']+'|\S+")
_OPTION = regex(r"-.*|/[A-Za-z]+(?::\w+)?")
_LONGEST_COMMAND = 1000


def read_command(paste: Paste, line: str) -> bool:
    """Start a listing if the line runs one of the tools, after a prompt, in backticks or alone."""
    match = _COMMAND.search(line) if len(line) < _LONGEST_COMMAND else None
    if not match:
        return False
    own_part = re.sub(r"-arch \w+", "", re.split(r"\||\d?>|&&|;", match["arguments"])[0])
    arguments = _ARGUMENT.findall(own_part)
    paths = [argument for argument in arguments if not _OPTION.fullmatch(argument)]
    is_typed = match["prompt"] or re.search(r"[./]\w", " ".join(paths))
    if not is_typed and len(paths) == len(arguments):  # a sentence that mentions the tool
        return False
    is_one_file = is_typed and len(paths) == 1 and not re.search(r"[*$]", paths[0])
    paste.leave()
    paste.enter(match["tool"].lower(), paths[0] if is_one_file else "")
    paste.command = match["arguments"]
    return True
