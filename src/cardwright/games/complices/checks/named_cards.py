"""Checks that the cards which the rules name are in the box, and do what the rules say."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from cardwright.games.complices.checks.decks import written_copies
from cardwright.games.complices.effects import EFFECTS, written_effects
from cardwright.games.complices.terms import CHANCE, OBSTACLE
from cardwright.rules import Card, Duration, Game, Problem, Severity, check


class NamedCard(NamedTuple):
    """What the rules say of a card that they name.

    A challenge has an empty `effect`. `figures` are the fields whose value the rules give.
    """

    title: str
    deck: str
    effect: Mapping[str, str]
    figures: Mapping[str, Any] = {}


_NAMED = {
    "tour-au-spa": NamedCard("Tour au spa", CHANCE, {}, {"duration": Duration(300)}),
    "sauve-qui-peut": NamedCard("Sauve qui peut", CHANCE, {"do": "cancel"}),
    "bouclier": NamedCard("Bouclier", CHANCE, {"do": "reflect"}),
    "miroir": NamedCard("Miroir", CHANCE, {"do": "mirror"}),
    "revanche": NamedCard("Revanche", CHANCE, {"do": "replay", "whose": "partner"}),
    "rebelote": NamedCard("Rebelote", CHANCE, {"do": "replay", "whose": "self"}),
    "a-reculons": NamedCard("À reculons", OBSTACLE, {"do": "reverse-roll"}),
    "paresse": NamedCard("Paresse", OBSTACLE, {"do": "skip-turn"}, {"lasts": 1}),
    "limite-de-vitesse": NamedCard("Limite de vitesse", OBSTACLE, {"do": "cap-roll"}),
    "ligote": NamedCard("Ligoté", OBSTACLE, {"do": "no-play"}),
    "lot-de-consolation": NamedCard("Lot de consolation", OBSTACLE, {"do": "release"}),
}
_BY_TITLE = {rule.title.casefold(): rule for rule in _NAMED.values()}
_LEVEL_ENDING = re.compile(r"-\d$")


def rule_for(card: Card) -> NamedCard | None:
    """What the rules say of this card, if they name it by its title or its id."""
    by_title = _BY_TITLE.get(str(card.fields.get("title")).casefold())
    return _NAMED.get(_LEVEL_ENDING.sub("", card.base_id), by_title)


@check("missing-named-card", Severity.ERROR)
def missing_named_card(game: Game) -> Iterator[Problem]:
    """Every card that the rules name must be printed.

    They are Tour au spa, Sauve qui peut, Bouclier, Miroir, Revanche, Rebelote, À reculons, Paresse,
    Limite de vitesse, Ligoté and Lot de consolation. A card is known by its title, or by that in kebab
    case as its id. A personal edition may leave them out.
    """
    named = [(card, rule) for card in game.cards if (rule := rule_for(card))]
    for id, rule in _NAMED.items():
        cards = [card for card, its_rule in named if its_rule is rule]
        if not cards:
            message = f"the rules name {rule.title}, but no card is `{id}`"
            hint = f"add it to the `{rule.deck}` deck, {_as_ruled(rule)}"
            yield Problem(game.origin.key_at("decks", rule.deck), message, hint)
        elif not any(map(written_copies, cards)):
            message = f"the rules name {rule.title}, but no copy of it is printed"
            yield cards[0].problem("copies", message=message, hint="print at least one")


@check("named-card-effect", Severity.ERROR)
def named_card_effect(game: Game) -> Iterator[Problem]:
    """A card that the rules name must have the effect that they give it.

    Fails: Bouclier with `effect: {do: cancel}`. Passes: Bouclier with `effect: {do: reflect}`.
    """
    for card in game.cards:
        rule, effects = rule_for(card), written_effects(card)
        effect = effects[0].fields if effects else {}
        # A misspelt effect, or a missing parameter, has its own check.
        if rule is None or (effect and effect["do"] not in EFFECTS):
            continue
        wrong = [key for key, value in rule.effect.items() if effect.get(key, value) != value]
        if wrong or len(effects) != bool(rule.effect):
            yield card.problem(
                "effect",
                *wrong[:1],
                message=f"`{card.base_id}` does not do what the rules say of {rule.title}",
                hint=f"keep it {_as_ruled(rule)}, and make a new card for anything else",
            )


@check("named-card-figure", Severity.WARNING)
def named_card_figure(game: Game) -> Iterator[Problem]:
    """Tour au spa should take 5 minutes and Paresse one turn, as the published rules say (C16, C22).

    The other figures of named cards are yours to change.
    """
    for card in game.cards:
        rule = rule_for(card)
        for field, value in rule.figures.items() if rule else ():
            if card.fields.get(field) != value:
                yield card.problem(
                    field,
                    message=f"the published rules give `{card.base_id}` `{field}: {value}`",
                    hint="restore it, or keep your variant with `allow: [named-card-figure]`",
                )


def _as_ruled(rule: NamedCard) -> str:
    written = ", ".join(f"{key}: {value}" for key, value in rule.effect.items())
    return f"with `effect: {{{written}}}`" if written else "as a challenge, with no `effect`"
