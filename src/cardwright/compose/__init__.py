"""Draws cards, boards, pieces and rulebooks from their layouts, as Frames. Start at `artwork`."""
