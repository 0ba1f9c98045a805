"""The command `cardwright replay`, which runs scenario files."""

import click


@click.command("replay")
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=click.Path(readable=False))
def command(files: tuple[str, ...]) -> None:
    """Run scenarios, and say which move or expectation fails.

    A folder stands for the scenario files in it. `play --save` and `check --save-scenarios` write such files.

    \b
    Examples:
      cardwright replay tonight.yaml
      cardwright replay my-game/scenarios
    """
    from cardwright.cli.diagnostics import as_text
    from cardwright.jobs.replay import replay
    from cardwright.model.paths import relative_name
    from cardwright.model.wording import counted

    outcomes = replay(*files)
    for path, found in outcomes.items():
        verdict = click.style("FAILED", fg="red", bold=True) if found else click.style("passed", fg="green")
        click.echo(f"{verdict} {relative_name(path)}")
    # Scenarios of one broken game all have its errors.
    failures = list(dict.fromkeys(each for found in outcomes.values() for each in found))
    failed = sum(map(bool, outcomes.values()))
    summary = f"{counted(len(outcomes) - failed, 'scenario')} passed" + (
        f", {failed:,} failed" if failed else ""
    )
    click.echo(f"\n{as_text(failures)}{summary}.")
    if failed:
        raise click.exceptions.Exit(1)
