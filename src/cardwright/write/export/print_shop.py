"""PDFs for a commercial printer: one card a page, with TrimBox and BleedBox. They are RGB, not PDF/X."""

from collections.abc import Sequence

from cardwright.model.frame import Color, Faces, Frame, Group, Shape, Stroke
from cardwright.model.game import Game
from cardwright.model.geometry import Outline, translation
from cardwright.model.sheets import Printout
from cardwright.model.units import MM, Box, Size
from cardwright.write.export.files import ExportFiles, FileNames
from cardwright.write.pdf import pdf_bytes

_DIE = Stroke(Color(1, 0, 1), 0.25)


def print_shop_files(game: Game, cards: Sequence[Faces], board: Frame | None, bleed: float) -> ExportFiles:
    """A file for each size and shape; `cards.pdf` has the one with the most designs."""
    bundle, names = ExportFiles(), FileNames()

    def add(name: str, pages: Sequence[Frame], about: str, two_sided: bool = False) -> None:
        title = f"{game.title.plain} · {name}"
        bundle.documents[f"{name}.pdf"] = pdf_bytes(Printout(tuple(pages), two_sided), title, game.language)
        bundle.notes.append(f"{name}.pdf: {about}.")

    jobs: dict[tuple[Size, Outline | None], list[Faces]] = {}
    for faces in cards:
        jobs.setdefault((faces.front.size, faces.front.cut), []).append(faces)
    for at, ((size, cut), job) in enumerate(sorted(jobs.items(), key=lambda each: -len(each[1]))):
        name = names.of(f"cards-{size.width / MM:.0f}x{size.height / MM:.0f}mm" if at else "cards")
        two_sided = any(faces.back for faces in job)
        pages: list[Frame] = []
        for card, front, back in job:
            bundle.locate(card, file=f"{name}.pdf", page=len(pages) + 1)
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
    bundle.notes.append("Colours are RGB, and the files are not PDF/X: ask the shop to convert them.")
    return bundle


def _page(face: Frame, bleed: float, shared: bool = False) -> Frame:
    page = Size(face.size.width + 2 * bleed, face.size.height + 2 * bleed)
    art = Group(face.items, translation(bleed, bleed), shared=shared)
    return Frame(page, (art,), trim=Box(bleed, bleed, *face.size), bleed=Box(0, 0, *page))


def _measures(size: Size, bleed: float) -> str:
    return f"{size.in_mm} with {bleed / MM:.4g} mm of bleed"
