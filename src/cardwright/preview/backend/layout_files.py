"""A layout as it is written: its file, those that it extends, and which of them holds each element."""

from collections.abc import Iterator, Mapping, Sequence
from hashlib import sha256
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from cardwright.files.bundled import LAYOUTS, bundled_layouts
from cardwright.files.reading import locate
from cardwright.model import limits
from cardwright.model.paths import is_yaml
from cardwright.model.places import Step
from cardwright.preview.backend import RefusalError
from cardwright.preview.backend.saving import current_bytes
from cardwright.read.editing.blocks import node_at
from cardwright.read.editing.card_list import CardList
from cardwright.read.layout_file import element_kinds

FLOWS = ("row", "stack")
_MOST_ENTRIES = 3000


class Entry(NamedTuple):
    """One element as it is written.

    `id` is its position on its side, as in `3.0.2`. `section` is the side or the part that holds it, and
    `path` leads to it from the top of that file. `mark` changes with its contents.
    """

    id: str
    kind: str
    data: dict[str, Any]
    section: tuple[str, ...]
    path: tuple[Step, ...]
    in_flow: bool

    @property
    def mark(self) -> str:
        return sha256(repr((self.section, self.data)).encode(errors="replace")).hexdigest()[:12]


def is_bundled(file: Path) -> bool:
    return file.is_relative_to(LAYOUTS)


class LayoutFiles:
    """`own` is the file that the deck names. `texts` has it first, then what it extends, strongest first."""

    def __init__(self, own: Path, folder: Path, unsaved: Mapping[Path, bytes]) -> None:
        self.own = own
        self.texts: dict[Path, CardList] = {}
        waiting = [own]
        while waiting:
            if (file := waiting.pop()) not in self.texts:
                self.texts[file] = CardList.of(unsaved.get(file) or current_bytes(file))
                extends = node_at(self.texts[file].text, ["extends"])
                names = [each.value for each in extends.items or [extends]] if extends else []
                waiting += (_layout_path(name, folder) for name in names if name)

    def holder(self, path: Sequence[Step]) -> Path | None:
        """The file whose value at `path` counts."""
        return next((file for file, each in self.texts.items() if node_at(each.text, path)), None)

    def data(self, *path: Step) -> Any:
        file = self.holder(path)
        node = node_at(self.texts[file].text, path) if file else None
        return node.data() if node else None

    def written(self, entry: Entry, name: str) -> Any:
        """An element's setting, which may come from its style."""
        if name in entry.data or "style" not in entry.data:
            return entry.data.get(name)
        return self.data("styles", entry.data["style"], name)

    def entries(self, side: str) -> list[Entry]:
        """A side's elements in the order of drawing, each group before its contents."""
        return list(islice(self._entries(self.data(side), "", (side,), (side,), False), _MOST_ENTRIES))

    def find(self, side: str, id: str, mark: str) -> Entry:
        """The element that the page saw at `id`, wherever an edit elsewhere has put it."""
        same = [entry for entry in self.entries(side) if entry.mark == mark]
        same = [entry for entry in same if entry.id == id] or same
        if len(same) != 1:
            raise RefusalError("conflict", self.own.name)
        return same[0]

    def _entries(
        self, items: Any, above: str, section: tuple[str, ...], path: tuple[Step, ...], in_flow: bool
    ) -> Iterator[Entry]:
        if not isinstance(items, list) or above.count(".") > limits.NESTING:
            return
        for at, data in enumerate(items):
            kind = next((kind for kind in element_kinds() if isinstance(data, dict) and kind in data), "")
            if kind:
                yield Entry(f"{above}{at}", kind, data, section, (*path, at), in_flow)
            if kind == "use":
                part = "parts", str(data[kind])
                yield from self._entries(self.data(*part), f"{above}{at}.", part, part, False)
            elif kind in ("group", *FLOWS):
                yield from self._entries(
                    data[kind], f"{above}{at}.", section, (*path, at, kind), kind in FLOWS
                )


def _layout_path(name: str, folder: Path) -> Path:
    return locate(folder, name) if is_yaml(name) or name not in bundled_layouts() else bundled_layouts()[name]
