"""The cards, piles and track of Complices, in the form that the engine plays with."""

from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import NamedTuple, Self

from cardwright.games.complices.effects import EffectList, LastingEffect, Reaction, effect_of
from cardwright.games.complices.terms import (
    LEVELS,
    NEUTRAL,
    OBSTACLE,
    OBSTACLE_PILE,
    PILES,
    SEATS,
    die_of,
    hand_size_of,
)
from cardwright.rules import Card, Event, Game, Move, Seat


class GameCard:
    """A card as the engine plays it. A challenge has no `effect`.

    Its moves and events are made once for each seat, for speed.
    """

    def __init__(self, card: Card) -> None:
        self.id = card.id
        self.copies = card.copies
        self.effect = effect_of(card)
        self.effects = self.effect.effects if isinstance(self.effect, EffectList) else (self.effect,)
        self.answers = isinstance(self.effect, Reaction)
        self.pile = OBSTACLE_PILE if card.deck == OBSTACLE else int(card.fields["level"])
        self.lasts = int(card.fields.get("lasts", 0))
        duration = card.fields.get("duration")
        self.timers = tuple(Event("timer", seat, card.id, duration.seconds) for seat in SEATS if duration)
        self.draw = tuple(Move(seat, "draw", (card.id,)) for seat in SEATS)
        self.play = tuple(Move(seat, "play", (card.id,)) for seat in SEATS)
        secret = self.pile != OBSTACLE_PILE
        self.drawn = tuple(
            Event("draw", seat, card.id, witnesses=(seat,) if secret else None) for seat in SEATS
        )
        self.accepted = tuple(Event("accept", seat, card.id) for seat in SEATS)
        self.played = tuple(Event("play", seat, card.id) for seat in SEATS)

    def __repr__(self) -> str:
        return f"<{self.id}>"


class RunningObstacle(NamedTuple):
    """A lasting obstacle in front of a player. It is `acting` during the turns that it counts."""

    card: GameCard
    effect: LastingEffect
    turns: int
    acting: bool = False


class Pile:
    """A pile to draw from.

    It has no order: chance picks each card as it is drawn.

    `draws` holds for each seat the move that draws each card. Listing them anew for every draw is slow.
    """

    __slots__ = ("_cards", "draws")

    def __init__(self, cards: Iterable[GameCard]) -> None:
        self._cards = list(cards)
        self.draws = [[card.draw[seat] for card in self._cards] for seat in SEATS]

    def __iter__(self) -> Iterator[GameCard]:
        return iter(self._cards)

    def remove(self, card: GameCard) -> None:
        place = self._cards.index(card)
        del self._cards[place], self.draws[0][place], self.draws[1][place]

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin._cards, twin.draws = self._cards.copy(), [moves.copy() for moves in self.draws]
        return twin


class Track:
    """The board's squares, in order.

    Squares count from 0, which is Départ, to `finish`, which is Arrivée.

    `levels` gives for each square the highest level that a pawn has met by the time it gets there. `arrivals`
    holds the event of each seat's pawn stopping on it.
    """

    def __init__(self, game: Game) -> None:
        zones = game.board.zones if game.board else ()
        self.squares = (NEUTRAL, *(square for zone in zones for square in zone.squares), NEUTRAL)
        levels = (
            LEVELS[0],
            *(int(zone.level or LEVELS[0]) for zone in zones for _ in zone.squares),
            LEVELS[0],
        )
        self.levels = tuple(accumulate(levels, max))
        self.finish = len(self.squares) - 1
        self.arrivals = [
            [Event("move", seat, number=square) for seat in SEATS] for square in range(len(levels))
        ]


class Components:
    """The cards, piles, track and options with which every game starts. They never change."""

    def __init__(self, game: Game) -> None:
        self.answer_specials: bool = game.options.get("answer-specials", False)
        self.ceiling = int(game.options.get("ceiling", LEVELS[-1]))
        self.hand_size = hand_size_of(game)
        self.opening_rolls, self.rolls = (
            [tuple(Move(seat, verb, (str(face),)) for face in die_of(game)) for seat in SEATS]
            for verb in ("open", "roll")
        )
        self.rolled = {
            roll: Event("roll", roll.seat, number=int(roll.args[0])) for rolls in self.rolls for roll in rolls
        }
        self.track = Track(game)
        self.cards = {card.id: GameCard(card) for card in game.cards if _is_in_a_pile(card)}
        self.copies = {card: card.copies for card in self.cards.values()}
        self.piles = [
            Pile(card for card in self.cards.values() if card.pile == pile for _ in range(card.copies))
            for pile in PILES
        ]
        # By level and seat, the move that claims each challenge as a prize.
        self.claims = {level: [_claims(self.piles[level], seat) for seat in SEATS] for level in LEVELS}


def _claims(pile: Pile, seat: Seat) -> dict[GameCard, Move]:
    return {card: Move(seat, "prize", (card.id,)) for card in pile if card.effect is None}


def _is_in_a_pile(card: Card) -> bool:
    return card.copies > 0 and (card.deck == OBSTACLE or "level" in card.fields)
