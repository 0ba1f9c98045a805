"""Adds what only the printed copy has: bleed, or greys. Neither counts as a change to a card."""

from cardwright.compose.bleed import BleedAdder
from cardwright.compose.low_ink import Greys
from cardwright.model.frame import Faces, Frame


class Finisher:
    """Adds bleed to faces, or for low ink turns them grey. Low ink needs no bleed: its edges are white."""

    def __init__(self, bleed: float, low_ink: bool) -> None:
        self._bleed_adder = BleedAdder(0 if low_ink else bleed)
        self._greys = Greys() if low_ink else None
        self._cards: dict[tuple[Frame, Frame | None], tuple[Frame, Frame | None]] = {}

    def inked(self, frame: Frame) -> Frame:
        return self._greys.of(frame) if self._greys else frame

    def bled(self, frame: Frame) -> Frame:
        return self.inked(self._bleed_adder.add_to(frame))

    def card(self, faces: Faces) -> Faces:
        """Copies of a card go on sharing their frames."""
        card, front, back = faces
        if (front, back) not in self._cards:
            self._cards[front, back] = self.bled(front), back and self.bled(back)
        return Faces(card, *self._cards[front, back])
