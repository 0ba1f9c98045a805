"""What squares and effects do: moving a pawn, drawing, discarding and giving cards.

These call each other: a square draws an obstacle, which may move the pawn to another square.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from cardwright.games.complices.components import Piece, Pile, Running
from cardwright.games.complices.dares import Dare, Prize
from cardwright.games.complices.effects import (
    Discard,
    Draw,
    Forfeit,
    Give,
    Lasting,
    MovePawn,
    Nothing,
    Release,
    Swap,
)
from cardwright.games.complices.state import Race, Step
from cardwright.games.complices.terms import (
    CHANCE,
    HAND_LIMIT,
    LONGEST_CHAIN,
    OBSTACLE,
    OBSTACLE_PILE,
    SEATS,
    partner_of,
)
from cardwright.rules import Event, Move, Seat


def apply_effect(race: Race, seat: Seat, card: Piece) -> None:
    """Does what the card says, for the seat that played or drew it."""
    match effect := card.effect:
        case MovePawn():
            _move_by_card(race, effect.target(seat), int(effect.squares), card, trigger=effect.trigger)
        case Lasting():
            race.discard.remove(card)
            race.running[seat] += (Running(card, effect, card.lasts),)
        case Draw():
            race.agenda.append(DrawChance(effect.target(seat)))
        case Swap():
            race.pawns.reverse()
            race.events += [race.track.arrivals[square][owner] for owner, square in enumerate(race.pawns)]
        case Release():
            race.discard += [obstacle.card for obstacle in race.running[seat]]
            race.running[seat] = ()
        case Discard():
            race.agenda.append(DiscardOne(seat))
        case Give():
            race.agenda.append(GiveOne(seat))
        case Forfeit():
            race.agenda.append(Dare(card, (seat,)))
        case _:
            assert isinstance(effect, Nothing), f"no rule for {effect}"


def move_by_die(race: Race, seat: Seat, squares: int) -> None:
    """Arrivée needs the exact number: what is left over is walked back."""
    finish = race.track.finish
    square = furthest = race.pawns[seat] + squares
    if square > finish:
        square, furthest = finish - (square - finish), finish
    race.chain = 0
    _travel(race, seat, square, furthest)


def _move_by_card(race: Race, seat: Seat, squares: int, card: Piece, *, trigger: bool) -> None:
    """Reaching Arrivée is enough. A chain of such moves that grows too long stops here."""
    race.chain += 1
    if race.chain > LONGEST_CHAIN:
        race.chain_cut_at = card
        race.events.append(Event("chain-cut", seat, card.id))
        return
    square = min(race.pawns[seat] + squares, race.track.finish)
    _travel(race, seat, square, square, trigger=trigger)


def _travel(race: Race, seat: Seat, square: int, furthest: int, *, trigger: bool = True) -> None:
    track = race.track
    race.pawns[seat] = square = max(0, square)
    race.events.append(track.arrivals[square][seat])
    if furthest > 0 and track.levels[furthest] > race.reached:
        before = race.level
        race.reach(track.levels[furthest])
        if race.level > before:
            race.events.append(Event("level", seat, number=race.level))
    if square == track.finish:
        race.winner = seat
        race.events.append(Event("win", seat))
        race.agenda[:] = [Prize(seat)]
    elif trigger and track.squares[square] in _DRAWS:
        race.agenda.append(_DRAWS[track.squares[square]][seat])


@dataclass(slots=True)
class DrawChance(Step):
    by_chance = True
    seat: Seat

    def begin(self, race: Race) -> Sequence[Move]:
        return _draws(race, self.seat, race.level)

    def perform(self, race: Race, move: Move) -> None:
        _add_to_hand(race, self.seat, _take_from_pile(race, move))


@dataclass(slots=True)
class DrawObstacle(Step):
    by_chance = True
    seat: Seat

    def begin(self, race: Race) -> Sequence[Move]:
        return _draws(race, self.seat, OBSTACLE_PILE)

    def perform(self, race: Race, move: Move) -> None:
        card = _take_from_pile(race, move)
        race.discard.append(card)
        race.events.append(card.played[self.seat])
        apply_effect(race, self.seat, card)


@dataclass(slots=True)
class DiscardOne(Step):
    seat: Seat

    def begin(self, race: Race) -> Sequence[Move]:
        return _for_each_card(race, self.seat, "discard")

    def perform(self, race: Race, move: Move) -> None:
        card = race.take_from_hand(self.seat, move.args[0])
        race.discard.append(card)
        race.events.append(Event("discard", self.seat, card.id, witnesses=(self.seat,)))


@dataclass(slots=True)
class GiveOne(Step):
    seat: Seat

    def begin(self, race: Race) -> Sequence[Move]:
        return _for_each_card(race, self.seat, "give")

    def perform(self, race: Race, move: Move) -> None:
        card, partner = race.take_from_hand(self.seat, move.args[0]), partner_of(self.seat)
        race.events.append(Event("give", self.seat, card.id, target=partner, witnesses=SEATS))
        _add_to_hand(race, partner, card)


def _draws(race: Race, seat: Seat, pile: int) -> list[Move]:
    return race.piles[pile].draws[seat] or _rebuild(race, seat, pile)


def _rebuild(race: Race, seat: Seat, pile: int) -> list[Move]:
    spent = [*race.discard, *(card for cards in race.face_up for card in cards)]
    race.piles[pile] = Pile(card for card in spent if card.pile == pile)
    race.discard = [card for card in race.discard if card.pile != pile]
    race.face_up = [tuple(card for card in cards if card.pile != pile) for cards in race.face_up]
    draws = race.piles[pile].draws[seat]
    race.events.append(Event("shuffle" if draws else "empty-pile", seat, number=pile))
    return draws


def _take_from_pile(race: Race, draw: Move) -> Piece:
    card = race.components.cards[draw.args[0]]
    race.piles[card.pile].remove(card)
    race.events.append(card.drawn[draw.seat])
    return card


def _add_to_hand(race: Race, seat: Seat, card: Piece) -> None:
    race.hands[seat] += (card,)
    if len(race.hands[seat]) > HAND_LIMIT:
        race.agenda.append(DiscardOne(seat))


def _for_each_card(race: Race, seat: Seat, verb: str) -> list[Move]:
    return [Move(seat, verb, (card.id,)) for card in dict.fromkeys(race.hands[seat])]


_DRAWS = {
    CHANCE: tuple(DrawChance(seat) for seat in SEATS),
    OBSTACLE: tuple(DrawObstacle(seat) for seat in SEATS),
}
