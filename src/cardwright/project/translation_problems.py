"""Puts each problem that a translation causes on its line of the PO file, in words for its translator."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple
from unicodedata import east_asian_width

from cardwright.checks.printing import missing_glyph, text_overflow
from cardwright.compose.artwork import compose_game
from cardwright.model.diagnostics import DOCUMENTED, Diagnostic, Report
from cardwright.model.frame import Frame, TextFit
from cardwright.model.game import Game
from cardwright.model.lines import is_line
from cardwright.model.phrase_walk import phrases
from cardwright.model.phrases import Phrase
from cardwright.model.places import Span
from cardwright.model.translations import RULEBOOK
from cardwright.model.units import PAPERS
from cardwright.model.wording import Wording, for_translator, shortened, value_in, worded
from cardwright.project.languages import catalog_at
from cardwright.project.loading import rule_set_of
from cardwright.project.same_number import NumberProblems
from cardwright.text import markup
from cardwright.text.forms import split_forms

if TYPE_CHECKING:
    from cardwright.text.po_parser import Entry

# What these find is plain to see in print, so the translation cannot be right.
_NO_DOUBTS = (text_overflow.id, missing_glyph.id, "lost-placeholder", "broken-markup", "stray-markup")
# These are raised while drawing, in no one language, and give the `name` that was typed.
_OF_A_NAME = ("unknown-icon", "unknown-style", "stray-markup")


def is_waivable(found: Diagnostic) -> bool:
    """Whether it is a doubt about a translation, which the comment `allow: ID` on its entry dismisses."""
    return found.span.is_in_translation and found.id not in _NO_DOUBTS and found.id not in DOCUMENTED


def is_of_whole_rulebook(found: Diagnostic) -> bool:
    return found.id == text_overflow.id and value_in(found.message, "pages") is not None


def at_translations(
    diagnostics: Iterable[Diagnostic], source: Game, editions: Iterable[tuple[Game, Sequence[Frame]]]
) -> list[Diagnostic]:
    """`editions` holds the game in each language that was checked, with the frames that were."""
    placed = list(diagnostics)

    @cache
    def too_long_in_source() -> set[Span]:
        report = Report()
        report.extend(text_overflow.run(compose_game(source, PAPERS["a4"], report).frames))
        return {found.span for found in report if found.id == text_overflow.id}

    for game, frames in editions if placed else ():
        if game.language in source.po_files:
            problems = TranslationProblems(source, game, frames, too_long_in_source)
            placed = [kept for found in placed if (kept := problems.placed(found))]
    return placed


class _Translated(NamedTuple):
    """One translation in a PO file: an entry's only text, or one of its plural or named forms."""

    span: Span
    wording: str
    entry: "Entry"

    @property
    def growth(self) -> int:
        """About how many letters wider than its source it is."""
        return _width(self.wording) - _width(self.entry.plural or self.entry.source)


class TranslationProblems:
    """Knows which translation is behind a problem of `game`, the `source` in another language.

    It does no work until it is given a problem. `too_long_in_source` gives the texts that never did fit.
    """

    def __init__(
        self,
        source: Game,
        game: Game,
        frames: Sequence[Frame],
        too_long_in_source: Callable[[], Collection[Span]],
    ) -> None:
        self._source, self._game, self._frames = source, game, frames
        self._file, self._too_long_in_source = source.po_files[game.language], too_long_in_source
        self._numbers = NumberProblems(source, game)

    def placed(self, found: Diagnostic) -> Diagnostic | None:
        """None if it is waived, or repeats another. What no translation causes stays as it is."""
        is_own = found.span.file == self._file or found.language == self._game.language
        if is_own or (found.id in _OF_A_NAME and not found.span.is_in_translation):
            found = self._at_its_cause(found)
        if found.span.file != self._file:
            return found
        entry = self.entry_at(found.span) if is_waivable(found) else None
        if entry and (found.id in entry.allowed or self._numbers.is_repeat(found, entry.allowed)):
            return None
        return _in_translators_words(found)

    def entry_at(self, span: Span) -> "Entry | None":
        return next((each.entry for each in self._translations.get(span, ())), None)

    def _at_its_cause(self, found: Diagnostic) -> Diagnostic:
        if found.id == text_overflow.id:
            return self._at_longest(found)
        if found.id == missing_glyph.id:
            fits = [fit for fit in self._fits.get(found.span, ()) if fit.missing]
            signs = (sign for fit in fits for sign in fit.missing if f"U+{ord(sign):04X}" in found.message)
            return self._at_holder(found, next(signs, ""), [fit.text for fit in fits])
        if typed := value_in(for_translator(found.message), "name" if found.id in _OF_A_NAME else "typed"):
            texts = self._texts.get(found.span, ())
            return self._at_holder(found, str(typed), [text.plain for text in texts])
        is_placed = found.span.file == self._file or found.id in DOCUMENTED
        return found if is_placed else self._at_card_text(found)

    def _at_holder(self, found: Diagnostic, typed: str, printed: Sequence[str]) -> Diagnostic:
        """At the translation in which the words or the sign at fault were `typed`."""
        around = chain(self._translations.get(found.span, ()), self._quoted(found.span, printed))
        holders = (each for each in around if markup.squeezed(typed) in markup.squeezed(each.wording))
        return self._moved(found, next(holders, None) if typed else None, printed)

    def _at_longest(self, found: Diagnostic) -> Diagnostic:
        """At the translation that has grown most, of those that fill the box, the block or the rulebook."""
        own = self._translations.get(found.span, [])
        if not own and found.span in self._too_long_in_source():
            return found
        if is_of_whole_rulebook(found):
            rules = (each for each in self._every_translation() if each.entry.context == RULEBOOK)
            cause = _most_grown(rules) or _most_grown(self._on_frames(self._frames))
            return replace(found, span=cause.span) if cause else found
        printed = [fit.text for fit in self._fits.get(found.span, ()) if fit.overflows]
        if not printed and self._game.rulebook:  # a block that is taller than its column
            blocks = (block for block in self._game.rulebook.printed if block.span == found.span)
            texts = [text for block in blocks for text in block.texts]
            own = [each for text in texts for each in self._translations.get(text.span, ())]
            printed = [text.plain for text in texts]
        longer = (each for each in self._quoted(found.span, printed) if each.growth > 0)
        if cause := _most_grown([*own, *longer]):
            return replace(found, span=cause.span) if cause in own else self._moved(found, cause, printed)
        # A neighbour has taken its room, as a wide cell does in a table.
        frames = [frame for frame in self._frames if any(fit.span == found.span for fit in frame.fits)]
        cause = _most_grown(each for each in self._on_frames(frames) if each.growth > 0)
        if cause is None:
            return found
        message = worded("this translation leaves too little room for “{text}”", text=_start(printed))
        return replace(found, span=cause.span, message=message, hint=worded("shorten it"))

    def _moved(self, found: Diagnostic, cause: _Translated | None, printed: Sequence[str]) -> Diagnostic:
        """To a translation that another text prints. The message says which text."""
        if cause is None or cause.span == found.span:
            return found
        message = for_translator(found.message)
        if title := next((card.title for card in self._game.cards if card.base_id == found.card), None):
            message = worded("{message} (on the card “{card}”)", message=message, card=shortened(title, 40))
        elif found.id not in _OF_A_NAME:
            message = worded("{message} (where it prints in “{text}”)", message=message, text=_start(printed))
        return replace(found, span=cause.span, message=message)

    def _at_card_text(self, found: Diagnostic) -> Diagnostic:
        """A rule set may point at a card's data for what only a translation of the card says."""
        card = next((card for card in self._game.cards if card.base_id == found.card), None)
        if card is None or (found.id, found.span, found.card) in self._found_in_source:
            return found
        own = {name: text.span for name, text in card.texts.items() if text.span.file == self._file}
        meant = [name for name in own if card.origin.at(name) == found.span] or sorted(own, key="text".__ne__)
        message = for_translator(found.message)
        if not isinstance(message, Wording):
            message = message.removesuffix(f" ({found.span.cell})")
        return replace(found, span=own[meant[0]], message=message) if meant else found

    def _quoted(self, span: Span, printed: Sequence[str]) -> Iterator[_Translated]:
        """The other translations, such as labels and counted words, that the text at `span` prints."""
        own = " ".join(each.wording for each in self._translations.get(span, ()))
        if not printed or (own and "{{" not in own and not self._game.symbols and not self._game.keywords):
            return
        for each in self._every_translation():
            is_quotable = each.entry.context != RULEBOOK and not is_line(each.entry.context)
            if (
                is_quotable
                and each.span != span
                and any(markup.prints_in(each.wording, text) for text in printed)
            ):
                yield each

    def _on_frames(self, frames: Iterable[Frame]) -> Iterator[_Translated]:
        fits = (fit for frame in frames for fit in frame.fits)
        return (each for fit in fits for each in self._translations.get(fit.span, ()))

    def _every_translation(self) -> Iterator[_Translated]:
        return chain.from_iterable(self._translations.values())

    @cached_property
    def _translations(self) -> dict[Span, list[_Translated]]:
        catalog = catalog_at(self._source, self._file, Report())
        return {
            span: [_Translated(span, words, entry) for words in _each_form(form)]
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


def _in_translators_words(found: Diagnostic) -> Diagnostic:
    """With a hint that a translator can follow, even if its check had only the game's author in mind."""
    message, hint = for_translator(found.message), for_translator(found.hint)
    if not isinstance(hint, Wording) and found.id not in DOCUMENTED:
        hint = worded("reword the translation, or pass this advice to the game's author: {hint}", hint=hint)
    if is_waivable(found) and f"allow: {found.id}" not in hint:
        waiver = worded("if the translation is right, add the comment `allow: {id}` to it", id=found.id)
        hint = worded("{hint}; or, {waiver}", hint=hint, waiver=waiver)
    return replace(found, message=message, hint=hint)


def _each_form(translation: str) -> list[str]:
    plain, named = split_forms(translation)
    return [plain, *(words for _, words in named)]


def _most_grown(translations: Iterable[_Translated]) -> _Translated | None:
    return max(translations, key=lambda each: each.growth, default=None)


def _start(printed: Sequence[str]) -> str:
    return shortened(" ".join(" ".join(printed).split()), 40)


def _width(wording: str) -> int:
    words = "".join(markup.split(wording)[::2])
    return len(words) + sum(east_asian_width(letter) == "W" for letter in words)
