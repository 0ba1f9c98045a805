"""The code that reads and draws SVG files and path data."""
