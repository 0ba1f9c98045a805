"""`translate`: creates and updates a game's PO files, and tells how far each has come."""

import os
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from cardwright.files.reading import is_inside
from cardwright.files.writing import write_files
from cardwright.jobs.translate.entries import language_code, texts, updated_files
from cardwright.model.diagnostics import ContentError, Report, UsageError
from cardwright.model.game import Game
from cardwright.model.lines import is_line
from cardwright.model.translations import TranslationState
from cardwright.project.languages import has_shipped_lines
from cardwright.project.loading import chosen_languages, read_source
from cardwright.project.sources import Names, Source, as_names, find_source, is_game_folder, is_installed
from cardwright.text.language import language_name
from cardwright.text.language_names import code_for


@dataclass(frozen=True)
class Progress:
    """How far one language has come, in texts. `words_left` counts the source words still to do or review.

    cardwright's own `lines` are counted apart. `lines_ready` are translated, in the file or already.
    """

    language: str
    name: str
    path: Path
    translated: int
    fuzzy: int
    missing: int
    words_left: int
    lines: int
    lines_ready: int

    @property
    def total(self) -> int:
        return self.translated + self.fuzzy + self.missing

    @property
    def percent(self) -> int:
        """Rounded down: 100 only when nothing is left."""
        return 100 * self.translated // self.total if self.total else 100


def update_translations(source: Source, *, languages: Names = ()) -> list[Path]:
    """Creates or updates `locales/messages.pot` and each language's PO file. Gives the files that changed.

    Without `languages`, every language that has a PO file is updated. If the game or one of these PO files
    has errors, this raises `ContentError` and writes nothing.
    """
    game = writable_game(source)
    codes = dict.fromkeys(language_code(game, each) for each in as_names(languages))
    return save(game, updated_files(game, list(codes or game.po_files)))


def translation_status(source: Source, *, languages: Sequence[str] = ()) -> list[Progress]:
    """The progress of each language, against the game's texts as they are now. Nothing is written."""
    game = source_game(source)
    chosen = chosen_languages(game, [code_for(each, game.languages) for each in languages])
    return [progress(game, language) for language in chosen if language in game.po_files]


def progress(game: Game, language: str) -> Progress:
    listed = texts(game, language)
    every = [text for text in listed if not text.message.optional]
    lines = [text for text in listed if is_line(text.message.context)]
    ready = sum(text.has_default or text.state is TranslationState.TRANSLATED for text in lines)
    states = Counter(text.state for text in every)
    words = sum(
        len(text.entry.source.split()) for text in every if text.state is not TranslationState.TRANSLATED
    )
    counts = (
        states[TranslationState.TRANSLATED],
        states[TranslationState.FUZZY],
        states[TranslationState.MISSING],
    )
    return Progress(
        language, language_name(language), game.po_files[language], *counts, words, len(lines), ready
    )


def language_without_lines(source: Source) -> str | None:
    """The game's own language, if cardwright does not speak it and the game has no PO file for it."""
    game = source_game(source)
    language = game.source_language
    return None if game.own_catalog or has_shipped_lines(language) else language


def source_game(source: Source) -> Game:
    """All of it, or `ContentError`: a card that could not be read would pass for a removed one."""
    path = find_source(source)
    if not is_game_folder(path):
        raise UsageError(
            f"`{path.name}` is a lone card file, and only a game's folder has translations. "
            f"Make one with `cardwright new my-game --from {path.name} --lang L`, "
            "where L is the language that its cards are in."
        )
    report = Report()
    game = read_source(path, (), report)
    if game is None or report.has_errors:
        raise ContentError(report)
    return game


def writable_game(source: Source) -> Game:
    if is_installed(source):
        folder = find_source(source).resolve()
        raise UsageError(
            f"the installed {folder.name} is read-only. "
            f"Copy it with `cardwright new my-{folder.name} --from {folder.name}`, and translate the copy."
        )
    return source_game(source)


def save(game: Game, contents: Mapping[Path, bytes]) -> list[Path]:
    """Writes the files that differ."""
    changed = {}
    for path, data in contents.items():
        if not is_inside(path, game.folder):
            raise UsageError(f"`{path}` leads outside the game's folder. Put the file itself there.")
        try:
            same = path.read_bytes() == data
        except OSError:
            same = False
        if not same:
            changed[path] = data
    write_files(
        {Path(os.path.realpath(path)) if path.is_symlink() else path: changed[path] for path in changed}
    )
    return list(changed)
