"""Scenarios as data: their schema, and the scenario of a game that was played."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import Any

from cardwright.rules.engine import Engine, State
from cardwright.rules.moves import Move
from cardwright.rules.replay import as_plain_data, awaits_draw, facts_of, implied_move, replay
from cardwright.rules.rule_set import RuleSet

_DRAWS = {
    "description": "The ids of the next cards drawn, in order. Unused ones are fine.",
    "type": "array",
    "items": {"type": "string"},
}
_WINNER = {"description": "The seat that has won, or null.", "type": ["integer", "null"], "minimum": 1}
_ILLEGAL = {"description": "The last move is refused, and no earlier one.", "type": "boolean"}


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
        elif awaits_draw(state) and move in state.choices():
            draws.append(move.args[0])
        elif awaits_draw(state) or move != implied_move(state, is_last=not listed):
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
