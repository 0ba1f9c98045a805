"""Checks that the box holds enough cards for every number of players."""

from collections import Counter
from collections.abc import Iterable, Iterator

from cardwright.games.complot.lineup import characters_in_play, characters_of, options_of, variant_mixes
from cardwright.games.complot.terms import ACTIONS, CHARACTERS, HAND, copies_for
from cardwright.rules import Card, Game, Problem, Severity, check

_DECKS_OF_FIELD = {
    "action": (CHARACTERS, ACTIONS),
    "blocks": (CHARACTERS,),
    "replaces": (CHARACTERS,),
    "character": (ACTIONS,),
}
_ONE_EACH = {"factions": "faction cards", "aids": "player aids"}


@check("missing-deck", Severity.ERROR)
def missing_deck(game: Game) -> Iterator[Problem]:
    """The game has the decks `characters` and `actions`, which the engine reads."""
    for name in (CHARACTERS, ACTIONS):
        if all(deck.id != name for deck in game.decks):
            hint = f"add it under `decks`, as in `{name}: {{cards: {name}.yaml}}`"
            yield Problem(game.origin.at("decks"), f"Complot needs a deck named `{name}`", hint)


@check("misplaced-field", Severity.ERROR)
def misplaced_field(game: Game) -> Iterator[Problem]:
    """A field that the engine reads is in a deck where it looks for it.

    Fails: `blocks: [steal]` on a faction card. Passes: the same on a character.
    """
    for card in game.cards:
        for field, decks in _DECKS_OF_FIELD.items():
            if field in card.fields and card.deck not in decks:
                message = f"`{field}` does nothing in the deck `{card.deck}`"
                yield card.problem(
                    field, message=message, hint=f"remove it, or move the card to `{decks[0]}`"
                )


@check("player-count", Severity.ERROR)
def player_count(game: Game) -> Iterator[Problem]:
    """`players` is from 3 to `max-players`, or 2 with the option `two-players`."""
    options, span = options_of(game), game.origin.at("options", "players")
    players, most = options["players"], options["max-players"]
    if players == 2 and not options["two-players"]:
        hint = "seat a third player, or set the option `two-players` to true"
        yield Problem(span, "`players` is 2, but Complot needs at least 3", hint)
    if players > most:
        yield Problem(
            span, f"`players` is {players}, but the box is for {most} at most", "raise `max-players`"
        )


@check("too-few-copies", Severity.ERROR)
def too_few_copies(game: Game) -> Iterator[Problem]:
    """There are enough characters for every table up to `max-players`, in every variant.

    Up to 6 players use 3 copies of each, and 7 or 8 use 4. The deal must leave a card in the deck.
    """
    options = options_of(game)
    yield from _short_of_copies(_characters_to_count(game), options["max-players"])
    for mix in variant_mixes(options):
        yield from _short_of_characters(
            game, characters_in_play(game, mix), range(3, options["max-players"] + 1)
        )


@check("too-few-copies", Severity.ERROR)
def too_few_copies_to_deal(game: Game) -> Iterator[Problem]:
    """The same for one table, since a box that fails the largest may still serve this one."""
    options = options_of(game)
    characters = characters_in_play(game, options)
    yield from _short_of_copies(characters, options["players"])
    yield from _short_of_characters(game, characters, [options["players"]])


@check("unequal-copies", Severity.ERROR)
def unequal_copies(game: Game) -> Iterator[Problem]:
    """All characters have the same number of copies, since players judge a claim by counting them."""
    characters = _characters_to_count(game)
    counts = Counter(card.copies for card in characters)
    usual = max(counts, key=lambda copies: (counts[copies], copies), default=0)
    for card in characters:
        if card.copies != usual:
            message = f"`{card.id}` has {_copies(card.copies)}, and other characters have {usual}"
            yield card.problem("copies", message=message, hint=f"set `copies: {usual}`")


@check("too-few-accessories", Severity.WARNING)
def too_few_accessories(game: Game) -> Iterator[Problem]:
    """The decks `factions` and `aids` hold a card for each player, up to `max-players`."""
    most = options_of(game)["max-players"]
    for deck in game.decks:
        copies = sum(card.copies for card in deck.cards)
        if deck.id in _ONE_EACH and deck.cards and copies < most:
            message = f"{most} players need {most} {_ONE_EACH[deck.id]}, and the box has {copies}"
            yield deck.cards[0].problem(
                "copies", message=message, hint="raise `copies`, or lower `max-players`"
            )


def _characters_to_count(game: Game) -> list[Card]:
    """The characters whose copies are checked.

    A personal edition may leave out a character whom the game's own options keep out of play.
    """
    in_play = characters_in_play(game, options_of(game))
    return [
        card
        for card in characters_of(game)
        if card.copies or card in in_play or card.fields.get("copies") == 0
    ]


def _short_of_copies(characters: Iterable[Card], players: int) -> Iterator[Problem]:
    needed = copies_for(players)
    for card in characters:
        if card.copies < needed:
            message = f"`{card.id}` has {_copies(card.copies)}, but {players} players use {needed}"
            smaller_box = card.copies >= copies_for(6)
            hint = f"set `copies: {needed}`" + (", or the option `max-players: 6`" if smaller_box else "")
            yield card.problem("copies", message=message, hint=hint)


def _short_of_characters(game: Game, characters: list[Card], tables: Iterable[int]) -> Iterator[Problem]:
    for players in tables if any(deck.id == CHARACTERS for deck in game.decks) else ():
        cards = len(characters) * copies_for(players)
        if cards <= HAND * players:
            message = f"{players} players need over {HAND * players} cards, and the deck has {cards}"
            yield Problem(
                game.origin.at("decks", CHARACTERS), message, "add a character, or lower `max-players`"
            )
            return


def _copies(count: int) -> str:
    return "1 copy" if count == 1 else f"{count} copies"
