"""Lists and edits a language's entries, with their notes for translators. It writes no file."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from cardwright.compose.artwork import compose_game
from cardwright.jobs.translate.label_places import label_places
from cardwright.model.diagnostics import ContentError, Report, UsageError
from cardwright.model.game import Game
from cardwright.model.lines import is_line
from cardwright.model.phrases import PSEUDO, language_key
from cardwright.model.places import Span
from cardwright.model.translations import (
    GLOSSARY,
    RULEBOOK,
    Key,
    Message,
    Term,
    TextCapacity,
    TextPlacement,
    TranslationState,
)
from cardwright.model.units import PAPERS
from cardwright.project.languages import TEMPLATE, catalog_at
from cardwright.project.lines import default_lines, lines_of
from cardwright.project.loading import known_language
from cardwright.text.language_names import code_for
from cardwright.translate.applying import state_of, term_of
from cardwright.translate.catalog import Catalog, Entry
from cardwright.translate.lines import line_notes
from cardwright.translate.merging import is_half_filled, merged, template, with_entry, with_translation
from cardwright.translate.messages import messages
from cardwright.translate.notes import notes
from cardwright.translate.pairing import paired
from cardwright.translate.plurals import plurals_of
from cardwright.translate.po_format import catalog_bytes


class TranslatableText(NamedTuple):
    """A message and its up-to-date entry. `examples` lists the numbers that take each plural form.

    A line that `has_default` is in this language even while its entry is empty.
    """

    message: Message
    entry: Entry
    state: TranslationState
    examples: tuple[str, ...]
    has_default: bool = False


def every_message(game: Game) -> list[Message]:
    """The game's texts, then cardwright's lines."""
    return [*messages(game), *lines_of(game)]


def messages_for(game: Game, language: str) -> list[Message]:
    """The game's own language has only lines to translate."""
    if language == game.source_language:
        return [line for line in lines_of(game) if line.context != "print:untranslated"]
    return every_message(game)


def texts(game: Game, language: str) -> list[TranslatableText]:
    """Every text to translate, in order, also those that the PO file lacks. No note tells the room."""
    all_messages, defaults = messages_for(game, language), default_lines(game, language)
    catalog = _updated(catalog_of(game, language), game, all_messages, TextPlacement(), language)
    plurals = plurals_of(catalog, language)
    examples = tuple(map(plurals.examples, range(len(plurals.counts))))
    return [
        TranslatableText(
            message,
            entry,
            state_of(entry, plurals),
            examples if message.plural else (),
            message.key in defaults,
        )
        for message, entry in zip(all_messages, catalog.entries, strict=False)
    ]


def glossary(some: Sequence[TranslatableText]) -> list[Term]:
    return [term_of(text.entry) for text in some if text.message.context == GLOSSARY]


def with_text(
    game: Game,
    language: str,
    key: Key,
    forms: Sequence[str],
    *,
    fuzzy: bool = False,
    comments: Sequence[str] | None = None,
) -> dict[Path, bytes]:
    """The language's PO file with this one translation set."""
    all_messages = messages_for(game, language)
    message = next((each for each in all_messages if each.key == key), None)
    if message is None:
        raise UsageError(f"`{key[0]}` no longer has this source text.")
    catalog = catalog_of(game, language)
    match = paired(all_messages, catalog.entries).get(key)
    old = match.entry if match else None
    other_contexts = {each.context for each in all_messages} - {key[0]}
    if old and old.key != key and (key in catalog.live or old.context in other_contexts):
        # Cards took one another's ids, so no entry can move alone.
        catalog = updated_catalogs(game, [language])[0]
        old = catalog.live[key]
    alone = replace(catalog, entries=(old,) if old else ())
    entry = _updated(alone, game, [message], TextPlacement(), language).entries[0]
    if len(forms) != len(entry.forms):
        raise UsageError(f"`{key[0]}` takes {len(entry.forms)} forms in {language}, not {len(forms)}.")
    if old and old.key == key:
        entry = replace(entry, notes=old.notes, references=old.references)
    if comments is not None:
        entry = replace(entry, comments=tuple(comments))
    new = with_translation(entry, forms, fuzzy=fuzzy or is_half_filled(key, forms))
    return {catalog.path: catalog_bytes(with_entry(catalog, game, old, new, language))}


def updated_catalogs(game: Game, languages: Sequence[str], start: Catalog | None = None) -> list[Catalog]:
    """The catalog of each of `languages`, new or updated, and last the template. This lays the game out.

    `start` stands in for the file of a language.
    """

    catalogs = {language: start or catalog_of(game, language) for language in languages}
    all_messages = every_message(game)
    found = text_placement(game, all_messages)
    updated = (
        _updated(catalog, game, messages_for(game, code), found, code) for code, catalog in catalogs.items()
    )
    return [*updated, _blank(game, all_messages, found, None)]


def updated_files(game: Game, languages: Sequence[str]) -> dict[Path, bytes]:
    *catalogs, blank = updated_catalogs(game, languages)
    files = {each.path: file_bytes(game, each, code) for each, code in zip(catalogs, languages, strict=True)}
    return files | {blank.path: catalog_bytes(blank)}


def file_bytes(game: Game, catalog: Catalog, language: str) -> bytes:
    """A PO file leaves out the empty entries of lines that are in its language anyway.

    The one in the game's own language keeps them, as it has no other use.
    """
    defaults = () if language == game.source_language else default_lines(game, language)
    kept = (each for each in catalog.entries if each.key not in defaults or each.has_words or each.comments)
    return catalog_bytes(replace(catalog, entries=tuple(kept)))


def language_code(game: Game, asked: str) -> str:
    """The game's own spelling of a language to translate into, or gettext's for a new one.

    It is asked for by its code or its name.
    """
    asked = code_for(asked, game.languages)
    name, at, modifier = asked.partition("@")
    base, *details = name.partition(".")[0].replace("-", "_").split("_")
    spelt = ({2: part.upper(), 4: part.title()}.get(len(part), part.lower()) for part in details)
    code = "_".join([base.lower(), *spelt]) + at + modifier
    known = {language_key(language): language for language in game.languages}
    code = known.get(language_key(code), code)
    if code == game.source_language and "language" not in game.origin.parts:
        raise UsageError(f"{game.name} is written in `{code}`. Name the language to translate it into.")
    if code == PSEUDO:
        raise UsageError(f"`{PSEUDO}` needs no translating. Try it with `build --lang {PSEUDO}`.")
    known_language(asked)
    return code


def catalog_of(game: Game, language: str) -> Catalog:
    """An empty one for a language that has no file yet."""
    if language not in game.po_files:
        return Catalog(game.folder / "locales" / f"{language_code(game, language)}.po")
    report = Report()
    catalog = catalog_at(game, game.po_files[language], report)
    if catalog is None:
        raise ContentError(report)
    return catalog


def _updated(
    catalog: Catalog, game: Game, some: Sequence[Message], found: TextPlacement, language: str
) -> Catalog:
    return merged(catalog, _blank(game, some, found, language), game, some, language)


def _blank(game: Game, some: Sequence[Message], found: TextPlacement, language: str | None) -> Catalog:
    """The template, or with `language` the same with notes for that language."""
    own, lines = ([each for each in some if is_line(each.context) is kind] for kind in (False, True))
    all_notes = notes(game, own, found, language or game.language)
    defaults = default_lines(game, language) if language and lines else {}
    all_notes |= {line.key: line_notes(line, defaults.get(line.key)) for line in lines}
    return template(game.folder / TEMPLATE, game, some, all_notes)


def text_placement(game: Game, messages: Sequence[Message]) -> TextPlacement:
    places = label_places(game) if game.labels else {}
    if game.rulebook:  # its texts flow, so only what its layout puts on a page has a box
        game = replace(game, rulebook=replace(game.rulebook, blocks=game.rulebook.blocks[:1]))
    named = {context.removeprefix("label:"): list(map(str, some)) for context, some in places.items()}
    return TextPlacement(_rooms(game, messages), named)


def _rooms(game: Game, messages: Sequence[Message]) -> dict[Key, TextCapacity]:
    """The tightest box of each text that prints in one."""
    rooms: dict[Span, TextCapacity] = {}
    for frame in compose_game(game, PAPERS["a4"], Report()).frames:
        for fit in (fit for fit in frame.fits if fit.capacity):
            room = TextCapacity(fit.capacity, fit.full_size_capacity)
            rooms[fit.span] = TextCapacity(*map(min, room, rooms.get(fit.span, room)))
    boxed = (message for message in messages if message.context != RULEBOOK)
    return {message.key: rooms[message.source.span] for message in boxed if message.source.span in rooms}
