"""The options that several commands that print share."""

from collections.abc import Iterator
from contextlib import contextmanager

import click

from cardwright.cli import completion
from cardwright.model.print_choices import INKS, PAPER_SIDES

out = click.option(
    "--out",
    metavar="DIR",
    type=click.Path(file_okay=False),
    default="build",
    show_default=True,
    help="The folder to write to.",
)
paper = click.option(
    "--paper",
    metavar="PAPER",
    default="a4",
    show_default=True,
    shell_complete=lambda _, __, start: [name for name in PAPER_SIDES if name.startswith(start)],
    help=f"{', '.join(PAPER_SIDES)}, or a size such as 200x300mm or 8x10in.",
)
ink = click.option(
    "--ink",
    type=click.Choice(INKS, case_sensitive=False),
    default="full",
    show_default=True,
    help="low is a black-on-white edition that saves ink.",
)
only = click.option(
    "--only",
    metavar="CARDS",
    shell_complete=completion.cards,
    multiple=True,
    help="Keep just these: an id, deck, tag or level, bare or as in tag:massage or level:1,2. Repeatable.",
)
without = click.option(
    "--without",
    metavar="CARDS",
    shell_complete=completion.cards,
    multiple=True,
    help="Leave these out, named as for --only. Repeatable.",
)


@contextmanager
def explaining_a_choice(chosen: bool, advice: str) -> Iterator[None]:
    """A check's own hint tells the designer to add cards. Whoever has left some out needs other advice."""
    from cardwright.cli.diagnostics import tell_errors
    from cardwright.model.diagnostics import ContentError

    try:
        yield
    except ContentError as error:
        if not chosen:
            raise
        tell_errors(error.diagnostics)
        click.echo(f"The cards that remain were checked as a whole game. {advice}", err=True)
        raise click.exceptions.Exit(1) from error
