"""One picture a card: at its own size, or at that of a shop's nearest product."""

import csv
import io
from collections import Counter
from collections.abc import Sequence

from cardwright.model.frame import Faces, Frame, Group
from cardwright.model.geometry import rotation, scaling, translation
from cardwright.model.shops import Product, Shop
from cardwright.write.export.files import ExportFiles, FileNames
from cardwright.write.frame_hash import FrameHasher

# Enough to fill a product that is wider or taller than the card, and then its bleed.
SHOP_BLEED = 27


def card_pictures(cards: Sequence[Faces], dpi: float, bleed: float) -> ExportFiles:
    bundle = ExportFiles(dpi, bleed)
    _add(bundle, "", cards)
    return bundle


def shop_pictures(cards: Sequence[Faces], shop: Shop, dpi: float) -> ExportFiles:
    """A folder for each product. A shop prints both sides, so a card without a back gets a white one."""
    bundle = ExportFiles(dpi, shop.bleed)
    orders: dict[Product, list[Faces]] = {}
    for faces in cards:
        if product := shop.product_for(faces.front):
            orders.setdefault(product, []).append(faces)
    for product, ordered in orders.items():
        fitted = [
            Faces(card, _fitted(front, product, 90), _fitted(back or Frame(front.size, ()), product, -90))
            for card, front, back in ordered
        ]
        _add(bundle, f"{product.name}/", fitted)
        width, height = (round((side + 2 * shop.bleed) * dpi / 72) for side in product.size)
        scales = Counter(round(product.scale(faces.front.size), 2) for faces in ordered)
        scaled = "".join(
            f", {count:,} of them at {scale:.0%}" for scale, count in scales.items() if scale != 1
        )
        copies = sum(faces.card.copies for faces in ordered)
        bundle.notes.append(
            f"{product.name}/: {len(ordered):,} fronts of {width} × {height} px{scaled}."
            f" Order {copies:,} cards."
        )
    table = io.StringIO()
    csv.writer(table).writerows(
        [
            ("front", "back", "copies"),
            *((card["front"], card["back"], card["copies"]) for card in bundle.cards),
        ]
    )
    bundle.documents["order.csv"] = table.getvalue().encode("utf-8-sig")
    bundle.notes.append("order.csv gives each front its back and its number of copies.")
    return bundle


def _add(bundle: ExportFiles, folder: str, cards: Sequence[Faces]) -> None:
    """A back that several cards share is written once."""
    looks, names, back_names = FrameHasher(), FileNames(), FileNames()
    backs: dict[str, str] = {}
    for card, front, back in cards:
        front_name, back_name = f"{folder}{names.of(card.id)}.png", None
        bundle.pictures[front_name] = front
        if back:
            if (look := looks.of(back)) not in backs:
                backs[look] = f"{folder}backs/{back_names.of(f'{card.deck}-back')}.png"
                bundle.pictures[backs[look]] = back
            back_name = backs[look]
        bundle.locate(card, front=front_name, back=back_name)


def _fitted(face: Frame, product: Product, turn_if_wide: float) -> Frame:
    (width, height), scale = face.size, product.scale(face.size)
    transform = (
        translation(-width / 2, -height / 2)
        .then(rotation(turn_if_wide if width > height else 0))
        .then(scaling(scale, scale))
        .then(translation(product.size.width / 2, product.size.height / 2))
    )
    return Frame(product.size, (Group(face.items, transform),))
