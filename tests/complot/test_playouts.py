"""Seeded games of each variant break no invariant, and end."""

import pytest
from complot.real_game import VARIANTS, engine

from cardwright.games.complot import RULES
from cardwright.rules.playout import play_out, random_bot

BOTS = [*RULES.bots.values(), random_bot]


@pytest.mark.soak
@pytest.mark.parametrize("players", [3, 6, 8])
@pytest.mark.parametrize("variant", VARIANTS)
def test_games_end_with_one_player_left_and_no_fault(variant, players, soak):
    for number in range(10_000 if soak else 16):
        # Every other game is among bots of one kind, since those are the likeliest to stall.
        mixed, first = number % 2, number // 2
        bots = [BOTS[(first + seat * mixed) % len(BOTS)] for seat in range(players)]
        playout = play_out(engine(players, variant), bots, 4, number, checked=True)
        assert (playout.faults, playout.finished) == ((), True), f"game {number}"
        hands = playout.state.facts()["hands"]
        assert [seat for seat, hand in enumerate(hands) if hand] == [playout.state.winner]
