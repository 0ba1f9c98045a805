"""The command `cardwright export`, which writes a game for a shop or another program."""

from typing import Any

import click

from cardwright.cli import options
from cardwright.model.export_targets import TARGETS, targets_taking

_USUAL_BLEEDS = ", ".join(f"{TARGETS[name].bleed} for {name}" for name in targets_taking("bleed"))


def _help(option: str, text: str) -> str:
    return f"For {' and '.join(targets_taking(option))}: {text}"


@click.command("export")
@click.option(
    "--to",
    required=True,
    type=click.Choice(list(TARGETS), case_sensitive=False),
    help="; ".join(f"{name}: {target.help}" for name, target in TARGETS.items()) + ".",
)
@options.languages
@options.out
@click.option("--dpi", metavar="N", type=int, help=_help("dpi", "pixels an inch. [default: 300]"))
@click.option(
    "--bleed",
    metavar="[MM]",
    is_flag=False,
    flag_value="0.125in",
    help=_help(
        "bleed", f"how far the art runs past the cut; without MM, 1/8 inch. [default: {_USUAL_BLEEDS}]"
    ),
)
@click.option("--url", metavar="URL", help=_help("url", "the web folder in which you will put the pictures."))
@click.option("--profile", metavar="FILE", help=_help("profile", "the shop's ICC profile, to write CMYK."))
@click.option(
    "--max-ink",
    metavar="PERCENT",
    help=_help(
        "max-ink", f"the most ink in one place, with --profile. [default: {TARGETS['print-shop'].max_ink}]"
    ),
)
@options.ink
@options.stamp
@options.only
@options.without
@options.sort
@options.jobs
@options.source
def command(source: str, **chosen: Any) -> None:
    """Check a game, then write it for a shop or another program.

    The files go to DIR/<game>/<language>/<target>/, and a site to DIR/<game>/web/.
    On an error, nothing is written.

    \b
    Examples:
      cardwright export complices --to tts --lang en
      cardwright export cards.yaml --to png --dpi 600 --bleed 3
    """
    from cardwright.cli.diagnostics import harmless, tell_remarks
    from cardwright.cli.progress import progress_bar
    from cardwright.jobs.export import export
    from cardwright.model.wording import counted

    personal = bool(chosen["only"] or chosen["without"]) and not TARGETS[chosen["to"]].card_by_card
    for_a_few = " or ".join(name for name, target in TARGETS.items() if target.card_by_card)
    advice = f"If too few are left, leave out fewer; for pictures of just a few cards, use --to {for_a_few}."
    with options.explaining_a_choice(personal, advice), progress_bar("Exporting") as progress:
        done = export(source, progress=progress, **chosen)
    tell_remarks(done.diagnostics)
    for folder in done.folders:
        click.secho(str(folder.path), bold=True)
        click.echo(f"  {counted(folder.cards, 'distinct card')}, in {counted(len(folder.files), 'file')}.")
        for note in folder.notes:
            click.echo(f"  {harmless(note)}")
