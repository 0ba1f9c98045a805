"""The lines of a game's web site."""

from cardwright.model.lines import Line
from cardwright.text.lines import LOCALES, LineSet

_TAB = "A tab: keep it short."
_BUTTON = "A button of the Play tab."
_TIMER = "A button of a card's timer."
_ANY_NUMBER = "Word it to suit any number."
_SIDES = "It follows a count of sheets."

_LINES = {
    "rules": Line("Rules", _TAB),
    "cards": Line("Cards", _TAB),
    "play": Line("Play", _TAB),
    "parts": Line("Pieces", "The tab of the board, the box and the pieces: keep it short."),
    "print": Line("Print", _TAB),
    "language": Line("Language"),
    "board": Line("Board", "The heading of the game's board."),
    "box": Line("Box", "The heading of the game's box."),
    "pieces": Line("Pieces", "The heading of the pieces to cut out."),
    "search": Line("Search the cards"),
    "all-decks": Line("All decks"),
    "as-pictures": Line("Pictures only", "A switch that hides the words beside the cards."),
    "found": Line("Cards: {number}", f"How many match a search. {_ANY_NUMBER}"),
    "none-found": Line("No card matches."),
    "turn-over": Line("Turn over", "It shows a card's other side."),
    "tap-to-draw": Line("Tap a pile to draw a card."),
    "one-pile": Line("One pile"),
    "piles-by": Line("Piles by: {field}"),
    "left": Line("{number} left", f"The cards still in a pile. {_ANY_NUMBER}"),
    "shuffle": Line("Shuffle", _BUTTON),
    "shuffled": Line("Shuffled back in: {number}", f"Cards. {_ANY_NUMBER}"),
    "leave-out": Line("Leave out tags", "It heads the themes that players may exclude."),
    "drawn": Line("Drawn cards"),
    "kept": Line("Kept cards"),
    "keep": Line("Keep", _BUTTON),
    "discard": Line("Discard", _BUTTON),
    "put-back": Line("Put back", _BUTTON),
    "close": Line("Close", "A button."),
    "undo": Line("Undo", _BUTTON),
    "new-game": Line("New game", _BUTTON),
    "start": Line("Start", _TIMER),
    "pause": Line("Pause", _TIMER),
    "reset": Line("Reset", _TIMER),
    "time-up": Line("Time is up"),
    "actual-size": Line(
        "Print at 100% (actual size), never “fit to page”. "
        "Use thick paper for the cards, and cut along the marks."
    ),
    "paper": Line("{paper} paper"),
    "sheets": Line("{number} sheet", "Of paper.", plural="{number} sheets"),
    "one-sided": Line("one-sided", _SIDES),
    "long-edge": Line("two-sided: flip on the long edge", _SIDES),
    "short-edge": Line("two-sided: flip on the short edge", _SIDES),
    "tiled": Line("Trim one side of each seam at its marks, and glue it up to the arrows."),
    "poster": Line("On one page of {size} mm, for a print shop"),
}
_BLANKS = {
    "field": "the name of a card's field, such as its level",
    "paper": "A4 or Letter",
    "size": "a width and a height",
}

SITE = LineSet("site", "On the game's web site.", _LINES, _BLANKS, [LOCALES / "site"])
