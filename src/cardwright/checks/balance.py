"""Checks that simulated games stay within the ranges of `balance` in `game.yaml`."""

from collections.abc import Callable, Iterator
from math import inf
from typing import TYPE_CHECKING, NamedTuple

from cardwright.model.diagnostics import Problem, Severity
from cardwright.model.game import Game
from cardwright.model.wording import as_points
from cardwright.rules.check import check

if TYPE_CHECKING:
    from cardwright.model.estimates import Estimate
    from cardwright.model.simulation import Simulation


class Simulated(NamedTuple):
    game: Game
    found: "Simulation"


@check("bad-balance", Severity.ERROR)
def bad_balance(game: Game) -> Iterator[Problem]:
    """`balance` needs `rules` to play by, and no range's `min` may be above its `max`."""
    if game.balance and not game.rules:
        message, hint = "`balance` cannot be tested, as the game has no rules", "add `rules: rules.yaml`"
        yield Problem(game.origin.key_at("balance"), message, hint)
    for name in ("turns", "first-mover", "strength"):
        least, most = _range(game, name)
        if least > most:
            yield Problem(game.origin.at("balance", name), "`min` is above `max`", "swap them")


@check("game-length", Severity.ERROR)
def game_length(run: Simulated) -> Iterator[Problem]:
    """The mean number of turns must be within `turns`, in the game's `balance`.

    It fails only if the whole 95% interval is outside that range.
    """
    if run.found.turns and (outside := _outside(run, "turns", run.found.turns.estimate, "{:.1f}".format)):
        hint = "change what ends the game, or the range"
        yield Problem(run.game.origin.at("balance", "turns"), f"the mean number of turns is {outside}", hint)


@check("first-mover-advantage", Severity.ERROR)
def first_mover_advantage(run: Simulated) -> Iterator[Problem]:
    """The first mover's share of the wins must be within `first-mover`, in the game's `balance`.

    It fails only if the whole 95% interval is outside that range.
    """
    share = run.found.first_mover
    if share and (outside := _outside(run, "first-mover", share, "{:.1%}".format)):
        hint = "give the players who win less a better start, or change the range"
        yield Problem(run.game.origin.at("balance", "first-mover"), f"the first mover wins {outside}", hint)


@check("card-strength", Severity.ERROR)
def card_strength(run: Simulated) -> Iterator[Problem]:
    """Each card's strength must be within `strength`, in the game's `balance`.

    It fails only if the whole 95% interval is outside that range. An example is a creature of cost 1 and
    power 12, among others whose power is near their cost.
    """
    cards = {card.id: card for card in run.game.cards}
    for card in run.found.ranking:
        if outside := _outside(run, "strength", card.strength, lambda share: f"{as_points(share)}%"):
            is_strong = card.strength.low > _range(run.game, "strength")[1]
            change = "weaker or dearer" if is_strong else "stronger or cheaper"
            yield cards[card.id].problem(
                message=f"`{card.id}` changes a player's chance of winning by {outside}",
                hint=f"make it {change}, or give it `allow: [card-strength]` if that is meant",
            )


BALANCE_CHECKS = (game_length, first_mover_advantage, card_strength)


def _range(game: Game, name: str) -> tuple[float, float]:
    """A bound is a number, or a percentage such as `55%`."""
    written = game.balance.get(name, {})
    least, most = (
        float(bound.rstrip("%")) / 100 if isinstance(bound, str) else bound
        for bound in (written.get("min", -inf), written.get("max", inf))
    )
    return least, most


def _outside(run: Simulated, name: str, found: "Estimate", written: Callable[[float], str]) -> str:
    """The figure and the bound that it breaks, or nothing if its interval reaches the range."""
    least, most = _range(run.game, name)
    if found.low <= most and least <= found.high:
        return ""
    bound = f"at most {written(most)}" if found.low > most else f"at least {written(least)}"
    interval = f"95% interval {written(found.low)} to {written(found.high)}, in {run.found.games:,} games"
    return f"{written(found.mean)} ({interval}), but `balance` asks for {bound}"
