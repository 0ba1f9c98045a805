"""Scenarios, which list a game's moves and what must follow: their schema, replaying and recording."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import Any

from cardwright.model.diagnostics import InputError, suggest
from cardwright.model.places import Step
from cardwright.rules.engine import Engine, SetupError, State
from cardwright.rules.moves import Move
from cardwright.rules.rule_set import RuleSet

_MOST_UNLISTED = 10_000

_DRAWS = {
    "description": "The ids of the next cards drawn, in order. Unused ones are fine.",
    "type": "array",
    "items": {"type": "string"},
}
_WINNER = {"description": "The seat that has won, or null.", "type": ["integer", "null"], "minimum": 1}
_ILLEGAL = {"description": "The last move is refused, and no earlier one.", "type": "boolean"}


@dataclass(frozen=True, slots=True)
class Failure:
    """One way in which a scenario failed.

    `path` leads to the scenario's value at fault, such as `("moves", 3)` or `("expect", "coins")`.
    """

    path: tuple[Step, ...]
    message: str
    hint: str


@dataclass(frozen=True, slots=True)
class ReplayResult:
    """The outcome of replaying a scenario.

    `moves` holds every move made, listed or not. An impossible set-up leaves no `state`.
    """

    state: State[Any] | None
    moves: Sequence[Move]
    failures: Sequence[Failure]


def replay(engine: Engine, scenario: Mapping[str, Any]) -> ReplayResult:
    """Runs a scenario that `scenario_schema` accepts, on the engine of its `game` and `options`.

    Each listed move is made at the first moment at which it is legal. Until then, and after the last
    one, the game goes on by itself for as long as it needs only draws and implied moves.
    """
    setup = dict(scenario.get("setup", {}))
    draws = setup.pop("draws", ())
    try:
        run = _Run(engine.start(setup), draws)
    except SetupError as error:
        return ReplayResult(None, (), [Failure(("setup", *error.path), error.message, error.hint)])
    try:
        failures = run.judge(scenario.get("moves", ()), scenario.get("expect", {}))
    except _DeadEndError as dead_end:
        failures = [dead_end.failure]
    return ReplayResult(run.state, run.moves, failures)


def _awaits_draw(state: State[Any]) -> bool:
    choices = state.choices()
    return state.by_chance and bool(choices) and choices[0].verb == "draw"


def _implied_move(state: State[Any], *, is_last: bool) -> Move | None:
    """The move that a scenario need not list here. With `is_last`, it lists no later one."""
    if is_last and not state.passes_to_the_end and len(set(state.choices())) > 1:
        return None
    return state.implied_move()


def facts_of(state: State[Any]) -> dict[str, Any]:
    return {**state.facts(), "winner": None if state.winner is None else state.winner + 1}


def as_plain_data(fact: Any) -> Any:
    if isinstance(fact, Counter):
        return sorted(fact.elements())
    if isinstance(fact, Mapping):
        return {key: as_plain_data(value) for key, value in fact.items()}
    if isinstance(fact, list | tuple):
        return [as_plain_data(item) for item in fact]
    return fact


class _DeadEndError(Exception):
    """Raised when the scenario cannot go on, whatever it expects."""

    def __init__(self, path: tuple[Step, ...], message: str, hint: str) -> None:
        super().__init__(message)
        self.failure = Failure(path, message, hint)


class _Run:
    """One replay in progress: the state, the moves made, and the draws still to come."""

    def __init__(self, state: State[Any], draws: Sequence[str]) -> None:
        self.state = state
        self.moves: list[Move] = []
        self._draws = enumerate(draws)
        self._place: tuple[Step, ...] = ("setup",)

    def judge(self, listed: Sequence[str], expect: Mapping[str, Any]) -> list[Failure]:
        wants_refusal = expect.get("illegal", False)
        self._check_faults()
        for index, written in enumerate(listed):
            if refusal := self._attempt(written, ("moves", index)):
                return self._unmet(expect) if wants_refusal and index == len(listed) - 1 else [refusal]
        if wants_refusal:
            return [Failure(("expect", "illegal"), "every move is legal", "end with the move to be refused")]
        self._go_on_until(None)
        return self._unmet(expect)

    def _attempt(self, written: str, place: tuple[Step, ...]) -> Failure | None:
        """Makes a listed move, or says why the rules refuse it."""
        try:
            move = self.state.engine.read_move(written)
        except InputError as error:
            raise _DeadEndError(place, error.message, error.hint) from error
        tried = self.state
        missed = self._go_on_until(move)
        if move not in self.state.legal_moves():
            reason = tried.why_not(move) or self.state.why_not(move)
            message = f"`{move}` is not legal here" + (f": {reason}" if reason else "")
            return Failure(place, message, _alternatives(move, missed))
        self._place = place
        self._make(move)
        return None

    def _go_on_until(self, wanted: Move | None) -> list[Move]:
        """Makes unlisted moves until `wanted` is legal or none is left. Gives the choices on the way."""
        missed: list[Move] = []
        for _ in range(_MOST_UNLISTED):
            if wanted in self.state.legal_moves():
                return missed
            if _awaits_draw(self.state):
                self._make(self._next_draw())
                continue
            missed += self.state.choices()
            implied = _implied_move(self.state, is_last=wanted is None)
            if implied is None:
                return missed
            self._make(implied)
        raise _DeadEndError(
            self._place, "the game goes on for ever without a choice", "check the rule set's `implied_move`"
        )

    def _next_draw(self) -> Move:
        """The draw that `draws` forces or, once they are used up, the first card of the deck."""
        possible = {move.args[0]: move for move in self.state.choices()}
        index, card = next(self._draws, (0, next(iter(possible))))
        if card not in possible:
            message = f"`{card}` is not in the pile that is drawn from"
            raise _DeadEndError(("setup", "draws", index), message, suggest(card, possible))
        return possible[card]

    def _make(self, move: Move) -> None:
        self.state = self.state.apply(move)
        self.moves.append(move)
        self._check_faults()

    def _check_faults(self) -> None:
        if (fault := self.state.step_fault) and fault.span:
            raise _DeadEndError(self._place, f"{fault.message} ({fault.span.described()})", fault.hint)
        if faults := [fault.message for fault in self.state.faults()]:
            raise _DeadEndError(self._place, "; ".join(faults), "the fault is in the game, not the scenario")

    def _unmet(self, expect: Mapping[str, Any]) -> list[Failure]:
        facts = facts_of(self.state)
        failures = []
        for key, expected in expect.items():
            if key == "illegal":
                continue
            if key not in facts:
                failures.append(Failure(("expect", key), f"the game has no `{key}`", suggest(key, facts)))
            elif not _matches(facts[key], expected):
                message = f"`{key}` is {_written(facts[key])}, not {_written(expected)}"
                failures.append(Failure(("expect", key), message, "correct the expectation or the moves"))
        return failures


def _alternatives(refused: Move, missed: Sequence[Move]) -> str:
    if not missed:
        return "the game is over by then"
    alike = [move for move in missed if (move.seat, move.verb) == (refused.seat, refused.verb)]
    written = [f"`{move}`" for move in dict.fromkeys(alike or missed)]
    return f"the moves possible here are {', '.join(written[:20])}" + (", …" if len(written) > 20 else "")


def _matches(fact: Any, expected: Any) -> bool:
    if isinstance(fact, Counter):
        return isinstance(expected, list) and _matches(
            sorted(fact.elements(), key=str), sorted(expected, key=str)
        )
    if isinstance(fact, Mapping):
        same_keys = isinstance(expected, Mapping) and fact.keys() == expected.keys()
        return same_keys and all(_matches(fact[key], expected[key]) for key in fact)
    if isinstance(fact, list | tuple):
        same_length = isinstance(expected, list) and len(fact) == len(expected)
        return same_length and all(map(_matches, fact, expected))
    return bool(fact == expected)


def _written(fact: Any) -> str:
    return json.dumps(as_plain_data(fact), ensure_ascii=False, default=str)


def scenario_schema(rule_set: RuleSet) -> dict[str, Any]:
    """The JSON Schema of a scenario file for this rule set."""
    return {
        "type": "object",
        "required": ["game"],
        "properties": {
            "game": {
                "description": "A bundled game's name, or a game folder relative to this file.",
                "type": "string",
            },
            "options": {"type": "object", **rule_set.options_schema},
            "setup": _extended(rule_set.setup_schema or {"additionalProperties": False}, draws=_DRAWS),
            "moves": {
                "description": "Each is SEAT VERB ARGS, with seats counted from 1.",
                "type": "array",
                "items": {"type": "string"},
            },
            "expect": _extended(rule_set.expect_schema, winner=_WINNER, illegal=_ILLEGAL),
        },
        "additionalProperties": False,
    }


def as_scenario(engine: Engine, moves: Sequence[Move]) -> dict[str, Any]:
    """The shortest scenario that makes these moves from an ordinary start, and expects their outcome.

    `game` holds the game's name: a caller that saves a folder's scenario puts the path there.
    """
    states = accumulate(moves, State.apply, initial=engine.start({}))
    listed: list[Move] = []
    draws: list[str] = []
    # Backward, because a move can go unlisted only where the next listed one would not jump ahead of it.
    for state, move in reversed(list(zip(states, moves, strict=False))):
        if listed and listed[-1] in state.legal_moves():
            listed.append(move)
        elif _awaits_draw(state) and move in state.choices():
            draws.append(move.args[0])
        elif _awaits_draw(state) or move != _implied_move(state, is_last=not listed):
            listed.append(move)
    scenario = {
        "game": engine.game.name,
        "options": dict(engine.game.options),
        "setup": {"draws": draws[::-1]},
        "moves": [str(move) for move in reversed(listed)],
    }
    outcome = replay(engine, scenario).state
    return {**scenario, "expect": as_plain_data(facts_of(outcome)) if outcome else {}}


def _extended(schema: Mapping[str, Any], **properties: Any) -> dict[str, Any]:
    return {"type": "object", **schema, "properties": {**schema.get("properties", {}), **properties}}
