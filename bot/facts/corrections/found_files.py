"""Puts files that were found on the reporter's machine into a command."""

import posixpath
from collections.abc import Sequence

from bot.facts.corrections.link_edits import Argument, CommandLine, is_library
from bot.names import base_name, library_stem


def add_found_files(line: CommandLine, files: Sequence[str]) -> None:
    """Files that were found on the machine. The libraries are in order, and go after all the others."""
    libraries = [file for file in files if file.startswith("-l") or is_library(file)]
    line.add_files([file for file in dict.fromkeys(files) if file not in libraries])
    line.move_libraries_after_inputs()
    if "-lstdc++" in libraries:
        if not any(file.endswith(".c") for file in line.inputs):
            line.use_cxx_runtime()
        libraries = [each for each in libraries if each != "-lstdc++" or not line.has_cxx_driver]
    if list(line.words[len(line.words) - len(libraries) :]) != libraries:
        line.arguments += [Argument((each,), library=library_stem(each)) for each in libraries]
    for folder in (posixpath.dirname(each) or "." for each in libraries if ".so" in base_name(each)):
        line.append(f"-Wl,-rpath,{run_path(folder, line.output)}")


def run_path(folder: str, output: str) -> str:
    """The folder as the program finds it from wherever it is started."""
    if folder.startswith(("/", "~")) or output.startswith("/"):
        return folder
    relative = posixpath.relpath(f"/{folder}", posixpath.dirname(f"/{output}"))
    return folder if ".." in folder else "$ORIGIN" + ("" if relative == "." else f"/{relative}")
