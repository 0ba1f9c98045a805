"""Text in a box: from runs and a style to glyphs, inline icons and a record of the fit."""

from collections.abc import Sequence
from operator import attrgetter

from cardwright.compose.layouts.drawn import Drawn
from cardwright.compose.layouts.letter_edges import letter_edges
from cardwright.compose.layouts.settings import SettingReader
from cardwright.model.diagnostics import Report
from cardwright.model.frame import Item, TextFit
from cardwright.model.phrases import Run
from cardwright.model.places import Span
from cardwright.model.units import Box
from cardwright.text.casing import lower_case, upper_case
from cardwright.text.markup import names_inside_words
from cardwright.typeset.fitting import TextStyle, set_text

_CASES = {"upper": upper_case, "lower": lower_case}
_is_icon = attrgetter("icon")


def as_printed(
    runs: Sequence[Run], reader: SettingReader, span: Span, report: Report, language: str = ""
) -> Sequence[Run]:
    """The runs in the style's case, with each icon that does not exist back as it was typed.

    `language` is the text's own, where that is not the game's.
    """
    for name in (name for run in runs if ":" in run.text for name in names_inside_words(run.text)):
        if name in reader.context.icons:
            message = f"`:{name}:` has letters on both sides, so it prints as typed"
            report.warning("stray-markup", span, message, "for the icon, put a space before or after it")
    if "case" not in reader.settings and not any(map(_is_icon, runs)):
        return runs
    change_case = _CASES.get(reader.choice("case", "as-typed", *_CASES))
    result = []
    for run in runs:
        if run.icon and (error := reader.context.icons.problem(run.text)):
            report.warning(
                "unknown-icon", span, f"{error.message}, so `:{run.text}:` prints as typed", error.hint
            )
            run = run._replace(text=f":{run.text}:", icon=False)
        if change_case and not run.icon:
            run = run._replace(text=change_case(run.text, language or reader.context.language))
        result.append(run)
    return result


def letter(runs: Sequence[Run], style: TextStyle, box: Box, span: Span, card: str | None = None) -> Drawn:
    text = set_text(runs, style, box)
    items: tuple[Item, ...] = text.glyphs
    if style.stroke:
        items = (letter_edges(text.glyphs, style.stroke), *items)
    if style.draw_icon and text.icons:
        items += tuple(style.draw_icon(name, style.color, place) for name, place in text.icons)
    fit = TextFit(
        span,
        card,
        text.size,
        box,
        text.bounds,
        text.characters,
        text.missing,
        text.capacity,
        text.full_size_capacity,
    )
    return Drawn(items, (fit,))
