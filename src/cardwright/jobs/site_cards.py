"""The cards as the web site shows them: their texts, their facts, and the names of their decks and tags."""

from collections.abc import Iterator, Sequence
from typing import Any

from cardwright.model.folding import unaccented
from cardwright.model.frame import Faces
from cardwright.model.game import Card, Game
from cardwright.model.paths import is_picture
from cardwright.model.second_faces import BACK, named_backs, second_face
from cardwright.model.site import Fact, SiteCard
from cardwright.model.units import Duration
from cardwright.text.filling import printed_duration
from cardwright.text.language import format_number
from cardwright.text.layout_names import fields_used
from cardwright.text.listed_fields import listed_fields

# Fields that say how a card looks, or that the site shows in another way.
_NOT_FACTS = frozenset({"id", "deck", "copies", "tags", "icon", "color", "image", "back", "layout"})


def headings_and_facts(game: Game, every_card: Sequence[Faces]) -> list[str]:
    """The words that the site puts around the cards, some of which are labels."""
    cards = list(site_cards(every_card, game))
    facts = (words for card in cards for fact in card.facts.values() for words in fact)
    return [*deck_names(game).values(), *tag_names(cards, game).values(), *facts]


def deck_names(game: Game) -> dict[str, str]:
    if len(game.decks) == 1 and f"deck-{game.decks[0].id}" not in game.labels:
        return {game.decks[0].id: game.title.plain}
    return {deck.id: _name(deck.id, game, "deck-") for deck in game.decks}


def tag_names(cards: Sequence[SiteCard], game: Game) -> dict[str, str]:
    tags = {tag: _name(tag, game, "tag-") for card in cards for tag in card.faces.card.tags}
    return dict(sorted(tags.items(), key=lambda tag: unaccented(tag[1])))


def _name(id: str, game: Game, label_prefix: str = "") -> str:
    if label := game.labels.get(label_prefix + id) or game.labels.get(id):
        return label.plain
    words = id.replace("_", " ").replace("-", " ")
    return words[:1].upper() + words[1:]


def site_cards(cards: Sequence[Faces], game: Game) -> Iterator[SiteCard]:
    """Only with the fields that their layouts print, as the others may be the designer's private notes."""
    headings = {deck.id: listed_fields(deck, game) for deck in game.decks}
    printed = {deck.id: {*fields_used(deck.layout), *headings[deck.id]} for deck in game.decks}
    backs = named_backs(game)
    for faces in cards:
        card, duration = faces.card, faces.card.fields.get("duration")
        other = faces.back and (backs.get(str(card.fields.get("back"))) or second_face(card))
        texts, facts = {}, {}
        for prefix, face in (("", card), (BACK, other)) if other else (("", card),):
            listed, public = headings[face.deck], printed[face.deck] | {"level", "duration"}
            for name in (name for name in face.fields if name in public and not name.startswith(BACK)):
                shown = _shown(face, name, game)
                if shown and name in face.texts and name not in listed:
                    texts[prefix + name] = face.texts[name]
                if shown and name not in _NOT_FACTS:
                    heading = _name(name, game) if name in game.labels or name not in listed else listed[name]
                    facts[prefix + name] = Fact(heading, str(face.fields[name]), shown)
        yield SiteCard(faces, texts, facts, duration.seconds if isinstance(duration, Duration) else 0)


def _shown(card: Card, name: str, game: Game) -> str:
    """A field's value in the game's language. It is empty for a value that has no short form."""
    value: Any = card.fields[name]
    if name in card.texts:
        return card.texts[name].plain
    if isinstance(value, Duration):
        return printed_duration(value, game)
    if isinstance(value, int | float) and not isinstance(value, bool):
        number, label = format_number(value, game.language), game.labels.get(f"{name}-{value}")
        return f"{number} · {label.plain}" if label else number
    if not isinstance(value, str) or is_picture(value) or value.startswith("#"):
        return ""
    label = game.labels.get(f"{name}-{value}") or game.labels.get(value)
    return label.plain if label else value
