"""The arguments and options that several commands share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from pathlib import Path
from typing import Any

import click

from cardwright.cli import completion
from cardwright.model.print_choices import INKS, PAPER_SIDES

_Command = Callable[..., Any]
_layout = click.option(
    "--layout",
    metavar="NAME",
    shell_complete=completion.layouts,
    help="Print with this layout: a bundled one, or a .yaml file.",
)


# A SOURCE that only a whole game can be, as for playing it.
game = click.argument("source", type=click.Path(readable=False), shell_complete=completion.games)
languages = click.option(
    "--lang",
    "languages",
    metavar="L",
    shell_complete=completion.languages,
    multiple=True,
    help="A language, such as fr. Repeatable. [default: all]",
)
language = click.option(
    "--lang",
    "language",
    metavar="L",
    shell_complete=completion.languages,
    help="A language, such as fr. [default: the game's own]",
)
text_or_json = click.option(
    "--format",
    "output",
    type=click.Choice(["text", "json"]),
    default="text",
    show_default=True,
    help="json: for scripts.",
)
report = click.option(
    "--report",
    metavar="FILE.html",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Also write one web page with plots.",
)

out = click.option(
    "--out",
    metavar="DIR",
    type=click.Path(file_okay=False),
    default="build",
    show_default=True,
    help="The folder to write to.",
)
paper = click.option(
    "--paper",
    metavar="PAPER",
    default="a4",
    show_default=True,
    shell_complete=lambda _, __, start: [name for name in PAPER_SIDES if name.startswith(start)],
    help=f"{', '.join(PAPER_SIDES)}, or a size such as 200x300mm or 8x10in.",
)
ink = click.option(
    "--ink",
    type=click.Choice(INKS, case_sensitive=False),
    default="full",
    show_default=True,
    help="low is a black-on-white edition that saves ink.",
)
only = click.option(
    "--only",
    metavar="CARDS",
    shell_complete=completion.cards,
    multiple=True,
    help="Keep just these: an id, a deck, a tag, or any field, as in type:Ally or cost:1,2. Repeatable.",
)
stamp = click.option(
    "--stamp",
    metavar="TEXT",
    help="What a layout prints for {{ game.version }}. [default: the version in game.yaml]",
)
without = click.option(
    "--without",
    metavar="CARDS",
    shell_complete=completion.cards,
    multiple=True,
    help="Leave these out, named as for --only. Repeatable.",
)
jobs = click.option(
    "--jobs",
    metavar="N",
    type=click.IntRange(1, 256),
    envvar="CARDWRIGHT_JOBS",
    help="How many processes; the result is the same. [default: every core, on a long run]",
)
sort = click.option(
    "--sort",
    metavar="FIELD,...",
    multiple=True,
    help="Order the cards by these fields, as in type,-cost,title. A minus reverses one.",
)


def _column_map(_: click.Context, __: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    columns: dict[str, str] = {}
    for pair in pairs:
        # `title=Nom,text=Effet` is two pairs, while `text=Effet, en bref` is one.
        parts = pair.split(",") if all("=" in part for part in pair.split(",")) else [pair]
        for field, equals, column in (part.partition("=") for part in parts):
            if not equals or not field.strip():
                raise click.BadParameter(f"`{pair}` should be FIELD=COLUMN, such as title=Nom or title=2.")
            if columns.setdefault(field.strip(), column.strip()) != column.strip():
                raise click.BadParameter(f"`{field}` is given two columns.")
    return columns


def _game_options(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> dict[str, str]:
    options = {}
    for name, equals, value in (written.partition("=") for written in given):
        if not equals or not name.strip():
            raise click.BadParameter("write a name, `=` and a value, as in `--option players=5`.")
        options[name.strip()] = value.strip()
    return options


_TABLE_OPTIONS = (
    click.option(
        "--map",
        metavar="FIELD=COLUMN",
        multiple=True,
        callback=_column_map,
        help="Take a field from this column, by name, number or letter: title=Nom, text=3. Repeatable.",
    ),
    click.option(
        "--worksheet", "worksheets", metavar="NAME", multiple=True, help="The sheet to read. Repeatable."
    ),
    click.option(
        "--header",
        metavar="ROW",
        type=click.IntRange(min=0),
        help="The row that names the columns; 0 if none does.",
    ),
)


def table_options(command: _Command) -> _Command:
    for option in reversed(_TABLE_OPTIONS):
        command = option(command)
    return command


def any_chosen(choices: dict[str, Any]) -> bool:
    return any(choices.values()) or choices["header"] == 0


def card_file_options(parameter: str) -> Callable[[_Command], _Command]:
    """Adds `--map` and its kin, and folds them into the command's `parameter`: a source, or several."""

    def decorate(command: _Command) -> _Command:
        @wraps(command)
        def with_choices(*arguments: Any, **given: Any) -> Any:
            choices = {name: given.pop(name) for name in ("map", "worksheets", "header", "layout")}
            if any_chosen(choices):
                from cardwright.project.sources import card_file

                named = given[parameter]
                if not named:
                    raise click.UsageError("--map, --worksheet, --header and --layout need a SOURCE.")
                several = isinstance(named, tuple)
                chosen = tuple(card_file(each, **choices) for each in (named if several else [named]))
                given[parameter] = chosen if several else chosen[0]
            return command(*arguments, **given)

        return table_options(_layout(with_choices))

    return decorate


def sources(command: _Command) -> _Command:
    argument = click.argument(
        "sources",
        metavar="[SOURCE]...",
        nargs=-1,
        type=click.Path(readable=False),
        shell_complete=completion.games,
    )
    return argument(card_file_options("sources")(command))


def source(command: _Command) -> _Command:
    return game(card_file_options("source")(command))


game_options = click.option(
    "--option",
    "game_options",
    metavar="NAME=VALUE",
    multiple=True,
    callback=_game_options,
    help="Override one of the `options` in game.yaml. Repeatable.",
)


@contextmanager
def explaining_a_choice(chosen: bool, advice: str) -> Iterator[None]:
    """A check's own hint tells the designer to add cards. Whoever has left some out needs other advice."""
    from cardwright.cli.diagnostics import tell_errors
    from cardwright.model.diagnostics import ContentError

    try:
        yield
    except ContentError as error:
        if not chosen:
            raise
        tell_errors(error.diagnostics)
        click.echo(f"The cards that remain were checked as a whole game. {advice}", err=True)
        raise click.exceptions.Exit(1) from error
