"""A game as its files describe it, in one language."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from cardwright.model.boards import MAIN_BOARD, Board
from cardwright.model.diagnostics import Diagnostic, Problem
from cardwright.model.file_source import DISK, FileSource
from cardwright.model.layout import Layout
from cardwright.model.lines import TranslatedLines
from cardwright.model.phrases import CountedWord, Phrase
from cardwright.model.places import Origin, Span, Step
from cardwright.model.records import record
from cardwright.model.rules_file import RulesFile


@dataclass(frozen=True, slots=True, eq=False)
class Card:
    """One distinct card.

    `fields` holds its data, the same in every language. `texts` holds its text fields in the
    game's current language. The cards that one `each` makes share a `base_id`.
    """

    deck: str
    id: str
    base_id: str
    copies: int
    fields: Mapping[str, Any]
    texts: Mapping[str, Phrase]
    origin: Origin

    @property
    def title(self) -> str:
        """The title as it prints, without styles."""
        return self.texts["title"].plain if "title" in self.texts else ""

    @property
    def text(self) -> str:
        """The text as it prints, without styles."""
        return self.texts["text"].plain if "text" in self.texts else ""

    @property
    def tags(self) -> tuple[str, ...]:
        return tuple(self.fields.get("tags", ()))

    def problem(self, *path: Step, message: str, hint: str) -> Problem:
        """A problem with the value at `path`, such as `"effect", "do"`, or with the whole card."""
        return Problem(self.origin.at(*path), message, hint, self.base_id)

    def __reduce__(self) -> tuple[object, ...]:  # quicker than a frozen dataclass's own way
        return Card, (self.deck, self.id, self.base_id, self.copies, self.fields, self.texts, self.origin)


class CellFault(NamedTuple):
    """What to report of a spreadsheet's cell, if anything turns out to read its `field`."""

    field: str
    diagnostic: Diagnostic


@dataclass(frozen=True, slots=True, eq=False)
class Deck:
    """`known_fields` are those that a schema or a header names, whether or not any card has them.

    `files` are those that its cards come from, and `schema` is what each card was validated with.
    `required` holds the rules that `game.yaml` declares for it.
    """

    id: str
    cards: tuple[Card, ...]
    layout: Layout
    span: Span
    known_fields: frozenset[str] = frozenset()
    files: tuple[Path, ...] = ()
    schema: Mapping[str, Any] = field(default_factory=dict)
    required: Mapping[str, Any] = field(default_factory=dict)
    cell_faults: tuple[CellFault, ...] = ()
    reshaped: frozenset[Path] = frozenset()  # the files whose cards are not the items of one list


@dataclass(frozen=True, slots=True, eq=False)
class Piece:
    """Something to cut out and fold, such as the box or a die. It prints as `<id>.pdf`.

    It is for the cards of its `decks`, or of all if it names none. A box's lid is a piece of its own.
    """

    id: str
    layout: Layout
    span: Span
    decks: tuple[str, ...] = ()
    is_lid: bool = False

    @property
    def kind_of_box(self) -> str:
        """The bundled box that its layout is or extends, if any."""
        sources = {value.span.file.stem for value in self.layout.values.values()}
        return next((box for box in ("tuck-box", "lid-box") if box in sources), "")


class PrintVariant(NamedTuple):
    """What one print run asks of the layouts."""

    low_ink: bool = False
    blanks: int = 0  # cards to write on, which the box must hold too


class Repeat(NamedTuple):
    """`{% for name in items if condition %}`. The last two are expressions."""

    name: str
    items: str
    condition: str = ""


@dataclass(frozen=True, slots=True)
class Block:
    """`kind` names the block's style in the layout, or is `break`, which ends a column.

    `texts` holds one phrase, but for the cells of a `table` or `table-head` row, and for the
    captions of a `picture` row. Any other block sets its text beside its `pictures`.

    `depth` counts the lists around an item's own. With `repeat`, the `entries` print in the block's place.
    """

    kind: str
    span: Span
    texts: tuple[Phrase, ...] = ()
    marker: str = ""
    pictures: tuple[str, ...] = ()
    depth: int = 0
    repeat: Repeat | None = None
    entries: tuple["Block", ...] = ()


@record
class Rulebook:
    blocks: tuple[Block, ...]
    layout: Layout
    span: Span

    @property
    def printed(self) -> list[Block]:
        """The blocks with each list written out. Numbers run on past the entries that a list adds."""
        printed: list[Block] = []
        last_numbers: dict[int, tuple[int, int]] = {}  # at each depth: as written, and as printed
        for block in self.blocks:
            entries = block.entries if block.repeat else (block,)
            if block.marker[:-1].isdecimal():
                written = int(block.marker[:-1])
                before, shown = last_numbers.get(block.depth, (-2, 0))
                first = shown + 1 if written == before + 1 else written
                entries = tuple(replace(each, marker=f"{at}.") for at, each in enumerate(entries, first))
                last_numbers[block.depth] = written, first + len(entries) - 1
            printed += entries
        return printed


@dataclass(frozen=True, slots=True)
class Keyword:
    """A word that stands for a rule. `style` is `bold`, `italic`, `plain` or one of the layout's."""

    name: Phrase
    style: str
    reminder: Phrase | None = None


@dataclass(frozen=True, eq=False)
class Game:
    """`origin` places the values of `game.yaml`. `folder` is all that the game may read.

    `symbols` holds the card text for each thing that the designer types. `keywords` go by their source names.
    An expansion holds all of its `base` too. `sets` holds the words that choose each set's cards.

    `lines` are those of cardwright that the game's PO file words. `own_catalog` is the file for that in
    the source language, which needs no other translation.
    """

    name: str
    title: Phrase
    language: str
    source_language: str
    folder: Path
    origin: Origin
    decks: tuple[Deck, ...]
    rules: str | None = None
    options: Mapping[str, Any] = field(default_factory=dict)
    labels: Mapping[str, Phrase] = field(default_factory=dict)
    counted: Mapping[str, CountedWord] = field(default_factory=dict)
    boards: tuple[Board, ...] = ()
    rulebook: Rulebook | None = None
    catalogs: Mapping[str, Path] = field(default_factory=dict)
    glossary: tuple[Phrase, ...] = ()
    system_fonts: bool = False
    severities: Mapping[str, Any] = field(default_factory=dict)
    pieces: tuple[Piece, ...] = ()
    variant: PrintVariant = field(default_factory=PrintVariant)
    rules_file: RulesFile | None = None
    balance: Mapping[str, Any] = field(default_factory=dict)
    files: FileSource = DISK
    version: str = ""
    symbols: Mapping[str, Phrase] = field(default_factory=dict)
    keywords: Mapping[str, Keyword] = field(default_factory=dict)
    base: "Game | None" = None
    sets: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    lines: TranslatedLines = field(default_factory=dict)
    own_catalog: Path | None = None

    @cached_property
    def cards(self) -> tuple[Card, ...]:
        """Every distinct card, deck after deck."""
        return tuple(card for deck in self.decks for card in deck.cards)

    @cached_property
    def board(self) -> Board | None:
        """The board that the rules play on: `board` in `game.yaml`."""
        return next((board for board in self.boards if board.id == MAIN_BOARD), None)

    @property
    def languages(self) -> tuple[str, ...]:
        """The source language, then each one that has a PO file."""
        return (self.source_language, *self.catalogs)

    @property
    def po_files(self) -> Mapping[str, Path]:
        """The `catalogs`, and the `own_catalog` if there is one."""
        return (
            {**self.catalogs, self.source_language: self.own_catalog} if self.own_catalog else self.catalogs
        )

    def is_inherited(self, file: Path) -> bool:
        """Whether the file is one of the base's, or a bundled layout."""
        if self.base is None:
            return False
        return (
            file.is_relative_to(self.base.folder) or file.parent == self.base.decks[0].layout.span.file.parent
        )

    def in_own_file(self, found: Diagnostic) -> Diagnostic:
        """Moves a problem out of the base's files, which an expansion's author cannot edit.

        It goes to what the expansion changes in that card, or else to `extends`.
        """
        if self.base is None or not self.is_inherited(found.span.file):
            return found
        about = (
            card
            for card in self.cards
            if card.base_id == found.card or any(text.span == found.span for text in card.texts.values())
        )
        places = (part.key_at() for card in about for part in card.origin.parts.values())
        span = next((each for each in places if not self.is_inherited(each.file)), self.origin.at("extends"))
        message = f"{found.message} (from {self.base.name}, {found.span.described()})"
        return replace(found, span=span, message=message)
