"""Which package a Node.js program lacks for its platform."""

import re

from bot.facts.packages.context import Context, Values, exact_version
from bot.facts.packages.known import normalised, table
from bot.lazy import regex

_PLATFORM = (
    r"(?:linux-(?:x64|arm64)(?:-gnu|-glibc|-musl)?|linuxmusl-(?:x64|arm64)"
    r"|darwin-(?:x64|arm64)|win32-(?:x64|arm64|ia32)(?:-msvc)?)"
)
# The file that a package tries after its platform package, and sharp's own wording.
_OTHERWISE = regex(
    rf"Cannot find module '\.\.?/[\w-]+\.({_PLATFORM})\.node'|module using the ({_PLATFORM}) runtime"
)
_SOUGHT = regex(rf"Cannot find (?:module|package) '?[\w@./-]{{0,200}}?[./-]({_PLATFORM})(?![\w-])")
_GLOBAL = regex(r"/lib/node_modules(?:/|$)|/npm/node_modules(?:/|$)")


def read_addons(context: Context) -> Values:
    owner, error = context.owner, context.error
    is_npm = bool(owner and owner.place.ecosystem == "npm")
    if not is_npm and error.toolchain != "node":
        return {}
    values: Values = {"installed-globally": bool(_GLOBAL.search(context.root)) or None}
    if not (missing := _missing(context)):
        return values | _unlisted(context)
    parent, name = missing
    version = exact_version(context.shown.get((normalised(parent), "npm")))
    return values | {
        "platform-package": (name,),
        "platform-pin": (f"{name}@{version}",) if version else None,
        "parent-package": parent,
        "parent-manifest": _manifest(context, parent),
    }


def _unlisted(context: Context) -> Values:
    """For a package that the table lacks, its own package.json has to give the name."""
    parent, sought = context.owner and context.owner.name, _SOUGHT.search(_text(context))
    if not parent:
        return {}
    return {"sought-platform": sought and sought[1], "parent-manifest": _manifest(context, parent)}


def _manifest(context: Context, parent: str) -> str:
    is_owner = context.owner and context.owner.name == parent
    inside = context.root.partition("node_modules")[2] if is_owner else ""
    return f"./node_modules{inside}/{parent}/package.json"


def _text(context: Context) -> str:
    return "\n".join((context.error.text, *context.lines[1][:30]))


def _missing(context: Context) -> tuple[str, str] | None:
    """The package and its platform package. Only the platform is taken from the report."""
    text = _text(context)
    library, starts = context.error.library or "", table().platform_packages
    for parent, start in starts.items():
        name = re.escape(start) + _PLATFORM
        if found := re.fullmatch(name, library) or re.search(rf"(?<=Cannot find module '){name}(?=')", text):
            return parent, found[0]
    parent = context.owner.name or "" if context.owner else library
    tried = _OTHERWISE.search(text)
    return (parent, starts[parent] + (tried[1] or tried[2])) if tried and parent in starts else None
