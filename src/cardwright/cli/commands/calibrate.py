"""The command `cardwright calibrate`, which measures and saves a printer's back offset."""

import click

from cardwright.cli import completion, options
from cardwright.model.print_choices import TWO_SIDED_KINDS, flip_edge


@click.command("calibrate")
@click.argument("source", required=False, type=click.Path(readable=False), shell_complete=completion.games)
@options.language
@options.paper
@click.option(
    "--sheet",
    type=click.Choice(TWO_SIDED_KINDS, case_sensitive=False),
    default="duplex",
    show_default=True,
    help="How you will print the cards.",
)
@click.option("--back-offset", metavar="X,Y", help="Move the back by this many mm right and down, to try it.")
@click.option("--save", is_flag=True, help="Remember --back-offset for every build. 0,0 forgets it.")
@click.option(
    "--out",
    metavar="DIR",
    type=click.Path(),
    default="build",
    show_default=True,
    help="The folder to write to.",
)
def command(
    source: str | None,
    language: str | None,
    paper: str,
    sheet: str,
    back_offset: str | None,
    save: bool,
    out: str,
) -> None:
    """Measure how far your printer shifts the backs of cards.

    It writes DIR/calibration.pdf: one two-sided sheet, to hold up to the light.
    With a game as SOURCE, the sheet is worded as that game's translation has it.

    \b
    Examples:
      cardwright calibrate
      cardwright calibrate --lang fr
      cardwright calibrate my-game --lang it
      cardwright calibrate --back-offset 0.5,-1.25 --save
    """
    from cardwright.jobs.calibrate import calibrate
    from cardwright.project.loading import load
    from cardwright.project.print_options import offset_mm, paper_name, paper_size, save_offset, saved_offsets

    if save and back_offset is None:
        raise click.UsageError("--save needs the numbers that you read: --back-offset X,Y.")
    x, y = offset = offset_mm("0,0" if back_offset is None else back_offset)
    edge = flip_edge(sheet)
    saved = saved_offsets().get(edge)
    game = load(source, language) if source else None
    path, notes = calibrate(out, game=game, language=language, paper=paper, sheet=sheet, back_offset=offset)
    for note in notes:
        click.echo(note)
    if save:
        done = f"Saved the back offset {x:g},{y:g} mm" if x or y else "Forgot the back offset"
        click.echo(f"{done} for the {edge} edge, in {save_offset(edge, offset)}.\n")
    by_hand = f"page 1, then page 2 on its back: turn the sheet over on its {edge} edge"
    how = by_hand if sheet.startswith("manual") else f"two-sided: flip on the {edge} edge"
    click.echo(
        f"{click.style(str(path), bold=True)}\n  Print on {paper_name(paper_size(paper))} at 100%, {how}."
    )
    if x or y:
        click.echo(
            f"  Its back is moved by {x:g},{y:g} mm: against the light, both scales should now read 0."
        )
        return
    kind = "" if sheet == "duplex" else f" --sheet {sheet}"
    click.echo("  Hold it up to the light, read X and Y on the back, then run:")
    click.echo(f"    cardwright calibrate{kind} --back-offset X,Y --save")
    if saved and not save:
        click.echo("  It measures afresh: your saved offset, {:g},{:g} mm, is not applied.".format(*saved))
