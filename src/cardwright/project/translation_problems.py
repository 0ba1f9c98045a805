"""Puts each problem that a translation causes on its line of the PO file, in words for its translator."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple
from unicodedata import east_asian_width

from cardwright.checks.printing import missing_glyph, text_overflow
from cardwright.model.diagnostics import DOCUMENTED, Diagnostic, Report
from cardwright.model.frame import Frame, TextFit
from cardwright.model.game import Game
from cardwright.model.phrase_walk import phrases
from cardwright.model.phrases import Phrase
from cardwright.model.places import Span
from cardwright.model.translations import RULEBOOK
from cardwright.model.wording import Wording, for_translator, shortened, worded
from cardwright.project.languages import catalog_at
from cardwright.project.loading import rule_set_of
from cardwright.text import markup
from cardwright.text.po_parser import Entry

# What these find is plain to see in print, so the translation cannot be right.
_NO_DOUBTS = (text_overflow.id, missing_glyph.id, "lost-placeholder", "broken-markup", "stray-markup")


def is_waivable(found: Diagnostic) -> bool:
    """Whether it is a doubt about a translation, which the comment `allow: ID` on its entry dismisses."""
    return found.span.is_in_translation and found.id not in _NO_DOUBTS and found.id not in DOCUMENTED


class _Translated(NamedTuple):
    """One translation in a PO file: an entry's only text, or one of its forms."""

    span: Span
    wording: str
    entry: Entry

    @property
    def growth(self) -> int:
        """About how many letters wider than its source it is."""
        return _width(self.wording) - _width(self.entry.plural or self.entry.source)


class TranslationProblems:
    """Knows which translation is behind a problem of `game`, the `source` in another language.

    It does no work until it is given a problem.
    """

    def __init__(self, source: Game, game: Game, frames: Sequence[Frame]) -> None:
        self._source, self._game, self._frames = source, game, frames
        self._file = source.catalogs[game.language]

    def placed(self, diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
        """Without those that a translator has waived. What no translation causes stays as it is."""
        diagnostics = list(diagnostics)
        in_source = {
            (found.id, found.span) for found in diagnostics if found.language == self._source.language
        }
        kept = []
        for found in diagnostics:
            is_own = found.span.file == self._file or (
                found.language == self._game.language and (found.id, found.span) not in in_source
            )
            if is_own and (found := self._at_its_cause(found)).span.file == self._file:
                own = self._translations.get(found.span)
                if is_waivable(found) and own and found.id in own[0].entry.allowed:
                    continue
                found = _reworded(found)
            kept.append(found)
        return kept

    def source_at(self, span: Span) -> str:
        """The first words of the source of the translation at `span`."""
        return shortened(self._translations[span][0].entry.source, 40)

    def _at_its_cause(self, found: Diagnostic) -> Diagnostic:
        if found.id in DOCUMENTED:
            return found
        fits = self._fits.get(found.span, [])
        if found.id == missing_glyph.id:
            signs = "".join(fit.missing for fit in fits)
            return self._at_holder(found, signs[:1], [fit.text for fit in fits if fit.missing])
        if found.id == text_overflow.id:
            return self._at_longest(found, [fit.text for fit in fits if fit.overflows])
        if isinstance(found.message, Wording):
            typed = (found.message.for_translator or found.message).values.get("typed", "")
            printed = [text.plain for text in self._texts.get(found.span, ())] if typed else []
            return self._at_holder(found, str(typed), printed)
        return found if found.span.file == self._file else self._at_card_text(found)

    def _at_holder(self, found: Diagnostic, typed: str, printed: Sequence[str]) -> Diagnostic:
        """At the translation in which the words or the sign at fault were `typed`."""
        around = (*self._translations.get(found.span, ()), *self._quoted(found.span, printed))
        holders = (each for each in around if markup.squeezed(typed) in markup.squeezed(each.wording))
        holder = next(holders, None) if typed else None
        return replace(found, span=holder.span) if holder else found

    def _at_longest(self, found: Diagnostic, printed: Sequence[str]) -> Diagnostic:
        """At the translation that has grown most, of those that print in a box which is too full."""
        longer = (each for each in self._quoted(found.span, printed) if each.growth > 0)
        around = (*self._translations.get(found.span, ()), *longer)
        cause = max(around, key=lambda each: each.growth, default=None)
        if cause is None or cause.span == found.span:
            return found
        title = next((card.title for card in self._game.cards if card.base_id == found.card), None)
        message = for_translator(found.message)
        if title:
            message = worded("{message} (on the card “{card}”)", message=message, card=title)
        else:
            text = shortened(" ".join(printed[0].split()), 40)
            message = worded("{message} (where it prints in “{text}”)", message=message, text=text)
        return replace(found, span=cause.span, message=message)

    def _at_card_text(self, found: Diagnostic) -> Diagnostic:
        """A rule set may point at a card's data for what only a translation of the card says."""
        card = next((card for card in self._game.cards if card.base_id == found.card), None)
        if card is None or (found.id, found.span, found.card) in self._found_in_source:
            return found
        own = {name: text.span for name, text in card.texts.items() if text.span.file == self._file}
        meant = [name for name in own if card.origin.at(name) == found.span] or sorted(own, key="text".__ne__)
        message = found.message.removesuffix(f" ({found.span.cell})")
        return replace(found, span=own[meant[0]], message=message) if meant else found

    def _quoted(self, span: Span, printed: Sequence[str]) -> Iterator[_Translated]:
        """The other translations, such as labels and counted words, that the text at `span` prints."""
        own = " ".join(each.wording for each in self._translations.get(span, ()))
        if not printed or (own and "{{" not in own and not self._game.symbols and not self._game.keywords):
            return
        for each in (each for some in self._translations.values() for each in some):
            is_quotable = each.span != span and each.entry.context != RULEBOOK
            if is_quotable and any(markup.prints_in(each.wording, text) for text in printed):
                yield each

    @cached_property
    def _translations(self) -> dict[Span, list[_Translated]]:
        catalog = catalog_at(self._source, self._file, Report())
        return {
            span: [_Translated(span, form, entry)]
            for entry in (catalog.live.values() if catalog else ())
            for span, form in zip(entry.spans, entry.forms, strict=False)
            if form.strip() and not entry.fuzzy
        }

    @cached_property
    def _fits(self) -> dict[Span, list[TextFit]]:
        found = defaultdict(list)
        for fit in (fit for frame in self._frames for fit in frame.fits if fit.missing or fit.overflows):
            found[fit.span].append(fit)
        return found

    @cached_property
    def _texts(self) -> dict[Span, list[Phrase]]:
        found = defaultdict(list)
        for _, text in phrases(self._game):
            found[text.span].append(text)
        return found

    @cached_property
    def _found_in_source(self) -> set[tuple[str, Span, str | None]]:
        checks = (each for each in rule_set_of(self._source).checks if each.each_language)
        return {(found.id, found.span, found.card) for each in checks for found in each.run(self._source)}


def at_translations(
    diagnostics: Iterable[Diagnostic], source: Game, editions: Iterable[tuple[Game, Sequence[Frame]]]
) -> list[Diagnostic]:
    """`editions` holds the game in each language that was checked, with the frames that were."""
    placed = list(diagnostics)
    for game, frames in editions if placed else ():
        if game.language in source.catalogs:
            placed = TranslationProblems(source, game, frames).placed(placed)
    return placed


def _reworded(found: Diagnostic) -> Diagnostic:
    """With a hint that a translator can follow, even if its check had only the game's author in mind."""
    message, hint = for_translator(found.message), for_translator(found.hint)
    if not isinstance(hint, Wording) and found.id not in DOCUMENTED:
        hint = worded(
            "reword the translation, or pass this advice on to the game's author: {hint}", hint=hint
        )
    if is_waivable(found) and f"allow: {found.id}" not in hint:
        waiver = worded("if the translation is right, add the comment `allow: {id}` to it", id=found.id)
        hint = worded("{hint}; or, {waiver}", hint=hint, waiver=waiver)
    return replace(found, message=message, hint=hint)


def _width(wording: str) -> int:
    words = "".join(markup.split(wording)[::2])
    return len(words) + sum(east_asian_width(letter) == "W" for letter in words)
