"""The bots of Complot. All gather coins, attack the strongest rival and keep the best cards.

They differ in how readily they lie and challenge.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import comb
from random import Random

from cardwright.games.complot.lineup import Action, Lineup
from cardwright.games.complot.terms import HAND
from cardwright.games.complot.view import Cards, Claim, Question, View
from cardwright.rules import Move, Seat

# Moves are valued in coins. Random noise on each keeps two bots from repeating a stand-off for ever.
_CARD_VALUE = 7.0
_NOISE = 1.2
# How likely a player is to claim a card that it lacks, and to leave unused a block that it holds.
_LIE = 0.15
_MISSED_BLOCK = 0.05


@dataclass(frozen=True)
class BluffingBot:
    """A bot. `bluffs` is how readily it lies, and `doubts` how readily it challenges, from 0 to 1."""

    bluffs: float
    doubts: float

    def __call__(self, view: View, moves: Sequence[Move], rng: Random) -> Move:
        if view.question is Question.CHALLENGE and view.claim:
            return moves[-1] if self.challenges(view, view.claim, rng) else moves[0]
        if view.question is Question.ACT:
            return self._act(view, moves, rng)
        if view.question is Question.BLOCK:
            return self._block(view, moves, rng)
        if view.question is Question.JUDGE:
            return moves[-1] if _is_worth_swapping(view) else moves[0]
        sign = 1 if view.question is Question.KEEP else -1
        return max(moves, key=lambda move: sign * _worth(view.lineup, move.args) + rng.random() * _NOISE)

    def challenges(self, view: View, claim: Claim, rng: Random) -> bool:
        if _is_about_to_lose(view, claim):
            return True
        return rng.random() < self.doubts * (1 if _concerns(view, claim) else 0.3)

    def would_bluff(self, view: View, card: str, rng: Random) -> bool:
        """Whether it would falsely claim this character now. It keeps to a story that could be true."""
        history = view.histories[view.seat]
        if not self.bluffs or card in history.lacks or len(history.claimed | {card}) > len(view.hand):
            return False
        return card in history.claimed or rng.random() < self.bluffs * len(view.hand) / HAND

    def success(self, view: View, action: Action, target: Seat | None) -> float:
        """The chance that nobody blocks the action."""
        others = range(len(view.holding)) if target is None else (target,)
        for seat in others:
            if (
                seat != view.seat
                and view.holding[seat]
                and not view.histories[seat].claimed.isdisjoint(action.blockers)
            ):
                return 0.1
        return 0.75

    def _act(self, view: View, moves: Sequence[Move], rng: Random) -> Move:
        actions = view.lineup.actions
        willing = {verb: self._is_willing(view, action, rng) for verb, action in actions.items()}
        best, most = moves[0], float("-inf")
        for move in moves:
            if willing[move.verb]:
                action, target = actions[move.verb], int(move.args[0]) - 1 if move.args else None
                value = _value(view, action, target)
                if action.blockers:
                    value *= self.success(view, action, target)
                if (value := value + rng.random() * _NOISE) > most:
                    best, most = move, value
        return best

    def _is_willing(self, view: View, action: Action, rng: Random) -> bool:
        if action.denies in view.hand and rng.random() >= self.bluffs:
            return False
        return not action.claims or action.claims in view.hand or self.would_bluff(view, action.claims, rng)

    def _block(self, view: View, moves: Sequence[Move], rng: Random) -> Move:
        assert view.attempt
        declined, *blocks = moves
        if true := [move for move in blocks if move.args[0] in view.hand]:
            return true[0]
        claimed = view.histories[view.seat].claimed
        lie = max(blocks, key=lambda move: (move.args[0] in claimed, rng.random()))
        if view.attempt.action.verb == "assassinate" and len(view.hand) == 1:
            return lie if self.bluffs else declined
        worth_it = view.attempt.target == view.seat or rng.random() < 0.2
        return lie if worth_it and self.would_bluff(view, lie.args[0], rng) else declined


@dataclass(frozen=True)
class CardCounter(BluffingBot):
    """A bot that works out the odds of each claim from the cards seen, and tells only plausible lies."""

    def challenges(self, view: View, claim: Claim, rng: Random) -> bool:
        holds = _chance_of_holding(view, claim.seat, claim.card, denied=claim.denial)
        false = holds if claim.denial else 1 - holds
        if false == 1 or _is_about_to_lose(view, claim):
            return True
        # With others at the table, a lost challenge costs this seat alone, and a won one profits all.
        duel = sum(map(bool, view.holding)) == 2
        needed = 0.5 if duel else 0.6 if _concerns(view, claim) else 0.85
        return false > needed + 0.1 * (len(view.hand) == 1) or (duel and rng.random() < self.doubts)

    def would_bluff(self, view: View, card: str, rng: Random) -> bool:
        if card in view.histories[view.seat].unused_blocks or not super().would_bluff(view, card, rng):
            return False
        return _unseen_copies(view, card) >= view.lineup.copies - 1

    def success(self, view: View, action: Action, target: Seat | None) -> float:
        if target is None:
            return super().success(view, action, target)
        if not view.histories[target].claimed.isdisjoint(action.blockers):
            return 0.1
        chance = 1.0
        for blocker in action.blockers:
            chance *= 1 - _chance_of_holding(view, target, blocker)
        return chance


honest = BluffingBot(bluffs=0, doubts=0.08)
bluffer = BluffingBot(bluffs=0.6, doubts=0.12)
counter = CardCounter(bluffs=0.12, doubts=0.05)


def _concerns(view: View, claim: Claim) -> bool:
    """Whether the claim stands in this seat's way."""
    attempt = view.attempt
    return attempt is not None and view.seat == (attempt.seat if claim.blocks else attempt.target)


def _is_about_to_lose(view: View, claim: Claim) -> bool:
    """Whether its last card falls to this assassin unless he is exposed."""
    attempt = view.attempt
    if len(view.hand) > 1 or attempt is None or claim.blocks or attempt.target != view.seat:
        return False
    return attempt.action.verb == "assassinate" and view.hand[0] not in attempt.action.blockers


def _value(view: View, action: Action, target: Seat | None) -> float:
    coins = view.coins
    threat = 0.0 if target is None else 0.4 * view.holding[target] + 0.12 * min(coins[target], 10)
    match action.verb:
        case "coup" | "assassinate":
            return _CARD_VALUE + threat - 0.25 * action.cost
        case "steal" if target is not None:
            return 1.3 * min(action.take, coins[target]) + 0.3 * threat
        case "exchange":
            return 1.9 + 0.2 * action.draw - 0.35 * _worth(view.lineup, view.hand) / len(view.hand)
        case "examine" if target is not None:
            return 0.0 if view.glimpsed[target] else 0.6 + 0.3 * threat
        case "embezzle":
            return view.reserve - action.cost - 0.2
        case "convert":
            return _value_of_converting(view, target) - 0.5 * (
                action.cost if target is None else action.other
            )
        case _:
            return action.gain - action.cost


def _value_of_converting(view: View, target: Seat | None) -> float:
    """What it is worth to join the faction of the rivals who are rich enough to attack."""
    coup, own = view.lineup.actions.get("coup"), view.factions[view.seat]
    armed = [
        seat for seat, coins in enumerate(view.coins) if coup and coins >= coup.cost and view.holding[seat]
    ]
    if sum(map(bool, view.holding)) == 2:
        return 0
    sides = [
        1 if view.factions[seat] != own else -1
        for seat in armed
        if seat != view.seat and target in (None, seat)
    ]
    return 0.6 + 2.2 * sum(sides)


def _worth(lineup: Lineup, cards: Cards) -> float:
    """What the powers of these characters bring in a turn, roughly. A second copy adds nothing."""
    worth = 0.0
    for action in lineup.actions.values():
        deadly = action.verb == "assassinate"
        if action.claims in cards:
            worth += (
                action.gain + action.take + (max(_CARD_VALUE - action.cost, 0) * 0.7 if deadly else 0) or 0.6
            )
        if any(card in action.blockers for card in cards):
            worth += 2.2 if deadly else 0.5 * action.take + 0.2 * action.gain
    return worth


def _is_worth_swapping(view: View) -> bool:
    """Whether the examined card is strong enough to take away. A weak one is left, and now known."""
    assert view.attempt
    assert view.attempt.target is not None
    lineup = view.lineup
    average = sum(_worth(lineup, (card,)) for card in lineup.characters) / len(lineup.characters)
    return _worth(lineup, (view.glimpsed[view.attempt.target] or "",)) > average


def _unseen_copies(view: View, card: str) -> int:
    """The copies that may be in the deck, or in a hand that this seat has not looked into."""
    seen = view.hand.count(card) + view.drawn.count(card) + view.glimpsed.count(card)
    return view.lineup.copies - seen - sum(cards.count(card) for cards in view.lost)


def _chance_of_holding(view: View, seat: Seat, card: str, *, denied: bool = False) -> float:
    """The chance that a seat holds a character.

    It is 0 or 1 only when that is certain. With `denied`, the seat has just said that it does not.
    """
    history, glimpsed = view.histories[seat], view.glimpsed[seat]
    if glimpsed == card:
        return 1
    hidden, copies = view.holding[seat] - bool(glimpsed), _unseen_copies(view, card)
    if card in history.lacks or not hidden or copies <= 0:
        return 0
    seen = len(view.hand) + len(view.drawn) + sum(map(len, view.lost)) + sum(map(bool, view.glimpsed))
    unseen = len(view.lineup.characters) * view.lineup.copies - seen
    lacking = comb(unseen - copies, hidden) / comb(unseen, hidden)
    holding = (
        (1 - lacking) * (_MISSED_BLOCK if card in history.unused_blocks else 1) * (_LIE if denied else 1)
    )
    if card in history.claimed:
        lacking *= _LIE
        if len(history.claimed) > view.holding[seat]:
            holding *= _LIE  # it has claimed more characters than it has cards, so it does lie
    return holding / (holding + lacking)
