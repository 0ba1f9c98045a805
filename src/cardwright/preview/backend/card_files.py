"""Opens a card file for editing, whether it is YAML or CSV."""

from collections.abc import Iterable
from pathlib import Path

from cardwright.model.game import Card
from cardwright.model.paths import is_yaml
from cardwright.read.editing.card_list import CardList
from cardwright.read.editing.card_rows import CardRows
from cardwright.read.tables.formats import ENDINGS, WORKBOOK_ENDINGS

Cards = CardList | CardRows


def is_csv(file: Path) -> bool:
    return file.suffix.lower() in ENDINGS and file.suffix.lower() not in WORKBOOK_ENDINGS


def cards_in(file: Path, data: bytes, known: Iterable[Card | None]) -> Cards:
    """`data` is any version of the file. The first of the `known` cards that is from it tells its header."""
    if is_yaml(file):
        return CardList.of(data)
    card = next((card for card in known if card and card.origin.span.file == file), None)
    headings = card and frozenset(part.span.cell.heading for part in card.origin.parts.values()) - {""}
    return CardRows.of(data, headings)
