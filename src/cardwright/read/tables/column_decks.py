"""Turns a table that has a column for each deck, such as prompts beside answers, into rows of cards."""

from collections.abc import Sequence
from itertools import takewhile

from cardwright.model.diagnostics import Report
from cardwright.model.places import Origin
from cardwright.model.wording import counted, first_few
from cardwright.read.document import Document
from cardwright.read.tables.card_rows import start_of
from cardwright.read.tables.columns import COLUMNS_USED, DOUBTFUL_TABLE, Column
from cardwright.read.tables.formats import Grid, Row
from cardwright.read.tables.headings import BACK_SIDE, folded, is_a_sentence, without_remark
from cardwright.read.tables.options import WORDS, TableOptions
from cardwright.read.tables.row_reader import RowReader

_PLURALS = ("s", "fragen", "antworten", "karten", "aufgaben")
_REMARKS = ("note", "notes", "remark", "remarks", "comment", "comments", "remarques", "notizen", "notas")


def deck_columns(grid: Grid, options: TableOptions) -> list[Column]:
    """The columns, if each is a list of cards under the name of its deck. Otherwise none.

    No heading may name a field, and the columns end on different rows, are named in the plural, or all hold
    sentences. `Prompt` and `Answer` are a front and a back, unless some answers have no prompt.
    """
    if options.map or options.closed or options.header == 0 or not options.used >= WORDS:
        return []
    header, *rows = _from_header(grid, options)
    fields = [options.field_for(cell) for cell in header.cells]
    has_lone_backs = fields in (["text", "back"], ["back", "text"]) and (
        sum(not row.cell(fields.index("text")).strip() for row in rows) > 1
        and folded(header.cell(fields.index("back"))) not in (*BACK_SIDE, "cardback")
    )
    top = (options.field_for(cell) for row in grid.rows[:6] for cell in row.cells)
    if not has_lone_backs and not WORDS.isdisjoint(top):
        return []
    columns, lengths = [], set()
    for at in range(max(len(row.cells) for row in (header, *rows))):
        heading, cells = " ".join(header.cell(at).split()), [row.cell(at).strip() for row in rows]
        values = list(takewhile(bool, cells))
        if not any(cells) or folded(heading) in _REMARKS:
            continue
        is_a_name = (
            heading and not is_a_sentence(heading) and (has_lone_backs or not options.field_for(heading))
        )
        is_wordy = sum(any(map(str.isalpha, value)) for value in values) * 2 > len(values)
        if not is_a_name or not is_wordy or any(cells[len(values) :]):
            return []
        lengths.add(len(values))
        columns.append(Column(at, heading, grid.span(header, at), values))
    are_sentences = all(is_a_sentence(value) for column in columns for value in column.values)
    return columns if len(columns) > 1 and (len(lengths) > 1 or are_sentences or _are_plural(columns)) else []


def read_deck_columns(
    grid: Grid, columns: Sequence[Column], options: TableOptions, report: Report
) -> list[list[Document]]:
    """Each column's cards. They have its heading as their `group`, and as their `type` so that it prints."""
    header, *rows = _from_header(grid, options)
    listed = first_few([f"{column} ({counted(len(column.values), 'card')})" for column in columns], 12)
    example = options.option_syntax("map", f"text={columns[0].heading}")
    hint = f"if each row is one card, say which column is which, as in {example}"
    span, message = start_of(grid, header), f"each column is read as a deck: {listed}"
    if _are_plural(columns):
        report.note(COLUMNS_USED, span, message, hint)
    else:
        report.warning(DOUBTFUL_TABLE, span, message, f"{hint}; if not, put the headings in the plural")
    decks = []
    for column in columns:
        reader, entries = RowReader(grid, {"text": column}, options, report), []
        labels = dict.fromkeys(("group", "type"), without_remark(column.heading)[0])
        for data, origin in filter(None, map(reader.entry, rows[: len(column.values)])):
            parts = dict(origin.parts)
            parts.update((name, Origin(column.span)) for name in labels)
            entries.append(Document(data | labels, origin._replace(parts=parts)))
        decks.append(entries)
    return decks


def _from_header(grid: Grid, options: TableOptions) -> list[Row]:
    """The header and the rows under it. A title above it has one cell."""
    wide = (row.number for row in grid.rows if sum(bool(cell.strip()) for cell in row.cells) > 1)
    top = options.header or next(wide, 0)
    return [row for row in grid.rows if row.number >= top] or [Row(0, [])]


def _are_plural(columns: Sequence[Column]) -> bool:
    return all(without_remark(column.heading)[0].lower().endswith(_PLURALS) for column in columns)
