"""Challenges, forfeits and the prize: taking one up, refusing it, the stop word, and their count."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from cardwright.games.complices.components import GameCard
from cardwright.games.complices.state import ComplicesState, Step
from cardwright.games.complices.terms import LEVELS, OBSTACLE_PILE, PASS, PRIZE_CARDS, SEATS, partner_of
from cardwright.rules import Event, Move, Seat, statistic

_ACCEPT = [Move(seat, "accept") for seat in SEATS]
_REPLIES = [
    (_ACCEPT[seat], *(Move(seat, "refuse", instead) for instead in ((), ("gentler",), ("another",))))
    for seat in SEATS
]
_DONE = [(Move(seat, "done"),) for seat in SEATS]
_STOP_WORD = tuple(Move(seat, "stop") for seat in SEATS)
_PILE_NAMES = {**{level: f"level {level}" for level in LEVELS}, OBSTACLE_PILE: "obstacle forfeits"}


@dataclass(slots=True)
class Dare(Step):
    """The step in which a player accepts or refuses a challenge or a forfeit.

    A card is put to each of `takers` in turn.

    Once taken up, it goes face up before `owner`, if it has one. `another` is the step that picks a different
    card, where the pair may settle on that.
    """

    card: GameCard
    takers: tuple[Seat, ...]
    owner: Seat | None = None
    another: Step | None = None

    def begin(self, state: ComplicesState) -> Sequence[Move]:
        return self._replies(self.takers[0])

    def interjections(self) -> Sequence[Move]:
        return (*_STOP_WORD, *self._replies(partner_of(self.takers[0]))[1:])

    def implied_move(self, state: ComplicesState) -> Move:
        return _ACCEPT[self.takers[0]]

    def perform(self, state: ComplicesState, move: Move) -> None:
        if move.verb == "accept":
            self._take_up(state, move.seat)
            return
        state.events.append(Event(move.verb, move.seat, self.card.id))
        if move.args == ("gentler",):
            state.events.append(Event("gentler", move.seat))
            state.agenda.append(DareInProgress(self.card, self.takers[0], self._next_round(self.owner)))
        elif move.args == ("another",) and self.another:
            state.agenda.append(self.another)
        elif move.verb == "refuse" and (next_round := self._next_round(self.owner)):
            state.agenda.append(next_round)

    def _replies(self, seat: Seat) -> tuple[Move, ...]:
        return _REPLIES[seat] if self.another else _REPLIES[seat][:-1]

    def _take_up(self, state: ComplicesState, seat: Seat) -> None:
        state.events.append(self.card.accepted[seat])
        if self.owner is not None:
            state.discard.remove(self.card)
            state.face_up[self.owner] += (self.card,)
        if self.card.timers:
            state.events.append(self.card.timers[seat])
        state.agenda.append(DareInProgress(self.card, seat, self._next_round(None)))

    def _next_round(self, owner: Seat | None) -> "Dare | None":
        return replace(self, takers=self.takers[1:], owner=owner) if len(self.takers) > 1 else None


@dataclass(slots=True)
class DareInProgress(Step):
    """The step in which a dare is carried out. The stop word ends it, and any round still to come."""

    card: GameCard
    taker: Seat
    next_round: Dare | None

    def begin(self, state: ComplicesState) -> Sequence[Move]:
        return _DONE[self.taker]

    def interjections(self) -> Sequence[Move]:
        return _STOP_WORD

    def perform(self, state: ComplicesState, move: Move) -> None:
        if move.verb == "stop":
            state.events.append(Event("stop", move.seat, self.card.id))
        elif self.next_round:
            state.agenda.append(self.next_round)


@dataclass(slots=True)
class Prize(Step):
    """The step in which the winner picks a challenge as a prize. The first pick decides the level."""

    winner: Seat
    picked: tuple[GameCard, ...] = ()
    left: int = PRIZE_CARDS

    def begin(self, state: ComplicesState) -> Sequence[Move]:
        if not self.left:
            return ()
        claims: dict[GameCard, Move] = {}
        for level in (self.picked[0].pile,) if self.picked else LEVELS:
            if level <= state.ceiling:
                claims |= state.components.claims[level][self.winner]
        for card in self.picked:
            claims.pop(card, None)
        return (PASS[self.winner], *claims.values())

    def perform(self, state: ComplicesState, move: Move) -> None:
        if move.verb == "pass":
            return
        card = state.components.cards[move.args[0]]
        state.events.append(Event("prize", self.winner, card.id))
        picked = (*self.picked, card)
        state.agenda.append(Prize(self.winner, picked, self.left - 1))
        state.agenda.append(
            Dare(
                card,
                (partner_of(self.winner),),
                another=_ReplaceNextStep(Prize(self.winner, picked, self.left)),
            )
        )


@dataclass(slots=True)
class _ReplaceNextStep(Step):
    """A step that puts `step` in place of the next one on the agenda."""

    step: Step

    def begin(self, state: ComplicesState) -> Sequence[Move]:
        state.agenda[-1] = self.step
        return ()


@statistic("dares", "Dares taken up in a game")
def dares_taken(state: ComplicesState) -> Iterator[tuple[str, int]]:
    """By the level of the card. Replays, mirrored rounds and the prize count."""
    cards = state.components.cards
    piles = Counter(
        [cards[event.card].pile for event in state.events if event.kind == "accept" and event.card]
    )
    for pile, name in _PILE_NAMES.items():
        yield name, piles[pile]
