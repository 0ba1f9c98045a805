"""The fixed names and figures of Complices."""

from cardwright.rules import Game, Move, Seat

CHANCE = "chance"
OBSTACLE = "obstacle"
NEUTRAL = "neutral"
DECKS = (CHANCE, OBSTACLE)
SQUARES = (NEUTRAL, CHANCE, OBSTACLE)

SEATS = (0, 1)
PASS = tuple(Move(seat, "pass") for seat in SEATS)
LEVELS = (1, 2, 3)
USUAL_DIE = 6
USUAL_HAND_SIZE = 7
PRIZE_CARDS = 3
LONGEST_CHAIN = 20
LONGEST_OBSTACLE = 20

# Each CHANCE pile goes by its level; the obstacles, which have none, come first.
OBSTACLE_PILE = 0
PILES = (OBSTACLE_PILE, *LEVELS)


def partner_of(seat: Seat) -> Seat:
    return 1 - seat


def die_of(game: Game) -> range:
    """The numbers that the game's die can show."""
    return range(1, int(game.options.get("die", USUAL_DIE)) + 1)


def hand_size_of(game: Game) -> int:
    return int(game.options.get("hand-size", USUAL_HAND_SIZE))
