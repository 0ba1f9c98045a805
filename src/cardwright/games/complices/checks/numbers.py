"""The numbers in each card's text are those of its data."""

from collections.abc import Iterator

from cardwright.games.complices.checks.reading import SQUARES, TURNS, CardText, readings
from cardwright.rules import TIME, Amount, Card, Duration, Game, Problem, Quantity, Severity, amounts, check

_FIELDS = {TIME: "duration", SQUARES: "effect.squares", TURNS: "lasts"}


@check("wrong-figure", Severity.ERROR, each_language=True, compares=("duration", "effect", "lasts", "level"))
def wrong_figure(game: Game) -> Iterator[Problem]:
    """A time, a cap, or a number of squares or turns in a text must be the card's own, even in words.

    Fails: `duration: 3 min` with `Pendant cinq minutes`. Passes: the same with `Pendant {{ duration }}`.
    """
    for reading in readings(game):
        for kind, field in _FIELDS.items():
            if amount := _amount(reading.card, field):
                for said in reading.differing(kind, amount):
                    yield reading.mismatch(said, amount, write=_expression(kind, amount.value))
        yield from _wrong_cap(reading)
        yield from _wrong_distance(reading)


@check("figure-without-field", Severity.ERROR, each_language=True)
def figure_without_field(game: Game) -> Iterator[Problem]:
    """A number of minutes, squares or turns in a text needs a field behind it.

    Without one the card has no timer badge, or promises what the engine never does. Other numbers are
    free, and so are figures of speech, intervals, and fewer than 30 seconds.
    Fails: `Dansez deux minutes` with no `duration`. Passes: `Trois baisers, sans perdre une minute`.
    """
    for reading in readings(game):
        for each in reading.quantities:
            field = _FIELDS[each.kind]
            if each.firm and not _amount(reading.card, field):
                said = reading.quoted(each)
                message = f"the text says “{said}”, but `{reading.card.base_id}` has no `{field}`"
                if reading.phrase.language == game.source_language:
                    placeholder = f"{{{{ {_expression(each.kind)} }}}}"
                    hint = f"add {_example(each)} and write `{placeholder}`, or reword the text"
                else:
                    hint = "reword the translation, so that it counts no minutes, squares or turns"
                yield _problem(reading, message, hint)


@check("unmentioned-duration", Severity.ERROR, each_language=True)
def unmentioned_duration(game: Game) -> Iterator[Problem]:
    """The text of a card with a `duration` must say what that time is for.

    Fails: `duration: 2 min` with `Dansez.` Passes: the same with `Dansez {{ duration }}.`
    """
    for reading in readings(game):
        card = reading.card
        says_a_time = reading.fills_in("duration") or any(each.kind == TIME for each in reading.quantities)
        if "duration" in card.fields and not says_a_time:
            message = f"the text of `{card.base_id}` never mentions its duration of {card.fields['duration']}"
            if reading.phrase.language == game.source_language:
                hint = "write `{{ duration }}` in the text, or remove `duration`"
                yield card.problem("duration", message=message, hint=hint)
            else:
                yield _problem(reading, message, "write `{{ duration }}` in the translation")


def _amount(card: Card, field: str) -> Amount | None:
    return next((each for each in amounts(card.fields) if each.name == field), None)


def _expression(kind: str, value: float | Duration = 0) -> str:
    """What a text should write to print the field for this kind of quantity."""
    sign = "-" if not isinstance(value, Duration) and value < 0 else ""
    return "duration" if kind == TIME else f"{kind}({sign}{_FIELDS[kind]})"


def _wrong_cap(reading: CardText) -> Iterator[Problem]:
    cap, lexicon = _amount(reading.card, "effect.at"), reading.lexicon
    if cap is None or any(each.value == cap.value for each in reading.bare_figures):
        return
    for each in reading.bare_figures:
        is_cap = reading.follows(lexicon.cap, each.start) or reading.precedes(lexicon.cap_after, each.end)
        if is_cap or not each.spelt:
            yield reading.mismatch(each, cap)
            return


def _wrong_distance(reading: CardText) -> Iterator[Problem]:
    """Finds a distance without a unit, as in « Avancez de 3 »."""
    if (squares := _amount(reading.card, _FIELDS[SQUARES])) is None or not squares.value:
        return
    for each in reading.bare_figures:
        is_distance = not each.following and reading.follows(reading.lexicon.moving, each.start)
        if is_distance and each.value != squares.size:
            yield reading.mismatch(each, squares, write=_expression(SQUARES, squares.value))


def _example(quantity: Quantity) -> str:
    if quantity.kind == TIME:
        return f"`duration: {Duration(max(round(min(quantity.value, 10**6)), 1))}`"
    return "a lasting effect with `lasts`" if quantity.kind == TURNS else "`effect: {do: move, squares: …}`"


def _problem(reading: CardText, message: str, hint: str) -> Problem:
    return Problem(reading.phrase.span, message, hint, reading.card.base_id)
