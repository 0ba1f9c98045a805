"""A deck's counts and odds for the terminal."""

import sys
from collections.abc import Sequence
from fractions import Fraction
from math import ceil

import click
from rich.cells import cell_len

from cardwright.model.stats import Stats
from cardwright.model.wording import counted, printable, shortened

_LONGEST_BAR = 24
_SHORTEST_LABEL, _LONGEST_LABEL = 12, 26
_MOST_ROWS = 30


def counts_text(found: Stats) -> str:
    sections = [_bold(f"{found.title}: {found.total.size}")]
    if len(found.decks) > 1:
        rows = [(name, deck.copies, [f"{deck.copies:,}"]) for name, deck in found.decks.items()]
        sections.append(_bars("Decks", ["cards"], rows))
    for name, deck in found.decks.items():
        if len(found.decks) > 1 and deck.charts:
            sections.append(click.style(_bold(f"Deck {name}: {deck.size}"), underline=True))
        headings = ["cards", *[f"in a hand of {found.hand}"] * (found.hand < deck.copies)]
        for chart in deck.charts:
            bars = []
            for label, cards in list(chart.bars.items())[:_MOST_ROWS]:
                odds = [found.percent(deck.odds_of_any(cards, found.hand))] if headings[1:] else []
                bars.append((label, cards, [f"{cards:,}", *odds]))
            more = len(chart.bars) - len(bars)
            note = f"and {more:,} more, which --format json lists" if more else chart.note
            sections.append(_bars(chart.title, headings, bars) + (f"\n  {note}" if note else ""))
    return "\n\n".join([*sections, *map(printable, found.notes)])


def odds_text(found: Stats) -> str:
    wanted = " and ".join(f"at least {each.at_least} with `{each.source}`" for each in found.conditions)
    headline = _bold(f"{found.percent(found.odds or 0)} of hands hold {wanted}")
    sections = [f"{headline}\nDrawing {printable(found.drawing)}."]
    if len(found.decks) > 1:
        sections[0] += f"\nTo draw from one deck, add --only deck:{printable(next(iter(found.decks)))}"
    for each in found.conditions:
        rows = [
            (str(held), exactly, [found.percent(exactly), found.percent(or_more)])
            for held, (exactly, or_more) in enumerate(zip(each.exactly, each.or_more, strict=True))
        ]
        note = f"true of {counted(each.matching, 'card')}; a hand holds {each.mean:.2f} on average"
        sections.append(f"{_bars(each.source, ['exactly', 'at least'], rows)}\n  {note}")
    return "\n\n".join([*sections, *map(printable, found.notes)])


def _bars(title: str, headings: Sequence[str], rows: Sequence[tuple[str, int | Fraction, list[str]]]) -> str:
    """Each row has a label, the length of its bar, and a figure for each heading."""
    block = "█" if (sys.stdout.encoding or "").lower().startswith("utf") else "#"
    labels = [shortened(printable(row[0]), _LONGEST_LABEL) for row in rows]
    longest, margin = max(row[1] for row in rows), max(_SHORTEST_LABEL, *map(cell_len, labels))
    left = max(margin + _LONGEST_BAR + 4, cell_len(printable(title)))

    def line(start: str, figures: Sequence[str]) -> str:
        cells = (
            figure.rjust(max(len(heading), 7) + 2) for figure, heading in zip(figures, headings, strict=True)
        )
        return start + " " * (left - cell_len(start)) + "".join(cells)

    lines = [_bold(line(printable(title), headings))]
    for label, row in zip(labels, rows, strict=True):
        bar = block * ceil(_LONGEST_BAR * row[1] / longest)
        lines.append(line(f"  {label}{' ' * (margin - cell_len(label))}  {bar}", row[2]))
    return "\n".join(lines)


def _bold(text: str) -> str:
    return click.style(printable(text), bold=True)
