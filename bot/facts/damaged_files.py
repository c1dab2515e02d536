"""What stands in the place of a library that the loader cannot read, by its size and its first line."""

from collections.abc import Iterator, Mapping, Sequence

from bot.facts.loader_folders import folder_of, is_system
from bot.facts.pasted_files import Pasted
from bot.model import Fact, Signal
from bot.model.facts import Found
from bot.names import base_name, library_name

_KINDS = ("library-invalid", "link-input-invalid")


def read_damage(pastes: Sequence[Pasted], error: Signal) -> Iterator[Fact]:
    if error.kind not in _KINDS or not error.library:
        return
    for pasted in pastes:
        for name, value in _seen(error, pasted):
            yield Fact(name, error.subject, value, turn=pasted.turn, where=pasted.where)


def describe_damage(error: Signal, known: Mapping[str, Fact]) -> Iterator[Fact]:
    link = known["link-saved-as-text"].value if "link-saved-as-text" in known else None
    path = link if isinstance(link, str) else error.details.get("path")
    if error.kind == "link-input-invalid" and error.library:
        yield Fact("input-file", error.subject, path or error.library)
    if error.kind in _KINDS and path and (folder := folder_of(path)):
        yield Fact("damaged-folder", error.subject, folder)
        if is_system(folder):
            yield Fact("damaged-system-file", error.subject)


def _seen(error: Signal, pasted: Pasted) -> Found:
    name = error.library or ""
    sizes = {base_name(path): size for path, size in pasted.sizes.items()}
    path = error.details.get("path") or next((p for p in pasted.sizes if base_name(p) == name), name)
    stem = library_name(name).stem
    fuller = [other for other in sizes if other.startswith(f"{name}.")]
    # Such a file holds its target's name, perhaps with a line break.
    named = [line for line in (*pasted.lines, *fuller) if " " not in line and line != name]
    named = [n for n in named if library_name(n).stem == stem and sizes.get(name) in (len(n), len(n) + 1)]
    if named:
        yield "link-saved-as-text", path
        yield "link-target", named[0]
    elif any(line.startswith("version https://git-lfs") for line in pasted.lines):
        yield "lfs-pointer", True
    elif sizes.get(name) == 0:
        yield "empty-file", True
        if whole := [other for other in fuller if sizes[other]]:
            yield "link-target", whole[0]
    elif name in sizes and any(line.lower().startswith(("<!doctype html", "<html")) for line in pasted.lines):
        yield "web-page", True
