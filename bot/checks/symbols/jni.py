"""The C names of Java's native methods, as the JNI specification derives them."""

import re
from dataclasses import dataclass

from bot.lazy import regex

_SIGNATURE = r"\((?P<parameters>[^)]*)\)(?P<result>\S*)"
_METHOD = regex(rf"(?P<owner>[\w$./]+)[.:](?P<name>[\w$]+)(?:{_SIGNATURE})?")
_ESCAPES = {".": "_", "/": "_", "_": "_1", ";": "_2", "[": "_3"}
_PRIMITIVES = {
    "boolean": "Z",
    "byte": "B",
    "char": "C",
    "short": "S",
    "int": "I",
    "long": "J",
    "float": "F",
    "double": "D",
}


@dataclass(frozen=True)
class NativeMethod:
    owner: str
    name: str
    descriptor: str | None = None  # of the parameters, where the error gives them

    @property
    def short_name(self) -> str:
        return f"Java_{_escape(self.owner)}_{_escape(self.name)}"

    def is_implemented_by(self, export: str) -> bool:
        """The JVM tries the short name, then the one with parameters, which overloads need."""
        if self.descriptor is None:
            return without_parameters(export) == self.short_name
        return export in (self.short_name, f"{self.short_name}__{_escape(self.descriptor)}")

    def shares_class(self, export: str) -> bool:
        return export.startswith(f"Java_{_escape(self.owner)}_")

    def resembles(self, export: str) -> bool:
        """Whether the export is this method in another package or class, or badly escaped."""
        theirs = _unescaped(without_parameters(export))
        package, _, simple = self.owner.replace("/", ".").rpartition(".")
        package, simple, name = (_unescaped(_escape(part)) for part in (package, simple, self.name))
        same_class = theirs.endswith(f"_{simple}_{name}")
        same_package = theirs.startswith(f"Java_{package}_") and theirs.endswith(f"_{name}")
        return same_class or same_package


def parse(text: str) -> NativeMethod | None:
    """Read `int a.B.c(int)`, `a.B.c(I)I` or `a.B.c`."""
    match = _METHOD.fullmatch(re.sub(r"^[\w$.\[\]]+ ", "", text.strip("'\" ")))
    if not match:
        return None
    parameters = match["parameters"]
    if parameters and not match["result"]:
        parameters = "".join(_descriptor(type_.strip()) for type_ in parameters.split(","))
    return NativeMethod(match["owner"], match["name"], parameters)


def without_parameters(export: str) -> str:
    return re.split(r"__(?![01])", export)[0]


def _descriptor(type_: str) -> str:
    element = type_.removesuffix("[]" * type_.count("[]"))
    return "[" * type_.count("[]") + _PRIMITIVES.get(element, f"L{element};")


def _escape(name: str) -> str:
    return re.sub(r"[^A-Za-z0-9]", lambda match: _ESCAPES.get(match[0], f"_0{ord(match[0]):04x}"), name)


def _unescaped(name: str) -> str:
    return name.replace("_00024", "_").replace("_1", "_")
