"""Cells that are more than their text: numbers, formula errors, and what may not print as it shows."""

import re
from collections.abc import Iterable


class Numeral(str):
    """A number as its cell shows it, such as `50%`, with the `value` behind it."""

    value: float

    @classmethod
    def of(cls, shown: str, value: float) -> "Numeral":
        numeral = cls(shown)
        numeral.value = value
        return numeral


class Uncomputed(str):
    """An error such as `#REF!`, or `=` for a formula that was saved without its result."""

    __slots__ = ()


class Doubtful(str):
    """A text that may not be what its author wants printed, with the warning to give if it is used."""

    message: str
    hint: str

    @classmethod
    def of(cls, text: str, message: str, hint: str) -> "Doubtful":
        cell = cls(text)
        cell.message, cell.hint = message, hint
        return cell


class Struck(Doubtful):
    """What is left of a cell without its struck-through words, which may be nothing."""

    whole: str
    message = "the words that are struck through are left out"
    hint = "delete them, or remove the line through them to print them"


def is_empty(cell: str) -> bool:
    """A number that its format hides is not, nor is a text that is struck through."""
    return type(cell) is str and not cell.strip()


def without_struck(runs: Iterable[tuple[str, bool]]) -> str:
    """A cell from its pieces of text, each with whether it is struck through."""
    pieces = list(runs)
    whole = "".join(text for text, _ in pieces)
    if not any(is_struck and text.strip() for text, is_struck in pieces):
        return whole
    marked = "".join("\0" if is_struck else text for text, is_struck in pieces)
    cell = Struck(_CUT.sub(_closed_up, marked[:_LONGEST]).strip())
    cell.whole = whole
    return cell


_LONGEST = 100_000  # far more than a cell may hold
_CUT = re.compile(r"(?P<line>^\0+\n)|(?<! ) *+\0[\0 ]*+(?P<end>[.,]|$)?", re.MULTILINE)


def _closed_up(cut: re.Match[str]) -> str:
    return "" if cut["line"] else cut["end"] if cut["end"] is not None else " " * (" " in cut[0])


# As Excel, LibreOffice and Google Sheets write them in a CSV file, one language a line.
_ERROR_NAMES = """
    NULL! VALUE! REF! NAME? NUM! N/A ERROR! SPILL! CALC! FIELD! BLOCKED! CONNECT! BUSY! UNKNOWN! GETTING_DATA
    WERT! BEZUG! ZAHL! NV ÜBERLAUF! KALK!
    NUL! VALEUR! NOM? NOMBRE! EPARS! PROPAGATION!
    ¡NULO! ¡VALOR! ¡REF! ¿NOMBRE? ¡NUM! N/D ¡DESBORDAMIENTO! ¡CALC!
    NULLO! VALORE! RIF! NOME? ESPANSIONE!
    NULO! VALOR! NÚM! DESPEJAR!
    LEEG! WAARDE! VERW! NAAM? GETAL! N/B OVERLOPEN!
    ARG! ADR! NAZWA? LICZBA! N/D!
    VÄRDEFEL! REFERENS! NAMN? OGILTIGT! SAKNAS!
    VÆRDI! VERDI! REFERENCE! NAVN? I/T
    ARVO! VIITTAUS! NIMI? LUKU! PUUTTUU!
    HODNOTA! ODKAZ! NÁZEV? ČÍSLO! NENÍ_K_DISPOZICI DĚLENÍ_NULOU!
    ÉRTÉK! HIV! NÉV? SZÁM! HIÁNYZIK ZÉRÓOSZTÓ!
    DEĞER! BAŞV! AD? SAYI! YOK
    ПУСТО! ЗНАЧ! ССЫЛКА! ИМЯ? ЧИСЛО! Н/Д
"""
_ERROR = re.compile(
    rf"#(?:{'|'.join(map(re.escape, _ERROR_NAMES.split()))}|¡?\w+/0!)"
    r"|(?:Err|Error|Erreur|Errore|Erro|Fehler|Fout|Błąd|Ошибка)\s?:\s?5[0-9]{2}"
)
_LIKE_AN_ERROR = re.compile(r"#[¡¿]?[^\W\d]{2,}[!?]|#{3,}|LOADING(?:\.\.\.|…)")
MAY_HOLD_AN_ERROR = re.compile(r"#|:\s?5|Loading")


def with_error_marked(cell: str) -> str:
    """For a cell that holds only text: one in a CSV file, or a result that was pasted as a value."""
    text = cell.strip()
    if type(cell) is not str or len(text) > 30:
        return cell
    if _ERROR.fullmatch(text):
        return Uncomputed(text)
    if _LIKE_AN_ERROR.fullmatch(upper := text.upper()) and (text == upper or text[0] != "#"):
        message = f"`{text}` may be a spreadsheet's message rather than the cell's value"
        return Doubtful.of(cell, message, "if so, widen the column or correct the formula, and save again")
    return cell
