"""Treats the keys of JSON or YAML cards as columns, for files that another tool wrote."""

from cardwright.model.diagnostics import Report
from cardwright.model.places import Origin, Step
from cardwright.read.document import Document
from cardwright.read.tables.columns import Column, assign, tell_columns
from cardwright.read.tables.wishes import TableOptions

_SAMPLE = 200
_MOST_KEYS = 1_000


def with_usual_keys(entries: list[Document], options: TableOptions, report: Report) -> list[Document]:
    """`name` becomes `title`, and so on. A key that gives no known field stays as it is."""
    columns = _columns(entries)
    if not columns:
        return entries
    chosen = assign(columns, options, report)
    if chosen is None:
        return []
    tell_columns(chosen, options, entries[0].origin.span._replace(length=0), report)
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
