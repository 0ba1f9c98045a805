"""PDFs for a commercial printer: one card a page, with TrimBox and BleedBox. They are RGB, not PDF/X."""

from collections.abc import Sequence

from cardwright.model.frame import Color, Faces, Frame, Group, Shape, Stroke
from cardwright.model.geometry import Outline, translation
from cardwright.model.sheets import Printout
from cardwright.model.units import MM, Box, Size
from cardwright.write.export.files import ExportFiles, ExportInput, FileNames
from cardwright.write.pdf import pdf_bytes

_DIE = Stroke(Color(1, 0, 1), 0.25)


def export_files(given: ExportInput) -> ExportFiles:
    """A file for each size and shape; `cards.pdf` has the one with the most designs."""
    game, cards, board, bleed = given.game, given.cards, given.board, given.bleed
    files, names = ExportFiles(), FileNames()

    def add(name: str, pages: Sequence[Frame], about: str, two_sided: bool = False) -> None:
        title = f"{game.title.plain} · {name}"
        files.documents[f"{name}.pdf"] = pdf_bytes(Printout(tuple(pages), two_sided), title, game.language)
        files.notes.append(f"{name}.pdf: {about}.")

    by_shape: dict[tuple[Size, Outline | None], list[Faces]] = {}
    for faces in cards:
        by_shape.setdefault((faces.front.size, faces.front.cut), []).append(faces)
    for at, ((size, cut), alike) in enumerate(sorted(by_shape.items(), key=lambda each: -len(each[1]))):
        name = names.of(f"cards-{size.width / MM:.0f}x{size.height / MM:.0f}mm" if at else "cards")
        two_sided = any(faces.back for faces in alike)
        pages: list[Frame] = []
        for card, front, back in alike:
            files.locate(card, file=f"{name}.pdf", page=len(pages) + 1)
            sides = (front, back or Frame(size, ())) if two_sided else (front,)
            pages += [_page(side, bleed, shared=card.copies > 1) for side in sides] * card.copies
        order = "each front followed by its back" if two_sided else "fronts only"
        add(name, pages, f"{len(pages) // (1 + two_sided):,} of {_measures(size, bleed)}, {order}", two_sided)
        if cut:
            add(
                f"{name}-cut",
                [_page(Frame(size, (Shape(cut, None, _DIE),)), bleed)],
                "the line to cut them along",
            )
    if board:
        add("board", [_page(board, bleed)], _measures(board.size, bleed))
    files.notes.append("Colours are RGB, and the files are not PDF/X: ask the shop to convert them.")
    return files


def _page(face: Frame, bleed: float, shared: bool = False) -> Frame:
    page = Size(face.size.width + 2 * bleed, face.size.height + 2 * bleed)
    art = Group(face.items, translation(bleed, bleed), shared=shared)
    return Frame(page, (art,), trim=Box(bleed, bleed, *face.size), bleed=Box(0, 0, *page))


def _measures(size: Size, bleed: float) -> str:
    return f"{size.in_mm} with {bleed / MM:.4g} mm of bleed"
