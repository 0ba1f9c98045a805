"""Playing a CHANCE card, and answering it."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardwright.games.complices.actions import apply_effect
from cardwright.games.complices.components import GameCard
from cardwright.games.complices.dares import Dare
from cardwright.games.complices.effects import ActiveEffect, Reaction, Replay, Rounds, swapped
from cardwright.games.complices.state import ComplicesState, Step
from cardwright.games.complices.terms import PASS, SEATS, partner_of
from cardwright.rules import Event, Move, Seat


@dataclass(slots=True)
class Play(Step):
    """The step in which a seat may play the turn's one card.

    Like an answer, it is asked for even when no card will do: skipping the question would tell the partner.
    """

    seat: Seat

    def begin(self, state: ComplicesState) -> Sequence[Move]:
        seat = self.seat
        for obstacle in state.running[seat]:
            if obstacle.acting and obstacle.effect.bars_play:
                return ()
        moves = [PASS[seat]]
        for card in dict.fromkeys(state.hands[seat]):
            if card.pile > state.ceiling:
                continue
            if card.effect is None:
                moves.append(card.play[seat])
            elif isinstance(card.effect, Replay):
                moves += self._replays(state, card, card.effect)
            elif not card.answers:
                moves.append(card.play[seat])
        return moves

    def perform(self, state: ComplicesState, move: Move) -> None:
        if move.verb == "pass":
            return
        seat, card = self.seat, _spend(state, move)
        state.chain = 0
        if isinstance(card.effect, Replay):
            challenge = state.components.cards[move.args[1]]
            state.events.append(Event("replay", seat, challenge.id))
            state.agenda.append(Answer(partner_of(seat), challenge, None, (seat,)))
        elif isinstance(card.effect, ActiveEffect) and not card.effect.touches_partner:
            apply_effect(state, seat, card)
        else:
            state.agenda.append(Answer(partner_of(seat), card, seat, (seat,)))

    def _replays(self, state: ComplicesState, card: GameCard, effect: Replay) -> list[Move]:
        face_up = state.face_up[self.seat if effect.whose == "self" else partner_of(self.seat)]
        allowed = [challenge for challenge in dict.fromkeys(face_up) if challenge.pile <= state.ceiling]
        return [Move(self.seat, "play", (card.id, challenge.id)) for challenge in allowed]


@dataclass(slots=True)
class Answer(Step):
    """The step in which a card may be answered.

    `seat` may answer the last card played, before `card` happens in `rounds`.

    `owner` played `card` from their hand; a challenge played again has none.
    """

    seat: Seat
    card: GameCard
    owner: Seat | None
    rounds: Rounds
    without: Rounds = ()

    def begin(self, state: ComplicesState) -> Sequence[Move]:
        moves = [PASS[self.seat]]
        for card in state.hands[self.seat]:
            if not card.answers or card.pile > state.ceiling or card.play[self.seat] in moves:
                continue
            # A cancelled card has no roles left to swap or to repeat.
            if self._altered(card) != self.rounds:
                moves.append(card.play[self.seat])
        return moves

    def perform(self, state: ComplicesState, move: Move) -> None:
        if move.verb == "pass":
            self._resolve(state, self.rounds)
            return
        rounds = self._altered(_spend(state, move))
        if state.components.answer_specials:
            state.agenda.append(Answer(partner_of(self.seat), self.card, self.owner, rounds, self.rounds))
        else:
            self._resolve(state, rounds)

    def _altered(self, answer: GameCard) -> Rounds:
        assert isinstance(answer.effect, Reaction)
        return answer.effect.alter_rounds(self.rounds, self.without)

    def _resolve(self, state: ComplicesState, rounds: Rounds) -> None:
        if isinstance(self.card.effect, ActiveEffect):
            state.agenda += [_ApplyEffect(self.card, seat) for seat in reversed(rounds)]
        elif rounds:
            state.agenda.append(Dare(self.card, swapped(rounds), self.owner, PLAY[state.turn]))


@dataclass(slots=True)
class _ApplyEffect(Step):
    """The step in which a card's effect happens for one seat."""

    card: GameCard
    seat: Seat

    def begin(self, state: ComplicesState) -> Sequence[Move]:
        apply_effect(state, self.seat, self.card)
        return ()


def _spend(state: ComplicesState, play: Move) -> GameCard:
    card = state.take_from_hand(play.seat, play.args[0])
    state.discard.append(card)
    state.events.append(card.played[play.seat])
    return card


PLAY = tuple(Play(seat) for seat in SEATS)
