"""Real cards as pictures, named `card:ID` and `back:ID`, for the board, the rulebook and the box."""

from collections.abc import Callable, Sequence
from functools import cache

from cardwright.compose.art.drawing import Drawing
from cardwright.model.diagnostics import InputError, suggest
from cardwright.model.frame import WHITE, Color, Faces, Frame, Group, Shape, Stroke
from cardwright.model.geometry import rectangle
from cardwright.model.units import MM, Box

_CORNER = 3.5 * MM
_EDGE = Stroke(Color(0.62, 0.62, 0.62), 0.3 * MM)


def miniatures(cards: Sequence[Faces]) -> dict[str, Callable[[str], Drawing]]:
    @cache
    def by_id() -> dict[str, Faces]:
        first_of_each = {faces.card.base_id: faces for faces in reversed(cards)}
        return first_of_each | {faces.card.id: faces for faces in cards}

    def faces_of(id: str) -> Faces:
        if id not in by_id():
            raise InputError(f"there is no card `{id}` to show", suggest(id, by_id()))
        return by_id()[id]

    def back(id: str) -> Drawing:
        frame = faces_of(id).back
        if frame is None:
            raise InputError(f"the card `{id}` has no back", f"show its front with `card:{id}`")
        return _cut_out(frame)

    return {"card": cache(lambda id: _cut_out(faces_of(id).front)), "back": cache(back)}


def _cut_out(face: Frame) -> Drawing:
    edge = face.cut or rectangle(Box(0, 0, *face.size), _CORNER)
    items = (Shape(edge, WHITE), Group(face.items, clip=edge), Shape(edge, None, _EDGE))
    return Drawing(face.size, Group(items, shared=True))
