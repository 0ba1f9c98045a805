"""A small Complices with one card of each behaviour, and tracks drawn in a line of text."""

from rules import made_up

from cardwright.games.complices import RULES
from cardwright.model.boards import Board, Zone
from cardwright.model.units import Duration
from cardwright.rules.rule_set import start_engine
from cardwright.rules.scenario import as_plain_data, facts_of, replay


def does(effect, **parameters):
    return {"effect": {"do": effect, **parameters}}


CHANCE = {
    "talk": {"level": 1, "copies": 9},
    "gaze": {"level": 1},
    "spa": {"level": 1, "duration": Duration(300)},
    "joke": {"level": 1},
    "kiss": {"level": 2, "copies": 2},
    "night": {"level": 3},
    "cancel": {"level": 1, "copies": 2, **does("cancel")},
    "shield": {"level": 1, "copies": 2, **does("reflect")},
    "mirror": {"level": 1, **does("mirror")},
    "revenge": {"level": 1, **does("replay", whose="partner")},
    "encore": {"level": 1, **does("replay", whose="self")},
    "dash": {"level": 1, **does("move", squares=3)},
    "leap": {"level": 1, **does("move", squares=3, trigger=False)},
    "lasso": {"level": 1, **does("move", squares=-2, who="partner")},
    "trade": {"level": 1, **does("swap")},
    "relief": {"level": 1, **does("release")},
    "stock": {"level": 1, **does("draw")},
}
OBSTACLES = {
    "back": does("move", squares=-2),
    "reverse": {"lasts": 1, "copies": 2, **does("reverse-roll")},
    "lazy": {"lasts": 1, "copies": 2, **does("skip-turn")},
    "limit": {"lasts": 2, "copies": 2, **does("cap-roll", at=3)},
    "tied": {"lasts": 2, **does("no-play")},
    "comfort": does("release"),
    "switch": does("swap"),
    "lose": does("discard"),
    "gift": does("give"),
    "leak": does("draw", who="partner"),
    "sing": {"duration": Duration(60), **does("forfeit")},
}
NEUTRAL = "." * 29
SQUARES = {".": "neutral", "c": "chance", "o": "obstacle"}


def game(track=NEUTRAL, chance=CHANCE, obstacles=OBSTACLES, **rest):
    """`track` lists the squares from 1: `.` neutral, `c` CHANCE, `o` OBSTACLE; `|` starts the next level."""
    zones = tuple(
        Zone(level, tuple(SQUARES[square] for square in squares), made_up.ORIGIN)
        for level, squares in enumerate(track.split("|"), 1)
    )
    decks = made_up.deck("chance", chance), made_up.deck("obstacle", obstacles)
    return made_up.game("complices", *decks, boards=(Board(zones, made_up.LAYOUT, made_up.ORIGIN),), **rest)


def engine(*track, **rest):
    return start_engine(RULES, game(*track, **rest))


def run(moves, track=NEUTRAL, *, chance=CHANCE, obstacles=OBSTACLES, options=None, expect=None, **setup):
    """Replays moves written with commas between them."""
    scenario = {
        "setup": {key.replace("_", "-"): value for key, value in setup.items()},
        "moves": moves.split(", ") if moves else [],
        "expect": expect or {},
    }
    return replay(engine(track, chance=chance, obstacles=obstacles, options=options or {}), scenario)


def state_after(*moves_and_track, **rest):
    result = run(*moves_and_track, **rest)
    assert result.failures == []
    return result.state


def after(*moves_and_track, **rest):
    """The facts of the game after these moves."""
    return as_plain_data(facts_of(state_after(*moves_and_track, **rest)))


def refused(*moves_and_track, **rest):
    """Whether the last move, and no other, is illegal."""
    return not run(*moves_and_track, expect={"illegal": True}, **rest).failures
