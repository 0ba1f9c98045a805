"""The export for Tabletop Simulator: card sheets and a saved object."""

import json
from collections.abc import Iterator, Sequence
from itertools import count
from math import ceil, pi
from typing import Any
from urllib.parse import quote

from cardwright.model.frame import Faces, Frame, Group
from cardwright.model.game import Card
from cardwright.model.geometry import rectangle, scaling, translation
from cardwright.model.shops import coverage
from cardwright.model.units import Box, Size
from cardwright.write.export.files import ExportFiles, ExportInput, FileNames
from cardwright.write.frame_hash import FrameHasher

_MOST_COLUMNS, _MOST_ROWS, _MOST_PIXELS, _MOST_DPI = 10, 7, 4096, 300
_THUMBNAIL = 256
# At a scale of 1, a poker card is about 3.06 of the table's units high, and a tile is 2.
_POKER_HEIGHT = 3.5 * 72
_UNITS_A_POINT = 3.06 / _POKER_HEIGHT
_PILES_A_ROW = 8
_ROUNDED, _HEXAGON, _CIRCLE = 0, 3, 4

_Object = dict[str, Any]


def export_files(given: ExportInput) -> ExportFiles:
    game, cards, board = given.game, given.cards, given.board
    table = _TableObjects(given.url or given.folder.resolve().as_uri())
    piles = list(_piles(cards, table.hasher))
    pitch = max(side for pile in piles for side in pile[0].front.size) * _UNITS_A_POINT + 0.5
    front_edge = -board.size.height * _UNITS_A_POINT / 2 if board else 0
    objects = []
    for at, pile in enumerate(piles):
        row, column = divmod(at, _PILES_A_ROW)
        x = (column - (min(len(piles), _PILES_A_ROW) - 1) / 2) * pitch
        objects.append(table.pile(pile, x, front_edge - (row + 0.6) * pitch))
    if board:
        objects.append(table.board(board, game.title.plain))
    blank = dict.fromkeys(("GameMode", "Date", "Table", "Sky", "Note", "Rules", "PlayerTurn"), "")
    saved = {"SaveName": game.title.plain, **blank, "ObjectStates": objects}
    files, name = table.files, FileNames().of(f"{game.name}-{game.language}")
    files.documents[f"{name}.json"] = f"{json.dumps(saved, indent=2)}\n".encode()
    files.pictures[f"{name}.png"] = _sheet([cards[0].back or cards[0].front], 1, 1, _THUMBNAIL)
    files.notes.append(f"Copy {name}.json and {name}.png to Tabletop Simulator's Saves/Saved Objects folder.")
    files.notes.append(
        f"Upload the other pictures to {given.url}"
        if given.url
        else "It reads its pictures from this folder, so only you will see them. To play online, use --url."
    )
    return files


class _TableObjects:
    """Makes the objects of a saved game, and collects their pictures, which will be at the URL `address`."""

    def __init__(self, address: str) -> None:
        self.files, self.hasher = ExportFiles(dpi=72), FrameHasher()  # its pictures are laid out in pixels
        self._address = address.rstrip("/")
        self._sheet_ids, self._guids = count(1), count(0xCA0001)

    def pile(self, cards: Sequence[Faces], x: float, z: float) -> _Object:
        scale = cards[0].front.size.height / _POKER_HEIGHT
        place = _transform(x, z, scale, face_down=True)
        one_back = len({self.hasher.of(faces.back) for faces in cards}) == 1
        sheets: _Object = {}
        contained: list[_Object] = []
        for first in range(0, len(cards), _MOST_COLUMNS * _MOST_ROWS):
            some, id = cards[first : first + _MOST_COLUMNS * _MOST_ROWS], next(self._sheet_ids)
            sheet = {str(id): self._card_sheet(some, one_back)}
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

    def board(self, board: Frame, title: str) -> _Object:
        url = self._url("board", _sheet([board], 1, 1))
        place = _transform(0, 0, min(board.size) * _UNITS_A_POINT / 2, face_down=False)
        tile = {"Type": 0, "Thickness": 0.1, "Stackable": False, "Stretch": True}
        image = {"ImageURL": url, "ImageSecondaryURL": "", "WidthScale": 0.0, "CustomTile": tile}
        return self._object("Custom_Tile", title, place) | {
            "Locked": True,
            "Tooltip": False,
            "CustomImage": image,
        }

    def _card_sheet(self, cards: Sequence[Faces], one_back: bool) -> _Object:
        deck, model = cards[0].card.deck, cards[0].front
        columns, rows = _grid(len(cards), model.size)
        backs = [faces.back or Frame(model.size, ()) for faces in cards]
        back = _sheet(backs[:1], 1, 1) if one_back else _sheet(backs, columns, rows)
        return {
            "FaceURL": self._url(f"{deck}-fronts", _sheet([faces.front for faces in cards], columns, rows)),
            "BackURL": self._url(f"{deck}-back", back),
            "NumWidth": columns,
            "NumHeight": rows,
            "BackIsHidden": True,
            "UniqueBack": not one_back,
            "Type": _shape(model),
        }

    def _card(self, card: Card, place: _Object, id: int, sheet: _Object) -> _Object:
        own = {"Description": card.text, "Hands": True, "HideWhenFaceDown": True}
        return self._object("Card", card.title, place) | own | {"CardID": id, "CustomDeck": sheet}

    def _object(self, kind: str, name: str, place: _Object) -> _Object:
        return {
            "GUID": f"{next(self._guids):06x}",
            "Name": kind,
            "Transform": place,
            "Nickname": name,
            "ColorDiffuse": {"r": 1.0, "g": 1.0, "b": 1.0},
        }

    def _url(self, about: str, picture: Frame) -> str:
        # The game caches pictures by their address, so one that has changed needs a new name.
        name = f"{FileNames().of(about)}-{self.hasher.of(picture)[:8]}.png"
        self.files.pictures[name] = picture
        return f"{self._address}/{quote(name)}"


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


def _shape(card: Frame) -> int:
    kept = coverage(card)
    return _CIRCLE if abs(kept - pi / 4) < 0.01 else _HEXAGON if abs(kept - 0.75) < 0.02 else _ROUNDED


def _transform(x: float, z: float, scale: float, face_down: bool) -> _Object:
    place = {"posX": round(x, 3), "posY": 1.0, "posZ": round(z, 3)}
    turn = {"rotX": 0.0, "rotY": 180.0, "rotZ": 180.0 if face_down else 0.0}
    return place | turn | {"scaleX": round(scale, 3), "scaleY": 1.0, "scaleZ": round(scale, 3)}
