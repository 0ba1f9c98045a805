"""Checks that each card's effect, crest and `lasts` agree with the engine's table of effects."""

from collections.abc import Iterator

from cardwright.games.complices.effects import (
    EFFECTS,
    ActiveEffect,
    Effect,
    EffectRule,
    WrittenEffect,
    written_effects,
)
from cardwright.games.complices.terms import DECKS, OBSTACLE, die_of
from cardwright.rules import Card, Game, Problem, Severity, check, suggest

_EXAMPLES = {"squares": "-2", "at": "3", "whose": "partner"}


@check("unknown-effect", Severity.ERROR)
def unknown_effect(game: Game) -> Iterator[Problem]:
    """A card's effect must be one that the engine has.

    The engine could not play the card, so nothing would hold its text to account.
    Fails: `effect: {do: mirorr}`. Passes: `effect: {do: mirror}`.
    """
    for card in game.cards:
        for effect in written_effects(card):
            if effect.name not in EFFECTS:
                cause = f"the engine has no effect named `{effect.name}`"
                yield card.problem(*effect.path, "do", message=cause, hint=suggest(effect.name, EFFECTS))


@check("wrong-deck", Severity.ERROR)
def wrong_deck(game: Game) -> Iterator[Problem]:
    """An effect must be in a deck where it can work.

    An obstacle is never held, so it cannot answer a card; a CHANCE card has no victim to stay before.
    Fails: `effect: {do: cancel}` on an obstacle. Passes: the same on a CHANCE card.
    """
    for card, effect, entry in _known_effects(game):
        if card.deck in DECKS and card.deck not in entry.decks:
            yield card.problem(
                *effect.path,
                "do",
                message=f"`{effect.name}` does not work in the `{card.deck}` deck",
                hint=f"move the card to the `{entry.decks[0]}` deck, or give it another effect",
            )


@check("missing-effect", Severity.ERROR)
def missing_effect(game: Game) -> Iterator[Problem]:
    """Every obstacle has an effect.

    Only a CHANCE card can be a challenge. An obstacle that is a small dare has `effect: {do: forfeit}`.
    """
    for card in game.cards:
        if card.deck == OBSTACLE and not written_effects(card):
            yield card.problem(
                message=f"the obstacle `{card.base_id}` has no effect",
                hint="add one, such as `effect: {do: forfeit}` for a small dare",
            )


@check("missing-parameter", Severity.ERROR)
def missing_parameter(game: Game) -> Iterator[Problem]:
    """An effect has every parameter that it needs.

    Fails: `effect: {do: move}`. Passes: `effect: {do: move, squares: -2}`.
    """
    for card, effect, entry in _known_effects(game):
        for parameter in entry.required:
            if parameter not in effect.fields:
                hint = f"add it, as in `{parameter}: {_EXAMPLES[parameter]}`"
                yield card.problem(*effect.path, message=f"`{effect.name}` needs `{parameter}`", hint=hint)


@check("foreign-parameter", Severity.ERROR)
def foreign_parameter(game: Game) -> Iterator[Problem]:
    """An effect has no parameter that belongs to another: the engine would ignore it.

    Fails: `effect: {do: swap, squares: 2}`. Passes: `effect: {do: swap}`.
    """
    for card, effect, entry in _known_effects(game):
        for parameter in effect.fields:
            if parameter not in ("do", *entry.parameters):
                cause = f"`{effect.name}` takes no `{parameter}`"
                yield card.problem(
                    *effect.path, parameter, message=cause, hint=suggest(parameter, entry.parameters)
                )


@check("senseless-parameter", Severity.ERROR)
def senseless_parameter(game: Game) -> Iterator[Problem]:
    """An effect's figures must make a difference, and leave the pawn able to move.

    Fails: `{do: move, squares: 0}`, `{do: cap-roll, at: 6}`. Passes: `{do: cap-roll, at: 3}`.
    """
    die = die_of(game)
    for card, effect, entry in _known_effects(game):
        given = {key: value for key, value in effect.fields.items() if key in entry.parameters}
        if given.get("squares") == 0:
            hint = "use a positive number to go forward, a negative one to go back"
            yield card.problem(*effect.path, "squares", message="a move of 0 squares goes nowhere", hint=hint)
        if "at" in given and given["at"] not in die[:-1]:
            outcome = "stops the pawn" if given["at"] < die[0] else "changes no roll"
            hint = f"use a number from {die[0]} to {die[-2]}"
            yield card.problem(*effect.path, "at", message=f"a cap at {given['at']} {outcome}", hint=hint)


@check("crest", Severity.ERROR)
def crest(game: Game) -> Iterator[Problem]:
    """The white crest is on the cards that answer another, and on no others.

    It is how players know that a card may be played out of turn.
    Fails: `special: true` on a challenge. Passes: `special: true` with `effect: {do: reflect}`.
    """
    for card, effect, entry in _known_effects(game):
        if entry.kind.answers and not card.fields.get("special") and len(written_effects(card)) == 1:
            yield card.problem(
                "special" if "special" in card.fields else "effect",
                message=f"`{effect.name}` answers a card, but this one has no crest",
                hint="set `special: true`",
            )
    answers = ", ".join(f"`{name}`" for name, entry in EFFECTS.items() if entry.kind.answers)
    for card in game.cards:
        if card.fields.get("special") and not any(kind.answers for kind in _possible_kinds(card)):
            yield card.problem(
                "special",
                message=f"`{card.base_id}` has the crest, but cannot answer a card",
                hint=f"remove `special`, or use one of the effects {answers}",
            )


@check("missing-lasts", Severity.ERROR)
def missing_lasts(game: Game) -> Iterator[Problem]:
    """A lasting obstacle says for how many turns it acts.

    Fails: `effect: {do: no-play}` alone. Passes: the same with `lasts: 2`.
    """
    for card, effect, entry in _known_effects(game):
        if entry.kind.lasts and "lasts" not in card.fields:
            cause = f"`{effect.name}` acts on later turns, but the card does not say how many"
            yield card.problem(*effect.path, message=cause, hint="add `lasts`, as in `lasts: 2`")


@check("needless-lasts", Severity.ERROR)
def needless_lasts(game: Game) -> Iterator[Problem]:
    """Only a lasting obstacle has `lasts`.

    Any other card would print a number of turns that the game never counts.
    Fails: `lasts: 2` with `effect: {do: swap}`. Passes: `lasts: 2` with `effect: {do: no-play}`.
    """
    for card in game.cards:
        if "lasts" in card.fields and not any(kind.lasts for kind in _possible_kinds(card)):
            cause = f"`{card.base_id}` acts at once, and lasts no turns"
            yield card.problem("lasts", message=cause, hint="remove `lasts`")


@check("effect-list", Severity.ERROR)
def effect_list(game: Game) -> Iterator[Problem]:
    """The effects in a list must be able to happen one after another.

    An answer or a replay is its card's only effect. A card has one `lasts`, so only one of its effects
    can last, and `release` would undo that one.
    Fails: `effect: [{do: cancel}, {do: draw}]`. Passes: `effect: [{do: steal}, {do: draw}]`.
    """
    for card, effect, entry in _known_effects(game):
        others = [each for each in written_effects(card) if each.path != effect.path]
        lasting = [each for each in others if each.name in EFFECTS and EFFECTS[each.name].kind.lasts]
        if others and not issubclass(entry.kind, ActiveEffect):
            cause = f"`{effect.name}` must be its card's only effect"
        elif lasting and (effect.name == "release" or (entry.kind.lasts and lasting[0].path < effect.path)):
            cause = f"`{effect.name}` cannot share a card with `{lasting[0].name}`, which lasts"
        else:
            continue
        yield card.problem(*effect.path, "do", message=cause, hint="put it on a card of its own")


def _known_effects(game: Game) -> Iterator[tuple[Card, WrittenEffect, EffectRule]]:
    for card in game.cards:
        for effect in written_effects(card):
            if effect.name in EFFECTS:
                yield card, effect, EFFECTS[effect.name]


def _possible_kinds(card: Card) -> list[type[Effect]]:
    """The kinds of effect that the card may have.

    A misspelt effect could be any, so that it is reported once, by `unknown-effect`.
    """
    names = [effect.name for effect in written_effects(card)]
    return [EFFECTS[name].kind for name in (names if EFFECTS.keys() >= set(names) else EFFECTS)]
