"""SVG files and path data."""
