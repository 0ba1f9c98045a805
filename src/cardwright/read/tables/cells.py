"""A cell's text as the value that YAML would have given, by what the schema expects of its field."""

import re
from collections.abc import Callable
from typing import Any

from cardwright.model.diagnostics import InputError
from cardwright.model.folding import plain_words
from cardwright.read.document import Unquoted
from cardwright.read.grids import Numeral
from cardwright.read.schemas import Expectation
from cardwright.read.tables.headings import folded, without_remark

_SPACES = re.compile("[ \xa0\u202f'’]")
_TIMES = re.compile(r"[x×]\s*([0-9]+)|([0-9]+)\s*[x×]", re.IGNORECASE)
_GROUPED = re.compile(r"[+-]?[1-9][0-9]{0,2}(?:[ \xa0\u202f'’][0-9]{3})+(?:[.,][0-9]+)?")
_EITHER_WAY = re.compile(r"[+-]?[1-9][0-9]{0,2}[.,][0-9]{3}")
_DECIMAL_COMMA = re.compile(r"[+-]?[0-9]+,[0-9]+")
_SCIENTIFIC = re.compile(r"[+-]?[0-9]([.,][0-9]+)?[eE][+-][0-9]{2}")
_BARE_NUMBER = re.compile(r"[0-9]+([.,][0-9]+)?")
_WHOLE = re.compile(r"(-?[0-9]+)[.,]0")
_ID = re.compile(r"\w[\w-]*")
_ITEM_ENDS = re.compile(r"[,;|\n]")
_TRUTHS = {
    **dict.fromkeys(("y", "x", "1", "oui", "vrai", "ja", "wahr", "si", "verdadero"), "true"),
    **dict.fromkeys(("n", "0", "non", "faux", "nein", "falsch", "falso"), "false"),
}


def cell_reader(name: str, heading: str, expects: Expectation) -> Callable[[str], Any]:
    """For a column's filled cells. It raises `InputError` on one that can be read in two ways."""
    types = expects.types
    if name == "id":
        return _id
    if expects.format == "time-span":
        unit = without_remark(heading)[1]
        return lambda cell: (
            f"{cell.strip()} {unit}" if unit and _BARE_NUMBER.fullmatch(cell.strip()) else cell.strip()
        )
    if not types or "string" in types:
        return _text if types == {"string"} else _number_or_text if "number" in types else _as_typed
    if "array" in types:
        return lambda cell: _items(cell, cell_reader("", "", expects.part(None)))
    if types & {"integer", "number"}:
        return _number
    return _truth if "boolean" in types else _text


def _text(cell: str) -> str:
    return cell.strip()


def _as_typed(cell: str) -> str:
    return Unquoted(cell.strip())


def _number_or_text(cell: str) -> str:
    """Programs write a cost of 2 as `2.0`."""
    whole = _WHOLE.fullmatch(cell.strip())
    return Unquoted(whole[1] if whole else cell.strip())


def _id(cell: str) -> str:
    """`#001` and `SET 12` are ids in a spreadsheet."""
    text = cell.strip()
    return text if _ID.fullmatch(text) else "-".join(plain_words(text)) or text


def _items(cell: str, item: Callable[[str], Any]) -> list[Any]:
    text = cell.strip()
    inside = text[1:-1] if text.startswith("[") and text.endswith("]") else text
    return [item(part) for part in _ITEM_ENDS.split(inside) if part.strip()]


def _truth(cell: str) -> str:
    return _TRUTHS.get(folded(cell), cell.strip())


def _number(cell: str) -> str:
    if isinstance(cell, Numeral):
        return f"{cell.value:.15g}"
    text = cell.strip().removeprefix("'").replace("−", "-")
    if _EITHER_WAY.fullmatch(text):
        thousands, decimal = re.sub("[.,]", "", text), f"{float(text.replace(',', '.')):g}"
        raise InputError(f"`{text}` may mean {thousands} or {decimal}", "write it with fewer or no decimals")
    if _SCIENTIFIC.fullmatch(text):
        return f"{float(text.replace(',', '.')):.15g}"
    if times := _TIMES.fullmatch(text):
        return times[1] or times[2]
    if _GROUPED.fullmatch(text):
        text = _SPACES.sub("", text)
    return text.replace(",", ".") if _DECIMAL_COMMA.fullmatch(text) else text
