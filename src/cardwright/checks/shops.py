"""Checks that `export` adds, for cards that someone else will print and cut."""

from collections.abc import Collection, Hashable, Iterable, Iterator
from dataclasses import replace
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from cardwright.checks.pictures import dpi_of, is_blurry, larger_picture_hint
from cardwright.model.diagnostics import Diagnostic, Problem, Severity
from cardwright.model.frame import Artwork, Faces, Frame, GlyphRun, Group, Item, Picture
from cardwright.model.game import Card, Game
from cardwright.model.geometry import IDENTITY, Matrix, distance, flattened
from cardwright.model.shops import Product, Shop, shape_of
from cardwright.model.units import MM
from cardwright.model.wording import by_reader, worded
from cardwright.rules.check import check

# As shares of the size: how far letters rise above their line, and how far these fall below it.
_ASCENT, _DESCENT, _DESCENDING = 0.7, 0.2, frozenset("gjpqyçQ,;()")
_SLACK = 0.1 * MM
_SHAPE_WORDS = {"rect": "", "circle": "round ", "hexagon": "hexagonal ", "other": "shaped "}


class ShopOrder(NamedTuple):
    """What a shop is asked to print. Text must keep `safe` points from the cut, and pictures need `dpi`."""

    game: Game
    artwork: Artwork
    safe: float
    dpi: float
    shop: Shop | None = None

    @property
    def cards(self) -> Iterator[Faces]:
        return (faces for faces in self.artwork.cards if faces.card.copies)


@check("outside-safe-area", Severity.WARNING, each_language=True)
def outside_safe_area(order: ShopOrder) -> Iterator[Problem]:
    """For `export`, text must keep about 3 mm inside a card's edge, as a shop's cut may drift that far."""
    places: dict[tuple[str, str], list[tuple[float, Card, GlyphRun]]] = {}
    for card, front, back in order.cards:
        if order.shop and not order.shop.product_for(front):
            continue
        for side, face in (("front", front), ("back", back)):
            near = [(_clearance(run, to_card, face), run) for run, to_card in _runs(face)] if face else []
            if near and (nearest := min(near, key=lambda pair: pair[0]))[0] < order.safe - _SLACK:
                places.setdefault((card.deck, side), []).append((nearest[0], card, nearest[1]))
    for (_, side), found in places.items():
        clearance, card, run = min(found, key=lambda each: each[0])
        words = "".join(word.text for word in run.words).strip()
        text = next((text for text in card.texts.values() if words.casefold() in text.plain.casefold()), None)
        where = f"{clearance / MM:.1f} mm from the cut" if clearance > 0 else "over the cut"
        others = f"; so has text on {len(found) - 1:,} more of this deck's cards" if len(found) > 1 else ""
        yield Problem(
            text.span if text else card.origin.span,
            f"`{words[:30]}` on the {side} of `{card.id}` has left the safe area: it is {where}{others}",
            by_reader(
                author=f"move its box in the layout to at least {order.safe / MM:.1f} mm from the edge",
                translator=worded("shorten the translation, or tell the game's author"),
            ),
            card.base_id,
        )


@check("low-resolution", Severity.WARNING)
def low_resolution(order: ShopOrder) -> Iterator[Problem]:
    """For `export`, a picture must have 300 dpi at the size at which it prints."""
    faces = [(face, card) for card, *sides in order.cards for face in sides if face]
    parts = [(face, None) for face in replace(order.artwork, cards=()).frames]
    worst: dict[Hashable, tuple[float, Picture, Card | None]] = {}
    for face, card in (*faces, *parts):
        for item, to_card in _leaves(face.items, IDENTITY):
            if isinstance(item, Picture):
                dpi = dpi_of(item, to_card)
                if round(dpi) < order.dpi and dpi < worst.get(item.bitmap, (order.dpi,))[0]:
                    worst[item.bitmap] = dpi, item, card
    for dpi, picture, card in worst.values():
        if picture.span and is_blurry(picture, dpi):
            continue  # `blurry-picture` has said so
        name = f"`{picture.name}`" if picture.name else "a picture"
        yield Problem(
            picture.span or (card.origin if card else order.game.origin).span,
            f"{name} prints at {dpi:.0f} dpi, under the {order.dpi:g} dpi that looks sharp",
            larger_picture_hint(picture, dpi, order.dpi),
            card.base_id if card else None,
        )


@check("no-such-product", Severity.WARNING)
def no_such_product(order: ShopOrder) -> Iterator[Problem]:
    """For `export` to a shop, a card must be near a size that the shop makes, or it is left out.

    It is an error when no card is left.
    """
    if shop := order.shop:
        spans = {deck.id: deck.span for deck in order.game.decks}
        unmade = (faces for faces in order.cards if not shop.product_for(faces.front))
        kinds = dict.fromkeys((card.deck, front.size, shape_of(front)) for card, front, _ in unmade)
        for deck, size, shape in kinds:
            kind = f"{_SHAPE_WORDS[shape]}cards of {size.in_mm}"
            sizes = ", ".join(_name_and_size(each) for each in shop.products if each.shape == shape)
            hint = f"or one of: {sizes}" if sizes else "or another shape"
            message = f"the {kind} in `{deck}` match no size for {shop.name}, so they are left out"
            yield Problem(spans[deck], message, f"use `--to print-shop` for them, {hint}")


@check("no-such-shape", Severity.WARNING)
def no_such_shape(order: ShopOrder) -> Iterator[Problem]:
    """Tabletop Simulator's cards are rectangles, circles or regular hexagons.

    `export` gives it any other shape as a rectangle.
    """
    decks = {card.deck for card, front, _ in order.cards if shape_of(front) == "other"}
    for deck in (deck for deck in order.game.decks if deck.id in decks):
        shape = deck.layout.outline["shape"].value if "shape" in deck.layout.outline else None
        name = f"`{shape}`" if isinstance(shape, str) and shape.isalpha() else "shape"
        yield Problem(
            deck.span,
            f"Tabletop Simulator lacks the {name} of the cards in `{deck.id}`, so they become rectangles",
            "use `shape: rect`, `circle` or a regular `hexagon`, or play with the rectangles",
        )


SHOP_CHECKS = (outside_safe_area, low_resolution, no_such_product, no_such_shape)


def check_order(order: ShopOrder, ids: Collection[str]) -> list[Diagnostic]:
    """Runs the checks that have those ids."""
    if order.shop and not any(order.shop.product_for(faces.front) for faces in order.cards):
        return [replace(found, severity=Severity.ERROR) for found in no_such_product.run(order)]
    return [found for each in SHOP_CHECKS if each.id in ids for found in each.run(order, order.game.language)]


def _name_and_size(product: Product) -> str:
    """In millimetres, as a layout's `size` would give it."""
    width, height = (side / MM for side in product.size)
    if product.shape == "rect":
        return f"{product.name} {width:.3g} × {height:.3g}"
    return f"{product.name} {width * (sqrt(3) / 2 if product.shape == 'hexagon' else 1):.3g}"


def _leaves(items: Iterable[Item], to_card: Matrix) -> Iterator[tuple[Item, Matrix]]:
    for item in items:
        if isinstance(item, Group):
            yield from _leaves(item.items, item.transform.then(to_card))
        else:
            yield item, to_card


def _runs(face: Frame) -> Iterator[tuple[GlyphRun, Matrix]]:
    for item, to_card in _leaves(face.items, IDENTITY):
        if isinstance(item, GlyphRun) and any(word.text.strip() for word in item.words):
            yield item, to_card


def _clearance(run: GlyphRun, to_card: Matrix, face: Frame) -> float:
    """From the cut to the nearest corner of the run; negative outside the card's rectangle."""
    descends = any(not _DESCENDING.isdisjoint(word.text) for word in run.words)
    heights = run.y - _ASCENT * run.size, run.y + _DESCENT * run.size * descends
    corners = [to_card.apply(x, y) for x in (run.x, run.x + run.width) for y in heights]
    clearance = min(min(x, y, face.size.width - x, face.size.height - y) for x, y in corners)
    if not face.cut:
        return clearance
    rim = flattened(face.cut, 6)[0]
    edges = list(pairwise([*rim, rim[0]]))
    return min(clearance, *(distance(corner, *edge) for corner in corners for edge in edges))
