"""Reads YAML that people wrote, within bounds, and names the line of each fault."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, TypeVar, get_args

import yaml
from pydantic import BaseModel, ValidationError

from bot.knowledge.syntax import syntax_fault
from bot.knowledge.validation import TRUSTED, did_you_mean
from bot.lazy import regex
from bot.model import Fault

MAX_DEPTH = 24
MAX_VALUES = 50_000  # once aliases are expanded
MAX_CHARACTERS = 2_000_000
_ISSUE_NUMBER = regex(r" #\d")

Location = tuple[str | int, ...]
Model = TypeVar("Model", bound=BaseModel)


class DocumentError(Exception):
    def __init__(self, *faults: Fault) -> None:
        super().__init__(*map(str, faults))
        self.faults = faults


@dataclass(frozen=True)
class Document:
    """A YAML value. Scalars other than null, true and false stay strings, so that 14.10 is not 14.1."""

    file: str
    value: Any
    node: yaml.Node

    def line(self, *location: str | int) -> int:
        """The line of the deepest part of the location that exists."""
        return self._find(location)[0]

    def _find(self, location: Location) -> tuple[int, yaml.Node]:
        node, line = self.node, _line(self.node)
        for step in location:
            if isinstance(node, yaml.MappingNode):
                for key, value in node.value:
                    if key.value == step:
                        node, line = value, _line(key)
                        break
            elif isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value):
                node = node.value[step]
                line = _line(node)
        return line, node

    def items(self) -> list["Document"]:
        """The entries if it is a list, and otherwise itself."""
        if not isinstance(self.value, list):
            return [self]
        return [Document(self.file, *entry) for entry in zip(self.value, self.node.value, strict=True)]

    def as_yaml(self) -> str:
        """In the writer's own quoting, but without comments."""
        text: str = yaml.serialize(self.node, allow_unicode=True, width=10_000)
        return text

    def validate(self, model: type[Model], context: str | None = None) -> Model:
        try:
            return model.model_validate(self.value, context=context)
        except ValidationError as error:
            # A list whose only item is faulty is also called too short, which would mislead.
            outer = {e["loc"][:end] for e in error.errors() for end in range(len(e["loc"]))}
            errors = (e for e in error.errors() if e["type"] != "too_short" or e["loc"] not in outer)
            faults = (Fault(self.file, self._line_of(e), _describe(e, model)) for e in errors)
            raise DocumentError(*sorted(set(faults), key=lambda f: (f.line, f.message))) from None

    def _line_of(self, error: Any) -> int:
        """A lone key without its colon is valid YAML: text, on the line below the key that holds it."""
        key_line, node = self._find(error["loc"])
        return _line(node) if error["type"] == "model_type" and node.value else key_line


def read_documents(file: str, data: bytes, context: str | None = None) -> list[Document]:
    """The file's documents that are not empty. Raises DocumentError."""
    try:
        if context != TRUSTED:
            _refuse_traps(file, data)
        builder = _Builder(file)
        nodes = yaml.compose_all(data, Loader=yaml.CSafeLoader)
        documents = [Document(file, builder.build(node), node) for node in nodes]
    except yaml.MarkedYAMLError as error:
        raise DocumentError(syntax_fault(file, data, error)) from None
    except yaml.reader.ReaderError as error:
        line = data.count(b"\n", 0, error.position) + 1
        raise DocumentError(Fault(file, line, f"{error.reason}: save the file as plain UTF-8")) from None
    return [document for document in documents if document.value is not None]


def _line(node: yaml.Node) -> int:
    line: int = node.start_mark.line
    return line + 1


def _refuse_traps(file: str, data: bytes) -> None:
    """Deep nesting, which would crash the C code that composes, and "see #12", which YAML would cut short."""
    depth, lines = 0, data.decode("utf-8-sig", errors="replace").split("\n")
    for event in yaml.parse(data, Loader=yaml.CSafeLoader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        row, column = (event.end_mark.line, event.end_mark.column) if event.end_mark else (0, 0)
        if depth > MAX_DEPTH:
            raise DocumentError(Fault(file, row + 1, f"nested more than {MAX_DEPTH} deep"))
        unquoted = isinstance(event, yaml.ScalarEvent) and not event.style and row < len(lines)
        if unquoted and _ISSUE_NUMBER.match(lines[row], column):
            raise DocumentError(
                Fault(file, row + 1, "YAML takes ' #' for a comment; put the value in quotes")
            )


class _Builder:
    """Turns nodes into plain values, counting what aliases expand to."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.values = self.characters = 0

    def build(self, node: yaml.Node, depth: int = 0) -> Any:
        self.values += 1
        if self.values > MAX_VALUES or self.characters > MAX_CHARACTERS or depth > MAX_DEPTH:
            raise self._error(node, "too large once its aliases are expanded")
        if not node.tag.startswith("tag:yaml.org,2002:") or "python/" in node.tag:
            raise self._error(node, "YAML tags are not supported; quote a value that starts with !")
        if isinstance(node, yaml.MappingNode):
            return dict(self._pairs(node, depth + 1))
        if isinstance(node, yaml.SequenceNode):
            return [self.build(item, depth + 1) for item in node.value]
        self.characters += len(node.value)
        if node.tag.endswith(":bool"):
            return {"true": True, "false": False}.get(node.value.lower(), node.value)
        return None if node.tag.endswith(":null") else node.value

    def _pairs(self, node: yaml.MappingNode, depth: int) -> Iterator[tuple[str, Any]]:
        seen: set[str] = set()
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                raise self._error(key, "a key must be a word; quote a value that starts with {{")
            if key.value in seen:
                raise self._error(key, f"the key '{key.value}' is given twice")
            built = self.build(value, depth)
            if key.value == "<<" and isinstance(built, dict):
                yield from ((name, item) for name, item in built.items() if name not in seen)
            else:
                seen.add(key.value)
                yield key.value, built

    def _error(self, node: yaml.Node, message: str) -> DocumentError:
        return DocumentError(Fault(self.file, _line(node), message))


def _describe(error: Any, model: type[BaseModel]) -> str:
    keys = [step for step in error["loc"] if isinstance(step, str) and "[" not in step]
    place = ".".join(keys)
    if error["type"] == "extra_forbidden":
        return f"unknown key '{place}'{did_you_mean(keys[-1], _keys_at(model, keys[:-1]))}"
    if error["type"] == "missing":
        return f"'{place}' is required"
    message: str = error["msg"].removeprefix("Value error, ")
    if error["type"] == "model_type":
        message = "expected keys with values, as in 'key: value'"
    elif error["type"] == "string_type" and error["input"] is None:
        message = "has no value; quote one that starts with #"
    elif error["type"] == "string_type" and isinstance(error["input"], dict):
        message = "expected text; put a value that holds ': ' in quotes"
    elif error["type"] == "literal_error":
        message += did_you_mean(str(error["input"]), error["ctx"]["expected"].split("'")[1::2])
    return f"{place}: {message}" if place else message


def _keys_at(model: type[BaseModel], keys: list[str]) -> list[str]:
    fields = {field.alias or name: field for name, field in model.model_fields.items()}
    if not keys:
        return list(fields)
    if keys[0] not in fields:
        return _keys_at(model, keys[1:])
    return [key for inner in _models_in(fields[keys[0]].annotation) for key in _keys_at(inner, keys[1:])]


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)
