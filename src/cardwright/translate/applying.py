"""Applies a catalog to a game, which gives the game in that language."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import chain

from cardwright.model.diagnostics import Diagnostic, Report, Severity, Topic, documented, nearest
from cardwright.model.game import Game
from cardwright.model.phrase_walk import PhraseId, phrases, reworded
from cardwright.model.phrases import UNIT_CONTEXT, CountedWord, Phrase
from cardwright.model.places import Span
from cardwright.model.translations import GLOSSARY, Comparison, Key, Message, Pair, Term, TranslationState
from cardwright.model.wording import worded
from cardwright.text import markup
from cardwright.text.forms import form_key, split_forms
from cardwright.text.symbols import Symbols, symbols_of
from cardwright.translate.catalog import Catalog, Entry
from cardwright.translate.forms import (
    EntryForms,
    defined_in_sentence,
    is_sentence,
    source_placeholders,
    stray_names,
    takes_forms,
)
from cardwright.translate.inflecting import PartFinder
from cardwright.translate.messages import is_wordless, messages
from cardwright.translate.pairing import Pairing, owner, paired, repeats_shared_back, shared_key
from cardwright.translate.plurals import Plurals, plurals_of, usual_plurals

MISSING_TRANSLATION = documented(
    "missing-translation",
    Severity.WARNING,
    Topic.TRANSLATIONS,
    "Every text must be translated into each of the game's languages.",
)
STALE_TRANSLATION = documented(
    "stale-translation",
    Severity.WARNING,
    Topic.TRANSLATIONS,
    "A translation must be of a text that the game has, as it is now.",
)
FUZZY_TRANSLATION = documented(
    "fuzzy-translation",
    Severity.WARNING,
    Topic.TRANSLATIONS,
    "A translation that is marked fuzzy must be reviewed.",
)
PLURAL_FORMS = documented(
    "plural-forms",
    Severity.WARNING,
    Topic.TRANSLATIONS,
    "A PO file's `Plural-Forms` must give as many forms as its language has.",
)
UNKNOWN_PLACEHOLDER = documented(
    "unknown-placeholder",
    Severity.ERROR,
    Topic.TRANSLATIONS,
    """A translation may use only the placeholders of its source text. No other is ever evaluated.

    Fails: `{{ Dauer }}` or `{{ duration * 2 }}` for `{{ duration }}`. Passes: `{{duration}}`.
    """,
)

# The page and a spreadsheet show these as an entry's state, and not among its problems.
SHOWN_AS_STATE = (MISSING_TRANSLATION, FUZZY_TRANSLATION, STALE_TRANSLATION)


def state_of(entry: Entry, plurals: Plurals) -> TranslationState:
    """A form that no count in a game reaches may be left empty."""
    needed = [0] if entry.plural is None else [at for at, counts in enumerate(plurals.counts) if counts]
    if not all(at < len(entry.forms) and entry.forms[at].strip() for at in needed):
        return TranslationState.FUZZY if entry.fuzzy and entry.has_words else TranslationState.MISSING
    return TranslationState.FUZZY if entry.fuzzy else TranslationState.TRANSLATED


def term_of(entry: Entry) -> Term:
    plain, named = split_forms(entry.forms[0])
    spellings = (each for words in (plain, *dict(named).values()) for each in _spellings(words))
    return Term(entry.source, tuple(spellings))


def _spellings(term: str) -> list[str]:
    return list(filter(None, map(str.strip, re.split("[|｜]", term))))


def _as_keyword(term: Phrase) -> Phrase:
    """A keyword prints as the first spelling of its term, in each of its forms."""
    forms = tuple((name, _as_keyword(form)) for name, form in term.forms)
    return replace(term, wording=next(iter(_spellings(term.wording)), ""), forms=forms)


class Translation:
    """A catalog's usable translations of one game. Each text without one is explained in `report`."""

    def __init__(
        self, game: Game, catalog: Catalog, language: str, report: Report, base: "Translation | None" = None
    ) -> None:
        """`base` translates the texts that an expansion has from its base."""
        self._base = base
        self._game, self._catalog, self._language, self._report = game, catalog, language, report
        self._plurals = plurals_of(catalog, language)
        self._messages, self._symbols = messages(game), symbols_of(game)
        self._matches = paired(self._messages, catalog.live.values())
        self._pairs: dict[Key, list[Pair]] = {}
        self._phrases: dict[Key, dict[int, Phrase]] = {}  # for each plural
        self._keywords: dict[str, Phrase] = dict(base._keywords) if base else {}
        for message in self._messages:
            match = self._matches.get(message.key)
            if message.optional and not (match and match.entry.has_words):
                continue
            if reason := self._why_unusable(message, match):
                report.extend([reason])
            elif match:
                self._read(message, match.entry)
        texts = (text for some in self._phrases.values() for text in some.values())
        if names := {form_key(name) for text in texts for name, _ in text.forms}:
            report.extend(stray_names(chain(*self._pairs.values()), names))

    def _read(self, message: Message, entry: Entry) -> None:
        typed = dict(self._typed(message, entry))
        read = EntryForms(list(typed.values()), self._symbols, self._keywords)
        refusals = [refusal for pair in read.pairs for refusal in _foreign_placeholders(pair, self._symbols)]
        if is_sentence(message) and read.phrases[0].forms and message.key not in self._quoted:
            refusals, read.faults = [defined_in_sentence(read.phrases[0], message)], []
        self._report.extend([*read.faults, *refusals])
        if not refusals:
            self._pairs[message.key] = read.pairs
            self._phrases[message.key] = dict(zip(typed, read.phrases, strict=True))
            if message.context == GLOSSARY and (keyword := _as_keyword(read.phrases[0])).wording:
                self._keywords[message.source.wording] = keyword

    @cached_property
    def _quoted(self) -> set[Key]:
        """The texts that another prints."""
        finder = PartFinder(self._game, self._messages)
        return {key for each in self._messages for part in finder.parts(each) for key in part.defined_in}

    def game(self) -> Game:
        """Each translated phrase is still to be filled in."""

        counted = {**self._game.counted, **self._counted()}
        return replace(reworded(self._game, self._translated), language=self._language, counted=counted)

    def _translated(self, place: PhraseId, source: Phrase) -> Phrase:
        if own := self._phrases.get((place.context, source.wording)):
            return self._keywords.get(source.wording, source) if place.context == GLOSSARY else own[0]
        if is_wordless(source.wording, self._symbols):
            return Phrase(source.wording, source.span, self._language)
        return self._base._translated(place, source) if self._base else source

    def _terms(self) -> list[Term]:
        own = [term_of(self._matches[key].entry) for key in self._pairs if key[0] == GLOSSARY]
        return [*(self._base._terms() if self._base else ()), *own]

    def _counted(self) -> dict[str, CountedWord]:
        counted = self._base._counted() if self._base else {}
        for message in self._messages:
            if message.plural and message.key in self._phrases:
                name = message.context.removeprefix("counted:")
                plurals = {str(at): phrase for at, phrase in self._phrases[message.key].items()}
                inherited = counted.get(name) if name.startswith(UNIT_CONTEXT) else None
                counted[name] = CountedWord(plurals, self._plurals.rule, inherited)
        return counted

    def comparison(self, filled: Game) -> Comparison:
        """`filled` is `game()`, filled in."""
        pairs = (pair for key, some in self._pairs.items() if key[0] != GLOSSARY for pair in some)
        if self._symbols:
            pairs = (self._with_symbols_apart(pair) for pair in pairs)
        printed = {
            text.span: " ".join(each.plain for each in (text, *dict(text.forms).values()))
            for _, text in phrases(filled)
            if "{{" in text.wording or self._symbols or text.forms
        }
        return Comparison(tuple(pairs), tuple(term for term in self._terms() if term.translations), printed)

    def _with_symbols_apart(self, pair: Pair) -> Pair:
        texts = pair.source, pair.translation
        source, own = (replace(text, wording=self._symbols.without_kept(text.wording)) for text in texts)
        had, has = (tuple(typed for typed, _ in self._symbols.to_keep(text.wording)) for text in texts)
        return Pair(pair.message, source, own, pair.counts, had, has)

    def waivers(self) -> Mapping[Span, frozenset[str]]:
        entries = (match.entry for match in self._matches.values() if match.entry.comments)
        return {span: entry.allowed for entry in entries for span in entry.spans}

    def report_leftovers(self) -> None:
        """Entries under a name that the game no longer has, once for each card."""
        now = {match.entry.key: key[0] for key, match in self._matches.items()}
        told = set()
        for key, entry in self._catalog.live.items():
            if now.get(key) == key[0] or not entry.has_words or owner(key[0]) in told:
                continue
            if entry.forms == (entry.source,) and is_wordless(entry.source, self._symbols):
                continue
            if repeats_shared_back(entry, self._matches):
                continue
            told.add(owner(key[0]))
            if key not in now and shared_key(entry) in self._matches:
                message = worded(
                    "other cards translate the back `{words}` otherwise, so this is not used",
                    words=entry.source[:40],
                )
                effect = worded("leaves one entry for all of them")
            elif key in now:
                message = worded("this entry has no `msgctxt`")
                if key[0]:
                    message = worded("`{old}` is now named `{new}`", old=key[0], new=now[key])
                effect = worded("moves its translation")
            else:
                name = key[0] or key[1][:40]
                message = worded("the game has no text `{name}` like this, so it is not used", name=name)
                effect = worded("keeps it as an obsolete entry")
            hint = worded("run `cardwright translate` on the game, which {effect}", effect=effect)
            self._report.warning(STALE_TRANSLATION, self._span(entry), message, hint)

    def report_too_few_plurals(self) -> None:
        have, need = (sum(map(bool, each.counts)) for each in (self._plurals, usual_plurals(self._language)))
        counted = (each for each in self._messages if not each.optional or each.key in self._phrases)
        if have < need and any(message.plural for message in counted):
            message = worded(
                "{language} has {need} plural forms, but this file's `Plural-Forms` gives {have}",
                language=self._language,
                need=need,
                have=have,
            )
            hint = worded(
                "write `Plural-Forms: {rule}`, and run `cardwright translate` on the game",
                rule=usual_plurals(self._language).declaration,
            )
            self._report.warning(PLURAL_FORMS, self._span(self._catalog.header), message, hint)

    def _why_unusable(self, message: Message, match: Pairing | None) -> Diagnostic | None:
        """Why the text has no translation to print, if it has none."""
        name, language = message.name, self._language

        def warning(id: str, cause: str, hint: str) -> Diagnostic:
            outcome = worded(
                "{cause}, so it prints in {language}", cause=cause, language=self._game.source_language
            )
            if message.context == GLOSSARY and message.source.wording not in self._game.keywords:
                outcome = worded("{cause}, so no text is checked against it", cause=cause)
            if message.optional:
                outcome = worded("{cause}, so it is not used", cause=cause)
            span = self._span(match.entry if match else self._catalog.header)
            return Diagnostic(id, Severity.WARNING, span, outcome, hint, message.card)

        if match is None or not match.entry.has_words:
            hint = worded("fill in its translation")
            if match is None:
                hint = worded("run `cardwright translate` on the game to add its entry, then translate it")
            cause = worded("{name} has no {language} translation", name=name, language=language)
            return warning(MISSING_TRANSLATION, cause, hint)
        if not match.sure:
            cause = worded(
                "the source of {name} has changed since it was translated into {language}",
                name=name,
                language=language,
            )
            if match.entry.source == message.source.wording and not message.plural:
                cause = worded(
                    "{name} has only a translation of the same words from another place, in {language}",
                    name=name,
                    language=language,
                )
            hint = worded(
                "run `cardwright translate` on the game, then review the translation against: {source}",
                source=message.source.wording,
            )
            return warning(STALE_TRANSLATION, cause, hint)
        state = state_of(match.entry, self._plurals)
        if state is TranslationState.FUZZY:
            cause = worded(
                "the {language} translation of {name} is marked fuzzy", name=name, language=language
            )
            return warning(
                FUZZY_TRANSLATION, cause, worded("review it, then clear its fuzzy (“needs work”) mark")
            )
        if state is TranslationState.MISSING and not message.optional:
            hint = worded("fill in all {count} forms", count=len(self._plurals.counts))
            cause = worded("{name} lacks a plural form in {language}", name=name, language=language)
            return warning(MISSING_TRANSLATION, cause, hint)
        return None

    def _span(self, entry: Entry, form: int = 0) -> Span:
        return entry.spans[form] if form < len(entry.spans) else Span(self._catalog.path)

    def _typed(self, message: Message, entry: Entry) -> Iterator[tuple[int, Pair]]:
        """Each plural as it is typed. That of a unit of time may be empty, to print Unicode's words."""
        all_counts: Sequence[tuple[int, ...]] = self._plurals.counts if message.plural else [()]
        for at, counts in enumerate(all_counts):
            form = entry.forms[at].strip() if at < len(entry.forms) else ""
            if form or (message.optional and counts):
                source = message.plural if message.plural and counts != (1,) else message.source
                yield at, Pair(message, source, Phrase(form, self._span(entry, at), self._language), counts)


def _foreign_placeholders(pair: Pair, symbols: Symbols) -> Iterator[Diagnostic]:
    """A translation is data: no expression runs that its source does not have."""
    if "{{" not in pair.translation.wording:
        return
    known = source_placeholders(pair.message, symbols)
    used = {markup.essence(each): each for each in symbols.placeholders(pair.translation.wording)}
    lost = [known[essence] for essence in known if essence not in used]
    for essence, written in used.items():
        if essence in known:
            continue
        meant = lost[0] if len(lost) == 1 else nearest(written, lost or known.values())
        hint = _placeholder_hint(written, meant, pair.message)
        message = worded("the source text has no placeholder `{{{{ {written} }}}}`", written=written[:80])
        span = pair.translation.span
        yield Diagnostic(UNKNOWN_PLACEHOLDER, Severity.ERROR, span, message, hint, pair.message.card)


def _placeholder_hint(written: str, meant: str | None, message: Message) -> str:
    if meant and (re.search("[:：]", written) or (meant in written and not re.search("[-+*/]", written))):
        return worded("write `{{{{ {meant} }}}}`, or `{{{{ {meant}: name }}}}` for a form", meant=meant)
    if meant:
        return worded("did you mean `{{{{ {meant} }}}}`? Copy it untranslated", meant=meant)
    if takes_forms(message) and not is_sentence(message):
        return worded("remove it. To define a form, write `{{{{ name: }}}}`, and then its words")
    return worded("remove it")
