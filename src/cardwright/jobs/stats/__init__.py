"""`stats`: counts a game's cards, and works out the odds of drawing them."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from cardwright.files.writing import write_output
from cardwright.jobs.stats.odds import with_odds
from cardwright.model.diagnostics import UsageError
from cardwright.model.game import Card, Game
from cardwright.model.stats import Counts, Curve, Stats
from cardwright.model.units import Duration
from cardwright.model.wording import as_written, counted
from cardwright.project.loading import load
from cardwright.project.selection import Selection, kept_ids
from cardwright.project.sources import Names, Source, as_names

_USUAL_HAND = 5
_LARGEST_HAND = 500
_ALWAYS_COUNTED = ("type", "tags")
_PICTURES = ("icon", "image", "back", "back_color", "back_image")
_NEVER_COUNTED = {"id", "copies", "each", "allow", "title", "text", "flavor", "flavour", *_PICTURES}
# Any other field of words is counted if it has a few short values that recur, as `suit` does.
_MOST_VALUES = 13
_LONGEST_VALUE = 30
_LARGEST_NUMBER = 10**15


def stats(
    source: Source,
    *,
    hand: int | None = None,
    having: Names = (),
    at_least: int | Sequence[int] = 1,
    only: Names = (),
    without: Names = (),
    language: str | None = None,
) -> Stats:
    """The cards by deck, type and tag, the curve of each numeric field, and the odds of a hand.

    `.odds` is the chance that `hand` cards, by default 5, hold `at_least` so many that meet each
    expression of `having`. `at_least` is one number for all the expressions, or one for each.
    `only` and `without` choose the cards, as for `build`; the hand is drawn from all that remain.
    """
    game = load(source, language)
    return stats_of(game, hand=hand, having=having, at_least=at_least, only=only, without=without)


def stats_of(
    game: Game,
    *,
    hand: int | None = None,
    having: Names = (),
    at_least: int | Sequence[int] = 1,
    only: Names = (),
    without: Names = (),
) -> Stats:
    cards = _chosen(game, Selection(only), Selection(without))
    decks: dict[str, list[Card]] = {}
    for card in cards:
        decks.setdefault(card.deck, []).append(card)
    by_deck = {name: _counts(members) for name, members in decks.items()}
    total = next(iter(by_deck.values())) if len(by_deck) == 1 else _counts(cards)
    size = _USUAL_HAND if hand is None else hand
    if not 1 <= size <= _LARGEST_HAND:
        raise UsageError(f"a hand holds from 1 to {_LARGEST_HAND:,} cards, not {size:,}.")
    if size > total.copies and (hand or as_names(having)):
        raise UsageError(
            f"a hand of {size:,} cannot be drawn from {counted(total.copies, 'card')}. Give a smaller --hand."
        )
    found = Stats(game.title.plain, game.language, total, by_deck, size)
    if unprinted := sum(not card.copies for card in game.cards):
        found = replace(found, notes=[f"Left out, for `copies: 0`: {counted(unprinted, 'card')}."])
    return with_odds(found, game, cards, as_names(having), at_least) if as_names(having) else found


def stats_page(found: Stats) -> bytes:
    """One HTML page that loads nothing, and has no script and no `style` attribute."""
    from cardwright.write import report

    return report.stats_page(found).encode(errors="replace")


def save_report(found: Stats, path: Path) -> list[str]:
    """Returns what to tell the user."""
    return write_output(path, stats_page(found))


def _chosen(game: Game, only: Selection, without: Selection) -> list[Card]:
    kept = kept_ids(game, only, without)
    only.require_met()
    without.require_met()
    cards = [card for card in game.cards if card.copies and card.id in kept]
    if not cards and (only or without):
        raise UsageError("this choice leaves no card to count.")
    return cards


def _counts(cards: Sequence[Card]) -> Counts:
    fields: dict[str, list[tuple[Any, int]]] = {name: [] for name in _ALWAYS_COUNTED}
    for card in cards:
        printed = {
            name: text.plain for name, text in card.texts.items() if isinstance(card.fields[name], str)
        }
        shown = {
            name: value for name, value in {**card.fields, **printed}.items() if name not in _NEVER_COUNTED
        }
        for name, value in _flattened(shown):
            fields.setdefault(name, []).append((value, card.copies))
    copies = sum(card.copies for card in cards)
    groups, curves = {}, {}
    for name, held in fields.items():
        if name not in _ALWAYS_COUNTED and (curve := _curve(held, copies)):
            curves[name] = curve
        elif (group := _group(held)) and (name in _ALWAYS_COUNTED or _is_category(group, len(held))):
            groups[name] = group
    return Counts(len(cards), copies, groups, curves)


def _flattened(fields: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    """Each value that is set, named as an expression names it: `effect.coins`, `duration.minutes`."""
    for name, value in fields.items():
        if isinstance(value, Mapping):
            yield from _flattened(value, f"{prefix}{name}.")
        elif isinstance(value, Duration):
            yield f"{prefix}{name}.minutes", round(value.seconds / 60, 2)
        elif value not in (None, "", []):
            yield f"{prefix}{name}", value


def _curve(held: Sequence[tuple[Any, int]], copies: int) -> Curve | None:
    """A field is numeric if at least half of the distinct cards that have it hold a number there."""
    numbers: Counter[float] = Counter()
    others = []
    for value, times in held:
        if type(value) in (int, float) and abs(value) <= _LARGEST_NUMBER:
            numbers[int(value) if value == int(value) else value] += times
        else:
            others.append((value, times))
    if 2 * len(others) > len(held):
        return None
    return Curve(dict(sorted(numbers.items())), _group(others), copies - sum(times for _, times in held))


def _group(held: Sequence[tuple[Any, int]]) -> dict[str, int]:
    """The most common value first. A list counts once for each of its values."""
    group: Counter[str] = Counter()
    for value, times in held:
        parts = value if isinstance(value, list) else [value]
        group.update({as_written(part): times for part in parts if not isinstance(part, list | Mapping)})
    return dict(group.most_common())


def _is_category(group: Mapping[str, int], cards: int) -> bool:
    return len(group) <= min(_MOST_VALUES, cards / 2) and max(map(len, group)) <= _LONGEST_VALUE
