"""The `record` decorator: a dataclass that is quick to make, and that only mypy keeps frozen."""

from dataclasses import dataclass, field
from typing import TypeVar, dataclass_transform

_Class = TypeVar("_Class", bound=type)


@dataclass_transform(frozen_default=True, eq_default=False, field_specifiers=(field,))
def record(cls: _Class) -> _Class:
    """A dataclass that is compared by identity, and that mypy keeps frozen.

    One that froze itself would take four times as long to make, and a named tuple twice as long to read.
    """
    return dataclass(slots=True, eq=False, repr=False)(cls)  # type: ignore[return-value]
