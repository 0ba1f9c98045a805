"""The XML parser for SVG files. It limits the size of the tree that it builds."""

from collections import ChainMap
from collections.abc import Mapping
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from cardwright.model import limits
from cardwright.model.diagnostics import InputError

EXPORT_AGAIN = "export it again from your drawing program"
SHAPES = {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
DRAWN = {"svg", "g", "a", "switch", "use", "image", "text", *SHAPES}
_DEEPEST = 2 * limits.NESTING
_MOST_ELEMENTS = 200_000
_MOST_SHOWN = 1_000_000
_UNSEEN = {"metadata", "title", "desc", "script"}
_SVG, _XLINK = "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xlink"
# Hand-written files often leave these undeclared.
_USUAL_NAMESPACES = {"": _SVG, "svg": _SVG, "xlink": _XLINK}


def cannot_draw(what: str) -> InputError:
    return InputError(f"it uses {what}, which cannot be drawn", "export it as plain SVG, or as PNG")


def parse(data: bytes) -> Element:
    return _Parser(len(data), data.count(b"&")).parse(data)


def refuse_multiplying_uses(root: Element, by_id: Mapping[str, Element]) -> None:
    """Thirty `use` elements that each show the one before twice would show a billion."""
    counts: dict[Element, int] = {}

    def shown(node: Element, depth: int) -> int:
        if node not in counts:
            counts[node] = 1  # which also ends a loop
            used = by_id.get(node.get("href", "")[1:]) if node.tag == "use" else None
            parts = list(node) if used is None else [used]
            counts[node] += sum(shown(part, depth + 1) for part in parts) if depth < 3 * _DEEPEST else 0
        return counts[node]

    if root.find(".//use") is not None and shown(root, 0) > _MOST_SHOWN:
        message = f"it is too complex to draw: its `<use>` elements show over {_MOST_SHOWN:,} others"
        raise InputError(message, "simplify it, or export it as PNG")


class _Parser:
    """A parser of one file. It drops what editors keep for themselves, in namespaces such as Inkscape's."""

    def __init__(self, size: int, references: int) -> None:
        self._longest_entity = (2 * limits.TEXT_FILE_BYTES - size) // max(references, 1)
        self._builder = TreeBuilder()
        self._open: list[str | None] = []  # the tag of each open element, if it is kept
        self._namespaces = ChainMap(dict(_USUAL_NAMESPACES))
        self._own_namespace = _SVG
        self._count = 0

    def parse(self, data: bytes) -> Element:
        parser = expat.ParserCreate()
        parser.buffer_text = parser.specified_attributes = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler, parser.EntityDeclHandler = self._text, self._entity
        parser.ProcessingInstructionHandler = self._instruction
        try:
            parser.Parse(data.lstrip(b" \t\r\n"), True)
        except (expat.ExpatError, LookupError, ValueError) as error:
            raise InputError(f"it is not valid SVG: {error}", EXPORT_AGAIN) from error
        return self._builder.close()

    def _entity(self, name: str, is_parameter: bool, value: str | None, *_: object) -> None:
        # Illustrator names its namespaces and styles this way. Nothing else has a reason to.
        if is_parameter or value is None or "&" in value or len(value) > self._longest_entity:
            raise InputError(f"its XML entity `{name}` is a file, is nested or is too long", EXPORT_AGAIN)

    def _instruction(self, target: str, _: str) -> None:
        if target == "xml-stylesheet":
            raise cannot_draw("a style sheet in another file")

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._count += 1
        if len(self._open) > _DEEPEST or self._count > _MOST_ELEMENTS:
            message = f"it has more than {_MOST_ELEMENTS:,} elements, or nests them over {_DEEPEST} deep"
            raise InputError(message, "simplify it, or export it as PNG")
        declared = {key[6:]: uri for key, uri in attributes.items() if key.partition(":")[0] == "xmlns"}
        self._namespaces = self._namespaces.new_child(declared)
        tag = self._kept_tag(name)
        self._open.append(tag)
        if tag:
            own = {
                key: value
                for key, value in sorted(attributes.items(), reverse=True)
                if key == "xml:space" or (":" not in key and key != "xmlns")
            }
            for key, value in attributes.items():
                if key.endswith(":href") and self._namespaces.get(key[:-5]) == _XLINK:
                    own.setdefault("href", value)
            self._builder.start(tag, own)

    def _kept_tag(self, name: str) -> str | None:
        prefix, _, tag = name.rpartition(":")
        namespace = self._namespaces.get(prefix, prefix)
        if not self._open:
            self._own_namespace = namespace
            return tag
        if self._open[-1] in ("foreignObject", "html"):
            return "html"
        is_svg = namespace in (_SVG, self._own_namespace)
        return tag if self._open[-1] and is_svg and tag not in _UNSEEN else None

    def _end(self, name: str) -> None:
        self._namespaces = self._namespaces.parents
        if tag := self._open.pop():
            self._builder.end(tag)

    def _text(self, text: str) -> None:
        if self._open and self._open[-1]:
            self._builder.data(text)
