"""`cardwright stats`."""

from pathlib import Path

import click

from cardwright.cli import options


@click.command("stats")
@click.option("--hand", metavar="N", type=int, help="How many cards are drawn. [default: 5]")
@click.option(
    "--having",
    metavar="CONDITION",
    multiple=True,
    help='Give the odds of drawing such a card, as in "cost <= 2". Repeatable: the hand must meet them all.',
)
@click.option(
    "--at-least",
    metavar="N",
    type=click.IntRange(min=0),
    multiple=True,
    help="How many such cards: once, or once for each --having. [default: 1]",
)
@options.only
@options.without
@options.language
@options.text_or_json
@options.report
@options.source
def command(
    source: str,
    hand: int | None,
    having: tuple[str, ...],
    at_least: tuple[int, ...],
    only: tuple[str, ...],
    without: tuple[str, ...],
    language: str | None,
    output: str,
    report: Path | None,
) -> None:
    """Count the cards, and give the odds of drawing them.

    It counts by deck, type and tag, and shows the curve of each numeric field. Copies count.

    \b
    Examples:
      cardwright stats cards.csv --report stats.html
      cardwright stats cards.csv --hand 7 --having "cost <= 2" --at-least 2
      cardwright stats my-game --only deck:main --having "type == 'Land'" --having "cost == 2"
    """
    from cardwright.cli.diagnostics import as_text, json_text
    from cardwright.cli.stats_text import counts_text, odds_text
    from cardwright.jobs.stats import save_report, stats_of
    from cardwright.project.loading import load_with_remarks

    if report and report.suffix.lower() not in (".html", ".htm"):
        raise click.BadParameter("the report is a web page, so end its name in .html.", param_hint="--report")
    if at_least and not having:
        raise click.UsageError('--at-least goes with --having, as in --having "cost <= 2" --at-least 2.')
    game, remarks = load_with_remarks(source, language)
    click.echo(as_text([each for each in remarks if not each.language]), err=True, nl=False)
    found = stats_of(game, hand=hand, having=having, at_least=at_least or 1, only=only, without=without)
    if output == "json":
        click.echo(json_text(found.as_data()))
    else:
        click.echo(odds_text(found) if having else counts_text(found))
    if report:
        click.echo("\n".join([*save_report(found, report), f"Wrote {report}"]), err=True)
