"""A translation's numbers against its source's, and its card's data."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from cardwright.checks.translations.pairs import listed, problem, waiver_hint, wordings, words
from cardwright.model.diagnostics import Problem, Severity
from cardwright.model.game import Card
from cardwright.model.translations import Comparison, Pair
from cardwright.model.units import Duration
from cardwright.rules.check import check
from cardwright.text.figures import Figure, figures
from cardwright.text.idioms import LIMIT, LIMIT_AFTER
from cardwright.text.quantities import amounts

_LIMIT = re.compile(rf"(?<!\w)(?:{LIMIT}) ?$", re.IGNORECASE)
_LIMIT_AFTER = re.compile(rf"(?: [\w’']+){{0,3}} ?(?:{LIMIT_AFTER})", re.IGNORECASE)


@check("changed-number", Severity.ERROR, each_language=True)
def changed_number(comparison: Comparison) -> Iterator[Problem]:
    """A number in a translation must be that of its source, in figures or in words.

    Fails: `Go back 4 squares` for `Reculez de 3 cases`. Passes: `Go back three squares`.
    """
    for pair, (lost, added, certain) in _differing_numbers(comparison):
        if certain:
            cause = f"says {listed(added)} where its source says {listed(lost)}"
            yield problem(pair, cause, f"correct it or, {waiver_hint('changed-number')}")


@check("doubtful-number", Severity.WARNING, each_language=True)
def doubtful_number(comparison: Comparison) -> Iterator[Problem]:
    """A translation should drop no number, and add none that is not in the card's data.

    Fails: `Draw cards` for `Piochez 2 cartes`. A right one that fails, such as `twice` for `2 fois`
    or `3 or fewer` for `moins de 4`, takes the comment `allow: doubtful-number`.
    """
    for pair, (lost, added, certain) in _differing_numbers(comparison):
        if certain:
            continue
        if lost and added:
            cause = f"says {listed(added)} where its source says {listed(lost)}"
        elif lost:
            cause = f"lacks the {listed(lost)} of its source"
        else:
            cause = f"says {listed(added)}, which neither its source nor the card's data does"
        yield problem(pair, cause, f"correct it or, {waiver_hint('doubtful-number')}")


class _Numbers(NamedTuple):
    """As they are written. It is `certain` that one took the other's place when either is in figures."""

    lost: list[str]
    added: list[str]
    certain: bool


@lru_cache(maxsize=1)  # two checks ask in a row
def _differing_numbers(comparison: Comparison) -> list[tuple[Pair, _Numbers]]:
    compared = ((pair, _numbers(pair)) for pair in comparison.pairs)
    return [(pair, numbers) for pair, numbers in compared if numbers.lost or numbers.added]


def _numbers(pair: Pair) -> _Numbers:
    source_text, own_text = map(words, wordings(pair))
    source, own = figures(source_text, pair.source.language), figures(own_text, pair.translation.language)
    # Chinese and Japanese numerals stand inside words.
    numerals = Counter(
        unicodedata.numeric(sign, -1) for sign in own_text if sign > "\u3000" and sign.isalpha()
    )
    had, has = Counter(each.value for each in source), Counter(each.value for each in own) + numerals
    # A word for one is as often an article, and many languages count out a single thing.
    lost = [
        each for each in source if had[each.value] > has[each.value] and (each.value != 1 or not each.spelt)
    ]
    added = [
        each for each in own if has[each.value] > had[each.value] and (each.value != 1 or not each.spelt)
    ]
    if len(pair.counts) == 1:
        added = [each for each in added if each.value != pair.counts[0]]
    lost_in_figures = any(not each.spelt for each in lost)
    if not lost_in_figures:
        added = [each for each in added if each.value != 1]
    certain = bool(lost and added) and (lost_in_figures or any(not each.spelt for each in added))
    certain = certain and not _is_reworded_limit(lost, added, source_text, own_text)
    if bool(lost) != bool(added):  # alone, a word may be no number at all, and a repeat is harmless
        data = {number for card in pair.message.cards for number in _data_numbers(card)}
        lost = [each for each in lost if not each.spelt and each.value not in has]
        added = [each for each in added if not each.spelt and each.value not in had.keys() | data]
    return _Numbers(
        [source_text[each.start : each.end] for each in lost],
        [own_text[each.start : each.end] for each in added],
        certain,
    )


def _data_numbers(card: Card) -> Iterator[float]:
    for amount in amounts(card.fields):
        yield amount.size
        if isinstance(amount.value, Duration):
            yield from amount.value.parts.values()


def _is_reworded_limit(lost: Sequence[Figure], added: Sequence[Figure], *texts: str) -> bool:
    """Whether they differ as "fewer than 4" and "3 or less" do: by one, and as a limit in either text."""
    if len(lost) != len(added) or any(abs(a.value - b.value) != 1 for a, b in zip(lost, added, strict=True)):
        return False
    return all(any(map(_is_limit, pair, texts)) for pair in zip(lost, added, strict=True))


def _is_limit(figure: Figure, text: str) -> bool:
    before, after = text[: figure.start].replace("’", "'"), text[figure.end :]
    return bool(_LIMIT.search(before) or _LIMIT_AFTER.match(after))
