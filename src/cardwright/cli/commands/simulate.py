"""`cardwright simulate`."""

from pathlib import Path

import click

from cardwright.cli import completion, options

_SECONDS_BEFORE_BAR = 0.7


@click.command("simulate")
@options.game
@click.option(
    "--games",
    metavar="N",
    type=click.IntRange(1, 10**8),
    default=1000,
    help="How many games to play. [default: 1000]",
)
@click.option(
    "--seed", metavar="S", type=int, default=1, show_default=True, help="The same seed gives the same games."
)
@options.game_options
@click.option(
    "--bot",
    "bots",
    metavar="NAME",
    shell_complete=completion.bots,
    multiple=True,
    help="Who plays. Repeatable: the bots are dealt round the seats. [default: the rule set's first]",
)
@options.language
@options.text_or_json
@click.option(
    "--report",
    metavar="FILE.html",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Also write one web page with plots.",
)
@click.option(
    "--jobs",
    metavar="N",
    type=click.IntRange(1, 256),
    help="How many processes; the result is the same. [default: every core, on a long run]",
)
def command(
    source: str,
    games: int,
    seed: int,
    game_options: dict[str, str],
    bots: tuple[str, ...],
    language: str | None,
    output: str,
    report: Path | None,
    jobs: int | None,
) -> None:
    """Have bots play many games, and sum them up.

    It tells how long a game lasts, what moving first is worth, and how often each card comes up.

    \b
    Examples:
      cardwright simulate complices --games 10000 --report report.html
      cardwright simulate complot --option players=5 --bot honest
    """
    from cardwright.cli.diagnostics import json_text
    from cardwright.cli.simulation_text import as_text
    from cardwright.cli.terminal import progress_bar
    from cardwright.jobs.simulate import save_report, simulate

    if report and report.suffix.lower() not in (".html", ".htm"):
        raise click.BadParameter("the report is a web page, so end its name in .html.", param_hint="--report")
    with progress_bar(f"Playing {games:,} games", _SECONDS_BEFORE_BAR) as progress:
        found = simulate(
            source,
            games=games,
            seed=seed,
            options=game_options,
            bots=bots,
            language=language,
            jobs=jobs,
            progress=lambda played: progress(played, games),
        )
    click.echo(json_text(found.as_data()) if output == "json" else as_text(found))
    if report:
        click.echo("\n".join([*save_report(found, report), f"Wrote {report}"]), err=True)
