"""Lays out a map: its places, the links between them, and room for each place's name. In millimetres."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from cardwright.compose.art.drawing import BAD_PICTURE
from cardwright.compose.boards.curves import curve
from cardwright.compose.boards.legend import Legend, fault
from cardwright.compose.layouts.settings import SettingReader
from cardwright.files.reading import locate
from cardwright.model.boards import Board
from cardwright.model.diagnostics import InputError
from cardwright.model.geometry import Point
from cardwright.model.paths import is_picture
from cardwright.model.units import Box

_MARGIN_OF_ROUND, _MARGIN_OF_RECTANGLE = 14, 6
_BETWEEN_LINKS = 7
_LABEL_HEIGHT, _LABEL_GAP, _LETTER = 6, 1.2, 2.1
# Where a name may stand, best first: across and down from its place.
_SIDES = ((0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1))
_Place = dict[str, Any]


def lay_map(board: Board, legend: Legend, settings: SettingReader) -> dict[str, Any]:
    if picture := board.settings.get("picture"):
        game = settings.context.game
        try:
            locate(game.folder, picture, game.files)
            if not is_picture(picture):
                raise InputError(f"`{picture}` is not a picture", "use a PNG, JPEG, WebP or SVG file")
        except InputError as error:
            raise fault(board, ("picture",), error, BAD_PICTURE) from error
    area = Box(0, 0, *board.settings["size"]) if "size" in board.settings else _around_places(board)
    places = {}
    for name, entry in board.places.items():
        (x, y), (width, height) = entry.fields["at"], entry.fields["size"]
        measures = {"name": name, "x": x - area.x, "y": y - area.y, "width": width, "height": height}
        kind = entry.fields.get("kind")
        places[name] = legend.fields(kind, entry) | measures | {"kind_label": legend.fields(kind)["label"]}
    links = list(_links(board, legend, places))
    taken = [point for link in links for point in link["points"]]
    taken += (point for place in places.values() for point in _points_in(_box(place)))
    for place in places.values():
        if place["label"] and place["round"]:
            box = _label_box(place, taken, area)
            place["label_box"] = list(box)
            taken += _points_in(box)
    return {
        "width": area.width,
        "height": area.height,
        "picture": picture,
        "places": list(places.values()),
        "links": links,
    }


def _around_places(board: Board) -> Box:
    edges = [
        tuple(
            fields["at"][axis] + side * (fields["size"][axis] / 2 + margin)
            for side in (-1, 1)
            for axis in (0, 1)
        )
        for fields in (place.fields for place in board.places.values())
        for margin in [_MARGIN_OF_ROUND if fields["round"] else _MARGIN_OF_RECTANGLE]
    ]
    lefts, tops, rights, bottoms = zip(*edges, strict=True)
    return Box(min(lefts), min(tops), max(rights) - min(lefts), max(bottoms) - min(tops))


def _links(board: Board, legend: Legend, places: Mapping[str, _Place]) -> Iterator[dict[str, Any]]:
    """Several links between the same two places curve apart."""
    pairs = [tuple(sorted((link.fields["from"], link.fields["to"]))) for link in board.links]
    counts, drawn = Counter(pairs), Counter[tuple[str, ...]]()
    for link, pair in zip(board.links, pairs, strict=True):
        fields = legend.fields(link.fields.get("kind"), link)
        apart = (drawn[pair] - (counts[pair] - 1) / 2) * _BETWEEN_LINKS
        drawn[pair] += 1
        bend = link.fields.get("bend", apart if fields["from"] == pair[0] else -apart)
        line = curve(places[fields["from"]], places[fields["to"]], bend, bool(fields.get("one-way")))
        # The label of its kind is in the legend already.
        yield fields | line | {"label": fields["label"] if "label" in link.fields else None}


def _label_box(place: _Place, taken: list[Point], area: Box) -> Box:
    """On the side of the place where it hides least. The name's width is a guess: its type can shrink."""
    width = min(len(place["label"].phrase.plain), 40) * _LETTER + 6
    reach = place["width"] / 2 + _LABEL_GAP
    near = [(x, y) for x, y in taken if abs(y - place["y"]) < reach + 2 * _LABEL_HEIGHT]

    def beside(across: int, down: int) -> Box:
        distance = reach * (0.72 if across and down else 1)
        x = place["x"] + across * (distance + width / 2) - width / 2
        y = place["y"] + down * (distance + _LABEL_HEIGHT / 2) - _LABEL_HEIGHT / 2
        x = max(min(x, area.width - width - 1), 1)
        return Box(x, max(min(y, area.height - _LABEL_HEIGHT - 1), 1), width, _LABEL_HEIGHT)

    def hidden(box: Box) -> int:
        return sum(-1 < x - box.x < box.width + 1 and -1 < y - box.y < box.height + 1 for x, y in near)

    return min((beside(*side) for side in _SIDES), key=hidden)


def _box(place: _Place) -> Box:
    """For a round place, the square inside it."""
    width, height = (place[side] * (0.7 if place["round"] else 1) for side in ("width", "height"))
    return Box(place["x"] - width / 2, place["y"] - height / 2, width, height)


def _points_in(box: Box) -> list[Point]:
    return [(box.x + box.width * x / 4, box.y + box.height * y / 2) for x in range(5) for y in range(3)]
