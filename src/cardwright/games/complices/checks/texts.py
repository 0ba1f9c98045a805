"""Checks that each card's text agrees with its data: its numbers, and what its effect does."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from cardwright.games.complices.checks.named_cards import rule_for
from cardwright.games.complices.checks.reading import SQUARES, TURNS, CardText, readings
from cardwright.games.complices.effects import EFFECTS, WrittenEffect, written_effects
from cardwright.model.wording import by_reader, for_translator, worded
from cardwright.rules import TIME, Amount, Card, Duration, Game, Problem, Quantity, Severity, amounts, check

_FIELDS = {TIME: "duration", SQUARES: "effect.squares", TURNS: "lasts"}
_INDEX = re.compile(r"\[\d+\]")
_NEGATIVE = re.compile(r"(?:^| )-\d")
_DOINGS = {
    "cancel": worded("cancel a card"),
    "reflect": worded("swap the players' roles"),
    "mirror": worded("apply a card to both players"),
    "replay": worded("play a challenge again"),
    "release": worded("discard the lasting obstacles"),
    "move": worded("move a pawn"),
    "swap": worded("swap the pawns"),
    "draw": worded("draw a card"),
    "steal": worded("take a card from the partner"),
    "discard": worded("discard a card"),
    "give": worded("give a card"),
    "forfeit": worded("do a forfeit"),
    "reverse-roll": worded("move back by the roll"),
    "skip-turn": worded("miss a turn"),
    "cap-roll": worded("limit the roll"),
    "no-play": worded("play no card"),
}


@check("wrong-figure", Severity.ERROR, each_language=True, compares=("duration", "effect", "lasts", "level"))
def wrong_figure(game: Game) -> Iterator[Problem]:
    """A time, a cap, or a number of squares or turns in a text must be the card's own, even in words.

    Fails: `duration: 3 min` with `Pendant cinq minutes`. Passes: the same with `Pendant {{ duration }}`.
    """
    for reading in readings(game):
        for kind in _FIELDS:
            own = _amounts(reading.card, _FIELDS[kind])
            differing = [list(reading.differing(kind, amount)) for amount in own]
            for said in differing[0] if own else ():
                if all(said in others for others in differing):
                    meant = _likeliest(reading, own)
                    yield reading.mismatch(said, meant, write=_expression(kind, meant))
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
            if each.firm and not _amounts(reading.card, field):
                said = reading.quoted(each)
                if reading.phrase.language == game.source_language:
                    message = f"the text says “{said}”, but `{reading.card.base_id}` has no `{field}`"
                    placeholder = f"{{{{ {_expression(each.kind)} }}}}"
                    hint = f"add {_example(each)} and write `{placeholder}`, or reword the text"
                else:
                    message = worded(
                        "the translation says “{typed}”, which this card does not count", typed=said
                    )
                    hint = worded("reword the translation, so that it counts no minutes, squares or turns")
                yield _text_problem(reading, message, hint)


@check("unmentioned-duration", Severity.ERROR, each_language=True)
def unmentioned_duration(game: Game) -> Iterator[Problem]:
    """The text of a card with a `duration` must say what that time is for.

    Fails: `duration: 2 min` with `Dansez.` Passes: the same with `Dansez {{ duration }}.`
    """
    for reading in readings(game):
        card = reading.card
        says_a_time = reading.fills_in("duration") or any(each.kind == TIME for each in reading.quantities)
        if "duration" in card.fields and not says_a_time:
            time = card.fields["duration"]
            if reading.phrase.language == game.source_language:
                message = f"the text of `{card.base_id}` never mentions its duration of {time}"
                hint = "write `{{ duration }}` in the text, or remove `duration`"
                yield card.problem("duration", message=message, hint=hint)
            else:
                message = worded(
                    "the translation never mentions the card's duration of {time}", time=str(time)
                )
                yield _text_problem(reading, message, worded("say how long it lasts, as the source does"))


def _amounts(card: Card, field: str) -> list[Amount]:
    """The field's value. A parameter such as `effect.squares` may have one in each effect of a list."""
    return [each for each in amounts(card.fields) if _INDEX.sub("", each.name) == field]


def _likeliest(reading: CardText, own: list[Amount]) -> Amount:
    """The amount that a wrong figure was meant for: the first that the text does not give."""
    said = {each.value for each in reading.figures}
    return next((each for each in own if each.size not in said), own[0])


def _expression(kind: str, amount: Amount | None = None) -> str:
    """What a text should write to print the field for this kind of quantity."""
    sign = "-" if amount and not isinstance(amount.value, Duration) and amount.value < 0 else ""
    return "duration" if kind == TIME else f"{kind}({sign}{amount.name if amount else _FIELDS[kind]})"


def _wrong_cap(reading: CardText) -> Iterator[Problem]:
    cap, lexicon = next(iter(_amounts(reading.card, "effect.at")), None), reading.lexicon
    if cap is None or any(each.value == cap.value for each in reading.bare_figures):
        return
    for each in reading.bare_figures:
        is_cap = reading.follows(lexicon.cap, each.start) or reading.precedes(lexicon.cap_after, each.end)
        if is_cap or not each.spelt:
            yield reading.mismatch(each, cap)
            return


def _wrong_distance(reading: CardText) -> Iterator[Problem]:
    """Finds a distance without a unit, as in « Avancez de 3 »."""
    own = [each for each in _amounts(reading.card, _FIELDS[SQUARES]) if each.value]
    for each in reading.bare_figures if own else ():
        is_distance = not each.following and reading.follows(reading.lexicon.moving, each.start)
        if is_distance and all(each.value != squares.size for squares in own):
            meant = _likeliest(reading, own)
            yield reading.mismatch(each, meant, write=_expression(SQUARES, meant))


def _example(quantity: Quantity) -> str:
    if quantity.kind == TIME:
        return f"`duration: {Duration(max(round(min(quantity.value, 10**6)), 1))}`"
    return "a lasting effect with `lasts`" if quantity.kind == TURNS else "`effect: {do: move, squares: …}`"


def _text_problem(reading: CardText, message: str, hint: str) -> Problem:
    return Problem(reading.phrase.span, message, hint, reading.card.base_id)


@check("contradicted-effect", Severity.ERROR, each_language=True)
def contradicted_effect(game: Game) -> Iterator[Problem]:
    """A text must not order another direction, player or effect than its card has.

    It reads French and English, and directions in Spanish and German too.
    Fails: `{do: move, squares: 2}` with `Reculez de 2 cases`. Passes: the same with `Avancez de 2 cases`.
    """
    for reading, written in _with_effects(game):
        effect = written.fields
        for key, said in _contradictions(reading, effect):
            has = f"`{key}: {str(effect[key]).lower()}`" if key in effect else f"no `{key}`"
            message = by_reader(
                author=f"the text {said}, but `{reading.card.base_id}` has {has if effect else 'no effect'}",
                translator=worded(
                    "the translation {says}, which is not what the card does", says=for_translator(said)
                ),
            )
            yield _effect_problem(game, reading, (*written.path, key), message)


@check("unmentioned-effect", Severity.WARNING, each_language=True)
def unmentioned_effect(game: Game) -> Iterator[Problem]:
    """A text should tell the players what the card's effect does, as they have nothing else to go by.

    It reads French and English. The cards that the rules name are explained there, and need not.
    Fails: `{do: swap}` with `Chantez.` Passes: the same with `Échangez vos pions.`
    """
    for reading, written in _with_effects(game):
        effect = written.fields
        if not reading.lexicon.effects or rule_for(reading.card) or any(_contradictions(reading, effect)):
            continue
        if omission := _omission(reading, effect):
            key, what = omission
            message = by_reader(
                author=f"the text of `{reading.card.base_id}` never says {what}",
                translator=worded("the translation never says {what}", what=for_translator(what)),
            )
            yield _effect_problem(game, reading, (*written.path, key), message)


def _with_effects(game: Game) -> Iterator[tuple[CardText, WrittenEffect]]:
    """Each effect with its card's text. A challenge comes once, with an empty effect."""
    for reading in readings(game):
        effects = written_effects(reading.card)
        if all(effect.name in EFFECTS for effect in effects):
            yield from ((reading, effect) for effect in effects or [WrittenEffect((), {})])


def _contradictions(reading: CardText, effect: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    """Each parameter that the text goes against, with what the text does instead."""
    name, lexicon = effect.get("do", ""), reading.lexicon
    on_card = written_effects(reading.card)
    if name not in lexicon.effects or not _tells_of(reading, name):
        ordered = [other for other, wording in lexicon.effects.items() if reading.has(wording.order)]
        foreign = [other for other in ordered if all(other != each.name for each in on_card)]
        if foreign and name not in ordered:
            plainly = worded("says to {do}", do=_DOINGS[foreign[0]])
            yield "do", by_reader(author=f"orders what `{foreign[0]}` does", translator=plainly)
    # Where a card does the same thing twice, any of the clauses may be the one for this effect.
    twins = sum(each.name == name for each in on_card)
    if name == "move" and effect.get("squares"):
        faults = (
            [*_wrong_way(reading, clause, effect["squares"]), *_wrong_player(reading, clause, effect)]
            for clause in _moving_clauses(reading, abs(effect["squares"]))[:twins]
        )
        yield from min(faults, key=len, default=[])
        if all(each.fields.get("trigger", True) for each in on_card) and reading.has(lexicon.inert_square):
            yield "trigger", worded("says that the square reached does nothing")
    elif name == "draw" and name in lexicon.effects:
        drawing = [each[0] for each in reading.clauses() if reading.has(lexicon.effects[name].order, each[0])]
        faults = (list(_wrong_player(reading, clause, effect)) for clause in drawing[:twins])
        yield from min(faults, key=len, default=[])


def _tells_of(reading: CardText, effect: str) -> bool:
    wording = reading.lexicon.effects[effect]
    return reading.has(wording.verbs) and reading.has(wording.things)


def _moving_clauses(reading: CardText, squares: int) -> list[str]:
    """The clauses that give this number of squares."""
    counts = [each.start for each in reading.quantities if each.kind == SQUARES and each.value == squares]
    counts += [each.start for each in reading.bare_figures if each.value == squares and not each.spelt]
    return [each[0] for at in counts for each in reading.clauses() if each.start() <= at < each.end()]


def _wrong_way(reading: CardText, clause: str, squares: int) -> Iterator[tuple[str, str]]:
    lexicon = reading.lexicon
    forward, backward = (
        reading.has(rf"(?:{words})\b", clause) for words in (lexicon.forward, lexicon.backward)
    )
    if _NEGATIVE.search(clause) and (forward or backward or squares > 0):
        yield "squares", worded("prints a negative number of squares")
    elif forward != backward and forward != (squares > 0):
        yield "squares", worded("moves the pawn forward") if forward else worded("moves the pawn back")


def _wrong_player(reading: CardText, clause: str, effect: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    lexicon = reading.lexicon
    if effect.get("who") != "partner":
        if reading.has(lexicon.partner_acts, clause):
            yield "who", worded("is about the partner")
    elif reading.has(lexicon.player_acts, clause) and not reading.has(rf"(?:{lexicon.partner})\b", clause):
        yield "who", worded("is about the player")


def _omission(reading: CardText, effect: Mapping[str, Any]) -> tuple[str, str] | None:
    name, lexicon = effect.get("do", ""), reading.lexicon
    if name in lexicon.effects and not _tells_of(reading, name):
        return "do", by_reader(author=f"what `{name}` does", translator=worded("to {do}", do=_DOINGS[name]))
    if name == "cap-roll" and not reading.bare_figures:
        return "at", worded("what a roll is capped at")
    if name != "move" or not effect.get("squares"):
        return None
    counts = sum(each.kind == SQUARES for each in reading.quantities)
    has_count = counts >= len(_amounts(reading.card, _FIELDS[SQUARES]))
    if not (
        has_count or _moving_clauses(reading, abs(effect["squares"])) or reading.has(rf"{lexicon.start}\b")
    ):
        return "squares", worded("how far the pawn moves")
    if not effect.get("trigger", True) and not reading.has(lexicon.inert_square):
        return "trigger", worded("that the square reached does nothing")
    return None


def _effect_problem(game: Game, reading: CardText, path: tuple[str | int, ...], message: str) -> Problem:
    """A problem placed on the translation or, in the source language, on the effect."""
    card = reading.card
    if reading.phrase.language != game.source_language:
        return _text_problem(reading, message, worded("make the translation say what the card does"))
    span = card.origin.at(*path) if "effect" in card.fields else reading.phrase.span
    return Problem(span, message, "change the effect or the text, so that they agree", card.base_id)
