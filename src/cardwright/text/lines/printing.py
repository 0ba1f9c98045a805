"""The lines of the printing steps, and of the small print on sheets."""

from cardwright.model.lines import Line
from cardwright.text.lines import LOCALES, LineSet

_FILE = "It stands under a file's name."
_WHY = "Why a card is listed in a reprint."
_RULER = "Beside the ruler in every sheet's margin, and on the calibration sheet. Keep it short."

_LINES = {
    "guide": Line("How to print", "The heading."),
    "cards": Line("{number} card", plural="{number} cards"),
    "sheets": Line("{number} sheet", "Of paper.", plural="{number} sheets"),
    "cards-on-sheets": Line("{cards} on {sheets}"),
    "long": Line("long edge", "Of the paper. It fills the placeholder `edge` of other lines."),
    "short": Line("short edge", "Of the paper. It fills the placeholder `edge` of other lines."),
    "actual-size": Line("Print on {paper} at 100% (actual size), never “fit to page”."),
    "one-sided": Line("{amount}, one-sided", _FILE),
    "two-sided": Line("{amount}, two-sided: flip on the {edge}", _FILE),
    "fronts-first": Line("{amount}, one-sided: print these first", _FILE),
    "backs-next": Line(
        "then on the backs of those sheets, turned over on the {edge}: the page numbers must match", _FILE
    ),
    "odd-pages": Line("{amount}, turned by hand: print only the odd pages first", _FILE),
    "even-pages": Line("then the even pages on their backs, turned over on the {edge}", _FILE),
    "even-pages-but-last": Line(
        "set page {page} aside, then print the even pages on the backs of the others, "
        "turned over on the {edge}",
        _FILE,
    ),
    "fold": Line("{amount}, one-sided: fold on the dashed line, glue, then cut", _FILE),
    "join": Line(
        "{amount}, one-sided: trim one side of each seam at its marks, and glue it up to the arrows",
        "For a board or a piece that takes several sheets.",
    ),
    "poster": Line("the same board on one page of {width} × {height} mm, for a print shop", _FILE),
    "tuck-box": Line(
        "cut along the solid line, crease the dashed ones, then glue the seam and the bottom flap"
    ),
    "lid-box": Line(
        "cut along the solid line, fold the walls away from the print, then glue the four tabs inside"
    ),
    "unchanged": Line("unchanged: no need to print it again", _FILE),
    "cut": Line("Cut the cards out along their marks."),
    "left-out": Line(
        "This edition leaves out {number} card.", plural="This edition leaves out {number} cards."
    ),
    "untranslated": Line(
        "{number} entry is untranslated, and printed in the game's own language.",
        plural="{number} entries are untranslated, and printed in the game's own language.",
    ),
    "no-ruler": Line(
        "The cards leave no room for a label and a ruler on some sheets: measure a card instead."
    ),
    "marks-at-edge": Line(
        "Some cut marks are near the paper's edge. If your printer drops them, choose crosses as marks."
    ),
    "offset": Line("The backs are moved by {x},{y} mm."),
    "saved-offset": Line("The backs are moved by {x},{y} mm, as you saved."),
    "other-offset": Line("Your saved back offset is not applied: it is not for the {edge}."),
    "no-offset": Line("If the backs land off their fronts, calibrate the printer in cardwright."),
    "expansion": Line(
        "Only what differs from {base} is printed. For the whole game, choose the set “all”.",
        "Leave `all` in English: it is what one types.",
    ),
    "out-of-base": Line("Take out of the base game: {titles}."),
    "to-print": Line("To print: {cards}", "It heads a list of cards."),
    "to-take-out": Line("Take out of the box: {cards}", "It heads a list of cards."),
    "no-changes": Line("No changes to the cards", "Without a full stop."),
    "nothing-new": Line("No new or changed cards", "Without a full stop."),
    "no-cards": Line("{why}: no cards to print."),
    "listed-card": Line("{number} × {name}: {why}", "One card of a list."),
    "print-new": Line("new", _WHY),
    "print-changed": Line("changed", _WHY),
    "print-copies": Line("more copies", _WHY),
    "take-out-removed": Line("removed", _WHY),
    "take-out-changed": Line("the old version", _WHY),
    "take-out-copies": Line("fewer copies", _WHY),
    "millimetres": Line("{length} mm", _RULER),
    "inches": Line("{length} in", f"Inches. {_RULER}"),
}
_BLANKS = {
    "amount": "how much there is to print, such as “54 cards on 6 sheets”",
    "base": "the name of the base game",
    "cards": "a count, such as “54 cards”",
    "edge": "your words for “long edge” or “short edge”",
    "height": "a number",
    "length": "a number",
    "name": "the card's title",
    "page": "a page number",
    "paper": "a paper size, such as A4",
    "sheets": "a count, such as “6 sheets”",
    "titles": "a list of cards",
    "why": "the reason, which is another of these lines",
    "width": "a number",
    "x": "the shift to the right",
    "y": "the shift downwards",
}

PRINTING = LineSet("print", "In the printing instructions.", _LINES, _BLANKS, [LOCALES / "print"])
