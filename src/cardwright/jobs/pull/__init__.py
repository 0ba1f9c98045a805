"""`pull`: refreshes the decks' files from the Google Sheets that `game.yaml` links to."""

import json
from collections.abc import Iterator, Mapping
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from cardwright.files.reading import MISSING_FILE, is_inside, locate, read_bytes
from cardwright.files.writing import digest_of, write_outputs
from cardwright.model import limits
from cardwright.model.diagnostics import (
    ContentError,
    InputError,
    Report,
    Severity,
    Topic,
    UsageError,
    documented,
)
from cardwright.model.file_source import FileSource
from cardwright.model.game import Card
from cardwright.model.paths import GAME_FILE
from cardwright.model.places import Span
from cardwright.project.loading import read_source
from cardwright.project.sources import Source, find_source
from cardwright.read.schema import bundled_schema
from cardwright.read.schema.validation import Validator
from cardwright.read.tables.formats import WORKBOOK_ENDINGS, read_grids
from cardwright.read.yaml import read_yaml

BAD_SHEET_LINK = documented(
    "bad-sheet-link",
    Severity.ERROR,
    Topic.FILES,
    """For `pull`, a deck's `google-sheet` must give one link to a Google Sheet for each of its files.

    The files must be CSV, TSV, XLSX or ODS files, inside the game's folder.
    """,
)
PULL_FAILED = documented(
    "pull-failed",
    Severity.ERROR,
    Topic.FILES,
    "`pull` must get each sheet whole from Google, with no sign-in. Otherwise it changes no file.",
)

_RECORD = ".pulled.json"  # the SHA-256 of each file as it was last pulled
_FORMATS = ("csv", "tsv", "xlsx", "ods")


class PulledCard(NamedTuple):
    """A card that is `new`, `removed`, or `changed` in some `fields`."""

    kind: str
    card: Card
    fields: tuple[str, ...] = ()


class Pull(NamedTuple):
    """The result of `pull`."""

    files: dict[Path, bool]  # whether each one was updated
    kept: dict[Path, Path]  # the new name of each file that held someone's work
    cards: list[PulledCard]
    errors: int  # how many the game's files now have


class _Link(NamedTuple):
    address: str
    span: Span


def pull(source: Source) -> Pull:
    """Replaces all the linked files, or raises `ContentError` and changes none."""
    folder, report = find_source(source), Report()
    links = _links(folder, report) if folder.is_dir() else {}
    if report.has_errors:
        raise ContentError(report)
    if not links:
        raise UsageError(
            f"nothing to pull. In a game's {GAME_FILE}, give a deck a `google-sheet`: the link to its sheet."
        )
    downloads = {}
    for path, link in links.items():
        try:
            downloads[path] = _table(path, link.address)
        except InputError as error:
            report.error(PULL_FAILED, link.span, f"{error.message}. No file was changed", error.hint)
            raise ContentError(report) from error

    files = {path: digest_of(path) != sha256(data).hexdigest() for path, data in downloads.items()}
    before = _cards(folder)
    kept = _write(folder, downloads)
    after = _cards(folder)
    return Pull(files, kept, list(_changes(before, after)), after.errors)


def _links(folder: Path, report: Report) -> dict[Path, _Link]:
    """The export address of each file that has a link."""
    from cardwright.jobs.pull.google_sheets import export_address

    try:
        written = read_yaml(locate(folder, GAME_FILE), report)
    except InputError as error:
        raise UsageError(f"{error.message}: {error.hint}.") from error
    data = Validator(bundled_schema("game.schema.json")).read(written, report) if written else None
    if written is None or data is None:
        return {}
    links: dict[Path, _Link] = {}
    for id, deck in data["decks"].items():
        if "google-sheet" not in deck:
            continue
        origin = written.origin.part("decks", id, "google-sheet")
        names, given = (
            [each] if isinstance(each, str) else each for each in (deck["cards"], deck["google-sheet"])
        )
        if len(names) != len(given):
            message = "this deck does not have one link for each file in `cards`"
            report.error(BAD_SHEET_LINK, origin.at(), message, "list the links in the order of the files")
            continue
        for at, (name, link) in enumerate(zip(names, given, strict=True)):
            try:
                path = _destination(folder, name)
                address = export_address(link, path.suffix[1:].lower())
                if links.setdefault(path, _Link(address, origin.at(at))).address != address:
                    raise InputError(f"`{name}` already has another link", "give each sheet its own file")
            except InputError as error:
                report.error(BAD_SHEET_LINK, origin.at(at), error.message, error.hint)
    return links


def _destination(folder: Path, name: str) -> Path:
    relative = Path(name.replace("\\", "/"))
    if relative.suffix[1:].lower() not in _FORMATS:
        raise InputError(f"a sheet cannot be saved as `{name}`", "in `cards`, name a .csv or .xlsx file")
    is_hidden = any(part.startswith(".") for part in relative.parts)
    if is_hidden or "\0" in name or not is_inside(folder / relative, folder):
        raise InputError(f"`{name}` is hidden, or outside the game's folder", "name a file in the folder")
    return folder / relative


def _table(path: Path, address: str) -> bytes:
    """The download, once it is known to be a table with something in it."""
    from cardwright.jobs.pull.google_sheets import download

    is_workbook = path.suffix.lower() in WORKBOOK_ENDINGS
    data = download(address, limits.UNPACKED_WORKBOOK_BYTES if is_workbook else limits.TEXT_FILE_BYTES)
    report = Report()
    grids = read_grids(path, report, files=FileSource({path: data})) if data else []
    for found in report:
        if grids is None and found.severity is Severity.ERROR:
            raise InputError(f"the download cannot be read: {found.message}", "look at the sheet")
    if not any(grid.rows for grid in grids or ()):
        raise InputError("the sheet is empty", "open the tab that has the cards, and copy its address")
    return data


def _write(folder: Path, downloads: Mapping[Path, bytes]) -> dict[Path, Path]:
    try:
        last = dict(json.loads(read_bytes(locate(folder, _RECORD), limits.TEXT_FILE_BYTES))["files"])
    except (InputError, ValueError, LookupError, TypeError, RecursionError):
        last = {}  # so every file that differs is kept
    names = {path: path.relative_to(folder).as_posix() for path in downloads}
    digests = {names[path]: sha256(data).hexdigest() for path, data in downloads.items()}
    record = f"{json.dumps({'format': 1, 'files': digests}, indent=2)}\n".encode()
    recorded = {path: str(last.get(name)) for path, name in names.items()}
    recorded[folder / _RECORD] = digest_of(folder / _RECORD) or ""
    return write_outputs([*downloads.items(), (folder / _RECORD, record)], recorded)


class _Cards(NamedTuple):
    """The cards that could be read, by deck and id. Unless `is_whole`, an error may hide others."""

    by_id: dict[tuple[str, str], Card]
    errors: int
    is_whole: bool


def _cards(folder: Path) -> _Cards:
    report = Report()
    game = read_source(folder, (), report)
    errors = [found.id for found in report if found.severity is Severity.ERROR]
    cards = {(card.deck, card.id): card for card in game.cards} if game else {}
    return _Cards(cards, len(errors), {*errors} <= {MISSING_FILE})


def _changes(before: _Cards, after: _Cards) -> Iterator[PulledCard]:
    """A card that is missing may only have an error, so it is then called neither new nor removed."""
    for key, card in after.by_id.items():
        if old := before.by_id.get(key):
            names = {**card.fields, **old.fields}
            if fields := tuple(name for name in names if card.fields.get(name) != old.fields.get(name)):
                yield PulledCard("changed", card, fields)
        elif before.is_whole:
            yield PulledCard("new", card)
    if after.is_whole:
        yield from (
            PulledCard("removed", card) for key, card in before.by_id.items() if key not in after.by_id
        )
