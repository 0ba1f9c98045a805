"""Brings a catalog up to date with its game, and loses no translator's word."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from cardwright.files.decoding import with_plain_line_ends
from cardwright.model.game import Game
from cardwright.model.phrases import UNIT_CONTEXT
from cardwright.model.translations import Key, Message
from cardwright.translate.catalog import Catalog, Entry, Previous
from cardwright.translate.notes import plural_notes
from cardwright.translate.pairing import Pairing, paired, repeats_shared_back
from cardwright.translate.plurals import Plurals, plurals_of

_UTF8 = {
    "MIME-Version": "1.0",
    "Content-Type": "text/plain; charset=UTF-8",
    "Content-Transfer-Encoding": "8bit",
}


def template(
    path: Path, game: Game, messages: Sequence[Message], notes: Mapping[Key, Sequence[str]]
) -> Catalog:
    """The POT file. It holds no date, so that it changes only when the game does."""
    fields = _fields(game) | {"Plural-Forms": "nplurals=INTEGER; plural=EXPRESSION;"}
    comment = "Written by `cardwright translate`. Translate a copy of it, never this file."
    header = Entry(None, "", forms=(_header_text(fields),), comments=(comment,), flags=("fuzzy",))
    entries = (
        Entry(
            message.context,
            message.source.wording,
            message.plural.wording if message.plural else None,
            forms=("", "") if message.plural else ("",),
            notes=tuple(notes.get(message.key, ())),
            references=(_reference(message, game.folder),),
        )
        for message in messages
    )
    return Catalog(path, header, tuple(entries))


def merged(
    catalog: Catalog, blank: Catalog, game: Game, messages: Sequence[Message], language: str
) -> Catalog:
    """`catalog` with the entries of the template `blank`, in its order, then the obsolete ones."""
    plurals = plurals_of(catalog, language)
    matches = paired(messages, catalog.entries)
    entries = {entry.key: _updated(entry, matches.get(entry.key), plurals) for entry in blank.entries}
    used = {id(match.entry) for match in matches.values()}
    for entry in catalog.entries:
        if id(entry) in used or not (entry.has_words or entry.comments):
            continue
        if repeats_shared_back(entry, matches) and not entry.comments:
            continue
        if twin := entries.get(entry.key):  # gettext refuses a second entry, even an obsolete one
            words = (f"Was: {form}" for form in entry.forms if form.strip() and form not in twin.forms)
            comments = dict.fromkeys((*twin.comments, *entry.comments, *words))
            entries[entry.key] = replace(twin, comments=tuple(comments))
        elif entry.obsolete:
            entries[entry.key] = entry
        else:
            entries[entry.key] = replace(entry, notes=(), references=(), obsolete=True)
    return replace(catalog, header=_header(catalog, game, language, plurals), entries=tuple(entries.values()))


def with_translation(entry: Entry, forms: Sequence[str], *, fuzzy: bool = False) -> Entry:
    tidy = tuple(with_plain_line_ends(form).replace("\0", "").strip("\n") for form in forms)
    return replace(
        entry, forms=tidy, flags=entry.flags_with(fuzzy=fuzzy), previous=entry.previous if fuzzy else None
    )


def is_half_filled(key: Key, forms: Sequence[str]) -> bool:
    """gettext takes it for empty, so it is marked fuzzy. But a unit of time may leave out any plural."""
    return any(forms) and not forms[0] and not key[0].startswith(UNIT_CONTEXT)


def with_entry(catalog: Catalog, game: Game, old: Entry | None, new: Entry, language: str) -> Catalog:
    """`new` in place of `old`, or else after the last entry in use. No other entry changes."""
    entries = [new if entry is old else entry for entry in catalog.entries]
    if old is None:
        entries.insert(
            max((at + 1 for at, entry in enumerate(entries) if not entry.obsolete), default=0), new
        )
    header = _header(catalog, game, language, plurals_of(catalog, language))
    return replace(catalog, header=header, entries=tuple(entries))


def with_plurals(catalog: Catalog, plurals: Plurals) -> Catalog:
    """Only its header changes. `merged` then gives the entries their new forms, for review."""
    fields = catalog.fields | {"Plural-Forms": plurals.declaration}
    return replace(catalog, header=replace(catalog.header, forms=(_header_text(fields),)))


def with_entries(catalog: Catalog, changed: Mapping[Key, Entry]) -> Catalog:
    return replace(catalog, entries=tuple(changed.get(entry.key, entry) for entry in catalog.entries))


def _updated(blank: Entry, match: Pairing | None, plurals: Plurals) -> Entry:
    count = 1
    if blank.plural is not None:
        count = len(plurals.counts)
        blank = replace(blank, forms=("",) * count, notes=(*blank.notes, *plural_notes(plurals)))
    if match is None:
        return blank
    old = match.entry
    surplus = [f"Was: {form}" for form in old.forms[count:] if form.strip()]
    forms = (*old.forms, *blank.forms)[:count]
    unfinished = len(old.forms) != count or is_half_filled(blank.key, forms)
    fuzzy = old.fuzzy or (old.has_words and (unfinished or not match.sure))
    previous = old.previous if old.fuzzy else None
    if fuzzy and not previous and not match.sure:
        previous = Previous(old.context, old.source, old.plural)
    kept = replace(blank, comments=(*old.comments, *surplus), flags=old.flags, previous=previous)
    return with_translation(replace(kept, spans=old.spans), forms, fuzzy=fuzzy)


def _fields(game: Game) -> dict[str, str]:
    return {
        "Project-Id-Version": " ".join(game.title.plain.split()),
        "PO-Revision-Date": "",
        "Last-Translator": "",
        "Language-Team": "",
        "Language": "",
        **_UTF8,
        "X-Source-Language": game.source_language.replace("-", "_"),
    }


def _header(catalog: Catalog, game: Game, language: str, plurals: Plurals) -> Entry:
    fields = catalog.fields | {k: v for k, v in _fields(game).items() if k not in catalog.fields} | _UTF8
    fields["Language"] = fields["Language"] or language.replace("-", "_")
    if "INTEGER" in fields.get("Plural-Forms", "") or not fields.get("Plural-Forms"):
        fields["Plural-Forms"] = plurals.declaration
    if fields == catalog.fields:
        return catalog.header
    return replace(
        catalog.header, forms=(_header_text(fields),), flags=catalog.header.flags_with(fuzzy=False)
    )


def _header_text(fields: Mapping[str, str]) -> str:
    return "".join(f"{name}: {value}\n" for name, value in fields.items())


def _reference(message: Message, folder: Path) -> str:
    """Without a line, which every edit above it would change."""
    file = message.source.span.file
    return file.relative_to(folder).as_posix() if file.is_relative_to(folder) else file.name
