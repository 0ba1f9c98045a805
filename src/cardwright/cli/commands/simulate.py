"""`cardwright simulate`."""

from pathlib import Path

import click

from cardwright.cli import completion, options

_SECONDS_BEFORE_BAR = 0.7
_SKILL_GAMES = {"text": 24, "json": 0, "report": 60}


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
@click.option(
    "--against",
    metavar="COMMIT_OR_FOLDER",
    help="Also play another version of the game, and show what has changed since.",
)
@click.option(
    "--skill-games",
    metavar="N",
    type=click.IntRange(0, 10**6),
    help="How many more games measure how much skill counts. [default: 24; 60 with --report; 0 for JSON]",
)
@options.language
@options.text_or_json
@options.report
@click.option(
    "--save-scenarios",
    "folder",
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    help="If the rules fail in a game, write that game to DIR, for `replay`.",
)
@options.jobs
def command(
    source: str,
    games: int,
    seed: int,
    game_options: dict[str, str],
    bots: tuple[str, ...],
    against: str | None,
    skill_games: int | None,
    language: str | None,
    output: str,
    report: Path | None,
    folder: Path | None,
    jobs: int | None,
) -> None:
    """Have bots play many games, and sum them up.

    It tells how long a game lasts, what moving first is worth, how strong each card is, and how much
    skill counts.

    \b
    Examples:
      cardwright simulate complices --games 10000 --report report.html
      cardwright simulate complot --option players=5 --bot honest
      cardwright simulate my-game --against HEAD
    """
    from cardwright.cli.diagnostics import json_text, tell_errors
    from cardwright.cli.progress import progress_bar
    from cardwright.cli.simulation_text import as_text
    from cardwright.jobs.check import save_scenarios
    from cardwright.jobs.simulate import save_report, simulate
    from cardwright.model.diagnostics import ContentError

    if report and report.suffix.lower() not in (".html", ".htm"):
        raise click.BadParameter("the report is a web page, so end its name in .html.", param_hint="--report")
    if skill_games is None:
        skill_games = min(games, _SKILL_GAMES["report" if report else output])
    total = games if against is None else 2 * games
    try:
        with progress_bar(f"Playing {total:,} games", _SECONDS_BEFORE_BAR) as progress:
            found = simulate(
                source,
                games=games,
                seed=seed,
                options=game_options,
                bots=bots,
                language=language,
                against=against,
                skill_games=skill_games,
                jobs=jobs,
                progress=lambda played: progress(played, total),
            )
    except ContentError as error:
        tell_errors(error.diagnostics)
        for note in save_scenarios(error.diagnostics, folder) if folder else ():
            click.echo(note, err=True)
        raise click.exceptions.Exit(1) from error
    click.echo(json_text(found.as_data()) if output == "json" else as_text(found))
    if report:
        click.echo("\n".join([*save_report(found, report), f"Wrote {report}"]), err=True)
