"""PDFs for a commercial printer: one card, board or piece a page, with TrimBox and BleedBox."""

from collections.abc import Sequence

from cardwright.model.frame import Color, Faces, Frame, Shape, Stroke
from cardwright.model.geometry import Outline
from cardwright.model.units import MM, Size
from cardwright.model.wording import counted
from cardwright.write.export.files import ExportFiles, ExportInput, FileNames
from cardwright.write.export.press_files import PressFiles, measures, page_of

_DIE = Stroke(Color(1, 0, 1), 0.25)


def export_files(given: ExportInput) -> ExportFiles:
    """A file for each size and shape of card, each board, each piece and the rulebook.

    `cards.pdf` has the size with the most designs.
    """
    parts, bleed = given.parts, given.bleed
    output, names = PressFiles(given), FileNames()

    def add_cut(name: str, face: Frame, them: str) -> None:
        if face.cut:
            line = page_of(Frame(face.size, (Shape(face.cut, None, _DIE),)), bleed)
            output.add(names.of(f"{name}-cut"), [line], f"the line to cut {them} along")

    for at, alike in enumerate(_by_shape(given.cards)):
        size = alike[0].front.size
        name = names.of(f"cards-{size.width / MM:.0f}x{size.height / MM:.0f}mm" if at else "cards")
        two_sided = any(faces.back for faces in alike)
        pages: list[Frame] = []
        for card, front, back in alike:
            output.files.locate(card, file=f"{name}.pdf", page=len(pages) + 1)
            sides = (front, back or Frame(size, ())) if two_sided else (front,)
            pages += [page_of(side, bleed, shared=card.copies > 1) for side in sides] * card.copies
        order = "each front followed by its back" if two_sided else "fronts only"
        count = len(pages) // (1 + two_sided)
        output.add(name, pages, f"{count:,} of {measures(size, bleed)}, {order}", two_sided)
        add_cut(name, alike[0].front, "them")
    if rules := parts.rulebook:
        about = f"{counted(len(rules), 'page')} of {measures(rules[0].size, bleed)}, in reading order"
        output.add(names.of("rules"), [page_of(page, bleed) for page in rules], about, len(rules) > 1)
    for id, face in (*parts.boards.items(), *parts.pieces.items()):
        name = names.of(id)
        output.add(name, [page_of(face, bleed)], measures(face.size, bleed))
        add_cut(name, face, "it")
    if parts.pieces:
        output.files.notes.append("The cut and fold lines that a box or a piece draws are printed with it.")
    return output.finished()


def _by_shape(cards: Sequence[Faces]) -> list[list[Faces]]:
    by_shape: dict[tuple[Size, Outline | None], list[Faces]] = {}
    for faces in cards:
        by_shape.setdefault((faces.front.size, faces.front.cut), []).append(faces)
    return sorted(by_shape.values(), key=lambda alike: -len(alike))
