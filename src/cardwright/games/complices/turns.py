"""The opening roll, the order of turns, and how lasting obstacles change them."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardwright.games.complices.actions import move_by_die
from cardwright.games.complices.components import RunningObstacle
from cardwright.games.complices.playing import PLAY
from cardwright.games.complices.state import ComplicesState, Step
from cardwright.games.complices.terms import DIE, SEATS, partner_of
from cardwright.rules import Event, Move, Seat

_OPENING_ROLLS = [tuple(Move(seat, "open", (str(face),)) for face in DIE) for seat in SEATS]
_ROLLS = [tuple(Move(seat, "roll", (str(face),)) for face in DIE) for seat in SEATS]
_ROLLED = {roll: Event("roll", roll.seat, number=int(roll.args[0])) for rolls in _ROLLS for roll in rolls}


@dataclass(slots=True)
class Opening(Step):
    """The step in which each rolls to see who starts. `to_beat` is the first seat's roll, once made."""

    by_chance = True
    to_beat: int | None = None

    def begin(self, state: ComplicesState) -> Sequence[Move]:
        return _OPENING_ROLLS[0 if self.to_beat is None else 1]

    def implied_move(self) -> Move:
        """A scenario that leaves the opening out has the first seat start."""
        return _OPENING_ROLLS[0][-1] if self.to_beat is None else _OPENING_ROLLS[1][0]

    def perform(self, state: ComplicesState, move: Move) -> None:
        face = int(move.args[0])
        state.events.append(Event("open", move.seat, number=face))
        if self.to_beat is None:
            state.agenda.append(Opening(to_beat=face))
        elif face == self.to_beat:
            state.agenda.append(Opening())
        else:
            state.agenda.append(TURN[move.seat if face > self.to_beat else partner_of(move.seat)])


@dataclass(slots=True)
class Turn(Step):
    """The step that ends the partner's turn and schedules this seat's roll and card."""

    seat: Seat

    def begin(self, state: ComplicesState) -> Sequence[Move]:
        seat, partner = self.seat, partner_of(self.seat)
        if state.running[partner]:
            _count_down(state, partner)
        state.turn = seat
        state.begin_turn(seat, state.level)
        state.agenda.append(TURN[partner])
        if state.running[seat]:
            state.running[seat] = _set_acting(state.running[seat])
            if skip := _first_skip(state.running[seat]):
                state.events.append(Event("skip", seat, skip.card.id))
                return ()
        state.agenda += (PLAY[seat], _ROLL[seat])
        return ()


@dataclass(slots=True)
class Roll(Step):
    """The step in which a seat rolls the die and moves."""

    by_chance = True
    seat: Seat

    def begin(self, state: ComplicesState) -> Sequence[Move]:
        return _ROLLS[self.seat]

    def perform(self, state: ComplicesState, move: Move) -> None:
        rolled = _ROLLED[move]
        state.events.append(rolled)
        squares = rolled.number
        for obstacle in state.running[self.seat]:
            if obstacle.acting:
                squares = obstacle.effect.alter_roll(squares)
        move_by_die(state, self.seat, squares)


def _first_skip(obstacles: Sequence[RunningObstacle]) -> RunningObstacle | None:
    return next((each for each in obstacles if each.effect.skips_turn), None)


def _set_acting(obstacles: Sequence[RunningObstacle]) -> tuple[RunningObstacle, ...]:
    """Marks the obstacles that act this turn.

    One that skips the turn acts alone. Otherwise the oldest of each effect acts, and the others wait.
    """
    if skip := _first_skip(obstacles):
        acting = [skip]
    else:
        acting = list({each.effect: each for each in reversed(obstacles)}.values())
    # Two copies of a card are equal, so they are told apart by identity.
    return tuple(each._replace(acting=any(each is one for one in acting)) for each in obstacles)


def _count_down(state: ComplicesState, seat: Seat) -> None:
    left = []
    for obstacle in state.running[seat]:
        if turns := obstacle.turns - obstacle.acting:
            left.append(RunningObstacle(obstacle.card, obstacle.effect, turns))
        else:
            state.discard.append(obstacle.card)
    state.running[seat] = tuple(left)


TURN = tuple(Turn(seat) for seat in SEATS)
_ROLL = tuple(Roll(seat) for seat in SEATS)
