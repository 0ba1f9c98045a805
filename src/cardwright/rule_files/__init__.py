"""The engine of a rules file: one more rule set, whose rules are the game's own data."""

from typing import Any

from cardwright.model.game import Game
from cardwright.rule_files.checks import CHECKS, PREREQUISITES, engine_of
from cardwright.rule_files.narrator import RulesNarrator
from cardwright.rule_files.search import search_bot
from cardwright.rules.rule_set import RuleSet

_OPTION_TYPES = {bool: "boolean", int: "number", float: "number"}


def rule_set_for(game: Game) -> RuleSet:
    """That of a game which has a rules file."""
    assert game.rules_file
    rules = game.rules_file
    options: dict[str, Any] = {
        name: {"type": _OPTION_TYPES[type(value)]} if type(value) in _OPTION_TYPES else {}
        for name, value in game.options.items()
    }
    return RuleSet(
        options_schema={"properties": options | rules.options_schema["properties"]},
        checks=CHECKS,
        prerequisites=PREREQUISITES,
        engine=engine_of,
        opponents={"search": search_bot},
        playtest_options=lambda game: [{"players": count} for count in rules.players],
        narrator=RulesNarrator,
    )
