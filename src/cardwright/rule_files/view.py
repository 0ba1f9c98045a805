"""What one seat sees of a game that follows a rules file."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

from cardwright.rules.engine import State
from cardwright.rules.moves import Seat


class PileView(NamedTuple):
    """`cards` holds ids, top first, or is None if the seat cannot see them."""

    name: str
    owner: Seat | None
    size: int
    cards: tuple[str, ...] | None


class CounterView(NamedTuple):
    name: str
    owner: Seat | None
    value: Any


@dataclass(frozen=True, slots=True)
class View:
    """What a seat sees. `sample` gives a state that it cannot tell from the real one."""

    seat: Seat
    piles: tuple[PileView, ...]
    counters: tuple[CounterView, ...]
    sample: Callable[[Random], State["View"]] = field(compare=False, repr=False)
