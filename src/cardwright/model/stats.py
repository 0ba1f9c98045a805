"""What a game's cards add up to, and the odds of drawing them. Every count includes copies."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate, count
from math import comb, floor, log10
from typing import Any, NamedTuple

from cardwright.model.wording import counted, first_few

_MOST_BARS = 20
_MOST_WORDS = 4


class Chart(NamedTuple):
    """Cards by label. The bars of a `curve` are in the order of their values."""

    title: str
    note: str
    bars: Mapping[str, int]
    curve: bool = False


@dataclass(frozen=True)
class Curve:
    """A numeric field: cards by value, in order. `others` hold something else there, such as a cost of X."""

    values: Mapping[float, int]
    others: Mapping[str, int]
    missing: int

    @property
    def mean(self) -> float:
        return sum(value * cards for value, cards in self.values.items()) / sum(self.values.values())

    @property
    def median(self) -> float:
        size = sum(self.values.values())
        reached = dict(zip(self.values, accumulate(self.values.values()), strict=True))
        middle = ((size - 1) // 2, size // 2)
        return sum(next(value for value in reached if reached[value] > at) for at in middle) / 2

    def chart(self, name: str) -> Chart:
        note = f"mean {_figure(round(self.mean, 2))}, median {_figure(self.median)}"
        if self.missing:
            note += f"; blank on {counted(self.missing, 'card')}"
        others = self.others if len(self.others) <= _MOST_WORDS else {"other": sum(self.others.values())}
        bars = Counter(self._bars())
        bars.update(others)  # a word may be spelt like a number
        return Chart(name, note, bars, curve=True)

    def _bars(self) -> dict[str, int]:
        """A bar for each value, with the gaps shown where they fit. Many values go into equal ranges."""
        least, most = min(self.values), max(self.values)
        whole = all(isinstance(value, int) for value in self.values)
        if whole and most - least < _MOST_BARS:
            return {str(value): self.values.get(value, 0) for value in range(int(least), int(most) + 1)}
        if len(self.values) <= _MOST_BARS:
            return {_figure(value): cards for value, cards in self.values.items()}
        exact = {Fraction(str(value)): cards for value, cards in self.values.items()}
        powers = count(0 if whole else floor(log10(most - least)) - 2)
        steps = (digit * Fraction(10) ** power for power in powers for digit in (1, 2, 5))
        low, high = min(exact), max(exact)
        step = next(step for step in steps if high // step - low // step < _MOST_BARS)
        ranges = dict.fromkeys(range(low // step, high // step + 1), 0)
        for value, cards in exact.items():
            ranges[value // step] += cards
        to = " to " if whole else " to under "
        return {
            f"{_figure(at * step)}{to}{_figure((at + 1) * step - whole)}": cards
            for at, cards in ranges.items()
        }

    def as_data(self) -> dict[str, Any]:
        return {
            "min": min(self.values),
            "max": max(self.values),
            "mean": self.mean,
            "median": self.median,
            "values": {str(value): cards for value, cards in self.values.items()},
            "others": dict(self.others),
            "missing": self.missing,
        }


@dataclass(frozen=True)
class Counts:
    """Of one deck or of several. `groups` has the cards for each value of `type`, `tags` and the like."""

    cards: int
    copies: int
    groups: Mapping[str, Mapping[str, int]]
    curves: Mapping[str, Curve]

    @property
    def size(self) -> str:
        return counted(self.copies, "card") + (
            f", {self.cards:,} distinct" if self.cards < self.copies else ""
        )

    @property
    def charts(self) -> list[Chart]:
        groups = [Chart(name, "", bars) for name, bars in self.groups.items()]
        return groups + [curve.chart(name) for name, curve in self.curves.items()]

    def odds_of_any(self, wanted: int, hand: int) -> Fraction:
        """That a hand holds at least one of so many `wanted` cards."""
        return 1 - Fraction(comb(self.copies - wanted, hand), comb(self.copies, hand))

    def as_data(self) -> dict[str, Any]:
        return {
            "cards": self.cards,
            "copies": self.copies,
            "counts": {name: dict(values) for name, values in self.groups.items()},
            "curves": {name: curve.as_data() for name, curve in self.curves.items()},
        }


@dataclass(frozen=True)
class Condition:
    """`exactly` holds the odds that a hand has 0, 1, 2… of the `matching` cards."""

    source: str
    at_least: int
    matching: int
    exactly: Sequence[Fraction]

    @property
    def or_more(self) -> list[Fraction]:
        return list(accumulate(reversed(self.exactly)))[::-1]

    @property
    def odds(self) -> Fraction:
        return sum(self.exactly[self.at_least :], Fraction())

    @property
    def mean(self) -> float:
        return float(sum(held * odds for held, odds in enumerate(self.exactly)))

    def as_data(self) -> dict[str, Any]:
        return {
            "condition": self.source,
            "at_least": self.at_least,
            "matching": self.matching,
            "odds": float(self.odds),
            "mean": self.mean,
            "distribution": list(map(float, self.exactly)),
        }


@dataclass(frozen=True)
class Stats:
    """`odds` are those of a hand that meets all the `conditions`, drawn from all the `decks` together."""

    title: str
    language: str
    total: Counts
    decks: Mapping[str, Counts]
    hand: int
    conditions: Sequence[Condition] = ()
    odds: float | None = None
    notes: Sequence[str] = ()

    @property
    def drawing(self) -> str:
        """As in `a hand of 5 from the 40 cards of market`."""
        decks = first_few(list(self.decks), 6) + (", shuffled together" if len(self.decks) > 1 else "")
        deck = "decks" if len(self.decks) > 1 else "deck"
        return f"a hand of {self.hand:,} from {counted(self.total.copies, 'card')} ({deck}: {decks})"

    @staticmethod
    def percent(odds: Fraction | float) -> str:
        """Only what is certain reads as 0% or 100%."""
        if odds in (0, 1):
            return f"{float(odds):.0%}"
        return "<0.1%" if odds < 0.001 else ">99.9%" if odds > 0.999 else f"{float(odds):.1%}"

    def as_data(self) -> dict[str, Any]:
        return {
            "title": self.title,
            "odds": self.odds,
            "hand": self.hand,
            "having": [condition.as_data() for condition in self.conditions],
            "notes": list(self.notes),
            **self.total.as_data(),
            "decks": {name: counts.as_data() for name, counts in self.decks.items()},
        }


def _figure(value: float | Fraction) -> str:
    return f"{float(value):.15g}"
