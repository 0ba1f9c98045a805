"""The command `cardwright check`, which reports what is wrong with a game."""

from pathlib import Path

import click

from cardwright.cli import options


@click.command("check")
@options.languages
@click.option(
    "--format",
    "output",
    type=click.Choice(["text", "json", "github", "sarif"]),
    default="text",
    show_default=True,
    help="json: for scripts; github: annotations on a pull request; sarif: for code scanning.",
)
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option(
    "--games",
    metavar="N",
    type=click.IntRange(min=0),
    help="Have bots play at least N games; 0 plays none. [default: enough to use every card]",
)
@click.option(
    "--seed", metavar="S", type=int, default=1, show_default=True, help="The same seed gives the same games."
)
@click.option(
    "--save-scenarios",
    "folder",
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write each game that shows a problem to DIR, for `replay`.",
)
@options.jobs
@options.sources
def command(
    sources: tuple[str, ...],
    languages: tuple[str, ...],
    output: str,
    strict: bool,
    games: int | None,
    seed: int,
    folder: Path | None,
    jobs: int | None,
) -> None:
    """Run every check on a game, and have bots play it.

    It exits with 1 on an error, and writes nothing unless --save-scenarios asks.

    Without SOURCE: the game in this folder, else every game under ./cards.

    \b
    Examples:
      cardwright check complices --strict
      cardwright check my-game --lang de --format json
    """
    from cardwright.cli.ci_formats import as_github, as_sarif
    from cardwright.cli.diagnostics import as_json, tally, with_tally
    from cardwright.cli.streams import echo_annotations
    from cardwright.jobs.check import check, manual_for, save_scenarios
    from cardwright.model.diagnostics import is_failure
    from cardwright.project.sources import find_sources

    paths = find_sources(sources)
    found = [
        each for path in paths for each in check(path, languages=languages, games=games, seed=seed, jobs=jobs)
    ]
    if output == "json":
        click.echo(as_json(found))
    elif output == "sarif":
        click.echo(as_sarif(found, manual_for(paths)))
    elif output == "github":
        echo_annotations(as_github(found))
        click.echo(f"{tally(found)}.")
    else:
        click.echo(with_tally(found))
    for note in save_scenarios(found, folder) if folder else ():
        click.echo(note, err=True)
    if is_failure(found, strict=strict):
        raise click.exceptions.Exit(1)
