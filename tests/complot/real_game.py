"""The real game, ready to play."""

from functools import cache

from support import REPOSITORY

import cardwright
from cardwright.games.complot import RULES
from cardwright.rules.rule_set import start_engine

FOLDER = REPOSITORY / "cards/complot"
VARIANTS = {
    "base": {},
    "inquisitor": {"inquisitor": True},
    "factions": {"factions": True},
    "both": {"inquisitor": True, "factions": True},
}


@cache
def game(language="fr"):
    return cardwright.load(FOLDER, language=language)


@cache
def engine(players=3, variant="base"):
    return start_engine(RULES, game(), {"players": players, **VARIANTS[variant]})


def after(state, *moves):
    for move in moves:
        state = state.apply(state.engine.read_move(move))
    return state
