"""A bot that plays as a willing couple does, for statistics that resemble real evenings."""

from collections.abc import Sequence
from math import floor
from random import Random

from cardwright.games.complices.components import GameCard
from cardwright.games.complices.effects import Effect, EffectList, MovePawn, Release, Steal, Swap
from cardwright.games.complices.state import View
from cardwright.games.complices.terms import partner_of
from cardwright.rules import Move

_REFUSES = 0.05
_ANSWERS = 0.5
_PLAYS = 0.9


def sensible(view: View, moves: Sequence[Move], rng: Random) -> Move:
    """Plays a useful card on most turns and a winning one at once, and seldom refuses.

    Where a seat may accept or pass, that is the first of its moves.
    """
    match moves[1].verb:
        case "refuse":
            return _any_of(moves[1:], rng) if rng.random() < _REFUSES else moves[0]
        case "play":
            return _play(view, moves[1:], rng) or moves[0]
        case "prize":
            return _any_of(moves[1:], rng)
        case _:
            return _any_of(moves, rng)


def _play(view: View, plays: Sequence[Move], rng: Random) -> Move | None:
    hand = {card.id: card for card in view.hand}
    useful = []
    eagerness = _PLAYS
    for play in plays:
        card = hand[play.args[0]]
        if card.effect is None:
            useful.append(play)
        elif _wins(view, card):
            return play
        elif _helps(view, card.effect):
            useful.append(play)
            eagerness = _ANSWERS if card.answers else _PLAYS
    return _any_of(useful, rng) if useful and rng.random() < eagerness else None


def _wins(view: View, card: GameCard) -> bool:
    square = view.pawns[view.seat]
    for effect in card.effects:
        if isinstance(effect, MovePawn) and not effect.touches_partner:
            square = max(0, square + effect.squares)
            if square >= view.finish:
                return True
        elif isinstance(effect, Swap):
            square = view.pawns[partner_of(view.seat)]
    return False


def _helps(view: View, effect: Effect) -> bool:
    match effect:
        case EffectList():
            useful = [each for each in effect.effects if _helps(view, each)]
            # Only a swap can do harm when it does not help.
            return bool(useful) and all(each in useful for each in effect.effects if isinstance(each, Swap))
        case Steal():
            return view.partner_holds > 0
        case Release():
            return bool(view.running[view.seat])
        case Swap():
            return view.pawns[view.seat] < view.pawns[partner_of(view.seat)]
        case _:
            return True


def _any_of(moves: Sequence[Move], rng: Random) -> Move:
    return moves[floor(rng.random() * len(moves))]
