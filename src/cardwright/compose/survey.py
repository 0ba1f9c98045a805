"""What drawing one card needs to know of the game's other cards."""

from typing import NamedTuple

from cardwright.model.caching import weak_cache
from cardwright.model.game import Card, Game
from cardwright.model.second_faces import BACK, named_backs
from cardwright.text.listed_fields import listed_fields


class DeckSurvey(NamedTuple):
    """`fields` are those that its layout may name, and `listed` those that its cards list, with headings.

    `numbers` holds each card's place in the deck, from 1, by its id.
    """

    fields: frozenset[str]
    has_words: bool
    listed: dict[str, str]
    numbers: dict[str, int]


class Survey(NamedTuple):
    decks: dict[str, DeckSurvey]
    named_backs: dict[str, Card | None]


@weak_cache
def survey_of(game: Game) -> Survey:
    decks, of_cards = {}, frozenset[str]().union(*(card.fields for card in game.cards))
    for deck in game.decks:
        # A field that one card lacks is nothing; a name that no card or schema has is a mistake.
        fields = of_cards.union(deck.known_fields, deck.layout.fields)
        decks[deck.id] = DeckSurvey(
            fields | {name.removeprefix(BACK) for name in fields},
            any(card.fields.get("title") or card.fields.get("text") for card in deck.cards),
            listed_fields(deck, game),
            {card.id: number for number, card in enumerate(deck.cards, start=1)},
        )
    return Survey(decks, named_backs(game))
