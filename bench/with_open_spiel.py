"""Plays so many random games of Kuhn poker with OpenSpiel's C++ engine, a move at a time from Python."""

import sys
from random import Random

import pyspiel

game, rng, count, total = pyspiel.load_game("kuhn_poker"), Random(1), int(sys.argv[1]), 0.0
for _ in range(count):
    state = game.new_initial_state()
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))  # every card is as likely as another
    total += state.returns()[0]
print(f"Mean score of seat 1: {total / count:.3f}")
