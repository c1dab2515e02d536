"""Compares the tags in the names of extension files with those of the Python that runs them."""

import re
from typing import NamedTuple

from bot.facts.packages.context import Context, Values
from bot.facts.packages.interpreter import python_release
from bot.lazy import regex

_SUFFIX = (
    r"\.(?:cpython-(?P<unix>3\d{1,2})[mt]?-(?:darwin|(?P<cpu>\w+)-linux-(?P<libc>gnu|musl)\w*)\.so"
    r"|cp(?P<windows>3\d{1,2})t?-win_?(?P<bits>\w+)\.pyd)"
)
_FILE = regex(rf"(?<![\w./\\-])(?P<path>[\w./\\-]{{0,300}}\w){_SUFFIX}")
_OWN_SUFFIX = regex(rf"^ *{_SUFFIX} *$", re.MULTILINE)  # as the bot's question prints it
_ANY_FILE = regex(r"\w\.(?:so|pyd) *$", re.MULTILINE)
_WHEEL_SYSTEMS = (
    ("darwin", "/Users/|/Library/|/opt/homebrew/"),
    ("windows", "[A-Z]:/"),
    ("linux", "/home/|/var/task"),
)


class Tags(NamedTuple):
    python: str | None = None
    system: str | None = None
    cpu: str | None = None
    libc: str | None = None


def read_tags(context: Context) -> Values:
    owner, error = context.owner, context.error
    if error.kind != "extension-missing" or not owner or owner.place.ecosystem != "pypi":
        return {}
    module = (error.library or "").rpartition(".")[2]
    files = {
        found[0].replace("\\", "/").rpartition("/")[2]: _tags(found)
        for found in _FILE.finditer(context.written)
        if re.search(
            rf"(?:^|[/\\])(?:{re.escape(module)}$|{re.escape(owner.place.folder)}[/\\])", found["path"]
        )
    }
    own = _OWN_SUFFIX.search(context.written)
    if not files:
        has_none = own and not _ANY_FILE.search(context.written[own.end() :].partition("```")[0])
        return {"extension-on-disk": False if has_none else None}
    running = _tags(own) if own else _running(context)
    differences = {name: _differences(tags, running) for name, tags in files.items()}
    name = min(differences, key=lambda each: len(differences[each]))
    values: Values = {"extension-on-disk": True, "extension-file": name}
    if running.python == files[name].python:
        values["built-for-other-python"] = False
    return values | {f"built-for-other-{field}": True for field in differences[name][:1]}


def _tags(found: re.Match[str]) -> Tags:
    release = found["unix"] or found["windows"]
    system = "windows" if found["windows"] else "linux" if found["libc"] else "darwin"
    return Tags(f"3.{release[1:]}", system, found["cpu"] or found["bits"], found["libc"])


def _running(context: Context) -> Tags:
    system = next((name for name, start in _WHEEL_SYSTEMS if re.match(start, context.root)), None)
    return Tags(python_release(context), system)


def _differences(built: Tags, running: Tags) -> list[str]:
    """The gravest first."""
    pairs = (
        (field, getattr(built, field), getattr(running, field))
        for field in ("system", "cpu", "libc", "python")
    )
    return [field for field, has, needs in pairs if has and needs and has != needs]
