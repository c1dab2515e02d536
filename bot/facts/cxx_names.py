"""C++ names as cxx-symbols.tsv spells them."""

from bot.lazy import regex
from bot.names import qualified_name

# Namespaces that only tell a release or a build: fmt::v9, absl::lts_20240116, boost::log::v2s_mt_posix.
_VERSION = regex(r"v\d+(s?_[ms]t\w*)?|lts_\d+|debian\d+|dnn\d*_v\d+|cxx11|__cxx11")
_ICU = regex(r"icu_\d+")


def scopes(demangled: str) -> tuple[str, ...]:
    """("fmt", "vformat") for `fmt::v9::vformat[abi:cxx11](...)`, whichever release it is from."""
    parts = qualified_name(demangled)
    return tuple("icu" if _ICU.fullmatch(part) else part for part in parts if not _VERSION.fullmatch(part))
