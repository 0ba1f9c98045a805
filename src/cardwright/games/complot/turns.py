"""The deal and the turns. A turn goes: action, challenge, block, challenge of the block, effect."""

from cardwright.games.complot.holdings import Holdings, with_item
from cardwright.games.complot.menus import price
from cardwright.games.complot.state import ComplotState
from cardwright.games.complot.terms import FACTIONS, HAND
from cardwright.games.complot.view import Attempt, Claim, Question
from cardwright.rules import Event, Move, Seat


def open_game(state: ComplotState, *, deal: bool) -> None:
    holdings = state.holdings
    owed = [seat for seat in holdings.living for _ in range(HAND - len(holdings.lost[seat]))] if deal else []
    state.schedule(*((_draw, seat) for seat in owed), (_first_turn,))
    state.advance()


def _first_turn(state: ComplotState) -> None:
    state.starting_hands = state.holdings.hands
    _begin_turn(state, state.turn)


def _next_turn(state: ComplotState) -> None:
    _begin_turn(state, state.holdings.others(state.turn)[0])


def _begin_turn(state: ComplotState, seat: Seat) -> None:
    state.turn, state.attempt, state.claim = seat, None, None
    state.begin_turn(seat)
    state.ask(Question.ACT, _act, seat)


def _act(state: ComplotState, move: Move) -> None:
    seat, action = move.seat, state.holdings.lineup.actions[move.verb]
    target = int(move.args[0]) - 1 if move.args else None
    state.attempt = attempt = Attempt(seat, action, target, price(action, target))
    state.events.append(Event("act", seat, action.card, attempt.paid, target))
    _pay(state.holdings, attempt, attempt.paid)
    state.schedule((_offer_block,), (_resolve,), (_next_turn,))
    if action.denies:
        state.schedule((_announce, Claim(seat, action.denies, denial=True)))
    if action.claims:
        _announce(state, Claim(seat, action.claims))


def _resolve(state: ComplotState) -> None:
    seat, action, target, _ = state.current_attempt
    if (claim := state.claim) and claim.blocks:
        state.events.append(Event("blocked", seat, action.card, target=claim.seat))
        state.events.append(Event("play", claim.seat, claim.card))
        return
    state.claim = None
    state.events.append(Event("play", seat, action.card))
    if target is not None and target not in state.holdings.living:
        return
    match action.verb, target:
        case "coup" | "assassinate", int(victim):
            _lose_a_card(state, victim)
        case "examine", int(suspect):
            _examine(state, suspect)
        case "exchange", _:
            _exchange(state, seat, action.draw)
        case _:
            state.events.append(_take_effect(state.holdings, state.current_attempt))


def _announce(state: ComplotState, claim: Claim) -> None:
    seat, holdings = claim.seat, state.holdings
    kind = "deny" if claim.denial else "block" if claim.blocks else "claim"
    state.events.append(Event(kind, seat, claim.card))
    state.claim = claim
    state.claims_made += ((claim, _is_true(state, claim)),)
    history = holdings.histories[seat]
    if not claim.denial and claim.card not in history.claimed:
        holdings.set_history(seat, history._replace(claimed=history.claimed | {claim.card}))
    state.ask(Question.CHALLENGE, _challenge, *holdings.others(seat))


def _offer_block(state: ComplotState) -> None:
    seat, action, target, _ = state.current_attempt
    state.claim = None
    if action.blockers:
        rivals = state.holdings.rivals(seat)
        state.ask(Question.BLOCK, _block, *(other for other in rivals if target in (None, other)))


def _block(state: ComplotState, move: Move) -> None:
    _announce(state, Claim(move.seat, move.args[0], blocks=True))


def _is_true(state: ComplotState, claim: Claim) -> bool:
    return (claim.card in state.holdings.hands[claim.seat]) != claim.denial


def _challenge(state: ComplotState, move: Move) -> None:
    claim = state.claim
    assert claim
    state.events.append(Event("challenge", move.seat, claim.card, target=claim.seat))
    if _is_true(state, claim):
        _prove(state, claim, move.seat)
    else:
        _expose(state, claim)


def _prove(state: ComplotState, claim: Claim, challenger: Seat) -> None:
    shown = state.holdings.hands[claim.seat] if claim.denial else (claim.card,)
    state.events.append(Event("proved", claim.seat, claim.card, target=challenger))
    for card in shown:
        state.events.append(Event("reveal", claim.seat, card))
        state.holdings.shuffle_in(claim.seat, card, openly=True)
    state.schedule(*[(_draw, claim.seat)] * len(shown), (_lose_a_card, challenger))


def _expose(state: ComplotState, claim: Claim) -> None:
    seat, card, holdings = claim.seat, claim.card, state.holdings
    state.events.append(Event("exposed", seat, card))
    if not claim.denial:
        history = holdings.histories[seat]
        holdings.set_history(
            seat, history._replace(claimed=history.claimed - {card}, lacks=history.lacks | {card})
        )
    if not claim.blocks:
        _cancel_action(state)
    state.claim = None
    _lose_a_card(state, seat)


def _cancel_action(state: ComplotState) -> None:
    """Drops the turn's steps except the last, which ends it, and refunds the action's cost."""
    attempt = state.current_attempt
    state.agenda = state.agenda[-1:]
    if attempt.paid:
        _pay(state.holdings, attempt, -attempt.paid)
        state.events.append(Event("refund", attempt.seat, number=attempt.paid))


def _pay(holdings: Holdings, attempt: Attempt, coins: int) -> None:
    if attempt.action.verb == "convert":
        holdings.pay_reserve(attempt.seat, coins)
    elif coins:
        holdings.earn(attempt.seat, -coins)


def _take_effect(holdings: Holdings, attempt: Attempt) -> Event:
    seat, action, target, _ = attempt
    if action.verb == "steal" and target is not None:
        coins = min(action.take, holdings.coins[target])
        holdings.transfer(target, seat, coins)
        return Event("steal", seat, number=coins, target=target)
    if action.verb == "embezzle":
        coins = holdings.reserve
        holdings.pay_reserve(seat, -coins)
        return Event("embezzle", seat, number=coins)
    if action.verb == "convert":
        convert = seat if target is None else target
        faction = 1 - FACTIONS.index(holdings.factions[convert])
        holdings.factions = with_item(holdings.factions, convert, FACTIONS[faction])
        return Event("convert", convert, number=faction)
    holdings.earn(seat, action.gain)
    return Event("gain", seat, number=action.gain)


def _draw(state: ComplotState, seat: Seat) -> None:
    state.ask(Question.DRAW, _deal, seat)


def _deal(state: ComplotState, move: Move) -> None:
    state.holdings.deal(move.seat, _drawn(state, move))


def _drawn(state: ComplotState, move: Move) -> str:
    state.events.append(Event("draw", move.seat, move.args[0], witnesses=(move.seat,)))
    return move.args[0]


def _exchange(state: ComplotState, seat: Seat, count: int) -> None:
    draws = [(ComplotState.ask, Question.DRAW, _draw_for_exchange, seat)] * min(
        count, len(state.holdings.deck)
    )
    state.schedule(*draws, (ComplotState.ask, Question.KEEP, _keep, seat))


def _draw_for_exchange(state: ComplotState, move: Move) -> None:
    state.holdings.draw_for_exchange(_drawn(state, move))


def _keep(state: ComplotState, move: Move) -> None:
    state.events.append(Event("return", move.seat, number=len(state.holdings.drawn)))
    state.holdings.keep(move.seat, move.args)


def _examine(state: ComplotState, target: Seat) -> None:
    state.ask(Question.SHOW, _show, target)


def _show(state: ComplotState, move: Move) -> None:
    seat, card, examiner = move.seat, move.args[0], state.turn
    state.holdings.show(seat, card, examiner)
    state.events.append(Event("show", seat, card, target=examiner, witnesses=(seat, examiner)))
    state.ask(Question.JUDGE, _judge, examiner)


def _judge(state: ComplotState, move: Move) -> None:
    holdings, target = state.holdings, state.current_attempt.target
    assert target is not None
    state.events.append(Event(move.verb, move.seat, target=target))
    if move.verb == "swap" and (card := holdings.glimpses[move.seat][target]):
        holdings.shuffle_in(target, card, openly=False)
        _draw(state, target)


def _lose_a_card(state: ComplotState, seat: Seat) -> None:
    state.ask(Question.LOSE, _turn_up, seat)


def _turn_up(state: ComplotState, move: Move) -> None:
    seat, holdings = move.seat, state.holdings
    holdings.turn_up(seat, move.args[0])
    state.events.append(Event("lose", seat, move.args[0]))
    if seat not in holdings.living:
        state.events.append(Event("out", seat))
    if len(holdings.living) == 1:
        state.winner, state.agenda = holdings.living[0], ()
        state.attempt = state.claim = None
        state.events.append(Event("win", holdings.living[0]))
