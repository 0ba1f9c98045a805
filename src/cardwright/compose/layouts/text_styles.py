"""A text element's settings to a style, with its fonts."""

from collections.abc import Hashable
from typing import Any

from cardwright.compose.layouts.settings import SettingReader, as_length
from cardwright.compose.layouts.stamps import key_maker
from cardwright.files.reading import locate
from cardwright.model.frame import EM, FontFile
from cardwright.model.game import Game
from cardwright.model.layout import Settings
from cardwright.text import values
from cardwright.text.expressions import expressions_in
from cardwright.text.layout_names import names_in
from cardwright.typeset.fitting import TextStyle
from cardwright.typeset.font_files import SUFFIXES, game_fonts
from cardwright.typeset.fonts import FontRequest, find_fonts
from cardwright.typeset.library import library_of
from cardwright.typeset.shaping import ShapingStyle

_USUAL_SIZE = 10.0
_MOST_ELEMENTS = 1024
_NOT_STYLE = ("text", "box", "if", "repeat")


class _Styles:
    """The styles that one element has had, by the values of its `varying` settings and by their keys."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings  # keeps their id from being used again
        uses = {name: names_in(each.value) for name, each in settings.items() if name not in _NOT_STYLE}
        self.varying = [name for name in uses if expressions_in(settings[name].value)]
        self.key_of = key_maker(frozenset().union(*uses.values()))
        self.by_keys: dict[Hashable, TextStyle] = {}
        self.by_values: dict[tuple[str, ...], TextStyle] = {}


_styles: dict[Hashable, _Styles] = {}


def text_style(reader: SettingReader, language: str) -> TextStyle:
    """Most cards share a few styles, so each is worked out once."""
    element = id(reader.settings), reader.context.icons, language
    if (styles := _styles.get(element)) is None:
        if len(_styles) > _MOST_ELEMENTS:
            _styles.clear()
        styles = _styles[element] = _Styles(reader.settings)
    key = styles.key_of(reader.context.keys)
    if (style := styles.by_keys.get(key)) is None:
        given = tuple([reader.read(name, repr, "") for name in styles.varying])
        style = styles.by_values.get(given) or _read_style(reader, language)
        styles.by_keys[key] = styles.by_values[given] = style
    return style


def _read_style(reader: SettingReader, language: str) -> TextStyle:
    game = reader.context.game
    request = FontRequest(
        weight=round(reader.number("weight", 400, 1, 1000)),
        italic=reader.flag("italic"),
        axes=reader.read("axes", lambda axes: tuple(axes.items()), ()),
        tracking=round(reader.number("tracking", 0, -0.5, 2) * EM),
        library=library_of(game),
    )

    def with_families(written: Any) -> FontRequest:
        names = written if isinstance(written, list | tuple) else [written]
        complete = request._replace(families=tuple(_family(values.as_string(name), game) for name in names))
        find_fonts(complete)
        return complete

    def font_size(written: Any) -> float:
        return as_length(written, bare_unit="pt", least=1)

    size = reader.read("size", font_size, _USUAL_SIZE)
    return TextStyle(
        shaping_style=ShapingStyle(
            reader.read("font", with_families, request, "missing-font"),
            language,
            reader.read("features", tuple, ()),
        ),
        size=size,
        min_size=min(size, reader.read("min-size", font_size, size)),
        color=reader.ink(),
        leading=reader.number("leading", 1.25, 0.5, 5),
        align=reader.choice("align", "left", "center", "right", "justify", "start", "end"),
        valign=reader.choice("valign", "top", "middle", "bottom"),
        wrap=reader.choice("wrap", "fill", "balance", "none"),
        hyphenate=reader.flag("hyphenate") if "hyphenate" in reader.settings else None,
        stroke=reader.stroke() if "stroke" in reader.settings else None,
        draw_icon=reader.context.icons.inline,
    )


def _family(name: str, game: Game) -> str | FontFile:
    return game_fonts(locate(game.folder, name))[0] if name.lower().endswith(SUFFIXES) else name
