"""Gives each picture in a sheet to the card of its row."""

from collections.abc import Sequence

from cardwright.model.diagnostics import Report
from cardwright.model.paths import is_picture, relative_name
from cardwright.read.tables.columns import COLUMNS_USED, DOUBTFUL_TABLE, Column
from cardwright.read.tables.formats import Grid, Row
from cardwright.read.tables.formats.grid import SheetPicture
from cardwright.read.tables.headings import USUAL_NAMES
from cardwright.read.tables.options import TableOptions

_PICTURE_FIELDS = ("image", "icon", "back")


class PicturePlacer:
    """Writes the name of a picture into its row, and adds to `chosen` the column that it needs."""

    def __init__(
        self,
        grid: Grid,
        columns: Sequence[Column],
        chosen: dict[str, Column],
        options: TableOptions,
        report: Report,
    ) -> None:
        self._grid, self._chosen, self._options, self._report = grid, chosen, options, report
        self._width = len(columns)
        fields = {options.field_for(column.heading): column for column in columns if not column.values}
        self._picture_columns = {
            column.number: (name, column)
            for name, column in (fields | chosen).items()
            if name and self._takes_pictures(name, column)
        }
        self._image = next(
            (column for name, column in self._picture_columns.values() if name == "image"),
            Column(self._width, "", columns[0].span, ()),
        )

    def _takes_pictures(self, name: str, column: Column) -> bool:
        is_layout_s_own = name in self._options.used and name not in USUAL_NAMES
        return name in _PICTURE_FIELDS or (is_layout_s_own and all(map(is_picture, column.values)))

    def place(self, pictures: Sequence[SheetPicture], rows: Sequence[Row]) -> list[Row]:
        """The rows, with a new one for each picture that stands alone in a column of pictures."""
        by_number = {row.number: row for row in rows}
        filled = {row.number for row in self._grid.rows}
        for picture in reversed(pictures):  # the last lies on top
            if picture.row not in filled and picture.column in self._picture_columns:
                by_number.setdefault(picture.row, Row(picture.row, []))
            if picture.row in filled and picture.row not in by_number:
                continue  # it is left out with its row
            if picture.row not in by_number or picture.column > self._width:
                self._warn(
                    picture, "this picture is beside no card, so it does not print", "move it onto its row"
                )
            elif not picture.key:
                self._warn(picture, "the workbook only links to this picture", "insert the picture itself")
            elif not is_picture(picture.key):
                message = (
                    f"this picture is a {picture.key.rpartition('.')[2].upper()} file, which cannot print"
                )
                self._warn(picture, message, "insert it as PNG, JPEG, WebP or SVG")
            else:
                bottom, _ = self._grid.merges.get((picture.row, picture.column), (picture.row, 0))
                merged = (
                    [row for row in rows if picture.row < row.number <= bottom]
                    if bottom > picture.row
                    else []
                )
                self._give(picture, [by_number[picture.row], *merged])
        return sorted(by_number.values())

    def _give(self, picture: SheetPicture, rows: list[Row]) -> None:
        # One that was placed by hand may start a little to the left of its column.
        found = self._picture_columns.get(picture.column) or self._picture_columns.get(picture.column + 1)
        name, column = found or ("image", self._image)
        if self._options.map.get(name) == "":
            return
        if name not in self._options.known.values():
            self._warn(picture, f"this game's cards have no `{name}`", "add the field to their schema")
        elif rows[0].cell(column.number).strip():
            message = f"this picture does not print, as its row has another `{name}`"
            self._warn(picture, message, "keep one of them, or move this one to its own row")
        else:
            if picture.is_edited:
                message = (
                    "this picture is cropped, turned or mirrored in the sheet, and prints as it was inserted"
                )
                self._warn(picture, message, "edit the picture's file, and insert it again")
            self._chosen.setdefault(name, column)
            for row in rows:
                row.put(column.number, relative_name(self._grid.file, self._options.folder) + picture.key)

    def _warn(self, picture: SheetPicture, message: str, hint: str) -> None:
        span = self._grid.span(Row(picture.row, []), picture.column)
        self._report.warning(DOUBTFUL_TABLE, span, message, hint)


def report_pictures_above(grid: Grid, header: int, report: Report) -> None:
    """Those that are on no row below the `header`."""
    for picture in grid.pictures:
        if not picture.row:
            message = f"a picture of the sheet `{grid.name}` is anchored to the page, so it does not print"
            span = grid.span(Row(header or 1, []), 0)
            report.warning(DOUBTFUL_TABLE, span, message, "anchor it to a cell of its card's row")
        elif picture.row <= header:
            span = grid.span(Row(picture.row, []), picture.column)
            report.note(COLUMNS_USED, span, "this picture is above the cards", "to print it, move it down")
