"""Goes through the attachments and what they hold, handing the child one file at a time."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from bot.binaries import identify as files
from bot.binaries.child import Child, ChildError, Failure
from bot.binaries.codec import binary_from_json, symbols_from_json
from bot.binaries.contents import Contents
from bot.binaries.links import Links
from bot.model import Attachment, Binary, Limits, Skipped, Symbol

_NAMED_PER_REASON = 5  # in one bundle; further files are only counted


@dataclass(frozen=True)
class _File:
    name: str
    path: Path
    attachment: str  # the name of the one that it came in
    depth: int = 0  # how many archives enclose it


def reader(limits: Limits) -> Child:
    return Child("bot.binaries.reader", limits.read_memory_mb)


class Walk:
    def __init__(self, scratch: Path, limits: Limits, child: Child | None = None) -> None:
        """A child that is given stays running, for the caller to use again and to stop."""
        self._scratch = scratch
        self._limits = limits
        self._child, self._owns_child = child or reader(limits), child is None
        self._deadline = time.monotonic() + limits.read_seconds
        self._bytes_left = int(limits.unpacked_mb * 2**20)
        self._members_left = limits.archive_members
        self._pending: list[_File] = []
        self._binaries: list[Binary] = []
        self._skipped: list[Skipped] = []
        self._logs: list[Attachment] = []
        self._links: dict[str, str] = {}

    def read(self, attachments: Sequence[Attachment]) -> Contents:
        self._pending = [_File(each.name, each.path, each.name) for each in reversed(attachments)]
        try:
            while self._pending:
                self._read_file(self._pending.pop())
        finally:
            if self._owns_child:
                self._child.stop()
        return self._contents()

    def _read_file(self, file: _File) -> None:
        if file.path.is_dir():
            self._hand_to_child(file, "folder")
            return
        try:
            with file.path.open("rb") as stream:
                head = stream.read(files.HEAD_BYTES)
        except OSError as error:
            self._skip(file.name, f"it could not be opened ({error.strerror})")
            return
        file_type = files.identify(head, file.name)
        if file_type == "text":
            self._take_text(file, head)
        elif file_type in files.UNREADABLE:
            self._skip(file.name, files.UNREADABLE[file_type])
        elif file_type in files.ARCHIVES and file.depth >= self._limits.archive_depth:
            self._skip(file.name, f"it is nested past the limit of {self._limits.archive_depth} archives")
        elif file_type in files.ARCHIVES | files.BINARIES:
            self._hand_to_child(file, file_type)
        elif file_type == "data" and ("/" not in file.name or files.is_named_like_library(file.name)):
            self._skip(file.name, "it is not text, nor a binary or an archive of a known format")

    def _take_text(self, file: _File, head: bytes) -> None:
        if impostor := files.as_impostor(file.name, head):
            self._binaries.append(impostor)
        else:
            self._logs.append(Attachment(file.name, file.path))

    def _hand_to_child(self, file: _File, file_type: str) -> None:
        # While others wait, a file gets half of the time left, so that one that hangs doesn't cost them all.
        seconds = (self._deadline - time.monotonic()) / (2 if self._pending else 1)
        if seconds <= 0:
            self._skip(file.name, self._reason("time"))
            return
        members: list[_File] = []
        hidden: list[Symbol] = []
        try:
            for message in self._child.ask(self._request(file, file_type), seconds):
                match message:
                    case ["hidden", rows]:
                        hidden += symbols_from_json(rows)
                    case ["binary", data]:
                        self._binaries.append(replace(binary_from_json(data), hidden=tuple(hidden)))
                        hidden.clear()
                    case ["file", name, path]:
                        members.append(_File(name, Path(path), file.attachment, file.depth + 1))
                        self._bytes_left -= Path(path).stat().st_size
                    case ["link", name, target]:
                        self._links[name] = target
                    case ["skipped", name, reason]:
                        self._skip(name, reason)
                    case ["members", count]:
                        self._members_left -= count
                    case ["retraction"]:
                        members.clear()
        except ChildError as error:
            self._skip(file.name, self._reason(error.failure))
        self._pending += reversed(members)

    def _request(self, file: _File, file_type: str) -> dict[str, object]:
        return {
            "name": file.name,
            "attachment": file.attachment,
            "path": str(file.path.absolute()),
            "type": file_type,
            "scratch": str(self._scratch),
            "allowance": [self._bytes_left, self._members_left],
            "limits": asdict(self._limits),
        }

    def _reason(self, failure: Failure) -> str:
        return {
            "time": f"reading it goes past the time limit, {self._limits.read_seconds:g} s for all files",
            "memory": f"reading it goes past the memory limit of {self._limits.read_memory_mb:,g} MB",
            "start": "the machine that runs the diagnosis could not start the reader",
            "crash": "the reader crashed on it, so it may be damaged",
        }[failure]

    def _skip(self, name: str, reason: str) -> None:
        self._skipped.append(Skipped(name, reason))

    def _contents(self) -> Contents:
        links = Links(self._links)
        read = {binary.path for binary in self._binaries}
        for link in self._links:
            if files.is_named("shared_library", link) and links.resolve(link) not in read:
                self._skip(link, "it is a link, and the file that it points to was not sent or not read")
        partial = {_bundle(entry.file) for entry in self._skipped}
        binaries = tuple(
            replace(each, aliases=links.aliases(each.path), partial_bundle=_bundle(each.path) in partial)
            for each in self._binaries
        )
        gaps = [Skipped(binary.path, binary.gap) for binary in binaries if binary.gap]
        return Contents(binaries, tuple(self._logs), tuple(_abridged([*self._skipped, *gaps])))


def _bundle(name: str) -> str:
    """The outermost archive or folder."""
    return name.partition("/")[0]


def _abridged(skipped: list[Skipped]) -> Iterator[Skipped]:
    counts: Counter[tuple[str, str]] = Counter()
    for entry in dict.fromkeys(skipped):
        group = _bundle(entry.file), entry.reason
        counts[group] += 1
        if counts[group] <= _NAMED_PER_REASON:
            yield entry
    for (bundle, reason), count in counts.items():
        if count > _NAMED_PER_REASON:
            yield Skipped(
                bundle, f"the same goes for {count - _NAMED_PER_REASON:,} more of its files: {reason}"
            )
