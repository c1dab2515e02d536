"""Writes the list of undefined names that a .def file or export list needs."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from bot.binaries.demangle import demangle
from bot.lazy import regex
from bot.model import Signal
from bot.model.case import Case
from bot.names import without_import_prefix

LONGEST_LIST = 100
_PASTEABLE = regex(r"[\w?][\w?@$<>.-]{0,4095}", re.ASCII)
_X86_C_NAME = regex(r"_(\w+)(@\d+)?")


class ExportList(NamedTuple):
    names: tuple[str, ...]
    left_out: int


def exports_for(error: Signal | None, case: Case) -> ExportList:
    """The names that fail as this error does, less those that are exported or belong to a known library."""
    exported = {f.symbol for f in case.findings if f.check == "symbol-exported" and f.origin != "released"}
    missing = [
        signal
        for signal in case.signals
        if error and signal.kind == error.kind
        if signal.symbol not in exported and "provider" not in signal.details
    ]
    return export_list(missing, x86=case.environment.architectures[:1] == ("x86",))


def export_list(signals: Sequence[Signal], *, x86: bool) -> ExportList:
    """A decorated name is listed only if it demangles, since GitHub's editor can damage a pasted one."""
    wanted = list(dict.fromkeys(without_import_prefix(signal.symbol) for signal in signals if signal.symbol))
    pasteable = [name for name in wanted[: 2 * LONGEST_LIST] if _PASTEABLE.fullmatch(name)]
    intact = demangle(pasteable)
    names = [name for name in pasteable if name in intact or not name.startswith(("?", "_Z"))]
    if x86:  # the linker adds the underscore and the argument size itself
        names = [
            c[1] if name not in intact and (c := _X86_C_NAME.fullmatch(name)) else name for name in names
        ]
    # Without DATA, a program would link and then read a jump stub in the variable's place.
    variables = {name for name, readable in intact.items() if name.startswith("?") and "(" not in readable}
    listed = tuple(f"{name} DATA" if name in variables else name for name in names[:LONGEST_LIST])
    return ExportList(listed, len(wanted) - len(listed))
