"""Playing a CHANCE card, and answering it."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardwright.games.complices.actions import apply_effect
from cardwright.games.complices.components import Piece
from cardwright.games.complices.dares import Dare
from cardwright.games.complices.effects import Action, Replay, Riposte, Rounds, swapped
from cardwright.games.complices.state import Race, Step
from cardwright.games.complices.terms import PASS, SEATS, partner_of
from cardwright.rules import Event, Move, Seat


@dataclass(slots=True)
class Play(Step):
    """The turn's one card.

    Like an answer, it is asked for even when no card will do: skipping the question would tell the partner.
    """

    seat: Seat

    def begin(self, race: Race) -> Sequence[Move]:
        seat = self.seat
        for obstacle in race.running[seat]:
            if obstacle.acting and obstacle.effect.bars_play:
                return ()
        moves = [PASS[seat]]
        for card in dict.fromkeys(race.hands[seat]):
            if card.pile > race.ceiling:
                continue
            if card.effect is None:
                moves.append(card.play[seat])
            elif isinstance(card.effect, Replay):
                moves += self._replays(race, card, card.effect)
            elif not card.answers:
                moves.append(card.play[seat])
        return moves

    def perform(self, race: Race, move: Move) -> None:
        if move.verb == "pass":
            return
        seat, card = self.seat, _spend(race, move)
        race.chain = 0
        if isinstance(card.effect, Replay):
            challenge = race.components.cards[move.args[1]]
            race.events.append(Event("replay", seat, challenge.id))
            race.agenda.append(Answer(partner_of(seat), challenge, None, (seat,)))
        elif isinstance(card.effect, Action) and not card.effect.touches_partner:
            apply_effect(race, seat, card)
        else:
            race.agenda.append(Answer(partner_of(seat), card, seat, (seat,)))

    def _replays(self, race: Race, card: Piece, effect: Replay) -> list[Move]:
        face_up = race.face_up[self.seat if effect.whose == "self" else partner_of(self.seat)]
        allowed = [challenge for challenge in dict.fromkeys(face_up) if challenge.pile <= race.ceiling]
        return [Move(self.seat, "play", (card.id, challenge.id)) for challenge in allowed]


@dataclass(slots=True)
class Answer(Step):
    """`seat` may answer the last card played, before `card` happens in `rounds`.

    `owner` played `card` from their hand; a challenge played again has none.
    """

    seat: Seat
    card: Piece
    owner: Seat | None
    rounds: Rounds
    without: Rounds = ()

    def begin(self, race: Race) -> Sequence[Move]:
        moves = [PASS[self.seat]]
        for card in race.hands[self.seat]:
            if not card.answers or card.pile > race.ceiling or card.play[self.seat] in moves:
                continue
            # A cancelled card has no roles left to swap or to repeat.
            if self._altered(card) != self.rounds:
                moves.append(card.play[self.seat])
        return moves

    def perform(self, race: Race, move: Move) -> None:
        if move.verb == "pass":
            self._resolve(race, self.rounds)
            return
        rounds = self._altered(_spend(race, move))
        if race.components.answer_specials:
            race.agenda.append(Answer(partner_of(self.seat), self.card, self.owner, rounds, self.rounds))
        else:
            self._resolve(race, rounds)

    def _altered(self, answer: Piece) -> Rounds:
        assert isinstance(answer.effect, Riposte)
        return answer.effect.alter_rounds(self.rounds, self.without)

    def _resolve(self, race: Race, rounds: Rounds) -> None:
        if isinstance(self.card.effect, Action):
            race.agenda += [_Happen(self.card, seat) for seat in reversed(rounds)]
        elif rounds:
            race.agenda.append(Dare(self.card, swapped(rounds), self.owner, PLAY[race.turn]))


@dataclass(slots=True)
class _Happen(Step):
    card: Piece
    seat: Seat

    def begin(self, race: Race) -> Sequence[Move]:
        apply_effect(race, self.seat, self.card)
        return ()


def _spend(race: Race, play: Move) -> Piece:
    card = race.take_from_hand(play.seat, play.args[0])
    race.discard.append(card)
    race.events.append(card.played[play.seat])
    return card


PLAY = tuple(Play(seat) for seat in SEATS)
