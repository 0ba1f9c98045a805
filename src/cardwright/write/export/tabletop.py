"""The export for Tabletop Simulator: a saved object, with the pictures and the rules that it loads."""

import json
import re
from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import count
from math import ceil
from typing import Any
from urllib.parse import quote

from cardwright.model.boards import MAIN_BOARD
from cardwright.model.frame import Faces, Frame, Group
from cardwright.model.frame_hash import FrameHasher
from cardwright.model.game import Card
from cardwright.model.geometry import rectangle, rotation, scaling, translation
from cardwright.model.phrases import Phrase, Run, plain_text
from cardwright.model.sheets import Printout
from cardwright.model.shops import shape_of
from cardwright.model.units import MM, Box, Size
from cardwright.write.export.files import ExportFiles, ExportInput, FileNames
from cardwright.write.pdf import pdf_bytes

_MOST_COLUMNS, _MOST_ROWS, _MOST_PIXELS, _MOST_DPI = 10, 7, 4096, 300
_THUMBNAIL = 256
# At a scale of 1, a poker card is about 3.06 of the table's units high, and a tile is 2.
_POKER_HEIGHT = 3.5 * 72
_UNITS_A_POINT = 3.06 / _POKER_HEIGHT
_PILES_A_ROW = 8
_GAP, _RULEBOOK_WIDTH = 0.5, 6  # in the table's units
_LARGEST_TOKEN = 40.1 * MM
_CARD_TYPES, _TILE_TYPES = {"rect": 0, "other": 0, "hexagon": 3, "circle": 4}, {"rect": 0, "circle": 2}
# What could start a code of the game's own: `[b]` or `[ff0000]` for a style, or `{en}` for a language.
_CODE_START = re.compile(r"\[|\{(?=[a-z]{2}[\w-]*\})")

_Object = dict[str, Any]


def export_files(given: ExportInput) -> ExportFiles:
    """The boards lie side by side, with the rulebook on their left and the piles in front of them."""
    game, cards, boards = given.game, given.cards, given.parts.boards
    table = _TableObjects(given)
    largest = max(faces.front.size.width * faces.front.size.height for faces in cards)
    piles = list(_piles(cards, table.hasher))
    pitch = max(side for pile in piles for side in pile[0].front.size) * _UNITS_A_POINT + _GAP
    front_edge = -max((board.size.height for board in boards.values()), default=0) * _UNITS_A_POINT / 2
    objects = []
    for at, pile in enumerate(piles):
        row, column = divmod(at, _PILES_A_ROW)
        x = (column - (min(len(piles), _PILES_A_ROW) - 1) / 2) * pitch
        make = table.tokens if _is_token(pile[0].front, largest) else table.pile
        objects.append(make(pile, x, front_edge - (row + 0.6) * pitch))
    widths = [board.size.width * _UNITS_A_POINT + _GAP for board in boards.values()]
    left = -sum(widths) / 2
    for at, (id, board) in enumerate(boards.items()):
        objects.append(table.board(id, board, left + sum(widths[:at]) + widths[at] / 2))
    if pages := given.parts.rulebook:
        objects.append(table.rulebook(pages, left - _RULEBOOK_WIDTH / 2, front_edge + _RULEBOOK_WIDTH))
    blank = dict.fromkeys(("GameMode", "Date", "Table", "Sky", "Note", "Rules", "PlayerTurn"), "")
    saved = {"SaveName": game.title.plain, **blank, "ObjectStates": objects}
    files, name = table.files, FileNames().of(f"{game.name}-{game.language}")
    files.documents[f"{name}.json"] = f"{json.dumps(saved, indent=2)}\n".encode()
    files.pictures[f"{name}.png"] = _sheet([cards[0].back or cards[0].front], 1, 1, _THUMBNAIL)
    files.notes.append(f"Copy {name}.json and {name}.png to Tabletop Simulator's Saves/Saved Objects folder.")
    files.notes.append(
        f"Upload the other files to {given.url}"
        if given.url
        else "It reads its pictures from this folder, so only you will see them. To play online, use --url."
    )
    return files


class _TableObjects:
    """Makes the objects of a saved game, and collects their pictures and documents."""

    def __init__(self, given: ExportInput) -> None:
        self._game, self._front_fields = given.game, given.front_fields
        self.files, self.hasher = ExportFiles(dpi=72, in_sheets=True), FrameHasher()
        self._address = (given.url or given.folder.resolve().as_uri()).rstrip("/")
        self._sheet_ids, self._guids = count(1), count(0xCA0001)

    def pile(self, cards: Sequence[Faces], x: float, z: float) -> _Object:
        model, shape = cards[0].front, shape_of(cards[0].front)
        # The game's hexagon has its points left and right. Others are turned on the sheet, and back here.
        turn = 90 if shape == "hexagon" and model.size.height > model.size.width else 0
        if turn:
            cards = [
                Faces(card, _turned(front, turn), back and _turned(back, -turn))
                for card, front, back in cards
            ]
        place = _transform(x, z, cards[0].front.size.height / _POKER_HEIGHT, face_down=True, turn=-turn)
        one_back = len({self.hasher.of(faces.back) for faces in cards}) == 1
        sheets: _Object = {}
        contained: list[_Object] = []
        for first in range(0, len(cards), _MOST_COLUMNS * _MOST_ROWS):
            some, id = cards[first : first + _MOST_COLUMNS * _MOST_ROWS], next(self._sheet_ids)
            sheet = {str(id): self._card_sheet(some, one_back) | {"Type": _CARD_TYPES[shape]}}
            sheets |= sheet
            for slot, (card, _, _) in enumerate(some):
                self.files.locate(card, card_id=100 * id + slot)
                contained += [self._card(card, place, 100 * id + slot, sheet) for _ in range(card.copies)]
        if len(contained) == 1:  # the game has no deck of one card
            return contained[0] | {"Name": "CardCustom"}
        return self._object("DeckCustom", cards[0].card.deck, place) | {
            "HideWhenFaceDown": True,
            "DeckIDs": [card["CardID"] for card in contained],
            "CustomDeck": sheets,
            "ContainedObjects": contained,
        }

    def tokens(self, cards: Sequence[Faces], x: float, z: float) -> _Object:
        """A bag with a tile for each copy."""
        tiles = []
        for card, front, back in cards:
            top, bottom = self._picture(card.id, _sheet([front], 1, 1)), None
            if back:
                bottom = self._picture(f"{card.deck}-back", _sheet([back], 1, 1))
            self.files.locate(card, front=top, back=bottom)
            own = {"Description": self._description(card)}
            tiles += [self._tile(card.title, front, top, bottom, x, z) | own for _ in range(card.copies)]
        bag = self._object("Bag", cards[0].card.deck, _transform(x, z, 0.7))
        return bag | {"ContainedObjects": tiles}

    def board(self, id: str, board: Frame, x: float) -> _Object:
        picture = self._picture(id, _sheet([board], 1, 1))
        self.files.parts.append({"kind": "board", "id": id, "file": picture})
        name = id.partition("-")[2] or self._game.title.plain
        return self._tile(name, board, picture, None, x, 0) | {"Locked": id == MAIN_BOARD, "Tooltip": False}

    def rulebook(self, pages: tuple[Frame, ...], x: float, z: float) -> _Object:
        title = self._game.title.plain
        pdf = pdf_bytes(Printout(pages), title, self._game.language)
        name = f"rules-{sha256(pdf).hexdigest()[:8]}.pdf"
        self.files.documents[name] = pdf
        self.files.parts.append({"kind": "rulebook", "id": "rules", "file": name})
        book = {"PDFUrl": self._url(name), "PDFPassword": "", "PDFPage": 0, "PDFPageOffset": 0}
        return self._object("Custom_PDF", title, _transform(x, z, 1)) | {"CustomPDF": book}

    def _tile(self, name: str, face: Frame, top: str, bottom: str | None, x: float, z: float) -> _Object:
        place = _transform(x, z, min(face.size) * _UNITS_A_POINT / 2)
        shape = _TILE_TYPES.get(shape_of(face), _TILE_TYPES["rect"])
        image = {
            "ImageURL": self._url(top),
            "ImageSecondaryURL": self._url(bottom) if bottom else "",
            "WidthScale": 0.0,
            "CustomTile": {"Type": shape, "Thickness": 0.1, "Stackable": False, "Stretch": True},
        }
        return self._object("Custom_Tile", name, place) | {"CustomImage": image}

    def _card_sheet(self, cards: Sequence[Faces], one_back: bool) -> _Object:
        deck, model = cards[0].card.deck, cards[0].front
        columns, rows = _grid(len(cards), model.size)
        backs = [faces.back or Frame(model.size, ()) for faces in cards]
        back = _sheet(backs[:1], 1, 1) if one_back else _sheet(backs, columns, rows)
        fronts = _sheet([faces.front for faces in cards], columns, rows)
        return {
            "FaceURL": self._url(self._picture(f"{deck}-fronts", fronts)),
            "BackURL": self._url(self._picture(f"{deck}-back", back)),
            "NumWidth": columns,
            "NumHeight": rows,
            "BackIsHidden": True,
            "UniqueBack": not one_back,
        }

    def _card(self, card: Card, place: _Object, id: int, sheet: _Object) -> _Object:
        own = {"Description": self._description(card), "Hands": True, "HideWhenFaceDown": True}
        return self._object("Card", card.title, place) | own | {"CardID": id, "CustomDeck": sheet}

    def _description(self, card: Card) -> str:
        """The texts of its front but the title. A field that is not printed may be a private note."""
        headings = self._front_fields[card.deck]
        texts = (
            f"{headings[name]}: {_words(text)}" if headings[name] else _words(text)
            for name, text in card.texts.items()
            if name in headings and name != "title" and text.plain
        )
        return _literal("\n".join(texts))

    def _object(self, kind: str, name: str, place: _Object) -> _Object:
        return {
            "GUID": f"{next(self._guids):06x}",
            "Name": kind,
            "Transform": place,
            "Nickname": _literal(name),
            "ColorDiffuse": {"r": 1.0, "g": 1.0, "b": 1.0},
        }

    def _picture(self, about: str, picture: Frame) -> str:
        # The game caches pictures by their address, so one that has changed needs a new name.
        name = f"{FileNames().of(about)}-{self.hasher.of(picture)[:8]}.png"
        self.files.pictures[name] = picture
        return name

    def _url(self, name: str) -> str:
        return f"{self._address}/{quote(name)}"


def _words(text: Phrase) -> str:
    """Without markup: an icon is its name, as in `2 coin`."""
    if text.runs is None:
        return text.plain
    runs: list[Run] = []
    for run in text.runs:
        if run.tag and run.tag.name == "badge" and run.tag.value:
            runs += Run(f"\0{run.tag.value}\0"), run._replace(tag=run.tag._replace(value=""))
        else:
            runs.append(Run(f"\0{run.text}\0") if run.icon else run)
    # NUL marks each end of a name, which needs a space where it touches a word or another name.
    return re.sub(r"(?<=\w)\0+(?=\w)", " ", plain_text(runs)).replace("\0", "")


def _literal(text: str) -> str:
    """A zero-width space keeps the game from reading a bracket as the start of a code."""
    return _CODE_START.sub("\\g<0>\u200b", text)


def _is_token(face: Frame, largest_area: float) -> bool:
    """A hexagon stays a card, like the larger hexagons that it may be laid beside."""
    is_small = max(face.size) <= _LARGEST_TOKEN and face.size.width * face.size.height < largest_area / 4
    return is_small and shape_of(face) != "hexagon"


def _turned(face: Frame, degrees: float) -> Frame:
    width, height = face.size
    turn = (
        translation(-width / 2, -height / 2).then(rotation(degrees)).then(translation(height / 2, width / 2))
    )
    return Frame(Size(height, width), (Group(face.items, turn),))


def _piles(cards: Sequence[Faces], hasher: FrameHasher) -> Iterator[list[Faces]]:
    """A deck's cards of one size and one back; but those with a back of their own lie together."""
    decks: dict[object, dict[str, list[Faces]]] = {}
    for faces in cards:
        by_back = decks.setdefault((faces.card.deck, faces.front.size, faces.front.cut), {})
        by_back.setdefault(hasher.of(faces.back), []).append(faces)
    for by_back in decks.values():
        alone = [len(pile) == 1 and pile[0].card.copies == 1 for pile in by_back.values()]
        yield from (pile for pile, single in zip(by_back.values(), alone, strict=True) if not single)
        if any(alone):
            yield [pile[0] for pile, single in zip(by_back.values(), alone, strict=True) if single]


def _grid(cards: int, size: Size) -> tuple[int, int]:
    """The one that leaves each card the most pixels. The game takes no fewer than 2 × 2."""
    grids = ((columns, max(2, ceil(cards / columns))) for columns in range(2, _MOST_COLUMNS + 1))
    allowed = (grid for grid in grids if grid[1] <= _MOST_ROWS)
    return min(allowed, key=lambda grid: max(grid[0] * size.width, grid[1] * size.height))


def _sheet(faces: Sequence[Frame], columns: int, rows: int, most: int = _MOST_PIXELS) -> Frame:
    """Each face takes a whole number of pixels, as the game cuts the sheet into equal parts."""
    size = faces[0].size
    scale = min(_MOST_DPI / 72, most // columns / size.width, most // rows / size.height)
    width, height = (max(1, round(side * scale)) for side in size)
    to_pixels, edge = scaling(width / size.width, height / size.height), rectangle(Box(0, 0, *size))
    cells = (
        Group(face.items, to_pixels.then(translation(at % columns * width, at // columns * height)), edge)
        for at, face in enumerate(faces)
    )
    return Frame(Size(columns * width, rows * height), tuple(cells))


def _transform(x: float, z: float, scale: float, face_down: bool = False, turn: float = 0) -> _Object:
    place = {"posX": round(x, 3), "posY": 1.0, "posZ": round(z, 3)}
    angles = {"rotX": 0.0, "rotY": 180.0 + turn, "rotZ": 180.0 if face_down else 0.0}
    return place | angles | {"scaleX": round(scale, 3), "scaleY": 1.0, "scaleZ": round(scale, 3)}
