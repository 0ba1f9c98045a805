"""Turns a card file's entries into Cards: expands `each`, validates, and makes up missing ids."""

from collections.abc import Iterator
from itertools import product
from math import prod
from typing import Any

from cardwright.model import limits
from cardwright.model.diagnostics import TOO_LARGE, Report
from cardwright.model.folding import plain_words
from cardwright.model.game import Card
from cardwright.model.phrases import Phrase
from cardwright.model.places import Origin
from cardwright.read.document import DUPLICATE_KEY, Document
from cardwright.read.schema import bundled_schema
from cardwright.read.schema.validation import Validator


class CardReader:
    """Reads all the cards of one game, and holds them to the limits together."""

    def __init__(self, language: str, report: Report) -> None:
        self._language, self._report = language, report
        self._each = Validator(
            {"properties": {"each": bundled_schema("cards.schema.json#/$defs/common/properties/each")}}
        )
        self._made_up_ids: dict[str, int] = {}
        self._cards = self._printed = self._values = 0
        self._is_full = False

    def read(
        self, entries: list[Document], deck: str, validator: Validator, texts: frozenset[str]
    ) -> list[Card]:
        """`texts` are the fields that hold card text."""
        if not entries or not self._has_room(entries[-1].origin, cards=len(entries)):
            return []
        # Counted first, so that a refusal does not wait for the cards to be made.
        for data, origin in entries:
            if (more := _combinations(data) - 1) and not self._has_room(
                origin, more, values=more * _size(data)
            ):
                return []
        return [card for entry in entries for card in self._cards_of(entry, deck, validator, texts)]

    def _cards_of(
        self, entry: Document, deck: str, validator: Validator, texts: frozenset[str]
    ) -> Iterator[Card]:
        base_id = None
        for suffix, variant in self._variants(entry):
            fields = validator.read(variant, self._report)
            if fields is None:
                continue
            copies = fields.get("copies", 1)
            if not self._has_room(variant.origin, printed=copies):
                return
            base_id = fields.get("id") or base_id or self._make_up_id(fields)
            phrases = {
                name: Phrase(value.strip(), variant.origin.at(name), self._language)
                for name, value in fields.items()
                if name in texts and isinstance(value, str)
            }
            yield Card(deck, base_id + suffix, base_id, copies, fields, phrases, variant.origin)

    def _variants(self, entry: Document) -> Iterator[tuple[str, Document]]:
        """The entry once for each combination of its `each` values, with the suffix of that card's id."""
        data, origin = entry
        if not isinstance(data, dict) or "each" not in data:
            yield "", entry
            return
        each = data["each"]
        if self._each.read(Document({"each": each}, origin), self._report) is None:
            return
        for name in sorted(each.keys() & (data.keys() | {"id"})):
            message = (
                "`each` cannot vary `id`"
                if name == "id"
                else f"`{name}` is given both in `each` and on the card"
            )
            self._report.error(DUPLICATE_KEY, origin.key_at("each", name), message, "remove one")
            return
        shared = {name: value for name, value in data.items() if name != "each"}
        for picks in product(*(range(len(values)) for values in each.values())):
            chosen = dict(zip(each, picks, strict=True))
            values = {name: each[name][at] for name, at in chosen.items()}
            parts = {
                name: Origin(origin.at("each", name, at), origin.key_at("each", name))
                for name, at in chosen.items()
            }
            suffix = "".join(f"-{_slug(values[name]) or at + 1}" for name, at in chosen.items())
            yield (
                suffix,
                Document(shared | values, Origin(origin.span, origin.key, {**origin.parts, **parts})),
            )

    def _has_room(self, card: Origin, cards: int = 0, printed: int = 0, values: int = 0) -> bool:
        self._cards += cards
        self._printed += printed
        self._values += values
        if (excess := self._excess()) and not self._is_full:
            span = card.at("copies" if printed else "each")
            self._report.error(TOO_LARGE, span, f"this game {excess}", "split it into several games")
        self._is_full = bool(excess)
        return not excess

    def _excess(self) -> str | None:
        if self._cards > limits.CARDS:
            return f"has more than {limits.CARDS:,} cards"
        if self._printed > limits.PRINTED_CARDS:
            return f"prints more than {limits.PRINTED_CARDS:,} cards"
        return (
            f"repeats more than {limits.VALUES:,} values with `each`"
            if self._values > limits.VALUES
            else None
        )

    def _make_up_id(self, fields: dict[str, Any]) -> str:
        """From the card's words rather than its position, so that inserting a card renames no other."""
        stem = _slug(fields.get("title", "")) or _slug(fields.get("text", ""))[:32].strip("-") or "card"
        seen = self._made_up_ids[stem] = self._made_up_ids.get(stem, 0) + 1
        return stem if seen == 1 else f"{stem}--{seen}"


def _combinations(data: Any) -> int:
    each = data.get("each") if isinstance(data, dict) else None
    if not isinstance(each, dict):
        return 1
    return prod(len(values) or 1 for values in each.values() if isinstance(values, list))


def _size(data: Any) -> int:
    """In values, of which a long text counts for several."""
    if isinstance(data, dict):
        return 1 + sum(_size(part) for key, part in data.items() if key != "each")
    return 1 + sum(map(_size, data)) if isinstance(data, list) else 1 + len(data) // 100


def _slug(text: str) -> str:
    return "-".join(plain_words(text))
