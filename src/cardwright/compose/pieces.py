"""The things to cut out and fold, and the stack of cards that a box must hold."""

from collections.abc import Sequence
from math import ceil

from cardwright.compose.faces import compose_front
from cardwright.compose.layouts.context import game_context
from cardwright.compose.layouts.painter import Painter
from cardwright.model.frame import Faces, Frame
from cardwright.model.game import Game
from cardwright.model.units import MM

# Loose tokens take about twice the room that they would in a tidy layer.
_LOOSE = 2


def compose_pieces(game: Game, cards: Sequence[Faces], painter: Painter) -> dict[str, Frame]:
    printed = [faces for faces in cards if faces.card.copies] if game.pieces else []
    if not printed:
        return {}
    context = game_context(game).including({"stack": _stack(printed, game.variant.blanks)})
    frames = {piece.id: compose_front(piece.layout, context, painter) for piece in game.pieces}
    return {id: frame for id, frame in frames.items() if frame and frame.items}


def _stack(cards: Sequence[Faces], blanks: int) -> dict[str, float]:
    """In millimetres, with every card upright. A card under a quarter of the largest is a token."""
    width = max(min(faces.front.size) for faces in cards)
    height = max(max(faces.front.size) for faces in cards)
    shares = [
        (faces.front.size.width * faces.front.size.height / (width * height), faces.card.copies)
        for faces in cards
    ]
    count = blanks + sum(copies for share, copies in shares if share >= 0.25)
    tokens = sum(copies * share * _LOOSE for share, copies in shares if share < 0.25)
    return {"width": width / MM, "height": height / MM, "cards": count, "layers": count + ceil(tokens)}
