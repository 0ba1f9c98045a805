"""Reads the `decks` of `game.yaml`, and builds the schema that each deck's cards are validated with."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from cardwright.model.diagnostics import Report, Severity, Topic, documented
from cardwright.model.file_source import FileSource
from cardwright.model.folding import plain_words
from cardwright.model.game import Card, CellFault, Deck
from cardwright.model.layout import Layout
from cardwright.model.places import Origin, Span
from cardwright.model.second_faces import BACK
from cardwright.read.card_entries import read_entries
from cardwright.read.card_file import CardReader
from cardwright.read.schema import Schema, bundled_schema, linked
from cardwright.read.schema.validation import Validator
from cardwright.read.source_options import SourceOptions
from cardwright.read.tables.options import TableOptions, ValueTests
from cardwright.text.layout_names import fields_used, names_printed
from cardwright.text.listed_fields import named_fields

EMPTY_CARD_FILE = documented(
    "empty-card-file",
    Severity.NOTE,
    Topic.FILES,
    "One of a deck's files has no card, so the deck prints without any that it once held.",
)


class DeckReader:
    """Reads the decks of one game. The `choices` override each deck's own settings."""

    def __init__(
        self,
        language: str,
        of_rules: Schema,
        choices: SourceOptions,
        tests: ValueTests,
        report: Report,
        files: FileSource,
    ) -> None:
        self._of_rules, self._choices, self._tests, self._report = of_rules, choices, tests, report
        self._files = files
        self._usual = Validator(_card_schema(of_rules))
        self._cards = CardReader(language, report)

    def read_decks(
        self,
        id: str,
        deck: Mapping[str, Any],
        origin: Origin,
        paths: list[Path],
        layout: Layout | None,
        own_schemas: list[Schema],
    ) -> list[Deck]:
        """One deck, or those of a table that has a column for each.

        Without a layout there is none, but the cards are still read, so that their faults show too.
        """
        validator = Validator(_card_schema(self._of_rules, own_schemas)) if own_schemas else self._usual
        options = self._options(deck, origin, layout, validator)
        keys = validator.expects.keys
        texts = {name for name in keys if validator.expects.part(name).format == "card-text"}
        texts |= (names_printed(layout) if layout else frozenset()).difference(self._usual.expects.keys)
        texts.update(named_fields(layout) or () if layout else ())
        texts |= {BACK + name for name in texts}
        known = {*keys, *_card_schema({})["properties"]}
        cards: list[Card] = []
        faults: list[CellFault] = []
        # Rules, and the deck's own `require`, are about the deck as a whole.
        is_split, reshaped = not self._of_rules and "require" not in deck, set()
        empty: list[Path] = []
        for path in paths:
            found = Report()
            entries = read_entries(path, options, found)
            self._report.extend(found)
            empty += [] if entries.cards or found.has_errors else [path]
            is_split &= entries.groups_are_decks
            reshaped |= {path} if entries.is_reshaped else set()
            known |= entries.fields
            faults += entries.faults
            cards += self._cards.read(entries.cards, id, validator, frozenset(texts))
        for path in empty if cards else ():  # a deck with no card at all is an error of its own
            hint = f"put its cards back, or take it out of the deck `{id}`"
            self._report.note(EMPTY_CARD_FILE, Span(path), f"`{path.name}` has no card", hint)
        if layout is None:
            return []
        whole = Deck(
            id,
            _without_hidden_backs(cards),
            layout,
            origin.at(),
            frozenset(known),
            tuple(paths),
            validator.schema,
            deck.get("require", {}),
            tuple(faults),
            frozenset(reshaped),
        )
        return _by_group(whole, f"{id}-" if origin.parts else "") if is_split and cards else [whole]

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
            self._files,
        )


def _without_hidden_backs(cards: Sequence[Card]) -> tuple[Card, ...]:
    """A card marked `hidden`, whose id is another's `back`, prints only there."""
    backs = {back for card in cards if isinstance(back := card.fields.get("back"), str)}
    return tuple(
        replace(card, copies=0, fields={**card.fields, "copies": 0})
        if card.fields.get("id") in backs and str(card.fields.get("hidden")).lower() in ("true", "yes", "1")
        else card
        for card in cards
    )


def _by_group(deck: Deck, prefix: str) -> list[Deck]:
    groups: dict[str, list[Card]] = {}
    for card in deck.cards:
        id = prefix + ("-".join(plain_words(card.fields["group"])) or deck.id)
        groups.setdefault(id, []).append(replace(card, deck=id))
    return [replace(deck, id=id, cards=tuple(cards)) for id, cards in groups.items()]


def _card_schema(of_rules: Schema, own: Sequence[Schema] = ()) -> Schema:
    """A rule set or an own schema refuses the keys that it does not list, unless it says otherwise."""
    common = bundled_schema("cards.schema.json#/$defs/common")["properties"]
    if of_rules:
        base = linked(of_rules)
        schema = {"type": "object", "additionalProperties": False, **base}
        schema["properties"] = {**common, **base.get("properties", {})}
    else:
        schema = dict(bundled_schema("cards.schema.json#/$defs/card"))
    if not own:
        return schema
    # The keys of the starting layouts may be given another meaning; the others only more rules.
    fixed = schema["properties"] if of_rules else common
    declared: dict[str, list[Any]] = {}
    for each in own:
        for name, rule in each.get("properties", {}).items():
            declared.setdefault(name, [fixed[name]] if name in fixed else []).append(rule)
    properties = {name: rules[0] if len(rules) == 1 else {"allOf": rules} for name, rules in declared.items()}
    for name in declared.keys() & schema["properties"].keys() - fixed.keys():
        properties[name] = _keeping_format(properties[name], schema["properties"][name])
    others = [each["additionalProperties"] for each in own if "additionalProperties" in each]
    rest = [
        {
            key: rule
            for key, rule in each.items()
            if key not in ("properties", "additionalProperties", "required")
        }
        for each in own
    ]
    return schema | {
        "properties": {**schema["properties"], **properties},
        "additionalProperties": others[-1] if others else False,
        "required": list(dict.fromkeys(name for each in (schema, *own) for name in each.get("required", ()))),
        "allOf": [*schema.get("allOf", ()), *rest],
    }


def _keeping_format(rule: Any, usual: Schema) -> Any:
    """`type: {enum: [Spell, Ally]}` is still text to translate."""
    if isinstance(rule, dict) and usual.get("format") == "card-text":
        return {"format": "card-text", **rule}
    return rule
