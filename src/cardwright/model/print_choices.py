"""The choices of the print options. `--help` reads this module, so it imports nothing."""

PAPER_SIDES = {
    "a4": ("210mm", "297mm"),
    "letter": ("8.5in", "11in"),
    "a3": ("297mm", "420mm"),
    "a5": ("148mm", "210mm"),
    "legal": ("8.5in", "14in"),
    "tabloid": ("11in", "17in"),
}
TWO_SIDED_KINDS = ("duplex", "duplex-short", "manual", "manual-short")
SHEET_KINDS = (*TWO_SIDED_KINDS, "fold", "fronts")
MARK_STYLES = ("ticks", "crosses", "outline", "none")
INKS = ("full", "low")


def flip_edge(kind: str) -> str:
    """The edge on which that kind of sheet is turned over."""
    return "short" if kind.endswith("-short") else "long"
