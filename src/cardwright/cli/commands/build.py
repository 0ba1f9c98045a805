"""The command `cardwright build`, which checks a game, then writes its PDFs."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import click

from cardwright.cli import completion, options
from cardwright.model.print_choices import MARK_STYLES, SHEET_KINDS

_SECONDS_BEFORE_BAR = 1.5


@click.command("build")
@options.languages
@options.out
@options.paper
@click.option(
    "--sheet",
    type=click.Choice(SHEET_KINDS, case_sensitive=False),
    default="duplex",
    show_default=True,
    help="duplex: two-sided, flipped on the long edge; manual: fronts and backs in two files; with -short:"
    " flipped on the short edge; fold: backs folded behind the fronts; fronts: no backs.",
)
@options.ink
@click.option(
    "--dpi",
    metavar="N",
    type=float,
    default=600,
    help="Reduce pictures to N pixels an inch. 150 makes a small file for mail or a draft. [default: 600]",
)
@options.stamp
@click.option("--bleed", metavar="MM", default="0", help="How far the art runs past each cut. [default: 0]")
@click.option("--gap", metavar="MM", default="0", help="Space between cards, beyond the bleed. [default: 0]")
@click.option(
    "--margin", metavar="MM", help="How near the paper's edge cards may come. [default: room for marks]"
)
@click.option(
    "--marks",
    type=click.Choice(MARK_STYLES, case_sensitive=False),
    default="ticks",
    show_default=True,
    help="Where to cut. ticks: in the margins; crosses: at each corner too; outline: along each edge.",
)
@click.option(
    "--back-offset",
    metavar="X,Y",
    help="Move the backs by this many mm right and down. [default: as saved by `cardwright calibrate`]",
)
@options.only
@options.without
@options.sort
@click.option("--blanks", metavar="N", type=int, default=0, help="Add N cards to write on.")
@click.option(
    "--changed-since",
    metavar="VERSION",
    shell_complete=completion.paths,
    help="Print only what is new or changed since this manifest.json, output folder or git commit,"
    " and list the cards to take out.",
)
@click.option(
    "--reprint",
    metavar="CARDS",
    shell_complete=completion.cards,
    multiple=True,
    help="Print only these, to replace lost ones. Repeatable.",
)
@click.option(
    "--proof",
    is_flag=True,
    help="Also write proof.pdf, even on an error: each card beside its translation and its problems.",
)
@options.jobs
@options.sources
def command(sources: tuple[str, ...], proof: bool, **chosen: Any) -> None:
    """Check a game, then write its PDFs.

    They go to DIR/<game>/<language>/. On an error, nothing is written.

    Without SOURCE: the game in this folder, else every game under ./cards.

    \b
    Examples:
      cardwright build complices --lang en --paper letter
      cardwright build complices --without undress --blanks 6 --ink low
      cardwright build cards.csv --layout illustrated
      cardwright build my-game --changed-since printed/manifest.json
    """
    if not proof:
        return _build(sources, proof, **chosen)

    with _then_proofs(sources, chosen["languages"], chosen["paper"], chosen["out"]):
        return _build(sources, proof, **chosen)


def _build(sources: tuple[str, ...], proof: bool, back_offset: str | None, **chosen: Any) -> None:
    from cardwright.cli.build_summary import summary
    from cardwright.cli.diagnostics import tell_remarks
    from cardwright.cli.progress import progress_bar
    from cardwright.jobs.build import build
    from cardwright.jobs.build.steps import TERMINAL, PrintSteps
    from cardwright.project.print_options import back_offset_for, sheet_options_of

    offset = back_offset_for(chosen["sheet"], back_offset)
    personal = bool(chosen["only"] or chosen["without"])
    advice = "If too few are left, leave out fewer; to print just a few cards, use --reprint."
    with options.explaining_a_choice(personal, advice), progress_bar("Building", _SECONDS_BEFORE_BAR) as bar:
        built = build(*sources, back_offset=offset.mm, progress=lambda share: bar(share, 1), **chosen)
    tell_remarks(built.diagnostics)
    sheet_options = sheet_options_of(chosen["paper"], chosen["sheet"], marks=chosen["marks"])
    click.echo(summary(built, PrintSteps(TERMINAL, sheet_options, offset, chosen["changed_since"]), proof))


@contextmanager
def _then_proofs(sources: Sequence[str], languages: Sequence[str], paper: str, out: str) -> Iterator[None]:
    """Writes the proofs after the build, even if errors in the game stop that. Bad usage writes nothing."""
    from cardwright.cli.diagnostics import tell_errors
    from cardwright.jobs.build.proofs import write_proofs
    from cardwright.model.diagnostics import ContentError
    from cardwright.model.wording import counted

    status = 0
    try:
        yield
    except ContentError as error:
        tell_errors(error.diagnostics)
        status = 1
    except click.exceptions.Exit as stopped:
        status = stopped.exit_code
    for proof in write_proofs(*sources, out=out, languages=languages, paper=paper):
        for note in proof.notes:
            click.echo(note)
        click.echo(
            f"Proof: {proof.path}, {counted(proof.pages, 'page')}, {counted(proof.problems, 'problem')}"
        )
    raise click.exceptions.Exit(status)
