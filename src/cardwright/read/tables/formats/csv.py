"""Reads CSV and TSV text into a Grid, finding its separator.

The standard `csv` module gives no cell's position, drops the quotes of `"Run!" she said`, and lets an
unclosed quote swallow the rows below.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import accumulate, islice
from pathlib import Path

from cardwright.files.decoding import BAD_ENCODING, GUESSED_ENCODING, SAVE_AS_UTF8, span_at
from cardwright.model import limits
from cardwright.model.diagnostics import TOO_LARGE, Report
from cardwright.read.tables.formats.grid import BAD_TABLE, Grid, GridError, Row

_SEPARATORS = ",;\t|"
_UNSPLIT = "\0"  # no decoded text holds it
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_SAMPLE_CHARACTERS = 100_000
_SAMPLE_ROWS = 60
_WIDEST_SHEET = 16_384
_MOST_LINES = 1_100_000  # a little more than a whole spreadsheet
_DECODED_TWICE = re.compile("Ã[\xa1-\xbf‰]|â€[™œ“”¦]")


def read_delimited(path: Path, text: str, is_heading: Callable[[str], bool], report: Report) -> Grid:
    _check_characters(path, text, report)
    text = text.rstrip("\x1a").rstrip("\n") + "\n"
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

    def score(separator: str) -> tuple[int, int, bool, int]:
        rows: list[list[str]] = []
        with suppress(GridError):
            for row in islice(_rows(sample, separator, grid), _SAMPLE_ROWS):
                rows.append(row.cells)
        split = [cells for cells in rows if len(cells) > 1]
        headings = max((sum(map(is_heading, cells[:100])) for cells in split[:20]), default=0)
        width, regular = max(Counter(map(len, split)).items(), key=lambda pair: pair[::-1], default=(0, 0))
        # Prose has commas too, but hardly a tab, nor the same number of semicolons in every row.
        return headings, regular, separator == "\t" or (separator != usual and regular > 1), width

    scores = {separator: score(separator) for separator in dict.fromkeys(usual + _SEPARATORS)}
    best = max(scores, key=scores.__getitem__)
    is_one_column = not scores[best][0] and is_heading(sample.lstrip().partition("\n")[0].strip('"'))
    return _UNSPLIT if is_one_column else best if scores[best][1] else usual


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


def _check_characters(path: Path, text: str, report: Report) -> None:
    if "\0" in text:
        message = "this is not plain text: it holds the control character U+0000"
        raise GridError(span_at(path, text, text.index("\0")), message, SAVE_AS_UTF8, id=BAD_ENCODING)
    if garbled := _DECODED_TWICE.search(text):
        message = f"`{garbled[0]}` looks like UTF-8 that was once opened in another encoding"
        hint = "import the original file as UTF-8, or type the character again"
        report.warning(GUESSED_ENCODING, span_at(path, text, garbled.start()), message, hint)
