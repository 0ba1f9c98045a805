"""The legal moves for each question, and the reason that `replay` gives when a move is not one."""

from functools import cache
from itertools import combinations

from cardwright.games.complot.holdings import Holdings
from cardwright.games.complot.lineup import Action
from cardwright.games.complot.terms import KINDS
from cardwright.games.complot.view import Cards, Question, View
from cardwright.rules import Move, Seat, suggest

Menu = tuple[Move, ...]
_ANSWERS = {
    "challenge": Question.CHALLENGE,
    "block": Question.BLOCK,
    "lose": Question.LOSE,
    "keep": Question.KEEP,
    "show": Question.SHOW,
    "swap": Question.JUDGE,
    "leave": Question.JUDGE,
    "draw": Question.DRAW,
    "pass": None,
}
_DUE = {
    Question.ACT: "take an action",
    Question.LOSE: "lose a card",
    Question.KEEP: "say which cards it keeps",
    Question.SHOW: "show a card",
    Question.JUDGE: "choose between `swap` and `leave`",
}


def must_launch_coup(holdings: Holdings, seat: Seat) -> bool:
    coup = holdings.lineup.actions.get("coup")
    return coup is not None and holdings.coins[seat] >= max(holdings.lineup.forced_coup, coup.cost)


def price(action: Action, target: Seat | None) -> int:
    return action.other if action.verb == "convert" and target is not None else action.cost


def actions(holdings: Holdings, seat: Seat) -> Menu:
    coins, rivals = holdings.coins[seat], holdings.rivals(seat)
    if must_launch_coup(holdings, seat):
        return _aimed(seat, "coup", rivals)
    menu: Menu = ()
    for action in holdings.lineup.actions.values():
        if coins >= action.cost:
            menu += _aimed(seat, action.verb, rivals) if action.hostile else plain(seat, action.verb)
        if action.verb == "convert" and coins >= action.other:
            menu += _aimed(seat, action.verb, holdings.others(seat))
    return menu


@cache
def plain(seat: Seat, *verbs: str) -> Menu:
    return tuple(Move(seat, verb) for verb in verbs)


@cache
def picks(seat: Seat, verb: str, cards: Cards) -> Menu:
    """One move for each distinct card."""
    return tuple(Move(seat, verb, (card,)) for card in dict.fromkeys(cards))


@cache
def blocks(seat: Seat, blockers: Cards) -> Menu:
    return plain(seat, "pass") + picks(seat, "block", blockers)


def draws(seat: Seat, deck: Cards) -> Menu:
    """One move for each card, so that chance weighs a character by its copies."""
    return tuple(_draw(seat, card) for card in deck)


def keeps(seat: Seat, hand: Cards, drawn: Cards) -> Menu:
    hands = dict.fromkeys(combinations(sorted(hand + drawn), len(hand)))
    return tuple(Move(seat, "keep", kept) for kept in hands)


@cache
def _aimed(seat: Seat, verb: str, targets: tuple[Seat, ...]) -> Menu:
    return tuple(Move(seat, verb, (str(target + 1),)) for target in targets)


@cache
def _draw(seat: Seat, card: str) -> Move:
    return Move(seat, "draw", (card,))


def why_refused(holdings: Holdings, view: View, asked: tuple[Seat, ...], move: Move) -> str | None:
    """Why a move is not legal. This only explains: the menus above decide.

    `view` is that of the seat asked. None when the answer depends on how the open question ends.
    """
    seat, verb, actions = move.seat, move.verb, holdings.lineup.actions
    if not asked:
        return "the game is over"
    if absent := _absence(holdings, seat):
        return absent
    if verb in KINDS and verb not in actions:
        return f"no card in play gives `{verb}` with these options"
    if verb not in actions and verb not in _ANSWERS:
        return f"there is no move `{verb}` ({suggest(verb, [*actions, *_ANSWERS])})"
    if verb == "block" and view.question in (Question.CHALLENGE, Question.BLOCK):
        return _against_block(holdings, view, move)
    if verb == "challenge" and view.question is Question.CHALLENGE and view.claim:
        return "nobody challenges their own claim" if view.claim.seat == seat else _has_passed(seat, asked)
    if view.question not in _DUE:
        return None
    if seat != asked[0] or view.question is not _ANSWERS.get(verb, Question.ACT):
        nothing = f"there is nothing to {verb}, and " if verb in ("challenge", "block") else ""
        return f"{nothing}seat {asked[0] + 1} must {_DUE[view.question]}"
    if verb in actions:
        return _against_action(holdings, actions[verb], move)
    if view.question is Question.JUDGE:
        return f"`{verb}` takes nothing after it"
    count = len(view.hand) if verb == "keep" else 1
    return f"seat {seat + 1} must {verb} {count} of {', '.join(view.hand + view.drawn)}"


def _absence(holdings: Holdings, seat: Seat) -> str | None:
    if not 0 <= seat < holdings.lineup.players:
        return f"there are only {holdings.lineup.players} seats"
    return None if seat in holdings.living else f"seat {seat + 1} is out"


def _has_passed(seat: Seat, asked: tuple[Seat, ...]) -> str | None:
    return None if seat in asked else f"seat {seat + 1} has already passed"


def _against_block(holdings: Holdings, view: View, move: Move) -> str | None:
    assert view.attempt
    actor, action, target, _ = view.attempt
    if view.claim and view.claim.blocks:
        return f"seat {view.claim.seat + 1} has already blocked"
    if not action.blockers:
        return f"`{action.verb}` cannot be blocked"
    if move.seat == actor:
        return "nobody blocks their own action"
    if target not in (None, move.seat):
        return f"only its target blocks `{action.verb}`"
    if move.seat not in holdings.rivals(actor):
        return "allies do not block each other"
    if len(move.args) != 1 or move.args[0] not in action.blockers:
        return f"`{action.verb}` is blocked by {' or '.join(f'`{card}`' for card in action.blockers)}"
    return None


def _against_action(holdings: Holdings, action: Action, move: Move) -> str | None:
    seat, coins = move.seat, holdings.coins[move.seat]
    if must_launch_coup(holdings, seat) and action.verb != "coup":
        return f"with {coins} coins, the action must be a coup"
    if move.args and not action.hostile and action.verb != "convert":
        return f"`{action.verb}` has no target"
    seats = {str(each + 1): each for each in range(holdings.lineup.players)}
    target = seats.get(" ".join(move.args))
    if target is None and (move.args or action.hostile):
        return f"`{action.verb}` takes one seat, from 1 to {len(seats)}"
    if coins < (cost := price(action, target)):
        return f"it costs {cost}, and seat {seat + 1} has {coins}"
    if target is None:
        return None
    if target == seat:
        return "nobody targets themselves"
    return _absence(holdings, target) or f"seat {target + 1} is an ally"
