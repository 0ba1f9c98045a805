"""Card strength: what getting a card does to a player's chance of winning.

It is measured only where the card was got at random, by a draw or by a random bot's pick, because the
players who got it were then no better placed than those who did not. Each such moment adds
`(got - chance) * result` to the card's `gain`. If the card makes no difference, that is zero on average.
Dividing by the `weight` gives shares of a win. The interval counts each game as one observation.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from math import sqrt
from operator import attrgetter
from typing import Any

from cardwright.model.simulation import Z_95, Estimate, Strength
from cardwright.rules.engine import Pick, State
from cardwright.rules.moves import Move, Seat

FEWEST_GAMES = 30
"""A card that players got in fewer games has no strength: its interval could not be trusted."""

_DRAW = ""  # in place of a verb
# Sums are whole numbers of this fraction, so that the order of adding them does not matter.
_UNIT = 2**20
# A verb takes cards if this share of those that it offers are not the player's own.
_FOREIGN_SHARE = 0.1

_args = attrgetter("args")


@dataclass(slots=True)
class StrengthTally:
    """`sums` is keyed by a verb, a card and the name of a sum.

    `offered` counts the cards that each verb offered, and `foreign` those that were not the player's own.
    `results` holds each way in which a game ended.
    """

    sums: Counter[tuple[str, str, str]] = field(default_factory=Counter)
    offered: Counter[str] = field(default_factory=Counter)
    foreign: Counter[str] = field(default_factory=Counter)
    results: set[tuple[Seat, ...]] = field(default_factory=set)

    def __add__(self, other: "StrengthTally") -> "StrengthTally":
        sums = self.sums.copy()
        sums.update(other.sums)  # `+` would drop what is negative
        return StrengthTally(
            sums, self.offered + other.offered, self.foreign + other.foreign, self.results | other.results
        )

    @property
    def taking_verbs(self) -> list[str]:
        """Those that gain a card, as from a market or in a draft, rather than use one from the hand."""
        return sorted(
            verb for verb, count in self.offered.items() if self.foreign[verb] >= _FOREIGN_SHARE * count
        )

    def strengths(self, cards: Collection[str]) -> Iterator[tuple[str, Strength]]:
        """A card that players can take is judged by that, and any other by its draws."""
        verbs = self.taking_verbs
        for card in cards if len(self.results) > 1 else ():
            taken_by = [verb for verb in verbs if self.sums[verb, card, "weight"]]
            verb = max(taken_by, key=lambda verb: self.sums[verb, card, "weight"], default=_DRAW)
            if self.sums[verb, card, "games"] >= FEWEST_GAMES:
                yield card, Strength(self._estimate(verb, card), verb or "draw")

    def _estimate(self, verb: str, card: str) -> Estimate:
        """A ratio of two sums over games, with the usual standard error of a ratio."""
        games, gain, weight, gain_squared, product, weight_squared = (
            self.sums[verb, card, name] for name in ("games", "gain", "weight", "gain²", "product", "weight²")
        )
        mean = gain / weight
        squares = max(gain_squared - 2 * mean * product + mean**2 * weight_squared, 0)
        margin = Z_95 * sqrt(squares * games / (games - 1)) / weight
        mean, low, high = (min(max(value, -1), 1) for value in (mean, mean - margin, mean + margin))
        return Estimate(mean, low, high, games)


class CardWatch:
    """Notes the cards that each player of one game got, and those that they could have got.

    Picks count towards strength only if they are made `at_random`.
    """

    def __init__(self, cards: Collection[str], at_random: bool) -> None:
        self._cards, self._at_random = cards, at_random
        self._moments: list[tuple[Move, Sequence[Move], Sequence[Pick | None] | None, int]] = []
        self._gain: defaultdict[tuple[str, str], float] = defaultdict(float)
        self._weight: defaultdict[tuple[str, str], float] = defaultdict(float)
        self._drawn: defaultdict[str, set[Seat]] = defaultdict(set)
        self._last_offered: defaultdict[str, dict[int, Seat]] = defaultdict(dict)

    def see(self, state: State[Any], choices: Sequence[Move], move: Move) -> None:
        """Call it before each move is made."""
        if state.by_chance:
            if move.args and move.args[0] in self._cards:
                self._moments.append((move, tuple(choices), None, len(state.events)))
        elif any(map(_args, choices)) and state.winner is None:
            self._moments.append((move, tuple(choices), state.picks(), 0))

    def add_to(self, tally: StrengthTally, state: State[Any]) -> None:
        """Call it once, with the last state of a game that finished."""
        winners = tuple(state.tied_winners()) if state.winner is None else (state.winner,)
        results = _results(winners, state.engine.seats)
        tally.results.add(winners)
        # Draws are many, so those with the same seat and odds are counted together.
        drawable: defaultdict[tuple[Seat, int], list[Move]] = defaultdict(list)
        events, gain, weight = state.events, self._gain, self._weight
        for move, choices, picks, at in self._moments:
            if picks is not None:
                self._note_offers(tally, choices, picks)
                if self._at_random and len(choices) > 1:
                    self._note_pick(move, choices, picks, results[move.seat])
                continue
            card, seat = move.args[0], move.seat
            if at < len(events) and events[at].card == card:
                seat = events[at].seat  # one player may deal to another
            elif move.verb != "draw":
                continue
            self._drawn[card].add(seat)
            self._last_offered.pop(card, None)
            gain[_DRAW, card] += results[seat]
            weight[_DRAW, card] += 1 - choices.count(move) / len(choices)
            drawable[seat, len(choices)] += choices
        for (seat, size), moves in drawable.items():
            share = results[seat] / size
            for args, count in Counter(map(_args, moves)).items():
                if args:
                    gain[_DRAW, args[0]] -= share * count
        self._add_sums(tally.sums)

    def _note_offers(
        self, tally: StrengthTally, choices: Sequence[Move], picks: Sequence[Pick | None]
    ) -> None:
        for move, pick in zip(choices, picks, strict=True):
            if pick is None:
                continue
            (card, copy), seat = pick, move.seat
            if copy is None:
                is_foreign = seat not in self._drawn[card]
            else:
                is_foreign = not self._drawn[card] or self._last_offered[card].get(copy, seat) != seat
                self._last_offered[card][copy] = seat
            tally.offered[move.verb] += 1
            tally.foreign[move.verb] += is_foreign

    def _note_pick(
        self, move: Move, choices: Sequence[Move], picks: Sequence[Pick | None], result: float
    ) -> None:
        keys = [pick and (each.verb, pick[0]) for each, pick in zip(choices, picks, strict=True)]
        for key in filter(None, keys):
            self._gain[key] -= result / len(keys)
        if key_taken := keys[choices.index(move)]:
            self._gain[key_taken] += result
            self._weight[key_taken] += 1 - keys.count(key_taken) / len(keys)

    def _add_sums(self, sums: Counter[tuple[str, str, str]]) -> None:
        for (verb, card), exact in self._gain.items():
            gain, weight = round(exact * _UNIT), round(self._weight.get((verb, card), 0) * _UNIT)
            sums[verb, card, "gain"] += gain
            sums[verb, card, "gain²"] += gain * gain
            if weight:
                sums[verb, card, "games"] += 1
                sums[verb, card, "weight"] += weight
                sums[verb, card, "weight²"] += weight * weight
                sums[verb, card, "product"] += gain * weight


def _results(winners: Sequence[Seat], seats: int) -> list[float]:
    """Each seat's share of the win, less an even share. For a lone player, an even share is a half."""
    if len(winners) in (0, seats):
        return [0.0 if seats > 1 else 0.5 if winners else -0.5] * seats
    return [(seat in winners) / len(winners) - 1 / seats for seat in range(seats)]
