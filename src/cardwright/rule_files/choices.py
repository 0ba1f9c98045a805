"""The steps that wait for a move: `choose` for a player's, and `roll` for one of chance."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from operator import attrgetter
from typing import Any, NamedTuple

from cardwright.model import limits
from cardwright.model.diagnostics import InputError
from cardwright.rule_files.compiler import Link, RulePart, Value
from cardwright.rule_files.refusals import Watcher, watcher
from cardwright.rule_files.state import Offer, RulesState, Step
from cardwright.rule_files.values import (
    Copy,
    PileValue,
    UnsettledError,
    as_count,
    as_list,
    plain,
)
from cardwright.rules.moves import Move, Seat
from cardwright.text import values

_rank = attrgetter("rank")


def _words(item: Any) -> tuple[str, ...]:
    """How a move writes what it picks."""
    if type(item) is PileValue:
        return (item.place.word,)
    if isinstance(item, (list, tuple)):
        return tuple(word for part in item for word in _words(part))
    return tuple(values.as_string(str(item).lower() if isinstance(item, bool) else item).split())


@lru_cache(maxsize=4096)
def _written(seat: Seat, verb: str, *words: str) -> Move:
    return Move(seat, verb, words)


def _faces(sides: Any) -> Any:
    faces = plain(sides) if isinstance(sides, list | tuple) else range(1, as_count(sides) + 1)
    if not 0 < len(faces) <= limits.DIE_SIDES:
        raise InputError(f"a die cannot have {len(faces):,} sides", f"give it 1 to {limits.DIE_SIDES:,}")
    values.spend(len(faces))
    return faces


def roll_step(source: RulePart) -> Link:
    faces, name = source.value("roll", _faces), source.data["as"]
    source.names[name] = None

    def link(rest: Step | None) -> Step:
        def roll(state: RulesState) -> None:
            sides = faces(state)
            moves = [_written(state.me.seat, "roll", *_words(face)) for face in sides]
            state.ask(roll, moves, [(rest, None, name, face) for face in sides], chance=True)

        return roll

    return link


class _Verb(NamedTuple):
    word: str
    test: Value | None
    items: Value | None
    name: str
    where: Value | None
    body: Step | None
    watch: Watcher


def _to_pick(value: Any) -> Any:
    """Cards come in the game's order, so that the moves tell nothing of a hidden pile's."""
    items = as_list(value[:]) if type(value) is PileValue else plain(as_list(value))
    is_cards = type(value) is PileValue or all(type(item) is Copy for item in items)
    return sorted(items, key=_rank) if is_cards else items


def _verb(source: RulePart, word: str) -> _Verb:
    source = replace(source, data=source.data or {})
    data, name, items = source.data, source.data.get("as", "card"), None
    test = source.value("if") if "if" in data else None
    if "pick" in data:
        items, kind = source.formula(data["pick"], source.origin.at("pick"), _to_pick)
        source = source.naming(name, kind)
    for key in ("as", "where"):
        if key in data and not items:
            source.complain(source.origin.key_at(key), f"`{key}` needs `pick`", "add `pick: …`, or use `if`")
    where = source.value("where") if "where" in data else None
    watch = watcher(source, name)
    return _Verb(word, test, items, name, where, source.steps("do"), watch)


def _picks(state: RulesState, verb: _Verb, items: Iterable[Any]) -> Iterable[Any]:
    """The items for which the verb's `where` holds."""
    if verb.where is None:
        return items
    before, allowed = state.names, []
    state.names = names = dict(before)
    try:
        for names[verb.name] in items:
            if verb.where(state):
                allowed.append(names[verb.name])
    except UnsettledError:
        state.names = before
        raise
    state.names = before
    state.steps_run += len(allowed)
    return allowed


def choose_step(source: RulePart) -> Link:
    written = source.part("choose")
    verbs, otherwise = [_verb(written.part(word), word) for word in written.data], source.steps("else")

    def link(rest: Step | None) -> Step:
        unpicked = {verb.word: (verb.body, rest, None, None) for verb in verbs}

        def choose(state: RulesState) -> Step | None:
            offers: dict[Move, Offer] = {}
            seat, gaps = state.me.seat, state.gaps
            for verb in verbs:
                if gaps is not None:
                    verb.watch(state, gaps)
                if verb.test and not verb.test(state):
                    continue
                if verb.items is None:
                    offers[_written(seat, verb.word)] = unpicked[verb.word]
                    continue
                for item in _picks(state, verb, verb.items(state)):
                    if isinstance(item, Copy):
                        if gaps is not None:
                            gaps[item.id] = 0
                        move = _written(seat, verb.word, item.id)
                    else:
                        move = _written(seat, verb.word, *_words(item))
                    if move not in offers:
                        offers[move] = (verb.body, rest, verb.name, item)
            if offers:
                state.ask(choose, list(offers), list(offers.values()), chance=False)
                return None
            state.defer(rest)
            return otherwise

        return choose

    return link
