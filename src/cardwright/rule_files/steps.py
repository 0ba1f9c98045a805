"""What each step of a rules file does. A new step is a function, a row of `KINDS` and a schema key.

Names that begin with `#` are the interpreter's own: no expression can spell them.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

from cardwright.model import limits
from cardwright.model.diagnostics import InputError, suggest
from cardwright.model.places import Span
from cardwright.rule_files.choices import choose_step, roll_step
from cardwright.rule_files.compiler import Link, RulePart, StepKind, Value
from cardwright.rule_files.state import Derived, RulesState, Step, StepError, event
from cardwright.rule_files.values import (
    Copy,
    PileValue,
    Place,
    Player,
    UnsettledError,
    as_cards,
    as_count,
    as_counted,
    as_list,
    as_number,
    as_pile,
    as_player,
    as_players,
    plain,
)
from cardwright.rules.moves import Event, Seat


def _linked(step: Callable[[Step | None, RulesState], Step | None]) -> Link:
    """For a step that takes the one after it as its first argument."""
    return lambda rest: partial(step, rest)


# Cards.


def _pile(source: RulePart, key: str) -> Value:
    written = str(source.data[key]).rpartition(".")[2]
    if written in source.program.vocabulary.counters and written not in source.names:
        hint = suggest(written, source.program.vocabulary.piles)
        source.complain(source.origin.at(key), f"`{written}` is a counter, not a pile", hint)
    return source.value(key, as_pile)


def _draw(source: RulePart) -> Link:
    count, origin, target = source.value("draw", as_count), _pile(source, "from"), _pile(source, "to")
    source.program.sources.add(str(source.data["from"]))
    if name := source.data.get("as"):
        source.names[name] = "card"

    def link(rest: Step | None) -> Step:
        def start(state: RulesState) -> Step | None:
            left, pile, to = count(state), origin(state), target(state)
            return draw(state, left, state.piles[pile.place.index], to.place, None)

        @source.placed
        def resume(state: RulesState) -> Step | None:
            (index, to, card), left, state.to_draw = state.drawing, state.to_draw, 0
            return draw(state, left, state.piles[index], to, card)

        def draw(state: RulesState, left: int, pile: PileValue, to: Place, card: Copy | None) -> Step | None:
            while left > 0 and (pile or state.refill(pile)):
                if len(pile) == pile.unsettled:
                    state.to_draw, state.drawing = left, (pile.place.index, to, card)
                    state.settle(resume, pile, (to.owner or state.me).seat)
                    return None
                card, left = state.draw(pile, to), 0 if to is pile.place else left - 1
                state.steps_run += 1
            if name:
                state.names = {**state.names, name: card}
            return rest

        return start

    return link


def _move(source: RulePart) -> Link:
    cards, target = source.value("move", as_cards), _pile(source, "to")

    def move(rest: Step | None, state: RulesState) -> Step | None:
        moved, to = cards(state), target(state).place
        for card in moved:
            if card.number < 0:
                hint = f"take it from its pile, as in `stock | where('id', '{card}') | first`"
                raise InputError(f"`cards` and `decks` describe `{card}`, but are not a copy of it", hint)
        state.move(moved, to)
        state.steps_run += len(moved)
        return rest

    return _linked(move)


def _shuffle(source: RulePart) -> Link:
    pile = _pile(source, "shuffle")

    def shuffle(rest: Step | None, state: RulesState) -> Step | None:
        state.shuffle(state.piles[pile(state).place.index])
        return rest

    return _linked(shuffle)


# Counters and names.


def _counter(source: RulePart, written: str, span: Span) -> tuple[Value | None, str]:
    """Whose counter a key such as `me.next.score` means, unless it is the current player's, and its name."""
    whose, _, name = (part.strip() for part in written.rpartition("."))
    if name not in (known := source.program.vocabulary.counters):
        hint = suggest(name, known) if known else "declare it under `counters`"
        source.complain(span, f"there is no counter named `{name}`", hint)
    return source.formula(whose, span, as_player)[0] if whose else None, name


@lru_cache(maxsize=4096, typed=True)
def _counted(seat: Seat, place: Place, value: Any) -> Event:
    return Event(
        "count", seat, target=value.seat if type(value) is Player else None, words=(place.word, str(value))
    )


def _store(source: RulePart) -> Link:
    entries, adds = source.part(source.key), source.key == "add"
    counters = [_counter(source, key, entries.origin.key_at(key)) for key in entries.data]
    amounts = [entries.value(key, as_number if adds else as_counted) for key in entries.data]
    pawns = {name for name, settings in source.program.vocabulary.counters.items() if settings.get("pawn")}
    changes = [(whose, name, amount) for (whose, name), amount in zip(counters, amounts, strict=True)]

    def link(rest: Step | None) -> Step:
        def store(state: RulesState) -> Step | None:
            worked_out = []
            for whose, name, amount in changes:
                worked_out.append(((whose(state) if whose else state.me).counters[name], amount(state)))
            for at, value in worked_out:
                place, old = state.table.counters[at], state.counters[at]
                if adds:
                    value += as_number(old)
                if place.name in pawns:
                    square, count = as_count(value), len(state.table.track)
                    value = square % count if state.table.is_loop else max(0, min(square, count - 1))
                if value != old:
                    state.counters[at] = value
                    state.events.append(_counted(state.me.seat, place, value))
            return rest

        return store

    return link


def _let(source: RulePart) -> Link:
    entries, named, piles = source.part("let"), [], source.program.vocabulary.piles
    may_be_secret = source.program.callers.union(
        name for name in piles if piles[name].get("visible") != "all"
    )
    for name, written in entries.data.items():
        value, kind = source.formula(written, entries.origin.at(name), plain)
        source.names[name], words = kind, set(re.findall(r"\w+", str(written)))
        named.append((name, value, words if kind != "card" and words & may_be_secret else None))

    def let(rest: Step | None, state: RulesState) -> Step | None:
        before = state.names
        try:
            for name, work_out, words in named:
                value = work_out(state)
                derived = Derived(name, value, work_out, state.snapshot(words)) if words else None
                state.names = {**state.names, name: value, f"#={name}": derived}
        except UnsettledError:
            state.names = before
            raise
        return rest

    return _linked(let)


# Conditions and loops.


def _if(source: RulePart) -> Link:
    test, then, otherwise = source.value("if"), source.steps("then"), source.steps("else")

    def branch(rest: Step | None, state: RulesState) -> Step | None:
        if chosen := then if test(state) else otherwise:
            state.defer(rest)
        return chosen or rest

    return _linked(branch)


def _while(source: RulePart) -> Link:
    test, body = source.value("while"), source.steps("do")

    def link(rest: Step | None) -> Step:
        def loop(state: RulesState) -> Step | None:
            if not test(state):
                state.laps.pop(loop, None)
                return rest
            state.laps[loop] = state.laps.get(loop, 0) + 1
            state.agenda.append((loop, state.names, state.me))
            return body

        return loop

    return link


def _each(
    source: RulePart, items: Value, enter: Callable[[RulesState, Any], None], body: Step | None
) -> Link:
    """Runs the body for each item, which are all worked out first."""

    @source.placed
    def loop(state: RulesState) -> Step | None:
        listed, at = state.names["#items"], state.names["#at"]
        if at + 1 < len(listed):
            state.agenda.append((loop, {**state.names, "#at": at + 1}, state.me))
        enter(state, listed[at])
        return body

    def start(rest: Step | None, state: RulesState) -> Step | None:
        if not (listed := items(state)):
            return rest
        state.defer(rest)
        state.names = {**state.names, "#items": listed, "#at": 0}
        return loop

    return _linked(start)


def _repeat(source: RulePart) -> Link:
    times = source.value("repeat", lambda count: range(as_count(count)))
    return _each(source, times, lambda state, _: None, source.steps("do"))


def _for(source: RulePart) -> Link:
    name = source.data["for"]
    items, kind = source.formula(source.data["in"], source.origin.at("in"), lambda all: plain(as_list(all)))

    def enter(state: RulesState, item: Any) -> None:
        state.names = {**state.names, name: item}

    return _each(source, items, enter, source.naming(name, kind).steps("do"))


def _with(source: RulePart) -> Link:
    def enter(state: RulesState, player: Player) -> None:
        state.me = player

    return _each(source, source.value("with", as_players), enter, source.steps("do"))


# Turns.


def _turns(source: RulePart) -> Link:
    first = source.value("first", as_player) if "first" in source.data else lambda state: state.me
    until = source.value("until") if "until" in source.data else None
    body, span = replace(source, in_turn=True).steps("turns"), source.origin.key_at("turns")

    @source.placed
    def begin(state: RulesState) -> Step | None:
        if until and until(state):
            state.next_player = state.names["#next"]  # that of the turn around these turns
            return None
        state.begin_turn(state.me.seat)
        if state.turns > state.engine.turn_limit or state.steps_run > limits.RULE_STEPS_A_GAME:
            hint = "see that `until` or `end: game` can be reached, or raise `turn-limit`"
            raise StepError(span, f"the game is still not over in turn {state.turns:,}", hint, endless=True)
        state.next_player, state.turn_began, state.laps = None, state.steps_run, {}
        state.agenda.append((finish, state.names, state.me))
        state.names = {**state.names, "#turn": len(state.agenda)}
        return body

    @source.placed
    def finish(state: RulesState) -> Step:
        state.me = state.next_player or state.me.next
        return begin

    def start(rest: Step | None, state: RulesState) -> Step:
        player = first(state)
        state.defer(rest)
        state.names, state.me = {**state.names, "#next": state.next_player}, player
        return begin

    return _linked(start)


def _next(source: RulePart) -> Link:
    player = source.value("next", as_player)

    def name_next(rest: Step | None, state: RulesState) -> Step | None:
        state.next_player = player(state)
        return rest

    return _linked(name_next)


def _end(source: RulePart) -> Link:
    whole_game, outside = source.data["end"] == "game", "no turn is under way here"
    if not (whole_game or source.in_turn or source.effect):
        source.complain(source.origin.at("end"), outside, "put it inside `turns`, or write `end: game`")

    def end(rest: Step | None, state: RulesState) -> None:
        if not whole_game and "#turn" not in state.names:
            raise InputError(outside, "run this effect only inside `turns`")
        # The first entry of the agenda works out the winner.
        del state.agenda[1 if whole_game else state.names["#turn"] :]

    return _linked(end)


# Effects.


def _call(state: RulesState, source: RulePart, calls: Sequence[tuple[str, Any]]) -> Step | None:
    """Gives the first of these effects to run, and defers the others. They see the step's names too."""
    names, depth, body = state.names, state.names.get("#depth", 0) + 1, None
    if depth > limits.EFFECT_DEPTH:
        message = f"`{source.key}` goes on and on: effects run one another {depth - 1} deep"
        hint = "see that an effect does not always set itself off again"
        raise StepError(source.origin.key_at(source.key), message, hint, endless=True)
    for name, amount in reversed(calls):
        if body:
            state.agenda.append((body, state.names, state.me))
        state.names = given = names.copy()
        body, given["amount"], given["#depth"] = source.program.effects[name], amount, depth
    return body


def _play(source: RulePart) -> Link:
    cards, is_named = source.value("play", as_cards), source.data["play"] == "card" and "card" in source.names

    @source.placed
    def play_named(state: RulesState) -> Step | None:
        card = state.names["card"]
        state.events.append(event("play", state.me.seat, card.id, 0, None, state.witnesses(card)))
        return _call(state, source, card.effects)

    def link(rest: Step | None) -> Step:
        def play(state: RulesState) -> Step | None:
            names = state.names
            if is_named and type(names["card"]) is Copy:  # the usual case, which is faster so
                if rest:
                    state.agenda.append((rest, names, state.me))
                return play_named(state)
            played = cards(state)
            state.defer(rest)
            state.agenda += [(play_named, {**names, "card": card}, state.me) for card in played[::-1]]
            return None

        return play

    return link


def _run(source: RulePart) -> Link:
    entries, known = source.part("run"), source.program.vocabulary.effects
    if isinstance(entries.data, str):
        entries = replace(entries, data={entries.data: 1})
    for name in entries.data:
        if name not in known:
            span = entries.origin.key_at(name) if entries.origin.parts else entries.origin.span
            source.complain(span, f"the rules have no effect `{name}`", suggest(name, known))
    source.program.runs.setdefault(source.effect, set()).update(entries.data)
    amounts = {name: entries.value(name, plain) for name in entries.data}

    def run(rest: Step | None, state: RulesState) -> Step | None:
        calls = [(name, amount(state)) for name, amount in amounts.items()]
        state.defer(rest)
        return _call(state, source, calls)

    return _linked(run)


KINDS = {
    "draw": StepKind(_draw, ("from", "to"), ("as",)),
    "move": StepKind(_move, ("to",)),
    "shuffle": StepKind(_shuffle),
    "set": StepKind(_store),
    "add": StepKind(_store),
    "let": StepKind(_let),
    "roll": StepKind(roll_step, ("as",)),
    "if": StepKind(_if, (), ("then", "else")),
    "repeat": StepKind(_repeat, ("do",)),
    "while": StepKind(_while, ("do",)),
    "for": StepKind(_for, ("in", "do")),
    "with": StepKind(_with, ("do",)),
    "turns": StepKind(_turns, (), ("first", "until")),
    "next": StepKind(_next),
    "choose": StepKind(choose_step, (), ("else",)),
    "play": StepKind(_play),
    "run": StepKind(_run),
    "end": StepKind(_end),
}
