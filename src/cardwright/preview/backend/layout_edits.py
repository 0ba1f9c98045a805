"""The Design view's edits, as changes to a layout's text. A bundled layout is never one of their files."""

import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from cardwright.model.layout import MIRRORED, Layout
from cardwright.model.places import Step
from cardwright.preview.backend import Json, RefusalError
from cardwright.preview.backend.layout_files import Entry, LayoutFiles, is_bundled
from cardwright.preview.backend.saving import FileChange
from cardwright.read.document import Unquoted
from cardwright.read.editing import blocks, changes
from cardwright.read.editing.card_list import CardList
from cardwright.read.editing.splices import inline
from cardwright.read.layout_file import PLACING
from cardwright.text.layout_names import names_in

# A chosen colour that leaves the low-ink edition as it was.
CHOSEN_COLOR = re.compile(r"\{\{ (.+) if low_ink else '(#[0-9a-fA-F]+|\w+)' \}\}")

_COLOR = re.compile(r"#[0-9a-fA-F]{6,8}|none")
_FORMULA = re.compile(r"\{\{\s*((?:(?!\}\}).)+?)\s*\}\}")
_NUMBER = r"\d+(?:\.\d*)?|\.\d+"
_ENDS_IN_NUMBER = re.compile(rf"(?:(.*[^\s+-])\s*([+-])\s*|(-?))({_NUMBER})(mm)?", re.DOTALL)
_WHOLE_BOX = ("0", "0", "100%", "100%")
_OTHER_SIDE = {"left": "right", "start": "right", "right": "left", "end": "left"}


class LayoutEditor:
    """Each edit gives the change to one file, and the id that its element has afterwards.

    Edits are in terms of the card as it shows. `layout` is the one that was drawn, which may be mirrored.
    """

    def __init__(self, files: LayoutFiles, layout: Layout, side: str) -> None:
        self._files, self._layout, self._side = files, layout, side

    def apply(self, edit: Json) -> tuple[FileChange, str | None]:
        match edit:
            case {"do": "add", "element": dict(element)}:
                return self._add(element)
            case {"do": "set", "key": "size" | "orientation" as key, "value": str(value)}:
                return self._set_named((key,), value), None
            case {"do": "set", "named": str(name), "value": str(value)}:
                return self._set_named(("values", name), value), None
            case {"id": str(id), "mark": str(mark)}:
                return self._apply_to(self._files.find(self._side, id, mark), edit)
        raise RefusalError("bad-request", "there is no such edit")

    def _apply_to(self, entry: Entry, edit: Json) -> tuple[FileChange, str | None]:
        *items, at = entry.path
        match edit:
            case {"do": "place", "by": [_, _, _, _] as by} if all(type(n) in (int, float) for n in by):
                return self._place(entry, by), entry.id
            case {"do": "set", "name": str(name), "value": str(value), "shared": bool(shared)}:
                return self._set(entry, name, value, shared), entry.id
            case {"do": "reorder", "to": int(to)}:
                change = self._edit(
                    entry.section, lambda text: blocks.with_item_moved(text, items, int(at), to)
                )
                return change, _sibling(entry, to)
            case {"do": "duplicate"}:
                change = self._edit(entry.section, lambda text: changes.with_copy(text, items, int(at)))
                return change, _sibling(entry, int(at) + 1)
            case {"do": "delete"}:
                return self._edit(entry.section, lambda text: changes.without(text, entry.path)), None
        raise RefusalError("bad-request", "there is no such edit")

    def _add(self, element: Mapping[str, Any]) -> tuple[FileChange, str]:
        side, new = self._side, {name: _typed(name, value) for name, value in element.items()}
        at = len(self._files.data(side) or ())

        def add(text: str) -> str:
            if blocks.node_at(text, [side]):
                return changes.with_item(text, [side], at, new)
            return blocks.with_typed_pair(text, [side], f"{side}:\n  - {inline(new)}", [new])

        return self._edit((side,), add), str(at)

    def _place(self, entry: Entry, by: Sequence[float]) -> FileChange:
        written = self._files.written(entry, "box") or _WHOLE_BOX
        if self._is_mirrored(entry):
            by = [-by[0] - by[2], *by[1:]]
        box = [shifted(length, step) for length, step in zip(written, by, strict=False)]
        return self._edit(entry.section, lambda text: changes.with_value(text, (*entry.path, "box"), box))

    def _set(self, entry: Entry, name: str, value: str, shared: bool) -> FileChange:
        """A `shared` setting goes to the element's style, unless the element has its own."""
        value = self._keeping_low_ink(self._files.written(entry, name), value)
        value = other_side(name, value) if self._is_mirrored(entry) else value
        if shared and "style" in entry.data and name not in entry.data and name != entry.kind:
            return self._set_named(("styles", entry.data["style"], name), value)
        return self._edit(entry.section, lambda text: _with_setting(text, (*entry.path, name), value))

    def _is_mirrored(self, entry: Entry) -> bool:
        elements = self._layout.front if self._side == "front" else self._layout.back
        for at in map(int, entry.id.split(".")):
            if at >= len(elements):
                raise RefusalError("conflict", self._files.own.name)
            settings, elements = elements[at].settings, elements[at].children
        return MIRRORED in settings

    def _set_named(self, path: tuple[str, ...], value: str) -> FileChange:
        """A value, a style's setting or the card's size. These merge with a base's, so nothing is copied."""
        value = self._keeping_low_ink(self._files.data(*path), value)
        file = self._files.holder(path)
        file = file if file and not is_bundled(file) else self._files.own
        text = _with_setting(self._files.texts[file].text, path, value)
        return self._change(file, self._still_mirroring(text) if path[-1] in PLACING else text)

    def _still_mirroring(self, text: str) -> str:
        """A layout that places something no longer inherits a bundled one's `mirror`, so it gets its own."""
        holder = self._files.holder(["mirror"])
        if self._layout.mirrors and holder and is_bundled(holder):
            return _with_setting(text, ["mirror"], "true")
        return text

    def _keeping_low_ink(self, old: Any, new: str) -> str:
        """A colour in place of a formula that knows of low ink. The formula still serves for that edition."""
        if not (_COLOR.fullmatch(new) and isinstance(old, str) and (formula := _FORMULA.fullmatch(old))):
            return new
        if chosen := CHOSEN_COLOR.fullmatch(old):
            return f"{{{{ {chosen[1]} if low_ink else '{new}' }}}}"
        names, waiting = set[str](), [old]
        while waiting:
            found = names_in(waiting.pop()) - names
            names |= found
            waiting += (self._layout.values[name].value for name in found if name in self._layout.values)
        if "low_ink" not in names:
            return new
        plain = re.fullmatch(r"('[^']*') if low_ink else .*|(\w+)", formula[1])
        return f"{{{{ {plain[1] or plain[2] if plain else f'({formula[1]})'} if low_ink else '{new}' }}}}"

    def _edit(self, section: tuple[str, ...], edit: Callable[[str], str]) -> FileChange:
        """Edits a side or a part. One of a bundled layout is first copied into the game's own file."""
        files = self._files
        holder = files.holder(section)
        file = holder if holder and not is_bundled(holder) else files.own
        text = self._still_mirroring(files.texts[file].text)
        if holder and holder != file:
            typed = blocks.typed_pair(files.texts[holder].text, section)
            text = blocks.with_typed_pair(text, section, typed, files.data(*section))
        return self._change(file, edit(text))

    def _change(self, file: Path, text: str) -> FileChange:
        before = self._files.texts[file]
        return FileChange(file, bytes(before), bytes(CardList(text, before.mark)))


def other_side(name: str, value: str) -> str:
    """How a mirrored element's setting shows, from how it is written; or the other way round."""
    if name == "rotate" and re.fullmatch(rf"-?({_NUMBER})", value):
        return f"{0 - float(value):g}"
    return _OTHER_SIDE.get(value, value) if name == "align" else value


def shifted(length: str, by: float) -> str:
    """A length with `by` millimetres added. Only a last plain number changes, so shares and formulas stay."""
    if not round(by, 2):
        return Unquoted(length)
    start, unit = length.strip(), ""
    if found := _ENDS_IN_NUMBER.fullmatch(start):
        start, unit = found[1], found[5] or ""
        by += float(found[4]) * (-1 if "-" in (found[2], found[3]) else 1)
    by = round(by, 3) + 0.0
    if not start:
        return Unquoted(f"{by:g}{unit}")
    return f"{start} {'-' if by < 0 else '+'} {abs(by):g}{unit}" if by else start


def _sibling(entry: Entry, at: int) -> str:
    return entry.id[: entry.id.rfind(".") + 1] + str(at)


def _with_setting(text: str, path: Sequence[Step], value: str) -> str:
    """An empty value removes the setting."""
    if value:
        return blocks.with_nested_value(text, path, _typed(str(path[-1]), value))
    return changes.without(text, path) if blocks.node_at(text, path) else text


def _typed(name: str, value: Any) -> Any:
    """Numbers and flags go without quotes, except as a text's words."""
    if isinstance(value, list):
        return [_typed(name, str(part)) for part in value]
    return str(value) if name in ("text", "qr") else Unquoted(value)
