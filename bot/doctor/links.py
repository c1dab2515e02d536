"""Reads what a record says of the files that define a missing symbol, or that a build does not find."""

import re
from collections.abc import Sequence

from bot.doctor.evidence import Evidence
from bot.doctor.record import Definer, Record
from bot.facts.corrections.repeatable import is_plain_name, is_plain_path
from bot.facts.loader_folders import folder_of
from bot.facts.system_packages import packages_for
from bot.model import Signal
from bot.names import library_stem

_LIBRARY = re.compile(r"\.(?:a|so|dylib)$")
_FOLDERS = {
    "header": "unsearched_headers",
    "pkg-config": "unsearched_pkg_config",
    "cmake": "unsearched_cmake",
}
_INPUT = re.compile(r"\.(?:a|o|so|dylib|c|cc|cpp|cxx)$")


def read_link(record: Record, evidence: Evidence) -> None:
    if library := record.unreached_library:
        folder = folder_of(library) or "."
        template = "{file} is in {folder}, where the linker does not look."
        evidence.find("library-out-of-reach/link", library, template, folder=folder)
        evidence.learn(
            library_on_disk=True, library_folder=folder, library_is_shared=not library.endswith(".a")
        )
    if library := record.indirect_library:
        folder = folder_of(library) or "."
        template = "{file} is in {folder}, where the linker does not look."
        evidence.find("library-out-of-reach/link", library, template, folder=folder)
        evidence.learn(indirect_folder=folder if is_plain_path(folder) else None)
        return
    words = tuple(filter(None, map(_word, record.definers)))
    # Only a link whose every symbol has been found is explained.
    if not words or len(words) < len(record.definers) or record.undefined:
        return
    first = next((each for each in record.definers if each.is_for_first_error), record.definers[0])
    evidence.learn(defining_files=words, link_flags=words)
    if first.hidden_by:
        _read_hidden(first, first.hidden_by, record.definers, evidence)
        return
    variant, ending = "not-compiled", ", and the link command lacks it."
    if first.is_on_line is None:
        variant, ending = "link", "."
    elif first.is_on_line:
        variant, ending = "link-order", ", but comes too early in the link command."
    elif _LIBRARY.search(first.path):
        variant = "not-linked"
    template = "{file} defines {symbol}" + ending
    evidence.find(f"symbol-in-other-file/{variant}", first.path, template, symbol=first.symbol)
    evidence.learn(unlisted_files=words if variant == "not-compiled" else None)
    evidence.learn(library_too_early=variant == "link-order" or None)


def read_build_file(record: Record, errors: Sequence[Signal], evidence: Evidence) -> Signal | None:
    """Returns the error that it explains. A system package beats a copy that came with something else."""
    error = next((each for each in errors if each.kind == "dev-package-missing"), None)
    if not (found := record.build_file) or not error:
        return None
    installer, release = evidence.value("system-installer"), evidence.value("distribution")
    is_packaged = installer and packages_for(found.wanted_as, error.library or "", installer, release)
    if is_packaged and not found.is_in_project:
        return None
    template = "{file} is in {folder}, where the build does not look."
    evidence.find("library-out-of-reach/build", found.path, template, folder=folder_of(found.path))
    evidence.learn(**{_FOLDERS[found.wanted_as]: found.folder}, prefix_libraries=found.library_folder)
    return error


def _read_hidden(first: Definer, loaded: str, definers: Sequence[Definer], evidence: Evidence) -> None:
    template = "The linker takes {loaded}, which lacks {symbol}. {good} has it."
    evidence.find("copy-shadowed", loaded, template, loaded=loaded, symbol=first.symbol, good=first.path)
    evidence.learn(
        hiding_libraries=tuple(library_stem(each.hidden_by) for each in definers if each.hidden_by)
    )


def _word(definer: Definer) -> str | None:
    if definer.stem and is_plain_name(definer.stem):
        return f"-l{definer.stem}"
    return definer.path if is_plain_path(definer.path) and _INPUT.search(definer.path) else None
