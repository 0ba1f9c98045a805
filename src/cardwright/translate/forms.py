"""Reads the forms that one entry defines and chooses, and finds the faults in its definitions."""

import re
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from cardwright.model.diagnostics import Diagnostic, Severity, Topic, documented
from cardwright.model.phrases import Phrase
from cardwright.model.translations import GLOSSARY, Message, Pair
from cardwright.model.wording import worded
from cardwright.text import markup
from cardwright.text.forms import WithForms, definition, form_key, may_have_forms, read_sentence, split_forms
from cardwright.text.symbols import Symbols

BAD_FORM = documented(
    "bad-form",
    Severity.ERROR,
    Topic.TRANSLATIONS,
    """A form is defined once, with its words, after the plain ones. A counted word has it in every plural.

    It is defined in the word's translation, not in the sentence's. Its name after the braces is a warning.
    Fails: `{{ biernik: }} Księcia`. Passes: `Książę {{ biernik: }} Księcia`.
    """,
)

_COLON_IN_BRACKETS = re.compile(r"\[[^\[\]:]*:")
_COLON_AFTER_BRACKETS = re.compile(r"(?:\}\}|\])\s*[:：]\s*(\w*)")
_SENTENCE_END = re.compile("[.!?。！？؟।]")


def takes_forms(message: Message) -> bool:
    """Whether another text can print this one, so that its translation may define forms."""
    return bool(message.cards or message.plural) or message.context.partition(":")[0] in (GLOSSARY, "label")


def is_sentence(message: Message) -> bool:
    """A sentence chooses forms, and seldom has any."""
    is_name = message.plural or message.context == GLOSSARY or message.context.endswith(".title")
    return not is_name and bool(_SENTENCE_END.search(message.source.wording))


def defined_in_sentence(text: Phrase, message: Message) -> Diagnostic:
    """For a form that no text can choose: the words after its name would be lost."""
    name = text.forms[0][0]
    cause = worded("`{start}` defines a form, so the words after it would not print", start=definition(name))
    hint = worded(
        "remove it. To choose the form, put `: {name}` inside a placeholder or a keyword, at its end",
        name=name,
    )
    return Diagnostic(BAD_FORM, Severity.ERROR, text.span, cause, hint, message.card)


def stray_names(pairs: Iterable[Pair], known: Container[str]) -> Iterator[Diagnostic]:
    """Finds `{{ duration }}: biernik`. `known` has the key of each form that the language defines."""
    for pair in pairs:
        for name in _COLON_AFTER_BRACKETS.findall(pair.translation.wording):
            if form_key(name) in known and not _COLON_AFTER_BRACKETS.search(pair.source.wording):
                cause = worded("`: {name}` would print as typed", name=name)
                hint = worded("to choose that form, move it before the closing brackets")
                span, card = pair.translation.span, pair.message.card
                yield Diagnostic(BAD_FORM, Severity.WARNING, span, cause, hint, card)


def source_placeholders(message: Message, symbols: Symbols) -> dict[str, str]:
    """By their essence."""
    sources = filter(None, (message.source, message.plural))
    return {markup.essence(each): each for text in sources for each in symbols.placeholders(text.wording)}


class EntryForms:
    """One entry's translations, read.

    `typed` has one pair for each plural. `keywords` gives the forms that each keyword has.
    `phrases` then holds what each plural prints, `pairs` each form for the checks, and `faults` the errors.
    """

    def __init__(self, typed: Sequence[Pair], symbols: Symbols, keywords: Mapping[str, Phrase]) -> None:
        self.faults: list[Diagnostic] = []
        if not any(may_have_forms(pair.translation.wording) for pair in typed):
            self.pairs = [pair for pair in typed if pair.translation.wording]
            self.phrases = [pair.translation for pair in typed]
            return
        self._message, self._symbols, self._keywords = typed[0].message, symbols, keywords
        self._placeholders, self.pairs = source_placeholders(self._message, symbols), []
        own = [self._phrase(pair) for pair in typed]
        names = {form_key(name): name for phrase in own for name, _ in phrase.forms}
        self.phrases = [self._with_all(names, *each) for each in zip(own, typed, strict=True)]

    def _phrase(self, pair: Pair) -> Phrase:
        typed = pair.translation.wording
        plain, named = (
            split_forms(typed, self._placeholders) if takes_forms(self._message) else WithForms(typed)
        )
        forms: dict[str, tuple[str, Phrase]] = {}
        for name, words in named:
            if form_key(name) in forms:
                cause = worded("the form `{name}` is defined twice", name=name)
                self._fault(pair, cause, worded("remove one, or give it another name"))
            elif not words:
                cause = worded("the form `{name}` has no words", name=name)
                self._fault(pair, cause, worded("write them after `{start}`", start=definition(name)))
            forms.setdefault(form_key(name), (name, self._read(pair, words or plain)))
        if named and not plain and not self._message.optional:
            cause = worded("the plain words are missing before the form `{name}`", name=named[0][0])
            self._fault(pair, cause, worded("write them first, as in a dictionary"))
            plain = named[0][1]
        return replace(self._read(pair, plain), forms=tuple(forms.values()))

    def _read(self, pair: Pair, wording: str) -> Phrase:
        text = pair.translation
        plain = card_text = wording
        if self._message.context != GLOSSARY:  # a term prints as typed, so it chooses no form
            plain, card_text = read_sentence(
                wording, text.language, self._placeholders, self._symbols, self._is_keyword_form
            )
        if plain:
            self.pairs.append(replace(pair, translation=replace(text, wording=plain)))
        return replace(text, wording=card_text)

    def _with_all(self, names: Mapping[str, str], phrase: Phrase, pair: Pair) -> Phrase:
        """A form that this plural lacks is reported here, and not again in each text that chooses it."""
        own = {form_key(name) for name, _ in phrase.forms}
        lacking = [name for key, name in names.items() if key not in own]
        for name in lacking if pair.counts else ():
            numbers = ", ".join(map(str, pair.counts[:3])) + ("…" if len(pair.counts) > 3 else "")
            cause = worded("the form `{name}` lacks its plural for {numbers}", name=name, numbers=numbers)
            hint = worded(
                "add `{start}` and its words, even if they are the plain ones", start=definition(name)
            )
            if own:
                known = ", ".join(f"`{each}`" for each, _ in phrase.forms)
                hint = worded("this plural has only {known}: {how}", known=known, how=hint)
            self._fault(pair, cause, hint)
        return replace(phrase, forms=(*phrase.forms, *((name, phrase) for name in lacking)))

    def _is_keyword_form(self, keyword: str, name: str) -> bool:
        """In `[Choose one: draw]`, the colon is one of the words after the keyword."""
        known = self._keywords[keyword].forms if keyword in self._keywords else ()
        if any(form_key(each) == form_key(name) for each, _ in known):
            return True
        source = self._message.source.wording
        after = [use.parameter for use in self._symbols.uses(source) if use.symbol == keyword]
        if not after or _COLON_IN_BRACKETS.search(source):
            return False
        return bool(known) or not any(map(self._symbols.has_words, after))

    def _fault(self, pair: Pair, cause: str, hint: str) -> None:
        span, card = pair.translation.span, self._message.card
        self.faults.append(Diagnostic(BAD_FORM, Severity.ERROR, span, cause, hint, card))
