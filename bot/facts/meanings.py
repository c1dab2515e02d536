"""What a version or an error code means, as a phrase that a recipe can put in a sentence."""

from bot.facts.tables import document, look_up
from bot.lazy import regex
from bot.model import Signal
from bot.versions import Version

_GLIBC = regex(r"GLIBC_(2\.\d{1,3})")
_NUMBER = regex(r"-?[1-9]\d{0,9}|0[xX][0-9a-fA-F]{1,8}")
_WIN32_HRESULT = 0x8007


def meanings(signal: Signal, platform: str | None) -> dict[str, str | None]:
    found = {
        f"{key}_meaning": _version_meaning(signal.details[key], signal.toolchain)
        for key in ("version", "have")
        if key in signal.details
    }
    if "code" in signal.details and platform in ("windows", None):
        found["code_meaning"] = _code_meaning(signal.details["code"])
    return found


def _version_meaning(version: str, toolchain: str | None) -> str | None:
    if toolchain == "node" and version.isdigit():
        return look_up("node-abi", version)
    if glibc := _GLIBC.fullmatch(version):
        return f"glibc {glibc[1]}{_found_in('glibc', glibc[1])}"
    if gcc := document("releases")["symbol_versions"].get(version):
        return f"the libstdc++ of GCC {gcc}{_found_in('gcc', gcc)}"
    return None


def _found_in(component: str, version: str) -> str:
    """Names the first listed release of each distribution that is new enough."""
    firsts = []
    for distribution, releases in document("releases")["distributions"].items():
        enough = [name for name, ships in releases.items() if Version(ships[component]) >= Version(version)]
        firsts += [f"{distribution} {name}" for name in enough[:1]]
    return f", found in {', '.join(firsts)} and later" if firsts else ""


def _code_meaning(code: str) -> str | None:
    """Reads a Win32 error, the same wrapped in an HRESULT, or an NTSTATUS, in hex or as an exit code."""
    if not _NUMBER.fullmatch(code):
        return None
    number = int(code, 0) & 0xFFFF_FFFF
    if number >> 16 == _WIN32_HRESULT:
        number &= 0xFFFF
    return look_up("windows-errors", str(number))
