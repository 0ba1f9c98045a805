"""What one preview knows of its game, kept in step with the files. It is for one thread at a time."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from pathlib import Path

from cardwright.files.reading import is_on_another_share
from cardwright.model.diagnostics import Diagnostic, Severity, Topic, documented
from cardwright.model.game import Game
from cardwright.model.paths import GAME_FILE, YAML_ENDINGS, is_yaml
from cardwright.model.places import Span
from cardwright.preview.backend import Json, RefusalError
from cardwright.preview.backend.card_files import Cards, cards_in, is_csv
from cardwright.preview.backend.entry_tracker import EntryTracker
from cardwright.preview.backend.problems import problems_of, shown_name
from cardwright.preview.backend.reloader import Reloader, real_names
from cardwright.preview.backend.renderer import Renderer
from cardwright.preview.backend.saving import FileChange, is_locked, version_of, write_change
from cardwright.preview.backend.snapshot import Snapshot
from cardwright.preview.backend.tiles import Tile, tiles_of
from cardwright.project.loading import rule_set_of
from cardwright.project.sources import Source, find_source, folder_of, is_game_folder, is_installed
from cardwright.text.language import is_right_to_left, language_name

NOT_CHECKED = documented(
    "not-checked",
    Severity.ERROR,
    Topic.SETTINGS,
    "In `preview`, the checks must run to their end, or the game would seem sound.",
)

_TEXT_ENDINGS = (".po", ".md", *YAML_ENDINGS)
_MOST_UNDONE = 100


class PreviewState:
    """The game being previewed: its latest snapshot, its tiles, its problems and its undo history.

    `revision` counts how often the files were read. `checked` is the last revision that had every check.
    """

    def __init__(self, source: Source) -> None:
        path, self._installed = find_source(source), is_installed(source)
        self.path, self.folder = path, folder_of(path)
        self.is_lone = not is_game_folder(path)
        self.renderer, self._tracker = Renderer(self.folder), EntryTracker(self.cards_in)
        self.done: list[FileChange] = []
        self.undone: list[FileChange] = []
        self.tiles: dict[str, Tile] = {}
        self.diagnostics: list[Diagnostic] = []
        self.revision = self.checked = 0
        self.files = Reloader(path)
        self._read(set())

    @property
    def snapshot(self) -> Snapshot:
        return self.files.reading

    @property
    def source(self) -> Game:
        if self.snapshot.source is None:
            raise RefusalError("unreadable", GAME_FILE)
        return self.snapshot.source

    @property
    def has_engine(self) -> bool:
        return bool(self.files.last_source and rule_set_of(self.files.last_source).engine)

    def failure(self, error: Exception) -> Diagnostic:
        """The error to show when the checks could not finish, so that the game does not seem faultless."""
        message = f"the checks could not finish: {type(error).__name__}: {error}"
        return Diagnostic(NOT_CHECKED, Severity.ERROR, Span(self.path), message, "run `cardwright check`")

    def tile(self, key: str) -> Tile:
        if key not in self.tiles:
            raise RefusalError("gone", key)
        return self.tiles[key]

    def reload_if_changed(self, suspects: Collection[Path] = (), wait_for_save: bool = False) -> bool:
        """Reads the game again, unless these files and its main ones are as it last read them.

        With `wait_for_save`, it returns False instead while a file seems to be in the middle of a save.
        """
        if changed := self.files.versions.changed(suspects):
            if wait_for_save and self.files.versions.any_vanished():
                return False
            self._read(changed)
        return True

    def move_to(self, file: Path) -> None:
        """Previews another lone file of the same folder."""
        self.path, self.files, self.tiles = file, Reloader(file), {}
        self._read(set())

    def catch_up(self, file: Path) -> None:
        """Reads a file again if it has changed, as a request may arrive before the watcher sees that."""
        self.reload_if_changed([file])

    def read_only_reason(self, path: Path) -> str | None:
        """Why the game's folder or one of its files cannot be written, as a code for the page."""
        return "installed" if self._installed else "locked" if is_locked(path) else None

    def require_writable(self, path: Path) -> None:
        if reason := self.read_only_reason(path):
            raise RefusalError(reason, path.name)

    def tracker(self) -> EntryTracker:
        """The entry tracker, up to date. It starts on first use, so that looking at a game stays cheap."""
        # A deck that an error keeps from being read still has its tiles.
        files = [*self.files.card_files(), *(tile.span.file for tile in self.tiles.values() if tile.broken)]
        self._tracker.follow([file for file in dict.fromkeys(files) if is_yaml(file) or is_csv(file)])
        return self._tracker

    def cards_in(self, file: Path, data: bytes) -> Cards:
        """One version of a card file, opened for editing."""
        return cards_in(file, data, (tile.card for tile in self.tiles.values()))

    def save(self, change: FileChange) -> Json:
        """Writes a change that can be undone."""
        answer = self.write(change)
        if change.after != change.before:
            self.done, self.undone = [*self.done, change][-_MOST_UNDONE:], []
        return answer

    def write(self, change: FileChange) -> Json:
        self.require_writable(change.file)
        if change.after != change.before:
            write_change(change)
            if change.entry:
                self._tracker.record(change.file, change.after, change.entry.after)
        self._read(self.files.versions.changed() | real_names([change.file]))
        return {
            "key": change.key if change.key in self.tiles else None,
            "file": shown_name(change.file, self.folder),
            "before": version_of(change.before),
            "after": version_of(change.after),
        }

    def record(self, revision: int, diagnostics: Sequence[Diagnostic], complete: bool) -> None:
        """Stores what a check of the whole game found. It is `complete` if the bots have played too."""
        if revision == self.revision:
            by_playing = [] if complete else [found for found in self.diagnostics if found.playthrough]
            self.diagnostics = [*diagnostics, *by_playing]
            self.checked = revision if complete else self.checked

    def game(self, language: str) -> Json:
        source = self.files.last_source
        languages = source.languages if source else ()
        language = language if language in languages or not source else source.source_language
        translated = self.snapshot.game(language) or source
        decks = {deck.id: any(map(self.is_editable, deck.files)) for deck in source.decks} if source else {}
        files = {tile.span.file for tile in self.tiles.values()}
        names = {file: shown_name(file, self.folder) for file in files}
        return {
            "revision": self.revision,
            "name": self.path.name if self.is_lone else self.folder.resolve().name,
            "title": translated.title.plain if translated else "",
            "language": language,
            "languages": list(map(_described_language, languages)),
            "lone": self.is_lone,
            "readOnly": self.read_only_reason(self.path),
            "decks": [{"id": id, "editable": editable} for id, editable in decks.items()],
            "cards": [
                tile.described(language) | {"file": names[tile.span.file]} for tile in self.tiles.values()
            ],
            "board": bool(source and (source.boards or {"board", "boards"} & source.origin.parts.keys())),
            "engine": self.has_engine,
            "undo": self._file_name(self.done),
            "redo": self._file_name(self.undone),
        }

    def is_editable(self, file: Path) -> bool:
        """Whether this card file has a YAML list item, or a CSV row, for each card."""
        decks = self.files.last_source.decks if self.files.last_source else ()
        if is_csv(file):
            cards = (card for deck in decks if file in deck.files for card in deck.cards)
            cells = {card.origin.span.cell for card in cards if card.origin.span.file == file}
            return len({cell.row for cell in cells}) == len(cells)
        return is_yaml(file) and not any(file in deck.reshaped for deck in decks)

    def uneditable_reason(self, file: Path) -> str:
        """Why a card file is not editable, as a code for the page."""
        source = self.files.last_source
        return "inherited" if source and source.is_inherited(file) else "table"

    def problems(self) -> Json:
        """The list of problems. The first `unread` of them keep a part of the game from being read."""
        unread = [fault for fault in self.snapshot.all_faults() if fault.severity is Severity.ERROR]
        listed = problems_of(dict.fromkeys([*unread, *self.diagnostics]), self.tiles.values(), self.folder)
        return {"problems": listed, "unread": len(set(unread)), "checking": self.checked != self.revision}

    def faces(self, keys: Sequence[str], language: str, guides: bool) -> Json:
        return self.renderer.tiles([self.tiles[key] for key in keys if key in self.tiles], language, guides)

    def watched(self) -> list[Path]:
        """The folders to watch. A lone file may lie in a home folder, so it gives only those that it uses."""
        if not self.is_lone:
            return [self.folder.resolve()]
        source = self.files.last_source
        pictures = (
            {str(card.fields["image"]) for card in source.cards if "image" in card.fields} if source else ()
        )
        layouts = [deck.layout.span.file for deck in source.decks] if source else []
        folders = {self.folder.resolve()}
        for file in (self.path, *layouts, *(self.folder / name for name in pictures)):
            with suppress(OSError, ValueError):
                if not is_on_another_share(file, self.folder) and file.parent.is_dir():
                    folders.add(file.resolve().parent)
        return sorted(folders)

    def _read(self, changed: set[str]) -> None:
        if not all(name.lower().endswith(_TEXT_ENDINGS) for name in changed):
            self.renderer.forget_pictures()
        # The other findings stand until the next check, so that the list does not blink at each save.
        outdated = set(self.snapshot.all_faults())
        self.diagnostics = [found for found in self.diagnostics if found not in outdated]
        self.files.read(changed)
        self.tiles = tiles_of(self.snapshot, list(self.tiles.values()))
        self.revision += 1
        if self._tracker.is_started:
            self.tracker()

    def _file_name(self, changes: Sequence[FileChange]) -> str | None:
        return shown_name(changes[-1].file, self.folder) if changes else None


def _described_language(code: str) -> Json:
    name = language_name(code)
    return {"code": code, "name": name[:1].upper() + name[1:], "rightToLeft": is_right_to_left(code)}
