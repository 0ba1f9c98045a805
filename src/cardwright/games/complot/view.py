"""What one seat knows of a game."""

from enum import StrEnum
from typing import NamedTuple

from cardwright.games.complot.lineup import Action, Lineup
from cardwright.rules import Seat

Cards = tuple[str, ...]


class Question(StrEnum):
    """What the game waits for."""

    DRAW = "draw"
    ACT = "act"
    CHALLENGE = "challenge"
    BLOCK = "block"
    LOSE = "lose"
    KEEP = "keep"
    SHOW = "show"
    JUDGE = "judge"


class Attempt(NamedTuple):
    """The action of this turn, and the coins already paid for it."""

    seat: Seat
    action: Action
    target: Seat | None
    paid: int


class Claim(NamedTuple):
    """A seat's claim that it holds `card` or, with `denial`, that it does not."""

    seat: Seat
    card: str
    denial: bool = False
    blocks: bool = False


class ClaimHistory(NamedTuple):
    """What all have heard of a seat's hand since it last took a card.

    It has `claimed` some characters. It `lacks` those that a challenge disproved, and
    `unused_blocks` are those with which it could have blocked an attack, but did not.
    """

    claimed: frozenset[str] = frozenset()
    lacks: frozenset[str] = frozenset()
    unused_blocks: frozenset[str] = frozenset()


class View(NamedTuple):
    """What one seat knows.

    Only `hand`, `drawn` and `glimpsed` are secrets, and they are this seat's own.

    `drawn` holds the cards taken for an exchange. `glimpsed` gives, for each seat, a card that it showed this
    one and must still hold, or None. `holding` counts each seat's hidden cards.
    """

    lineup: Lineup
    seat: Seat
    hand: Cards
    drawn: Cards
    glimpsed: tuple[str | None, ...]
    holding: tuple[int, ...]
    lost: tuple[Cards, ...]
    coins: tuple[int, ...]
    factions: tuple[str, ...]
    reserve: int
    histories: tuple[ClaimHistory, ...]
    turn: Seat
    question: Question | None
    attempt: Attempt | None
    claim: Claim | None
