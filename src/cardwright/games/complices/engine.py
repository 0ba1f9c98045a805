"""The Complices engine: one game's cards, track and options, ready to play."""

from collections.abc import Mapping
from typing import Any

from cardwright.games.complices.effects import effect_of
from cardwright.games.complices.pieces import Piece
from cardwright.games.complices.pile import Pile
from cardwright.games.complices.race import Race
from cardwright.games.complices.setup import arrange
from cardwright.games.complices.terms import LEVELS, OBSTACLE, PILES, SEATS
from cardwright.games.complices.track import Track
from cardwright.games.complices.turns import TURN, Opening
from cardwright.rules import Card, Engine, Game, Move, Seat

# A sound game takes about one turn a square.
_TURNS_A_SQUARE = 10


class Complices(Engine):
    seats = len(SEATS)

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.answer_specials: bool = game.options.get("answer-specials", False)
        self.ceiling = int(game.options.get("ceiling", LEVELS[-1]))
        self.track = Track(game)
        self.turn_limit = max(self.turn_limit, _TURNS_A_SQUARE * self.track.finish)
        self.pieces = {card.id: Piece(card, effect_of(card)) for card in game.cards if _is_in_a_pile(card)}
        self.copies = {card: card.copies for card in self.pieces.values()}
        self.piles = [
            Pile(card for card in self.pieces.values() if card.pile == pile for _ in range(card.copies))
            for pile in PILES
        ]
        # By level and seat, the move that claims each challenge as a prize.
        self.claims = {level: [_claims(self.piles[level], seat) for seat in SEATS] for level in LEVELS}

    def start(self, setup: Mapping[str, Any]) -> Race:
        race = Race(self)
        arrange(race, setup)
        race.agenda.append(TURN[int(setup["turn"]) - 1] if "turn" in setup else Opening())
        race.go_on()
        return race

    def cards_to_draw(self) -> list[Card]:
        return [
            card
            for card in filter(_is_in_a_pile, self.game.cards)
            if self.pieces[card.id].pile <= self.ceiling
        ]


def playtest_options(game: Game) -> list[dict[str, Any]]:
    """The pair may lift their ceiling, or take up the variant, whatever the box proposes."""
    return [{"ceiling": LEVELS[-1], "answer-specials": True}]


def _claims(pile: Pile, seat: Seat) -> dict[Piece, Move]:
    return {card: Move(seat, "prize", (card.id,)) for card in pile if card.effect is None}


def _is_in_a_pile(card: Card) -> bool:
    return card.copies > 0 and (card.deck == OBSTACLE or "level" in card.fields)
