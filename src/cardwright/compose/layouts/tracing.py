"""A painter that also notes where each element lands, for the preview's Design view."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from cardwright.compose.art.pictures import Pictures
from cardwright.compose.layouts.context import FaceContext
from cardwright.compose.layouts.draw_context import Drawn
from cardwright.compose.layouts.painter import Painter, turn_of
from cardwright.compose.layouts.settings import SettingReader
from cardwright.model.diagnostics import Report
from cardwright.model.frame import Frame
from cardwright.model.geometry import IDENTITY, Matrix, Outline, translation
from cardwright.model.layout import Element
from cardwright.model.units import Box, Size


class Placement(NamedTuple):
    """One drawing of an element. `path` is its position in its list, after those of the groups around it.

    `box` is in its group, which `to_face` places on the face. `turn` is its own flip and rotation.
    """

    path: tuple[int, ...]
    reader: SettingReader
    box: Box
    to_face: Matrix
    turn: Matrix
    drawn: Drawn


class Trace(NamedTuple):
    """One face: its list of elements, the values that they had, and where they landed."""

    elements: Sequence[Element]
    context: FaceContext
    placements: list[Placement]


class TracingPainter(Painter):
    """`traces` has each face that was drawn, in order."""

    def __init__(self, folder: Path, report: Report, pictures: Pictures) -> None:
        super().__init__(folder, report, pictures, cached=False)
        self.traces: list[Trace] = []
        self._groups: list[tuple[tuple[int, ...], Sequence[Element], Matrix]] = []

    def frame(
        self, elements: Sequence[Element], context: FaceContext, size: Size, cut: Outline | None = None
    ) -> Frame:
        self.traces.append(Trace(elements, context, []))
        self._groups = [((), elements, IDENTITY)]
        return super().frame(elements, context, size, cut)

    def _draw_in_box(self, element: Element, reader: SettingReader, box: Box) -> Drawn:
        above, siblings, to_face = self._groups[-1]
        path, turn = (*above, siblings.index(element)), turn_of(reader, box)
        self._groups.append((path, element.children, translation(box.x, box.y).then(turn).then(to_face)))
        try:
            drawn = super()._draw_in_box(element, reader, box)
        finally:
            self._groups.pop()
        self.traces[-1].placements.append(Placement(path, reader, box, to_face, turn, drawn))
        return drawn
