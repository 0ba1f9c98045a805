"""Reads a layout file into a Layout: merges in what it extends, and applies its styles and parts."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cache, lru_cache, reduce
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Any

from cardwright.files.bundled import LAYOUTS, bundled_layouts
from cardwright.files.reading import locate
from cardwright.model import limits
from cardwright.model.diagnostics import TOO_LARGE, Diagnostic, InputError, Report, suggest
from cardwright.model.file_source import DISK, FileSource
from cardwright.model.layout import BAD_LAYOUT, Element, Layout, Setting, Settings
from cardwright.model.paths import is_yaml
from cardwright.model.places import Origin, Span
from cardwright.read.document import TOO_DEEP, Document
from cardwright.read.schema import bundled_schema
from cardwright.read.schema.validation import Validator
from cardwright.read.yaml import read_yaml
from cardwright.text.expressions import BAD_EXPRESSION, PLACEHOLDER, expressions_in
from cardwright.text.layout_names import name_uses, names_in
from cardwright.text.values import marked

_FLOWS = ("row", "stack")
_OUTLINE = ("size", "orientation", "shape", "radius")
_MERGED_BY_KEY = ("values", "styles", "parts", "track", "flow")
_BARE_EXPRESSIONS = ("if", "repeat")
# The settings of a style that can put an element on one side.
PLACING = ("box", "align", "rotate", "flip")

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
        "qrcode qr-code qr_code": "write `qr: TEXT`",
        "rtl direction dir": "write `mirror: true` at the top of the layout",
        "column": "write `stack`",
    }.items()
    for key in keys.split()
}
_STATEMENT = re.compile(r"\{%.{0,500}?%\}", re.DOTALL)


@cache
def _validator() -> Validator:
    return Validator(bundled_schema("layout.schema.json"))


@cache
def element_kinds() -> list[str]:
    """The keys that say what an element is, such as `text`. The schema has an `if` for each."""
    kinds, schema = [], bundled_schema("layout.schema.json#/$defs/element")
    while "if" in schema:
        kinds += schema["if"]["required"]
        schema = schema["else"]
    return kinds


class LayoutReader:
    """Reads the layouts of one game, each file once."""

    def __init__(self, folder: Path, report: Report, files: FileSource) -> None:
        self._folder, self._report, self._files = folder, report, files
        self._cache = {} if files.layout_cache is None else files.layout_cache
        self._documents: dict[Path, Document | None] = {}
        self._extended: dict[Path, Document | None] = {}
        self._layouts: dict[str, Layout | None] = {}

    def read(self, name: str, asked_at: Span) -> Layout | None:
        """`name` is a bundled layout's, or that of a YAML file in the game's folder."""
        if known := self._cache.get(self._folder / name):
            return known
        if name not in self._layouts:
            document = self._merged(name, asked_at, ())
            faults = Report()
            layout = _Resolver(document, faults).layout() if document else None
            if layout and not layout.span.file.is_relative_to(LAYOUTS):
                layout = replace(layout, bundled_uses=self._bundled_uses(layout))
            self._report.extend(faults)
            self._layouts[name] = None if faults.has_errors else layout
            if layout and not self._report.has_errors:
                self._cache[self._folder / name] = layout
        return self._layouts[name]

    def _bundled_uses(self, layout: Layout) -> frozenset[tuple[str, str]]:
        files = {value.span.file for value in layout.values.values()}
        documents = (
            self._merged(file.stem, layout.span, ()) for file in files if file.is_relative_to(LAYOUTS)
        )
        # A base's own faults do not count: one that only holds a theme draws nothing by itself.
        bases = (_Resolver(document, Report()).layout() for document in documents if document)
        return frozenset((key, name) for base in bases for key, name, _ in name_uses(base))

    def _merged(self, name: str, asked_at: Span, extended_by: tuple[Path, ...]) -> Document | None:
        try:
            path = self._path(name)
            if path in extended_by or len(extended_by) >= limits.NESTING:
                raise InputError(f"`{name}` ends up extending itself", "remove one `extends`")
        except InputError as error:
            self._report.error(BAD_LAYOUT, asked_at, error.message, error.hint)
            return None
        if path not in self._documents:
            if path.parent == LAYOUTS:
                self._documents[path], faults = _bundled_document(path, path.stat().st_mtime_ns)
            else:
                self._documents[path], faults = _document(path, self._files)
            self._report.extend(faults)
        own = self._documents[path]
        if own is None or "extends" not in own.data:
            return own
        if path not in self._extended:
            names, at = own.data["extends"], own.origin.at("extends")
            bases = [
                self._merged(each, at, (*extended_by, path))
                for each in ([names] if isinstance(names, str) else names)
            ]
            valid = [base for base in bases if base]
            self._extended[path] = reduce(_extended, [*valid, own]) if len(valid) == len(bases) else None
        return self._extended[path]

    def _path(self, name: str) -> Path:
        if is_yaml(name):
            return locate(self._folder, name, self._files)
        bundled = bundled_layouts(self._files)
        if name not in bundled:
            hint = f"{suggest(name, bundled)} (a layout of your own is named with its `.yaml`)"
            raise InputError(f"there is no bundled layout named `{name}`", hint)
        return bundled[name]


def _document(path: Path, files: FileSource) -> tuple[Document | None, Report]:
    report, faults = Report(), Report()
    raw = read_yaml(path, report, files)
    data = _validator().read(raw, faults) if raw else None
    report.extend(map(_with_better_hint, faults))
    return (Document(data, raw.origin) if raw and data is not None else None), report


@lru_cache(maxsize=64)
def _bundled_document(path: Path, changed: int) -> tuple[Document | None, Report]:
    """Read once for all the games of a process. `changed` keeps the cache fresh."""
    return _document(path, DISK)


def _extended(base: Document, own: Document) -> Document:
    data, origin = _overlaid(base, own, _MERGED_BY_KEY)
    return Document(data | {"fields": {*base.data.get("fields", ()), *own.data.get("fields", ())}}, origin)


def _overlaid(base: Document, own: Document, merged_keys: Iterable[str]) -> Document:
    """A value of `own` replaces the base's, but under `merged_keys` the two are overlaid in turn."""
    data, parts = base.data | own.data, {**base.origin.parts, **own.origin.parts}
    for key in merged_keys:
        if key in base.data and key in own.data:
            inner = [Document(side.data[key], side.origin.part(key)) for side in (base, own)]
            data[key], parts[key] = _overlaid(inner[0], inner[1], own.data[key] if key == "styles" else ())
    return Document(data, Origin(own.origin.span, own.origin.key, parts))


def _in_dependency_order(values: dict[str, Setting]) -> dict[str, Setting]:
    """Each after those that it uses. Where they go round in a circle, as they are written."""
    needs = {
        name: sorted(n for n in names_in(each.value) if n in values and n != name)
        for name, each in values.items()
    }
    try:
        return {name: values[name] for name in TopologicalSorter(needs).static_order()}
    except CycleError:
        return values


class _Resolver:
    """Turns a merged layout document into a Layout, applying its styles and parts."""

    def __init__(self, document: Document, report: Report) -> None:
        self.data, self.origin = document
        self.report = report
        self.parts: dict[str, tuple[Element, ...] | None] = {}
        self.heights: dict[Element, int] = {}
        # The layout's `dpi` goes with each set of settings that may hold a length.
        self.dpi = {"dpi": Setting(self.data["dpi"], self.origin.at("dpi"))} if "dpi" in self.data else {}
        self.styles = {
            name: self.settings(style, self.origin.part("styles", name)) | self.dpi
            for name, style in self.data.get("styles", {}).items()
        }

    def layout(self) -> Layout:
        values, track, flow = (
            self.settings(self.data.get(key, {}), self.origin.part(key))
            for key in ("values", "track", "flow")
        )
        front, back = (
            self.elements(self.data.get(key, []), self.origin.part(key), 0) for key in ("front", "back")
        )
        written = {"size": "poker"} | {key: self.data[key] for key in _OUTLINE if key in self.data}
        outline, fields = self.settings(written, self.origin), frozenset(self.data.get("fields", ()))
        if not front and not flow:
            self.report.error(BAD_LAYOUT, self.origin.span, "this layout draws nothing", "give it a `front`")
        values = values if self.report.has_errors else _in_dependency_order(values)
        values = {name: each._replace(value=_with_markup(each.value)) for name, each in values.items()}
        outline, track, flow = (own and own | self.dpi for own in (outline, track, flow))
        return Layout(
            self.origin.span,
            outline,
            values,
            front,
            back,
            track,
            flow,
            self.styles,
            fields,
            mirrors=self.mirrors(),
        )

    def mirrors(self) -> bool:
        """A bundled layout's `mirror` does not pass to one that places anything itself."""
        if not self.data.get("mirror"):
            return False
        if not self.origin.at("mirror").file.is_relative_to(LAYOUTS):
            return True
        placing: list[tuple[str, ...]] = [(side,) for side in ("front", "back") if self.data.get(side)]
        placing += (("parts", name) for name, part in self.data.get("parts", {}).items() if part)
        placing += [("flow", "box")] if "box" in self.data.get("flow", {}) else []
        for name, style in self.data.get("styles", {}).items():
            placing += (("styles", name, key) for key in PLACING if style.get(key, "center") != "center")
        return all(self.origin.at(*path).file.is_relative_to(LAYOUTS) for path in placing)

    def settings(self, data: dict[str, Any], origin: Origin) -> dict[str, Setting]:
        settings = {name: Setting(value, origin.at(name)) for name, value in data.items()}
        for value, span in settings.values():
            try:
                expressions_in(value)
                _check_braces(value)
            except InputError as error:
                self.report.error(BAD_EXPRESSION, span, error.message, error.hint)
        return settings

    def elements(
        self, entries: list[dict[str, Any]], origin: Origin, depth: int, flows: bool = False
    ) -> tuple[Element, ...]:
        if depth > limits.NESTING:
            self.report.error(TOO_LARGE, origin.at(), *TOO_DEEP)
            return ()
        for at, entry in enumerate(entries):
            self.check_placing(entry, origin.part(at), flows)
        return tuple(self.element(entry, origin.part(at), depth + 1) for at, entry in enumerate(entries))

    def check_placing(self, entry: dict[str, Any], origin: Origin, flows: bool) -> None:
        if flows and "box" in entry:
            message, hint = "a row or a stack places its own elements", "give `width` or `height`, not `box`"
            self.report.error(BAD_LAYOUT, origin.key_at("box"), message, hint)
        for key in () if flows else sorted(entry.keys() & {"width", "height"})[:1]:
            message = f"`{key}` is for the elements of a row or a stack"
            self.report.error(BAD_LAYOUT, origin.key_at(key), message, "write `box: [x, y, width, height]`")

    def element(self, entry: dict[str, Any], origin: Origin, depth: int) -> Element:
        kind = next(kind for kind in element_kinds() if kind in entry)
        own = {name: value for name, value in entry.items() if name not in ("group", "use", "style", *_FLOWS)}
        for name in _BARE_EXPRESSIONS:
            if isinstance(own.get(name), str) and "{{" not in own[name]:
                own[name] = f"{{{{ {own[name]} }}}}"
        if isinstance(own.get("repeat"), list):
            own["repeat"] = _with_markup(own["repeat"])
        settings = {**self.style(entry.get("style"), origin), **self.settings(own, origin), **self.dpi}
        if kind == "use":
            return Element("group", origin.span, settings, self.part(entry["use"], origin.at("use"), depth))
        entries = entry[kind] if kind in ("group", *_FLOWS) else []
        children = self.elements(entries, origin.part(kind), depth, kind in _FLOWS)
        return Element(kind, origin.span, settings, children)

    def style(self, name: str | None, origin: Origin) -> Settings:
        if name is not None and name not in self.styles:
            self.report.error(
                BAD_LAYOUT,
                origin.at("style"),
                f"there is no style named `{name}`",
                suggest(name, self.styles),
            )
        return self.styles.get(name, {})

    def part(self, name: str, asked_at: Span, depth: int) -> tuple[Element, ...]:
        declared = self.data.get("parts", {})
        if name not in declared:
            self.report.error(
                BAD_LAYOUT, asked_at, f"there is no part named `{name}`", suggest(name, declared)
            )
        elif name not in self.parts:
            self.parts[name] = None  # marks it as under way
            self.parts[name] = self.elements(declared[name], self.origin.part("parts", name), depth)
        elif self.parts[name] is None:
            self.report.error(
                BAD_LAYOUT, asked_at, f"the part `{name}` ends up using itself", "remove this `use`"
            )
        elements = self.parts.get(name) or ()
        # A part that was first read near the top may be used again far down.
        if depth + max(map(self.height, elements), default=0) > limits.NESTING + 1:
            self.report.error(TOO_LARGE, asked_at, *TOO_DEEP)
            return ()
        return elements

    def height(self, element: Element) -> int:
        if element not in self.heights:
            self.heights[element] = 1 + max(map(self.height, element.children), default=0)
        return self.heights[element]


def _with_markup(written: Any) -> Any:
    """A value of the layout's own, in which markup takes effect when a text prints it."""
    if isinstance(written, list):
        return list(map(_with_markup, written))
    if isinstance(written, dict):
        return {key: _with_markup(part) for key, part in written.items()}
    return marked(written)


def _with_better_hint(found: Diagnostic) -> Diagnostic:
    named = re.search(r"`([^`]*)`", found.message)
    key = named[1] if named else ""
    if found.id == "unknown-key" and key in element_kinds() and key != "text":
        return replace(found, hint=f"an element draws one thing: start another with `- {key}: …`")
    if found.id == "unknown-key" and key in _FOR_KEYS:
        return replace(found, hint=_FOR_KEYS[key])
    return replace(found, hint=_BOX) if found.id == "bad-value" and key == "box" else found


def _check_braces(setting: Any) -> None:
    """A card's text prints stray braces as typed, but in a layout they are a mistake."""
    if not isinstance(setting, str) or "{" not in setting:
        return
    outside = PLACEHOLDER.sub("", setting)
    if _STATEMENT.search(outside):
        hint = "give the element an `if` or a `repeat`, or write `{{ a if test else b }}`"
        raise InputError("a layout has no `{% … %}` statements", hint)
    if "{{" in outside:
        raise InputError("this `{{` is never closed", "end the expression with `}}`")
