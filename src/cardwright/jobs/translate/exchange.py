"""`translate --export` and `--import`: translations out to a spreadsheet, and back from one or a PO file."""

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from cardwright.files.writing import kept_notes, write_files, write_outputs
from cardwright.jobs.translate import save, source_game, writable_game
from cardwright.jobs.translate.entries import (
    catalog_of,
    file_bytes,
    language_code,
    messages_for,
    updated_catalogs,
)
from cardwright.jobs.translate.problems import with_problems
from cardwright.model.diagnostics import BAD_VALUE, ContentError, Diagnostic, Report, UsageError
from cardwright.model.game import Game
from cardwright.model.phrases import language_key, parsed_code
from cardwright.model.places import Span
from cardwright.project.sources import Source
from cardwright.read.schema import MISSING_KEY
from cardwright.read.tables.formats import WORKBOOK_ENDINGS, Grid, Uncomputed, read_grids
from cardwright.read.tables.formats.grid import BAD_TABLE, Struck
from cardwright.translate.catalog import Catalog
from cardwright.translate.importing import FilledRow, Importer, is_western, rows_of
from cardwright.translate.merging import with_entries
from cardwright.translate.plurals import plurals_of
from cardwright.translate.po_format import read_catalog
from cardwright.translate.sheets import (
    OPTIONAL,
    STATUSES,
    SheetRow,
    csv_bytes,
    digest,
    exported_rows,
    read_stamp,
    without_apostrophe,
    xlsx_bytes,
)

_SHEETS = (".csv", *WORKBOOK_ENDINGS)
_NEEDED = ("context", "source", "translation")
_HEADINGS = {name: name for name in SheetRow._fields} | {
    "msgctxt": "context",
    "msgid": "source",
    "msgstr": "translation",
    "target": "translation",
}


@dataclass(frozen=True)
class Imported:
    """The result of an import.

    How many entries of the PO file at `path` changed. `diagnostics` tells of each row left out.
    """

    language: str
    path: Path
    changed: int
    diagnostics: tuple[Diagnostic, ...]


class Exported(NamedTuple):
    """How many rows were written, and what to tell the user of an earlier file that was kept."""

    rows: int
    optional_rows: int
    notes: list[str]


class _Incoming(NamedTuple):
    """The rows of a file to import, and the game's up-to-date catalog in their language."""

    language: str
    catalog: Catalog
    rows: list[FilledRow]


def export_translations(
    source: Source, file: str | os.PathLike[str], *, language: str | None = None, overwrite: bool = False
) -> Exported:
    """Writes a language's texts to an `.xlsx` or `.csv` file.

    `language` may be a new one, or be left out if the game has just one translation. An earlier export
    that holds words which the PO file lacks, or any other file, is replaced only with `overwrite`.
    One with any other change, such as a remark, is kept under another name.
    """
    path = Path(file)
    if path.suffix.lower() not in (".xlsx", ".csv"):
        raise UsageError(f"`{path.name}` must end in .xlsx or .csv.")
    game = source_game(source)
    code = _language(game, language)
    catalog = updated_catalogs(game, [code])[0]
    rows = [target.row for target in exported_rows(with_problems(catalog, game, code), code)]
    optional = sum(row.status == OPTIONAL for row in rows)
    is_csv = path.suffix.lower() == ".csv"
    as_bytes: Callable[[Sequence[SheetRow]], bytes] = (
        csv_bytes if is_csv else lambda rows: xlsx_bytes(rows, game.source_language, code)
    )
    if overwrite or not path.is_file() or not path.stat().st_size:
        write_files({path: as_bytes(rows)})
        return Exported(len(rows), optional, [])
    earlier = _earlier_export(path, rows)
    # A file that nobody has edited is, byte for byte, what its own rows export to.
    as_written = {path: sha256(as_bytes(earlier)).hexdigest()}
    if is_csv and not _has_no_typing(earlier, rows):
        as_written = {}
    kept = write_outputs([(path, as_bytes(rows))], as_written)
    return Exported(len(rows), optional, kept_notes(kept, path.parent))


def import_translations(
    source: Source, file: str | os.PathLike[str], *, language: str | None = None, overwrite: bool = False
) -> Imported:
    """Takes what changed in an exported spreadsheet, or in a copy of a PO file, into the game's PO file.

    A translation that may be newer in the game is kept, with the other in a comment and an error in the
    result, unless `overwrite`. A file that cannot be read raises `ContentError`.
    """
    path = Path(file)
    if not path.is_file():
        raise UsageError(f"there is no file `{path}`.")
    game = writable_game(source)
    report = Report()
    is_po = bool({".po", ".pot"} & {*map(str.lower, path.suffixes)}) and path.suffix.lower() not in _SHEETS
    code, catalog, rows = (_from_po_file if is_po else _from_spreadsheet)(game, path, language, report)
    western = not is_po and path.suffix.lower() not in WORKBOOK_ENDINGS
    changes = Importer(catalog, messages_for(game, code), code, report, overwrite=overwrite).changes(
        rows, western=western and all(is_western("".join(each.row)) for each in rows)
    )
    if changes:
        save(game, {catalog.path: file_bytes(game, with_entries(catalog, changes), code)})
    return Imported(code, catalog.path, len(changes), tuple(replace(each, language=code) for each in report))


def _from_spreadsheet(game: Game, path: Path, language: str | None, report: Report) -> _Incoming:
    rows = _filled_rows(path, report)
    if rows is None:
        raise ContentError(report)
    stamped = sorted({stamp.language for each in rows if (stamp := read_stamp(each.row.stamp))})
    code = _language(game, language or next(iter(stamped), None))
    if others := [each for each in stamped if language_code(game, each) != code]:
        raise UsageError(f"`{path.name}` was exported for `{others[0]}`, so it cannot go into `{code}`.")
    return _Incoming(code, updated_catalogs(game, [code])[0], rows)


def _from_po_file(game: Game, path: Path, language: str | None, report: Report) -> _Incoming:
    theirs = read_catalog(path, report)
    if theirs is None:
        raise ContentError(report)
    if not theirs.live:
        raise UsageError(f"`{path.name}` holds no texts. Save it again, or ask for it again.")
    stated = theirs.fields.get("Language", "")
    code = _language(game, language or _likely_language(game, stated, path.name.partition(".")[0]))
    if _base(stated) not in (None, _base(code)):
        raise UsageError(
            f"`{path.name}` says `Language: {stated}`, so it cannot go into `{code}`. "
            "If that line is wrong, correct it."
        )
    # A new language keeps its translator's header, with its credits and plural rule.
    start = replace(catalog_of(game, code), header=theirs.header) if code not in game.po_files else None
    catalog = updated_catalogs(game, [code], start)[0]
    return _Incoming(code, catalog, rows_of(theirs, code, plurals_of(catalog, code)))


def _likely_language(game: Game, stated: str, name: str) -> str | None:
    """By a PO file's header, or else its name. An editor may write `de_DE` in the header of `de.po`."""
    own = {language_key(language) for language in game.po_files}
    if not _base(stated):
        return name if language_key(name) in own or (len(name) == 2 and _base(name)) else None
    if language_key(name) in own and _base(name) == _base(stated) and language_key(stated) not in own:
        return name
    kindred = [language for language in game.po_files if _base(language) == _base(stated)]
    if kindred and language_key(stated) not in own:
        raise UsageError(
            f"this file is for `{stated}`. Add --lang {kindred[0]}, or --lang {stated} to start it."
        )
    return stated


def _base(language: str) -> str | None:
    code = parsed_code(language)
    return code.base if code else None


def _language(game: Game, asked: str | None) -> str:
    known = game.catalogs or game.po_files
    if asked is None and len(known) != 1:
        raise UsageError("say which language the file is for, as in --lang de.")
    return language_code(game, asked or next(iter(known)))


def _earlier_export(path: Path, exported: list[SheetRow]) -> list[SheetRow]:
    """The rows of the file to be replaced. It must be an export with no translation left to import."""
    earlier = _filled_rows(path, Report())
    if earlier is None:
        raise UsageError(f"`{path.name}` is not an earlier export. Choose another name, or add --overwrite.")
    saved = {digest(row.translation) for row in exported} | {digest("")}
    for each in earlier:
        stamp, words = read_stamp(each.row.stamp), digest(each.row.translation)
        if words not in saved and not (stamp and stamp.translation == words):
            raise UsageError(
                f"`{path.name}` holds translations that the game lacks. "
                "Import it first, choose another name, or add --overwrite."
            )
    return [each.row for each in earlier]


def _has_no_typing(earlier: list[SheetRow], exported: list[SheetRow]) -> bool:
    """A text editor changes a CSV file's cells and nothing else, so each cell must be accounted for."""
    current = {row.stamp: row for row in exported}
    notes = {row.notes for row in exported}
    return all(
        row == current.get(row.stamp)
        or (
            (stamp := read_stamp(row.stamp))
            and (stamp.identity, stamp.comment) == (row.identity, digest(row.comment))
            and row.status in STATUSES
            and row.notes in notes
        )
        for row in earlier
    )


def _filled_rows(path: Path, report: Report) -> list[FilledRow] | None:
    grids = read_grids(path, report, is_heading=lambda cell: cell.strip().lower() in _HEADINGS)
    if grids is None:
        return None
    tables = [(grid, *found) for grid in grids if (found := _header(grid))]
    if not tables:
        message = "no row of this file names the columns `context`, `source` and `translation`"
        hint = "start from a file made by `translate --export`, and keep its first row"
        report.error(MISSING_KEY, Span(path), message, hint)
        return None
    return [row for grid, number, columns in tables for row in _rows(grid, number, columns, report)]


def _header(grid: Grid) -> tuple[int, dict[str, int]] | None:
    """Anywhere, since a sort may have moved it."""
    for row in grid.rows:
        named = [(_HEADINGS.get(cell.strip().lower(), ""), at) for at, cell in enumerate(row.cells)]
        columns = {name: at for name, at in reversed(named) if name}
        if all(name in columns for name in _NEEDED):
            return row.number, columns
    return None


def _rows(grid: Grid, header: int, columns: dict[str, int], report: Report) -> Iterator[FilledRow]:
    absent = frozenset(SheetRow._fields - columns.keys())
    for row in grid.rows:
        span = grid.span(row, columns["translation"], "translation")
        cells = [row.cell(columns[name]) if name in columns else "" for name in SheetRow._fields]
        if isinstance(words := row.cell(columns["translation"]), Uncomputed):
            message = f"this cell holds `{words}`, a formula without a result, so it was left out"
            report.error(BAD_VALUE, span, message, "type it again, after an apostrophe to keep it as text")
        elif row.number != header:
            for name, cell in zip(SheetRow._fields, cells, strict=True):
                if name in ("translation", "comment") and isinstance(cell, Struck):
                    message = f"{cell.message}. The whole cell says: {cell.whole}"
                    hint = "delete them, or remove the line through them and import again"
                    report.warning(BAD_TABLE, grid.span(row, columns[name], name), message, hint)
            yield FilledRow(
                _without_our_apostrophes(SheetRow(*cells), from_csv=bool(grid.separator)), span, absent
            )


def _without_our_apostrophes(row: SheetRow, *, from_csv: bool) -> SheetRow:
    """A file may come back in another format than it left in. Its stamp tells which apostrophes are ours."""
    plain = SheetRow(*map(without_apostrophe, row))
    likely, other = (plain, row) if from_csv else (row, plain)
    if stamp := read_stamp(row.stamp):
        if digest(other.translation) == stamp.translation:
            likely = likely._replace(translation=other.translation)
        if digest(other.comment) == stamp.comment:
            likely = likely._replace(comment=other.comment)
    return likely
