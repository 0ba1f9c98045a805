"""`cardwright new`."""

import shlex
from typing import TYPE_CHECKING, Any

import click

from cardwright.cli import completion, options
from cardwright.project.templates import find_template, templates

if TYPE_CHECKING:
    from click.shell_completion import CompletionItem

_TEMPLATE_LIST = "\b\nTemplates:\n" + "\n".join(f"  {name:14}{about}" for name, about in templates().items())


def _complete_template(_: click.Context, __: click.Parameter, start: str) -> list["CompletionItem"]:
    from click.shell_completion import CompletionItem

    return [CompletionItem(name, help=about) for name, about in templates().items() if name.startswith(start)]


@click.command("new", epilog=_TEMPLATE_LIST)
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False))
@click.option(
    "--template",
    metavar="NAME",
    shell_complete=_complete_template,
    help="A complete game to start from, with rules that bots can play. They are listed below.",
)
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
def command(
    folder: str,
    template: str | None,
    source: str | None,
    language: str | None,
    layout: str | None,
    **table: Any,
) -> None:
    """Start a game: from a template, your card file, or a copy.

    Without --template or --from, DIR gets a few sample cards. It always gets a CI workflow, and
    the schemas that give an editor its completion.

    \b
    Examples:
      cardwright new my-game
      cardwright new my-game --template deck-builder
      cardwright new my-game --from cards.xlsx --map title=Nom
      cardwright new my-copy --from complices
    """
    from cardwright.cli.diagnostics import tell_remarks
    from cardwright.jobs.new import new_game
    from cardwright.model.diagnostics import is_failure
    from cardwright.project.sources import card_file

    if source is None and options.any_chosen(table):
        raise click.UsageError("--map, --worksheet and --header need --from.")
    if template is None:
        chosen = card_file(source, layout=layout, **table) if source is not None else None
    elif source is None:
        chosen = find_template(template)
    else:
        raise click.UsageError("--template and --from both say what to start from. Give only one.")
    written, found = new_game(folder, chosen, language=language, layout=layout)
    tell_remarks(found)
    inside = (path.relative_to(folder).parts for path in written)
    names = sorted({f"{parts[0]}/" if parts[1:] else parts[0] for parts in inside})
    click.secho(folder, bold=True)
    click.echo("".join(f"  {name}\n" for name in names))
    game = shlex.quote(folder)
    once = " once the errors above are fixed" if is_failure(found) else ""
    click.echo(f"See it with `cardwright preview {game}`, and print it with `cardwright build {game}`{once}.")
    if template:
        click.echo(f"Play it with `cardwright play {game}`. Its rules are in rulebook.md.")
