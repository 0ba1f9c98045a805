"""The export for a print-on-demand shop: one picture a card, at the size of the shop's nearest product."""

import csv
import io
from collections import Counter

from cardwright.model.frame import Faces, Frame, Group
from cardwright.model.geometry import rotation, scaling, translation
from cardwright.model.shops import SHOPS, Product
from cardwright.write.export.files import ExportFiles, ExportInput
from cardwright.write.export.pictures import add_pictures


def export_files(given: ExportInput) -> ExportFiles:
    """A folder for each product. A shop prints both sides, so a card without a back gets a white one."""
    shop, dpi = SHOPS[given.target.shop], given.dpi
    files = ExportFiles(dpi, shop.bleed)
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
        width, height = (round((side + 2 * shop.bleed) * dpi / 72) for side in product.size)
        scales = Counter(round(product.scale(faces.front.size), 2) for faces in ordered)
        scaled = "".join(
            f", {count:,} of them at {scale:.0%}" for scale, count in scales.items() if scale != 1
        )
        copies = sum(faces.card.copies for faces in ordered)
        files.notes.append(
            f"{product.name}/: {len(ordered):,} fronts of {width} × {height} px{scaled}."
            f" Order {copies:,} cards."
        )
    table = io.StringIO()
    csv.writer(table).writerows(
        [
            ("front", "back", "copies"),
            *((card["front"], card["back"], card["copies"]) for card in files.cards),
        ]
    )
    files.documents["order.csv"] = table.getvalue().encode("utf-8-sig")
    files.notes.append("order.csv gives each front its back and its number of copies.")
    return files


def fitted(face: Frame, product: Product, turn_if_wide: float) -> Frame:
    (width, height), scale = face.size, product.scale(face.size)
    transform = (
        translation(-width / 2, -height / 2)
        .then(rotation(turn_if_wide if width > height else 0))
        .then(scaling(scale, scale))
        .then(translation(product.size.width / 2, product.size.height / 2))
    )
    return Frame(product.size, (Group(face.items, transform),))
