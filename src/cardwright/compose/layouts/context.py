"""The values that a layout's expressions can use on one face, and the line to report when one fails."""

from collections.abc import Iterator, Mapping
from typing import Any

from cardwright.compose.art.icons import Icons
from cardwright.compose.layouts.cache_keys import CacheKeys, cache_key
from cardwright.compose.layouts.color_functions import COLOR_FUNCTIONS, Palette
from cardwright.model.boards import Board
from cardwright.model.game import Card, Game
from cardwright.model.layout import Setting, Settings
from cardwright.model.paths import is_picture
from cardwright.model.places import Span
from cardwright.model.records import record
from cardwright.text import values
from cardwright.text.expressions import function_key
from cardwright.text.filling import game_scope
from cardwright.text.layout_names import names_in


@record
class FaceContext:
    """The values for one face. `scope` holds them by name, and `keys` holds their cache keys."""

    scope: dict[str, Any]
    keys: CacheKeys
    language: str
    layout_values: Settings
    icons: Icons
    game: Game
    card: Card | None = None
    board: Board | None = None

    def including(
        self, names: Mapping[str, Any], card: Card | None = None, board: Board | None = None
    ) -> "FaceContext":
        keys = CacheKeys(self.keys)
        for name, value in names.items():
            keys[name] = cache_key(value)
        scope = {**self.scope, **names}
        return FaceContext(
            scope,
            keys,
            self.language,
            self.layout_values,
            self.icons,
            self.game,
            card or self.card,
            board or self.board,
        )

    def blame(self, setting: Setting) -> Span:
        """The place to report for a setting: the card's field or map's picture that it uses, or itself."""
        if self.board and "picture" in self.board.settings and "board.picture" in str(setting.value):
            return self.board.origin.at("picture")
        if self.card:
            for name in self._names_behind(setting, set()):
                if name in self.card.fields:
                    return (
                        self.card.texts[name].span if name in self.card.texts else self.card.origin.at(name)
                    )
        return setting.span

    def _names_behind(self, setting: Setting, seen: set[str]) -> Iterator[str]:
        names = sorted(names_in(setting.value) - seen)
        seen.update(names)
        yield from names
        for name in names:
            if name in self.layout_values:
                yield from self._names_behind(self.layout_values[name], seen)


def game_context(game: Game, palette: Palette | None = None) -> FaceContext:
    """The values and functions that every layout of the game can use."""
    about = {"title": game.title, "name": game.name, "language": game.language, "version": game.version}
    own = {"game": about | {"mirrored": False}, "labels": game.labels, "low_ink": game.variant.low_ink}
    icons = Icons(game.folder, game.files)
    functions = {
        **COLOR_FUNCTIONS,
        "color_for": values.Function((palette or Palette()).color_for),
        "is_icon": values.Function(lambda name: values.as_string(name) in icons),
        "is_picture": values.Function(lambda name: is_picture(values.as_string(name))),
    }
    functions |= {function_key(name): function for name, function in functions.items()}
    return FaceContext({}, CacheKeys(), game.language, {}, icons, game).including(
        functions | game_scope(game) | own
    )
