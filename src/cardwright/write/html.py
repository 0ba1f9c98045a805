"""The Jinja settings that all our web pages share. Users' text is always escaped."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from cardwright.model.phrases import language_tag


def html_templates(package: str) -> Environment:
    """An environment for the templates in that package's folder."""
    jinja = Environment(
        loader=PackageLoader(package, ""),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    jinja.filters["language_tag"] = language_tag
    return jinja
