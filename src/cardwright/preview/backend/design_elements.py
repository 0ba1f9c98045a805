"""Describes a layout's elements and values to the Design view, as they come out on one card."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from cardwright.compose.colors import parse_color
from cardwright.compose.layouts.settings import SettingError, SettingReader
from cardwright.compose.layouts.shapes import flip_in, path_in
from cardwright.compose.layouts.tracing import Placement, Trace
from cardwright.model.diagnostics import InputError
from cardwright.model.frame import Color
from cardwright.model.geometry import Matrix, Outline, flattened, hull, transformed
from cardwright.model.layout import FLIPPED, MIRRORED, Layout
from cardwright.model.units import MM
from cardwright.preview.backend import Json
from cardwright.preview.backend.layout_edits import CHOSEN_COLOR, other_side
from cardwright.preview.backend.layout_files import Entry, LayoutFiles, is_bundled
from cardwright.text.values import as_string

_COLORS = ("color", "fill", "stroke", "background")
_OUTLINE = ("fill", "stroke", "stroke-width")
_TEXT = ("font", "size", "min-size", "weight", "italic", "color", "align", "valign", "case")
# The settings that the page offers for each kind of element.
_OFFERED = {
    "text": ("text", *_TEXT),
    "shape": ("shape", *_OUTLINE, "radius"),
    "path": _OUTLINE,
    "icon": ("icon", "color"),
    "image": ("image", "fit", "radius"),
    "qr": ("qr", "color", "background"),
}
# Of the bundled layouts' values, those that are meant to be replaced.
_THEME = ("tint", "back_tint", "paper", "ink", "title_font", "text_font")
_MOST_REPEATS = 40


def described_elements(files: LayoutFiles, side: str, trace: Trace | None) -> list[Json]:
    placements = defaultdict(list)
    for placement in trace.placements if trace else ():
        placements[".".join(map(str, placement.path))].append(placement)
    return [_described(files, entry, placements[entry.id]) for entry in files.entries(side)]


def described_values(files: LayoutFiles, layout: Layout, trace: Trace) -> Iterator[Json]:
    """The colours and fonts that the layout names."""
    names = [name for name in _THEME if name in layout.values]
    names += (name for name, each in layout.values.items() if not is_bundled(each.span.file))
    reader = SettingReader(layout.values, trace.context)
    for name in dict.fromkeys(names):
        kind = "font" if name.endswith("font") else "color"
        if value := _plain(trace.context.scope.get(name)) if kind == "font" else _color_named(reader, name):
            yield {"name": name, "kind": kind, **_setting(files.data("values", name), value)}


def _color_named(reader: SettingReader, name: str) -> str | None:
    with suppress(InputError):
        value = reader.context.scope.get(name)
        return _hex(color) if isinstance(value, str) and (color := parse_color(value)) else None
    return None


def _described(files: LayoutFiles, entry: Entry, placements: Sequence[Placement]) -> Json:
    reader = placements[0].reader if placements else None
    content, box = entry.data[entry.kind], files.written(entry, "box")
    settings = {}
    for name in (*_OFFERED.get(entry.kind, ()), "rotate", "opacity"):
        written = files.written(entry, name)
        value = _value(reader, name) if reader and name not in ("text", "qr") else None
        settings[name] = _setting(written, value) | {"own": name in entry.data}
        if reader and MIRRORED in reader.settings:
            shown = settings[name]["value"] or ("left" if name == "align" else "")
            settings[name]["value"] = other_side(name, str(shown))
    return {
        "id": entry.id,
        "mark": entry.mark,
        "kind": entry.kind,
        "content": content if isinstance(content, str) else "",
        "part": entry.section[1] if len(entry.section) > 1 else None,
        "style": entry.data.get("style"),
        "if": entry.data.get("if"),
        "inFlow": entry.in_flow,
        "box": box,
        "resizes": entry.kind != "path" or files.written(entry, "view") is not None,
        "empty": not any(each.drawn.items for each in placements),
        "over": any(fit.overflows for each in placements for fit in each.drawn.fits),
        "places": [_place(entry, each) for each in placements[:_MOST_REPEATS]],
        "settings": settings,
    }


def _setting(written: Any, value: str | None) -> Json:
    """`formula` is what is written, if the value is computed from it."""
    is_computed = isinstance(written, str) and "{{" in written and not CHOSEN_COLOR.fullmatch(written)
    value = value or ("" if is_computed else _plain(written))
    return {
        "value": value,
        "formula": written if is_computed else None,
        "gradient": isinstance(written, dict),
    }


def _value(reader: SettingReader, name: str) -> str | None:
    with suppress(SettingError):
        if name not in reader.settings:
            return None
        if name in _COLORS:
            return _hex(color) if (color := reader.color(name)) else "none"
        if name in ("size", "min-size"):
            return f"{round(reader.length(name, bare_unit='pt'), 2):g}"
        return reader.read(name, _plain, None)
    return None


def _plain(value: Any) -> str:
    """Of a list of fonts, the first."""
    if isinstance(value, list | tuple):
        return _plain(value[0]) if value else ""
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None or isinstance(value, dict) else str(as_string(value))


def _hex(color: Color) -> str:
    return "#" + "".join(f"{round(part * 255):02x}" for part in color[: 4 if color.alpha < 1 else 3])


def _place(entry: Entry, placement: Placement) -> Json:
    """`box` is what a move changes. `ink` is what shows, which for a path may be much less: its `lines`."""
    box, reader = placement.box, placement.reader
    outline: Outline = ()
    if entry.kind == "path" and "view" not in reader.settings:
        outline = reader.read("path", lambda data: path_in(box, data, None), outline)
        outline = transformed(outline, flip_in(box)) if FLIPPED in reader.settings else outline
    return {
        "box": _millimetres(box),
        "ink": _millimetres(hull(outline) if outline else box),
        "lines": [[_millimetres(point) for point in line] for line in flattened(outline, 4)],
        "toFace": _matrix(placement.to_face),
        "turn": _matrix(placement.turn),
    }


def _millimetres(lengths: Sequence[float]) -> list[float]:
    return [round(length / MM, 3) for length in lengths]


def _matrix(matrix: Matrix) -> list[float]:
    return [round(number, 5) for number in (*matrix[:4], matrix.e / MM, matrix.f / MM)]
