"""Values that are made when they are first used."""

import re
from functools import cached_property
from typing import Any, AnyStr, Self, TypeVar, cast, overload

T = TypeVar("T")


class lazy_property(cached_property[T]):
    """A `cached_property` without Python 3.11's lock, on which all of a class's instances would wait."""

    @overload
    def __get__(self, instance: None, owner: type[Any] | None = None) -> Self: ...
    @overload
    def __get__(self, instance: object, owner: type[Any] | None = None) -> T: ...
    def __get__(self, instance: object, owner: type[Any] | None = None) -> Self | T:
        if instance is None:
            return self
        value = vars(instance)[str(self.attrname)] = self.func(instance)
        return value


def regex(pattern: AnyStr, flags: int = 0) -> re.Pattern[AnyStr]:
    """Like `re.compile`, but deferred. One diagnosis uses few of the engine's patterns."""
    return cast(re.Pattern[AnyStr], LazyRegex(pattern, flags))


class LazyRegex:
    def __init__(self, pattern: str | bytes, flags: int) -> None:
        self.pattern, self._flags = pattern, flags

    def __getattr__(self, name: str) -> Any:
        value = vars(self)[name] = getattr(re.compile(self.pattern, self._flags), name)
        return value
