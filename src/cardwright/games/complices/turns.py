"""The opening roll, the order of turns, and how lasting obstacles change them."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardwright.games.complices.actions import ApplyEffect, apply_effect, move_by_die
from cardwright.games.complices.components import GameCard, RunningObstacle
from cardwright.games.complices.dares import Dare
from cardwright.games.complices.effects import ActiveEffect, Reaction, Replay, Rounds, swapped
from cardwright.games.complices.state import ComplicesState, Step
from cardwright.games.complices.terms import PASS, SEATS, partner_of
from cardwright.rules import Event, Move, Seat


@dataclass(slots=True)
class Opening(Step):
    """The step in which each rolls to see who starts. `to_beat` is the first seat's roll, once made."""

    by_chance = True
    to_beat: int | None = None

    def begin(self, state: ComplicesState) -> Sequence[Move]:
        return state.components.opening_rolls[0 if self.to_beat is None else 1]

    def implied_move(self, state: ComplicesState) -> Move:
        """A scenario that leaves the opening out has the first seat start."""
        first, second = state.components.opening_rolls
        return first[-1] if self.to_beat is None else second[0]

    def perform(self, state: ComplicesState, move: Move) -> None:
        face = int(move.args[0])
        state.events.append(Event("open", move.seat, number=face))
        if self.to_beat is None:
            state.agenda.append(Opening(to_beat=face))
        elif face == self.to_beat:
            state.agenda.append(Opening())
        else:
            state.agenda.append(TURN[move.seat if face > self.to_beat else partner_of(move.seat)])


@dataclass(slots=True)
class Turn(Step):
    """The step that ends the partner's turn and schedules this seat's roll and card."""

    seat: Seat

    def begin(self, state: ComplicesState) -> Sequence[Move]:
        seat, partner = self.seat, partner_of(self.seat)
        if state.running[partner]:
            _count_down(state, partner)
        state.turn = seat
        state.begin_turn(seat, state.level)
        state.agenda.append(TURN[partner])
        if state.running[seat]:
            state.running[seat] = _set_acting(state.running[seat])
            if skip := _first_skip(state.running[seat]):
                state.events.append(Event("skip", seat, skip.card.id))
                return ()
        state.agenda += (_PLAY[seat], _ROLL[seat])
        return ()


@dataclass(slots=True)
class Roll(Step):
    """The step in which a seat rolls the die and moves."""

    by_chance = True
    seat: Seat

    def begin(self, state: ComplicesState) -> Sequence[Move]:
        return state.components.rolls[self.seat]

    def perform(self, state: ComplicesState, move: Move) -> None:
        rolled = state.components.rolled[move]
        state.events.append(rolled)
        squares = rolled.number
        for obstacle in state.running[self.seat]:
            if obstacle.acting:
                squares = obstacle.effect.alter_roll(squares)
        move_by_die(state, self.seat, squares)


def _first_skip(obstacles: Sequence[RunningObstacle]) -> RunningObstacle | None:
    return next((each for each in obstacles if each.effect.skips_turn), None)


def _set_acting(obstacles: Sequence[RunningObstacle]) -> tuple[RunningObstacle, ...]:
    """Marks the obstacles that act this turn.

    One that skips the turn acts alone. Otherwise the oldest of each effect acts, and the others wait.
    """
    if skip := _first_skip(obstacles):
        acting = [skip]
    else:
        acting = list({each.effect: each for each in reversed(obstacles)}.values())
    # Two copies of a card are equal, so they are told apart by identity.
    return tuple(each._replace(acting=any(each is one for one in acting)) for each in obstacles)


def _count_down(state: ComplicesState, seat: Seat) -> None:
    left = []
    for obstacle in state.running[seat]:
        if turns := obstacle.turns - obstacle.acting:
            left.append(RunningObstacle(obstacle.card, obstacle.effect, turns))
        else:
            state.discard.append(obstacle.card)
    state.running[seat] = tuple(left)


TURN = tuple(Turn(seat) for seat in SEATS)
_ROLL = tuple(Roll(seat) for seat in SEATS)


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
            apply_effect(state, seat, card, card.effect)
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
            state.agenda += [ApplyEffect(self.card, seat, self.card.effect) for seat in reversed(rounds)]
        elif rounds:
            state.agenda.append(Dare(self.card, swapped(rounds), self.owner, _PLAY[state.turn]))


def _spend(state: ComplicesState, play: Move) -> GameCard:
    card = state.take_from_hand(play.seat, play.args[0])
    state.discard.append(card)
    state.events.append(card.played[play.seat])
    return card


_PLAY = tuple(Play(seat) for seat in SEATS)
