"""The record of what an edition holds, by how each part looks."""

from cardwright.model.contents import BoxedCard, Contents
from cardwright.model.frame import Artwork, Frame
from cardwright.write.looks import FrameHasher


def contents_of(artwork: Artwork) -> Contents:
    hasher = FrameHasher()
    cards = tuple(
        BoxedCard(card.deck, card.id, card.title, card.copies, hasher.of(front, back))
        for card, front, back in artwork.cards
        if card.copies
    )
    return Contents(cards, {name: hasher.of(*frames) for name, frames in parts_of(artwork).items()})


def parts_of(artwork: Artwork) -> dict[str, tuple[Frame, ...]]:
    """All but the cards, by file name."""
    parts = {"board.pdf": (artwork.board,) if artwork.board else (), "rules.pdf": artwork.rulebook}
    parts |= {f"{id}.pdf": (piece,) for id, piece in artwork.pieces.items()}
    return {name: frames for name, frames in parts.items() if frames}
