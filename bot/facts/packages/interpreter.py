"""Which Python runs the failing program, and what kind of folder its packages lie in."""

import re

from bot.facts.packages.context import Context, Values
from bot.facts.packages.known import distributions_of, normalised
from bot.lazy import regex

_PROMPTED = regex(
    r"^(?:\([\w.-]+\) )?(?:[\w.@:~/-]{0,200}[$#%]|(?:PS )?[A-Z]:\\[^>\n]{0,200}>) ?"
    r"(?:env )?(?:[A-Z_]+=\S* ){0,9}(\S[^\n]{0,300})",
    re.MULTILINE,
)
_PYTHON = regex(
    r"(?:uv|poetry|pipenv|pdm) run\b|py(?: -3\.\d+)?(?= )"
    r"|(?:[\w.~:/\\-]{0,200}[/\\](?:bin|Scripts|python_embedd?ed)[/\\])?"
    r"python(?:3(?:\.\d+)?)?(?:\.exe)?(?= |$)"
)
_EMBEDDED = regex(r"([A-Z]:/[\w./-]*python_embedd?ed)/[Ll]ib/site-packages")
_SYSTEM = regex(r"/usr/lib(?:64)?/python[\d.]*/(?:site|dist)-packages")
_CONDA = regex(r"(?i)(?:conda|forge|mamba)\d?/(?:envs/[^/]+/)?lib/")
_VERSION = regex(r"(?i)/python@?(3)\.?(\d{1,2})(?:-32|-arm64)?/")
_BUNDLE_NAMES = regex(
    r"(?i).*/(?:_?vendor(?:ed)?|packages?|python|pylibs?|libs|deps|dependencies|third.?party|bundle|layer|task)"
)
_SOURCE_NAMES = regex(r"(?i).*/(?:src|source|workspaces?|io|build/lib[^/]*)")


def read_interpreter(context: Context) -> Values:
    python, root = _python(context), context.root
    runner = python[0] if python and python[1:2] == ("run",) else None
    values: Values = {
        "python": python,
        "pip": python and (("uv", "pip") if runner == "uv" else (*python, "-m", "pip")),
        "python-release": python_release(context),
    }
    if not (context.owner and context.owner.place.ecosystem == "pypi"):
        return values
    mention = context.owner.mention
    is_from_conda = bool(mention and mention.ecosystem == "conda")
    # `pip freeze` shows what conda has installed as `name @ file:...`.
    is_from_pip = bool(mention and mention.shape in ("conda-list", "pip-freeze") and not is_from_conda)
    is_outside = bool(root) and not root.endswith("-packages")
    conda = re.search(r"\b(?:micro)?mamba\b(?! ?[/\\])", context.written)
    return values | {
        "owner-from-system": bool(_SYSTEM.fullmatch(root)) or None,
        "owner-from-conda": is_from_conda or (False if is_from_pip else None),
        "in-conda-environment": bool(_CONDA.search(root)) or None,
        "conda": (conda[0] if conda else "conda",),
        "in-bundle": is_bundle(context) or None,
        "in-checkout": (is_outside and not is_bundle(context)) or None,
    }


def python_release(context: Context) -> str | None:
    """Such as 3.11, by the paths of the traceback."""
    text = "\n".join((context.root + "/", *context.lines[0])).replace("\\", "/")
    found = _VERSION.search(text)
    return found and f"{found[1]}.{found[2]}"


def is_bundle(context: Context) -> bool:
    """Whether the packages were put into their folder with `pip install --target`, or copied there."""
    root = context.root
    if not root or root.endswith("-packages"):
        return False
    name = re.escape(root.rpartition("/")[2])
    is_named = re.search(rf"(?:--target[ =]| -t )(?:\S{{0,200}}/)?{name}\b", context.written)
    published = [each for each in context.callers if each.name and each.place.root == root]
    return bool(is_named or _BUNDLE_NAMES.fullmatch(root) or published[1:]) or _is_far_from_source(context)


def _is_far_from_source(context: Context) -> bool:
    """A published package's source lies in a folder that is named after it, as torchvision's in `vision`."""
    owner = context.owner
    if not owner or not (names := distributions_of(owner.place.folder)):
        return bool(owner and owner.mention and owner.mention.shape == "dist-info")
    own = " ".join(map(normalised, (*names, owner.place.folder)))
    words = re.findall(r"[a-z]{3,}", context.root.lower())
    is_named = any(
        word in own or any(part in word for part in re.findall(r"[a-z]{3,}", own)) for word in words
    )
    return not is_named and not _SOURCE_NAMES.fullmatch(context.root)


def _python(context: Context) -> tuple[str, ...] | None:
    if embedded := _EMBEDDED.fullmatch(context.root):
        return (f"{embedded[1]}/python.exe".replace("/", "\\"),)
    for command in _PROMPTED.findall(context.written):
        if found := _PYTHON.match(command):
            words = tuple(found[0].split())
            return (*words, "python") if words[-1] == "run" else words
    return None
