"""Reads a game folder or a lone card file into a Game, with its board and the list of its PO files."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial, reduce
from operator import getitem
from pathlib import Path
from typing import Any, NamedTuple

from cardwright.files.reading import MISSING_FILE, locate
from cardwright.model.boards import MAIN_BOARD, Board
from cardwright.model.diagnostics import InputError, Report, Severity, Topic, documented, suggest
from cardwright.model.file_source import DISK, FileSource
from cardwright.model.game import Deck, Game, Keyword, Piece, Rulebook
from cardwright.model.layout import Layout
from cardwright.model.paths import GAME_FILE, is_yaml
from cardwright.model.phrase_walk import phrases
from cardwright.model.phrases import CountedWord, Phrase, language_key
from cardwright.model.places import Origin, Span, Step
from cardwright.model.rules_file import RulesFile
from cardwright.read.board_file import read_board
from cardwright.read.catalog_files import LOCALES, find_catalogs, is_language
from cardwright.read.decks import DeckReader
from cardwright.read.document import NEWER_FORMAT, Document
from cardwright.read.expansion import CardChanges, base_folder, over_base
from cardwright.read.layout_file import LayoutReader
from cardwright.read.rulebook_file import read_rulebook
from cardwright.read.rules_file import cards_schema, read_rules
from cardwright.read.schema import Schema, bundled_schema, linked
from cardwright.read.schema.validation import Validator
from cardwright.read.source_options import SourceOptions
from cardwright.read.tables.options import ValueTests
from cardwright.read.yaml import read_yaml
from cardwright.text.layout_names import names_behind

UNKNOWN_RULES = documented(
    "unknown-rules",
    Severity.ERROR,
    Topic.FILES,
    "`rules` must name a rule set that is installed, and that loads.",
)
BAD_PIECE = documented(
    "bad-piece",
    Severity.ERROR,
    Topic.FILES,
    "A piece's `decks` must be decks of the game, and no piece may have the name of a box's lid.",
)

_FORMAT = 1


class OwnSchemas(NamedTuple):
    """The schemas that a rule set gives for its cards and its options."""

    card: Schema
    options: Schema


class ReadOptions(NamedTuple):
    """The settings and helper functions that reading a game needs from its caller.

    `tests` tell whether a value suits a field. Without `layouts`, no layout or rulebook is opened,
    so that a fault in those cannot keep a game from being played.
    """

    find_schemas: Callable[[str], OwnSchemas]
    tests: ValueTests
    choices: SourceOptions = SourceOptions()
    files: FileSource = DISK
    layouts: bool = True


def read_game(folder: Path, read_options: ReadOptions, report: Report) -> Game | None:
    """As much of the game as can be read; what cannot is in the report."""
    try:
        document = read_yaml(locate(folder, GAME_FILE, read_options.files), report, read_options.files)
    except InputError as error:
        report.error(MISSING_FILE, Span(folder / GAME_FILE), error.message, error.hint)
        return None
    if document is None or _is_too_new(document, report):
        return None
    base = None
    if isinstance(document.data, dict) and "extends" in document.data:
        base, document = _with_base(document, read_options, report)
        if base is None or document is None:
            return None
        read_options = read_options._replace(files=replace(read_options.files, base_folder=base.folder))
    data = Validator(bundled_schema("game.schema.json")).read(document, report)
    if data is None:
        return None
    reader = _GameReader(folder, data, document, read_options, report, base=base)
    game = reader.game(folder.resolve().name)
    if game is None:
        return None
    inherited = {}
    if base and all(game.is_inherited(text.span.file) for _, text in phrases(game)):
        # With no text of its own, an expansion needs no PO file to have its base's languages.
        if "language" not in data:
            game = replace(game, language=base.language, source_language=base.language)
        others = (each for each in base.languages if language_key(each) != language_key(game.language))
        inherited = {language: folder / LOCALES / f"{language}.po" for language in others}
    found = report if read_options.layouts else Report()
    catalogs, own = find_catalogs(folder, game.language, found, is_stated="language" in data)
    return replace(game, catalogs=inherited | catalogs, own_catalog=own)


def _with_base(
    own: Document, read_options: ReadOptions, report: Report
) -> tuple[Game | None, Document | None]:
    """The game that `own` extends, and the two `game.yaml` as one."""
    if (folder := base_folder(own, report)) is None:
        return None, None
    files = FileSource(bundled_layouts=read_options.files.bundled_layouts)
    base = read_game(folder, read_options._replace(choices=SourceOptions(), files=files), report)
    theirs = read_yaml(folder / GAME_FILE, report)
    return base, theirs and over_base(own, theirs, report)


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
    if isinstance(written, str) and written.isdecimal() and len(written) < 9 and int(written) > _FORMAT:
        message = f"this game is in format {written}, and this cardwright reads up to format {_FORMAT}"
        report.error(NEWER_FORMAT, document.origin.at("format"), message, "upgrade cardwright")
        return True
    return False


class _GameReader:
    """Reads the files that a validated `game.yaml` names, and puts the Game together."""

    def __init__(
        self,
        folder: Path,
        data: Any,
        written: Document,
        read_options: ReadOptions,
        report: Report,
        trusted: Path | None = None,
        base: Game | None = None,
    ) -> None:
        """`written` is `data` before the schema gave it types, for the parts that other schemas govern."""
        self.folder, self.data, self.report, self.trusted = folder, data, report, trusted
        self.read_options, self.files = read_options, read_options.files
        self.written, self.origin = written
        self.base = base
        self.language: str = self.data.get("language", "en")
        self.layouts = LayoutReader(folder, report, self.files)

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
            decks=(decks := self.decks(own.card)),
            rules=self.data.get("rules"),
            options=Validator(linked(own.options)).read(options, self.report) or {},
            labels={label: self.phrase("labels", label) for label in self.data.get("labels", {})},
            counted=counted,
            boards=self.boards(),
            rulebook=self.rulebook(),
            glossary=tuple(self.phrase("glossary", at) for at in range(len(self.data.get("glossary", ())))),
            system_fonts=self.data.get("system-fonts", False),
            severities=self.data.get("checks", {}),
            pieces=tuple(self.pieces(decks)),
            rules_file=rules_file,
            balance=self.data.get("balance", {}),
            version=self.data.get("version", ""),
            files=self.files,
            base=self.base,
            sets={
                name: (words,) if isinstance(words, str) else tuple(words)
                for name, words in self.data.get("sets", {}).items()
            },
            symbols={
                symbol: Phrase(text, self.origin.at("symbols", symbol), self.language)
                for symbol, text in self.data.get("symbols", {}).items()
            },
            keywords={name: self.keyword(name) for name in self.data.get("keywords", {})},
        )

    def keyword(self, name: str) -> Keyword:
        """It is given by its settings, or by its reminder alone."""
        written = self.value("keywords", name) or {}
        word = Phrase(name, self.origin.key_at("keywords", name), self.language)
        if isinstance(written, str):
            return Keyword(word, "bold", self.phrase("keywords", name))
        reminder = self.phrase("keywords", name, "reminder") if written.get("reminder") else None
        return Keyword(word, written.get("style", "bold"), reminder)

    def rules(self) -> tuple[OwnSchemas | None, RulesFile | None]:
        """`rules` names a rules file or an installed rule set. There are no schemas if it is at fault."""
        if "rules" not in self.data:
            return OwnSchemas({}, {}), None
        if is_yaml(Path(self.data["rules"])):
            path = self.file("rules")
            rules = read_rules(path, self.language, self.report, self.files) if path else None
            return OwnSchemas(cards_schema(), rules.options_schema) if rules else None, rules
        try:
            return self.read_options.find_schemas(self.data["rules"]), None
        except InputError as error:
            self.report.error(UNKNOWN_RULES, self.origin.at("rules"), error.message, error.hint)
            return None, None

    def pieces(self, decks: Sequence[Deck]) -> Iterator[Piece]:
        """A layout that tests `is_lid` makes a second piece."""
        written, known = self.data.get("pieces", {}), [*self.data["decks"], *(deck.id for deck in decks)]
        for id, settings in written.items():
            chosen = settings.get("decks", ())
            chosen = (chosen,) if isinstance(chosen, str) else tuple(chosen)
            for name in (name for name in chosen if name not in known):
                span = self.origin.at("pieces", id, "decks")
                self.report.error(BAD_PIECE, span, f"there is no deck `{name}`", suggest(name, known))
            if not (layout := self.layout("pieces", id)):
                continue
            yield (piece := Piece(id, layout, self.origin.key_at("pieces", id), chosen))
            if "is_lid" not in names_behind(layout, layout.front):
                continue
            if (lid := f"{id}-lid") in written:
                message = f"the lid of `{id}` prints as `{lid}.pdf`, and so would this piece"
                self.report.error(BAD_PIECE, self.origin.key_at("pieces", lid), message, "rename it")
            yield replace(piece, id=lid, is_lid=True)

    def decks(self, of_rules: Schema) -> tuple[Deck, ...]:
        reader = DeckReader(
            self.language,
            of_rules,
            self.read_options.choices,
            self.read_options.tests,
            self.report,
            self.files,
        )
        shared = self.own_schema()
        decks = []
        for id, deck in self.data["decks"].items():
            names = [()] if isinstance(deck["cards"], str) else [(at,) for at in range(len(deck["cards"]))]
            names = [] if self.is_inherited("decks", id, "cards") else names
            paths = [path for at in names if (path := self.file("decks", id, "cards", *at, or_folder=True))]
            layout = self.chosen_layout() or (self.layout("decks", id) if "layout" in deck else self.layout())
            schemas = shared + self.own_schema("decks", id)
            decks += reader.read_decks(id, deck, self.origin.part("decks", id), paths, layout, schemas)
        changes = CardChanges(Document(self.written, self.origin), self.base, self.report)
        return tuple(map(changes.with_base_cards, decks))

    def is_inherited(self, *path: Step) -> bool:
        """Whether this value comes from the base's `game.yaml`."""
        return self.base is not None and self.origin.at(*path).file == self.base.origin.span.file

    def own_schema(self, *owner: Step) -> list[Schema]:
        written = reduce(getitem, owner, self.written)
        if "schema" not in written:
            return []
        from cardwright.read.schema.game_schema import read_own_schema

        document = Document(written["schema"], self.origin.part(*owner, "schema"))
        schema = read_own_schema(document, self.folder, self.report, self.files)
        return [] if schema is None else [schema]

    def chosen_layout(self) -> Layout | None:
        """The user named it, so it may be anywhere."""
        if not (name := self.read_options.choices.layout) or not self.read_options.layouts:
            return None
        path = Path(name)
        return LayoutReader(path.parent, self.report, self.files).read(path.name, self.origin.span)

    def boards(self) -> tuple[Board, ...]:
        owners: dict[str, tuple[Step, ...]] = {MAIN_BOARD: ("board",)} if "board" in self.data else {}
        owners |= {f"{MAIN_BOARD}-{name}": ("boards", name) for name in self.data.get("boards", {})}
        boards = (
            read_board(id, path, partial(self.layout, *owner), self.language, self.report, self.files)
            for id, owner in owners.items()
            if (path := self.file(*owner, "file"))
        )
        return tuple(filter(None, boards))

    def rulebook(self) -> Rulebook | None:
        path = (
            self.file("rulebook", "file") if "rulebook" in self.data and self.read_options.layouts else None
        )
        if path is None:
            return None
        layout = self.layout("rulebook", default="basic-rules")
        return read_rulebook(path, layout, self.language, self.report, self.files)

    def value(self, *path: Step) -> Any:
        return reduce(getitem, path, self.data)

    def phrase(self, *path: Step) -> Phrase:
        return Phrase(self.value(*path).strip(), self.origin.at(*path), self.language)

    def layout(self, *owner: Step, default: str = "basic") -> Layout | None:
        span = self.origin.at(*owner, "layout")
        if not self.read_options.layouts:
            return Layout(span, {}, {}, (), (), {}, {}, {})
        return self.layouts.read(self.value(*owner).get("layout", default), span)

    def file(self, *path: Step, or_folder: bool = False) -> Path | None:
        if self.base and self.is_inherited(*path):
            return locate(self.base.folder, self.value(*path))
        try:
            return self.trusted or locate(self.folder, self.value(*path), self.files, or_folder=or_folder)
        except InputError as error:
            self.report.error(MISSING_FILE, self.origin.at(*path), error.message, error.hint)
            return None
