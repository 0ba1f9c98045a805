"""The exact odds that a hand holds cards which meet some conditions."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from math import comb
from typing import Any

from jinja2 import nodes

from cardwright.model import limits
from cardwright.model.diagnostics import ContentError, InputError, Severity, UsageError, nearest, suggest
from cardwright.model.game import Card, Game
from cardwright.model.stats import Condition, Stats
from cardwright.model.wording import counted, first_few
from cardwright.text.expressions import PLACEHOLDER, Evaluate, compiled, parsed
from cardwright.text.filling import game_scope
from cardwright.text.scopes import card_scope
from cardwright.text.values import Allowance, BudgetExceededError

_MOST_STEPS = 2_000_000


def with_odds(
    found: Stats, game: Game, cards: Sequence[Card], having: Sequence[str], at_least: int | Sequence[int]
) -> Stats:
    wanted = [at_least] if isinstance(at_least, int) else list(at_least)
    wanted *= len(having) if len(wanted) == 1 else 1
    if len(wanted) != len(having) or min(wanted) < 0:
        raise UsageError("--at-least takes a number from 0 up: give it once, or once for each --having.")
    conditions, matches, notes = [], [], list(found.notes)
    for written, least in zip(having, wanted, strict=True):
        try:
            with Allowance(limits.EXPRESSION_STEPS):
                test = _CardTest(written, game)
                matches.append([test.passes(card) for card in cards])
                notes += test.notes(cards, any(matches[-1]))
        except InputError as error:
            hint = re.sub(r"\{\{ (.*?) \}\}", r"\1", error.hint)  # a condition needs no braces
            raise UsageError(f"--having: {error.message}; {hint}") from error
        except BudgetExceededError as error:
            raise UsageError(f"--having: `{written}` goes through too many lists; simplify it.") from error
        matching = sum(card.copies for card, passes in zip(cards, matches[-1], strict=True) if passes)
        exactly = _distribution(matching, found.total.copies, found.hand)
        conditions.append(Condition(test.source, least, matching, exactly))
    kinds: Counter[tuple[bool, ...]] = Counter()
    for card, *passed in zip(cards, *matches, strict=True):
        kinds[tuple(passed)] += card.copies
    if shared := sum(copies for kind, copies in kinds.items() if sum(kind) > 1):
        notes.append(f"A card that meets several conditions counts for each: {counted(shared, 'card')} here.")
    odds = conditions[0].odds if len(conditions) == 1 else _joint_odds(kinds, wanted, found.hand)
    return replace(found, conditions=conditions, odds=float(odds), notes=notes)


class _CardTest:
    """An expression in which a comparison that a card cannot answer is false.

    So a land with no cost fails `cost <= 2`, and still meets `cost <= 2 or type == 'Land'`.
    """

    def __init__(self, written: str, game: Game) -> None:
        self._lenient: set[int] = set()
        self._error: InputError | None = None
        self._unanswered: list[Card] = []
        braced = PLACEHOLDER.fullmatch(written.strip())
        self._expression = parsed(braced[1] if braced else written, self._comparison)
        self.source, names = self._expression.source, self._expression.names
        self._used = {name for card in game.cards for name in card.fields}
        known = self._used.union(*(deck.known_fields for deck in game.decks), ("id", "deck", "copies"))
        self._shared = dict.fromkeys(known) | game_scope(game)
        for name in sorted(names - self._shared.keys() - {"range"}):
            hint = suggest(name, sorted(self._used))
            if not nearest(name, self._used):
                hint += f"; or if it is a word, put it in quotes: `'{name}'`"
            raise InputError(f"no card has a field `{name}`", hint)
        faults = [fault for deck in game.decks for name, fault in deck.cell_faults if name in names]
        if errors := [fault for fault in faults if fault.severity is Severity.ERROR]:
            raise ContentError(errors)

    def _comparison(self, node: nodes.Node) -> Evaluate | None:
        if not isinstance(node, nodes.Compare | nodes.Test) or id(node) in self._lenient:
            return None
        self._lenient.add(id(node))
        strict = compiled(node, self._comparison)
        return lambda scope: self._answer(strict, scope)

    def _answer(self, evaluate: Evaluate, scope: Any) -> Any:
        try:
            return replace(self._expression, evaluate=evaluate).value(scope)
        except InputError as error:
            self._error = error
            return False

    def passes(self, card: Card) -> bool:
        self._error = None
        passes = bool(self._answer(self._expression.evaluate, self._shared | card_scope(card)))
        if self._error and not passes:
            self._unanswered.append(card)
        return passes

    def notes(self, cards: Sequence[Card], any_passed: bool) -> list[str]:
        """What to say once all the `cards` are tested. If none could be, the condition is at fault."""
        if len(self._unanswered) == len(cards):
            message = f"no card can be tested with `{self.source}`"
            raise InputError(message, "check that these cards have the fields, and hold numbers in them")
        notes = []
        if self._unanswered:
            copies = counted(sum(card.copies for card in self._unanswered), "card")
            which = first_few([card.id for card in self._unanswered], 3)
            notes.append(f"`{self.source}` leaves out {copies} with a blank or no number there: {which}.")
        words = {
            value
            for card in cards
            for name in self._expression.names
            for held in [card.fields.get(name)]
            for value in (held if isinstance(held, list) else [held])
            if isinstance(value, str)
        }
        for _, quoted in re.findall(r"""(['"])(.*?)\1""", self.source):
            if not any(quoted in word for word in words) and (meant := nearest(quoted, sorted(words))):
                notes.append(f"No card has `{quoted}`. Did you mean `{meant}`?")
        return notes if any_passed else [f"No card meets `{self.source}`.", *notes]


def _distribution(matching: int, copies: int, hand: int) -> list[Fraction]:
    """Hypergeometric, up to the most matching cards that a hand can hold."""
    hands = comb(copies, hand)
    return [
        Fraction(comb(matching, held) * comb(copies - matching, hand - held), hands)
        for held in range(min(matching, hand) + 1)
    ]


def _joint_odds(kinds: Mapping[tuple[bool, ...], int], wanted: Sequence[int], hand: int) -> Fraction:
    """`kinds` counts the cards by the conditions that they meet. Hands are built up one kind at a time."""
    if max(wanted) > hand:
        return Fraction()
    # How many ways lead to so many cards drawn, with so many still wanted for each condition.
    ways, steps = Counter({(0, tuple(wanted)): 1}), 0
    for kind, copies in kinds.items():
        steps += len(ways) * min(copies + 1, hand + 1) * len(wanted)
        if steps > _MOST_STEPS:
            raise UsageError(
                "these odds take too long to work out. Give a smaller --hand, or fewer --having."
            )
        choices = [comb(copies, taken) for taken in range(min(copies, hand) + 1)]
        before, ways = ways, Counter()
        for (drawn, short), count in before.items():
            for taken, choice in enumerate(choices[: hand - drawn + 1]):
                left = tuple(max(need - taken * meets, 0) for need, meets in zip(short, kind, strict=True))
                ways[drawn + taken, left] += count * choice
    return Fraction(ways[hand, (0,) * len(wanted)], comb(sum(kinds.values()), hand))
