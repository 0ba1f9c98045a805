"""Runs the checks by playing."""

from collections.abc import Sequence
from typing import NamedTuple

from cardwright.checks.playing import PLAYING_CHECKS
from cardwright.checks.policy import Policy
from cardwright.model.diagnostics import ContentError, Diagnostic, Severity
from cardwright.model.game import Game
from cardwright.rules.playtest import PlaytestOptions, playtest
from cardwright.workflows.loading import rule_set_of


class Played(NamedTuple):
    """Unless the games were `complete`, they may have missed something."""

    diagnostics: Sequence[Diagnostic] = ()
    complete: bool = False


def checked_by_playing(game: Game, effort: PlaytestOptions, policy: Policy, *, sound: bool) -> Played:
    """In a game that is not `sound`, cards that stay out of play would only echo its errors."""
    rule_set = rule_set_of(game)
    if rule_set.engine is None or effort.games == 0:
        return Played(complete=rule_set.engine is None)
    try:
        test = playtest(rule_set, game, effort, search=sound)
    except ContentError as unmet:
        message = f"no game was played, as the engine cannot start with `{unmet.diagnostics[0].id}`"
        hint = "fix what that check finds, to have the deck play-tested"
        return Played(policy.applied([_note(game, message, hint)]) if sound else ())
    found = policy.applied(problem for each in PLAYING_CHECKS for problem in each.run(test))
    unseen = len(test.waited_for)
    if sound and unseen and not test.exhausted and not (test.troubled and found):
        message = f"{test.games:,} games were too few to bring {unseen:,} of the cards into play"
        found += policy.applied([_note(game, message, "play more with `cardwright check --games N`")])
    return Played(found, test.exhausted)


def _note(game: Game, message: str, hint: str) -> Diagnostic:
    return Diagnostic("not-play-tested", Severity.NOTE, game.origin.at("rules"), message, hint)
