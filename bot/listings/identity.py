"""file, lipo, and the segments that objdump -p and readelf -lW show."""

import re

from bot.lazy import regex
from bot.listings.draft import Paste, Row, Rule
from bot.model import BinaryKind
from bot.targets import architecture_id

_FORMATS = {"ELF": "elf", "Mach-O": "macho", "PE32": "pe"}
_KINDS: dict[str, BinaryKind] = {
    "shared object": "library",
    "shared library": "library",
    "bundle": "library",
    "(DLL)": "library",
    "relocatable": "object",
    "object": "object",
    "executable": "executable",
}
_CUT_OFF = regex(r"missing section headers|too large section header offset|can't read elf")


def _describe(paste: Paste, path: str, names: list[str], *, is_fat: bool, format_: str) -> None:
    architectures = list(filter(None, map(architecture_id, names)))
    # "ARM aarch64" is one CPU, which its last word names.
    for architecture in architectures if is_fat else architectures[-1:]:
        draft = paste.file(path, architecture if is_fat else None)
        draft.format, draft.architecture = format_, architecture


def _file_row(paste: Paste, row: Row) -> None:
    description = row["description"]
    if ".Net assembly" in description:  # says Intel 80386 of one that runs on any CPU
        return
    is_fat = "universal binary" in description or bool(row["slice"])
    words = re.findall(r"[\w-]+", description.partition(", version")[0].lower())
    paste.leave()
    _describe(paste, row["path"], words, is_fat=is_fat, format_=_FORMATS[row["format"]])
    if not is_fat:
        draft = paste.file(row["path"])
        draft.kind = next((kind for sign, kind in _KINDS.items() if sign in description), draft.kind)
        draft.truncated = bool(_CUT_OFF.search(description))


def _not_a_binary(paste: Paste, row: Row) -> None:
    draft = paste.file(row["path"])
    draft.kind = "impostor"
    draft.format = "html" if row["type"].startswith("HTML") else "empty" if row["type"] == "empty" else "text"


def _lipo_row(paste: Paste, row: Row) -> None:
    paste.leave()
    _describe(
        paste, row["path"], row["names"].split(), is_fat=row[0].startswith("Architectures"), format_="macho"
    )


def _archs_row(paste: Paste, row: Row) -> None:
    """Read a row of `lipo -archs`, which only the command above it identifies."""
    if paste.tool != "lipo" or "-archs" not in paste.command or not paste.path:
        paste.pass_over()
        return
    path, names = paste.path, row[0].split()
    paste.leave()
    _describe(paste, path, names, is_fat=len(names) > 1, format_="macho")


def _segment_row(paste: Paste, row: Row) -> None:
    power = row.groupdict().get("power")
    draft = paste.current("objdump" if power else "readelf")
    alignment = 1 << int(power) if power else int(row["bytes"], 16)
    draft.format, draft.page_alignment = "elf", min(alignment, draft.page_alignment or alignment)


RULES: list[Rule] = [
    (r"LOAD +off +0x.* align 2\*\*(?P<power>\d{1,2})", _segment_row),
    (r"LOAD +(?:0x[0-9a-f]+ +){5}[RWE ]+0x(?P<bytes>[0-9a-f]{1,8})", _segment_row),
    (r"Architectures in the fat file: (?P<path>.+) are: (?P<names>[\w ]+)", _lipo_row),
    (r"Non-fat file: (?P<path>.+) is architecture: (?P<names>\w+)", _lipo_row),
    (r"(?:(?:x86_64h?|i386|arm64e?|armv7s?)(?: |$))+", _archs_row),
    (
        r"(?P<path>(?:[A-Z]:)?[^\s:]+)(?P<slice> \(for architecture \w+\))?:\s+(?:setuid )?"
        r"(?P<description>(?P<format>ELF(?= \d\d-bit)|Mach-O|PE32)[+ ].*)",
        _file_row,
    ),
    (
        r"(?P<path>[^\s:]+\.(?:so[.\d]*|dylib|dll|pyd|node|lib|a)): +"
        r"(?P<type>HTML document.*|ASCII text.*|empty)",
        _not_a_binary,
    ),
]
