"""`cardwright new`."""

import shlex
from typing import Any

import click

from cardwright.cli import completion, options


@click.command("new")
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False))
@click.option(
    "--from",
    "source",
    metavar="SOURCE",
    shell_complete=completion.games,
    help="A card file to start from, or a game to copy.",
)
@click.option(
    "--lang", "language", metavar="L", help="The language that the cards are written in. [default: en]"
)
@click.option(
    "--layout",
    metavar="NAME",
    shell_complete=completion.layouts,
    help="The layout to start from. [default: basic]",
)
@options.table_options
def command(folder: str, source: str | None, language: str | None, layout: str | None, **table: Any) -> None:
    """Start a game: a small one, your card file, or a copy.

    DIR also gets a CI workflow, and the schemas that give an editor its completion.

    \b
    Examples:
      cardwright new my-game
      cardwright new my-game --from cards.xlsx --map title=Nom
      cardwright new my-copy --from complices
    """
    from cardwright.cli.diagnostics import tell_remarks
    from cardwright.jobs.new import new_game
    from cardwright.model.diagnostics import is_failure
    from cardwright.project.sources import card_file

    if source is None and options.any_chosen(table):
        raise click.UsageError("--map, --worksheet and --header need --from.")
    chosen = card_file(source, layout=layout, **table) if source is not None else None
    written, found = new_game(folder, chosen, language=language, layout=layout)
    tell_remarks(found)
    inside = (path.relative_to(folder).parts for path in written)
    names = sorted({f"{parts[0]}/" if parts[1:] else parts[0] for parts in inside})
    click.secho(folder, bold=True)
    click.echo("".join(f"  {name}\n" for name in names))
    game = shlex.quote(folder)
    once = " once the errors above are fixed" if is_failure(found) else ""
    click.echo(f"See it with `cardwright preview {game}`, and print it with `cardwright build {game}`{once}.")
