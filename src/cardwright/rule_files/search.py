"""The `search` bot: it tries each move in games that it imagines from its view, and keeps the best."""

from collections.abc import Sequence
from random import Random
from statistics import fmean, pstdev
from typing import NamedTuple, cast

from cardwright.rule_files.state import RulesState
from cardwright.rule_files.view import View
from cardwright.rules.moves import Move, Seat
from cardwright.rules.playout import random_bot

# Effort is counted in steps, never in time, so that a seed gives the same move on every machine.
_STEPS_A_DECISION = 1_500
_MOST_STEPS_A_DECISION = 200_000
_STEPS_A_GAME = 5_000
_STEPS_TO_SET_UP = 10
_FEWEST_DEALS = 2
_ROUNDS_AHEAD = 4


class _Outcome(NamedTuple):
    """A seat's share of the win, and how far it is ahead of its best rival."""

    share: float = 0
    lead: float = 0


def search_bot(view: View, moves: Sequence[Move], rng: Random) -> Move:
    """Every move meets the same deals and the same luck, so that a few games tell them apart."""
    outcomes: dict[Move, list[_Outcome]] = {move: [] for move in sorted(moves, key=lambda _: rng.random())}
    deals = steps = 0
    while steps < (_MOST_STEPS_A_DECISION if deals < _FEWEST_DEALS else _STEPS_A_DECISION):
        deal, luck = cast(RulesState, view.sample(rng)), rng.random()
        deals += 1
        for move, found in outcomes.items():
            if move in deal.choices() and steps < _MOST_STEPS_A_DECISION:
                state = deal.copy()
                found.append(_play_on(state, move, luck))
                steps += state.steps_run
            steps += _STEPS_TO_SET_UP
    spread = pstdev([each.lead for found in outcomes.values() for each in found] or [0]) or 1
    worth = {
        move: fmean(each.share + each.lead / spread for each in found)
        for move, found in outcomes.items()
        if found
    }
    return max(worth, key=worth.__getitem__, default=moves[0])


def _play_on(state: RulesState, move: Move, luck: float) -> _Outcome:
    """Makes the move, and then random ones: for a few rounds, or further until the scores change.

    The lead is the mean of those after each round, which luck sways less than the last.
    """
    state.shuffle_at_once(luck)
    rng, seats = Random(luck), state.engine.seats
    leads, round_ends = [], state.turns + seats
    state.perform(move)
    while (choices := state.choices()) and state.steps_run < _STEPS_A_GAME:
        if state.turns >= round_ends:
            leads.append(_outcome(state.ended(), move.seat).lead)
            if len(leads) >= _ROUNDS_AHEAD and leads[0] != leads[-1]:
                return _Outcome(1 / seats, fmean(leads[-_ROUNDS_AHEAD:]))
            round_ends += seats
        state.perform(random_bot(None, choices, rng))
    share, lead = _outcome(state.ended(), move.seat)
    return _Outcome(share, fmean([*leads, *[lead] * max(_ROUNDS_AHEAD - len(leads), 1)]))


def _outcome(state: RulesState, seat: Seat) -> _Outcome:
    if not state.best:
        return _Outcome()
    rules = state.engine.game.rules_file
    sign = -1 if rules and "least" in rules.data["winner"] else 1
    scores = [sign * score for score in state.scores]
    return _Outcome((seat in state.best) / len(state.best), scores.pop(seat) - max(scores, default=0))
