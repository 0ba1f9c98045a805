"""The deal and the turns. A turn goes: action, challenge, block, challenge of the block, effect."""

from cardwright.games.complot.holdings import Table, with_item
from cardwright.games.complot.menus import price
from cardwright.games.complot.state import Intrigue
from cardwright.games.complot.terms import FACTIONS, HAND
from cardwright.games.complot.view import Attempt, Claim, Question
from cardwright.rules import Event, Move, Seat


def open_game(intrigue: Intrigue, *, deal: bool) -> None:
    table = intrigue.table
    owed = [seat for seat in table.living for _ in range(HAND - len(table.lost[seat]))] if deal else []
    intrigue.schedule(*((_draw, seat) for seat in owed), (_first_turn,))
    intrigue.go_on()


def _first_turn(intrigue: Intrigue) -> None:
    intrigue.starting_hands = intrigue.table.hands
    _begin_turn(intrigue, intrigue.turn)


def _next_turn(intrigue: Intrigue) -> None:
    _begin_turn(intrigue, intrigue.table.others(intrigue.turn)[0])


def _begin_turn(intrigue: Intrigue, seat: Seat) -> None:
    intrigue.turn, intrigue.attempt, intrigue.claim = seat, None, None
    intrigue.begin_turn(seat)
    intrigue.ask(Question.ACT, _act, seat)


def _act(intrigue: Intrigue, move: Move) -> None:
    seat, action = move.seat, intrigue.table.court.actions[move.verb]
    target = int(move.args[0]) - 1 if move.args else None
    intrigue.attempt = attempt = Attempt(seat, action, target, price(action, target))
    intrigue.events.append(Event("act", seat, action.card, attempt.paid, target))
    _pay(intrigue.table, attempt, attempt.paid)
    intrigue.schedule((_offer_block,), (_resolve,), (_next_turn,))
    if action.denies:
        intrigue.schedule((_announce, Claim(seat, action.denies, denial=True)))
    if action.claims:
        _announce(intrigue, Claim(seat, action.claims))


def _resolve(intrigue: Intrigue) -> None:
    seat, action, target, _ = intrigue.under_way
    if (claim := intrigue.claim) and claim.blocks:
        intrigue.events.append(Event("blocked", seat, action.card, target=claim.seat))
        intrigue.events.append(Event("play", claim.seat, claim.card))
        return
    intrigue.claim = None
    intrigue.events.append(Event("play", seat, action.card))
    if target is not None and target not in intrigue.table.living:
        return
    match action.verb, target:
        case "coup" | "assassinate", int(victim):
            _lose_a_card(intrigue, victim)
        case "examine", int(suspect):
            _examine(intrigue, suspect)
        case "exchange", _:
            _exchange(intrigue, seat, action.draw)
        case _:
            intrigue.events.append(_take_effect(intrigue.table, intrigue.under_way))


def _announce(intrigue: Intrigue, claim: Claim) -> None:
    seat, table = claim.seat, intrigue.table
    kind = "deny" if claim.denial else "block" if claim.blocks else "claim"
    intrigue.events.append(Event(kind, seat, claim.card))
    intrigue.claim = claim
    intrigue.claims_made += ((claim, _is_true(intrigue, claim)),)
    record = table.records[seat]
    if not claim.denial and claim.card not in record.claimed:
        table.note(seat, record._replace(claimed=record.claimed | {claim.card}))
    intrigue.ask(Question.CHALLENGE, _challenge, *table.others(seat))


def _offer_block(intrigue: Intrigue) -> None:
    seat, action, target, _ = intrigue.under_way
    intrigue.claim = None
    if action.blockers:
        rivals = intrigue.table.rivals(seat)
        intrigue.ask(Question.BLOCK, _block, *(other for other in rivals if target in (None, other)))


def _block(intrigue: Intrigue, move: Move) -> None:
    _announce(intrigue, Claim(move.seat, move.args[0], blocks=True))


def _is_true(intrigue: Intrigue, claim: Claim) -> bool:
    return (claim.card in intrigue.table.hands[claim.seat]) != claim.denial


def _challenge(intrigue: Intrigue, move: Move) -> None:
    claim = intrigue.claim
    assert claim
    intrigue.events.append(Event("challenge", move.seat, claim.card, target=claim.seat))
    if _is_true(intrigue, claim):
        _prove(intrigue, claim, move.seat)
    else:
        _expose(intrigue, claim)


def _prove(intrigue: Intrigue, claim: Claim, challenger: Seat) -> None:
    shown = intrigue.table.hands[claim.seat] if claim.denial else (claim.card,)
    intrigue.events.append(Event("proved", claim.seat, claim.card, target=challenger))
    for card in shown:
        intrigue.events.append(Event("reveal", claim.seat, card))
        intrigue.table.shuffle_in(claim.seat, card, openly=True)
    intrigue.schedule(*[(_draw, claim.seat)] * len(shown), (_lose_a_card, challenger))


def _expose(intrigue: Intrigue, claim: Claim) -> None:
    seat, card, table = claim.seat, claim.card, intrigue.table
    intrigue.events.append(Event("exposed", seat, card))
    if not claim.denial:
        record = table.records[seat]
        table.note(seat, record._replace(claimed=record.claimed - {card}, lacks=record.lacks | {card}))
    if not claim.blocks:
        _call_off(intrigue)
    intrigue.claim = None
    _lose_a_card(intrigue, seat)


def _call_off(intrigue: Intrigue) -> None:
    """Of the turn's steps only the last is left, which ends it."""
    attempt = intrigue.under_way
    intrigue.agenda = intrigue.agenda[-1:]
    if attempt.paid:
        _pay(intrigue.table, attempt, -attempt.paid)
        intrigue.events.append(Event("refund", attempt.seat, number=attempt.paid))


def _pay(table: Table, attempt: Attempt, coins: int) -> None:
    if attempt.action.verb == "convert":
        table.pay_reserve(attempt.seat, coins)
    elif coins:
        table.earn(attempt.seat, -coins)


def _take_effect(table: Table, attempt: Attempt) -> Event:
    seat, action, target, _ = attempt
    if action.verb == "steal" and target is not None:
        coins = min(action.take, table.coins[target])
        table.transfer(target, seat, coins)
        return Event("steal", seat, number=coins, target=target)
    if action.verb == "embezzle":
        coins = table.reserve
        table.pay_reserve(seat, -coins)
        return Event("embezzle", seat, number=coins)
    if action.verb == "convert":
        convert = seat if target is None else target
        faction = 1 - FACTIONS.index(table.factions[convert])
        table.factions = with_item(table.factions, convert, FACTIONS[faction])
        return Event("convert", convert, number=faction)
    table.earn(seat, action.gain)
    return Event("gain", seat, number=action.gain)


def _draw(intrigue: Intrigue, seat: Seat) -> None:
    intrigue.ask(Question.DRAW, _deal, seat)


def _deal(intrigue: Intrigue, move: Move) -> None:
    intrigue.table.deal(move.seat, _drawn(intrigue, move))


def _drawn(intrigue: Intrigue, move: Move) -> str:
    intrigue.events.append(Event("draw", move.seat, move.args[0], witnesses=(move.seat,)))
    return move.args[0]


def _exchange(intrigue: Intrigue, seat: Seat, count: int) -> None:
    draws = [(Intrigue.ask, Question.DRAW, _lend, seat)] * min(count, len(intrigue.table.deck))
    intrigue.schedule(*draws, (Intrigue.ask, Question.KEEP, _keep, seat))


def _lend(intrigue: Intrigue, move: Move) -> None:
    intrigue.table.lend(_drawn(intrigue, move))


def _keep(intrigue: Intrigue, move: Move) -> None:
    intrigue.events.append(Event("return", move.seat, number=len(intrigue.table.drawn)))
    intrigue.table.keep(move.seat, move.args)


def _examine(intrigue: Intrigue, target: Seat) -> None:
    intrigue.ask(Question.SHOW, _show, target)


def _show(intrigue: Intrigue, move: Move) -> None:
    seat, card, examiner = move.seat, move.args[0], intrigue.turn
    intrigue.table.show(seat, card, examiner)
    intrigue.events.append(Event("show", seat, card, target=examiner, witnesses=(seat, examiner)))
    intrigue.ask(Question.JUDGE, _judge, examiner)


def _judge(intrigue: Intrigue, move: Move) -> None:
    table, target = intrigue.table, intrigue.under_way.target
    assert target is not None
    intrigue.events.append(Event(move.verb, move.seat, target=target))
    if move.verb == "swap" and (card := table.glimpses[move.seat][target]):
        table.shuffle_in(target, card, openly=False)
        _draw(intrigue, target)


def _lose_a_card(intrigue: Intrigue, seat: Seat) -> None:
    intrigue.ask(Question.LOSE, _turn_up, seat)


def _turn_up(intrigue: Intrigue, move: Move) -> None:
    seat, table = move.seat, intrigue.table
    table.turn_up(seat, move.args[0])
    intrigue.events.append(Event("lose", seat, move.args[0]))
    if seat not in table.living:
        intrigue.events.append(Event("out", seat))
    if len(table.living) == 1:
        intrigue.winner, intrigue.agenda = table.living[0], ()
        intrigue.attempt = intrigue.claim = None
        intrigue.events.append(Event("win", table.living[0]))
