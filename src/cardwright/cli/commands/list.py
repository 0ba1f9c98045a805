"""The command `cardwright list`, which shows the cards as they will print."""

import shutil
import textwrap
from itertools import groupby
from typing import Any

import click

from cardwright.cli import options

_SHOWN_APART = ("deck", "id", "copies", "title", "text")


@click.command("list")
@options.language
@options.sort
@options.text_or_json
@options.source
def command(source: str, language: str | None, sort: tuple[str, ...], output: str) -> None:
    """Show the cards as they will print.

    \b
    Examples:
      cardwright list complices --lang en
      cardwright list cards.csv --map cost=Gold --format json
    """
    from cardwright.cli.diagnostics import as_text, json_text
    from cardwright.jobs.list import cards_of
    from cardwright.model.wording import counted
    from cardwright.project.loading import load_with_remarks

    game, remarks = load_with_remarks(source, language)
    # A translation's gaps are for `check` to tell; how a table was read belongs with its cards.
    click.echo(as_text([each for each in remarks if not each.language]), err=True, nl=False)
    cards = cards_of(game, sort)
    if output == "json":
        click.echo(json_text(cards))
        return
    # Sorting may mix the decks, which then share one heading.
    decks = ", ".join(dict.fromkeys(card["deck"] for card in cards))
    for deck, group in groupby(cards, lambda card: decks if sort else card["deck"]):
        members = list(group)
        copies = sum(card["copies"] for card in members)
        click.secho(
            f"{deck}: {counted(len(members), 'card')}, {copies:,} printed\n", bold=True, underline=True
        )
        for card in members:
            click.echo(_entry(card))


def _entry(card: dict[str, Any]) -> str:
    from cardwright.cli.diagnostics import harmless

    copies = f" ×{card['copies']}" if card["copies"] != 1 else ""
    heading = f"{click.style(harmless(card.get('title', '')), bold=True)}{copies}  [{card['id']}]".strip()
    fields = harmless(
        " · ".join(f"{name}: {_inline(value)}" for name, value in card.items() if name not in _SHOWN_APART)
    )
    width = max(min(shutil.get_terminal_size().columns, 100), 20)
    text = [
        textwrap.fill(harmless(line), width, initial_indent="  ", subsequent_indent="  ")
        for line in card.get("text", "").splitlines()
    ]
    return "\n".join([heading, *text, *([click.style(f"  {fields}", dim=True)] if fields else []), ""])


def _inline(value: Any) -> str:
    from cardwright.model.wording import as_written

    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_inline(part)}" for key, part in value.items()) + "}"
    if isinstance(value, list):
        return ", ".join(map(_inline, value))
    return as_written(value)
