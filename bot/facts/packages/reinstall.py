"""What to install again when a wheel is for another machine, and where."""

import re
from os.path import commonprefix

from bot.facts.packages.context import Context, Values, exact_version
from bot.facts.packages.interpreter import is_bundle
from bot.facts.packages.known import distributions_of, is_compiled, normalised, table
from bot.facts.packages.mentions import Mention
from bot.facts.packages.owners import Owner, Shown, listed_for
from bot.lazy import regex

_MOST_PINS = 25
_DEPLOYED = ("/var/task", "/opt/python")  # where AWS Lambda unpacks a function and its layers
_TARGET = regex(r"\bpip3? install\b[^\n`]{0,200}? (?:--target[ =]|-t )([\w./-]{1,200})(?=[\s`]|$)")
_LAMBDA = regex(r"(?i)\baws lambda\b|\blambda (?:function|layer|runtime)|Runtime\.ImportModuleError")
_RUNTIME = regex(
    r"/var/lang/lib/python(3\.\d+)/|(?i:runtime)\W{1,4}(?:is\W{1,2})?[Pp]ython ?(3\.\d+)"
    r"|(?:(?i:lambda|function)\W{1,3}(?:\w+\W{1,2}){0,2})[Pp]ython ?(3\.\d+)"
    r"|[Pp]ython ?(3\.\d+)\W{1,2}(?i:runtime|lambda)"
)
_ON_ARM = regex(
    r"(?i)\b(?:lambda|function|runtime|architectures?)\b(?:[^.\n]|\.\d){0,40}\b(?:arm64|graviton)"
)


def read_reinstall(context: Context) -> Values:
    owner = context.owner
    if not owner or owner.place.ecosystem != "pypi":
        return {}
    in_bundle = is_bundle(context)
    pin = _pin(owner.mention, in_bundle=in_bundle)
    compiled = [
        each for each in context.shown.values() if each.ecosystem == "pypi" and is_compiled(each.name)
    ]
    pins = dict.fromkeys(filter(None, (pin, *(_pin(each, in_bundle=in_bundle) for each in compiled))))
    # NumPy's own message gives its version, and is no list of the others.
    has_list = sum(each.shows != "said" for each in context.shown.values()) > 1
    version = owner.mention and owner.mention.version
    is_from_conda = owner.mention and owner.mention.ecosystem == "conda"
    return {
        "owner-pin": (pin,) if pin else None,
        "conda-pin": (f"{owner.name}={version}",) if is_from_conda and exact_version(owner.mention) else None,
        "owner-pattern": _pattern(owner),
        "built-by-pip": normalised(owner.name or "") in table().built_by_pip or None,
        "owner-is-special-build": bool(version and "+" in version) or None,
        "compiled-pins": tuple(pins) if pin and has_list and len(pins) <= _MOST_PINS else None,
        **(_bundle(context) if in_bundle else {}),
    }


def same_version(folder: str, shown: Shown) -> tuple[str, ...]:
    """Such as `==4.10.0.84`, for another distribution of that folder. It is empty if none is listed."""
    listed = (each for each in listed_for(folder, shown) if each.ecosystem == "pypi" and each.shows != "said")
    return tuple(f"=={each.version}" for each in listed if each.version and "+" not in each.version)[:1]


def _pattern(owner: Owner) -> tuple[str] | None:
    """Where the name is open, `pip freeze` decides, so that only an installed package is ever named."""
    known = (owner.name,) if owner.name else distributions_of(owner.place.folder)
    names = known or (owner.place.folder,)
    start = commonprefix([normalised(name) for name in names])  # noqa: RUF071 (they are no paths)
    if not (known or owner.place.root) or not re.fullmatch(r"[a-z][a-z\d-]+", start):
        return None
    return (start.replace("-", ".") + (".*" if names[1:] else "") + "==.*",)


def _pin(mention: Mention | None, *, in_bundle: bool) -> str | None:
    """A bundle is built from its requirement file, so that file's version counts there."""
    if not mention:
        return None
    version = exact_version(mention) or (
        mention.version if in_bundle and mention.shows == "declared" else None
    )
    return f"{mention.name}=={version}" if version and "+" not in version else None


def _bundle(context: Context) -> Values:
    is_deployed = context.root.startswith(_DEPLOYED)
    named = _TARGET.search(context.written)
    folder = (named[1] if named else ".") if is_deployed else context.root
    values: Values = {"bundle-folder": folder, "bundle-is-deployed": is_deployed or None}
    releases = {next(filter(None, groups)) for groups in _RUNTIME.findall(context.written)}
    if len(releases) == 1 and (is_deployed or _LAMBDA.search(context.written)):
        release = releases.pop()
        cpu = "aarch64" if _ON_ARM.search(context.written) else "x86_64"
        # From Python 3.12 on, Lambda runs Amazon Linux 2023, with glibc 2.34.
        tags = ["manylinux2014", *(["manylinux_2_28"] if int(release[2:]) >= 12 else [])]
        platforms = (word for tag in tags for word in ("--platform", f"{tag}_{cpu}"))
        values["bundle-platform"] = (*platforms, "--python-version", release)
        values["bundle-runtime"] = f"python{release}, {'arm64' if cpu == 'aarch64' else cpu}"
    return values
