"""A catalog as the rows of a spreadsheet: one for each text, and for each plural form."""

import re
from collections.abc import Iterator
from hashlib import blake2s
from typing import NamedTuple

from cardwright.model.translations import TranslationState
from cardwright.translate.applying import state_of
from cardwright.translate.catalog import Catalog, Entry
from cardwright.translate.plurals import Plurals, plurals_of

STATUS_WORDS = {
    TranslationState.TRANSLATED: "translated",
    TranslationState.FUZZY: "needs work",
    TranslationState.MISSING: "missing",
}
_STAMP = re.compile(r"v1/([\w@.-]+)/(\w{10})/(\w{10})/(\w{10})/([01])")


class SheetRow(NamedTuple):
    """The fields' names are the columns' headings."""

    context: str
    source: str
    translation: str
    status: str = ""
    notes: str = ""
    comment: str = ""
    stamp: str = ""

    @property
    def identity(self) -> str:
        return digest(f"{self.context.strip()}\x04{self.source.strip()}")


class Stamp(NamedTuple):
    """What a row held when it was exported, by which an import knows who changed what since."""

    language: str
    identity: str
    translation: str
    comment: str
    fuzzy: bool

    def __str__(self) -> str:
        return f"v1/{self.language}/{self.identity}/{self.translation}/{self.comment}/{self.fuzzy:d}"


class Slot(NamedTuple):
    """A row, and the form of an entry that it shows."""

    row: SheetRow
    entry: Entry
    form: int


def read_stamp(cell: str) -> Stamp | None:
    parts = _STAMP.fullmatch(cell.strip())
    return Stamp(parts[1], parts[2], parts[3], parts[4], parts[5] == "1") if parts else None


def digest(text: str) -> str:
    """Blind to the white space that spreadsheet programs do not keep."""
    kept = re.sub(r"[ \t\r]*\n[ \t]*", "\n", text.strip()).replace("\t", " ")
    return blake2s(kept.encode(), digest_size=5).hexdigest()


def slots(catalog: Catalog, language: str) -> Iterator[Slot]:
    plurals = plurals_of(catalog, language)
    for entry in catalog.live.values():
        for form in range(len(entry.forms)):
            row = _row(entry, form, plurals)
            stamp = Stamp(language, row.identity, digest(row.translation), digest(row.comment), entry.fuzzy)
            yield Slot(row._replace(stamp=str(stamp)), entry, form)


def _row(entry: Entry, form: int, plurals: Plurals) -> SheetRow:
    context, source, notes = entry.context or "", entry.source, list(entry.notes)
    if entry.plural is not None:
        context = f"{context}[{form}]"
        source = entry.source if plurals.counts[form] == (1,) else entry.plural
        notes = [note for note in notes if not note.startswith("Form ")]
        notes.append(f"This form is for {plurals.examples(form)}")
    if entry.previous:
        notes.append(f"It was translated from: {entry.previous.source}")
    status = STATUS_WORDS[TranslationState.FUZZY if entry.fuzzy else state_of(entry, plurals)]
    comment = "" if form else "\n".join(entry.comments)
    return SheetRow(context, source, entry.forms[form], status, "\n".join(notes), comment)
