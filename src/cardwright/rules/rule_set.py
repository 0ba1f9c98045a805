"""What a rule set tells cardwright, and how installed ones are found."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from importlib.metadata import entry_points
from typing import Any

from cardwright.model.diagnostics import ContentError, InputError, UsageError, nearest
from cardwright.model.game import Game
from cardwright.rules.check import Check
from cardwright.rules.engine import Engine
from cardwright.rules.narrator import Narrator
from cardwright.rules.playout import Bot, random_bot
from cardwright.rules.statistic import Statistic

ENTRY_POINT = "cardwright.rules"


@dataclass(frozen=True, kw_only=True)
class RuleSet:
    """A game's rules, published under the `cardwright.rules` entry point.

    `card_schema` is the JSON Schema of one card, whose `properties` join those that every game has.
    `options_schema` is that of `options` in `game.yaml`. Both may `$ref` a bundled schema by file name.
    In each of `secret_decks`, `check` requires all cards to print the same back.

    `engine` makes the game playable. It may count on `prerequisites`, those of `checks` that must
    find nothing before it is made. The first of `bots` plays when nobody asks for another.
    `opponents` are bots too slow for `check`, or to be the default of `simulate`. `play` prefers the first.
    `setup_schema` and `expect_schema` describe the rule set's own keys in those parts of a scenario.
    `simulate` adds `statistics` to its own, and counts turns by `stage`: what `begin_turn` numbers.

    `check` has the bots play under the game's own options, and under each mapping that
    `playtest_options` lays over them, such as `{"players": 8}`. Each gets at least one game, so keep
    them few; one that `prerequisites` refuse is left out. It reports a game that does not end, an
    exception, `State.faults`, and the cards of `Engine.cards_to_draw` and `cards_to_play` that no game used.
    """

    card_schema: Mapping[str, Any] = field(default_factory=dict)
    options_schema: Mapping[str, Any] = field(default_factory=dict)
    checks: Sequence[Check[Game]] = ()
    prerequisites: Sequence[Check[Game]] = ()
    secret_decks: Sequence[str] = ()
    engine: Callable[[Game], Engine] | None = None
    bots: Mapping[str, Bot[Any]] = field(default_factory=dict)
    opponents: Mapping[str, Bot[Any]] = field(default_factory=dict)
    playtest_options: Callable[[Game], Iterable[Mapping[str, Any]]] = lambda game: ()
    statistics: Sequence[Statistic] = ()
    stage: str = "stage"
    narrator: Callable[[Game], Narrator[Any]] = Narrator
    setup_schema: Mapping[str, Any] = field(default_factory=dict)
    expect_schema: Mapping[str, Any] = field(default_factory=dict)


def start_engine(rule_set: RuleSet, game: Game, options: Mapping[str, Any] | None = None) -> Engine:
    """The engine for `game`, with `options` over the game's own. They must suit `options_schema`."""
    if rule_set.engine is None:
        raise UsageError(f"the rules of `{game.name}` have no engine, so it cannot be played")
    game = replace(game, options={**game.options, **(options or {})})
    if unmet := [found for check in rule_set.prerequisites for found in check.run(game)]:
        raise ContentError(unmet)
    return rule_set.engine(game)


def bots_of(rule_set: RuleSet) -> dict[str, Bot[Any]]:
    """The bots that can play this game, by name, the default first."""
    return {**rule_set.bots, "random": random_bot, **rule_set.opponents}


@cache
def find_rule_set(name: str) -> RuleSet:
    installed = entry_points(group=ENTRY_POINT)
    if name not in installed.names:
        close = nearest(name, installed.names)
        listed = ", ".join(f"`{known}`" for known in sorted(installed.names)) or "none"
        hint = f"did you mean `{close}`?" if close else "install its package, or remove `rules`."
        raise InputError(f"no rule set named `{name}` is installed", f"{hint} Installed: {listed}")
    try:
        rule_set = installed[name].load()
    except Exception as error:
        raise InputError(f"the rule set `{name}` fails to load: {error}", "reinstall its package") from error
    if not isinstance(rule_set, RuleSet):
        raise InputError(f"`{installed[name].value}` is not a RuleSet", "point the entry point at a RuleSet")
    return rule_set
