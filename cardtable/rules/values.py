"""Frozen dataclasses that are quicker to define, since every launch defines a score of them."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

Value = TypeVar("Value")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(kind: type[Value]) -> type[Value]:
    """As `dataclass(frozen=True)`, which would compile the three methods that are shared here."""
    kind.__doc__ = kind.__doc__ or kind.__name__  # or `dataclass` would work out a signature
    made: Any = dataclass(frozen=True, eq=False, repr=False)(kind)
    values = _getter([each.name for each in fields(made) if each.compare])

    def equal(self: Value, other: object) -> object:
        return values(self) == values(other) if type(self) is type(other) else NotImplemented

    made.__eq__, made.__hash__, made.__repr__ = equal, lambda self: hash(values(self)), _written
    return kind


def _getter(names: list[str]) -> Callable[[object], tuple[object, ...]]:
    if not names:
        return lambda _: ()
    get = attrgetter(*names)
    return get if len(names) > 1 else lambda value: (get(value),)


def _written(value: Any) -> str:
    shown = (f"{each.name}={getattr(value, each.name)!r}" for each in fields(value) if each.repr)
    return f"{type(value).__qualname__}({', '.join(shown)})"
