"""The `decks` of `game.yaml` to Decks."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from cardwright.model.diagnostics import Report
from cardwright.model.game import Card, CellFault, Deck
from cardwright.model.layout import Layout
from cardwright.model.places import Origin
from cardwright.read.card_entries import read_entries
from cardwright.read.card_file import CardReader
from cardwright.read.card_schema import card_schema
from cardwright.read.choices import SourceOptions
from cardwright.read.schemas import Schema
from cardwright.read.tables.wishes import TableOptions, ValueTests
from cardwright.read.validation import Validator
from cardwright.text.layout_names import fields_used, names_printed


class DeckReader:
    """Reads the decks of one game. `choices` go over what each deck says."""

    def __init__(
        self, language: str, of_rules: Schema, choices: SourceOptions, tests: ValueTests, report: Report
    ) -> None:
        self._of_rules, self._choices, self._tests, self._report = of_rules, choices, tests, report
        self._usual = Validator(card_schema(of_rules))
        self._cards = CardReader(language, report)

    def read(
        self,
        id: str,
        deck: Mapping[str, Any],
        origin: Origin,
        files: list[Path],
        layout: Layout | None,
        own_schemas: list[Schema],
    ) -> Deck | None:
        """The cards are read even without a layout, so that their faults show too."""
        validator = Validator(card_schema(self._of_rules, own_schemas)) if own_schemas else self._usual
        options = self._options(deck, origin, layout, validator)
        keys = validator.expects.keys
        texts = {name for name in keys if validator.expects.part(name).format == "card-text"}
        texts |= (names_printed(layout) if layout else frozenset()).difference(self._usual.expects.keys)
        known = {*keys, *card_schema({})["properties"]}
        cards: list[Card] = []
        faults: list[CellFault] = []
        for path in files:
            entries = read_entries(path, options, self._report)
            known |= entries.fields
            faults += entries.faults
            cards += self._cards.read(entries.cards, id, validator, frozenset(texts))
        if layout is None:
            return None
        return Deck(
            id,
            tuple(cards),
            layout,
            origin.at(),
            frozenset(known),
            tuple(files),
            validator.schema,
            deck.get("require", {}),
            tuple(faults),
        )

    def _options(
        self, deck: Mapping[str, Any], origin: Origin, layout: Layout | None, validator: Validator
    ) -> TableOptions:
        is_closed = validator.schema.get("additionalProperties") is False
        used = fields_used(layout) if layout else frozenset()
        sheets = deck.get("worksheet", ())
        return TableOptions(
            validator.expects,
            used.intersection(validator.expects.keys) if is_closed else used,
            is_closed,
            self._tests,
            {name: str(column) for name, column in (deck.get("map", {}) | dict(self._choices.map)).items()},
            self._choices.worksheets or ([sheets] if isinstance(sheets, str) else sheets),
            deck.get("header") if self._choices.header is None else self._choices.header,
            origin.at if origin.parts else None,  # a lone file has no game.yaml to point at
            origin.span.file.parent,
        )
