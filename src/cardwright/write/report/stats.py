"""A game's counts and odds as a web page."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from cardwright.model.phrases import language_tag
from cardwright.model.stats import Stats


def page(stats: Stats) -> str:
    jinja = Environment(
        loader=PackageLoader("cardwright.write.report", ""),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    jinja.filters["language_tag"] = language_tag
    return jinja.get_template("stats_page.html").render(stats=stats)
