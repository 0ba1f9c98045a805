"""The opening roll, the order of turns, and the lasting obstacles that weigh on them."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardwright.games.complices.actions import move_by_die
from cardwright.games.complices.components import Running
from cardwright.games.complices.playing import PLAY
from cardwright.games.complices.state import Race, Step
from cardwright.games.complices.terms import DIE, SEATS, partner_of
from cardwright.rules import Event, Move, Seat

_OPENING_ROLLS = [tuple(Move(seat, "open", (str(face),)) for face in DIE) for seat in SEATS]
_ROLLS = [tuple(Move(seat, "roll", (str(face),)) for face in DIE) for seat in SEATS]
_ROLLED = {roll: Event("roll", roll.seat, number=int(roll.args[0])) for rolls in _ROLLS for roll in rolls}


@dataclass(slots=True)
class Opening(Step):
    """Each rolls to see who starts. `to_beat` is the first seat's roll, once made."""

    by_chance = True
    to_beat: int | None = None

    def begin(self, race: Race) -> Sequence[Move]:
        return _OPENING_ROLLS[0 if self.to_beat is None else 1]

    def implied_move(self) -> Move:
        """A scenario that leaves the opening out has the first seat start."""
        return _OPENING_ROLLS[0][-1] if self.to_beat is None else _OPENING_ROLLS[1][0]

    def perform(self, race: Race, move: Move) -> None:
        face = int(move.args[0])
        race.events.append(Event("open", move.seat, number=face))
        if self.to_beat is None:
            race.agenda.append(Opening(to_beat=face))
        elif face == self.to_beat:
            race.agenda.append(Opening())
        else:
            race.agenda.append(TURN[move.seat if face > self.to_beat else partner_of(move.seat)])


@dataclass(slots=True)
class Turn(Step):
    """Closes the partner's turn and lays out this seat's."""

    seat: Seat

    def begin(self, race: Race) -> Sequence[Move]:
        seat, partner = self.seat, partner_of(self.seat)
        if race.running[partner]:
            _count_down(race, partner)
        race.turn = seat
        race.begin_turn(seat, race.level)
        race.agenda.append(TURN[partner])
        if race.running[seat]:
            race.running[seat] = _set_acting(race.running[seat])
            if skip := _first_skip(race.running[seat]):
                race.events.append(Event("skip", seat, skip.card.id))
                return ()
        race.agenda += (PLAY[seat], _ROLL[seat])
        return ()


@dataclass(slots=True)
class Roll(Step):
    by_chance = True
    seat: Seat

    def begin(self, race: Race) -> Sequence[Move]:
        return _ROLLS[self.seat]

    def perform(self, race: Race, move: Move) -> None:
        rolled = _ROLLED[move]
        race.events.append(rolled)
        squares = rolled.number
        for obstacle in race.running[self.seat]:
            if obstacle.acting:
                squares = obstacle.effect.alter_roll(squares)
        move_by_die(race, self.seat, squares)


def _first_skip(obstacles: Sequence[Running]) -> Running | None:
    return next((each for each in obstacles if each.effect.skips_turn), None)


def _set_acting(obstacles: Sequence[Running]) -> tuple[Running, ...]:
    """A lost turn is served alone. Otherwise the oldest obstacle of each effect acts, and its twins wait."""
    if skip := _first_skip(obstacles):
        acting = [skip]
    else:
        acting = list({each.effect: each for each in reversed(obstacles)}.values())
    # Two copies of a card are equal, so they are told apart by identity.
    return tuple(each._replace(acting=any(each is one for one in acting)) for each in obstacles)


def _count_down(race: Race, seat: Seat) -> None:
    left = []
    for obstacle in race.running[seat]:
        if turns := obstacle.turns - obstacle.acting:
            left.append(Running(obstacle.card, obstacle.effect, turns))
        else:
            race.discard.append(obstacle.card)
    race.running[seat] = tuple(left)


TURN = tuple(Turn(seat) for seat in SEATS)
_ROLL = tuple(Roll(seat) for seat in SEATS)
