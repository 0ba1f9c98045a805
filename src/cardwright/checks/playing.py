"""Checks on the games that bots played with the real deck."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from traceback import extract_tb

from cardwright.model.diagnostics import Playthrough, Problem, Severity
from cardwright.model.game import Card, Game
from cardwright.model.places import Span
from cardwright.model.wording import as_written
from cardwright.rules.check import check
from cardwright.rules.playtest import Playtest, Trial


@check("broken-invariant", Severity.ERROR)
def broken_invariant(test: Playtest) -> Iterator[Problem]:
    """No game may reach a state that its rule set calls impossible.

    Examples are a card that vanishes, a hand over its limit, and cards that set each other off for ever.
    """
    told = set()
    for trial in test.troubled:
        for fault in trial.faults:
            if fault.card not in told and not fault.span:
                told.add(fault.card)
                card = _card(test.game, fault.card) if fault.card else _last_card(test.game, trial)
                hint = "change the cards or the board that lead there"
                yield _problem(test, trial, card, fault.message, hint)


@check("failed-step", Severity.ERROR)
def failed_step(test: Playtest) -> Iterator[Problem]:
    """Each step of a rules file must be possible whenever a game reaches it.

    An example is `add: {score: card.worth}` with a card that has no `worth`.
    """
    return _step_problems(test, endless=False)


@check("endless-game", Severity.ERROR)
def endless_game(test: Playtest) -> Iterator[Problem]:
    """The rule set's bots must finish every game within its limit of turns, by default 1,000.

    It points at the card that is played far more than any other, if one is. In a rules file, it points
    at the loop or the `turns` that do not end.
    """
    yield from _step_problems(test, endless=True)
    for trial in (trial for trial in test.troubled if trial.endless):
        plays = Counter(event.card for event in trial.events if event.kind == "play" and event.card)
        (first, most), (_, next_most) = [*plays.most_common(2), ("", 0), ("", 0)][:2]
        card = _card(test.game, first) if most > 2 * next_most else None
        hint = "look for what undoes the players' progress, or puts winning out of reach"
        if card:
            hint += f": `{first}` is played {most:,} times"
        message = f"the game is still not over in turn {trial.turns:,}, after {len(trial.moves):,} moves"
        board = test.game.board
        yield _problem(test, trial, card, message, hint, board.origin.at("zones") if board else None)


@check("engine-crash", Severity.ERROR)
def engine_crash(test: Playtest) -> Iterator[Problem]:
    """The engine and its bots must raise no exception with this deck.

    It points at the last card that a move named, and says where the exception came from.
    """
    for trial in test.troubled:
        if error := trial.error:
            when = f"at `{trial.moves[-1]}`" if trial.moves else "before the first move"
            message = f"the rules fail {when} with {type(error).__name__}: {error}"
            hint = f"the rule set should play this or refuse it: report it to its author ({raised_at(error)})"
            yield _problem(test, trial, _last_card(test.game, trial), message, hint)


@check("never-drawn", Severity.WARNING)
def never_drawn(test: Playtest) -> Iterator[Problem]:
    """Every card that the rules mean to come into play must be drawn in some game.

    Chance is steered toward the cards not yet seen, and gives up after 300 games that bring no new one.
    Cards with `copies: 0`, and those that the rule set keeps out of play, do not count.
    """
    for id, trial in test.undrawn.items() if test.exhausted else ():
        message = f"`{id}` is never drawn in {test.games:,} games"
        hint = "see that something draws from its pile, or set `copies: 0`"
        yield _problem(test, trial, _card(test.game, id), message, hint)


@check("never-playable", Severity.WARNING)
def never_playable(test: Playtest) -> Iterator[Problem]:
    """Every card that is drawn must take effect in some game, with bots that play it whenever they can.

    An example is a card that answers a kind of card that the deck does not have.
    """
    for id, trial in test.unplayed.items() if test.exhausted else ():
        if id not in test.undrawn and id not in test.untaken:
            message = f"`{id}` can never be played in {test.games:,} games"
            hint = "add what it needs to take effect, or change it"
            yield _problem(test, trial, _card(test.game, id), message, hint)


@check("never-taken", Severity.WARNING)
def never_taken(test: Playtest) -> Iterator[Problem]:
    """A card that a rules file offers must pass a verb's `if`, `pick` and `where` in some game.

    An example is a card that costs more than anyone can pay. One that a player uses otherwise does not count.
    The bots vary the games that came nearest, so a card that is only rarely affordable passes.
    """
    for id, trial in test.untaken.items() if test.exhausted else ():
        message = f"`{id}` can never be taken or played: no move could take it in {test.games:,} games"
        hint = "change the card, or the `if`, `pick` or `where` that refuses it"
        yield _problem(test, trial, _card(test.game, id), message, hint)


PLAYING_CHECKS = (
    broken_invariant,
    failed_step,
    endless_game,
    engine_crash,
    never_drawn,
    never_playable,
    never_taken,
)


def _step_problems(test: Playtest, *, endless: bool) -> Iterator[Problem]:
    for trial in test.troubled:
        for fault in trial.faults:
            if fault.span and fault.endless == endless:
                card = _card(test.game, fault.card) if fault.card else None
                yield replace(_problem(test, trial, card, fault.message, fault.hint), span=fault.span)


def raised_at(error: Exception) -> str:
    frame = extract_tb(error.__traceback__)[-1]
    return f"{Path(frame.filename).name}, line {frame.lineno}"


def _problem(
    test: Playtest, trial: Trial, card: Card | None, message: str, hint: str, otherwise: Span | None = None
) -> Problem:
    options = "".join(f", {name}: {as_written(value)}" for name, value in trial.options.items())
    return Problem(
        card.origin.at("id") if card else otherwise or test.game.origin.at("rules"),
        f"{message} (seed {test.seed}, game {trial.number}{options})",
        f"{hint}. `cardwright check --save-scenarios DIR` saves this game for `replay`",
        card.base_id if card else None,
        Playthrough(test.game.folder, trial.options, tuple(map(str, trial.moves))),
    )


def _card(game: Game, id: str) -> Card | None:
    return next((card for card in game.cards if card.id == id), None)


def _last_card(game: Game, trial: Trial) -> Card | None:
    """The card that the last move names."""
    named = trial.moves[-1].args if trial.moves else ()
    return next((card for id in named if (card := _card(game, id))), None)
