"""What each card's text orders is what its effect does."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from cardwright.games.complices.checks.named import rule_for
from cardwright.games.complices.checks.reading import SQUARES, CardText, readings
from cardwright.games.complices.effects import EFFECTS
from cardwright.rules import Game, Problem, Severity, check

_NEGATIVE = re.compile(r"(?:^| )-\d")


@check("contradicted-effect", Severity.ERROR, each_language=True)
def contradicted_effect(game: Game) -> Iterator[Problem]:
    """A text must not order another direction, player or effect than its card has.

    It reads French and English, and directions in Spanish and German too.
    Fails: `{do: move, squares: 2}` with `Reculez de 2 cases`. Passes: the same with `Avancez de 2 cases`.
    """
    for reading, effect in _with_effects(game):
        for key, said in _contradictions(reading, effect):
            has = f"`{key}: {str(effect[key]).lower()}`" if key in effect else f"no `{key}`"
            message = f"the text {said}, but `{reading.card.base_id}` has {has if effect else 'no effect'}"
            yield _problem(game, reading, key, message)


@check("unmentioned-effect", Severity.WARNING, each_language=True)
def unmentioned_effect(game: Game) -> Iterator[Problem]:
    """A text should tell the players what the card's effect does, as they have nothing else to go by.

    It reads French and English. The cards that the rules name are explained there, and need not.
    Fails: `{do: swap}` with `Chantez.` Passes: the same with `Échangez vos pions.`
    """
    for reading, effect in _with_effects(game):
        if not reading.lexicon.effects or rule_for(reading.card) or any(_contradictions(reading, effect)):
            continue
        if omission := _omission(reading, effect):
            key, what = omission
            yield _problem(game, reading, key, f"the text of `{reading.card.base_id}` never says {what}")


def _with_effects(game: Game) -> Iterator[tuple[CardText, Mapping[str, Any]]]:
    for reading in readings(game):
        effect = reading.card.fields.get("effect", {})
        if not effect or effect["do"] in EFFECTS:
            yield reading, effect


def _contradictions(reading: CardText, effect: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    """Each parameter that the text goes against, with what the text does instead."""
    name, lexicon = effect.get("do", ""), reading.lexicon
    if name not in lexicon.effects or not _tells_of(reading, name):
        ordered = [other for other, wording in lexicon.effects.items() if reading.has(wording.order)]
        if ordered and name not in ordered:
            yield "do", f"orders what `{ordered[0]}` does"
    if name == "move" and effect.get("squares"):
        clause = _moving_clause(reading, abs(effect["squares"]))
        yield from _wrong_way(reading, clause, effect["squares"])
        yield from _wrong_player(reading, clause, effect)
        if effect.get("trigger", True) and reading.has(lexicon.inert_square):
            yield "trigger", "says that the square reached does nothing"
    elif name == "draw" and name in lexicon.effects:
        drawing = (each[0] for each in reading.clauses() if reading.has(lexicon.effects[name].order, each[0]))
        yield from _wrong_player(reading, next(drawing, ""), effect)


def _tells_of(reading: CardText, effect: str) -> bool:
    wording = reading.lexicon.effects[effect]
    return reading.has(wording.verbs) and reading.has(wording.things)


def _moving_clause(reading: CardText, squares: int) -> str:
    """The one with the number of squares in it, if there is one."""
    counts = [each.start for each in reading.quantities if each.kind == SQUARES and each.value == squares]
    counts += [each.start for each in reading.bare_figures if each.value == squares and not each.spelt]
    return next(
        (each[0] for at in counts for each in reading.clauses() if each.start() <= at < each.end()), ""
    )


def _wrong_way(reading: CardText, clause: str, squares: int) -> Iterator[tuple[str, str]]:
    lexicon = reading.lexicon
    forward, backward = (
        reading.has(rf"(?:{words})\b", clause) for words in (lexicon.forward, lexicon.backward)
    )
    if _NEGATIVE.search(clause) and (forward or backward or squares > 0):
        yield "squares", "prints a negative number of squares"
    elif forward != backward and forward != (squares > 0):
        yield "squares", f"moves the pawn {'forward' if forward else 'back'}"


def _wrong_player(reading: CardText, clause: str, effect: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    lexicon = reading.lexicon
    if effect.get("who") != "partner":
        if reading.has(lexicon.partner_acts, clause):
            yield "who", "is about the partner"
    elif reading.has(lexicon.player_acts, clause) and not reading.has(rf"(?:{lexicon.partner})\b", clause):
        yield "who", "is about the player"


def _omission(reading: CardText, effect: Mapping[str, Any]) -> tuple[str, str] | None:
    name, lexicon = effect.get("do", ""), reading.lexicon
    if name in lexicon.effects and not _tells_of(reading, name):
        return "do", f"what `{name}` does"
    if name == "cap-roll" and not reading.bare_figures:
        return "at", "what a roll is capped at"
    if name != "move" or not effect.get("squares"):
        return None
    has_count = any(each.kind == SQUARES for each in reading.quantities)
    if not (
        has_count or _moving_clause(reading, abs(effect["squares"])) or reading.has(rf"{lexicon.start}\b")
    ):
        return "squares", "how far the pawn moves"
    if not effect.get("trigger", True) and not reading.has(lexicon.inert_square):
        return "trigger", "that the square reached does nothing"
    return None


def _problem(game: Game, reading: CardText, key: str, message: str) -> Problem:
    """A translation answers to the card, but a source text may be the one that is right."""
    card = reading.card
    if reading.phrase.language != game.source_language:
        return Problem(
            reading.phrase.span, message, "make the translation say what the card does", card.base_id
        )
    span = card.origin.at("effect", key) if "effect" in card.fields else reading.phrase.span
    return Problem(span, message, "change the effect or the text, so that they agree", card.base_id)
