"""Reads an element's settings as the kind of value that each must be."""

import re
from collections.abc import Callable, Sequence
from math import cos, hypot, radians, sin
from typing import Any, TypeVar

from cardwright.compose.colors import graded, parse_color
from cardwright.compose.layouts.context import FaceContext
from cardwright.model.diagnostics import BAD_VALUE, CheckId, InputError, suggest
from cardwright.model.frame import BLACK, Color, Gradient, Stroke
from cardwright.model.layout import MIRRORED, Setting, Settings
from cardwright.model.units import Box, Size, length
from cardwright.text import values
from cardwright.text.expressions import BAD_EXPRESSION, evaluate
from cardwright.text.layout_names import names_in
from cardwright.text.operations import FUNCTIONS

Value = TypeVar("Value")

_WITH_LENGTHS = {
    *("box", "width", "height", "size", "min-size", "radius", "padding", "gap", "stroke-width", "dash"),
    *("bleed", "fill", "step", "row-gap", "wave", "space-before", "indent"),
}
# In `825 x 1125 px`, both numbers are pixels.
_PIXELS = re.compile(r"(?<![\d.e])(\d{1,9}(?:\.\d{0,20})?|\.\d{1,20})(?: ?px|(?= ?[x×] ?[\d.]{1,30} ?px))")


class SettingError(Exception):
    """A setting that cannot be used. `in_layout` marks a fault that no card could have caused."""

    def __init__(self, setting: Setting, cause: InputError, id: CheckId, in_layout: bool = False) -> None:
        super().__init__(cause.message)
        self.setting, self.cause, self.id, self.in_layout = setting, cause, id, in_layout


class SettingReader:
    """Evaluates an element's settings for one face, as numbers, lengths, colours and so on."""

    __slots__ = ("context", "settings")

    def __init__(self, settings: Settings, context: FaceContext) -> None:
        self.settings, self.context = settings, context

    def read(
        self, name: str, convert: Callable[[Any], Value], default: Value, id: CheckId = BAD_VALUE
    ) -> Value:
        """`default` when the setting is not there, or gives nothing for this card."""
        setting = self.settings.get(name)
        if setting is None:
            return default
        try:
            value = evaluate(setting.value, self.context.scope)
            if "dpi" in self.settings and name in _WITH_LENGTHS:
                value = _in_points(value, self.settings["dpi"].value)
            return default if value is None else convert(value)
        except InputError as error:
            raise self._setting_error(setting, error, id) from error

    def use(self, name: str, work: Callable[[Any], Value], default: Value, id: CheckId = BAD_VALUE) -> Value:
        """Hands the setting, as written, to `work`, and gives a place to what goes wrong there."""
        setting = self.settings.get(name)
        if setting is None:
            return default
        try:
            return work(setting.value)
        except InputError as error:
            raise self._setting_error(setting, error, id) from error

    def _setting_error(self, setting: Setting, error: InputError, id: CheckId) -> SettingError:
        if names_in(setting.value) - self.context.scope.keys() - FUNCTIONS.keys():
            return SettingError(setting, error, BAD_EXPRESSION, in_layout=True)
        return SettingError(setting, error, id)

    def flag(self, name: str, default: bool = False) -> bool:
        return self.use(name, lambda written: bool(evaluate(written, self.context.scope)), default)

    def number(self, name: str, default: float, least: float = -1e6, most: float = 1e6) -> float:
        def convert(value: Any) -> float:
            if not least <= values.number(value) <= most:
                raise InputError(f"`{name}` cannot be {value}", f"use a number from {least:g} to {most:g}")
            return float(value)

        return self.read(name, convert, default)

    def length(self, name: str, default: float = 0, whole: float = 0, bare_unit: str = "mm") -> float:
        return self.read(name, lambda value: as_length(value, whole, bare_unit, least=0), default)

    def choice(self, name: str, *choices: str) -> str:
        """The first choice is the default."""

        def convert(value: Any) -> str:
            if (word := values.as_string(value)) not in choices:
                raise InputError(f"`{name}` cannot be `{word}`", suggest(word, choices))
            return word

        return self.read(name, convert, choices[0])

    def color(self, name: str, default: Color | None = None) -> Color | None:
        return self.read(name, _as_color, default)

    def ink(self) -> Color:
        return self.color("color", BLACK) or Color(0, 0, 0, 0)

    def box(self, parent: Size) -> Box:
        def convert(parts: Any) -> Box:
            x, y, width, height = parts
            return Box(
                as_length(x, parent.width),
                as_length(y, parent.height),
                as_length(width, parent.width),
                as_length(height, parent.height),
            )

        box = self.read("box", convert, Box(0, 0, *parent))
        return box.mirrored(parent.width) if MIRRORED in self.settings else box

    def fill(self, box: Box) -> Color | Gradient | None:
        return self.read(
            "fill", lambda value: _gradient(value, box) if isinstance(value, dict) else _as_color(value), None
        )

    def stroke(self) -> Stroke | None:
        color, width = self.color("stroke"), self.length("stroke-width", 0.5)
        if color is None or width == 0:
            return None
        cap = self.choice("cap", "butt", "round", "square")
        dash: tuple[float, ...] = self.read(
            "dash", lambda parts: tuple(as_length(part, least=0) for part in parts), ()
        )
        return Stroke(color, width, cap, "round" if cap == "round" else "miter", dash)


def as_length(value: Any, whole: float = 0, bare_unit: str = "mm", least: float | None = None) -> float:
    if isinstance(value, str) and "px" in value:
        hint = "add `dpi: 300` at the top of the layout, or use millimetres: at 300 dpi, 100px is 8.47mm"
        raise InputError(f"`{value}` is in pixels, which paper lacks", hint)
    points = length(value if isinstance(value, int | float) else values.as_string(value), whole, bare_unit)
    if least is not None and points < least:
        raise InputError(f"`{values.as_string(value)}` is too small here", f"use at least {least:g}pt")
    return points


def _in_points(value: Any, dpi: float, depth: int = 2) -> Any:
    """A setting with each of its lengths in pixels rewritten in points."""
    if isinstance(value, list | tuple) and depth:
        return [_in_points(part, dpi, depth - 1) for part in value]
    if isinstance(value, dict) and depth:
        return {key: _in_points(part, dpi, depth - 1) for key, part in value.items()}
    if isinstance(written := values.comparable(value), str) and "px" in written:
        return _PIXELS.sub(lambda found: f"{float(found[1]) * 72 / dpi:.6f}pt", written)
    return value


def as_repetitions(value: Any) -> Sequence[Any]:
    if isinstance(value, list | tuple):
        return value
    count = values.comparable(values.present(value))
    if isinstance(count, str) and (count == "" or (count.isdecimal() and len(count) < 10)):
        count = int(count or 0)
    if not isinstance(count, int | float) or not 0 <= count < 1e15 or count % 1:
        raise InputError(
            f"`{values.as_string(value)}` is not a count or a list", "use a whole number, 0 or more"
        )
    return range(int(count))


def _as_color(value: Any) -> Color | None:
    return parse_color(values.as_string(value))


def _gradient(written: dict[str, Any], box: Box) -> Gradient:
    if not isinstance(written.get("colors"), list | tuple) or not 2 <= len(written["colors"]) <= 64:
        raise InputError("a gradient needs from 2 to 64 `colors`", "write it like `{colors: [navy, teal]}`")
    given = [_as_color(value) for value in written["colors"]]
    colors: list[Color] = []
    stops: list[float] = []
    for at, (color, stop) in enumerate(zip(given, _stops(written.get("stops"), len(given)), strict=True)):
        # `transparent` is its neighbours faded out, so that no grey shows on the way.
        faded = [near._replace(alpha=0) for near in given[max(at - 1, 0) : at + 2] if near]
        shades = [color] if color else list(dict.fromkeys(faded)) or [Color(0, 0, 0, 0)]
        colors += shades
        stops += [stop] * len(shades)
    x, y = box.x + box.width / 2, box.y + box.height / 2
    if written.get("radial"):
        if isinstance(center := written.get("center"), list | tuple) and len(center) == 2:
            x, y = box.x + as_length(center[0], box.width), box.y + as_length(center[1], box.height)
        reach = hypot(max(x - box.x, box.x + box.width - x), max(y - box.y, box.y + box.height - y))
        return graded(colors, stops, (x, y), (x + reach, y), radial=True)
    angle = radians(values.number(written.get("angle", 90)))
    reach = (abs(box.width * cos(angle)) + abs(box.height * sin(angle))) / 2
    dx, dy = reach * cos(angle), reach * sin(angle)
    return graded(colors, stops, (x - dx, y - dy), (x + dx, y + dy))


def _stops(written: Any, count: int) -> list[float]:
    if written is None:
        return [at / (count - 1) for at in range(count)]
    stops = [
        as_length(stop, whole=1, bare_unit="pt")
        for stop in (written if isinstance(written, list | tuple) else ())
    ]
    if len(stops) != count or stops != sorted(stops) or stops[0] < 0 or stops[-1] > 1 + 1e-9:
        message = f"this gradient needs {count} `stops`, one for each colour, rising from 0 to 1"
        raise InputError(message, "write them like `stops: [0, 40%, 100%]`")
    return stops
