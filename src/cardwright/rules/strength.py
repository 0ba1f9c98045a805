"""Card strength: what getting a card does to a player's chance of winning.

It is measured only where the card was got at random, by a draw or by a random bot's pick, because the
players who got it were then no better placed than those who did not. Each such moment adds
`(got - chance) * result` to the card's `gain`. If the card makes no difference, that is zero on average.
Dividing by the `weight` gives shares of a win. The interval counts each game as one observation.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import chain
from math import sqrt
from operator import attrgetter
from typing import Any

from cardwright.model.estimates import Z_95, Estimate
from cardwright.model.simulation import Strength
from cardwright.rules.engine import Pick, State
from cardwright.rules.moves import Move, Seat

# A card that players got in fewer games has no strength: its interval could not be trusted.
_FEWEST_GAMES = 30
_DRAW = ""  # in place of a verb
# Sums are whole numbers of this fraction, so that the order of adding them does not matter.
_UNIT = 2**20
# A verb takes cards if this share of those that it offers are not the player's own.
_FOREIGN_SHARE = 0.1

_args = attrgetter("args")
_Args = tuple[str, ...]
_ByCard = defaultdict[str, float]


@dataclass(slots=True)
class _Sums:
    """Over games, for one card and one way to get it. `games` are those in which somebody got it."""

    games: int = 0
    gain: int = 0
    weight: int = 0
    gain_squared: int = 0
    weight_squared: int = 0
    product: int = 0

    def __add__(self, other: "_Sums") -> "_Sums":
        return _Sums(*(getattr(self, name) + getattr(other, name) for name in self.__slots__))

    @property
    def estimate(self) -> Estimate:
        """A ratio of two sums, with the usual standard error of a ratio."""
        mean = self.gain / self.weight
        squares = max(self.gain_squared - 2 * mean * self.product + mean**2 * self.weight_squared, 0)
        margin = Z_95 * sqrt(squares * self.games / (self.games - 1)) / self.weight
        mean, low, high = (min(max(value, -1), 1) for value in (mean, mean - margin, mean + margin))
        return Estimate(mean, low, high, self.games)


@dataclass(slots=True)
class StrengthTally:
    """`sums` is keyed by a verb and a card.

    `offered` counts the cards that each verb offered, and `foreign` those that were not the player's own.
    `results` holds each way in which a game ended.
    """

    sums: defaultdict[tuple[str, str], _Sums] = field(default_factory=lambda: defaultdict(_Sums))
    offered: Counter[str] = field(default_factory=Counter)
    foreign: Counter[str] = field(default_factory=Counter)
    results: set[tuple[Seat, ...]] = field(default_factory=set)

    def __add__(self, other: "StrengthTally") -> "StrengthTally":
        sums = self.sums.copy()
        for key, more in other.sums.items():
            sums[key] += more
        return StrengthTally(
            sums, self.offered + other.offered, self.foreign + other.foreign, self.results | other.results
        )

    @property
    def taking_verbs(self) -> list[str]:
        """Those that gain a card, as from a market or in a draft, rather than use one from the hand."""
        return sorted(
            verb for verb, count in self.offered.items() if self.foreign[verb] >= _FOREIGN_SHARE * count
        )

    @property
    def needs_few_draws(self) -> bool:
        """Whether players take cards, and draw each of the others many times a game, as in a deck-builder."""
        drawn = [sums for verb, sums in self._chosen().values() if verb == _DRAW]
        return bool(self.taking_verbs) and all(sums.weight >= 3 * _UNIT * sums.games for sums in drawn)

    def strengths(self) -> dict[str, Strength]:
        return {
            card: Strength(sums.estimate, verb or "draw")
            for card, (verb, sums) in self._chosen().items()
            if sums.games >= _FEWEST_GAMES and len(self.results) > 1
        }

    def _chosen(self) -> dict[str, tuple[str, _Sums]]:
        """A card that players take is judged by the verb that takes it most, and any other by its draws."""
        verbs = (_DRAW, *self.taking_verbs)
        usable = sorted(
            (verb != _DRAW, sums.weight, verb, card)
            for (verb, card), sums in self.sums.items()
            if sums.weight and verb in verbs
        )
        return {card: (verb, self.sums[verb, card]) for *_, verb, card in usable}


class CardWatch:
    """Notes the cards that each player of one game got, and those that they could have got.

    Picks count towards strength only if they are made `at_random`. Without `draws`, it notes only picks.
    """

    def __init__(self, cards: Collection[str], *, at_random: bool, draws: bool) -> None:
        self._cards, self._at_random, self._draws = cards, at_random, draws
        self._moments: list[tuple[Move, Sequence[Move], Sequence[Pick | None] | None, int]] = []
        self._gains: defaultdict[str, _ByCard] = defaultdict(lambda: defaultdict(float))  # by verb
        self._weights: defaultdict[str, _ByCard] = defaultdict(lambda: defaultdict(float))
        self._offered: list[str] = []  # the verb of each card that was offered
        self._foreign: list[str] = []
        self._drawn: defaultdict[str, set[Seat]] = defaultdict(set)
        self._last_offered: defaultdict[str, dict[int, Seat]] = defaultdict(dict)

    def see(self, state: State[Any], choices: Sequence[Move], move: Move) -> None:
        """Call it before each move is made."""
        if state.by_chance:
            if self._draws and move.args and move.args[0] in self._cards:
                self._moments.append((move, choices[:], None, len(state.events)))
        elif any(map(_args, choices)) and state.winner is None and any(picks := state.picks()):
            self._moments.append((move, choices[:], picks, 0))

    def add_to(self, tally: StrengthTally, state: State[Any]) -> None:
        """Call it once, with the last state of a game that finished."""
        winners = tuple(state.tied_winners()) if state.winner is None else (state.winner,)
        results = _results(winners, state.engine.seats)
        tally.results.add(winners)
        draws = _Draws()
        events, drawn, last_offered = state.events, self._drawn, self._last_offered
        for move, choices, picks, at in self._moments:
            if picks is not None:
                if self._draws:
                    self._note_offers(choices, picks)
                if self._at_random and len(choices) > 1:
                    self._note_pick(move, choices, picks, results[move.seat])
                continue
            seat, verb, args = move
            card = args[0]
            if at < len(events) and events[at].card == card:
                seat = events[at].seat  # one player may deal to another
            elif verb != "draw":
                continue
            drawn[card].add(seat)
            last_offered.pop(card, None)
            draws.add(args, list(map(_args, choices)), results[seat])
        tally.offered.update(self._offered)
        tally.foreign.update(self._foreign)
        _add_sums(tally, _DRAW, draws.gains(), draws.weights)
        for verb, gains in self._gains.items():
            _add_sums(tally, verb, gains, self._weights[verb])

    def _note_offers(self, choices: Sequence[Move], picks: Sequence[Pick | None]) -> None:
        offers, foreign = self._offered, self._foreign
        for move, pick in zip(choices, picks, strict=True):
            if pick is None:
                continue
            (card, copy), seat = pick, move.seat
            if copy is None:
                is_foreign = seat not in self._drawn[card]
            else:
                is_foreign = not self._drawn[card] or self._last_offered[card].get(copy, seat) != seat
                self._last_offered[card][copy] = seat
            offers.append(move.verb)
            if is_foreign:
                foreign.append(move.verb)

    def _note_pick(
        self, move: Move, choices: Sequence[Move], picks: Sequence[Pick | None], result: float
    ) -> None:
        keys = [pick and (each.verb, pick[0]) for each, pick in zip(choices, picks, strict=True)]
        for verb, card in filter(None, keys):
            self._gains[verb][card] -= result / len(keys)
        if key_taken := keys[choices.index(move)]:
            verb, card = key_taken
            self._gains[verb][card] += result
            self._weights[verb][card] += 1 - keys.count(key_taken) / len(keys)


class _Draws:
    """The gain and the weight of each card, from the draws of one game.

    A draw lowers the gain of every card in its pile. For speed, that is summed for the pile, and passed
    on to a card when it leaves. A pile is recognised by holding just what an earlier draw left.
    """

    def __init__(self) -> None:
        self.weights: _ByCard = defaultdict(float)
        self._gains: _ByCard = defaultdict(float)
        self._piles: defaultdict[int, list[tuple[list[_Args], float]]] = defaultdict(list)  # by size

    def add(self, drawn: _Args, pile: list[_Args], result: float) -> None:
        size, card = len(pile), drawn[0]
        expected, alike = result / size, self._piles[size]
        if alike and alike[-1][0] == pile:
            expected += alike.pop()[1]
        self.weights[card] += 1 - pile.count(drawn) / size
        self._gains[card] += result - expected
        pile.remove(drawn)
        self._piles[size - 1].append((pile, expected))

    def gains(self) -> _ByCard:
        """Call it once, after the last draw."""
        gains = self._gains
        for pile, expected in chain.from_iterable(self._piles.values()):
            for args in filter(None, pile):
                gains[args[0]] -= expected
        return gains


def _add_sums(tally: StrengthTally, verb: str, gains: _ByCard, weights: _ByCard) -> None:
    by_key = tally.sums
    for card, exact in gains.items():
        sums, gain = by_key[verb, card], round(exact * _UNIT)
        sums.gain += gain
        sums.gain_squared += gain * gain
        if card in weights and (weight := round(weights[card] * _UNIT)):
            sums.games += 1
            sums.weight += weight
            sums.weight_squared += weight * weight
            sums.product += gain * weight


def _results(winners: Sequence[Seat], seats: int) -> list[float]:
    """Each seat's share of the win, less an even share. For a lone player, an even share is a half."""
    if len(winners) in (0, seats):
        return [0.0 if seats > 1 else 0.5 if winners else -0.5] * seats
    return [(seat in winners) / len(winners) - 1 / seats for seat in range(seats)]
