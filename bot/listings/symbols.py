"""nm, objdump -T and readelf --dyn-syms."""

import re

from bot.lazy import regex
from bot.listings.draft import ListedBinary, Paste, Row, Rule
from bot.model import Symbol
from bot.names import split_version
from bot.targets import architecture_id

_ADDRESS = r"(?:[0-9a-f]{8}){1,2}"
_FILE_PREFIX = (
    r"(?:(?P<path>[^\s:]+):(?:(?P<member>[^\s:]+\.o(?:bj)?):)? *)?"  # nm -A, or grep on several files
)
_DYNAMIC_OPTION = regex(r" (?:-[A-Za-z]*D|--dynamic)")
_OLD_READELF_WIDTH = 25  # without -W it cuts names here, and before 2.35 does not say so


def _symbol(name: str, *, weak: bool, is_defined: bool, member: str | None = None) -> Symbol:
    plain, version = split_version(name)
    return Symbol(
        plain, weak, version, member=member, non_default=is_defined and bool(version) and "@@" not in name
    )


def _nm_file(paste: Paste, row: Row) -> tuple[ListedBinary, str | None]:
    draft, fields = paste.current("nm"), row.groupdict()
    if path := fields.get("path"):
        return paste.file(path), fields["member"]
    return draft, paste.member


def _nm_row(paste: Paste, row: Row) -> None:
    draft, member = _nm_file(paste, row)
    letter = row["letter"]
    symbol = _symbol(
        row["name"], weak=letter in "WVCuwv", is_defined=bool(row.groupdict().get("address")), member=member
    )
    if not row.groupdict().get("address"):
        draft.imports.append(symbol)
    elif letter.islower() and letter not in "iuwv":
        draft.hidden.append(symbol)
    elif _globals_are_exports(paste, draft):
        draft.exports.append(symbol)


def _globals_are_exports(paste: Paste, draft: ListedBinary) -> bool:
    """Whether the listing's global symbols are the file's exports.

    A DLL or an ELF program has global symbols that it does not export, and plain nm lists them.
    """
    is_program = bool(draft.path) and draft.kind in (None, "executable")
    return draft.format != "pe" and (not is_program or bool(_DYNAMIC_OPTION.search(paste.command)))


def _darwin_row(paste: Paste, row: Row) -> None:
    draft = paste.current("nm")
    draft.format = "macho"
    symbol = Symbol(row["name"], "weak" in row["scope"], member=paste.member)
    if row["section"] == "undefined":
        draft.imports.append(symbol)
    else:
        (draft.hidden if "non-external" in row["scope"] else draft.exports).append(symbol)


def _heading(paste: Paste, row: Row) -> None:
    """The line above each file's or member's rows, in nm and otool."""
    path, member = row["path"], row["member"]
    architecture = architecture_id(row["architecture"])
    if (
        not member
        and path.endswith((".o", ".obj"))
        and (not paste.path or paste.path.endswith((".a", ".lib")))
    ):
        paste.member = path
    elif architecture or re.search(r"[./]", path):
        paste.enter(paste.tool, path, architecture)
        paste.member = member
    elif path != paste.path:
        paste.pass_over()


def _objdump_heading(paste: Paste, row: Row) -> None:
    paste.enter("objdump", row["path"])


def _objdump_architecture(paste: Paste, row: Row) -> None:
    paste.current("objdump").architecture = architecture_id(row["name"])


def _objdump_row(paste: Paste, row: Row) -> None:
    draft = paste.current("objdump")
    draft.format = "elf"
    version = (row["version"] or "Base").strip("()")
    symbol = Symbol(row["name"], row["weak"] == "w", None if version == "Base" else version)
    if row["section"] == "*UND*":
        draft.imports.append(symbol)
    else:
        symbol = symbol._replace(non_default=(row["version"] or "").startswith("("))
        (draft.hidden if row["scope"] == "l" else draft.exports).append(symbol)


def _readelf_heading(paste: Paste, row: Row) -> None:
    draft = paste.current("readelf")
    if row["table"] == ".dynsym":
        draft.stated_rows, paste.member = int(row["count"]), None
    else:
        paste.member = row["table"]


def _readelf_row(paste: Paste, row: Row) -> None:
    draft, name = paste.current("readelf"), row["name"] or ""
    draft.format = "elf"
    if not paste.member:
        paste.section = "counted"
        draft.rows.add(row["number"])
        draft.mangled_by_paste |= "[...]" in name or len(name) == _OLD_READELF_WIDTH
    symbol = _symbol(name, weak=row["binding"] != "GLOBAL", is_defined=row["section"] != "UND")
    is_linked = draft.kind not in ("object", "static-library")
    if not name or "[...]" in name or row["type"] in ("FILE", "SECTION"):
        return
    if row["section"] == "UND":
        draft.imports.append(symbol)
    elif row["binding"] == "LOCAL" or (is_linked and row["visibility"] in ("HIDDEN", "INTERNAL")):
        draft.hidden.append(symbol)
    elif not paste.member or not is_linked:
        draft.exports.append(symbol)


_OBJDUMP_ROW = (
    rf"{_ADDRESS} +(?:(?P<scope>[glu]) *)?(?:(?P<weak>w) *)?[iI]? ?D[FO]? +"
    rf"(?P<section>[.*\w]\S*)\s+{_ADDRESS}\s+"
    r"(?:(?P<version>\([\w.]+\)|Base|[A-Z][\w.]*) +)?(?:\.protected )?(?P<name>\S.*)"
)
_NM_DEFINED = rf"(?P<address>{_ADDRESS}|-{{8,16}}) (?P<letter>[TDBRSGAWVCItdbrsgiu]) (?P<name>[\w?$@.].*)"
_NM_UNDEFINED = r"(?P<letter>[Uwv]) (?P<name>[\w?$@.]+|.*(?:::|\w\().*)"
_DARWIN_ROW = (
    rf"(?:{_ADDRESS} )?\((?P<section>undefined|\w+,\w+)\) "
    r"(?P<scope>(?:\[[\w ]+\] |weak )*(?:non-|private )?external(?: \(was a private external\))?) "
    r"(?:\[[\w ]+\] )*(?P<name>\S+).*"
)
_READELF_ROW = (
    rf"(?P<number>\d+): +{_ADDRESS} +\w+ +(?P<type>\w+) +(?P<binding>GLOBAL|WEAK|LOCAL|UNIQUE) +"
    r"(?P<visibility>\w+) +(?:\[[^]]+\] +)?(?P<section>\w+)(?: +(?P<name>\S.*?)(?: \(\d+\))?)?"
)
_HEADING = (
    r"(?P<path>[^\s:()]+)(?:\((?P<member>[^()]+)\))?(?: \((?:for )?architecture (?P<architecture>\w+)\))?:"
)

RULES: list[Rule] = [
    (_OBJDUMP_ROW, _objdump_row),
    (_FILE_PREFIX + _NM_DEFINED, _nm_row),
    (_FILE_PREFIX + _NM_UNDEFINED, _nm_row),
    (_DARWIN_ROW, _darwin_row),
    (_READELF_ROW, _readelf_row),
    (r"Symbol table '(?P<table>\.\w+)' contains (?P<count>\d{1,9}) entries:", _readelf_heading),
    (r"(?P<path>\S+):\s+file format \S+", _objdump_heading),
    (r"architecture: (?:i386:)?(?P<name>[\w-]+), flags 0x\w+:", _objdump_architecture),
    (_HEADING, _heading),
]
