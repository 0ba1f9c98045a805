"""A simulation's results for the terminal."""

from collections.abc import Iterator, Sequence

import click
from rich.cells import cell_len

from cardwright.model.estimates import Estimate, Spread
from cardwright.model.simulation import Chart, Comparison, Simulation
from cardwright.model.wording import as_points, counted, printable


def as_text(found: Simulation) -> str:
    heading = click.style(f"{printable(found.title)}: {counted(found.games, 'game')}", bold=True)
    sections = [f"{heading}\n{printable(found.setting)}", _table(list(_headlines(found)), words=2)]
    if found.comparison:
        sections.append(_changes(found.comparison))
    if found.ranking:
        sections.append(_strengths(found))
    if found.stages:
        turns = sum(found.stages.values())
        rows = [
            (name, f"{count / found.games:.1f}", f"{count / turns:.0%}")
            for name, count in found.stages.items()
        ]
        sections.append(_titled(("Turns spent in", "a game", "share"), rows))
    scores = [
        (f"seat {seat}", f"{spread.mean:.2f}", f"{spread.sd:.2f}", _usual(spread))
        for seat, spread in enumerate(found.scores, 1)
        if spread
    ]
    if scores:
        sections.append(_titled(("Scores", "mean", "sd", "9 games in 10"), scores))
    sections += (_chart(chart) for chart in (*found.win_charts, *found.statistics) if chart.rows)
    for deck in dict.fromkeys(card.deck for card in found.cards):
        uses = [
            (card.title, card.id, f"{card.drawn / found.games:.3f}", f"{card.played / found.games:.3f}")
            for card in found.cards
            if card.deck == deck
        ]
        sections.append(_titled((f"Deck {deck}, times a game", "id", "drawn", "played"), uses, words=2))
    return "\n\n".join(sections)


def _headlines(found: Simulation) -> Iterator[tuple[str, str]]:
    if found.turns:
        yield "Length", _spread(found.turns, "turns")
    if found.minutes:
        yield "On the timer", _spread(found.minutes, "minutes")
    if share := found.first_mover:
        yield "First mover", f"wins {share.mean:.1%} (95% interval {share.low:.1%} to {share.high:.1%})"
        yield "", found.verdict
    if share := found.tie_share:
        yield "Ties", f"{share.mean:.1%} of games (95% interval {share.low:.1%} to {share.high:.1%})"
    if found.skill:
        bot, share = found.skill
        interval = f"95% interval {share.low:.0%} to {share.high:.0%}"
        yield (
            "Skill",
            f"bot {bot} wins {share.mean:.0%} of {share.observations:,} games against random ({interval})",
        )
        yield "", found.skill_verdict
    for message in found.unmet:
        yield "Out of range", message
    if found.cards and found.turns:
        yield "Card strength", found.strength_verdict
    if found.unfinished:
        yield (
            "Unfinished",
            f"{counted(found.unfinished, 'game')}, stopped at the limit of {found.turn_limit:,} turns",
        )


def _changes(comparison: Comparison) -> str:
    rows = [(each.title, each.verdict, *each.cells) for each in comparison.figures]
    rows += [(f"Strength of {each.title}", each.verdict, *each.cells) for each in comparison.cards_to_show]
    header = (f"Against {comparison.against}", "verdict", "before", "now", "change", "95% interval")
    lines = [_titled(header, rows, words=2)]
    if others := len(comparison.cards) - len(comparison.cards_to_show):
        lines.append(f"  No clear change in {counted(others, 'other card')}.")
    for label, ids in (("Added", comparison.added), ("Removed", comparison.removed)):
        lines += [printable(f"  {label}: {', '.join(ids)}")] * bool(ids)
    return "\n".join(lines)


def _strengths(found: Simulation) -> str:
    ranking, usual = found.ranking, found.strength_by_cost
    has_costs = any(card.cost is not None for card in ranking)
    header = ["Card strength", "got by", "verdict", "points", "95% interval"]
    header += ["cost"] * has_costs + ["for its cost"] * bool(usual)
    rows = []
    for card in ranking:
        row = [card.title, card.verb, card.standing or "cannot tell", *_points(card.strength), "", ""]
        if card.cost is not None:
            row[-2:] = f"{card.cost:g}", as_points(card.strength.mean - usual.get(card.cost, 0))
        rows.append(row[: len(header)])
    note = "  Points: the chance of winning that a player gains by getting this card rather than another."
    if unmeasured := len(found.cards) - len(ranking):
        note += f"\n  Not got at random often enough to measure: {counted(unmeasured, 'card')}."
    return f"{_titled(header, rows, words=3)}\n{note}"


def _points(estimate: Estimate) -> tuple[str, str]:
    return as_points(estimate.mean), f"{as_points(estimate.low)} to {as_points(estimate.high)}"


def _spread(spread: Spread, unit: str) -> str:
    return f"{spread.mean:.1f} {unit} on average (sd {spread.sd:.1f}); 9 games in 10 take {_usual(spread)}"


def _usual(spread: Spread) -> str:
    return f"{spread.percentile(5):.4g} to {spread.percentile(95):.4g}"


def _chart(chart: Chart) -> str:
    rows = [
        (label, chart.written(row.mean), f"{chart.written(row.low)} to {chart.written(row.high)}")
        for label, row in chart.rows.items()
    ]
    return _titled((chart.title, "share" if chart.share else "mean", "95% interval"), rows)


def _titled(header: Sequence[str], rows: Sequence[Sequence[str]], words: int = 1) -> str:
    indented = [(f"  {first}", *rest) for first, *rest in rows]
    title, _, body = _table([header, *indented], words).partition("\n")
    return f"{click.style(title, bold=True)}\n{body}"


def _table(rows: Sequence[Sequence[str]], words: int) -> str:
    """The first columns hold `words`, and are set to the left; the figures after them, to the right."""
    rows = [list(map(printable, row)) for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]

    def padded(at: int, cell: str) -> str:
        padding = " " * (widths[at] - cell_len(cell))
        return cell + padding if at < words else padding + cell

    return "\n".join("  ".join(padded(*cell) for cell in enumerate(row)).rstrip() for row in rows)
