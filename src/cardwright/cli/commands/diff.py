"""The command `cardwright diff`, which compares two versions of a game."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from cardwright.cli import completion, options

if TYPE_CHECKING:
    from cardwright.model.contents import CardDifference, Differences

_COLORS = {"new": "green", "removed": "red"}


@click.command("diff")
@click.argument(
    "versions", metavar="OLD NEW", nargs=2, type=click.Path(readable=False), shell_complete=completion.games
)
@options.languages
@click.option(
    "--game",
    "games",
    metavar="SOURCE",
    shell_complete=completion.games,
    multiple=True,
    help="The game to compare between two commits. Repeatable. [default: as for build]",
)
@click.option(
    "--html",
    "--out",
    metavar="FILE",
    type=click.Path(),
    default="build/diff.html",
    show_default=True,
    help="Where to write the page with pictures.",
)
@click.option("--no-html", is_flag=True, help="Print the text only.")
@options.card_file_options("versions")
def command(
    versions: tuple[str, str], languages: tuple[str, ...], games: tuple[str, ...], html: str, no_html: bool
) -> None:
    """Show the cards that changed between two versions.

    It lists their fields before and after, and writes one web page with their pictures.

    OLD and NEW are each a SOURCE, a manifest.json, an output folder, a git commit, or COMMIT:SOURCE.

    \b
    Examples:
      cardwright diff old.yaml new.yaml
      cardwright diff main my-game
      cardwright diff v1.0 v1.1 --lang en --html changes.html
    """
    from cardwright.jobs.diff import diff, save_page

    page = Path(html) if Path(html).suffix.lower() in (".html", ".htm") else Path(html) / "diff.html"
    found = diff(*versions, games=games, languages=languages)
    for edition in found:
        click.echo("\n".join(_lines(edition)) + "\n")
    if not no_html:
        click.echo("\n".join([*save_page(found, *versions, page), f"With pictures: {page}"]))


def _lines(edition: "Differences") -> Iterator[str]:
    from cardwright.cli.diagnostics import harmless

    yield click.style(harmless(f"{edition.game} · {edition.language}"), bold=True)
    for card in edition.cards:
        named = card.change.card
        yield _heading(card.kind, harmless(f"{named.title} ({named.id})" if named.title else named.id))
        for sign, line in _details(card):
            yield click.style(f"      {sign} {harmless(line)}", fg={"-": "red", "+": "green"}.get(sign))
    yield from (_heading(part.kind, harmless(part.name)) for part in edition.parts)
    yield f"  {edition.summary}"


def _heading(kind: str, name: str) -> str:
    return f"  {click.style(f'{kind:<7}', fg=_COLORS.get(kind, 'yellow'), bold=True)} {name}"


def _details(card: "CardDifference") -> Iterator[tuple[str, str]]:
    for name, *versions in card.fields:
        for sign, value in zip("-+", versions, strict=True):
            if value is not None:
                yield sign, f"{name}: {value}"
    if not card.fields and len(card.views) and all(view.before and view.after for view in card.views):
        yield (
            " ",
            f"the same words, with another look on the {' and '.join(view.name for view in card.views)}",
        )
