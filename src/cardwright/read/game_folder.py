"""A game folder, or a lone card file, to a Game."""

from collections.abc import Callable
from dataclasses import replace
from functools import reduce
from operator import getitem
from pathlib import Path
from typing import Any, NamedTuple

from cardwright.files.reading import locate
from cardwright.model.diagnostics import InputError, Report
from cardwright.model.game import Board, Deck, Game, Piece
from cardwright.model.layout import Layout
from cardwright.model.paths import GAME_FILE, is_yaml
from cardwright.model.phrases import CountedWord, Phrase
from cardwright.model.places import Origin, Span, Step
from cardwright.model.rulebook import Rulebook
from cardwright.model.rules_file import RulesFile
from cardwright.read.board_file import read_board
from cardwright.read.catalog_files import find_catalogs, is_language
from cardwright.read.choices import SourceOptions
from cardwright.read.decks import DeckReader
from cardwright.read.document import Document
from cardwright.read.layout_file import LayoutReader
from cardwright.read.rulebook_file import read_rulebook
from cardwright.read.rules_file import cards_schema, read_rules
from cardwright.read.schemas import Schema, bundled_schema, linked
from cardwright.read.tables.wishes import ValueTests
from cardwright.read.validation import Validator
from cardwright.read.yaml_file import read_yaml

FORMAT = 1


class OwnSchemas(NamedTuple):
    """What a game's rule set adds to the schemas."""

    card: Schema
    options: Schema


class ReadOptions(NamedTuple):
    """What reading needs from outside the files.

    `tests` tell whether a value suits a field. Without `layouts`, no layout or rulebook is opened,
    so that a fault in those cannot keep a game from being played.
    """

    find_schemas: Callable[[str], OwnSchemas]
    tests: ValueTests
    choices: SourceOptions = SourceOptions()
    layouts: bool = True


def read_game(folder: Path, read_options: ReadOptions, report: Report) -> Game | None:
    """As much of the game as can be read; what cannot is in the report."""
    try:
        document = read_yaml(locate(folder, GAME_FILE), report)
    except InputError as error:
        report.error("missing-file", Span(folder / GAME_FILE), error.message, error.hint)
        return None
    if document is None or _is_too_new(document, report):
        return None
    data = Validator(bundled_schema("game.schema.json")).read(document, report)
    if data is None:
        return None
    reader = _GameReader(folder, data, document, read_options, report)
    game = reader.game(folder.resolve().name)
    if game is None:
        return None
    return replace(
        game, catalogs=find_catalogs(folder, game.language, report if read_options.layouts else Report())
    )


def read_lone_file(path: Path, language: str, read_options: ReadOptions, report: Report) -> Game | None:
    title = path.stem.encode(errors="surrogateescape").decode(errors="replace")  # a name may be any bytes
    data = {
        "title": title.replace("*", r"\*").replace("{{", "{ {"),
        "language": language,
        "decks": {"cards": {"cards": path.name}},
    }
    # The user named this file, so it may be a link to anywhere.
    reader = _GameReader(
        path.parent, data, Document(data, Origin(Span(path))), read_options, report, trusted=path
    )
    return reader.game(path.stem.strip(".") or "cards")


def _is_too_new(document: Document, report: Report) -> bool:
    written = document.data.get("format") if isinstance(document.data, dict) else None
    if isinstance(written, str) and written.isdecimal() and len(written) < 9 and int(written) > FORMAT:
        message = f"this game is in format {written}, and this cardwright reads up to format {FORMAT}"
        report.error("newer-format", document.origin.at("format"), message, "upgrade cardwright")
        return True
    return False


class _GameReader:
    def __init__(
        self,
        folder: Path,
        data: Any,
        written: Document,
        read_options: ReadOptions,
        report: Report,
        trusted: Path | None = None,
    ) -> None:
        """`written` is `data` before the schema gave it types, for the parts that other schemas govern."""
        self.folder, self.data, self.read_options, self.report, self.trusted = (
            folder,
            data,
            read_options,
            report,
            trusted,
        )
        self.written, self.origin = written
        self.language: str = self.data.get("language", "en")
        self.layouts = LayoutReader(folder, report)

    def game(self, name: str) -> Game | None:
        if not is_language(self.language, self.origin.at("language"), self.report):
            return None
        own, rules_file = self.rules()
        if own is None:
            return None
        options = Document(self.written.get("options", {}), self.origin.part("options"))
        counted = {
            word: CountedWord({form: self.phrase("counted", word, form) for form in forms})
            for word, forms in self.data.get("counted", {}).items()
        }
        return Game(
            name=name,
            title=self.phrase("title"),
            language=self.language,
            source_language=self.language,
            folder=self.folder,
            origin=self.origin,
            decks=self.decks(own.card),
            rules=self.data.get("rules"),
            options=Validator(linked(own.options)).read(options, self.report) or {},
            labels={label: self.phrase("labels", label) for label in self.data.get("labels", {})},
            counted=counted,
            board=self.board(),
            rulebook=self.rulebook(),
            glossary=tuple(self.phrase("glossary", at) for at in range(len(self.data.get("glossary", ())))),
            system_fonts=self.data.get("system-fonts", False),
            severities=self.data.get("checks", {}),
            pieces=self.pieces(),
            rules_file=rules_file,
        )

    def rules(self) -> tuple[OwnSchemas | None, RulesFile | None]:
        """`rules` names a rules file or an installed rule set. There are no schemas if it is at fault."""
        if "rules" not in self.data:
            return OwnSchemas({}, {}), None
        if is_yaml(Path(self.data["rules"])):
            path = self.file("rules")
            rules = read_rules(path, self.language, self.report) if path else None
            return OwnSchemas(cards_schema(), rules.options_schema) if rules else None, rules
        try:
            return self.read_options.find_schemas(self.data["rules"]), None
        except InputError as error:
            self.report.error("unknown-rules", self.origin.at("rules"), error.message, error.hint)
            return None, None

    def pieces(self) -> tuple[Piece, ...]:
        layouts = {id: self.layout("pieces", id) for id in self.data.get("pieces", {})}
        return tuple(
            Piece(id, layout, self.origin.key_at("pieces", id)) for id, layout in layouts.items() if layout
        )

    def decks(self, of_rules: Schema) -> tuple[Deck, ...]:
        reader = DeckReader(
            self.language, of_rules, self.read_options.choices, self.read_options.tests, self.report
        )
        shared = self.own_schema()
        decks = []
        for id, deck in self.data["decks"].items():
            names = [()] if isinstance(deck["cards"], str) else [(at,) for at in range(len(deck["cards"]))]
            files = [path for at in names if (path := self.file("decks", id, "cards", *at))]
            layout = self.chosen_layout() or (self.layout("decks", id) if "layout" in deck else self.layout())
            schemas = shared + self.own_schema("decks", id)
            decks.append(reader.read(id, deck, self.origin.part("decks", id), files, layout, schemas))
        return tuple(filter(None, decks))

    def own_schema(self, *owner: Step) -> list[Schema]:
        written = reduce(getitem, owner, self.written)
        if "schema" not in written:
            return []
        from cardwright.read.own_schema import read_own_schema

        document = Document(written["schema"], self.origin.part(*owner, "schema"))
        schema = read_own_schema(document, self.folder, self.report)
        return [] if schema is None else [schema]

    def chosen_layout(self) -> Layout | None:
        """The user named it, so it may be anywhere."""
        if not (name := self.read_options.choices.layout) or not self.read_options.layouts:
            return None
        path = Path(name)
        return LayoutReader(path.parent, self.report).read(path.name, self.origin.span)

    def board(self) -> Board | None:
        path = self.file("board", "file") if "board" in self.data else None
        return read_board(path, self.layout("board", default="basic-board"), self.report) if path else None

    def rulebook(self) -> Rulebook | None:
        path = (
            self.file("rulebook", "file") if "rulebook" in self.data and self.read_options.layouts else None
        )
        if path is None:
            return None
        return read_rulebook(path, self.layout("rulebook", default="basic-rules"), self.language, self.report)

    def value(self, *path: Step) -> Any:
        return reduce(getitem, path, self.data)

    def phrase(self, *path: Step) -> Phrase:
        return Phrase(self.value(*path).strip(), self.origin.at(*path), self.language)

    def layout(self, *owner: Step, default: str = "basic") -> Layout | None:
        span = self.origin.at(*owner, "layout")
        if not self.read_options.layouts:
            return Layout(span, {}, {}, (), (), {}, {}, {})
        return self.layouts.read(self.value(*owner).get("layout", default), span)

    def file(self, *path: Step) -> Path | None:
        try:
            return self.trusted or locate(self.folder, self.value(*path))
        except InputError as error:
            self.report.error("missing-file", self.origin.at(*path), error.message, error.hint)
            return None
