"""Turns the shapes that JSON and YAML cards come in (listed, keyed, grouped, by column) into rows."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from cardwright.model.diagnostics import Report, suggest
from cardwright.model.places import Origin, Span, Step
from cardwright.model.wording import counted, first_few
from cardwright.read.document import Document, Unquoted
from cardwright.read.tables.columns import COLUMNS_USED, DOUBTFUL_TABLE
from cardwright.read.tables.formats.grid import BAD_TABLE
from cardwright.read.tables.headings import BACK_SIDE, FRONT_SIDE, folded, is_a_sentence
from cardwright.read.tables.options import WORDS, TableOptions

_FIELD_NAME = re.compile(r"[a-z]\w*")
_ID = re.compile(r"\w[\w-]*")
_ABOUT_THE_GAME = ("authors", "changelog", "credits", "instructions", "meta", "metadata", "notes", "rules")
# A card may list a few attacks, each with a name and a text. A longer list is a pack's.
_FEWEST_IN_A_PACK = 10


class _Row(NamedTuple):
    """A card, with the `key` that it stands under and the names of its `groups`, the outermost first."""

    card: Document
    key: Document | None = None
    groups: tuple[Document, ...] = ()


def rows_of(document: Document, options: TableOptions, report: Report) -> list[Document] | None:
    """One mapping for each card, with its key and group as fields. None if the file holds no cards."""
    finder = _RowFinder(options, report)
    rows = finder.named_rows(document) if options.worksheets else finder.rows(document)
    if not rows:
        return [] if options.worksheets else None
    report.extend(finder.remarks)
    return _with_labels(rows, options, report)


def is_plain_list(data: Any, options: TableOptions) -> bool:
    """Whether each item of `data` is one card's fields, as in cardwright's own card files."""
    if not isinstance(data, list):
        return False
    finder = _RowFinder(options, Report())
    return not (data and all(isinstance(item, str) for item in data)) and not any(map(finder.is_pack, data))


class _RowFinder:
    """Walks a file's data down to its cards. `remarks` say what it chose on the way."""

    def __init__(self, options: TableOptions, report: Report) -> None:
        self._options, self._report = options, report
        self.remarks = Report()
        self._fields: dict[str, str | None] = {}

    def named_rows(self, document: Document) -> list[_Row]:
        """The cards under the keys that `worksheet` names. A file without keys is read whole."""
        data, origin = document
        if not isinstance(data, dict):
            return self.rows(document)
        keys, rows = {key.casefold(): key for key in data}, []
        if "cards" in data and keys.keys().isdisjoint(map(str.casefold, self._options.worksheets)):
            return self.rows(document)  # the sheets are those of another of the deck's files
        for name in dict.fromkeys(self._options.worksheets):
            key = keys.get(name.casefold())
            if key is not None and (found := self.rows(_part(document, key))):
                rows += _in_group(found, _key(document, key))
                continue
            span = self._options.place_of("worksheet") if self._options.place_of else Span(origin.span.file)
            hint = suggest(name, [other for other in data if other != key])
            self._report.error(BAD_TABLE, span, f"{origin.span.file.name} has no cards under `{name}`", hint)
        return rows

    def rows(self, document: Document) -> list[_Row]:
        data = document.data
        if isinstance(data, list):
            return [row for at in range(len(data)) for row in self._item_rows(_part(document, at))]
        if not isinstance(data, dict) or not data:
            return []
        if "cards" in data:
            return self._rows_under(document, {"cards": self.rows(_part(document, "cards"))})
        if self._is_by_column(data):
            return self._column_rows(document)
        if self._is_keyed(data):
            cards = {key: [_Row(_part(document, key), _key(document, key))] for key in data}
            return self._rows_under(
                document, {key: cards[key] for key in data if isinstance(data[key], dict)}, as_groups=False
            )
        if all(isinstance(value, str) for value in data.values()):
            is_texts = not any(map(self._field, data)) and any(map(_has_letters, data.values()))
            return [_Row(_text_card(_part(document, key)), _key(document, key)) for key in data if is_texts]
        return self._rows_under(document, self._likeliest_parts(document))

    def _item_rows(self, item: Document) -> list[_Row]:
        if isinstance(item.data, str):
            return [_Row(_text_card(item))] if item.data.strip() else []
        if not self.is_pack(item.data):
            return [_Row(item)]
        name = next((key for key in item.data if self._field(key) == "title"), None)
        rows = self.rows(item)
        return _in_group(rows, _part(item, name)) if name and isinstance(item.data[name], str) else rows

    def _field(self, key: str) -> str | None:
        if key not in self._fields:
            self._fields[key] = self._options.field_for(key)
        return self._fields[key]

    def _has_words(self, data: Any) -> bool:
        return isinstance(data, dict) and any(
            isinstance(value, str) and self._field(key) in WORDS for key, value in data.items()
        )

    def is_pack(self, data: Any) -> bool:
        """Whether this mapping is a set of cards with a name of its own, rather than a card."""
        if not isinstance(data, dict):
            return False
        lists = (
            value
            for key, value in data.items()
            if isinstance(value, list) and len(value) >= (1 if key == "cards" else _FEWEST_IN_A_PACK)
            if key == "cards" or not any(self._field(other) == "text" for other in data)
        )
        return any(all(map(self._has_words, items)) for items in lists)

    def _is_card(self, data: Any) -> bool:
        if not isinstance(data, dict) or self.is_pack(data):
            return False
        if len(data) == 2 and all(folded(key) in (*FRONT_SIDE, *BACK_SIDE) for key in data):
            return not any(isinstance(face, list) for face in data.values())
        plain = {key: value for key, value in data.items() if isinstance(value, str)}
        if any(map(self._field, plain)):
            return True
        are_texts = _mostly([is_a_sentence(value) for value in plain.values()])
        return bool(plain) and (not are_texts or all(map(_FIELD_NAME.fullmatch, plain)))

    def _is_keyed(self, data: dict[str, Any]) -> bool:
        parts = [value for value in data.values() if not isinstance(value, str)]
        lists = (part for part in parts if isinstance(part, list))
        is_beside_cards = any(self._has_words(item) for items in lists for item in items[:1])
        return not is_beside_cards and _mostly([self._is_card(part) for part in parts])

    def _is_by_column(self, data: dict[str, Any]) -> bool:
        """pandas writes a column as a mapping from row numbers."""
        columns = [_cells(value) for value in data.values()]
        if any(cells is None for cells in columns):
            return False
        names = [self._field(key) for key in data]
        is_even = len({len(cells or ()) for cells in columns}) == 1
        is_mapped = not self._options.map.keys().isdisjoint(names)
        return not WORDS.isdisjoint(names) and (is_even or is_mapped or "title" in names)

    def _column_rows(self, document: Document) -> list[_Row]:
        data, origin = document
        cards: dict[Step, dict[str, Document]] = {}
        for key, column in data.items():
            for at, value in (_cells(column) or {}).items():
                cell = Document(value, Origin(origin.at(key, at), origin.key_at(key)))
                cards.setdefault(at, {}).update({key: cell} if value != "" else {})
        first, *others = data
        hint = f"if each list is a group of cards, name each with {self._say('worksheet', first)}"
        uneven = (key for key in others if isinstance(data[key], list) and len(data[key]) != len(data[first]))
        if key := next(uneven, None):
            message = (
                f"`{first}` has {counted(len(data[first]), 'value')} and `{key}` has {len(data[key])}, "
                "so the cards may have the wrong ones"
            )
            self.remarks.warning(DOUBTFUL_TABLE, origin.key_at(key), message, f"fill the gaps; or, {hint}")
        message = f"each list is read as a column, which gives {counted(len(cards), 'card')}"
        self.remarks.note(COLUMNS_USED, origin.key_at(first), message, hint)
        return [_Row(_card_of(cells)) for cells in cards.values() if cells]

    def _likeliest_parts(self, document: Document) -> dict[str, list[_Row]]:
        """A list of bare words beside real cards is more likely an order of suits, or the authors."""
        data, parts, remarks = document.data, {}, {}
        for key in data:
            inner = _RowFinder(self._options, self._report)
            is_about_the_file = (self._has_words(data[key]) and not self.is_pack(data[key])) or (
                folded(key) in _ABOUT_THE_GAME
            )
            rows = [] if is_about_the_file else inner.rows(_part(document, key))
            if any(isinstance(row.card.data, dict) for row in rows):
                parts[key], remarks[key] = rows, inner.remarks
        sure = {key for key, rows in parts.items() if _mostly([self._is_sure(row) for row in rows])}
        sure = sure or {key for key, rows in parts.items() if not _is_bare_text(rows[0])} or set(parts)
        most = max((len(parts[key]) for key in sure), default=0)
        chosen = {
            key: rows
            for key, rows in parts.items()
            if key in sure or (len(rows) > max(most, _FEWEST_IN_A_PACK) and _is_bare_text(rows[0]))
        }
        for key in chosen:
            self.remarks.extend(remarks[key])
        lists = [_cells(data[key]) for key in chosen]
        if len(lists) > 1 and all(lists) and len({len(cells or ()) for cells in lists}) == 1:
            first = next(iter(chosen))
            message = "each list is read as a group of cards, though they are as long as columns would be"
            hint = f"if they are columns, say which is which, as in {self._say('map', f'title={first}')}"
            self.remarks.note(COLUMNS_USED, document.origin.key_at(first), message, hint)
        return chosen

    def _is_sure(self, row: _Row) -> bool:
        return is_a_sentence(row.card.data["text"]) if _is_bare_text(row) else self._has_words(row.card.data)

    def _rows_under(
        self, document: Document, parts: dict[str, list[_Row]], *, as_groups: bool = True
    ) -> list[_Row]:
        """The rows of the `parts`, with a note of the keys that are left out."""
        data, origin = document
        others = [key for key in data if key not in (*parts, "$schema")] if len(data) > len(parts) else []
        if parts and others:
            read, unread = (first_few([f"`{key}`" for key in keys], 20) for keys in (parts, others))
            example = next((key for key in others if not isinstance(data[key], str)), next(iter(parts)))
            hint = f"name each key to read, as in {self._say('worksheet', example)}"
            message = f"the cards are read from {read}, and not from {unread}"
            self.remarks.note(COLUMNS_USED, origin.key_at(next(iter(parts))), message, hint)
        if len(parts) == 1 and as_groups:
            ((key, rows),) = parts.items()
            is_a_group = folded(key) == "suits" or (key != "cards" and _are_keyed_texts(rows))
            return _in_group(rows, _key(document, key)) if is_a_group else rows
        return [
            row
            for key, rows in parts.items()
            for row in (_in_group(rows, _key(document, key)) if as_groups else rows)
        ]

    def _say(self, key: str, value: str) -> str:
        return self._options.option_syntax(key, value)


def _with_labels(rows: Sequence[_Row], options: TableOptions, report: Report) -> list[Document]:
    """A card without a title or a type takes its key or its group for one, so that they print."""
    cards = [row.card.data for row in rows if isinstance(row.card.data, dict)]
    cards += [
        face for card in cards for key, face in card.items() if key in FRONT_SIDE and isinstance(face, dict)
    ]
    given = {options.field_for(key) or key for key in {key for card in cards for key in card}}
    given |= options.map.keys()
    keys = [row.key.data for row in rows if row.key]
    are_ids = "title" in given and len(set(keys)) == len(rows) and all(map(_ID.fullmatch, keys))
    are_suits = all(row.groups and folded(row.groups[0].data) == "suits" for row in rows)

    def free(*names: str) -> list[str]:
        allowed = (name for name in names if not options.closed or name in options.expects.keys)
        return [name for name in allowed if name not in given]

    of_key = free("rank" if are_suits else "key", "id" if are_ids else "title")
    of_group = free("suit" if are_suits else "group", "type")
    entries, groups = [], {}
    for card, key, outer in rows:
        labels = dict.fromkeys(of_key, key) if key else {}
        if inner := outer[are_suits:]:
            groups[inner[-1].data] = inner[-1]
            labels |= dict.fromkeys(of_group, inner[-1])
            labels |= dict.fromkeys(free("set"), inner[0]) if len(inner) > 1 else {}
        entries.append(_with_fields(card, labels) if labels and isinstance(card.data, dict) else card)
    if said := list(_understood(keys, of_key, list(groups), of_group)):
        label = (of_key if keys and of_key else of_group)[0]
        hint = f"to use it for another field, add {options.option_syntax('map', f'FIELD={label}')}"
        message = f"this file has {counted(len(rows), 'card')}: {'; '.join(said)}"
        report.note(COLUMNS_USED, entries[0].origin.span._replace(length=0), message, hint)
    return entries


def _understood(keys: list[str], of_key: list[str], groups: list[str], of_group: list[str]) -> Iterator[str]:
    for what, names, fields in (("key", keys, of_key), ("group", groups, of_group)):
        if names and fields:
            examples = first_few([f"`{name}`" for name in dict.fromkeys(names)], 3)
            yield f"each one's {what} ({examples}) is its {' and '.join(f'`{name}`' for name in fields)}"


def _part(document: Document, step: Step) -> Document:
    return Document(document.data[step], document.origin.part(step))


def _key(document: Document, key: str) -> Document:
    return Document(Unquoted(key), Origin(document.origin.key_at(key)))


def _in_group(rows: list[_Row], name: Document) -> list[_Row]:
    return [row._replace(groups=(name, *row.groups)) for row in rows]


class _BareText(dict[str, Any]):
    """The fields of a card that the file gives as a text alone."""


def _text_card(text: Document) -> Document:
    return Document(_BareText(text=text.data), Origin(text.origin.span, None, {"text": text.origin}))


def _is_bare_text(row: _Row) -> bool:
    return isinstance(row.card.data, _BareText)


def _are_keyed_texts(rows: list[_Row]) -> bool:
    return all(row.key and not row.groups and _is_bare_text(row) for row in rows)


def _card_of(fields: dict[str, Document]) -> Document:
    return _with_fields(Document({}, Origin(next(iter(fields.values())).origin.span)), fields)


def _with_fields(card: Document, fields: dict[str, Document]) -> Document:
    data, origin = card
    parts = dict(origin.parts)
    parts.update((name, field.origin) for name, field in fields.items())
    return Document(data | {name: field.data for name, field in fields.items()}, origin._replace(parts=parts))


def _cells(column: Any) -> dict[Step, Any] | None:
    """A column's values by row. None if this cannot be a column."""
    if isinstance(column, dict) and all(map(str.isdecimal, column)):
        cells = dict(column)
    elif isinstance(column, list):
        cells = dict(enumerate(column))
    else:
        return None
    return None if any(isinstance(cell, dict) for cell in cells.values()) else cells


def _has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def _mostly(truths: Sequence[bool]) -> bool:
    return sum(truths) * 2 > len(truths)
