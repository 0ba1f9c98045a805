"""What squares and effects do: moving a pawn, drawing, discarding and giving cards.

These call each other: a square draws an obstacle, which may move the pawn to another square.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from cardwright.games.complices.components import GameCard, Pile, RunningObstacle
from cardwright.games.complices.dares import Dare, Prize
from cardwright.games.complices.effects import (
    Discard,
    Draw,
    Effect,
    EffectList,
    Forfeit,
    Give,
    LastingEffect,
    MovePawn,
    Nothing,
    Release,
    Steal,
    Swap,
)
from cardwright.games.complices.state import ComplicesState, Step
from cardwright.games.complices.terms import (
    CHANCE,
    LONGEST_CHAIN,
    OBSTACLE,
    OBSTACLE_PILE,
    SEATS,
    partner_of,
)
from cardwright.rules import Event, Move, Seat


def apply_effect(state: ComplicesState, seat: Seat, card: GameCard, effect: Effect | None) -> None:
    """Carries out an effect of the card, for the seat that played or drew it."""
    match effect:
        case MovePawn():
            _move_by_card(state, effect.target(seat), int(effect.squares), card, trigger=effect.trigger)
        case LastingEffect():
            state.discard.remove(card)
            state.running[seat] += (RunningObstacle(card, effect, card.lasts),)
        case Draw():
            state.agenda.append(DrawChance(effect.target(seat)))
        case Swap():
            state.pawns.reverse()
            state.events += [state.track.arrivals[square][owner] for owner, square in enumerate(state.pawns)]
        case Release():
            state.discard += [obstacle.card for obstacle in state.running[seat]]
            state.running[seat] = ()
        case Discard():
            state.agenda.append(DiscardOne(seat))
        case Give():
            state.agenda.append(GiveOne(seat))
        case Steal():
            state.agenda.append(StealOne(seat))
        case EffectList():
            state.agenda += [ApplyEffect(card, seat, each) for each in reversed(effect.effects)]
        case Forfeit():
            state.agenda.append(Dare(card, (seat,)))
        case _:
            assert isinstance(effect, Nothing), f"no rule for {effect}"


def move_by_die(state: ComplicesState, seat: Seat, squares: int) -> None:
    """Moves a pawn by a roll.

    Arrivée needs the exact number: what is left over is walked back.
    """
    finish = state.track.finish
    square = furthest = state.pawns[seat] + squares
    if square > finish:
        square, furthest = finish - (square - finish), finish
    state.chain = 0
    _travel(state, seat, square, furthest)


def _move_by_card(state: ComplicesState, seat: Seat, squares: int, card: GameCard, *, trigger: bool) -> None:
    """Moves a pawn by a card.

    Reaching Arrivée is enough. A chain of such moves that grows too long stops here.
    """
    state.chain += 1
    if state.chain > LONGEST_CHAIN:
        state.chain_cut_at = card
        state.events.append(Event("chain-cut", seat, card.id))
        return
    square = min(state.pawns[seat] + squares, state.track.finish)
    _travel(state, seat, square, square, trigger=trigger)


def _travel(state: ComplicesState, seat: Seat, square: int, furthest: int, *, trigger: bool = True) -> None:
    track = state.track
    state.pawns[seat] = square = max(0, square)
    state.events.append(track.arrivals[square][seat])
    if furthest > 0 and track.levels[furthest] > state.reached:
        before = state.level
        state.reach(track.levels[furthest])
        if state.level > before:
            state.events.append(Event("level", seat, number=state.level))
    if square == track.finish:
        state.winner = seat
        state.events.append(Event("win", seat))
        state.agenda[:] = [Prize(seat)]
    elif trigger and track.squares[square] in _DRAWS:
        state.agenda.append(_DRAWS[track.squares[square]][seat])


@dataclass(slots=True)
class DrawChance(Step):
    """The step in which a seat draws a CHANCE card of the current level."""

    by_chance = True
    seat: Seat

    def begin(self, state: ComplicesState) -> Sequence[Move]:
        return _draws(state, self.seat, state.level)

    def perform(self, state: ComplicesState, move: Move) -> None:
        _add_to_hand(state, self.seat, _take_from_pile(state, move))


@dataclass(slots=True)
class DrawObstacle(Step):
    """The step in which a seat draws an obstacle, which takes effect at once."""

    by_chance = True
    seat: Seat

    def begin(self, state: ComplicesState) -> Sequence[Move]:
        return _draws(state, self.seat, OBSTACLE_PILE)

    def perform(self, state: ComplicesState, move: Move) -> None:
        card = _take_from_pile(state, move)
        state.discard.append(card)
        state.events.append(card.played[self.seat])
        apply_effect(state, self.seat, card, card.effect)


@dataclass(slots=True)
class DiscardOne(Step):
    """The step in which a seat chooses a card to discard."""

    seat: Seat

    def begin(self, state: ComplicesState) -> Sequence[Move]:
        return _for_each_card(state, self.seat, "discard")

    def perform(self, state: ComplicesState, move: Move) -> None:
        card = state.take_from_hand(self.seat, move.args[0])
        state.discard.append(card)
        state.events.append(Event("discard", self.seat, card.id, witnesses=(self.seat,)))


@dataclass(slots=True)
class GiveOne(Step):
    """The step in which a seat chooses a card to give to the partner."""

    seat: Seat

    def begin(self, state: ComplicesState) -> Sequence[Move]:
        return _for_each_card(state, self.seat, "give")

    def perform(self, state: ComplicesState, move: Move) -> None:
        card, partner = state.take_from_hand(self.seat, move.args[0]), partner_of(self.seat)
        state.events.append(Event("give", self.seat, card.id, target=partner, witnesses=SEATS))
        _add_to_hand(state, partner, card)


@dataclass(slots=True)
class StealOne(Step):
    """The step in which chance picks the card that a seat takes from the partner's hand."""

    by_chance = True
    seat: Seat

    def begin(self, state: ComplicesState) -> Sequence[Move]:
        return [Move(self.seat, "steal", (card.id,)) for card in state.hands[partner_of(self.seat)]]

    def perform(self, state: ComplicesState, move: Move) -> None:
        partner = partner_of(self.seat)
        card = state.take_from_hand(partner, move.args[0])
        state.events.append(Event("steal", self.seat, card.id, target=partner, witnesses=SEATS))
        _add_to_hand(state, self.seat, card)


@dataclass(slots=True)
class ApplyEffect(Step):
    """The step in which an effect of a card happens for one seat."""

    card: GameCard
    seat: Seat
    effect: Effect

    def begin(self, state: ComplicesState) -> Sequence[Move]:
        apply_effect(state, self.seat, self.card, self.effect)
        return ()


def _draws(state: ComplicesState, seat: Seat, pile: int) -> list[Move]:
    return state.piles[pile].draws[seat] or _rebuild(state, seat, pile)


def _rebuild(state: ComplicesState, seat: Seat, pile: int) -> list[Move]:
    spent = [*state.discard, *(card for cards in state.face_up for card in cards)]
    state.piles[pile] = Pile(card for card in spent if card.pile == pile)
    state.discard = [card for card in state.discard if card.pile != pile]
    state.face_up = [tuple(card for card in cards if card.pile != pile) for cards in state.face_up]
    draws = state.piles[pile].draws[seat]
    state.events.append(Event("shuffle" if draws else "empty-pile", seat, number=pile))
    return draws


def _take_from_pile(state: ComplicesState, draw: Move) -> GameCard:
    card = state.components.cards[draw.args[0]]
    state.piles[card.pile].remove(card)
    state.events.append(card.drawn[draw.seat])
    return card


def _add_to_hand(state: ComplicesState, seat: Seat, card: GameCard) -> None:
    state.hands[seat] += (card,)
    if len(state.hands[seat]) > state.components.hand_size:
        state.agenda.append(DiscardOne(seat))


def _for_each_card(state: ComplicesState, seat: Seat, verb: str) -> list[Move]:
    return [Move(seat, verb, (card.id,)) for card in dict.fromkeys(state.hands[seat])]


_DRAWS = {
    CHANCE: tuple(DrawChance(seat) for seat in SEATS),
    OBSTACLE: tuple(DrawObstacle(seat) for seat in SEATS),
}
