"""A Frame as an SVG picture that needs no font and no other file."""

from base64 import b64encode
from collections.abc import Iterable
from functools import lru_cache, partial
from io import BytesIO

from cardwright.model.frame import (
    EM,
    Color,
    Crop,
    Font,
    Frame,
    GlyphRun,
    Gradient,
    Group,
    Item,
    Shape,
    Stroke,
)
from cardwright.model.geometry import IDENTITY, Matrix, Outline
from cardwright.typeset.fonts import open_font
from cardwright.write.crops import Cropper, Crops
from cardwright.write.decimals import decimals

_VERBS = {"move": "M", "line": "L", "curve": "C", "close": "Z"}
_SCREEN_PIXELS = 1400
_LEAST_DPI = 200  # a whole page may be enlarged


def svg_bytes(frame: Frame) -> bytes:
    """For a screen: on white, transparent outside the cut, and with pictures cropped and scaled down."""
    width, height = (decimals([side]) for side in frame.size)
    dpi = max(72 * _SCREEN_PIXELS / max(frame.size), _LEAST_DPI)
    canvas = _Canvas(Cropper(dpi, most=_SCREEN_PIXELS).crops([frame]))
    drawn = f'<rect width="{width}" height="{height}" fill="#fff"/>{canvas.items(frame.items)}'
    body = f"<g{canvas.clip(frame.cut)}>{drawn}</g>"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt"'
        f' viewBox="0 0 {width} {height}"><defs>{"".join(canvas.definitions)}</defs>{body}</svg>'
    ).encode()


class _Canvas:
    """Turns items into SVG elements, and collects the definitions that they share."""

    def __init__(self, crops: Crops) -> None:
        self._crops, self._addresses = crops, {}
        if crops:
            from cardwright.files.pixels import in_parallel

            self._addresses = dict(zip(crops, in_parallel(_data_address, crops.values()), strict=True))
        self.definitions: list[str] = []
        self._names: dict[tuple[str, str], str] = {}
        self._groups: dict[Group, str] = {}

    def items(self, items: Iterable[Item]) -> str:
        return "".join(map(self._item, items))

    def clip(self, outline: Outline | None) -> str:
        if not outline:
            return ""
        name = self._define("clipPath", f'><path d="{_path(outline)}"/>')
        return f' clip-path="url(#{name})"'

    def _define(self, tag: str, rest: str) -> str:
        if (tag, rest) not in self._names:
            name = self._names[tag, rest] = f"d{len(self._names)}"
            self.definitions.append(f'<{tag} id="{name}"{rest}</{tag}>')
        return self._names[tag, rest]

    def _item(self, item: Item) -> str:
        if isinstance(item, GlyphRun):
            return self._glyphs(item)
        if isinstance(item, Shape):
            return self._shape(item)
        if isinstance(item, Group):
            return self._group(item)
        key = item.bitmap.key
        if key not in self._crops:
            return ""
        x, y, width, height = self._crops[key].within(item.box)
        place = _matrix(Matrix(width, 0, 0, height, x, y))
        image = f' width="1" height="1" preserveAspectRatio="none" href="{self._addresses[key]}">'
        return f'<use href="#{self._define("image", image)}" transform="{place}"/>'

    def _group(self, group: Group) -> str:
        if group.shared and group not in self._groups:
            self._groups[group] = f'<use href="#{self._define("g", ">" + self.items(group.items))}"/>'
        transform = "" if group.transform == IDENTITY else f' transform="{_matrix(group.transform)}"'
        opacity = f' opacity="{group.opacity:g}"' if group.opacity < 1 else ""
        inside = self._groups.get(group) or self.items(group.items)
        return f"<g{transform}{self.clip(group.clip)}{opacity}>{inside}</g>"

    def _shape(self, shape: Shape) -> str:
        if isinstance(shape.fill, Gradient):
            fill = f' fill="url(#{self._gradient(shape.fill)})"'
        else:
            fill = _paint("fill", shape.fill) if shape.fill else ' fill="none"'
        rule = ' fill-rule="evenodd"' if shape.even_odd else ""
        return f'<path d="{_path(shape.outline)}"{fill}{rule}{_pen(shape.stroke) if shape.stroke else ""}/>'

    def _gradient(self, gradient: Gradient) -> str:
        (x, y), (to_x, to_y) = gradient.start, gradient.end
        if gradient.radial:
            tag, place = "radialGradient", f'cx="{x:g}" cy="{y:g}" r="{abs(complex(to_x - x, to_y - y)):g}"'
        else:
            tag, place = "linearGradient", f'x1="{x:g}" y1="{y:g}" x2="{to_x:g}" y2="{to_y:g}"'
        count = len(gradient.colors)
        offsets = gradient.stops or [at / max(1, count - 1) for at in range(count)]
        stops = "".join(
            f'<stop offset="{offset:g}" stop-color="{_hex(color)}" stop-opacity="{color.alpha:g}"/>'
            for offset, color in zip(offsets, gradient.colors, strict=True)
        )
        space = f'gradientUnits="userSpaceOnUse" gradientTransform="{_matrix(gradient.transform)}"'
        return self._define(tag, f" {place} {space}>{stops}")

    def _glyphs(self, run: GlyphRun) -> str:
        # One path: a browser takes far longer over an element for each glyph.
        drawn, start = [], 0
        for word in run.words:
            # A gap in a justified line has a width, but no glyph.
            pen, start = start, start + word.width
            for glyph in word.glyphs:
                drawn.append(f"M{pen + glyph.x_offset} {glyph.y_offset}{_glyph_path(word.font, glyph.id)}")
                pen += glyph.advance
        place = _matrix(Matrix(run.size / EM, 0, 0, -run.size / EM, run.x, run.y))
        return f'<path transform="{place}"{_paint("fill", run.color)} d="{"".join(drawn)}"/>'


def _matrix(matrix: Matrix) -> str:
    return f"matrix({decimals(matrix, 6)})"


@lru_cache(maxsize=2048)
def _path(outline: Outline) -> str:
    return "".join(_VERBS[verb] + decimals(points) for verb, points in outline)


def _hex(color: Color) -> str:
    return color.hex[:7]


def _paint(what: str, color: Color) -> str:
    return f' {what}="{_hex(color)}"' + (f' {what}-opacity="{color.alpha:g}"' if color.alpha < 1 else "")


def _pen(stroke: Stroke) -> str:
    dash = f' stroke-dasharray="{decimals(map(abs, stroke.dash))}"' if any(stroke.dash) else ""
    # An SVG file may have named these, so only known words pass.
    cap = f' stroke-linecap="{stroke.cap}"' if stroke.cap in ("round", "square") else ""
    join = f' stroke-linejoin="{stroke.join}"' if stroke.join in ("round", "bevel") else ""
    size = f' stroke-width="{abs(stroke.width):g}" stroke-miterlimit="{stroke.miter_limit:g}"'
    return _paint("stroke", stroke.color) + size + cap + join + dash


@lru_cache(maxsize=8192)
def _glyph_path(font: Font, glyph_id: int) -> str:
    pen = _PathPen()
    open_font(font).draw_glyph_with_pen(glyph_id, pen)
    return "".join(pen.steps)


class _PathPen:
    """A fontTools pen that writes SVG path steps. They are relative, so a glyph can begin anywhere."""

    def __init__(self) -> None:
        self.steps: list[str] = []
        self._at = self._start = (0, 0)
        self.moveTo, self.lineTo, self.qCurveTo, self.curveTo = (partial(self._step, verb) for verb in "mlqc")

    def closePath(self) -> None:  # noqa: N802
        self.steps.append("z")
        self._at = self._start

    def _step(self, verb: str, *points: tuple[float, float]) -> None:
        whole = [(round(x), round(y)) for x, y in points]
        self.steps.append(verb + " ".join(f"{x - self._at[0]} {y - self._at[1]}" for x, y in whole))
        self._at = whole[-1]
        if verb == "m":
            self._start = self._at


@lru_cache(maxsize=64)
def _data_address(crop: Crop) -> str:
    from cardwright.files.pixels import pixels_of

    kind, packed = "jpeg" if crop.bitmap.jpeg else "png", BytesIO()
    pixels_of(crop).save(packed, kind, quality=90, compress_level=1)
    return f"data:image/{kind};base64,{b64encode(packed.getvalue()).decode()}"
