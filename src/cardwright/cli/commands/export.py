"""`cardwright export`."""

from typing import Any

import click

from cardwright.cli import options

_TARGETS = {
    "png": "one picture a card",
    "tts": "Tabletop Simulator",
    "gamecrafter": "The Game Crafter",
    "mpc": "MakePlayingCards",
    "print-shop": "PDF, one card a page",
}


@click.command("export")
@click.option(
    "--to",
    required=True,
    type=click.Choice(list(_TARGETS), case_sensitive=False),
    help="; ".join(f"{name}: {about}" for name, about in _TARGETS.items()) + ".",
)
@options.languages
@options.out
@click.option("--dpi", metavar="N", type=int, help="For png and mpc: pixels an inch. [default: 300]")
@click.option(
    "--bleed",
    metavar="[MM]",
    is_flag=False,
    flag_value="0.125in",
    help="For png and print-shop: how far the art runs past the cut; without MM, 1/8 inch."
    " [default: 0 for png, 3 for print-shop]",
)
@click.option("--url", metavar="URL", help="For tts: the web folder in which you will put the pictures.")
@options.ink
@options.only
@options.without
@options.source
def command(source: str, **chosen: Any) -> None:
    """Check a game, then write it for a shop or another program.

    The files go to DIR/<game>/<language>/<target>/. On an error, nothing is written.

    \b
    Examples:
      cardwright export complices --to tts --lang en
      cardwright export cards.yaml --to png --dpi 600 --bleed 3
    """
    from cardwright.cli.diagnostics import harmless, tell_remarks
    from cardwright.cli.terminal import progress_bar
    from cardwright.jobs.export import export
    from cardwright.model.wording import counted

    personal = bool(chosen["only"] or chosen["without"]) and chosen["to"] != "png"
    advice = "If too few are left, leave out fewer; for pictures of just a few cards, use --to png."
    with options.explaining_a_choice(personal, advice), progress_bar("Exporting") as progress:
        done = export(source, progress=progress, **chosen)
    tell_remarks(done.diagnostics)
    for folder in done.folders:
        click.secho(str(folder.path), bold=True)
        click.echo(f"  {counted(folder.cards, 'distinct card')}, in {counted(len(folder.files), 'file')}.")
        for note in folder.notes:
            click.echo(f"  {harmless(note)}")
