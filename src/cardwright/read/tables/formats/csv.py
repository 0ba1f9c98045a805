"""CSV and TSV, whatever the separator.

The standard `csv` module gives no cell's position, drops the quotes of `"Run!" she said`, and lets an
unclosed quote swallow the rows below.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import accumulate, islice
from pathlib import Path

from cardwright.files.reading import BAD_ENCODING, marked_encoding, span_at, with_plain_line_ends
from cardwright.model import limits
from cardwright.model.diagnostics import TOO_LARGE, Report, Severity, Topic, documented
from cardwright.read.tables.formats.grid import BAD_TABLE, Grid, GridError, Row

GUESSED_ENCODING = documented(
    "guessed-encoding",
    Severity.WARNING,
    Topic.FILES,
    """A table that is not UTF-8 is read in the encoding that fits best.

    It is a note when the guess is safe. Saving as “CSV UTF-8” settles it.
    """,
)

_SEPARATORS = ",;\t|"
_UNSPLIT = "\0"  # no decoded text holds it
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_SAMPLE_CHARACTERS = 100_000
_SAMPLE_ROWS = 60
_WIDEST_SHEET = 16_384
_MOST_LINES = 1_100_000  # a little more than a whole spreadsheet

_SAVE_AS_UTF8 = "save it as “CSV UTF-8”, or as .xlsx"
_WESTERN = {"cp1252": "Windows-1252", "mac_roman": "Mac Roman", "cp850": "the DOS code page 850"}
_ALPHABETS = ("àâæçéèêëîïôœùûüÿ", "äöüßé", "áéíñóúü", "áàâãçéêíóôõú", "àèéìòù", "åäæéöø")
_LETTERS = "".join(_ALPHABETS)
_CAPITALS = _LETTERS.replace("ß", "").upper()
_ACCENTED = re.compile(r"[^\x00-\x7f]")
# What Western text does not hold: a rare sign, a capital or a sign inside a word, a word of accents alone.
_UNLIKELY = re.compile(
    rf"[^\x00-\x7f{_LETTERS}{_CAPITALS}\xa0‘’‚“”„«»–—…•·€£¥°×÷±©®™§¿¡ªº²³¼½¾]"
    rf"|(?<=[a-z])[{_CAPITALS}]|(?<=[A-Z])[{_CAPITALS}](?=[a-z])"
    rf"|(?<=[A-Za-z])[‘‚“”„•£¥°×÷±©®™§¿¡ªº²³¼½¾](?=[A-Za-z])|(?<=[a-z])[‚„]"
    rf"|(?<=[{_LETTERS}{_CAPITALS}]{{2}})[{_LETTERS}{_CAPITALS}]"
)
_UTF8_SEQUENCE = re.compile(rb"[\xc3\xc5][\x80-\x9f\xa1-\xbf]|\xe2\x80[\x80-\xbf]")
# Kana in Shift JIS, or a whole word outside ASCII.
_ANOTHER_SCRIPT = re.compile(rb"[\xa1-\xfe]{6}|(?:\x82[\x9f-\xf1]|\x83[\x40-\x96]|\x81\x5b){3}")
_DECODED_TWICE = re.compile("Ã[\xa1-\xbf‰]|â€[™œ“”¦]")
_SAMPLE_BYTES = 200_000


def read_delimited(path: Path, data: bytes, is_heading: Callable[[str], bool], report: Report) -> Grid:
    text = _decoded(path, data, report).rstrip("\x1a").rstrip("\n") + "\n"
    grid = Grid(path)
    if text.count("\n") > _MOST_LINES:
        message = f"this file has more than {limits.CARDS:,} rows"
        raise GridError(grid.span(Row(1, []), 0), message, "split it into several games", id=TOO_LARGE)
    grid.line_starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
    declared = _DECLARED.match(text)
    grid.separator = declared[1] if declared else _separator(text, grid, is_heading)
    for row in _rows(text, grid.separator, grid, declared.end() if declared else 0):
        grid.add(row)
    return grid


def _separator(text: str, grid: Grid, is_heading: Callable[[str], bool]) -> str:
    """The one that shows the most column names, or else that cuts the most rows to the same width."""
    sample = text[:_SAMPLE_CHARACTERS] + "\n"
    usual = "\t" if grid.file.suffix.lower() in (".tsv", ".tab", ".txt") else ","

    def merit(separator: str) -> tuple[int, int, bool, int]:
        rows: list[list[str]] = []
        with suppress(GridError):
            for row in islice(_rows(sample, separator, grid), _SAMPLE_ROWS):
                rows.append(row.cells)
        split = [cells for cells in rows if len(cells) > 1]
        headings = max((sum(map(is_heading, cells[:100])) for cells in split[:20]), default=0)
        width, regular = max(Counter(map(len, split)).items(), key=lambda pair: pair[::-1], default=(0, 0))
        # Prose has commas too, but hardly a tab, nor the same number of semicolons in every row.
        return headings, regular, separator == "\t" or (separator != usual and regular > 1), width

    merits = {separator: merit(separator) for separator in dict.fromkeys(usual + _SEPARATORS)}
    best = max(merits, key=merits.__getitem__)
    is_one_column = not merits[best][0] and is_heading(sample.lstrip().partition("\n")[0].strip('"'))
    return _UNSPLIT if is_one_column else best if merits[best][1] else usual


def _rows(text: str, separator: str, grid: Grid, at: int = 0) -> Iterator[Row]:
    """`text` ends with a line end."""
    ends = re.escape(separator) + r"\n"
    padding = "" if separator == " " else " *+"
    cell = re.compile(
        rf'{padding}=?"(?P<doubled>(?:[^"]++|"")*+)"{padding}[{ends}]'
        rf'|{padding}"(?P<escaped>(?:[^"\\\n]++|\\.)*+)"{padding}[{ends}]'
        rf"|(?P<bare>[^{ends}]*+)[{ends}]"
    )
    number = 0
    while at < len(text):
        number += 1
        line = text[at : text.index("\n", at)]
        if '"' not in line:
            if filled := line.rstrip(separator):
                if filled.count(separator) >= limits.COLUMNS:
                    raise grid.too_wide(Row(number, [], (at, at + 1)), limits.COLUMNS)
                # Empty cells at the end tell the separator; a few are enough.
                cells = line[: len(filled) + 50].split(separator)
                yield Row(number, cells, list(accumulate([len(each) + 1 for each in cells], initial=at)))
            at += len(line) + 1
            continue
        cells, starts = [], [at]
        while not cells or text[at - 1] != "\n":
            found = cell.match(text, at)
            assert found  # the last alternative matches anything
            starts.append(at := found.end())
            bare = found["bare"]
            if bare is not None and bare.startswith('"') and bare.count('"') % 2:
                span = grid.span(Row(number, cells, starts), len(cells))
                hint = 'close it at the end of the cell, and write each quote inside the cell twice: ""'
                raise GridError(span, "this quote is never closed", hint, id=BAD_TABLE)
            if len(cells) > _WIDEST_SHEET:
                raise grid.too_wide(Row(number, cells, starts), len(cells))
            if found["doubled"] is not None:
                cells.append(found["doubled"].replace('""', '"'))
            else:
                cells.append(found["escaped"].replace('\\"', '"') if bare is None else bare)
        yield Row(number, cells, starts)


def _decoded(path: Path, data: bytes, report: Report) -> str:
    """With `\\n` line ends. A guess is reported, and a poor one refused."""
    encoding = marked_encoding(data) or _unmarked_utf16(data) or "utf-8"
    try:
        text = with_plain_line_ends(data.decode(encoding)).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        if encoding != "utf-8" or _UTF8_SEQUENCE.search(data):
            before = with_plain_line_ends(error.object[: error.start].decode(encoding, "replace"))
            message = f"this is not {encoding.removesuffix('-sig').upper()} text, unlike the rest of the file"
            span, hint = span_at(path, before, len(before)), f"type the character again, and {_SAVE_AS_UTF8}"
            raise GridError(span, message, hint, id=BAD_ENCODING) from error
        text = _western(path, data, report)
    if "\0" in text:
        message = "this is not plain text: it holds the control character U+0000"
        raise GridError(span_at(path, text, text.index("\0")), message, _SAVE_AS_UTF8, id=BAD_ENCODING)
    if garbled := _DECODED_TWICE.search(text):
        message = f"`{garbled[0]}` looks like UTF-8 that was once opened in another encoding"
        hint = "import the original file as UTF-8, or type the character again"
        report.warning(GUESSED_ENCODING, span_at(path, text, garbled.start()), message, hint)
    return text


def _unmarked_utf16(data: bytes) -> str | None:
    start = data[:400]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if max(even, odd) <= len(start) // 8:
        return None
    return "utf-16-be" if even > odd else "utf-16-le"


def _western(path: Path, data: bytes, report: Report) -> str:
    sample = b"\n".join(line for line in data.splitlines() if not line.isascii())[:_SAMPLE_BYTES]
    readings = {encoding: sample.decode(encoding, "replace") for encoding in _WESTERN}
    oddities = {encoding: len(_UNLIKELY.findall(reading)) for encoding, reading in readings.items()}
    encoding = min(oddities, key=oddities.__getitem__)
    if oddities[encoding] * 3 > oddities["cp1252"]:  # by far the most common, so the others must win clearly
        encoding = "cp1252"
    text = with_plain_line_ends(data.decode(encoding, "replace"))
    accented = _ACCENTED.findall(readings[encoding])
    shown = (_UNLIKELY.search(text) if oddities[encoding] else None) or _ACCENTED.search(text)
    at = shown.start() if shown else 0
    span = span_at(path, text, at)
    if oddities[encoding] * 4 > len(accented) or "\ufffd" in text or _ANOTHER_SCRIPT.search(sample):
        message = "this file is not UTF-8, and its encoding cannot be told"
        raise GridError(span, message, _SAVE_AS_UTF8, id=BAD_ENCODING)
    letters = set("".join(accented).lower()) & set(_LETTERS)
    is_sure = not oddities[encoding] and any(letters <= set(alphabet) for alphabet in _ALPHABETS)
    word = (
        re.split(r"[\s,;\"]", text[max(at - 20, 0) : at])[-1] + re.split(r"[\s,;\"]", text[at : at + 20])[0]
    )
    message = f"this file is not UTF-8, and is read as {_WESTERN[encoding]}, which gives `{word}`"
    hint = f"if letters come out wrong, {_SAVE_AS_UTF8}"
    (report.note if is_sure else report.warning)(GUESSED_ENCODING, span._replace(length=0), message, hint)
    return text
