"""The command line: a thin front over `jobs`."""

import pkgutil
from importlib import import_module
from typing import Any

import click

from cardwright.cli import commands

_COMMANDS = sorted(module.name for module in pkgutil.iter_modules(commands.__path__))


class _Commands(click.Group):
    """Loads each command on demand, and sets the exit status: 1 for bad content, 2 for bad usage."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return _COMMANDS

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = import_module(f"{commands.__name__}.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        from cardwright.cli.streams import guarded_streams
        from cardwright.model.diagnostics import ContentError, UsageError

        with guarded_streams():
            try:
                return super().invoke(ctx)
            except ContentError as error:
                from cardwright.cli.diagnostics import tell_errors

                tell_errors(error.diagnostics)
                ctx.exit(1)
            except UsageError as error:
                click.echo(f"Error: {error}", err=True)
                ctx.exit(2)
            except click.ClickException as error:  # it may quote a file's name
                error.show()
                ctx.exit(error.exit_code)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="cardwright", message="%(prog)s %(version)s")
def main() -> None:
    """Turn YAML cards into a checked, translated, print-ready game.

    SOURCE is a game's folder, a lone card file, or a bundled game's name.

    \b
    Example:
      cardwright build complices --lang en
    """
