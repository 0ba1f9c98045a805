"""Better hints for what people write in a layout when they come from CSS, Squib or Jinja templates."""

import re
from dataclasses import replace
from typing import Any

from cardwright.model.diagnostics import Diagnostic, InputError
from cardwright.model.layout import ELEMENT_KINDS
from cardwright.text.expressions import PLACEHOLDER

_BOX = "write `box: [x, y, width, height]`"
_FOR_KEYS = {
    key: hint
    for keys, hint in {
        "x y w h left top position": _BOX,
        "font-size font_size fontsize": "write `size`, in points",
        "font-family": "write `font`",
        "bold font-weight": "write `weight: 700` for bold",
        "line-height": "write `leading`",
        "letter-spacing": "write `tracking`",
        "text-align": "write `align`",
        "angle rotation": "write `rotate`, in degrees; only a gradient has an `angle`",
        "alpha": "write `opacity`, from 0 to 1",
        "border outline": "write `stroke` and `stroke-width`",
        "border-radius corner-radius": "write `radius`",
        "rect circle ellipse hexagon line": "name the shape, as in `shape: rect`, and give it a `box`",
        "png svg file src picture": "write `image: FILE`",
        "when condition": "write `if`",
        "for each count times": "write `repeat`",
        "column": "write `stack`",
    }.items()
    for key in keys.split()
}
_STATEMENT = re.compile(r"\{%.{0,500}?%\}", re.DOTALL)


def with_better_hint(found: Diagnostic) -> Diagnostic:
    named = re.search(r"`([^`]*)`", found.message)
    key = named[1] if named else ""
    if found.id == "unknown-key" and key in ELEMENT_KINDS and key != "text":
        return replace(found, hint=f"an element draws one thing: start another with `- {key}: …`")
    if found.id == "unknown-key" and key in _FOR_KEYS:
        return replace(found, hint=_FOR_KEYS[key])
    return replace(found, hint=_BOX) if found.id == "bad-value" and key == "box" else found


def check_braces(setting: Any) -> None:
    """A card's text prints stray braces as typed, but in a layout they are a slip."""
    if not isinstance(setting, str) or "{" not in setting:
        return
    outside = PLACEHOLDER.sub("", setting)
    if _STATEMENT.search(outside):
        hint = "give the element an `if` or a `repeat`, or write `{{ a if test else b }}`"
        raise InputError("a layout has no `{% … %}` statements", hint)
    if "{{" in outside:
        raise InputError("this `{{` is never closed", "end the expression with `}}`")
