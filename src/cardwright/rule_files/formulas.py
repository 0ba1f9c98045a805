"""The expressions of a rules file: their names are checked, and bound to the parts of a state."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from copy import copy
from typing import Any

from jinja2 import nodes

from cardwright.model.diagnostics import InputError, nearest, suggest
from cardwright.model.game import Game
from cardwright.model.rules_file import RulesFile
from cardwright.rule_files.filters import FILTERS, member
from cardwright.rule_files.state import RulesState
from cardwright.rule_files.values import as_count, as_counted, as_number, as_pile
from cardwright.text import operations
from cardwright.text.expressions import Evaluate, Expression, compiled, parsed

Kind = str | None
"""What a value, or each item of a list, is known to be: a key of `Vocabulary.members`, or None."""

Names = Mapping[str, Kind]
"""The names that `let`, `as` and `for` have given."""

_BUILT_IN: Names = {
    "me": "player",
    "players": "player",
    "options": "options",
    "cards": "cards",
    "decks": "decks",
    "track": "square",
}
# Every deck may have these fields, so they count only if a card does.
_OF_LAYOUTS = frozenset({"cost", "type", "flavor", "back", "icon", "image", "color", "duration"})
_TEXT_FILTERS = frozenset({"find", "join", "lower", "replace", "short", "split", "upper"})
_UNKNOWN_MEMBER = {
    "player": "a player has no pile or counter `{}`",
    "card": "no card has a field `{}`",
    "effect": "the rules have no effect `{}`",
    "options": "the game has no option `{}`",
    "cards": "there is no card `{}`",
    "decks": "there is no deck `{}`",
    "square": "a square has no `{}`",
    None: "there is no field, pile or counter named `{}`",
}


class KnownNames:
    """The names that a game's rules can use."""

    def __init__(self, game: Game, rules: RulesFile) -> None:
        self.piles, self.counters = rules.section("piles"), rules.section("counters")
        self.effects = rules.section("effects")
        has_track = bool(game.board and game.board.zones)
        self.built_in = {name: kind for name, kind in _BUILT_IN.items() if has_track or name != "track"}
        columns = (name for deck in game.decks for name in deck.known_fields - _OF_LAYOUTS)
        fields = {name for card in game.cards for name in card.fields}.union(columns)
        self.members: dict[Kind, Names] = {
            "player": {
                **dict.fromkeys(self.piles, "card"),
                **dict.fromkeys(("seat", *self.counters)),
                **dict.fromkeys(("next", "previous"), "player"),
            },
            "card": {**dict.fromkeys(("deck", *sorted(fields))), "owner": "player", "effect": "effect"},
            "effect": dict.fromkeys(self.effects),
            "options": dict.fromkeys(("players", *game.options)),
            "cards": {card.id: "card" for card in game.cards},
            "decks": {deck.id: "card" for deck in game.decks},
            "square": dict.fromkeys(("number", "kind", "level", "to")),
        }
        inner = _keys([game.options, *(card.fields for card in game.cards)])
        self.members[None] = {
            **dict.fromkeys((*inner, "seconds", "minutes", *self.effects, *self.members["square"])),
            **dict.fromkeys((*self.members["card"], *self.members["player"])),
            "effect": "effect",
        }
        self.named: set[str] = set()
        """The piles and the members that the expressions compiled so far have named."""

    def before_the_deal(self) -> "KnownNames":
        """Without the piles and the counters."""
        bare = copy(self)
        bare.piles = bare.counters = {}
        return bare

    def knows(self, name: str) -> bool:
        return name in self.piles or name in self.counters or name in self.built_in


class Formula:
    """One expression. Raises `InputError` if it cannot be read, or names what is not there.

    `callers` are the names that an effect may get from the step that runs it.
    """

    def __init__(
        self, source: str, vocabulary: KnownNames, names: Names, callers: Iterable[str] = ()
    ) -> None:
        self._vocabulary, self._names, self._callers = vocabulary, names, callers
        self._kinds: dict[int, Kind] = {}
        self._optional: set[int] = set()
        self.root: nodes.Node | None = None
        self.expression: Expression = parsed(source, self._compile)
        self.kind = self._kinds.get(id(self.root))

    @property
    def cannot_fail(self) -> tuple[Any, ...]:
        """The conversions that would leave its value as it is, when working it out cannot fail either."""
        match self.root:
            case nodes.Name(name=name) if name in self._names:
                return (None,)
            case nodes.Const(value=value) if type(value) is int and abs(value) < 10**9:
                return None, as_count, as_number, as_counted
            case nodes.Name(name=name) if name in self._vocabulary.piles and name not in self._names:
                return None, as_pile
        return ()

    @property
    def makes_words(self) -> bool:
        """Whether it can give a word that is written nowhere, by joining or changing others."""
        assert self.root
        return any(
            isinstance(part, nodes.Concat) or (isinstance(part, nodes.Filter) and part.name in _TEXT_FILTERS)
            for part in (self.root, *self.root.find_all(nodes.Node))
        )

    def quoted_words(self) -> Iterator[tuple[str, bool]]:
        """Each word in quotes, and whether a name or a field is only compared with it."""
        assert self.root
        parts = [self.root, *self.root.find_all(nodes.Node)]
        compared = {id(word) for part in parts for word in _compared_parts(part)}
        for part in parts:
            if isinstance(part, nodes.Const) and isinstance(part.value, str):
                yield part.value, id(part) in compared

    def part(self, node: nodes.Node) -> Evaluate:
        """Works out one node of the expression."""
        return compiled(node, self._compile)

    def _compile(self, node: nodes.Node) -> Evaluate | None:
        self.root = self.root or node
        match node:
            case nodes.Name(name=name):
                self._kinds[id(node)], evaluate = self._name(name)
                return evaluate
            case nodes.Getattr(attr=key) | nodes.Getitem(arg=nodes.Const(value=str(key))):
                owner = self.part(node.node)
                self._kinds[id(node)] = self._member(self._kinds.get(id(node.node)), key, node)
                return lambda state: member(state, owner(state), key)
            case nodes.Getitem():
                whole, index = self.part(node.node), self.part(node.arg)
                kind = self._kinds.get(id(node.node))
                self._kinds[id(node)] = kind if kind in ("player", "square") else None
                return lambda state: member(state, whole(state), index(state))
            case nodes.Filter(name="default") | nodes.Test(name="defined"):
                self._optional.add(id(node.node))
            case nodes.Filter(name=name) if name in FILTERS and node.node and not node.kwargs:
                return self._filter(node, node.node)
            case nodes.Filter(name=name) if name not in FILTERS and name not in operations.FILTERS:
                known = sorted({*FILTERS, *operations.FILTERS})
                raise InputError(f"there is no filter named `{name}`", suggest(name, known))
            case nodes.Call(node=nodes.Name(name="range"), kwargs=[]):
                bounds = [self.part(bound) for bound in node.args]
                return lambda state: operations.FUNCTIONS["range"].call(*[bound(state) for bound in bounds])
            case nodes.Call():
                raise InputError("the only function here is `range`", "use a filter, as in `[a, b] | max`")
        return None

    def _name(self, name: str) -> tuple[Kind, Callable[[RulesState], Any]]:
        known = self._vocabulary
        if name in self._names:
            return self._names[name], lambda state: state.names[name]
        if name in known.piles:
            known.named.add(name)
            return "card", lambda state: state.piles[state.me.piles[name]]
        if name in known.counters:
            return None, lambda state: state.counters[state.me.counters[name]]
        if name == "me":
            return "player", lambda state: state.me
        if name in known.built_in:
            return known.built_in[name], lambda state: state.table.constants[name]
        if name in self._callers:
            return None, lambda state: _given(state, name)
        if name == "track":
            raise InputError(
                "this game has no track", "give it a `board` in game.yaml: a track, loop or spiral"
            )
        close = nearest(name, (*self._names, *known.piles, *known.counters, *known.built_in))
        hint = f"declare it under `piles` or `counters`; or if it is a word, write \"'{name}'\""
        raise InputError(
            f"there is no pile, counter or value named `{name}` here",
            f"did you mean `{close}`?" if close else hint,
        )

    def _member(self, kind: Kind, key: str, node: nodes.Node) -> Kind:
        members = self._vocabulary.members[kind]
        if key not in members and not (kind == "options" and id(node) in self._optional):
            hint = suggest(key, members) if kind or nearest(key, members) else "check its spelling"
            if kind == "options" and not nearest(key, members):
                hint = f"give `{key}` a value under `options` in game.yaml"
            raise InputError(_UNKNOWN_MEMBER[kind].format(key), hint)
        self._vocabulary.named.add(key)
        return members.get(key)

    def _filter(self, node: nodes.Filter, subject: nodes.Node) -> Evaluate:
        apply, items = FILTERS[node.name], self.part(subject)
        arguments = [self.part(argument) for argument in node.args]
        kind = inner = self._kinds.get(id(subject))
        path = {"where": node.args[:1], "join": node.args[1:]}.get(node.name, node.args)
        for part in path:
            if not isinstance(part, nodes.Const):
                inner = None
                break
            for key in str(part.value).split("."):
                inner = self._member(inner, key, node)
        self._kinds[id(node)] = {"map": inner, **dict.fromkeys(("sum", "join", "max", "min"))}.get(
            node.name, kind
        )
        return lambda state: apply(state, items(state), *[argument(state) for argument in arguments])


def _compared_parts(node: nodes.Node) -> list[nodes.Expr]:
    """What the node looks for: the `x` of `suit == x`, `suit in [x]`, `x in card.tags` or `where(…, x)`."""
    match node:
        case nodes.Filter(name="where"):
            return node.args[1:]
        case nodes.Compare(ops=[nodes.Operand(op="in" | "notin", expr=nodes.Getattr(attr="title" | "text"))]):
            return []  # it may look for a part of the text
        case nodes.Compare(expr=left, ops=[nodes.Operand(op="eq" | "ne" | "in" | "notin", expr=right)]):
            for held, sought in ((left, right), (right, left)):
                if isinstance(held, nodes.Name | nodes.Getattr):
                    return sought.items if isinstance(sought, nodes.List | nodes.Tuple) else [sought]
    return []


def _given(state: RulesState, name: str) -> Any:
    if name not in state.names:
        raise InputError(f"nothing is named `{name}` when this effect runs", "pass it as the effect's amount")
    return state.names[name]


def _keys(data: Any) -> Iterator[str]:
    """Those of every mapping inside the data."""
    if isinstance(data, Mapping):
        yield from data
    for part in data.values() if isinstance(data, Mapping) else data if isinstance(data, list) else ():
        if not isinstance(part, str | int):
            yield from _keys(part)
