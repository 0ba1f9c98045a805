"""The command `cardwright play`, which plays a game at the terminal."""

from pathlib import Path

import click

from cardwright.cli import completion, options


@click.command("play")
@options.game
@options.language
@click.option(
    "--bot",
    "bots",
    metavar="[NAME]",
    shell_complete=completion.bots,
    multiple=True,
    is_flag=False,
    flag_value="",
    help="Play against this bot, or without NAME the game's usual one. Repeatable.",
)
@click.option(
    "--people",
    metavar="N",
    type=click.IntRange(min=1),
    help="How many share the keyboard. [default: 2 in a game for two without --bot, else 1]",
)
@click.option(
    "--name",
    "names",
    metavar="NAME",
    multiple=True,
    help="A player's name. Repeatable, in the order of the seats.",
)
@click.option(
    "--stop-word", metavar="WORD", default="stop", show_default=True, help="The word that ends a challenge."
)
@options.game_options
@click.option("--seed", metavar="S", type=int, help="The same seed deals the same game. [default: a new one]")
@click.option(
    "--save",
    "file",
    metavar="FILE",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write the game there as a scenario, when it ends or you leave.",
)
def command(
    source: str,
    language: str | None,
    bots: tuple[str, ...],
    people: int | None,
    names: tuple[str, ...],
    stop_word: str,
    game_options: dict[str, str],
    seed: int | None,
    file: Path | None,
) -> None:
    """Play a game in the terminal, with people or against bots.

    \b
    Examples:
      cardwright play complices --lang en --name Alex --name Sam
      cardwright play complices --bot --save tonight.yaml
      cardwright play complot --option players=5
    """
    from random import randrange

    from cardwright.cli.dialogue import Dialogue
    from cardwright.jobs.play import Match
    from cardwright.project.playable import load_playable

    if not any(map(str.isalpha, stop_word)):
        raise click.BadParameter("use a word, with letters in it.", param_hint="--stop-word")
    table = load_playable(source, language, game_options)
    seed = randrange(10**6) if seed is None else seed
    Dialogue(Match(table, people=people, bots=bots, names=names, seed=seed), stop_word, file).run()
