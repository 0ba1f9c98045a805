"""The export for a print-on-demand shop: pictures at the sizes of the shop's products, and the rules."""

import csv
import io
from collections import Counter

from cardwright.model.frame import Faces, Frame, Group
from cardwright.model.geometry import rotation, scaling, translation
from cardwright.model.sheets import Printout
from cardwright.model.shops import SHOPS, Product
from cardwright.model.wording import counted
from cardwright.write.export.files import ExportFiles, ExportInput, FileNames
from cardwright.write.export.pictures import add_pictures
from cardwright.write.pdf import pdf_bytes


def export_files(given: ExportInput) -> ExportFiles:
    """A folder for each product. A shop prints both sides, so a card without a back gets a white one."""
    game, shop = given.game, SHOPS[given.target.shop]
    files = ExportFiles(given.dpi, shop.bleed)

    def pixels(product: Product) -> str:
        width, height = (round((side + 2 * shop.bleed) * given.dpi / 72) for side in product.size)
        return f"{width} × {height} px"

    orders: dict[Product, list[Faces]] = {}
    for faces in given.cards:
        if product := shop.product_for(faces.front):
            orders.setdefault(product, []).append(faces)
    for product, ordered in orders.items():
        upright = [
            Faces(card, fitted(front, product, 90), fitted(back or Frame(front.size, ()), product, -90))
            for card, front, back in ordered
        ]
        add_pictures(files, f"{product.name}/", upright)
        scales = Counter(round(product.scale(faces.front.size), 2) for faces in ordered)
        scaled = "".join(
            f", {count:,} of them at {scale:.0%}" for scale, count in scales.items() if scale != 1
        )
        copies = sum(faces.card.copies for faces in ordered)
        fronts = counted(len(ordered), "front")
        files.notes.append(f"{product.name}/: {fronts} of {pixels(product)}{scaled}. Order {copies:,}.")
    rows = [(card["front"], card["back"], card["copies"]) for card in files.cards]
    names = FileNames()
    for id, board in given.parts.boards.items():
        if product := shop.board_for(board):
            name, scale = f"{product.name}/{names.of(id)}.png", product.scale(board.size)
            files.add_part("board", id, name, fitted(board, product, 90))
            files.notes.append(f"{name}: {pixels(product)}, with the board in the middle at {scale:.0%}.")
            rows.append((name, "", 1))
    if pages := given.parts.rulebook:
        files.documents["document/rules.pdf"] = pdf_bytes(Printout(pages), game.title.plain, game.language)
        files.parts.append({"kind": "rulebook", "id": "rules", "file": "document/rules.pdf"})
        files.notes.append(f"document/rules.pdf: {counted(len(pages), 'page')}, to order as a Document.")
        rows.append(("document/rules.pdf", "", 1))
    table = io.StringIO()
    csv.writer(table).writerows([("front", "back", "copies"), *rows])
    files.documents["order.csv"] = table.getvalue().encode("utf-8-sig")
    files.notes.append("order.csv gives each front its back and its number of copies.")
    return files


def fitted(face: Frame, product: Product, turn: float) -> Frame:
    """The face in the middle of the product. It is turned by `turn` degrees if it lies the other way."""
    (width, height), scale = face.size, product.scale(face.size)
    transform = (
        translation(-width / 2, -height / 2)
        .then(rotation(turn if product.turns(face.size) else 0))
        .then(scaling(scale, scale))
        .then(translation(product.size.width / 2, product.size.height / 2))
    )
    return Frame(product.size, (Group(face.items, transform),))
