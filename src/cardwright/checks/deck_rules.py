"""Checks on what a deck declares under `require` in `game.yaml`."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from cardwright.model import limits
from cardwright.model.diagnostics import InputError, Problem, Severity, suggest
from cardwright.model.game import Card, Deck, Game
from cardwright.model.places import Origin
from cardwright.model.wording import as_written, counted
from cardwright.rules.check import check
from cardwright.text.expressions import PLACEHOLDER, expression
from cardwright.text.filling import game_scope
from cardwright.text.scopes import card_scope
from cardwright.text.values import Allowance, BudgetExceededError

_MOST_SUGGESTIONS = 20


@check("deck-total", Severity.ERROR)
def deck_total(game: Game) -> Iterator[Problem]:
    """A deck must print as many cards as its `require.total` says, copies included.

    Fails: `total: 52` with 51 cards. Passes: `total: {min: 40, max: 60}`.
    """
    for deck, wanted, origin in _declared(game, "total"):
        total = sum(card.copies for card in deck.cards)
        if miss := _miss(total, wanted):
            yield Problem(
                origin.at(), f"the deck `{deck.id}` has {counted(total, 'card')}, {miss[0]}", miss[1]
            )


@check("deck-count", Severity.ERROR)
def deck_count(game: Game) -> Iterator[Problem]:
    """A deck must print as many cards of each value as its `require.counts` says.

    `counts: {type: {Spell: 10}}` counts one value, and `counts: {suit: 13}` every value that the field has.
    """
    for deck, fields, origin in _declared(game, "counts"):
        for name, wanted in fields.items():
            counts: Counter[str] = Counter()
            for card in deck.cards:
                counts.update(dict.fromkeys(_values(card, name), card.copies))
            if not counts:
                yield _no_such_field(deck, name, origin.part(name))
                continue
            for_every = not isinstance(wanted, Mapping) or (
                wanted.keys() <= {"min", "max"} and all(isinstance(bound, int) for bound in wanted.values())
            )
            for value, amount in (dict.fromkeys(counts, wanted) if for_every else wanted).items():
                if miss := _miss(counts[value], amount):
                    message = (
                        f"the deck `{deck.id}` has {counted(counts[value], 'card')} whose {name} is `{value}`"
                    )
                    hint = miss[1] if value in counts else suggest(value, counts)
                    yield Problem(origin.at(name, value), f"{message}, {miss[0]}", hint)


@check("repeated-value", Severity.ERROR)
def repeated_value(game: Game) -> Iterator[Problem]:
    """No two cards of a deck may share a value that its `require.unique` lists.

    `unique: [title, [suit, rank]]` asks for distinct titles, and distinct pairs of suit and rank.
    """
    for deck, keys, origin in _declared(game, "unique"):
        for at, key in enumerate(keys):
            names = [key] if isinstance(key, str) else key
            for name in names:
                if not any(_values(card, name) for card in deck.cards):
                    yield _no_such_field(deck, name, origin.part(at))
            owners: dict[tuple[str, ...], Card] = {}
            for card in deck.cards:
                values = tuple(", ".join(_values(card, name)) for name in names)
                if any(values) and (first := owners.setdefault(values, card)) is not card:
                    shared = " and ".join(
                        f"{name} `{value}`" for name, value in zip(names, values, strict=True)
                    )
                    message = f"`{first.id}`, {first.origin.at(names[0]).described()}, has the same {shared}"
                    yield card.problem(names[0], message=message, hint="change one, or use `copies`")


@check("broken-reference", Severity.ERROR)
def broken_reference(game: Game) -> Iterator[Problem]:
    """A field listed in a deck's `require.references` must name a card that exists.

    `references: {upgrade: id}` looks among the ids of the whole game, and `{beats: monsters.title}`
    among the titles of one deck.
    """
    decks = {deck.id: deck for deck in game.decks}
    for deck, fields, origin in _declared(game, "references"):
        for name, target in fields.items():
            among, _, key = target.rpartition(".")
            if among and among not in decks:
                yield Problem(origin.at(name), f"there is no deck `{among}`", suggest(among, decks))
                continue
            cards = decks[among].cards if among else game.cards
            known = dict.fromkeys(value for card in cards for value in _values(card, key))
            known |= dict.fromkeys(card.base_id for card in cards if key == "id")
            if name not in deck.known_fields and not any(name in card.fields for card in deck.cards):
                yield _no_such_field(deck, name, origin.part(name))
            broken = (
                (card, value) for card in deck.cards for value in _values(card, name) if value not in known
            )
            for nth, (card, value) in enumerate(broken):
                message = f"no card{f' of `{among}`' if among else ''} has the {key} `{value}`"
                hint = suggest(value, known) if nth < _MOST_SUGGESTIONS else "correct it, or add that card"
                yield card.problem(name, message=message, hint=hint)


@check("unmet-condition", Severity.ERROR)
def unmet_condition(game: Game) -> Iterator[Problem]:
    """Every card of a deck must meet each expression in its `require.each-card`.

    With `each-card: ["cost <= 5 or type == 'Relic'"]`, a Spell that costs 6 fails.
    """
    try:
        with Allowance(limits.EXPRESSION_STEPS):
            problems = list(_unmet_conditions(game))
    except BudgetExceededError:
        message = f"the conditions go through more than {limits.EXPRESSION_STEPS:,} items of lists"
        problems = [
            Problem(game.origin.at("decks"), message, "use `counts`, `unique` or `references` instead")
        ]
    yield from problems


def _unmet_conditions(game: Game) -> Iterator[Problem]:
    for deck, conditions, origin in _declared(game, "each-card"):
        fields = deck.known_fields.union(*(card.fields for card in deck.cards))
        shared = dict.fromkeys(fields) | game_scope(game)
        for at, written in enumerate([conditions] if isinstance(conditions, str) else conditions):
            braced = PLACEHOLDER.fullmatch(written.strip())
            try:
                condition = expression(braced[1] if braced else written)
            except InputError as error:
                yield Problem(origin.at(at), error.message, error.hint)
                continue
            if unknown := sorted(condition.names - shared.keys() - {"range", "deck"}):
                yield _no_such_field(deck, unknown[0], origin.part(at))
                continue
            names = sorted(condition.names & fields, key=condition.source.find)
            for card in deck.cards:
                try:
                    fault = None if condition.value(shared | card_scope(card)) else "does not meet"
                except InputError:
                    fault = "cannot be tested with"
                if fault:
                    found = ", ".join(
                        f"{name} is {', '.join(_values(card, name))[:40] or 'empty'}" for name in names
                    )
                    message = f"`{card.id}` {fault} `{condition.source}`" + (f": {found}" if found else "")
                    hint = f"change the card, or the condition {origin.at(at).described()}"
                    yield card.problem(*names[:1], message=message, hint=hint)


def _declared(game: Game, rule: str) -> Iterator[tuple[Deck, Any, Origin]]:
    for deck in game.decks:
        if rule in deck.required:
            yield deck, deck.required[rule], game.origin.part("decks", deck.id, "require", rule)


def _values(card: Card, name: str) -> list[str]:
    """A field's value as text, or each of its values if it is a list."""
    value = {"id": card.id, "copies": card.copies}.get(name, card.fields.get(name, ""))
    values = value if isinstance(value, list) else [value]
    return [as_written(each).strip() for each in values if each != ""]


def _miss(found: int, wanted: int | Mapping[str, int]) -> tuple[str, str] | None:
    """What was wanted, and the fix."""
    low, high = (
        (wanted, wanted) if isinstance(wanted, int) else (wanted.get("min", 0), wanted.get("max", found))
    )
    if low <= found <= high:
        return None
    is_short = found < low
    bound = "" if isinstance(wanted, int) else "at least " if is_short else "at most "
    fix = f"add {counted(low - found, 'card')}" if is_short else f"remove {counted(found - high, 'card')}"
    return f"and must have {bound}{low if is_short else high:,}", f"{fix}, or change the rule"


def _no_such_field(deck: Deck, name: str, origin: Origin) -> Problem:
    fields = sorted({name for card in deck.cards for name in card.fields})
    return Problem(origin.key_at(), f"no card of `{deck.id}` has a `{name}`", suggest(name, fields))
