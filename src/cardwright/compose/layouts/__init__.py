"""Draws a layout for one face, element by element. Start at `painter`."""
