"""dumpbin /exports, /symbols, /linkermember, /dependents and /headers."""

import re

from bot.lazy import regex
from bot.listings.draft import ListedBinary, Paste, Row, Rule
from bot.model import BinaryKind, Symbol
from bot.targets import architecture_id

_KINDS: dict[str, BinaryKind] = {
    "DLL": "library",
    "EXECUTABLE IMAGE": "executable",
    "LIBRARY": "static-library",
    "COFF OBJECT": "object",
}
_WHOLE_EXPORTS_COMMAND = regex(r"[^|]*[/-]exports\b[^|]*", re.IGNORECASE)


def _file(paste: Paste, section: str) -> ListedBinary:
    draft = paste.current("dumpbin")
    paste.section = section
    draft.format = draft.format or "pe"
    return draft


def _heading(paste: Paste, row: Row) -> None:
    paste.enter("dumpbin", row["path"])


def _file_type(paste: Paste, row: Row) -> None:
    _file(paste, "type").kind = _KINDS[row["type"]]


def _summary(paste: Paste, row: Row) -> None:
    # For a file that exports nothing, /exports goes straight from the file's type to the summary.
    if paste.section == "type" and _WHOLE_EXPORTS_COMMAND.fullmatch(paste.command):
        draft = _file(paste, "")
        draft.stated_rows = 0 if draft.kind == "library" else None
    paste.section = ""


def _exports_heading(paste: Paste, row: Row) -> None:
    if paste.tool != "dumpbin" or not paste.path:
        paste.enter("dumpbin", row["name"])
    _file(paste, "")


def _name_count(paste: Paste, row: Row) -> None:
    _file(paste, "").stated_rows = int(row["count"]) or None  # ordinals alone are not counted reliably


def _export(paste: Paste, row: Row) -> None:
    draft, fields = _file(paste, "counted"), row.groupdict()
    draft.exports.append(
        Symbol(fields.get("name") or "", library=fields.get("target"), ordinal=int(row["ordinal"]))
    )
    if "hint" in fields:
        draft.rows.add(row["hint"])
    if row[0].endswith(("...", "…")):
        draft.mangled_by_paste = True


def _symbol(paste: Paste, row: Row) -> None:
    draft, name = _file(paste, ""), row["name"]
    draft.kind = draft.kind or "static-library"
    if row["storage"] == "Static":
        draft.hidden += [] if name.startswith((".", "$")) else [Symbol(name)]
    elif row["section"] != "UNDEF":
        draft.exports.append(Symbol(name))
    elif int(row["value"], 16):  # a common symbol: the value is its size
        draft.exports.append(Symbol(name, weak=True))
    else:
        draft.imports.append(Symbol(name))


def _machine(paste: Paste, row: Row) -> None:
    _file(paste, "").architecture = architecture_id(row["machine"])


def _dependencies_heading(paste: Paste, row: Row) -> None:
    _file(paste, "delayed" if row["delayed"] else "dependencies")


def _import_library_heading(paste: Paste, row: Row) -> None:
    _file(paste, "stubs").kind = "import-library"


def _public_heading(paste: Paste, row: Row) -> None:
    _file(paste, "public")


def _numbered(paste: Paste, row: Row) -> None:
    """A name after a number: a member's offset under /linkermember, and otherwise perhaps an ordinal."""
    if paste.section == "public" or "linkermember" in paste.command.lower():
        draft = _file(paste, "public")
        draft.kind = draft.kind or "static-library"
        draft.exports.append(Symbol(row["name"]))
    else:
        _entry(paste, row)


def _entry(paste: Paste, row: Row) -> None:
    """A lone name, which only its heading explains."""
    if paste.section == "stubs":
        _file(paste, "stubs").exports.append(Symbol(row["name"]))
    elif paste.section in ("dependencies", "delayed") and "." in row["name"]:
        draft = _file(paste, paste.section)
        draft.needs.append(row["name"])
        draft.optional_needs += [row["name"]] if paste.section == "delayed" else []
    else:
        paste.pass_over()


RULES: list[Rule] = [
    (r"(?P<ordinal>\d{1,5}) +(?P<hint>[0-9A-F]{1,5}) +[0-9A-F]{8} (?P<name>[^\s\[]\S*)(?: [=(].*)?", _export),
    (
        r"(?P<ordinal>\d{1,5}) +(?P<hint>[0-9A-F]{1,5}) +(?P<name>\S+) \(forwarded to (?P<target>\S+)\)",
        _export,
    ),
    (r"(?P<ordinal>\d{1,5}) +(?:[0-9A-F]{8} )?\[NONAME\].*", _export),
    (
        r"[0-9A-F]{3,8} (?P<value>[0-9A-F]{8}) (?P<section>SECT[0-9A-F]+|UNDEF) +notype(?: \(\))? +"
        r"(?P<storage>External|Static) +\| (?P<name>\S+).*",
        _symbol,
    ),
    (r"Dump of file (?P<path>.+)", _heading),
    (rf"File Type: (?P<type>{'|'.join(_KINDS)})", _file_type),
    (r"Summary", _summary),
    (r"Section contains the following exports for (?P<name>\S+)", _exports_heading),
    (r"(?P<count>\d{1,6}) number of names", _name_count),
    (r"[0-9A-F]{3,4} machine \((?P<machine>\w+)\).*", _machine),
    (r"Image has the following (?P<delayed>delay load )?dependencies:", _dependencies_heading),
    (r"ordinal +name", _import_library_heading),
    (r"\d{1,9} public symbols", _public_heading),
    (r"[0-9A-F]{1,8} +(?P<name>[A-Za-z_?@$][^\s:]*)(?: \(.*\))?", _numbered),
    (r"(?P<name>[\w?@$][^\s:]*)(?: \(.*\))?", _entry),
]
