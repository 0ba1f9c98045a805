"""Bots, and whole games between them, each decided by a seed and its number."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import floor
from random import Random
from typing import Any

from cardwright.rules.engine import Engine, State, View
from cardwright.rules.moves import Fault, IllegalMove, Move

# Bounds a game that stalls inside one turn.
_MOVES_PER_TURN = 200

Bot = Callable[[View, Sequence[Move], Random], Move]
"""Picks one of several moves from its seat's view, with no randomness but the generator's."""


@dataclass(frozen=True, slots=True)
class Playout:
    """A game as far as it went: to its end, to the turn limit, or to its first faults."""

    state: State[Any]
    moves: Sequence[Move]
    faults: Sequence[Fault] = ()

    @property
    def finished(self) -> bool:
        return not self.state.choices() and not self.state.step_fault


def play_out(
    engine: Engine,
    bots: Sequence[Bot[Any]],
    seed: int,
    number: int = 0,
    *,
    turn_limit: int | None = None,
    checked: bool = False,
    watch: Callable[[State[Any], Sequence[Move], Move], object] | None = None,
    moves: list[Move] | None = None,
) -> Playout:
    """Plays game `number` of `seed` with a bot for each seat. It is the same game in any process.

    With `checked`, it looks for faults after every move. `watch` is shown the state and the choices
    before each move. The moves are added to `moves` as they are made, so an exception leaves them there.
    """
    turn_limit = turn_limit or engine.turn_limit
    rng = Random(f"{seed}/{number}")
    state = engine.start({})
    moves = [] if moves is None else moves
    # Looked up once, as a simulation comes here millions of times.
    choices_now, perform, random = state.choices, state.perform, rng.random
    for _ in range(turn_limit * _MOVES_PER_TURN):
        if checked and (faults := tuple(state.faults())):
            return Playout(state, moves, faults)
        choices = choices_now()
        if not choices or state.turns > turn_limit:
            break
        if state.by_chance:
            move = choices[floor(random() * len(choices))]
        elif len(choices) == 1:
            move = choices[0]
        elif bots[choices[0].seat] is random_bot:  # which needs no view
            move = random_bot(None, choices, rng)
        else:
            seat = choices[0].seat
            move = bots[seat](state.view(seat), choices, rng)
            if move not in choices:
                raise IllegalMove(move)
        if watch:
            watch(state, choices, move)
        moves.append(move)
        # Nobody else holds this state, so it needs no copy.
        perform(move)
    return Playout(state, moves)


def random_bot(view: object, moves: Sequence[Move], rng: Random) -> Move:
    # `random()` is the one method whose sequence Python keeps from version to version.
    return moves[int(rng.random() * len(moves))]
