"""Lists a language's entries, tries a translation on its card, and writes it to the PO file."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from cardwright.files.reading import locate
from cardwright.jobs import translate
from cardwright.jobs.translate import entries
from cardwright.jobs.translate.entries import TranslatableText
from cardwright.model.diagnostics import Report, UsageError, is_failure
from cardwright.model.file_source import FileSource
from cardwright.model.frame import Frame
from cardwright.model.game import Game
from cardwright.model.merging import merge
from cardwright.model.places import Span
from cardwright.model.translations import RULEBOOK, Message, TranslationState
from cardwright.preview.backend import Json, RefusalError
from cardwright.preview.backend.draft_problems import draft_problems
from cardwright.preview.backend.large_games import is_large, names_other_cards, with_only
from cardwright.preview.backend.named_forms import choices_and_samples, form_names, plural_boxes, with_form
from cardwright.preview.backend.problem_words import note_words
from cardwright.preview.backend.problems import described, gauge, shown_name
from cardwright.preview.backend.saving import FileChange, current_bytes
from cardwright.preview.backend.snapshot import Snapshot
from cardwright.preview.backend.state import PreviewState
from cardwright.preview.backend.text_locator import PrintedParts, TextLocator
from cardwright.project.languages import TEMPLATE, checked_translation, has_shipped_lines
from cardwright.text.language_names import code_for, existing_or, usual_codes
from cardwright.translate.catalog import Catalog, Entry
from cardwright.translate.comments import remark_of, with_remark, with_waiver, without_waiver
from cardwright.translate.likeness import most_similar
from cardwright.translate.merging import with_plurals
from cardwright.translate.plurals import plurals_of, usual_plurals
from cardwright.translate.po_format import catalog_bytes

_MOST_SUGGESTED = 3


def actions(state: PreviewState) -> Mapping[str, Callable[..., Json]]:
    editor = TranslationEditor(state)
    return {
        "entries": editor.entries,
        "label-places": editor.places,
        "similar-entries": editor.similar,
        "draft-entry": editor.draft,
        "save-entry": editor.save,
        "waive-doubt": editor.waive,
        "form-boxes": editor.form_boxes,
        "define-form": editor.define_form,
        "languages": editor.languages,
        "start-language": editor.start,
        "update-file": editor.update,
    }


class _Listed(NamedTuple):
    """The texts last listed, with the snapshot and the language that they are for."""

    snapshot: Snapshot | None
    language: str
    texts: list[TranslatableText]
    header: Entry


class TranslationEditor:
    """The actions of the Translate view."""

    def __init__(self, state: PreviewState) -> None:
        self._state = state
        self._listed = _Listed(None, "", [], Catalog(state.folder).header)
        self._last_locator: TextLocator | None = None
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

    def places(self) -> Json:
        """Where each label prints, by context. It is apart from `entries`, as it lays the game out."""
        places = self._locator().label_places
        return {"places": {context: [each._asdict() for each in some] for context, some in places.items()}}

    def similar(self, language: str, context: str, source: str) -> Json:
        """The finished translations of the texts that are most like this one."""
        own = self._text(language, context, source)
        done = [
            text
            for text in self._texts(language)
            if text.state is TranslationState.TRANSLATED
            and text is not own
            and len(text.entry.forms) == len(own.entry.forms)
        ]
        distinct: dict[tuple[str, ...], TranslatableText] = {}
        for at in most_similar(source, [text.entry.source for text in done]):
            distinct.setdefault(done[at].entry.forms, done[at])
        return {"entries": list(map(_described, distinct.values()))[:_MOST_SUGGESTED]}

    def draft(
        self, language: str, context: str, source: str, forms: Sequence[str], base: Json | None = None
    ) -> Json:
        """With `base`, as for `save`, the words are merged with the file's, and conflicts are told."""
        text, file = self._text(language, context, source), self._file(language)
        message = text.message
        forms, conflicts = _merged(text.entry, forms, base) if base else (forms, [])
        locator = self._locator()
        parts = locator.parts(message)
        game, catalog = self._around(message, parts, language)
        # Without its comments, so that the doubts that they waive are found too, and can be shown as waived.
        edited = entries.with_text(
            _with_files(game, {file: catalog}), language, message.key, _storable(forms), comments=()
        )
        waived = replace(text.entry, forms=tuple(_storable(forms))).allowed
        report, drafted = Report(), _with_files(game, edited)
        translated = checked_translation(drafted, language, report, whole=False) or game
        spans = entries.catalog_of(drafted, language).live[message.key].spans
        if self._in_source[0] is not message:
            self._in_source = message, locator.artwork(game, parts, Report()).frames
        saved = None if message.cards else self._state.snapshot.game(language)
        before, after = self._in_source[1], locator.artwork(translated, parts, report, saved).frames
        fits = [fit for frame in after for fit in frame.fits if fit.span in spans]
        if message.context == RULEBOOK:  # a paragraph's box grows with it, so it always seems full
            fits = [fit for fit in fits if fit.overflows]
        shown = _showing(before, [message.source.span]) or (before[0] if message.cards and before else None)
        counterpart = _showing(after, spans) or (
            after[before.index(shown)] if shown in before[: len(after)] else None
        )
        saved_spans = text.entry.spans if _storable(forms) == _storable(text.entry.forms) else ()
        found = draft_problems(self._state, drafted, translated, after, spans, report, saved_spans)
        return {
            "source": shown and self._state.renderer.picture(shown),
            "target": counterpart and self._state.renderer.picture(counterpart),
            "conflicts": conflicts,
            "gauge": gauge(fits) if fits else None,
            "problems": [
                described(each, self._state.folder) | {"waived": each.id in waived} for each in found
            ],
            **choices_and_samples(drafted, translated, message),
        }

    def save(
        self,
        language: str,
        context: str,
        source: str,
        forms: Sequence[str],
        fuzzy: bool,
        base: Json,
        comment: str = "",
    ) -> Json:
        """`base` has the `forms`, `fuzzy` and `comment` that the typing began from.

        A conflict writes nothing.
        """
        text, before = self._latest(language, context, source)
        forms, conflicts = _merged(text.entry, forms, base)
        if conflicts:
            return {"conflicts": conflicts, "entry": None}
        fuzzy = text.entry.fuzzy if fuzzy == base.get("fuzzy") else fuzzy
        entry = replace(text.entry, forms=tuple(forms), flags=text.entry.flags_with(fuzzy=fuzzy))
        entry = with_remark(entry, *_storable([comment, str(base.get("comment", ""))]))
        return {"conflicts": [], "entry": self._write(language, entry, before)}

    def waive(
        self, language: str, context: str, source: str, forms: Sequence[str], check: str, waived: bool
    ) -> Json:
        """Waives a doubt about the translation `forms`, which must be the saved one, or takes that back."""
        if not re.fullmatch(r"[\w-]+", check):
            raise RefusalError("bad-request", f"there is no check `{check}`")
        text, before = self._latest(language, context, source, forms)
        entry = (with_waiver if waived else without_waiver)(text.entry, check)
        return {"entry": self._write(language, entry, before)}

    def form_boxes(self, language: str, keys: Sequence[Sequence[str]]) -> Json:
        """What the entries in which a form is to be defined hold. A key is a context and a source."""
        self._state.catch_up(self._file(language))
        texts = [text for text in self._texts(language) if list(text.message.key) in keys]
        plurals = plurals_of(Catalog(self._file(language), self._listed.header), language)
        return {
            "entries": [
                _described(each) | {"boxes": plural_boxes(each, plurals, language)} for each in texts
            ],
            "names": form_names(self._texts(language)),
        }

    def define_form(
        self,
        language: str,
        context: str,
        source: str,
        forms: Sequence[str],
        name: str,
        plain: Sequence[str],
        words: Sequence[str],
    ) -> Json:
        """`forms` is the translation that the page was showing. The others have a text for each plural."""
        text, before = self._latest(language, context, source)
        entry = with_form(text.entry, forms, _storable([name])[0], _storable(plain), _storable(words))
        if not entry:
            raise RefusalError("conflict", self._file(language).name)
        reviewed = replace(entry, flags=entry.flags_with(fuzzy=False))
        return {"entry": self._write(language, reviewed, before)}

    def languages(self) -> Json:
        """The usual ones. The browser knows their names."""
        return {"codes": usual_codes()}

    def start(self, language: str) -> Json:
        state = self._state
        state.require_writable(state.path)
        state.reload_if_changed([state.path])
        game = self._whole_game()
        try:
            code = existing_or(code_for(language, game.languages), game.languages)
        except UsageError as error:
            raise RefusalError("no-such-language", language) from error
        if code == game.source_language and has_shipped_lines(code):
            raise RefusalError("source-language")
        code = entries.language_code(game, code)
        if code not in game.po_files:
            translate.save(game, entries.updated_files(game, [code]))
            state.reload_if_changed([state.path])
        file = shown_name(self._file(code), state.folder)
        return {"language": code, "file": file, "existed": code in game.po_files}

    def update(self, language: str | None, plurals: bool) -> Json:
        """Does what `translate` would to a language's file, or else to the template.

        With `plurals`, the file takes its language's own `Plural-Forms`.
        """
        file = self._file(language) if language else locate(self._whole_game().folder, TEMPLATE)
        before = current_bytes(file)
        self._state.catch_up(file)
        game = _with_files(self._whole_game(), {file: before})
        if language:
            old = entries.catalog_of(game, language)
            start = with_plurals(old, usual_plurals(language)) if plurals else old
            after = entries.file_bytes(game, entries.updated_catalogs(game, [language], start)[0], language)
        else:
            (after,) = entries.updated_files(game, []).values()
        return self._state.save(FileChange(file, before, after))

    def _latest(
        self, language: str, context: str, source: str, forms: Sequence[str] | None = None
    ) -> tuple[TranslatableText, bytes]:
        """The text as the PO file has it now, and that file's contents. It must still have any `forms`."""
        file = self._file(language)
        before = current_bytes(file)  # first, so that a later change is refused when this is written
        self._state.catch_up(file)
        text = self._text(language, context, source)
        if forms is not None and _storable(forms) != _storable(text.entry.forms):
            raise RefusalError("conflict", file.name)
        return text, before

    def _write(self, language: str, entry: Entry, before: bytes) -> Json:
        file = self._file(language)
        game = _with_files(self._state.source, {file: before})
        (after,) = entries.with_text(
            game, language, entry.key, entry.forms, fuzzy=entry.fuzzy, comments=entry.comments
        ).values()
        self._state.save(FileChange(file, before, after))
        return _described(self._text(language, *entry.key))

    def _locator(self) -> TextLocator:
        if not self._last_locator or self._last_locator.source is not self._state.source:
            self._last_locator = TextLocator(self._state.renderer, self._state.source)
        return self._last_locator

    def _whole_game(self) -> Game:
        """A card that cannot be read would pass for a removed one, and lose its translation to another."""
        if self._state.is_lone:
            raise RefusalError("lone")
        if is_failure(self._state.snapshot.faults):
            raise RefusalError.of_errors(self._state.snapshot.faults)
        return self._state.source

    def _file(self, language: str) -> Path:
        catalogs = self._whole_game().po_files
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
    """The game, reading these contents in place of the files on disk."""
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
    # The page shows for itself where a card's text or a label prints, each plural's numbers, and the forms.
    own = entry.notes[1:] if card or kind == "label" else entry.notes
    notes = [note for note in own if not note.startswith(("Form ", "For another ending"))]
    return {
        "key": f"{message.context}\x04{message.source.wording}",
        "context": message.context,
        "source": message.source.wording,
        "plural": message.plural and message.plural.wording,
        "forms": entry.forms,
        "examples": text.examples,
        "state": "default" if text.has_default and not entry.has_words else text.state.value,
        "sourceLanguage": message.source.language,
        "previous": entry.previous.source
        if entry.previous and entry.previous.source != entry.source
        else None,
        "notes": list(map(note_words, notes)),
        "comment": remark_of(entry),
        "group": kind if message.optional else "",
        "lines": [span.line for span in entry.spans],
        "kind": "card" if card else kind,
        "card": card and (card.title or card.base_id),
        "field": message.context.removeprefix(f"{card.base_id}.") if card else name,
    }
