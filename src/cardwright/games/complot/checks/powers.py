"""Checks that actions, blocks and the characters that give them agree with each other."""

from collections.abc import Iterator

from cardwright.games.complot.lineup import (
    action_cards_in_play,
    action_cards_of,
    characters_in_play,
    characters_of,
    is_blockable,
    is_enabled,
    options_of,
    variant_mixes,
    verb_of,
)
from cardwright.games.complot.terms import ACTIONS, CHARACTERS, FACTION_ACTIONS, KINDS, VARIANTS
from cardwright.rules import Card, Game, Problem, Severity, check, suggest


@check("action-parameter", Severity.ERROR)
def action_parameter(game: Game) -> Iterator[Problem]:
    """An action has the figures that it needs, and none that the engine would ignore.

    Fails: `{do: tax}`, `{do: tax, take: 3}`. Passes: `{do: tax, gain: 3}`.
    """
    for card in action_cards_of(game):
        verb, data = verb_of(card), card.fields["action"]
        needed = KINDS[verb].needs
        missing = [name for name in needed if name not in data]
        foreign = [name for name in data if name not in ("do", "cost", "blockable", *needed)]
        for name in foreign:
            hint = f"did you mean `{missing[0]}`?" if missing else "remove it"
            yield card.problem("action", name, message=f"`{verb}` takes no `{name}`", hint=hint)
        for name in missing[len(foreign) :]:
            hint = f"add it, as in `{name}: {'duke' if name == 'denies' else 2}`"
            yield card.problem("action", message=f"`{verb}` needs `{name}`", hint=hint)


@check("duplicate-action", Severity.ERROR)
def duplicate_action(game: Game) -> Iterator[Problem]:
    """In any variant, one card at most gives each action, or nobody could tell which is claimed.

    Fails: two characters with `do: exchange`. Passes: the same when one `replaces` the other.
    """
    for mix in variant_mixes(options_of(game)):
        givers: dict[str, Card] = {}
        for card in action_cards_in_play(game, mix):
            if (first := givers.setdefault(verb_of(card), card)) is not card:
                message = f"`{first.id}` and `{card.id}` both give `{verb_of(card)}`"
                hint = (
                    "give one another action, or let a variant's character replace the other with `replaces`"
                )
                yield card.problem("action", "do", message=message, hint=hint)


@check("unknown-character", Severity.ERROR)
def unknown_character(game: Game) -> Iterator[Problem]:
    """`replaces` and `denies` name another character of the box."""
    ids = [card.id for card in characters_of(game)]
    for card in game.cards:
        named = {
            ("replaces",): card.fields.get("replaces"),
            ("action", "denies"): card.fields.get("action", {}).get("denies"),
        }
        others = [id for id in ids if id != card.id]
        for path, id in named.items():
            if id is not None and id not in others:
                yield _game_problem(
                    card, *path, message=f"there is no other character `{id}`", hint=suggest(id, others)
                )


@check("orphan-action", Severity.ERROR)
def orphan_action(game: Game) -> Iterator[Problem]:
    """An action that must be claimed belongs to a character, in every variant that has it.

    Those are `tax`, `assassinate`, `steal` and `exchange`, and any that names a `character`.
    Fails: no character has `do: tax`; `character: inquistor`.
    """
    ids = [card.id for card in characters_of(game)]
    at_fault: set[str] = set()
    for mix in variant_mixes(options_of(game)):
        in_play = [card.id for card in characters_in_play(game, mix)]
        for card in action_cards_of(game):
            verb, owner = verb_of(card), card.fields.get("character")
            if card.deck != ACTIONS or not is_enabled(card, mix) or verb in at_fault or owner in in_play:
                continue
            if owner is None and not KINDS[verb].claimed:
                continue
            at_fault.add(verb)
            if owner is None:
                message, hint = (
                    f"no character has `{verb}`",
                    f"say whose it is, as in `character: {[*ids, 'duke'][0]}`",
                )
            elif owner in ids:
                message = f"no character has `{verb}` when `{owner}` is out of play"
                hint = "give the action and its character the same `variant`"
            else:
                message, hint = f"no character has `{verb}`: there is no `{owner}`", suggest(owner, ids)
            yield _game_problem(card, "character" if owner else "action", message=message, hint=hint)
        given = {verb_of(card) for card in action_cards_in_play(game, mix)} | at_fault
        for verb in ("tax", "assassinate", "steal", "exchange"):
            if ids and verb not in given:
                at_fault.add(verb)
                yield _nobody_has(game, verb, [name for name in VARIANTS if mix[name]])


@check("unknown-block", Severity.ERROR)
def unknown_block(game: Game) -> Iterator[Problem]:
    """A character blocks only actions that some card gives.

    Fails: `blocks: [steel]`. Passes: `blocks: [steal]`.
    """
    givers = action_cards_of(game)
    for card, place, verb in _blocks(game):
        if all(verb_of(giver) != verb for giver in givers):
            hint = suggest(verb, (verb_of(giver) for giver in givers if is_blockable(giver)))
            message = f"`{card.id}` blocks `{verb}`, but the game has no such action"
            yield _game_problem(card, "blocks", place, message=message, hint=hint)


@check("unblockable-action", Severity.ERROR)
def unblockable_action(game: Game) -> Iterator[Problem]:
    """A character blocks only what can be blocked: `foreign-aid`, `assassinate` and `steal`.

    An action's own `blockable` overrides that. Fails: `blocks: [coup]`.
    """
    for card, place, verb in _blocks(game):
        givers = [giver for giver in action_cards_of(game) if verb_of(giver) == verb]
        if givers and not any(map(is_blockable, givers)):
            hint = f"remove it, or add `blockable: true` to the action of `{givers[0].id}`"
            yield card.problem("blocks", place, message=f"`{verb}` cannot be blocked", hint=hint)


@check("needs-factions", Severity.ERROR)
def needs_factions(game: Game) -> Iterator[Problem]:
    """`convert` and `embezzle` belong to the faction variant: no other has factions or a reserve."""
    for card in action_cards_of(game):
        if verb_of(card) in FACTION_ACTIONS and card.fields.get("variant") != "factions":
            message = f"`{verb_of(card)}` cannot work without factions"
            yield card.problem("action", "do", message=message, hint="give the card `variant: factions`")


@check("unaffordable-coup", Severity.ERROR)
def unaffordable_coup(game: Game) -> Iterator[Problem]:
    """The game has a coup, and a player who is forced to launch it can pay for it."""
    forced = options_of(game)["forced-coup"]
    coups = [card for card in action_cards_of(game) if verb_of(card) == "coup"]
    if not coups and any(deck.id == ACTIONS for deck in game.decks):
        message = f"the coup is forced from {forced} coins, but no card gives it"
        yield Problem(game.origin.at("decks", ACTIONS), message, "add one with `action: {do: coup, cost: 7}`")
    for card in coups:
        if (cost := card.fields["action"].get("cost", 0)) > forced:
            message = f"the coup costs {cost} coins, but is forced from {forced}"
            yield card.problem(
                "action", "cost", message=message, hint="lower it, or raise the option `forced-coup`"
            )


def _game_problem(card: Card, *path: str | int, message: str, hint: str) -> Problem:
    """A problem that names no card, so it is left out while some cards cannot be read."""
    return Problem(card.origin.at(*path), message, hint)


def _blocks(game: Game) -> Iterator[tuple[Card, int, str]]:
    for card in characters_of(game):
        for place, verb in enumerate(card.fields.get("blocks", ())):
            yield card, place, verb


def _nobody_has(game: Game, verb: str, variants: list[str]) -> Problem:
    when = f" in the variant `{variants[0]}`" if variants else ""
    hint = f"give one `action: {{do: {verb}, {KINDS[verb].needs[0]}: 2}}`"
    return Problem(game.origin.at("decks", CHARACTERS), f"no character has `{verb}`{when}", hint)
