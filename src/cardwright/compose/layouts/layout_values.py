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
    """`known` holds each result so far, and its cache key."""

    name: str
    uses: frozenset[str]
    key_of: KeyMaker
    known: dict[Hashable, tuple[Any, object]]


class LayoutValues:
    def __init__(self, settings: Settings, budget: Budget, draw_context: DrawContext) -> None:
        self._settings, self._budget, self._draw_context = settings, budget, draw_context
        uses = {name: names_in(setting.value) for name, setting in settings.items()}
        self._formulas = [_Formula(name, used, key_maker(used), {}) for name, used in uses.items()]

    def added_to(self, bare: FaceContext) -> FaceContext | None:
        """The context with the values, worked out in order; None if one fails."""
        scope, keys = bare.scope.copy(), CacheKeys(bare.keys)
        context = FaceContext(scope, keys, bare.language, self._settings, bare.icons, bare.game, bare.card)
        reader, allowance = SettingReader(self._settings, context), self._budget.allowance()
        try:
            with allowance:
                for formula in self._formulas:
                    name, key = formula.name, formula.key_of(keys)
                    if (result := formula.known.get(key)) is None:
                        if self._budget.has_given_up(self._settings[name].span):
                            return None
                        value = reader.read(name, lambda value: value, None)
                        result = value, cache_key(value)
                        if _is_worth_keeping(value, formula, scope):
                            formula.known[key] = result
                    scope[name], keys[name] = result
        except SettingError as error:
            self._draw_context.refuse(error, context)
        except BudgetExceededError:
            self._budget.give_up(self._settings[name].span)
        else:
            return context
        finally:
            self._budget.settle(allowance)
        return None


def _is_worth_keeping(value: Any, formula: _Formula, scope: Scope) -> bool:
    if type(value) in _PLAIN:
        return len(formula.known) < _MOST_PLAIN_RESULTS
    # A result that may hold a text holds its place too, which is this card's alone.
    return Translated not in map(type, map(scope.get, formula.uses))
