"""Which cards a verb keeps out of reach, and by how much. Only the games of `check` look."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from math import inf
from typing import Any

from jinja2 import nodes

from cardwright.model import limits
from cardwright.model.diagnostics import InputError
from cardwright.rule_files.compiler import RulePart, Value
from cardwright.rule_files.formulas import Formula
from cardwright.rule_files.state import RulesState
from cardwright.rule_files.values import Copy, PileValue, UnsettledError, as_list, as_pile
from cardwright.text.values import Allowance, BudgetExceededError

Watcher = Callable[[RulesState, dict[str, float]], None]
"""Notes by id the least gap that each card has had: how far it was from being taken, and 0 if it could be."""

_FAILURES = (InputError, UnsettledError, BudgetExceededError, ArithmeticError, TypeError, ValueError)
_UNKNOWN_GAP = 1e9
_ORDERS = ("lt", "lteq", "gt", "gteq")


def watcher(verb: RulePart, name: str) -> Watcher:
    """`name` is that of the verb's pick."""
    picks = "pick" in verb.data
    reaches = [_before_filters(verb)] if picks else list(_takings(verb))
    test, where = _gap(verb, "if", sorts=not picks), _gap(verb, "where", sorts=False)

    def watch(state: RulesState, gaps: dict[str, float]) -> None:
        names = state.names
        waiting: dict[str, Copy] = {}
        with Allowance(limits.RULE_STEPS_A_TURN) as allowance:
            for reach in reaches:
                with suppress(*_FAILURES):
                    waiting |= {card.id: card for card in reach(state) if gaps.get(card.id) != 0}
            for id, card in waiting.items():
                state.names, gap = names, _UNKNOWN_GAP if picks else inf
                with suppress(*_FAILURES):
                    before, state.names = test(state), {**names, name: card}
                    # The cards that a `pick` does offer are noted by the step.
                    gap = max(before + where(state), picks)
                if gap < gaps.get(id, inf):
                    gaps[id] = gap
        state.names = names
        state.steps_run += min(allowance.spent // 16, 1000) + len(waiting)

    return watch


def _formula(source: RulePart, written: Any) -> Formula | None:
    with suppress(InputError):
        return source.parsed(written)
    return None


def _cards(value: Any) -> list[Copy]:
    items = value[:] if type(value) is PileValue else as_list(value)
    return [item for item in items if type(item) is Copy]


def _before_filters(verb: RulePart) -> Value:
    """The cards of `pick`, with those that its `where` filters leave out."""
    if not (formula := _formula(verb, verb.data["pick"])):
        return lambda state: ()
    node = formula.root
    while isinstance(node, nodes.Filter) and node.name in ("where", "sort", "reverse", "unique"):
        node = node.node
    assert node
    listed = formula.part(node)
    return lambda state: _cards(listed(state))


def _takings(verb: RulePart) -> Iterator[Value]:
    """For a verb that picks nothing: the cards that its steps play, or move to or from a player."""
    for step in verb.data.get("do") or ():
        key = next((key for key in ("play", "move", "from") if key in step), None)
        if key and (cards := _formula(verb, step[key])):
            yield _taking(key, cards, _formula(verb, step["to"]) if "to" in step else None)


def _taking(key: str, cards: Formula, target: Formula | None) -> Value:
    def taken(state: RulesState) -> list[Copy]:
        value = cards.expression.evaluate(state)
        found = _cards(value)[: 1 if key == "from" and not as_pile(value).unsettled else None]
        if not target or as_pile(target.expression.evaluate(state)).place.owner:
            return found
        return [card for card in found if state.lies_in[card.number].owner]

    return taken


def _gap(verb: RulePart, key: str, *, sorts: bool) -> Value:
    """With `sorts`, a test such as `card.type == 'Trap'` only says which cards the verb is for."""
    formula = _formula(verb, verb.data[key]) if key in verb.data else None
    if not formula or not formula.root:
        return lambda state: 0
    return _node_gap(formula, formula.root, verb.names if sorts else {})


def _node_gap(formula: Formula, node: nodes.Node, given: Mapping[str, Any]) -> Value:
    if isinstance(node, nodes.And | nodes.Or):
        left, right = (_node_gap(formula, side, given) for side in (node.left, node.right))
        if isinstance(node, nodes.And):
            return lambda state: inf if (gap := left(state)) == inf else gap + right(state)
        return lambda state: (gap := left(state)) and min(gap, right(state))
    holds = formula.part(node)
    if isinstance(node, nodes.Compare) and len(node.ops) == 1 and node.ops[0].op in _ORDERS:
        one, other = formula.part(node.expr), formula.part(node.ops[0].expr)
        return lambda state: 0 if holds(state) else 1 + abs(one(state) - other(state))
    named = [part.name for part in node.find_all(nodes.Name)]
    failed = inf if named and all(name in given for name in named) else 1
    return lambda state: 0 if holds(state) else failed
