"""The command `cardwright preview`, which opens a game in the browser."""

import click

from cardwright.cli import completion, options


@click.command("preview")
@click.option(
    "--port",
    metavar="N",
    type=click.IntRange(0, 65535),
    help="The port to serve on. [default: the first free one from 8470]",
)
@click.option("--no-open", is_flag=True, help="Print the address, and do not open a browser.")
@click.argument("source", required=False, type=click.Path(readable=False), shell_complete=completion.games)
@options.card_file_options("source")
def command(source: str | None, port: int | None, no_open: bool) -> None:
    """See, edit and translate the cards in a browser.

    The page follows your typing, and every save in any editor. It is served to this computer only.
    Without a SOURCE it opens the game in this folder, or else offers to start one: from a template,
    a bundled game or a spreadsheet.

    \b
    Examples:
      cardwright preview
      cardwright preview complices
      cardwright preview my-game --port 8000 --no-open
    """
    import os
    import threading
    import webbrowser

    from cardwright.model.paths import GAME_FILE
    from cardwright.preview.server import serve

    def ready(address: str) -> None:
        click.echo(f"Preview at {address}")
        click.echo("Press Ctrl+C to stop.", err=True)
        if not no_open:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    def report_failure(error: Exception) -> None:
        click.echo(f"Error: {type(error).__name__}: {error}", err=True)

    if source is None and os.path.lexists(GAME_FILE):
        source = "."
    serve(source, port, ready, report_failure)
