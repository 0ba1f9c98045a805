"""Reads a YAML, JSON or table file into entries: each card's data as written, not yet validated."""

from pathlib import Path
from typing import Any, NamedTuple

from cardwright.model.diagnostics import Report, nearest
from cardwright.model.game import CellFault
from cardwright.model.paths import YAML_ENDINGS
from cardwright.model.places import Origin, Step
from cardwright.read.document import Document
from cardwright.read.schema import MISSING_KEY
from cardwright.read.schema.validation import Validator
from cardwright.read.tables import formats
from cardwright.read.tables.columns import COLUMNS_USED, Column, assign, report_columns
from cardwright.read.tables.options import WORDS, TableOptions
from cardwright.read.yaml import read_yaml

ENDINGS = (*YAML_ENDINGS, ".json", *formats.ENDINGS)
_OTHER_WORKBOOKS = (".xls", ".xlsb", ".numbers")

_FILE = {
    "type": "object",
    "required": ["cards"],
    "properties": {"cards": {"type": "array"}},
    "additionalProperties": False,
}

_SAMPLE = 200
_MOST_KEYS = 1_000


class RawCards(NamedTuple):
    """A file's entries, not yet validated. `fields` are those with a column in a table, filled or not."""

    cards: list[Document]
    fields: frozenset[str] = frozenset()
    faults: tuple[CellFault, ...] = ()


def read_entries(path: Path, options: TableOptions, report: Report) -> RawCards:
    ending = path.suffix.lower()
    if ending in (*formats.ENDINGS, *_OTHER_WORKBOOKS):
        from cardwright.read.tables import read_tables

        tables = read_tables(path, options, report)
        fields = frozenset(name.partition(".")[0] for table in tables for name in table.columns)
        faults = tuple(fault for table in tables for fault in table.faults)
        return RawCards([entry for table in tables for entry in table.entries], fields, faults)
    if ending == ".json":
        from cardwright.read.json_file import read_json

        document = read_json(path, report, options.files)
        cards = _listed(_unwrapped(document, report), report) if document else []
    else:
        document = read_yaml(path, report, options.files)
        cards = _listed(document, report) if document else []
    is_foreign = ending == ".json" or (not options.closed and _is_written_for_another_tool(cards, options))
    return RawCards(_with_usual_keys(cards, options, report) if options.map or is_foreign else cards)


def _is_written_for_another_tool(cards: list[Document], options: TableOptions) -> bool:
    """Whether YAML cards have their words under other keys. A lone `titel` is more likely a typo."""
    keys = {key for card in cards if isinstance(card.data, dict) for key in card.data}
    if not keys.isdisjoint(WORDS):
        return False
    stand_ins = [key for key in keys if options.field_for(key) in WORDS]
    return len(stand_ins) > 1 or any(not nearest(key, WORDS) for key in stand_ins)


def _is_card_list(data: Any) -> bool:
    return isinstance(data, list) and bool(data) and all(isinstance(each, dict) for each in data)


def _unwrapped(document: Document, report: Report) -> Document:
    """Other tools put their one list of cards under a key of their own, beside other data."""
    data, origin = document
    if not isinstance(data, dict):
        return document
    lists = ["cards"] if "cards" in data else [key for key, value in data.items() if _is_card_list(value)]
    if len(lists) != 1 or not isinstance(data[lists[0]], list):
        return document
    if others := [f"`{key}`" for key in data if key not in (*lists, "$schema")]:
        message = f"the cards are read from `{lists[0]}`, and not from {', '.join(others[:20])}"
        report.note(COLUMNS_USED, origin.key_at(*lists), message, "move every card into that list")
    return Document(data[lists[0]], origin.part(*lists))


def _listed(document: Document, report: Report) -> list[Document]:
    data, origin = document
    if not data or data == {"cards": ""}:
        return []
    if isinstance(data, dict) and "cards" not in data and not any(nearest(key, ["cards"]) for key in data):
        lists = [key for key, value in data.items() if _is_card_list(value)]
        hint = (
            f"rename `{lists[0]}` to `cards`, and move any other list to a file of its own"
            if lists
            else "write one item for each card, as in `- {title: Lantern, text: Light one room.}`"
        )
        report.error(MISSING_KEY, origin.key_at(*lists[:1]), "this file has no list of cards", hint)
        return []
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
            if isinstance(value, str) and value.strip() and key in samples and len(samples[key]) < _SAMPLE:
                samples[key].append(value.strip())
    return list(columns.values())


def _renamed(entry: Document, names: dict[str, list[str]]) -> Document:
    data, origin = entry
    pairs = [(name, key) for key in data for name in names.get(key, [key])]
    parts: dict[Step, Origin] = {name: origin.parts[key] for name, key in pairs}
    return Document({name: data[key] for name, key in pairs}, Origin(origin.span, origin.key, parts))
