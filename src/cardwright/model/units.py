"""Sizes, boxes, lengths, papers and durations. Every length inside cardwright is in PDF points."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from cardwright.model.diagnostics import InputError
from cardwright.model.patterns import lazy_pattern
from cardwright.model.print_choices import PAPER_SIDES

MM = 72 / 25.4


class Size(NamedTuple):
    """A width and a height."""

    width: float
    height: float

    def turned(self) -> "Size":
        return Size(self.height, self.width)

    @property
    def in_mm(self) -> str:
        """For a message."""
        return f"{self.width / MM:.4g} × {self.height / MM:.4g} mm"


class Box(NamedTuple):
    """A rectangle, measured from the top left with y pointing down."""

    x: float
    y: float
    width: float
    height: float

    def mirrored(self, whole: float) -> "Box":
        """As far from the right of something `whole` wide as it was from the left."""
        return self._replace(x=whole - self.x - self.width)


# For each alignment, the share of a box's spare room that comes before what it holds.
ACROSS = {"left": 0, "center": 0.5, "right": 1}
DOWN = {"top": 0, "middle": 0.5, "bottom": 1}

_POINTS_IN = {"mm": MM, "cm": 10 * MM, "in": 72.0, "pt": 1.0}
_TERM = r"(-?(?:\d+\.?\d*|\.\d+))\s*(mm|cm|in|pt|%)?"
_LENGTH = lazy_pattern(rf"\s*{_TERM}(?:\s*[+-]\s*{_TERM})*\s*")
_SIGNED_TERM = lazy_pattern(rf"([+-]?)\s*{_TERM}")
_LONGEST = 10_000 * MM


@lru_cache(maxsize=4096)
def length(written: str | float, whole: float = 0, bare_unit: str = "mm") -> float:
    """Points for `5mm`, `0.5in`, `50%` (of `whole`), `100% - 8mm`, or a bare number in `bare_unit`."""
    if not isinstance(written, str):
        points = written * _POINTS_IN[bare_unit]
    elif _LENGTH.fullmatch(written):
        scales = {**_POINTS_IN, "%": whole / 100, "": _POINTS_IN[bare_unit]}
        terms = _SIGNED_TERM.findall(written)
        points = sum(
            float(number) * scales[unit] * (-1 if sign == "-" else 1) for sign, number, unit in terms
        )
    else:
        raise InputError(f"`{written}` is not a length", "write it like `5mm`, `9pt`, `50%` or `100% - 8mm`")
    if not abs(points) <= _LONGEST:
        raise InputError(f"`{written}` is longer than 10 metres", "use a smaller length")
    return points


NAMED_PAPERS = {name: Size(*map(length, sides)) for name, sides in PAPER_SIDES.items()}
# Those that every game is checked on.
PAPERS = {name: NAMED_PAPERS[name] for name in ("a4", "letter")}

_SECONDS_IN = {
    3600: "h|hrs?|hours?|heures?|horas?|std|stunden?",
    60: "m|mn|mins?|minutes?|minutos?|minuten",
    1: "s|secs?|seconds?|secondes?|segundos?|sek|sekunden?",
}
_DURATION = lazy_pattern(
    "".join(rf"(?:(\d{{1,6}}(?:[.,]\d+)?)\s*(?:{names})\.?\s*)?" for names in _SECONDS_IN.values())
)
_CLOCK = lazy_pattern(r"(?:(\d{1,2}):)?(\d{1,3}):([0-5]\d)(?: ?(?:mn|min))?")
# What a spreadsheet makes of `1:30`.
_TIME_OF_DAY = lazy_pattern(r"0?([1-9]\d?):([0-5]\d)(?::00(?: [ap]m)?| [ap]m)")
_SMALLER_UNIT_LEFT_OUT = lazy_pattern(r"\d{1,3} ?(h|mn|min) ?[0-5]\d")


@dataclass(frozen=True, slots=True, order=True)
class Duration:
    """A length of time. `str()` gives the form that card files use."""

    seconds: int

    @classmethod
    def parse(cls, written: str) -> "Duration":
        """Reads `5 min`, `5 minutes`, `90 s`, `1 min 30 s` or `1:30` (minutes and seconds)."""
        text = " ".join(written.lower().split())
        if doubt := _TIME_OF_DAY.fullmatch(text):
            first, second = map(int, doubt.groups())
            hint = f"write `{first} h {second} min` or `{first} min {second} s`"
            raise InputError(f"`{written}` may be hours and minutes, or minutes and seconds", hint)
        if short := _SMALLER_UNIT_LEFT_OUT.fullmatch(text):
            text += " min" if short[1] == "h" else " s"
        if clock := _CLOCK.fullmatch(text):
            seconds = int(clock[1] or 0) * 3600 + int(clock[2]) * 60 + int(clock[3])
        elif text and (parts := _DURATION.fullmatch(text)):
            amounts = (float((amount or "0").replace(",", ".")) for amount in parts.groups())
            seconds = round(sum(amount * scale for amount, scale in zip(amounts, _SECONDS_IN, strict=True)))
        else:
            raise InputError(
                f"`{written}` is not a duration", "give a number and a unit: `5 min`, `30 s` or `1:30`"
            )
        if seconds == 0:
            raise InputError(f"`{written}` is no time at all", "give a longer time, or remove the duration")
        return cls(seconds)

    @property
    def parts(self) -> dict[str, int]:
        """The hours, minutes and seconds that are not zero, by unit."""
        amounts = {
            "hour": self.seconds // 3600,
            "minute": self.seconds // 60 % 60,
            "second": self.seconds % 60,
        }
        return {unit: amount for unit, amount in amounts.items() if amount}

    def __str__(self) -> str:
        symbols = {"hour": "h", "minute": "min", "second": "s"}
        return " ".join(f"{amount} {symbols[unit]}" for unit, amount in self.parts.items())
