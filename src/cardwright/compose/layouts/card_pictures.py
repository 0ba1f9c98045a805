"""Places a picture that holds its own bleed, or that is a whole finished card."""

from typing import Any

from cardwright.compose.art.drawing import Drawing, placed
from cardwright.compose.layouts.draw_context import DrawContext
from cardwright.compose.layouts.settings import SettingReader, as_length
from cardwright.model.diagnostics import InputError, Severity, Topic, documented
from cardwright.model.frame import Group
from cardwright.model.geometry import rotation
from cardwright.model.units import MM, Box, Size

PICTURE_CROPPED = documented(
    "picture-cropped",
    Severity.WARNING,
    Topic.PRINTING,
    "A picture that is a whole card must have about the card's proportions, or its edges are lost.",
)
PICTURE_BLEED = documented(
    "picture-bleed",
    Severity.NOTE,
    Topic.PRINTING,
    "A finished picture with the proportions of the card plus a print shop's bleed has that bleed trimmed.",
)

_SHOP_BLEED = 3.05 * MM  # 36 pixels at 300 dpi; 3 mm and 1/8 in are near enough
# As shares of a picture's width or height.
_SAME_SHAPE = 0.003
_LARGE_CROP = 0.06


def placed_picture(
    drawing: Drawing, box: Box, anchor: tuple[float, float], reader: SettingReader, draw_context: DrawContext
) -> Group:
    """By the element's `fit`, `bleed` and `turn`. The picture's own bleed lies outside the box."""
    fit = reader.choice("fit", "contain", "cover", "stretch", "card")
    bleed = reader.read("bleed", _length_unless_auto, None)
    if fit != "card":
        return placed(drawing, _with_bleed(box, bleed or 0), fit, anchor)
    size, span = drawing.size, reader.context.blame(reader.settings["image"])
    x, y = box.x + box.width / 2, box.y + box.height / 2
    turned = Box(x - box.height / 2, y - box.width / 2, box.height, box.width)
    is_turned = _crop(size, turned) < _crop(size, box) - _LARGE_CROP
    box = turned if is_turned else box
    if bleed is None and _crop(size, _with_bleed(box, _SHOP_BLEED)) < _SAME_SHAPE < _crop(size, box) / 3:
        bleed = _SHOP_BLEED
        message = "pictures with the proportions of the card plus 3 mm of bleed have that bleed trimmed"
        hint = (
            "if they have none, set `bleed: 0` on the image, or a starting layout's value `picture_bleed: 0`"
        )
        draw_context.report.note(PICTURE_BLEED, reader.context.game.origin.span, message, hint)
    box = _with_bleed(box, bleed or 0)
    if (crop := _crop(size, box)) > _LARGE_CROP:
        cause = InputError(
            f"{crop:.0%} of this picture is cut off, because it does not have the card's proportions",
            "give the layout a `size` with the picture's proportions, or export the picture again",
        )
        draw_context.warn(PICTURE_CROPPED, span, cause)
    art = placed(drawing, box, "cover", anchor)
    angle = 90 if reader.choice("turn", "right", "left") == "right" else -90
    return Group((art,), rotation(angle).about(x, y)) if is_turned else art


def _length_unless_auto(written: Any) -> float | None:
    return None if written == "auto" else as_length(written, least=0)


def _with_bleed(box: Box, bleed: float) -> Box:
    return Box(box.x - bleed, box.y - bleed, box.width + 2 * bleed, box.height + 2 * bleed)


def _crop(picture: Size, box: Box) -> float:
    """The share of a picture that is lost when it covers the box."""
    ratio = picture.width * box.height / (picture.height * box.width)
    return 1 - min(ratio, 1 / ratio)
