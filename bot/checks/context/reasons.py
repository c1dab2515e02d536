"""What an error gives as its reason. A check ignores errors that its defect cannot produce."""

import re
from collections.abc import Sequence

from bot.lazy import regex
from bot.model import Signal
from bot.vocabulary import KINDS

LOAD_KINDS = frozenset(kind for kind, entry in KINDS.items() if entry["category"] == "load-failure")
BUILD_KINDS = frozenset(kind for kind, entry in KINDS.items() if entry["category"] == "linker-error")
SUMMARY_KINDS = ("link-failed", "load-failed")
ARCHITECTURE_KINDS = ("load-architecture", "link-architecture")
BAD_FILE_KINDS = (*ARCHITECTURE_KINDS, "library-invalid", "link-input-invalid")
BINDING_KINDS = ("symbol-version", "symbol-unresolved")

_NAMING_LOADERS = ("glibc", "musl", "bionic", "dyld")  # they say which library they object to
# After a colon or a bracket: three words, or a few characters of a script that has no spaces.
_CLAUSE = regex(r"(?:: |：|\()\W*(?:[^\W\d]+ [^\W\d]+ [^\W\d]|[^\x00-\u2e7f]{4})")
_FAILURE = regex(r"fail|error|load", re.IGNORECASE)


def failures(signals: Sequence[Signal]) -> list[Signal]:
    """The errors to check: the failures if there are any, without "A did not load" beside A's reason."""
    failing = [signal for signal in signals if signal.state == "failure"] or list(signals)
    explained = {signal.referrer for signal in failing if not signal.weak and signal.referrer}
    return [s for s in failing if not (s.weak and s.kind == "load-failed" and s.library in explained)]


def names_culprit(signal: Signal) -> bool:
    """Whether the loader itself says which file it missed or refused."""
    return bool(signal.library) and signal.toolchain in _NAMING_LOADERS and signal.kind in LOAD_KINDS


def gives_no_reason(signal: Signal) -> bool:
    """Whether it says only that loading failed, so that any fault of the file may be behind it."""
    if signal.kind != "load-failed" or signal.details.keys() - {"path"}:
        return False
    if signal.library and signal.library in signal.text:
        return not _CLAUSE.search(signal.text.rpartition(signal.library)[2])
    failure = _FAILURE.search(signal.text.partition("Error: ")[2] or signal.text)
    return not (failure and _CLAUSE.search(failure.string, failure.end()))


def may_be_absence(signal: Signal) -> bool:
    """Whether a library that is missing or out of the loader's reach can produce the error."""
    return signal.kind == "library-not-found" or gives_no_reason(signal)


def is_vague(signal: Signal) -> bool:
    """Whether it may hide any reason, as .NET's "or one of its dependencies" does."""
    return gives_no_reason(signal) or (signal.kind == "library-not-found" and not names_culprit(signal))
