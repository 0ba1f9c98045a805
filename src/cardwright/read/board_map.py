"""Reads the places and links of a map, and reports the places that overlap or cannot be reached."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import combinations, pairwise
from math import hypot
from typing import Any

from cardwright.model.boards import BAD_BOARD, Board, Entry
from cardwright.model.diagnostics import TOO_LARGE, InputError, Report, Severity, Topic, documented, suggest
from cardwright.model.units import MM, length

UNREACHABLE_PLACE = documented(
    "unreachable-place",
    Severity.WARNING,
    Topic.FILES,
    """On a map that has links, there should be a way to every place.

    A `one-way` link counts only in its own direction.
    """,
)
PLACES_OVERLAP = documented(
    "places-overlap",
    Severity.WARNING,
    Topic.PRINTING,
    "Two places of a map should not cover each other. Their positions are in millimetres.",
)

_DIAMETER = 18
_MOST_LINKS = 2_000


def with_places(board: Board, report: Report) -> Board:
    """Each place gets `at` and `size` as pairs of millimetres, and whether it is `round`."""
    data = board.settings
    if "picture" in data and "size" not in data:
        hint = "add its width and height in millimetres, in the picture's proportions: `size: [360, 240]`"
        report.error(BAD_BOARD, board.origin.key_at("picture"), "a map with a picture needs a `size`", hint)
        return board
    places = {}
    for name, written in data["places"].items():
        fields = written if isinstance(written, dict) else {"at": written}
        size = fields.get("size", _DIAMETER)
        is_round = not isinstance(size, list)
        try:
            at = _position(fields["at"], data.get("size"))
        except InputError as error:
            report.error(BAD_BOARD, board.origin.at("places", name, "at"), error.message, error.hint)
            continue
        measures = {"at": at, "size": (size, size) if is_round else tuple(size), "round": is_round}
        places[name] = Entry({"label": name, **fields, **measures}, ("places", name))
    board = replace(board, places=places, links=tuple(_links(board, report)))
    if len(board.links) > _MOST_LINKS:
        message = f"this map has more than {_MOST_LINKS:,} links"
        report.error(TOO_LARGE, board.origin.at("links"), message, "split it into several boards")
    for entry in (*places.values(), *board.links):
        if (kind := entry.fields.get("kind")) is not None and kind not in board.legend:
            hint = suggest(kind, board.legend) if board.legend else "add a `legend` that describes it"
            span = board.origin.at(*entry.path, "kind")
            report.error(BAD_BOARD, span, f"the legend has no `{kind}`", hint)
    if not report.has_errors:
        _report_overlaps(board, report)
        _report_unreachable(board, report)
    return board


def _position(written: list[Any], size: list[float] | None) -> tuple[float, float]:
    if size is None and any("%" in str(part) for part in written):
        raise InputError("a percentage needs the map's `size`", "add one, such as `size: [360, 240]`")
    x, y = (length(part, side * MM) / MM for part, side in zip(written, size or (0, 0), strict=True))
    if size and not (0 <= round(x, 6) <= size[0] and 0 <= round(y, 6) <= size[1]):
        message = f"this place is off the map, which is {size[0]:g} × {size[1]:g} mm"
        raise InputError(message, "give millimetres from its top left, or percentages such as `[25%, 60%]`")
    return x, y


def _links(board: Board, report: Report) -> Iterator[Entry]:
    names, unknown = board.settings["places"], set()
    for at, written in enumerate(board.settings.get("links", ())):
        is_chain = isinstance(written, list)
        ends = dict(enumerate(written)) if is_chain else {key: written[key] for key in ("from", "to")}
        for step, name in ends.items():
            if name not in names and name not in unknown:
                unknown.add(name)
                span = board.origin.at("links", at, step)
                report.error(BAD_BOARD, span, f"there is no place `{name}`", suggest(name, names))
        for start, end in pairwise(ends.values()):
            if start == end:
                message = f"this link leads from `{start}` to itself"
                report.error(BAD_BOARD, board.origin.at("links", at), message, "name two different places")
            yield Entry({"from": start, "to": end} if is_chain else written, ("links", at))


def _report_overlaps(board: Board, report: Report) -> None:
    covered = set()
    for (first, one), (second, other) in combinations(board.places.items(), 2):
        if second not in covered and _overlap(one.fields, other.fields):
            covered.add(second)
            hint = (
                f"move them apart, or give them a smaller `size`: a place is {_DIAMETER} mm wide without one"
            )
            span = board.origin.at(*other.path, "at")
            report.warning(PLACES_OVERLAP, span, f"`{second}` covers part of `{first}`", hint)


def _overlap(one: Mapping[str, Any], other: Mapping[str, Any]) -> bool:
    across, down = (abs(one["at"][axis] - other["at"][axis]) + 0.01 for axis in (0, 1))
    width, height = ((one["size"][axis] + other["size"][axis]) / 2 for axis in (0, 1))
    if one["round"] and other["round"]:
        return bool(hypot(across, down) < width)
    return bool(across < width and down < height)


def _report_unreachable(board: Board, report: Report) -> None:
    """Counted from the place that leads to the most others. Rectangles without links are only for things."""
    ways: dict[str, list[str]] = {name: [] for name in board.places}
    for link in board.links:
        ways[link.fields["from"]].append(link.fields["to"])
        if not link.fields.get("one-way"):
            ways[link.fields["to"]].append(link.fields["from"])
    linked = {link.fields[end] for link in board.links for end in ("from", "to")}
    reached = {name: _reached(name, ways) for name in ways if name in linked}
    if not reached:
        return
    start = max(reached, key=lambda name: len(reached[name]))
    for name, place in board.places.items():
        if name not in reached[start] and (name in linked or place.fields["round"]):
            message = f"`{name}` cannot be reached from `{start}`"
            hint = f"add a link that leads there, such as `[{start}, {name}]`"
            report.warning(UNREACHABLE_PLACE, board.origin.key_at(*place.path), message, hint)


def _reached(start: str, ways: Mapping[str, list[str]]) -> set[str]:
    seen, waiting = {start}, [start]
    while waiting:
        new = set(ways[waiting.pop()]) - seen
        seen |= new
        waiting += new
    return seen
