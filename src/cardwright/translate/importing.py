"""Takes the rows of a spreadsheet, or of another PO file, into a catalog, and loses no word of either."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardwright.files.decoding import BAD_ENCODING
from cardwright.model.diagnostics import Report, Severity, Topic, documented
from cardwright.model.places import Span
from cardwright.model.translations import Key, Message, TranslationState
from cardwright.text.language import language_name, locale
from cardwright.translate.applying import STALE_TRANSLATION
from cardwright.translate.catalog import Catalog, Entry, Previous
from cardwright.translate.merging import with_translation
from cardwright.translate.pairing import namesakes, owner, paired, shared_key
from cardwright.translate.plurals import Plurals, plurals_of
from cardwright.translate.sheets import (
    STATUS_WORDS,
    ExportedRow,
    SheetRow,
    Stamp,
    digest,
    exported_rows,
    read_stamp,
)

IMPORT_CONFLICT = documented(
    "import-conflict",
    Severity.WARNING,
    Topic.TRANSLATIONS,
    """An imported row must not replace a newer translation, nor erase one, without `--overwrite`.

    It is an error when the row's own words were not taken. A PO file's entries count as rows.
    """,
    firm=True,
)
UNKNOWN_ROW = documented(
    "unknown-row",
    Severity.WARNING,
    Topic.TRANSLATIONS,
    "An imported row must be of a text that the game still has.",
)

_FUZZY_WORDS = (STATUS_WORDS[TranslationState.FUZZY], "fuzzy")
_WESTERN = "cp1252"
_OTHER_VERSION = "Other version: "


class FilledRow(NamedTuple):
    """A row of an imported file. `span` is its translation's cell; `absent` names the deleted columns."""

    row: SheetRow
    span: Span
    absent: frozenset[str] = frozenset()


def rows_of(catalog: Catalog, language: str, plurals: Plurals) -> list[FilledRow]:
    """A PO file as rows without a stamp. Its plural forms are put in the order that `plurals` gives."""
    own = plurals_of(catalog, language)
    form_for = {count: form for form, counts in enumerate(own.counts) for count in counts}
    order = [form_for[counts[0]] if counts else at for at, counts in enumerate(plurals.counts)]
    same_rule = {*own.counts} - {()} == {*plurals.counts} - {()}
    rows = []
    for entry in catalog.live.values():
        # A form that has no place goes last, where it is reported.
        places = order if entry.plural is not None else [0]
        for form, at in enumerate([*places, *(at for at in range(len(entry.forms)) if at not in places)]):
            context, source = entry.context or "", entry.source
            if entry.plural is not None:
                context = f"{context}[{form}]"
                source = source if plurals.counts[form : form + 1] == ((1,),) else entry.plural
            status = _FUZZY_WORDS[0] if entry.fuzzy or (entry.plural is not None and not same_rule) else ""
            words, span = (
                (entry.forms[at], entry.spans[at]) if at < len(entry.forms) else ("", entry.spans[0])
            )
            notes, comment = "\n".join(entry.notes), "" if form else "\n".join(entry.comments)
            rows.append(FilledRow(SheetRow(context, source, words, status, notes, comment), span))
    return rows


class Importer:
    """Merges rows into `catalog`, which is up to date with `messages`. Rows left out go to `report`."""

    def __init__(
        self, catalog: Catalog, messages: Sequence[Message], language: str, report: Report, *, overwrite: bool
    ) -> None:
        self._messages, self._language, self._report, self._overwrite = messages, language, report, overwrite
        self._exported = {target.row.identity: target for target in exported_rows(catalog, language)}
        self._changed: dict[Key, Entry] = {}
        self._taken: dict[str, FilledRow] = {}
        self._western = False
        self._set_aside: dict[Key, list[str]] = defaultdict(list)

    def changes(self, rows: Sequence[FilledRow], *, western: bool) -> dict[Key, Entry]:
        """`western` if the file may have been saved in an encoding that has only Western letters."""
        self._western = western
        # By what they stamp, not by their row, in case only some columns were sorted.
        stamps = {stamp.identity: stamp for each in rows if (stamp := read_stamp(each.row.stamp))}
        for filled, target, identity, sure in self._placed(rows):
            stamp = stamps.get(identity) or read_stamp(filled.row.stamp)
            if target:
                self._take(filled, target, stamp, sure=sure)
            elif filled.row.translation.strip() and not _is_as_exported(filled.row.translation, stamp):
                message = f"the game has no text `{filled.row.context}` like this row's, so it was left out"
                hint = "if the text still exists, export again and paste the translation there"
                self._report.warning(UNKNOWN_ROW, filled.span, message, hint)
        entries = {target.entry.key: target.entry for target in self._exported.values()}
        changed = {key: _with_versions(entry, self._set_aside[key]) for key, entry in self._changed.items()}
        return {key: entry for key, entry in changed.items() if entry != entries[key]}

    def _placed(self, rows: Sequence[FilledRow]) -> Iterator[tuple[FilledRow, ExportedRow | None, str, bool]]:
        """Each row with its target and identity, and whether its source is still the game's."""
        by_context = {
            target.row.context: target
            for target in self._exported.values()
            if target.entry.plural is not None
        }
        # Cards with one title and no ids may have swapped ids since the export.
        shifting = namesakes(
            [*(each.row.context.strip() for each in rows), *(each.context for each in self._messages)]
        )
        unplaced, seen = [], set()
        for filled in rows:
            row, stamp = filled.row, read_stamp(filled.row.stamp)
            target = self._exported.get(row.identity)
            stamped = self._exported.get(stamp.identity) if stamp else None
            if not target and stamped and _alike(row.context.strip(), stamped.row.context):
                target = stamped  # its source cell was damaged or typed over
            if target and owner(target.row.context) in shifting:
                named = row._replace(context=target.row.context, source=target.row.source)
                unplaced.append(filled._replace(row=named))
            elif target:
                seen.add(target.entry.key)
                yield filled, target, target.row.identity, True
            elif row.context.strip() in by_context:
                yield filled, by_context[row.context.strip()], row.identity, False
            else:
                unplaced.append(filled)
        entries = [
            Entry(
                row.context.strip(),
                row.source.strip(),
                forms=(row.translation.strip() or "-",),
                notes=(row.notes,),
            )
            for row, _, _ in unplaced
        ]
        entries += [Entry(*key, forms=("-",)) for key in seen]
        matches = paired(self._messages, entries) if unplaced else {}
        singles = {
            target.entry.key: target for target in self._exported.values() if target.entry.plural is None
        }
        found = {match.entry.key: (singles.get(key), match.sure) for key, match in matches.items()}
        for filled, entry in zip(unplaced, entries, strict=False):
            shared_back = singles.get(shared_key(entry)) if shared_key(entry) != entry.key else None
            target, sure = found.get(entry.key) or (shared_back, True)
            yield filled, target, filled.row.identity, sure

    def _take(self, filled: FilledRow, target: ExportedRow, stamp: Stamp | None, *, sure: bool) -> None:
        row = filled.row
        entry = self._changed.get(target.entry.key, target.entry)
        was_fuzzy = stamp.fuzzy if stamp else False
        marked = was_fuzzy if "status" in filled.absent else row.status.strip().lower() in _FUZZY_WORDS
        edited = not _is_as_exported(row.translation, stamp)
        if self._same(row.translation, target.row.translation):
            if sure and not stamp and "status" not in filled.absent:
                entry = self._with_mark(filled, target, entry, marked)
            elif marked != was_fuzzy and (marked or sure) and entry.has_words:
                entry = with_translation(entry, entry.forms, fuzzy=marked)
        elif (edited or not target.row.translation.strip()) and self._may_replace(
            filled, target, stamp, reviewed=sure and not marked
        ):
            forms = [row.translation if at == target.form else form for at, form in enumerate(entry.forms)]
            reviewed = edited and was_fuzzy  # few will think of changing its status too
            entry = with_translation(entry, forms, fuzzy=not sure or (marked and not reviewed))
            if not sure:
                entry = replace(entry, previous=Previous(entry.context, row.source.strip()))
                message = f"the source of `{target.row.context}` has changed since the export"
                hint = f"this translation is marked “needs work”; review it against: {target.row.source}"
                self._report.warning(STALE_TRANSLATION, filled.span, message, hint)
        if "comment" not in filled.absent:
            entry = replace(entry, comments=self._comments(row.comment, target, entry, stamp))
        self._changed[entry.key] = entry

    def _with_mark(self, filled: FilledRow, target: ExportedRow, entry: Entry, marked: bool) -> Entry:
        """For the same words on both sides, with no stamp to tell which side changed “needs work”."""
        if marked == target.entry.fuzzy or not target.row.translation.strip():
            return entry
        if self._overwrite or (
            target.entry.previous and not marked
        ):  # it was reviewed against the new source
            return with_translation(entry, entry.forms, fuzzy=marked)
        here, there = ("needs work", "is done") if marked else ("is done", "needs work")
        message = f"`{target.row.context}` {here} here, but {there} in the game's PO file, which may be newer"
        self._report.warning(IMPORT_CONFLICT, filled.span, message, "to take this status, add --overwrite")
        return entry

    def _may_replace(
        self, filled: FilledRow, target: ExportedRow, stamp: Stamp | None, *, reviewed: bool
    ) -> bool:
        name, new, current = f"`{target.row.context}`", filled.row.translation, target.row.translation
        first = self._taken.setdefault(target.row.identity, filled)
        if not self._same(new, first.row.translation):
            message = f"{name} has another translation on line {first.span.line}, which was taken"
            self._report.error(IMPORT_CONFLICT, filled.span, message, "keep one of the two rows")
        elif self._has_lost_letters(new, target):
            message = f"letters in the translation of {name} seem to have become `?`, so it was left out"
            hint = "type them again, and save the file as .xlsx or as “CSV UTF-8”"
            self._report.error(BAD_ENCODING, filled.span, message, hint)
        elif not new.strip() and not stamp:
            pass  # it may never have been filled in
        elif self._overwrite or not current.strip():
            return True
        elif not new.strip():
            message = f"this cell was emptied, but {name} keeps its translation: {current}"
            self._report.warning(IMPORT_CONFLICT, filled.span, message, "to erase it, add --overwrite")
        elif _is_as_exported(current, stamp):
            return True
        elif reviewed and target.entry.fuzzy and not stamp:
            self._set_aside[target.entry.key].append(current)
            message = f"this replaces a translation of {name} that needed work: {current}"
            hint = f"that one is kept in a comment. This one says: {new}"
            self._report.warning(IMPORT_CONFLICT, filled.span, message, hint)
            return True
        else:
            self._set_aside[target.entry.key].append(new)
            since = "has changed since the export, so it" if stamp else "may be newer, so it"
            message = f"the PO file's translation of {name} {since} was kept: {current}"
            hint = f"to replace it, import again with --overwrite. This one is kept in a comment: {new}"
            self._report.error(IMPORT_CONFLICT, filled.span, message, hint)
        return False

    def _comments(self, cell: str, target: ExportedRow, entry: Entry, stamp: Stamp | None) -> tuple[str, ...]:
        untouched = stamp and digest(cell) == stamp.comment and target.entry.has_words
        if untouched or self._same(cell, target.row.comment):
            return entry.comments
        lines = tuple(cell.strip().split("\n")) if cell.strip() else ()
        if stamp and not target.form and digest(target.row.comment) == stamp.comment:
            return lines
        return (*entry.comments, *(line for line in lines if line not in entry.comments))

    def _same(self, cell: str, text: str) -> bool:
        return digest(cell) == digest(text) or (self._western and _alike(cell.strip(), text.strip()))

    def _has_lost_letters(self, cell: str, target: ExportedRow) -> bool:
        asked = max(target.row.source.count("?"), target.row.translation.count("?"))
        if not self._western or cell.count("?") <= asked:
            return False
        months = locale(self._language).months["format"]["wide"].values()
        sample = "".join((language_name(self._language), *months, target.row.translation))
        return bool(re.search(r"\?[\w?]", cell)) or not is_western(sample)


def _with_versions(entry: Entry, versions: Sequence[str]) -> Entry:
    """With a comment for each version that was not taken, and none for a version that it has now."""

    def comment(words: str) -> str:
        return _OTHER_VERSION + words.strip().replace("\r", "").replace("\n", "<br>")

    added = (each for each in dict.fromkeys(map(comment, versions)) if each not in entry.comments)
    taken = set(map(comment, entry.forms))
    return replace(entry, comments=tuple(each for each in (*entry.comments, *added) if each not in taken))


def is_western(text: str) -> bool:
    return text.encode(_WESTERN, "replace").decode(_WESTERN) == text


def _alike(cell: str, text: str) -> bool:
    """Whether `cell` could be `text`, saved in a Western encoding with `?` or a look-alike for the rest."""
    return len(cell) == len(text) and all(
        a == b or not is_western(b) for a, b in zip(cell, text, strict=True)
    )


def _is_as_exported(text: str, stamp: Stamp | None) -> bool:
    return stamp is not None and digest(text) == stamp.translation
