"""`cardwright translate`."""

from typing import TYPE_CHECKING

import click

from cardwright.cli import completion, options

if TYPE_CHECKING:
    from cardwright.jobs.translate import Progress

_BAR = 20


@click.command("translate")
@click.argument("source", required=False, type=click.Path(readable=False), shell_complete=completion.games)
@options.languages
@click.option("--status", is_flag=True, help="Show each language's progress, and write nothing.")
@click.option(
    "--export",
    "to_file",
    metavar="FILE",
    shell_complete=completion.paths,
    help="Write one language to an .xlsx or .csv file.",
)
@click.option(
    "--import",
    "from_file",
    metavar="FILE",
    shell_complete=completion.paths,
    help="Merge a translator's spreadsheet or PO file.",
)
@click.option("--overwrite", is_flag=True, help="For --import and --export: replace newer translations.")
@click.option(
    "--format",
    "output",
    type=click.Choice(["text", "json"]),
    help="For --status. json: for scripts. [default: text]",
)
def command(
    source: str | None,
    languages: tuple[str, ...],
    status: bool,
    to_file: str | None,
    from_file: str | None,
    overwrite: bool,
    output: str | None,
) -> None:
    """Start or update a translation, as a PO file or a spreadsheet.

    It writes locales/L.po, and locales/messages.pot for Weblate. No translation is lost:
    one whose source has changed stays, marked for review.

    Without SOURCE: the game in this folder, else the only one under ./cards.

    \b
    Examples:
      cardwright translate my-game --lang de
      cardwright translate my-game --lang "Brazilian Portuguese"
      cardwright translate my-game --lang de --export de.xlsx
      cardwright translate my-game --import de.xlsx
      cardwright translate my-game --import theirs.po
      cardwright translate my-game --status
    """
    sheets = (to_file is not None) + (from_file is not None)
    if status + sheets > 1:
        raise click.UsageError("--status, --export and --import go one at a time.")
    if sheets and len(set(languages)) > 1:
        raise click.UsageError("A file holds one language: give one --lang.")
    if overwrite and not sheets:
        raise click.UsageError("--overwrite goes with --import or --export.")
    if output and not status:
        raise click.UsageError("--format goes with --status.")
    source = _game_here() if source is None else source
    language = languages[0] if languages else None
    if to_file is not None:
        _export(source, to_file, language, overwrite)
    elif from_file is not None:
        _import(source, from_file, language, overwrite)
    elif status:
        _status(source, languages, output == "json")
    else:
        _update(source, languages)
    if not (sheets or languages or output == "json"):
        _offer_lines(source)


def _game_here() -> str:
    from cardwright.project.sources import find_sources

    first, *others = map(str, find_sources(()))
    if others:
        raise click.UsageError(f"Name the game to translate: {', '.join((first, *others))}.")
    return first


def _update(source: str, languages: tuple[str, ...]) -> None:
    from cardwright.jobs.translate import translation_status, update_translations
    from cardwright.model.paths import relative_name
    from cardwright.project.sources import find_source

    before = set(find_source(source).glob("locales/*"))
    written = update_translations(source, languages=languages)
    every = translation_status(source, languages=languages)
    for each in every if languages else ():
        if each.path in before:
            click.echo(f"{relative_name(each.path)} exists already. Its translations are kept.")
    click.echo("".join(f"Wrote {relative_name(path)}\n" for path in written) or "Already up to date.\n")
    _show(every)


def _status(source: str, languages: tuple[str, ...], as_json: bool) -> None:
    from dataclasses import asdict

    from cardwright.cli.diagnostics import json_text
    from cardwright.jobs.translate import translation_status
    from cardwright.model.paths import relative_name

    every = translation_status(source, languages=languages)
    if as_json:
        extras = (
            {"path": relative_name(each.path), "total": each.total, "percent": each.percent} for each in every
        )
        click.echo(json_text([asdict(each) | extra for each, extra in zip(every, extras, strict=True)]))
    else:
        _show(every)


def _export(source: str, file: str, language: str | None, overwrite: bool) -> None:
    from cardwright.jobs.translate.exchange import export_translations
    from cardwright.model.wording import counted

    rows, optional, notes = export_translations(source, file, language=language, overwrite=overwrite)
    for note in notes:
        click.echo(note, err=True)
    click.echo(f"Wrote {counted(rows, 'row')} to {file}. Fill in the `translation` column, then --import it.")
    if optional:
        click.echo(f"You may leave out the {counted(optional, 'row')} with the status `optional`.")


def _import(source: str, file: str, language: str | None, overwrite: bool) -> None:
    import shlex

    from cardwright.cli.diagnostics import tell_remarks
    from cardwright.jobs.translate import source_game
    from cardwright.jobs.translate.exchange import import_translations
    from cardwright.jobs.translate.problems import problems_in
    from cardwright.model.diagnostics import is_failure
    from cardwright.model.paths import relative_name
    from cardwright.model.wording import counted

    done = import_translations(source, file, language=language, overwrite=overwrite)
    in_po_file = problems_in(source_game(source), done.language) if done.changed else []
    tell_remarks([*done.diagnostics, *in_po_file])
    if done.changed:
        click.echo(f"Changed {counted(done.changed, 'text')} in {relative_name(done.path)}.")
        proof = shlex.join(["cardwright", "build", source, "--lang", done.language, "--proof"])
        click.echo(f"To see them on the cards: {proof}")
    else:
        click.echo(f"Nothing changed in {relative_name(done.path)}.")
    if is_failure(done.diagnostics):
        raise click.exceptions.Exit(1)


def _show(every: "list[Progress]") -> None:
    from cardwright.model.wording import counted

    if not every:
        click.echo("No translation yet. To start one, name its language, as in --lang de.")
    width = max((len(each.language) for each in every), default=0)
    for each in every:
        bar = ("#" * (each.percent * _BAR // 100)).ljust(_BAR, ".")
        counts = f"{each.translated}/{each.total} translated, {each.fuzzy} fuzzy, {each.missing} missing"
        left = f" ({counted(each.words_left, 'word')} left)" if each.words_left else ""
        lines = f"{each.lines_ready}/{each.lines} optional lines, for play, printing and the web site"
        if not each.total:
            click.echo(f"{each.language:<{width}}  {lines}  {each.name}, the game's own language")
            continue
        click.echo(f"{each.language:<{width}}  {bar} {each.percent:>3}%  {counts}{left}  {each.name}")
        if each.lines_ready < each.lines:
            click.echo(f"{'':<{width}}  and {lines}")


def _offer_lines(source: str) -> None:
    from cardwright.jobs.translate import language_without_lines

    if language := language_without_lines(source):
        click.echo(
            f"In the game's own language, play, the printing instructions and the web site speak English. "
            f"To translate their lines, use --lang {language}."
        )
