"""Fills the page's template."""

from collections import Counter
from functools import cache
from importlib.resources import files

from jinja2 import Environment, StrictUndefined, Template

from cardwright.model.phrases import language_tag
from cardwright.model.simulation import Simulation, Spread
from cardwright.write.report.histogram import histogram

_ROWS_OF_A_SHORT_CHART = 10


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


@cache
def _template() -> Template:
    jinja = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    jinja.globals["histogram"] = histogram
    jinja.filters["as"] = format
    jinja.filters["percentile"] = Spread.percentile
    jinja.filters["language_tag"] = language_tag
    return jinja.from_string(_text_of("page.html"))


def _text_of(name: str) -> str:
    return files("cardwright.write.report").joinpath(name).read_text(encoding="utf-8")
