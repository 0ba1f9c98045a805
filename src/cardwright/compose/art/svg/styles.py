"""An SVG's style sheets, and the properties that each element gets from rules for a tag, a class or an id."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from cardwright.compose.art.svg.declarations import (
    COLORS,
    IMPORTANT,
    KEYWORDS,
    as_css,
    plain_declarations,
    plain_value,
    without_comments,
)
from cardwright.compose.art.svg.tree import cannot_draw
from cardwright.model.diagnostics import InputError

_SIMPLE_SELECTOR = re.compile(r"[.#]?[\w-]+|\*")
# Rules that change no still picture on white. A font that is lacking is told where it is used.
_WITHOUT_EFFECT = re.compile(
    r"@(font-face|page|(-\w+-)?keyframes)|@media\s*\(\s*prefers-color-scheme:\s*dark\s*\)$"
)
_IMPORTED_RULES = re.compile(r"@import(?![^;]{0,40}font)")
_RANKS = {"*": 0, ".": 2, "#": 3}
_INLINE_RANK = 4
_PLAIN_ATTRIBUTES = {
    *COLORS,
    *KEYWORDS,
    "opacity",
    "fill-opacity",
    "stroke-opacity",
    "stroke-width",
    "stroke-dasharray",
}
_MOST_WORK = 5_000_000  # declarations, counted for each selector and each element that has them

_Rule = tuple[bool, int, int, str]  # whether it is important, its selector's rank, its place, and its value


class StyleSheet:
    """Rewrites the tree's styles in their plain form.

    `complex_rules` holds the declarations of rules with any other selector, which only resvg applies.
    """

    def __init__(self, root: Element) -> None:
        self.complex_rules: list[dict[str, str]] = []
        self._rules: dict[str, dict[str, _Rule]] = {}
        self._styled: dict[Element, dict[str, str]] = {}
        self._work = self._places = 0
        for node in root.iter():
            if node.tag == "style":
                node.text = "\n".join(self._read(node))
            if "style" in node.attrib:
                node.set("style", as_css(plain_declarations(node.attrib["style"])))
            for name in _PLAIN_ATTRIBUTES.intersection(node.attrib):
                if value := plain_value(name, node.attrib[name]):
                    node.set(name, value)
                else:
                    del node.attrib[name]

    def properties(self, node: Element) -> dict[str, str]:
        """The element's attributes, overruled by its styles."""
        return node.attrib | self.styled(node)

    def styled(self, node: Element) -> dict[str, str]:
        """What the sheet and the element's own `style` give it."""
        if not self._rules and "style" not in node.attrib:
            return {}
        if node not in self._styled:
            selectors = [
                "*",
                node.tag,
                *(f".{name}" for name in node.get("class", "").split()),
                f"#{node.get('id')}",
            ]
            blocks = [self._rules.get(each, {}) for each in selectors]
            self._spend(sum(map(len, blocks)))
            blocks.append(_ranked(plain_declarations(node.get("style", "")), _INLINE_RANK, 0))
            found = sorted((rule, name) for block in blocks for name, rule in block.items())
            self._styled[node] = {name: rule[-1] for rule, name in found}
        return self._styled[node]

    def _read(self, sheet: Element) -> Iterator[str]:
        """Takes in the sheet's rules, and gives each back as plain text."""
        if sheet.get("type", "").strip().lower() not in ("", "text/css"):
            return
        if sheet.get("media", "").strip().lower() not in ("", "all", "screen"):
            raise cannot_draw("a style sheet with `media`")
        for head, body in _blocks(without_comments("".join(sheet.itertext()))):
            if _IMPORTED_RULES.search(head):
                raise cannot_draw("a style sheet in another file")
            selectors = head.rpartition(";")[2].strip()
            if not body.strip() or _WITHOUT_EFFECT.match(selectors):
                continue
            if selectors.startswith("@") or "{" in body:
                raise cannot_draw(f"CSS rules nested in `{selectors[:40]}`")
            if declared := plain_declarations(body):
                for selector in selectors.split(","):
                    self._add(selector.strip(), declared)
                yield f"{selectors}{{{as_css(declared)}}}"

    def _add(self, selector: str, declared: dict[str, str]) -> None:
        self._spend(len(declared))
        self._places += 1
        if not _SIMPLE_SELECTOR.fullmatch(selector):
            self.complex_rules.append(
                {name: value.removesuffix(IMPORTANT) for name, value in declared.items()}
            )
            return
        known = self._rules.setdefault(selector, {})
        for name, rule in _ranked(declared, _RANKS.get(selector[0], 1), self._places).items():
            known[name] = max(rule, known.get(name, rule))

    def _spend(self, work: int) -> None:
        self._work += work
        if self._work > _MOST_WORK:
            raise InputError("its styles are too complex to draw", "simplify it, or export it as PNG")


def _ranked(declared: dict[str, str], rank: int, place: int) -> dict[str, _Rule]:
    return {
        name: (value.endswith(IMPORTANT), rank, place, value.removesuffix(IMPORTANT))
        for name, value in declared.items()
    }


def _blocks(css: str) -> Iterator[tuple[str, str]]:
    """What comes before each outermost pair of braces, and what they hold. The last may be left open."""
    depth = start = opening = 0
    for brace in re.finditer("[{}]", css):
        if brace[0] == "{":
            depth, opening = depth + 1, opening if depth else brace.start()
        elif depth and not (depth := depth - 1):
            yield css[start:opening], css[opening + 1 : brace.start()]
            start = brace.end()
    yield (css[start:opening], css[opening + 1 :]) if depth else (css[start:], "")
