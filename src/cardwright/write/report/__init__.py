"""The report pages: the results of a simulation, and a game's counts and odds."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from itertools import count
from math import ceil, floor
from typing import NamedTuple

from jinja2 import Template

from cardwright.model.estimates import Spread
from cardwright.model.simulation import Simulation
from cardwright.model.stats import Stats
from cardwright.model.wording import as_points
from cardwright.write.html import html_templates

_ROWS_OF_A_SHORT_CHART = 10

_MOST_BARS = 45
_MOST_TICKS = 8
_LETTER_WIDTH = 1.7
_LINE_HEIGHT = 5


def page(simulation: Simulation) -> str:
    decks = {
        deck: sorted((card for card in simulation.cards if card.deck == deck), key=lambda card: -card.played)
        for deck in dict.fromkeys(card.deck for card in simulation.cards)
    }
    charts = [chart for chart in (*simulation.win_charts, *simulation.statistics) if chart.rows]
    # Beside short charts, a tall one would leave holes.
    charts.sort(key=lambda chart: len(chart.rows) > _ROWS_OF_A_SHORT_CHART)
    titles = Counter(card.title for card in simulation.cards)
    return _template().render(
        found=simulation, charts=charts, decks=decks, titles=titles, style=_text_of("page.css")
    )


def stats_page(stats: Stats) -> str:
    return html_templates(__name__).get_template("stats_page.html").render(stats=stats)


@cache
def _template() -> Template:
    jinja = html_templates(__name__)
    jinja.globals["histogram"] = _histogram
    jinja.globals["point_labels"] = _PointLabels
    jinja.globals["axis"] = _Axis
    jinja.filters["as"] = format
    jinja.filters["points"] = as_points
    jinja.filters["percentile"] = Spread.percentile
    return jinja.from_string(_text_of("page.html"))


def _text_of(name: str) -> str:
    return files("cardwright.write.report").joinpath(name).read_text(encoding="utf-8")


class Bar(NamedTuple):
    left: float
    width: float
    height: float
    label: str
    share: float
    usual: bool


class Histogram(NamedTuple):
    """`ticks` and `levels` label places along the bottom and up the side."""

    bars: list[Bar]
    ticks: dict[float, str]
    levels: dict[float, str]
    mean: float


def _histogram(spread: Spread) -> Histogram:
    """Bars hold whole units. The last one also holds the far tail, which would squash the rest."""
    least = int(spread.percentile(0))
    most = int(min(spread.percentile(100), 1.5 * spread.percentile(99) - 0.5 * spread.percentile(50)))
    step = _round_step((most - least + 1) / _MOST_BARS)
    first, last = least // step, most // step
    shares: Counter[int] = Counter()
    for value, times in spread.counts.items():
        shares[min(value // spread.unit // step, last)] += times
    size, tallest = spread.size, 100 * max(shares.values()) / spread.size
    rise = _round_step(tallest / 4)
    top, width = rise * ceil(tallest / rise), 100 / (last - first + 1)
    usual = range(int(spread.percentile(5)) // step, int(spread.percentile(95)) // step + 1)

    def across(value: float) -> float:
        return round(min(((value + 0.5) / step - first) * width, 100), 2)

    def label(bar: int) -> str:
        if bar == last and spread.percentile(100) >= (last + 1) * step:
            return f"{bar * step} or more"
        return str(bar) if step == 1 else f"{bar * step} to {(bar + 1) * step - 1}"

    bars = [
        Bar(
            round((bar - first + 0.08) * width, 2),
            round(0.84 * width, 2),
            round(100 * 100 * times / size / top, 2),
            label(bar),
            times / size,
            bar in usual,
        )
        for bar, times in sorted(shares.items())
    ]
    stride = _round_step((most - least + 1) / _MOST_TICKS)
    ticks = {across(value): str(value) for value in range(first * step, most + 1) if value % stride == 0}
    levels = {round(100 * level / top, 2): f"{level}%" for level in range(0, top + 1, rise)}
    return Histogram(bars, ticks, levels, across(spread.mean))


class _Axis:
    """A scale with round ends that holds these values. It places a value in percent of its length."""

    def __init__(self, values: Sequence[float]) -> None:
        step = _round_step((max(values) - min(values)) / (_MOST_TICKS - 2))
        first = floor(min(values) / step)
        self.ticks = range(first * step, max(ceil(max(values) / step), first + 1) * step + 1, step)

    def __call__(self, value: float) -> float:
        return round(100 * (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0]), 2)


class _PointLabels:
    """The labels of a scatter plot. Places and sizes are in percent of the plot."""

    def __init__(self) -> None:
        self._taken: list[tuple[float, float, float]] = []

    def fits(self, label: str, x: float, y: float, *, leftwards: bool) -> bool:
        """Whether it stays clear of the labels so far. If so, it takes its place."""
        width = _LETTER_WIDTH * (len(label) + 1)
        left, right = (x - width, x) if leftwards else (x, x + width)
        if any(left < end and start < right and abs(y - at) < _LINE_HEIGHT for start, end, at in self._taken):
            return False
        self._taken.append((left, right, y))
        return True


def _round_step(least: float) -> int:
    """The first of 1, 2, 5, 10, 20… that is not below `least`."""
    return next(step for power in count() for digit in (1, 2, 5) if (step := int(digit * 10**power)) >= least)
