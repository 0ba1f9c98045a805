"""The command `cardwright pull`, which refreshes a game's card files from Google Sheets."""

from collections import Counter

import click

from cardwright.cli import completion

_MOST_LISTED = 30


@click.command("pull")
@click.argument("source", default=".", type=click.Path(readable=False), shell_complete=completion.games)
def command(source: str) -> None:
    """Refresh the card files from shared Google Sheets.

    It downloads each `google-sheet` that a deck has in game.yaml. No other command uses the network.
    If a download fails, no file changes. A file that you edited since the last pull is kept.

    Without SOURCE: the game in this folder.

    \b
    Example:
      cardwright pull my-game
    """
    from cardwright.cli.diagnostics import harmless
    from cardwright.jobs.pull import pull
    from cardwright.model.wording import counted

    done = pull(source)
    lines = [f"{path}: {'updated' if updated else 'up to date'}" for path, updated in done.files.items()]
    for kind, card, fields in done.cards[:_MOST_LISTED]:
        lines.append(f"  {kind:<7} {card.title or card.id}{': ' * bool(fields)}{', '.join(fields)}")
    if len(done.cards) > _MOST_LISTED:
        lines.append(f"  and {len(done.cards) - _MOST_LISTED:,} more")
    if kinds := Counter(each.kind for each in done.cards):
        lines.append(f"Cards: {', '.join(f'{count:,} {kind}' for kind, count in kinds.items())}.")
    elif any(done.files.values()) and not done.errors:
        lines.append("No change to the cards was found.")
    for old, new in done.kept.items():
        lines.append(f"{old.name} was not as a pull left it, so your version is kept as {new}")
    if done.errors:
        lines.append(f"The game has {counted(done.errors, 'error')}: run `cardwright check` for details.")
    click.echo("\n".join(map(harmless, lines)))
