"""Works out a layout's `values`, each once for each set of values that it uses."""

from collections.abc import Hashable
from typing import Any

from cardwright.compose.layouts.budget import Budget
from cardwright.compose.layouts.cache_keys import CacheKeys, KeyMaker, cache_key, key_maker
from cardwright.compose.layouts.context import FaceContext
from cardwright.compose.layouts.draw_context import DrawContext
from cardwright.compose.layouts.settings import SettingError, SettingReader
from cardwright.model.layout import Settings
from cardwright.model.records import record
from cardwright.text.expressions import Scope
from cardwright.text.layout_names import names_in
from cardwright.text.values import BudgetExceededError, Translated

_PLAIN = {bool, int, float, str, type(None)}
# With this many, a value depends on something that every card has of its own.
_MOST_PLAIN_RESULTS = 2048


@record
class _Formula:
    """One of a layout's `values`. `known` holds each result so far, and its cache key."""

    name: str
    uses: frozenset[str]
    key_of: KeyMaker
    known: dict[Hashable, tuple[Any, object]]


class LayoutValues:
    """Works out the `values` of one game's layouts, and if `cached` keeps the results."""

    def __init__(self, budget: Budget, draw_context: DrawContext, cached: bool) -> None:
        self._budget, self._draw_context, self._cached = budget, draw_context, cached
        # By the id of the settings. They are kept too, so that their id is not used again.
        self._formulas: dict[int, tuple[Settings, list[_Formula]]] = {}

    def added_to(self, base: FaceContext, settings: Settings) -> FaceContext | None:
        """The context with the values, worked out in order; None if one fails."""
        if id(settings) not in self._formulas:
            self._formulas[id(settings)] = settings, _formulas(settings)
        _, formulas = self._formulas[id(settings)]
        scope, keys = base.scope.copy(), CacheKeys(base.keys)
        context = FaceContext(
            scope, keys, base.language, settings, base.icons, base.game, base.card, base.board
        )
        reader, allowance = SettingReader(settings, context), self._budget.allowance()
        try:
            with allowance:
                for formula in formulas:
                    name, key = formula.name, formula.key_of(keys)
                    if (result := formula.known.get(key)) is None:
                        if self._budget.has_given_up(settings[name].span):
                            return None
                        value = reader.read(name, lambda value: value, None)
                        result = value, cache_key(value)
                        if self._cached and _is_worth_keeping(value, formula, scope):
                            formula.known[key] = result
                    scope[name], keys[name] = result
        except SettingError as error:
            self._draw_context.report_error(error, context)
        except BudgetExceededError:
            self._budget.give_up(settings[name].span)
        else:
            return context
        finally:
            self._budget.charge(allowance)
        return None


def _formulas(settings: Settings) -> list[_Formula]:
    uses = {name: names_in(setting.value) for name, setting in settings.items()}
    return [_Formula(name, used, key_maker(used), {}) for name, used in uses.items()]


def _is_worth_keeping(value: Any, formula: _Formula, scope: Scope) -> bool:
    if type(value) in _PLAIN:
        return len(formula.known) < _MOST_PLAIN_RESULTS
    # A result that may hold a text holds its place too, which is this card's alone.
    return Translated not in map(type, map(scope.get, formula.uses))
