"""Reads a board's file into a Board: what every kind shares, a track's squares and a grid's rows."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from cardwright.model import limits
from cardwright.model.boards import BAD_BOARD, HOLE, PLAIN, Board, Entry, TextPath, Zone
from cardwright.model.diagnostics import TOO_LARGE, Report, Severity, Topic, documented, nearest, suggest
from cardwright.model.file_source import FileSource
from cardwright.model.layout import Layout
from cardwright.model.phrases import Phrase
from cardwright.model.places import Origin, Span
from cardwright.model.wording import counted
from cardwright.read.board_map import with_places
from cardwright.read.document import Document
from cardwright.read.schema import bundled_schema
from cardwright.read.schema.validation import Validator
from cardwright.read.yaml import read_yaml
from cardwright.text.layout_names import settings_of

UNEVEN_ROWS = documented(
    "uneven-rows",
    Severity.WARNING,
    Topic.FILES,
    """The `rows` of a board should be equally long. A short row ends in holes.

    Fails: `[FF, FFF]`. Passes: `[FF., FFF]`.
    """,
)
BOARD_FIELD = documented(
    "board-field",
    Severity.WARNING,
    Topic.FILES,
    """A field of your own on a board should not look like a misspelling of one that cardwright prints.

    Fails: `colour: green`. Passes: `color: green`, `cost: 2`.
    """,
)
HIDDEN_SHORTCUTS = documented(
    "hidden-shortcuts",
    Severity.WARNING,
    Topic.PRINTING,
    "The layout of a track that has `shortcuts` should draw them: `track.shortcuts`, or each square's `to`.",
)

_SHORTCUTS = re.compile(r"\.(shortcuts|to)\b")
_FAMILIES = {"track": "track", "loop": "track", "spiral": "track", "grid": "grid", "hex": "hex", "map": "map"}
_TEXT_FIELDS = ("label", "text")
_PRINTED_FIELDS = (*_TEXT_FIELDS, "color", "icon", "kind", "size", "dashed", "one-way", "bend")
# What cardwright works out for each cell, square, place or link.
_COMPUTED = frozenset(
    {"x", "y", "width", "height", "path", "row", "column", "number", "name", "key", "index"}
)
_MOST_CELLS = 2_500
_EMOJI_SELECTOR = "\ufe0f"


def read_board(
    id: str,
    path: Path,
    find_layout: Callable[..., Layout | None],
    language: str,
    report: Report,
    files: FileSource,
) -> Board | None:
    """`find_layout` takes the name of the `default` layout, which depends on the board's kind."""
    document = read_yaml(path, report, files)
    data = _validated(document, report) if document else None
    layout = find_layout(default=_default_layout(data))
    if document is None or data is None or layout is None:
        return None
    legend = {
        _letters(key): Entry({"label": entry} if isinstance(entry, str) else entry, ("legend", key))
        for key, entry in data.get("legend", {}).items()
    }
    board = Board((), layout, document.origin, id, data.get("kind", "track"), data, legend=legend)
    complete = with_places if "places" in data else _with_rows if "rows" in data else _with_squares
    faults = Report()
    board = complete(board, faults)
    _check_own_fields(board, faults)
    _check_shortcuts_are_drawn(board, faults)
    report.extend(faults)
    return None if faults.has_errors else replace(board, texts=_texts(board, language))


def _validated(document: Document, report: Report) -> Any:
    """By the schema of its kind alone, so that an error names only the keys which that kind has."""
    written, kind = document.data if isinstance(document.data, dict) else {}, "track"
    if "kind" in written:
        given = Document(written["kind"], document.origin.part("kind"))
        kind = Validator(bundled_schema("board.schema.json#/$defs/kind")).read(given, report) or ""
    elif "zones" not in written and (key := next((key for key in ("rows", "places") if key in written), "")):
        hint = "add `kind: grid` or `kind: hex`" if key == "rows" else "add `kind: map`"
        report.error(BAD_BOARD, document.origin.key_at(key), f"a board with `{key}` needs a `kind`", hint)
        return None
    if not kind:
        return None
    return Validator(bundled_schema(f"board.schema.json#/$defs/{_FAMILIES[kind]}")).read(document, report)


def _default_layout(data: Any) -> str:
    return "basic-board" if not data or _is_bare(data) else f"board-{_FAMILIES[data.get('kind', 'track')]}"


def _is_bare(data: Any) -> bool:
    """Whether it is nothing but zones that list kinds of square."""
    return data.keys() == {"zones"} and not any(
        "color" in zone or any(isinstance(square, dict) for square in zone["squares"])
        for zone in data["zones"]
    )


def _with_squares(board: Board, report: Report) -> Board:
    data, origin, bare = board.settings, board.origin, _is_bare(board.settings)
    zones, squares, legend = [], [], dict(board.legend)
    for at, zone in enumerate(data["zones"]):
        kinds = []
        for place, written in enumerate(zone["squares"]):
            fields = written if isinstance(written, dict) else {"kind": str(written)}
            kind, path = fields.get("kind", PLAIN), ("zones", at, "squares", place)
            kind = PLAIN if kind == HOLE and not bare else kind
            if kind not in legend and kind != PLAIN and not bare:
                if near := nearest(kind, board.legend):
                    message = f"the legend has no `{kind}`, so this is a new kind of square"
                    hint = f"did you mean `{near}`? If not, add `{kind}` to the legend"
                    report.warning(BOARD_FIELD, origin.at(*path), message, hint)
                legend[kind] = Entry({"label": kind}, (*path, "kind"))
            kinds.append(kind)
            squares.append(Entry({**fields, "kind": kind}, path))
        zones.append(Zone(zone.get("level"), tuple(kinds), origin.part("zones", at)))
    if len(squares) > limits.SQUARES:
        message = f"this board has more than {limits.SQUARES:,} squares"
        report.error(TOO_LARGE, origin.at("zones"), message, "shorten it")
    shortcuts = _shortcuts(board, len(squares) + (board.kind != "loop"), report)
    return replace(board, zones=tuple(zones), squares=tuple(squares), legend=legend, shortcuts=shortcuts)


def _shortcuts(board: Board, last: int, report: Report) -> dict[int, int]:
    found: dict[int, int] = {}
    for at, shortcut in enumerate(board.settings.get("shortcuts", ())):
        origin, start, end = board.origin.part("shortcuts", at), shortcut["from"], shortcut["to"]
        if outside := next((key for key in ("from", "to") if not 0 <= shortcut[key] <= last), None):
            message = f"there is no square {shortcut[outside]}"
            report.error(BAD_BOARD, origin.at(outside), message, f"use a number from 0, the start, to {last}")
        elif start == end:
            report.error(BAD_BOARD, origin.at("to"), "this shortcut ends where it starts", "change one end")
        elif start in found:
            message = f"square {start} already has a shortcut, to {found[start]}"
            report.error(BAD_BOARD, origin.at("from"), message, "keep one of them")
        else:
            found[start] = end
    return found


def _with_rows(board: Board, report: Report) -> Board:
    written, origin = board.settings["rows"], board.origin
    lines = written if isinstance(written, list) else str(written).strip().splitlines()
    rows = tuple(tuple("".join(_letters(line).split())) for line in lines)
    longest = max(map(len, rows), default=0)
    if longest * len(rows) > _MOST_CELLS:
        message = f"this board has {longest * len(rows):,} cells and holes; the limit is {_MOST_CELLS:,}"
        report.error(TOO_LARGE, origin.at("rows"), message, "split it into several boards")
        return board
    for key, entry in board.legend.items():
        if len(key) != 1 or key == HOLE:
            message = "`.` is always a hole" if key == HOLE else f"`{key}` is not a single letter"
            hint = "give the entry one letter, digit or sign, as in `F: {label: Forest}`"
            report.error(BAD_BOARD, origin.key_at(*entry.path), message, hint)
    known = {*board.legend, HOLE}
    for at, row in enumerate(rows):
        for column, letter in enumerate(row):
            if letter not in known:
                known.add(letter)
                message = f"the legend has no `{letter}`, which is in row {at + 1}, column {column + 1}"
                hint = f"add it to `legend`, or {suggest(letter, [*board.legend, HOLE])}"
                span = _letter_span(origin.part("rows", at), lines[at], letter)
                report.error(BAD_BOARD, span, message, hint)
        if not row:
            hint = "put a row that starts with `#` in quotes, and write `.` for each hole"
            report.error(BAD_BOARD, origin.at("rows", at), f"row {at + 1} is empty", hint)
        elif len(row) < longest:
            message = f"row {at + 1} has {counted(len(row), 'cell')}, and the longest has {longest}"
            report.warning(UNEVEN_ROWS, origin.at("rows", at), message, "write `.` for each hole")
    if all(letter == HOLE for row in rows for letter in row):
        report.error(BAD_BOARD, origin.at("rows"), "this board has no cells", "write a letter for each cell")
    return replace(board, rows=tuple(row + (HOLE,) * (longest - len(row)) for row in rows))


def _letters(written: str) -> str:
    """One character for each letter, however an accent or an emoji was typed."""
    return unicodedata.normalize("NFC", written).replace(_EMOJI_SELECTOR, "")


def _letter_span(row: Origin, line: str, letter: str) -> Span:
    """The letter itself, if the row is written on one line without quotes."""
    if row.span.length != len(line) or letter not in line:
        return row.span
    return row.span._replace(column=row.span.column + line.index(letter), length=1)


def _check_own_fields(board: Board, report: Report) -> None:
    near: dict[str, str | None] = {}
    for entry in board.entries:
        for name in entry.fields:
            span = board.origin.key_at(*entry.path, name)
            if name in _COMPUTED:
                hint = "for printed words, write `label`; for anything else, choose another name"
                report.error(BAD_BOARD, span, f"cardwright sets `{name}` itself", hint)
            elif name not in near:
                near[name] = nearest(name, _PRINTED_FIELDS)
                if near[name] not in (None, name):
                    message = f"`{name}` is taken for a field of your own"
                    report.warning(BOARD_FIELD, span, message, f"did you mean `{near[name]}`?")


def _check_shortcuts_are_drawn(board: Board, report: Report) -> None:
    layout = board.layout
    if not (board.shortcuts and layout.front):
        return
    settings = (*settings_of(layout.front), *layout.values.values())
    if not any(_SHORTCUTS.search(str(setting.value)) for setting in settings):
        message = "this board's layout does not draw shortcuts"
        hint = "let it extend `board-track`, or draw `track.shortcuts` in it"
        report.warning(HIDDEN_SHORTCUTS, board.origin.key_at("shortcuts"), message, hint)


def _texts(board: Board, language: str) -> dict[TextPath, Phrase]:
    wordings: dict[TextPath, Any] = {("title",): board.settings.get("title", "")}
    for entry in board.entries:
        wordings |= {(*entry.path, name): entry.fields.get(name, "") for name in _TEXT_FIELDS}
    return {
        path: Phrase(text, board.origin.at(*path), language)
        for path, wording in wordings.items()
        if wording is not None and (text := str(wording).strip())
    }
