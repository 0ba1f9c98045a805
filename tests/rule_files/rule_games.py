"""Games with a rules file, for the tests of this folder."""

from fractions import Fraction
from pathlib import Path
from textwrap import dedent

import yaml
from support import small_game, write

import cardwright
from cardwright.project.playable import load_playable

GAMES = Path(__file__).with_name("games")
CARDS = """
    - {title: A, rank: 1}
    - {title: B, rank: 3}
    - {title: C, rank: 2, copies: 2}
"""
TABLE = """
    format: 1
    players: 3
    piles:
      stock: {cards: decks.main, visible: all, refill: discard}
      discard: {visible: all}
      hand: {per-player: true, visible: owner}
    counters:
      n: {}
      log: {start: "''"}
      score: {per-player: true}
"""


def engine_of(folder, **options):
    return load_playable(folder, options=options).engine


def endings(state, chance=Fraction(1)):
    choices = state.choices()
    if not choices:
        yield state, chance
    for move in choices:
        yield from endings(state.apply(move), chance / len(choices))


def game_with(folder, rules, cards=CARDS, table=TABLE):
    """`rules` follow the piles and counters of `table`."""
    small_game(folder, cards, more="rules: rules.yaml\n")
    write(folder / "rules.yaml", dedent(table) + dedent(rules))
    return folder


def failures(folder, moves=(), draws=(), **expect):
    """What a scenario finds wrong."""
    scenario = {"game": ".", "setup": {"draws": list(draws)}, "moves": list(moves), "expect": expect}
    path = write(folder / "scenario.yaml", yaml.safe_dump(scenario))
    return [found.message for found in cardwright.replay(path)[path]]
