"""The export for DriveThruCards: a CMYK PDF of each product, back before front, without transparency."""

from cardwright.model.frame import Faces, Frame
from cardwright.model.shops import SHOPS, Product
from cardwright.write.export.card_shop import fitted
from cardwright.write.export.files import ExportFiles, ExportInput
from cardwright.write.export.flattening import without_transparency
from cardwright.write.export.press_files import PressFiles, page_of


def export_files(given: ExportInput) -> ExportFiles:
    """The shop prints both sides, so a card without a back gets a white one."""
    shop, output = SHOPS[given.target.shop], PressFiles(given)
    assert output.press, "the target's row asks for a profile"
    orders: dict[Product, list[Faces]] = {}
    for faces in given.cards:
        if product := shop.product_for(faces.front):
            orders.setdefault(product, []).append(faces)
    for product, ordered in orders.items():
        blank = Frame(product.size, ())
        sides: list[tuple[Frame, int]] = []  # each with its turn, should it be wider than tall
        for card, front, back in ordered:
            output.files.locate(card, file=f"{product.name}.pdf", page=len(sides) + 2)
            sides += [(back or blank, -90), (front, 90)] * card.copies
        distinct = list(dict.fromkeys(sides))
        pages = [page_of(fitted(face, product, turn), shop.bleed, shared=True) for face, turn in distinct]
        flat = dict(zip(distinct, without_transparency(pages, output.press, given.pdfs), strict=True))
        width, height = (side / 72 for side in pages[0].size)
        scales = sorted({round(product.scale(faces.front.size), 2) for faces in ordered} - {1})
        about = f"{len(sides) // 2:,} on pages of {width:g} × {height:g} in, each back before its front"
        if scales:
            about += f", scaled to {' or '.join(f'{scale:.0%}' for scale in scales)} where the size differs"
        output.add(product.name, [flat[side] for side in sides], about, two_sided=True)
    files = output.finished()
    files.notes.append(f"{shop.name} asks for PDF/X-1a: if it refuses a file, convert that one to it.")
    return files
