"""The command `cardwright preview`, which opens a game in the browser."""

import click

from cardwright.cli import options


@click.command("preview")
@click.option(
    "--port",
    metavar="N",
    type=click.IntRange(0, 65535),
    help="The port to serve on. [default: the first free one from 8470]",
)
@click.option("--no-open", is_flag=True, help="Print the address, and do not open a browser.")
@options.source
def command(source: str, port: int | None, no_open: bool) -> None:
    """See, edit and translate the cards in a browser.

    The page follows your typing, and every save in any editor. It is served to this computer only.
    An installed game is read-only: copy it with `new --from`.

    \b
    Examples:
      cardwright preview complices
      cardwright preview my-game --port 8000 --no-open
    """
    import threading
    import webbrowser

    from cardwright.preview.server import serve

    def ready(address: str) -> None:
        click.echo(f"Preview at {address}")
        click.echo("Press Ctrl+C to stop.", err=True)
        if not no_open:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    def report_failure(error: Exception) -> None:
        click.echo(f"Error: {type(error).__name__}: {error}", err=True)

    serve(source, port, ready, report_failure)
