"""The SvgDocument, a parsed SVG file that is safe to draw: of bounded size, with no link to the outside."""

import base64
import binascii
import re
from collections.abc import Callable
from functools import lru_cache
from urllib.parse import unquote, unquote_to_bytes
from xml.etree.ElementTree import Element

from cardwright.compose.art.svg.objects import isolate
from cardwright.compose.art.svg.paths import numbers
from cardwright.compose.art.svg.styles import StyleSheet
from cardwright.compose.art.svg.tree import EXPORT_AGAIN, parse, refuse_multiplying_uses
from cardwright.compose.art.svg.visible import refuse_the_undrawable, visible_elements
from cardwright.model import limits
from cardwright.model.diagnostics import InputError
from cardwright.model.units import Box, Size

ReadLink = Callable[[str], bytes]

# Every picture is drawn this large, whatever its own units, so that rounding in the PDF never shows.
_LONGER_SIDE = 1000
_MOST_LINKS = 1_000
_LENGTH = re.compile(r"\s*([-+]?(?:\d{1,12}\.?\d{0,30}|\.\d{1,30})(?:[eE][-+]?\d{1,2})?)\s*([a-z%]*)\s*")
_PIXELS_IN = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4}


class NotVectorError(Exception):
    """Raised when a picture uses something that only resvg can draw."""


def no_links(name: str) -> bytes:
    raise InputError(f"a picture inside it links to `{name}`", "embed that picture")


@lru_cache(maxsize=1024)  # most are inherited, and come back for every shape
def svg_length(written: str, whole: float) -> float:
    match = _LENGTH.fullmatch(written)
    if not match or (match[2] != "%" and match[2] not in _PIXELS_IN):
        raise NotVectorError
    return float(match[1]) * (whole / 100 if match[2] == "%" else _PIXELS_IN[match[2]])


class SvgDocument:
    """A parsed SVG file or, with `object_id`, one object of it.

    `natural` is its size in its own pixels, and `size` the one that it is drawn at.
    `needs_crop` is true of an object that is still on the page of the whole file.
    `pictures` holds the file that each `image` element shows. Only `visible` elements have their files read.
    """

    def __init__(self, data: bytes, read_link: ReadLink, object_id: str = "") -> None:
        self.root = parse(data)
        self.needs_crop = bool(object_id) and not isolate(self.root, object_id)
        self.by_id = {id: node for node in reversed(list(self.root.iter())) if (id := node.get("id"))}
        self.natural = _natural_size(self.root)
        self.sheet = StyleSheet(self.root)
        self.visible = visible_elements(self.root, self.by_id, self.sheet)
        self.doubts: list[InputError] = []
        self.pictures: dict[Element, bytes] = {}
        self._set_by_groups: dict[str, bool] = {}
        self._follow_links(read_link)
        refuse_the_undrawable(self.root, self.visible, self.sheet)
        refuse_multiplying_uses(self.root, self.by_id)

    @property
    def size(self) -> Size:
        return Size(*(side * _LONGER_SIDE / max(self.natural) for side in self.natural))

    def crop(self, box: Box) -> None:
        """Shows only this box, which is measured as `size` is, and may lie off the page."""
        page, (width, height) = self.root, self.natural
        view = Box(*(part * max(self.natural) / _LONGER_SIDE for part in box))
        page.attrib.update(x="0", y="0", width=str(width), height=str(height), overflow="visible")
        self.root = Element("svg", viewBox=" ".join(f"{part:.9f}" for part in view))
        self.root.append(page)
        self.visible.add(self.root)
        self.natural, self.needs_crop = Size(view.width, view.height), False

    def target(self, use: Element) -> Element:
        if "href" not in use.attrib:
            raise NotVectorError
        return self.by_id[use.attrib["href"][1:]]

    def groups_set(self, name: str) -> bool:
        """Whether a definition might inherit this property from an element around it."""
        if name not in self._set_by_groups:
            groups = (node for node in self.root.iter() if len(node))
            self._set_by_groups[name] = any(
                name in n.attrib or f"{name}:" in n.get("style", "") for n in groups
            )
        return self._set_by_groups[name]

    def _follow_links(self, read_link: ReadLink) -> None:
        read: dict[str, bytes] = {}
        total = 0
        for node in self.root.iter():
            target = node.attrib.pop("href", "").strip()
            if not target or node.tag == "a":
                continue
            is_inside = target.startswith("#") and node.tag != "image"
            if is_inside and target[1:] in self.by_id:
                node.set("href", target)
            elif node not in self.visible:
                continue
            elif is_inside:
                self.doubts.append(InputError(f"it refers to `{target[:60]}`, which it lacks", EXPORT_AGAIN))
            elif node.tag in ("image", "feImage"):
                if target not in read:
                    read[target] = _embedded(target) if target[:5] == "data:" else _linked(target, read_link)
                self.pictures[node] = read[target]
                total += len(read[target])
                if total > limits.PICTURE_FILE_BYTES // 2 or len(self.pictures) > _MOST_LINKS:
                    raise InputError("the pictures inside it are too large, or too many", "export it as PNG")
            else:
                raise InputError(f"it uses a part of another file, `{target[:60]}`", "copy that part into it")


def _embedded(uri: str) -> bytes:
    head, _, body = uri.partition(",")
    try:
        data = unquote_to_bytes(body) if "%" in body else body.encode()
        return base64.b64decode(data + b"==") if head.endswith("base64") else data
    except binascii.Error as error:
        raise InputError("a picture inside it is damaged", EXPORT_AGAIN) from error


def _linked(target: str, read_link: ReadLink) -> bytes:
    if re.match(r"[A-Za-z][\w+.-]*:|[/\\]", target):
        message = f"it links to `{target[:80]}`, which is outside the game's folder"
        raise InputError(message, "embed that picture, or copy it into the folder and link to it there")
    return read_link(unquote(target))


def _natural_size(root: Element) -> Size:
    def side(name: str) -> float:
        try:
            return svg_length(root.get(name, ""), 0)
        except NotVectorError:
            return 0

    width, height, view = side("width"), side("height"), numbers(root.get("viewBox", "")[:200])
    if min(width, height) <= 0 and len(view) == 4:
        width, height = view[2:]
    if root.tag != "svg" or min(width, height) <= max(width, height, 1e-2) / 1e4:
        raise InputError("it is not an SVG picture with a size", "give its `svg` element a `viewBox`")
    return Size(width, height)
