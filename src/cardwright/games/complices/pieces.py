"""Cards as the engine handles them, and the kinds of effect that it tells apart."""

from abc import abstractmethod
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from cardwright.games.complices.terms import OBSTACLE, OBSTACLE_PILE, SEATS, partner_of
from cardwright.rules import Card, Event, Move, Seat

if TYPE_CHECKING:
    from cardwright.games.complices.race import Race

Rounds = tuple[Seat, ...]
"""Who stands as a card's player, each time that it happens: nobody once cancelled, both once mirrored."""


@cache
def swapped(rounds: Rounds) -> Rounds:
    return tuple(map(partner_of, rounds))


class Piece:
    """A card's behaviour, with its moves and events made once for each seat. A challenge has no effect."""

    def __init__(self, card: Card, effect: "Effect | None") -> None:
        self.id = card.id
        self.copies = card.copies
        self.effect = effect
        self.answers = isinstance(effect, Riposte)
        self.pile = OBSTACLE_PILE if card.deck == OBSTACLE else int(card.fields["level"])
        self.lasts = int(card.fields.get("lasts", 0))
        duration = card.fields.get("duration")
        self.timers = tuple(Event("timer", seat, card.id, duration.seconds) for seat in SEATS if duration)
        self.draw = tuple(Move(seat, "draw", (card.id,)) for seat in SEATS)
        self.play = tuple(Move(seat, "play", (card.id,)) for seat in SEATS)
        secret = self.pile != OBSTACLE_PILE
        self.drawn = tuple(
            Event("draw", seat, card.id, witnesses=(seat,) if secret else None) for seat in SEATS
        )
        self.accepted = tuple(Event("accept", seat, card.id) for seat in SEATS)
        self.played = tuple(Event("play", seat, card.id) for seat in SEATS)

    def __repr__(self) -> str:
        return f"<{self.id}>"


class Running(NamedTuple):
    """A lasting obstacle before its victim. It is `acting` during the turns that it counts."""

    card: Piece
    effect: "Lasting"
    turns: int
    acting: bool = False


@dataclass(frozen=True)
class Effect:
    """A card's `effect`. The fields of a subclass are its parameters."""

    answers: ClassVar[bool] = False
    lasts: ClassVar[bool] = False


@dataclass(frozen=True)
class Action(Effect):
    """Happens when its card is played or, for an obstacle, drawn."""

    @property
    def touches_partner(self) -> bool:
        return False

    @abstractmethod
    def happen(self, race: "Race", seat: Seat, card: Piece) -> None: ...


@dataclass(frozen=True)
class Lasting(Action):
    """Stays before its victim and hinders their next turns."""

    lasts = True
    skips_turn: ClassVar[bool] = False
    bars_play: ClassVar[bool] = False

    def happen(self, race: "Race", seat: Seat, card: Piece) -> None:
        race.discard.remove(card)
        race.running[seat] += (Running(card, self, card.lasts),)

    def alter_roll(self, squares: int) -> int:
        return squares


@dataclass(frozen=True)
class Riposte(Effect):
    """Answers the card just played."""

    answers = True

    @abstractmethod
    def alter_rounds(self, rounds: Rounds, without: Rounds) -> Rounds:
        """What becomes of `rounds`. `without` is what would happen but for the card answered."""


@dataclass(frozen=True)
class Replay(Effect):
    """Plays again a challenge that lies face up."""

    whose: str
