"""Reads what is special to an expansion: its `game.yaml` over its base's, and its changes to cards."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from cardwright.files.bundled import bundled_games
from cardwright.model.diagnostics import Report, Severity, Topic, documented, nearest, suggest
from cardwright.model.game import Card, Deck, Game
from cardwright.model.places import Origin, Span, Step
from cardwright.model.units import Duration
from cardwright.read.card_file import CardReader
from cardwright.read.document import Document, Unquoted
from cardwright.read.schema.validation import Validator

BAD_EXPANSION = documented(
    "bad-expansion",
    Severity.ERROR,
    Topic.FILES,
    """`extends` must name a bundled game, and `change` and `remove` must name its cards.

    An expansion keeps the `rules` of its base.
    """,
)

_NOTHING = ("", "~", "null")


def base_folder(own: Document, report: Report) -> Path | None:
    name, games = own.data["extends"], bundled_games()
    if isinstance(name, str) and name.casefold() in games:
        return games[name.casefold()]
    hint = f"name one of the bundled games: {', '.join(games)}"
    report.error(BAD_EXPANSION, own.origin.at("extends"), f"there is no bundled game `{name}`", hint)
    return None


def over_base(own: Document, base: Document, report: Report) -> Document | None:
    """The expansion's `game.yaml`, completed by its base's. Each value keeps its place in its own file.

    The title stays the base's, as the backs print it. The expansion's own is the label `expansion`.
    """
    if own.data.get("rules", base.data["rules"]) != base.data["rules"]:
        message = f"an expansion keeps its base's `rules`, which is `{base.data['rules']}`"
        hint = "remove this line, or start from a copy of the game with `cardwright new --from`"
        report.error(BAD_EXPANSION, own.origin.at("rules"), message, hint)
        return None
    # Like any game, an expansion is in English unless it says otherwise.
    base = Document({key: value for key, value in base.data.items() if key != "language"}, base.origin)
    # A key with nothing after it changes nothing.
    data = {key: value for key, value in own.data.items() if value != "" and key != "title"}
    merged = _merged(base, Document(data, own.origin))
    if own.data.get("title"):
        labels = Origin(own.origin.span, parts={"expansion": own.origin.part("title")})
        named = Origin(own.origin.span, parts={"labels": labels})
        merged = _merged(Document({"labels": {"expansion": own.data["title"]}}, named), merged)
    if isinstance(terms := data.get("glossary"), list):
        theirs = base.data.get("glossary", [])
        found = [(term, base.origin.part("glossary", at)) for at, term in enumerate(theirs)]
        found += [
            (term, own.origin.part("glossary", at)) for at, term in enumerate(terms) if term not in theirs
        ]
        places = own.origin.part("glossary")._replace(
            parts={at: place for at, (_, place) in enumerate(found)}
        )
        glossary = Document(
            {"glossary": [term for term, _ in found]}, own.origin._replace(parts={"glossary": places})
        )
        merged = _merged(merged, glossary)
    return merged


def _merged(base: Document, own: Document) -> Document:
    """Mappings are merged key by key. Any other value of `own` takes the place of the base's."""
    if not (isinstance(base.data, dict) and isinstance(own.data, dict)):
        return own
    parts = {key: Document(value, base.origin.part(key)) for key, value in base.data.items()}
    for key, value in own.data.items():
        part = Document(value, own.origin.part(key))
        parts[key] = _merged(parts[key], part) if key in parts else part
    places: dict[Step, Origin] = {key: part.origin for key, part in parts.items()}
    return Document({key: part.data for key, part in parts.items()}, own.origin._replace(parts=places))


class CardChanges:
    """The `change` and `remove` of a `game.yaml`, which name cards of the base by id."""

    def __init__(self, written: Document, base: Game | None, report: Report) -> None:
        self._base, self._report = base, report
        self._changes: list[tuple[str, Document]] = []
        data, origin = written
        for id, fields in data.get("change", {}).items():
            if self._is_known(id, origin.key_at("change", id)):
                self._changes.append((id, Document(fields, origin.part("change", id))))
        for at, id in enumerate(data.get("remove", ())):
            # It stays with no copies, as a text of the base may still name it.
            if self._is_known(id, origin.at("remove", at)):
                self._changes.append((id, Document({"copies": 0}, origin.part("remove", at))))

    def with_base_cards(self, deck: Deck) -> Deck:
        """The deck with the base's cards, as changed, before its own. Their files cannot be edited."""
        theirs = next((each for each in self._base.decks if each.id == deck.id), None) if self._base else None
        if theirs is None:
            return deck
        cards = filter(None, (self._changed(card, deck) for card in theirs.cards))
        return replace(
            deck,
            cards=(*cards, *deck.cards),
            files=(*theirs.files, *deck.files),
            reshaped=deck.reshaped | {*theirs.files},
        )

    def _is_known(self, id: str, span: Span) -> bool:
        if self._base is None:
            message, hint = "only an expansion changes or removes cards", "add `extends`, or edit the card"
        elif id in (ids := {name for card in self._base.cards for name in (card.id, card.base_id)}):
            return True
        else:
            message = f"{self._base.name} has no card `{id}`"
            listing = f"`cardwright list {self._base.name}` shows its ids"
            hint = suggest(id, sorted(ids)) if nearest(id, sorted(ids)) else listing
        self._report.error(BAD_EXPANSION, span, message, hint)
        return False

    def _changed(self, card: Card, deck: Deck) -> Card | None:
        """None if the changes make it invalid."""
        changes = [change for id, change in self._changes if id in (card.base_id, card.id)]
        if not changes or self._base is None:
            return card
        fields, places = _as_written(card.fields), dict(card.origin.parts)
        for data, origin in changes:
            for name, value in data.items():
                fields[name], places[name] = value, origin.part(name)
                if isinstance(value, Unquoted) and value in _NOTHING and name in card.fields:
                    del fields[name]
        validator = Validator(deck.schema)
        texts = {name for name in fields if validator.expects.part(name).format == "card-text"}
        entry = Document(fields, changes[-1].origin._replace(parts=places))
        reader = CardReader(self._base.language, self._report)
        for read in reader.read([entry], deck.id, validator, frozenset({*card.texts, *texts})):
            return replace(read, id=card.id, origin=card.origin._replace(parts=places))
        return None


def _as_written(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {name: str(value) if isinstance(value, Duration) else value for name, value in fields.items()}
