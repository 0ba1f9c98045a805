"""Lists a language's entries, tries a translation on its card, and writes it to the PO file."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from babel.localedata import locale_identifiers

from cardwright.checks import FRAME_CHECKS
from cardwright.compose.artwork import compose_pieces, compose_rules
from cardwright.compose.faces import compose_board
from cardwright.files.reading import locate
from cardwright.jobs import translate
from cardwright.jobs.translate import entries
from cardwright.jobs.translate.entries import TranslatableText
from cardwright.model.diagnostics import Report, is_failure
from cardwright.model.file_source import FileSource
from cardwright.model.frame import Artwork, Faces, Frame
from cardwright.model.game import Card, Game
from cardwright.model.merging import merge
from cardwright.model.places import Span
from cardwright.model.translations import GLOSSARY, RULEBOOK, Message
from cardwright.model.units import PAPERS
from cardwright.preview.backend import Json, RefusalError
from cardwright.preview.backend.large_games import is_large, names_other_cards, sample, with_only
from cardwright.preview.backend.problems import described, gauge, shown_name
from cardwright.preview.backend.renderer import Renderer
from cardwright.preview.backend.saving import FileChange, current_bytes
from cardwright.preview.backend.snapshot import Snapshot
from cardwright.preview.backend.state import PreviewState
from cardwright.project.languages import checked_translation
from cardwright.translate.applying import FUZZY_TRANSLATION, MISSING_TRANSLATION
from cardwright.translate.catalog import Catalog, Entry
from cardwright.translate.po_format import catalog_bytes

# The list already shows these as the entry's state.
_STATES = (MISSING_TRANSLATION, FUZZY_TRANSLATION)


class _Listed(NamedTuple):
    """The texts last listed, with the snapshot and the language that they are for."""

    snapshot: Snapshot | None
    language: str
    texts: list[TranslatableText]
    header: Entry


class PrintedParts(NamedTuple):
    """The parts of a game on which one text prints."""

    cards: Sequence[Card] = ()
    boards: Sequence[str] = ()
    rulebook: bool = False
    pieces: Sequence[str] = ()


class TranslationEditor:
    """The actions of the Translate view."""

    def __init__(self, state: PreviewState) -> None:
        self._state = state
        self._listed = _Listed(None, "", [], Catalog(state.folder).header)
        self._showcase: TextLocator | None = None
        self._in_source: tuple[Message | None, list[Frame]] = None, []

    def entries(self, language: str) -> Json:
        file = self._file(language)
        self._state.catch_up(file)
        texts = self._texts(language)
        return {
            "language": language,
            "file": shown_name(file, self._state.folder),
            "readOnly": self._state.read_only_reason(file),
            "entries": list(map(_described, texts)),
            "glossary": [
                {"source": term.source, "translations": term.translations} for term in entries.glossary(texts)
            ],
        }

    def draft(
        self, language: str, context: str, source: str, forms: Sequence[str], base: Json | None = None
    ) -> Json:
        """With `base`, as for `save`, the words are merged with the file's, and conflicts are told."""
        text, file = self._text(language, context, source), self._file(language)
        message = text.message
        forms, conflicts = _merged(text.entry, forms, base) if base else (forms, [])
        if not self._showcase or self._showcase.source is not self._state.source:
            self._showcase = TextLocator(self._state.renderer, self._state.source)
        showcase, parts = self._showcase, self._showcase.parts(message)
        game, catalog = self._around(message, parts, language)
        edited = entries.with_text(
            _with_files(game, {file: catalog}), language, message.key, _storable(forms)
        )
        report, drafted = Report(), _with_files(game, edited)
        translated = checked_translation(drafted, language, report, whole=False) or game
        spans = entries.catalog_of(drafted, language).live[message.key].spans
        if self._in_source[0] is not message:
            self._in_source = message, showcase.artwork(game, parts, Report()).frames
        saved = None if message.cards else self._state.snapshot.game(language)
        before, after = self._in_source[1], showcase.artwork(translated, parts, report, saved).frames
        for each in FRAME_CHECKS:
            report.extend(each.run(after, language))
        fits = [fit for frame in after for fit in frame.fits if fit.span in spans]
        if message.context == RULEBOOK:  # a paragraph's box grows with it, so it always seems full
            fits = [fit for fit in fits if fit.overflows]
        shown = _showing(before, [message.source.span]) or (before[0] if message.cards and before else None)
        counterpart = _showing(after, spans) or (
            after[before.index(shown)] if shown in before[: len(after)] else None
        )
        policy = self._state.snapshot.policy
        found = [each for each in report if each.span in spans and each.id not in _STATES]
        return {
            "source": shown and self._state.renderer.picture(shown),
            "target": counterpart and self._state.renderer.picture(counterpart),
            "conflicts": conflicts,
            "gauge": gauge(fits) if fits else None,
            "problems": [
                described(each, self._state.folder) for each in (policy.applied(found) if policy else found)
            ],
        }

    def save(
        self, language: str, context: str, source: str, forms: Sequence[str], fuzzy: bool, base: Json
    ) -> Json:
        """`base` has the `forms` and `fuzzy` that the typing began from. A conflict writes nothing."""
        file = self._file(language)
        before = current_bytes(file)  # first, so that a later change is refused when this is written
        self._state.catch_up(file)
        text = self._text(language, context, source)
        forms, conflicts = _merged(text.entry, forms, base)
        if conflicts:
            return {"conflicts": conflicts, "entry": None}
        fuzzy = text.entry.fuzzy if fuzzy == base.get("fuzzy") else fuzzy
        game = _with_files(self._state.source, {file: before})
        edited = entries.with_text(game, language, text.message.key, forms, fuzzy=fuzzy)
        (after,) = edited.values()
        self._state.save(FileChange(file, before, after))
        return {"conflicts": [], "entry": _described(self._text(language, context, source))}

    def languages(self) -> Json:
        """The usual ones that could be started. The browser knows their names."""
        codes = {code for code in locale_identifiers() if len(code) == 2}
        return {"codes": sorted(codes - set(self._state.source.languages))}

    def start(self, language: str) -> Json:
        state = self._state
        state.require_writable(state.path)
        state.reload_if_changed([state.path])
        game = self._whole_game()
        code = entries.language_code(game, language)
        if code not in game.catalogs:
            translate.save(game, entries.updated_files(game, [code]))
            state.reload_if_changed([state.path])
        return {"language": code, "file": shown_name(self._file(code), state.folder)}

    def _whole_game(self) -> Game:
        """A card that cannot be read would pass for a removed one, and lose its translation to another."""
        if self._state.is_lone:
            raise RefusalError("lone")
        if is_failure(self._state.snapshot.faults):
            raise RefusalError.of_errors(self._state.snapshot.faults)
        return self._state.source

    def _file(self, language: str) -> Path:
        catalogs = self._whole_game().catalogs
        if language not in catalogs:
            raise RefusalError("refused", f"the game has no translation into `{language}`")
        return locate(self._state.source.folder, f"locales/{catalogs[language].name}")

    def _texts(self, language: str) -> list[TranslatableText]:
        snapshot, game = self._state.snapshot, self._whole_game()
        if self._listed[:2] != (snapshot, language):
            header = entries.catalog_of(game, language).header
            self._listed = _Listed(snapshot, language, entries.texts(game, language), header)
        return self._listed.texts

    def _text(self, language: str, context: str, source: str) -> TranslatableText:
        self._file(language)
        for text in self._texts(language):
            if text.message.key == (context, source):
                return text
        raise RefusalError("refused", f"`{context}` no longer has this source text")

    def _around(self, message: Message, parts: PrintedParts, language: str) -> tuple[Game, bytes]:
        """The game and its PO file. A large game is cut down to the cards that the message is on."""
        game, file = self._state.source, self._file(language)
        if not is_large(game) or names_other_cards(message.source.wording):
            return game, current_bytes(file)
        kept = parts.cards or game.cards[:1]
        needed = (t.entry for t in self._texts(language) if not t.message.cards or t.message.cards[0] in kept)
        return with_only(game, kept), catalog_bytes(Catalog(file, self._listed.header, tuple(needed)))


def _with_files(game: Game, contents: dict[Path, bytes]) -> Game:
    """The game, snapshot these contents in place of the files on disk."""
    return replace(game, files=FileSource(unsaved=contents))


def _showing(frames: Sequence[Frame], spans: Sequence[Span]) -> Frame | None:
    return next((frame for frame in frames if any(fit.span in spans for fit in frame.fits)), None)


def _storable(forms: Sequence[str]) -> list[str]:
    return [form.strip().encode(errors="replace").decode() for form in forms]


def _merged(entry: Entry, forms: Sequence[str], base: Json) -> tuple[list[str], list[Json]]:
    """Each form with the changes that the file has had since `base`, and the forms where those overlap."""
    old = base.get("forms")
    if not isinstance(old, list) or len(old) != len(forms) or not all(isinstance(form, str) for form in old):
        raise RefusalError("bad-request", "`base` must have a text for each form")
    if len(forms) != len(entry.forms):
        raise RefusalError("refused", f"`{entry.context}` now takes {len(entry.forms)} forms")
    typed, in_file = _storable(forms), _storable(entry.forms)
    merged = list(map(merge, _storable(old), typed, in_file))
    conflicts = [
        {"form": at, "typed": typed[at], "inFile": in_file[at], "mine": each.mine, "theirs": each.theirs}
        for at, each in enumerate(merged)
        if each.has_conflict
    ]
    return [each.mine for each in merged], conflicts


def _described(text: TranslatableText) -> Json:
    message, entry = text.message, text.entry
    kind, _, name = message.context.partition(":")
    card = message.cards[0] if message.cards else None
    # The page shows for itself where a card's text prints, and which numbers each plural form is for.
    notes = entry.notes[1:] if card else entry.notes[:2] if message.plural else entry.notes
    return {
        "key": f"{message.context}\x04{message.source.wording}",
        "context": message.context,
        "source": message.source.wording,
        "plural": message.plural and message.plural.wording,
        "forms": entry.forms,
        "examples": text.examples,
        "state": text.state.value,
        "previous": entry.previous.source
        if entry.previous and entry.previous.source != entry.source
        else None,
        "notes": [*notes, *entry.comments],
        "lines": [span.line for span in entry.spans],
        "kind": "card" if card else kind,
        "card": card and (card.title or card.base_id),
        "field": message.context.removeprefix(f"{card.base_id}.") if card else name,
    }


class TextLocator:
    """Finds where a text prints. It lays the whole of `source` out at most once."""

    def __init__(self, renderer: Renderer, source: Game) -> None:
        self._renderer, self.source = renderer, source

    def parts(self, message: Message) -> PrintedParts:
        """Of the cards that show a label, one is enough for each box that it goes into."""
        if message.cards or message.context == GLOSSARY or message.plural:
            return PrintedParts(message.cards)
        if message.context == RULEBOOK:
            return PrintedParts(rulebook=True)

        def boxes(*frames: Frame | None) -> frozenset[object]:
            fits = (fit for frame in frames if frame for fit in frame.fits)
            return frozenset(
                (fit.room.width, fit.room.height, fit.characters)
                for fit in fits
                if fit.span == message.source.span
            )

        whole, cards = self._whole, dict[object, Card]()
        for card, *sides in self._cards:
            if found := boxes(*sides):
                cards.setdefault((card.deck, found), card)
        boards = [id for id, frame in whole.boards.items() if boxes(frame)]
        pieces = [id for id, frame in whole.pieces.items() if boxes(frame)]
        return PrintedParts(list(cards.values()), boards, bool(boxes(*whole.rulebook)), pieces)

    def artwork(self, game: Game, parts: PrintedParts, report: Report, saved: Game | None = None) -> Artwork:
        """`game` is the source, in any language. Miniatures are those of the `saved` one, drawn once."""
        names = {(card.deck, card.id) for card in parts.cards}
        cards = [card for card in game.cards if (card.deck, card.id) in names]
        painter = self._renderer.painter(report, saved or self.source)
        boards = {
            each.id: compose_board(each, game, painter) for each in game.boards if each.id in parts.boards
        }
        pieces = tuple(piece for piece in game.pieces if piece.id in parts.pieces)
        return Artwork(
            tuple(self._renderer.compose(game, cards, False, report).values()),
            boards={id: frame for id, frame in boards.items() if frame},
            rulebook=compose_rules(game, self._cards, PAPERS["a4"], painter) if parts.rulebook else (),
            pieces=compose_pieces(replace(game, pieces=pieces), self._cards, painter) if pieces else {},
        )

    @cached_property
    def _cards(self) -> list[Faces]:
        return list(self._renderer.compose(self.source, sample(self.source), False, Report()).values())

    @cached_property
    def _whole(self) -> Artwork:
        """But for the cards."""
        boards, pieces = [each.id for each in self.source.boards], [each.id for each in self.source.pieces]
        return self.artwork(self.source, PrintedParts((), boards, True, pieces), Report())
