"""The lines of the calibration sheet."""

from cardwright.model.lines import Line
from cardwright.text.lines import LOCALES, LineSet

_HOW = "It fills the placeholder `how` of the first step."
_LAST = "The last step, above a command."

_LINES = {
    "front": Line("Printer calibration: the front", "The first page's heading."),
    "measure": Line(
        "Measure these rulers. If they are not true, print again at 100% (actual size). Then turn over."
    ),
    "back": Line("Where do your printer’s backs land?", "The second page's heading."),
    "print": Line(
        "Print both pages on one sheet at 100%, {how}, "
        "with the paper and the settings that you use for cards."
    ),
    "flipped-long": Line("flipped on the long edge", _HOW),
    "flipped-short": Line("flipped on the short edge", _HOW),
    "by-hand-long": Line("turned over by hand on its long edge", _HOW),
    "by-hand-short": Line("turned over by hand on its short edge", _HOW),
    "hold": Line(
        "Hold the sheet up to a window or a lamp, with this side towards you. Two thick lines show through."
    ),
    "read": Line(
        "On each scale, find the dash that lies on the line, and read its number. Between two, take either."
    ),
    "save": Line("Save your two numbers, in place of X and Y:", _LAST),
    "correct": Line(
        "This side is moved by {x},{y}, so both should read 0. If not, add them to that, and save:", _LAST
    ),
    "example": Line("Example: this reads {reading}", "Above a small drawing. Keep it short."),
    "trouble": Line(
        "No line behind the Y scale? The sheet was flipped on the other edge. Paper too thick to see through?"
        " Prick both ends of each line with a pin, and join the holes on this side."
    ),
}
_BLANKS = {
    "how": "one of the next four lines",
    "reading": "a number on a scale",
    "x": "the shift to the right, in mm",
    "y": "the shift downwards, in mm",
}

CALIBRATION = LineSet(
    "calibration", "On the sheet that lines up a printer's backs.", _LINES, _BLANKS, [LOCALES / "calibration"]
)
