"""Challenges, forfeits and the prize: taking one up, refusing it, the stop word, and their count."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from cardwright.games.complices.components import Piece
from cardwright.games.complices.state import Race, Step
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
    """A card is put to each of `takers` in turn.

    Once taken up, it goes face up before `owner`, if it has one. `another` is the step that picks a
    different card, where the pair may settle on that.
    """

    card: Piece
    takers: tuple[Seat, ...]
    owner: Seat | None = None
    another: Step | None = None

    def begin(self, race: Race) -> Sequence[Move]:
        return self._replies(self.takers[0])

    def interjections(self) -> Sequence[Move]:
        return (*_STOP_WORD, *self._replies(partner_of(self.takers[0]))[1:])

    def implied_move(self) -> Move:
        return _ACCEPT[self.takers[0]]

    def perform(self, race: Race, move: Move) -> None:
        if move.verb == "accept":
            self._take_up(race, move.seat)
            return
        race.events.append(Event(move.verb, move.seat, self.card.id))
        if move.args == ("gentler",):
            race.events.append(Event("gentler", move.seat))
            race.agenda.append(UnderWay(self.card, self.takers[0], self._next_round(self.owner)))
        elif move.args == ("another",) and self.another:
            race.agenda.append(self.another)
        elif move.verb == "refuse" and (next_round := self._next_round(self.owner)):
            race.agenda.append(next_round)

    def _replies(self, seat: Seat) -> tuple[Move, ...]:
        return _REPLIES[seat] if self.another else _REPLIES[seat][:-1]

    def _take_up(self, race: Race, seat: Seat) -> None:
        race.events.append(self.card.accepted[seat])
        if self.owner is not None:
            race.discard.remove(self.card)
            race.face_up[self.owner] += (self.card,)
        if self.card.timers:
            race.events.append(self.card.timers[seat])
        race.agenda.append(UnderWay(self.card, seat, self._next_round(None)))

    def _next_round(self, owner: Seat | None) -> "Dare | None":
        return replace(self, takers=self.takers[1:], owner=owner) if len(self.takers) > 1 else None


@dataclass(slots=True)
class UnderWay(Step):
    """A dare is being carried out. The stop word ends it, and any round still to come."""

    card: Piece
    taker: Seat
    next_round: Dare | None

    def begin(self, race: Race) -> Sequence[Move]:
        return _DONE[self.taker]

    def interjections(self) -> Sequence[Move]:
        return _STOP_WORD

    def perform(self, race: Race, move: Move) -> None:
        if move.verb == "stop":
            race.events.append(Event("stop", move.seat, self.card.id))
        elif self.next_round:
            race.agenda.append(self.next_round)


@dataclass(slots=True)
class Prize(Step):
    """The winner picks challenges one by one, wherever they lie. The first decides the level."""

    winner: Seat
    picked: tuple[Piece, ...] = ()
    left: int = PRIZE_CARDS

    def begin(self, race: Race) -> Sequence[Move]:
        if not self.left:
            return ()
        claims: dict[Piece, Move] = {}
        for level in (self.picked[0].pile,) if self.picked else LEVELS:
            if level <= race.ceiling:
                claims |= race.components.claims[level][self.winner]
        for card in self.picked:
            claims.pop(card, None)
        return (PASS[self.winner], *claims.values())

    def perform(self, race: Race, move: Move) -> None:
        if move.verb == "pass":
            return
        card = race.components.cards[move.args[0]]
        race.events.append(Event("prize", self.winner, card.id))
        picked = (*self.picked, card)
        race.agenda.append(Prize(self.winner, picked, self.left - 1))
        race.agenda.append(
            Dare(card, (partner_of(self.winner),), another=_Instead(Prize(self.winner, picked, self.left)))
        )


@dataclass(slots=True)
class _Instead(Step):
    """Takes the place of the next step on the agenda."""

    step: Step

    def begin(self, race: Race) -> Sequence[Move]:
        race.agenda[-1] = self.step
        return ()


@statistic("dares", "Dares taken up in a game")
def dares_taken(race: Race) -> Iterator[tuple[str, int]]:
    """By the level of the card. Replays, mirrored rounds and the prize count."""
    pieces = race.components.cards
    piles = Counter(
        [pieces[event.card].pile for event in race.events if event.kind == "accept" and event.card]
    )
    for pile, name in _PILE_NAMES.items():
        yield name, piles[pile]
