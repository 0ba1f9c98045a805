"""Reads a card file or a folder of pictures into entries: each card's data as written, not yet validated."""

import re
from pathlib import Path
from typing import Any, NamedTuple

from cardwright.model.diagnostics import BAD_VALUE, InputError, Report, nearest
from cardwright.model.game import CellFault
from cardwright.model.paths import YAML_ENDINGS
from cardwright.model.places import Cell, Origin, Step
from cardwright.model.second_faces import BACK
from cardwright.read.card_shapes import is_plain_list, rows_of
from cardwright.read.document import Document, Unquoted
from cardwright.read.picture_folder import read_picture_folder
from cardwright.read.schema import MISSING_KEY
from cardwright.read.schema.validation import Validator
from cardwright.read.tables import formats
from cardwright.read.tables.columns import Column, assign, back_columns, report_columns
from cardwright.read.tables.headings import BACK_SIDE, FRONT_SIDE, folded
from cardwright.read.tables.options import WORDS, TableOptions
from cardwright.read.tables.row_reader import cell_reader
from cardwright.read.yaml import read_yaml

ENDINGS = (*YAML_ENDINGS, ".json", *formats.ENDINGS)
_OTHER_WORKBOOKS = (".xls", ".xlsb", ".numbers")

_FILE = {
    "type": "object",
    "required": ["cards"],
    "properties": {"cards": {"type": "array"}},
    "additionalProperties": False,
}

_BOTH_SIDES = ("faces", "cardfaces", "sides")
_DECIMAL = re.compile(r"[0-9]+\.[0-9]{3}")  # in a table, it might be thousands
_SAMPLE = 200
_MOST_KEYS = 1_000


class RawCards(NamedTuple):
    """A file's entries, not yet validated. `fields` are those with a column in a table, filled or not.

    `is_reshaped` means that the entries are not the items of the file's own list, so none can be edited.
    With `groups_are_decks`, the file has several decks, and a card's `group` names its own.
    """

    cards: list[Document]
    fields: frozenset[str] = frozenset()
    faults: tuple[CellFault, ...] = ()
    groups_are_decks: bool = False
    is_reshaped: bool = False


def read_entries(path: Path, options: TableOptions, report: Report) -> RawCards:
    if path.is_dir():
        return RawCards(read_picture_folder(path, options.folder, report))
    ending = path.suffix.lower()
    if ending in (*formats.ENDINGS, *_OTHER_WORKBOOKS):
        from cardwright.read.tables.sheets import read_tables

        tables = read_tables(path, options, report)
        fields = frozenset(name.partition(".")[0] for table in tables for name in table.columns)
        faults = tuple(fault for table in tables for fault in table.faults)
        entries = [entry for table in tables for entry in table.entries]
        return RawCards(entries, fields, faults, bool(tables) and all(table.is_a_deck for table in tables))
    if ending == ".json":
        from cardwright.read.json_file import read_json

        document = read_json(path, report, options.files)
    else:
        document = read_yaml(path, report, options.files)
    if document is None or not document.data or document.data in ({"cards": ""}, {"cards": []}):
        return RawCards([])
    is_reshaped = ending == ".json" or not _is_own_format(document.data, options)
    cards = _in_any_shape(document, options, report) if is_reshaped else _listed(document, report)
    if not options.closed and any(_faces(card, options) for card in cards):
        cards, is_reshaped = [_with_flat_faces(card, options) for card in cards], True
    elif not (is_reshaped or options.map) and (
        options.closed or not _is_written_for_another_tool(cards, options)
    ):
        return RawCards(cards if options.closed else _read_as_cells(cards, options, report, only="tags"))
    entries = _read_as_cells(_with_usual_keys(cards, options, report), options, report)
    return RawCards(entries, is_reshaped=is_reshaped and bool(entries))


def _is_own_format(data: Any, options: TableOptions) -> bool:
    """A list of cards, alone or under `cards`. A slip in such a file is an error, and not another shape."""
    if not isinstance(data, dict):
        return isinstance(data, str) or is_plain_list(data, options)
    key = "cards" if "cards" in data else next((key for key in data if nearest(key, ["cards"])), None)
    if key is None or (key != "cards" and len(data) > 1):
        return False
    return isinstance(data[key], str) or is_plain_list(data[key], options)


def _in_any_shape(document: Document, options: TableOptions, report: Report) -> list[Document]:
    data = document.data
    if isinstance(data, dict) and data.get("cards") == []:
        return []
    rows = rows_of(document, options, report)
    if rows is None:
        hint = "write one item for each card, as in `- {title: Lantern, text: Light one room.}`"
        report.error(MISSING_KEY, document.origin.key_at(), "this file has no list of cards", hint)
    return rows or []


def _is_written_for_another_tool(cards: list[Document], options: TableOptions) -> bool:
    """Whether YAML cards have their words under other keys. A lone `titel` is more likely a typo."""
    keys = {key for card in cards if isinstance(card.data, dict) for key in card.data}
    if not keys.isdisjoint(WORDS):
        return False
    stand_ins = [key for key in keys if options.field_for(key) in WORDS]
    stand_ins += (key for key in keys - options.used if folded(key) in ("front", "recto"))
    return len(stand_ins) > 1 or any(not nearest(key, WORDS) for key in stand_ins)


def _listed(document: Document, report: Report) -> list[Document]:
    data, origin = document
    if not isinstance(data, list):
        outline = (
            {key: [] if isinstance(part, list) else part for key, part in data.items()}
            if isinstance(data, dict)
            else data
        )
        Validator(_FILE).read(Document(outline, origin), report)
        if not isinstance(data, dict) or not isinstance(data.get("cards"), list):
            return []
        data, origin = data["cards"], origin.part("cards")
    return [Document(entry, origin.parts[at]) for at, entry in enumerate(data)]


def _faces(card: Document, options: TableOptions) -> list[tuple[str, str, Document]]:
    """Each face that the card has as a mapping of its own: its key, its fields' prefix, and the mapping.

    A key that the game's own layout or schema takes as a mapping is left to them.
    """
    faces = []
    for key, value in card.data.items() if isinstance(card.data, dict) else ():
        if isinstance(value, str) or (side := folded(key)) not in (*BACK_SIDE, *FRONT_SIDE, *_BOTH_SIDES):
            continue
        if (key in options.used and key != "back") or (
            key in options.expects.keys and options.expects.part(key).types & {"object", "array"}
        ):
            continue
        origin = card.origin.part(key)
        if side not in _BOTH_SIDES:
            faces.append((key, BACK if side in BACK_SIDE else "", Document(value, origin)))
        elif isinstance(value, list) and len(value) == 2:
            faces += [(key, (BACK if at else ""), Document(value[at], origin.part(at))) for at in (0, 1)]
    are_worded = all(
        isinstance(face.data, dict) and not WORDS.isdisjoint(map(options.field_for, face.data))
        for _, _, face in faces
    )
    return faces if are_worded else []


def _with_flat_faces(card: Document, options: TableOptions) -> Document:
    """`back: {name: Wolf}` becomes `back_title: Wolf`, and the fields of `front` become the card's own."""
    if not (faces := _faces(card, options)):
        return card
    data, parts = dict(card.data), dict(card.origin.parts)
    for key, prefix, face in faces:
        data.pop(key, None)
        for inner, value in face.data.items():
            name = prefix + (options.field_for(inner) or inner) if prefix else inner
            data[name], parts[name] = value, face.origin.part(inner)
    return Document(data, card.origin._replace(parts=parts))


def _with_usual_keys(entries: list[Document], options: TableOptions, report: Report) -> list[Document]:
    """`name` becomes `title`, and so on. A key that gives no known field stays as it is."""
    columns = _columns(entries)
    if not columns:
        return entries
    chosen = assign(columns, options, report)
    if chosen is None:
        return []
    report_columns(chosen, options, entries[0].origin.span._replace(length=0), report)
    names: dict[str, list[str]] = {}
    for name, column in chosen.items():
        names.setdefault(column.heading, []).append(name)
    for key, front in back_columns(chosen, columns, options).items():
        names.setdefault(key, [BACK + names.get(front, [front])[0]])
    for key in (*options.known.values(), *options.map):
        names.setdefault(key, [f"{key}_column"])  # a key whose field comes from elsewhere, or from nowhere
    return [_renamed(entry, names) if isinstance(entry.data, dict) else entry for entry in entries]


def _columns(entries: list[Document]) -> list[Column]:
    columns: dict[str, Column] = {}
    samples: dict[str, list[str]] = {}
    for data, origin in entries:
        for key, value in data.items() if isinstance(data, dict) else ():
            if key not in columns and len(columns) < _MOST_KEYS:
                columns[key] = Column(len(columns), key, origin.key_at(key), samples.setdefault(key, []))
            first = value[0] if isinstance(value, list) and value else value
            if isinstance(first, str) and first.strip() and key in samples and len(samples[key]) < _SAMPLE:
                samples[key].append(first.strip())
    return list(columns.values())


def _renamed(entry: Document, names: dict[str, list[str]]) -> Document:
    data, origin = entry
    pairs = [(name, key) for key in data for name in names.get(key, [key])]
    parts: dict[Step, Origin] = {name: origin.parts[key] for name, key in pairs}
    if (tags := parts.get("tags")) and tags.key:  # a card lists them under the designer's own word
        heading = next(key for name, key in pairs if name == "tags")
        parts["tags"] = tags._replace(key=tags.key._replace(cell=Cell(heading=heading)))
    return Document({name: data[key] for name, key in pairs}, Origin(origin.span, origin.key, parts))


def _read_as_cells(
    entries: list[Document], options: TableOptions, report: Report, only: str | None = None
) -> list[Document]:
    """A text where a list, a count or an id is expected is read as a table's cell, and lines are joined."""
    expected = {name: options.expects.part(name) for name in ([only] if only else options.expects.keys)}
    texts = [name for name, expects in expected.items() if expects.format == "card-text"]
    readers = {
        name: cell_reader(name, name, expects)
        for name, expects in expected.items()
        if name == "id" or expects.types in ({"array"}, {"integer"})
    }
    sound = []
    for entry in entries:
        data, origin = entry
        if not isinstance(data, dict) or expected.keys().isdisjoint(data):
            sound.append(entry)
            continue
        fields = dict(data)
        for name in texts:
            if isinstance(lines := data.get(name), list) and all(isinstance(line, str) for line in lines):
                fields[name] = ("\n" if name.endswith(("text", "flavor")) else " ").join(lines)
        try:
            for name, read in readers.items():
                if isinstance(cell := data.get(name), str) and not cell.strip():
                    del fields[name]
                elif isinstance(cell, str) and not (isinstance(cell, Unquoted) and _DECIMAL.fullmatch(cell)):
                    fields[name] = read(cell)
        except InputError as error:
            report.error(BAD_VALUE, origin.at(name), error.message, error.hint)
        else:
            sound.append(Document(fields, origin))
    return sound
