"""The characters and actions that a game's cards and options put in play."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import product
from typing import Any, NamedTuple

from cardwright.games.complot.schemas import OPTIONS
from cardwright.games.complot.terms import ACTIONS, CHARACTERS, FACTION_ACTIONS, KINDS, VARIANTS, copies_for
from cardwright.rules import Card, Game


class Action(NamedTuple):
    """An action that players can take.

    `card` gives it. To take it, a player says that they hold `claims`, or do not hold `denies`.
    """

    verb: str
    card: str
    hostile: bool
    claims: str | None
    blockers: tuple[str, ...]
    denies: str | None = None
    cost: int = 0
    gain: int = 0
    take: int = 0
    draw: int = 0
    other: int = 0


@dataclass(frozen=True, slots=True)
class Lineup:
    """The characters, actions and options in play, which everyone knows. `actions` are by verb."""

    players: int
    characters: tuple[str, ...]
    copies: int
    actions: Mapping[str, Action]
    factions: bool
    starting_coins: int
    forced_coup: int


def read_lineup(game: Game) -> Lineup:
    options = options_of(game)
    characters = characters_in_play(game, options)
    actions: dict[str, Action] = {}
    for card in action_cards_in_play(game, options):
        if _can_be_played(card, options):
            actions.setdefault(verb_of(card), _action(card, characters))
    return Lineup(
        players=options["players"],
        characters=tuple(sorted(card.id for card in characters)),
        copies=copies_for(options["players"]),
        actions={verb: actions[verb] for verb in KINDS if verb in actions},
        factions=options["factions"],
        starting_coins=options["starting-coins"],
        forced_coup=options["forced-coup"],
    )


def options_of(game: Game) -> dict[str, Any]:
    return {name: game.options.get(name, each["default"]) for name, each in OPTIONS["properties"].items()}


def variant_mixes(options: Mapping[str, Any]) -> Iterator[dict[str, Any]]:
    """These options with each mix of the variants, the base game first."""
    for switches in product((False, True), repeat=len(VARIANTS)):
        yield {**options, **dict(zip(VARIANTS, switches, strict=True))}


def characters_of(game: Game) -> list[Card]:
    """The characters in the box, whatever the variant."""
    return [card for card in game.cards if card.deck == CHARACTERS]


def action_cards_of(game: Game) -> list[Card]:
    """The cards that give an action, whatever the variant: first those of the deck `actions`."""
    cards = (*(card for card in game.cards if card.deck == ACTIONS), *characters_of(game))
    return [card for card in cards if "action" in card.fields]


def characters_in_play(game: Game, options: Mapping[str, Any]) -> list[Card]:
    called = [card for card in characters_of(game) if is_enabled(card, options)]
    replaced = {card.fields.get("replaces") for card in called}
    return [card for card in called if card.id not in replaced]


def action_cards_in_play(game: Game, options: Mapping[str, Any]) -> Iterator[Card]:
    claimable = {None, *(card.id for card in characters_in_play(game, options))}
    return (
        card for card in action_cards_of(game) if is_enabled(card, options) and claim_of(card) in claimable
    )


def is_enabled(card: Card, options: Mapping[str, Any]) -> bool:
    """Whether the card belongs to the base game, or to a variant that is on."""
    return "variant" not in card.fields or bool(options[card.fields["variant"]])


def verb_of(giver: Card) -> str:
    return str(giver.fields["action"]["do"])


def claim_of(giver: Card) -> str | None:
    return giver.id if giver.deck == CHARACTERS else giver.fields.get("character")


def is_blockable(giver: Card) -> bool:
    return bool(giver.fields["action"].get("blockable", KINDS[verb_of(giver)].blockable))


def _can_be_played(giver: Card, options: Mapping[str, Any]) -> bool:
    """Whether the engine can play the card's action. If not, the card has waived an error."""
    verb = verb_of(giver)
    has_figures = all(name in giver.fields["action"] for name in KINDS[verb].needs)
    return has_figures and (options["factions"] or verb not in FACTION_ACTIONS)


def _action(giver: Card, characters: list[Card]) -> Action:
    verb, data = verb_of(giver), giver.fields["action"]
    blockers = [card.id for card in characters if verb in card.fields.get("blocks", ())]
    return Action(
        verb,
        giver.id,
        KINDS[verb].hostile,
        claim_of(giver),
        tuple(blockers) if is_blockable(giver) else (),
        **{name: data[name] for name in ("cost", *KINDS[verb].needs) if name in data},
    )
