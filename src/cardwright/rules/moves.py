"""The values that pass between a game and its players: seats, moves, events and faults."""

import re
from typing import NamedTuple

from cardwright.model.diagnostics import InputError
from cardwright.model.places import Span

Seat = int
"""A player's place at the table. Code counts seats from 0; whatever people read counts them from 1."""

_WRITTEN_MOVE = re.compile(r"\s*([1-9][0-9]{0,3})\s+(\S+)(.*)", re.DOTALL)


class Move(NamedTuple):
    """Something that a seat does, or that chance does to it. `str()` gives `SEAT VERB ARGS`.

    The verb and each argument are single words. Three verbs have a meaning in every game: `pass`
    declines an opportunity, `stop` is the stop word, and `draw CARD`, when chance makes it, takes that
    card off a deck.
    """

    seat: Seat
    verb: str
    args: tuple[str, ...] = ()

    @classmethod
    def parse(cls, written: str) -> "Move":
        parts = _WRITTEN_MOVE.fullmatch(written)
        if parts is None:
            raise InputError(
                f"`{written}` is not a move", "write a seat counted from 1, then a verb, as in `1 pass`"
            )
        return cls(int(parts[1]) - 1, parts[2], tuple(parts[3].split()))

    def __str__(self) -> str:
        return " ".join((str(self.seat + 1), self.verb, *self.args))


class Event(NamedTuple):
    """Something that happened to `seat`. `card` is a card's id.

    Statistics and coverage understand four kinds. A rule set adds its own, which are counted by name.

    - `turn`: the seat's turn begins. `number` is the game's stage, such as its level, or 0.
    - `draw`: the seat draws `card`.
    - `play`: `card` takes effect.
    - `timer`: something starts that takes `number` seconds of real time.

    With `witnesses`, only those seats learn which card it was. `words` say more, and all seats learn them.
    """

    kind: str
    seat: Seat
    card: str | None = None
    number: int = 0
    target: Seat | None = None
    witnesses: tuple[Seat, ...] | None = None
    words: tuple[str, ...] = ()

    def seen_by(self, seat: Seat | None) -> "Event":
        """The event as a seat knows it, or with None as an onlooker does."""
        return self if self.witnesses is None or seat in self.witnesses else self._replace(card=None)


class Fault(NamedTuple):
    """Something that a sound game never lets happen. `card` is the id of the card to blame, if any.

    That of a step in a rules file has the step's `span` and a `hint`, and is `endless` if it is a loop.
    """

    message: str
    card: str | None = None
    span: Span | None = None
    hint: str = ""
    endless: bool = False


class IllegalMove(Exception):  # noqa: N818
    """Raised when the rules do not allow `move` now."""

    def __init__(self, move: Move) -> None:
        super().__init__(move)
        self.move = move

    def __str__(self) -> str:
        return f"`{self.move}` is not legal now"
