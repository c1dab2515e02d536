"""The child process of `read_files`: each request unpacks one archive or reads one binary."""

import gc
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Any

from bot.binaries.archives import ArchiveLink, list_members
from bot.binaries.codec import binary_to_json, symbols_to_json
from bot.binaries.formats import read_binary
from bot.binaries.formats.source import open_source
from bot.binaries.identify import ARCHIVES, UnreadableError
from bot.binaries.unpack import Allowance, MemberCount, Retraction, Unpacked, Unpacking
from bot.children.serve import serve
from bot.model import Attachment, Binary, Limits, Skipped

_SYMBOLS_A_MESSAGE = 2000


def _read(request: dict[str, Any]) -> Iterator[Unpacked]:
    name, path, file_type = request["name"], Path(request["path"]), request["type"]
    allowance = Allowance(*request["allowance"])
    unpacking = Unpacking(
        name, request["attachment"], Path(request["scratch"]), allowance, Limits(**request["limits"])
    )
    try:
        if file_type in ARCHIVES:
            yield from unpacking.run(list_members(name, path, file_type, allowance.members))
            return
        source = open_source(name, path)
        for binary in read_binary(source, file_type):
            yield binary
            if binary.format == "dotnet":
                from bot.binaries.formats.dotnet import embedded_archives

                yield from unpacking.run(embedded_archives(source))
    except UnreadableError as error:
        yield Skipped(name, str(error))
    except MemoryError:
        yield Skipped(name, "the machine that runs the diagnosis has too little memory to read it")
    except Exception:  # the parsers raise all sorts on a damaged file
        yield Skipped(name, "it is damaged, and could not be read")


def _messages(found: Unpacked) -> Iterator[list[object]]:
    match found:
        case Binary():
            # Local symbols go ahead in parts, so that the parent decodes one while the next is encoded.
            for start in range(0, len(found.hidden), _SYMBOLS_A_MESSAGE):
                yield ["hidden", symbols_to_json(found.hidden[start : start + _SYMBOLS_A_MESSAGE])]
            yield ["binary", binary_to_json(replace(found, hidden=()))]
        case Attachment():
            yield ["file", found.name, str(found.path)]
        case ArchiveLink():
            yield ["link", found.name, found.target]
        case Skipped():
            yield ["skipped", found.file, found.reason]
        case MemberCount():
            yield ["members", found.members]
        case Retraction():
            yield ["retraction"]


if __name__ == "__main__":
    gc.set_threshold(100_000)  # the default would scan a large symbol table again and again as it grows
    serve(lambda request: chain.from_iterable(map(_messages, _read(request))))
