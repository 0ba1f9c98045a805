"""Reads a folder of finished pictures into card entries, with backs and counts from the files' names."""

import os
import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from cardwright.files.reading import MISSING_FILE
from cardwright.model.diagnostics import Report
from cardwright.model.folding import plain_words
from cardwright.model.paths import is_picture, relative_name
from cardwright.model.places import Origin, Span
from cardwright.model.wording import counted, first_few
from cardwright.read.document import Document
from cardwright.read.tables.columns import COLUMNS_USED, DOUBTFUL_TABLE
from cardwright.read.tables.headings import BACK_SIDE, FRONT_SIDE

# `fox x3`, `3x fox`, `fox[3]` and `fox[face,3]`. `fox-3` is a serial number, and `fox (3)` a second download.
_COUNT = re.compile(
    r"(?:^|(?<=[ _.(\[-]))(?:[x×](\d{1,3})|(\d{1,3})[x×])(?=$|[ _.)\]-])|(?<=[\[,])(\d{1,3})(?=\])",
    re.IGNORECASE,
)
_OTHER_PICTURES = (".gif", ".bmp", ".tif", ".tiff", ".heic", ".avif", ".psd")
_OF_EVERY_CARD = ("", "card", "cards", "deck", "default")


class _Picture(NamedTuple):
    """A file, and what its name says. `card` is the name without its side and its count."""

    file: str
    card: str
    is_back: bool
    copies: str


def picture_names(folder: Path) -> list[str]:
    """The pictures right in the folder, with `2.png` before `10.png`."""
    return [name for name in _names(folder) if is_picture(name) and not (folder / name).is_dir()]


def read_picture_folder(folder: Path, game_folder: Path, report: Report) -> list[Document]:
    span = Span(folder)
    pictures = list(map(_picture, picture_names(folder)))
    named = {picture.card for picture in pictures if not picture.is_back}
    backs: dict[str, _Picture] = {}
    fronts = []
    for picture in pictures:
        card = "" if picture.card in _OF_EVERY_CARD and picture.card not in named - {""} else picture.card
        if picture.is_back and (not card or card in named) and card not in backs:
            backs[card] = picture
            continue
        fronts.append(picture)
        if picture.is_back:
            hint = "name a back `back.png` for every card, or `fox-back.png` for `fox.png`"
            message = f"`{picture.file}` prints as a card, though it may be a back"
            report.warning(DOUBTFUL_TABLE, span, message, hint)
    _report_left_out(folder, report)
    if not fronts:
        hint = "put a PNG, JPEG, WebP or SVG file in it for each card"
        report.error(MISSING_FILE, span, "this folder has no picture of a card", hint)
        return []
    _report_understood(fronts, backs, span, report)
    entries, seen = [], Counter[str]()
    for front in fronts:
        stem = front.card or "card"
        seen[stem] += 1
        files = {"image": front, "back": backs.get(front.card) or backs.get("")}
        data = {"id": stem if seen[stem] == 1 else f"{stem}--{seen[stem]}"}
        data |= {name: relative_name(folder / each.file, game_folder) for name, each in files.items() if each}
        entries.append(Document(data | ({"copies": front.copies} if front.copies else {}), Origin(span)))
    return entries


def _names(folder: Path) -> list[str]:
    def in_counting_order(name: str) -> tuple[str, str]:
        return re.sub(r"\d+", lambda number: number[0].zfill(20), Path(name).stem.casefold()), name

    try:
        return sorted((name for name in os.listdir(folder) if name[0] != "."), key=in_counting_order)  # noqa: PTH208
    except OSError:
        return []


def _picture(file: str) -> _Picture:
    stem = Path(file).stem
    count = _COUNT.search(stem)
    words = plain_words(stem[: count.start()] + " " + stem[count.end() :] if count else stem)
    if words == ["cardback"]:
        words = ["back"]
    side = words.pop() if words and words[-1] in (*BACK_SIDE, *FRONT_SIDE) else ""
    return _Picture(file, "-".join(words), side in BACK_SIDE, count[count.lastindex or 0] if count else "")


def _report_understood(
    fronts: list[_Picture], backs: dict[str, _Picture], span: Span, report: Report
) -> None:
    said = [f"each picture is a card, which gives {counted(len(fronts), 'card')}"]
    if counts := [f"`{front.file}` {int(front.copies)}" for front in fronts if front.copies]:
        said.append(f"the copies are {first_few(counts, 3)}")
    if own := [f"`{back.file}`" for card, back in backs.items() if card]:
        said.append(f"{first_few(own, 3)} {'is a back' if len(own) == 1 else 'are backs'}")
    if "" in backs:
        said.append(f"`{backs[''].file}` is the back of {'the others' if own else 'them all'}")
    hint = "`fox x3.png` prints three times, `fox-back.png` is its back, and `back.png` is every card's"
    report.note(COLUMNS_USED, span, "; ".join(said), hint)


def _report_left_out(folder: Path, report: Report) -> None:
    names = _names(folder)
    unread = [name for name in names if name.lower().endswith(_OTHER_PICTURES)]
    inner = [f"{name}/" for name in names if picture_names(folder / name)]
    for left_out, hint in (
        (unread, "save each card as PNG, JPEG, WebP or SVG"),
        (inner, "only the pictures right in the folder are read; name each folder in a deck's `cards`"),
    ):
        if left_out:
            message = f"the deck leaves out {first_few([f'`{name}`' for name in left_out], 5)}"
            report.warning(DOUBTFUL_TABLE, Span(folder), message, hint)
