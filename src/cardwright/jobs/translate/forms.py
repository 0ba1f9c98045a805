"""Lists the forms that a sentence can choose, and prints the sentence with several numbers."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from cardwright.model.diagnostics import InputError, Report
from cardwright.model.game import Game
from cardwright.model.phrase_walk import phrases
from cardwright.model.phrases import UNIT_CONTEXT, Phrase, plain_text
from cardwright.model.translations import GLOSSARY, REMINDER_CONTEXT, Key, Message
from cardwright.model.units import Duration
from cardwright.text import values
from cardwright.text.expressions import expression
from cardwright.text.filling import fill, game_scope
from cardwright.text.forms import FORM_FUNCTION, choosing, form_key, keyword_choosing
from cardwright.text.rulebook_filling import filled_block
from cardwright.text.scopes import card_scope
from cardwright.text.symbols import symbols_of
from cardwright.translate.forms import takes_forms
from cardwright.translate.messages import messages
from cardwright.translate.plurals import usual_plurals

_LARGEST_SAMPLE = 59  # more minutes would print as hours

_Scope = dict[str, Any]


class Form(NamedTuple):
    """A form, what to type for it, and what that prints here."""

    name: str
    typed: str
    prints: str


class FormChoice(NamedTuple):
    """A placeholder, keyword or symbol of a source text, and the entries that define its `forms`."""

    typed: str
    prints: str
    defined_in: tuple[Key, ...]
    forms: tuple[Form, ...]


class Sample(NamedTuple):
    """A translation as it would print with this number."""

    number: int
    text: str


def form_choices(source: Game, translated: Game, message: Message) -> list[FormChoice]:
    """One for each part of the message's source text that can have forms."""
    entries = [each for each in messages(source) if takes_forms(each)]
    in_source, scope = _scope(source, source, message), _scope(source, translated, message)
    language, choices = translated.language, []
    for typed, formula, typed_for in _parts(source, message):
        with suppress(InputError):
            definers = _definers(expression(formula).value(in_source), entries)
            value = expression(formula).value(scope)
            forms = []
            for name in _form_names(value, translated):
                chosen = {"value": value, "name": name, "language": language}
                prints = _printed(
                    f"{{{{ {FORM_FUNCTION}(value, name, language) }}}}", scope | chosen, language
                )
                forms.append(Form(name, typed_for(typed, name), prints))
            if definers or forms:
                choices.append(FormChoice(typed, _printed(typed, scope, language), definers, tuple(forms)))
    return choices


def sample_sentences(source: Game, translated: Game, message: Message) -> list[Sample]:
    """With one number of each plural. There are none unless a duration or a counted word changes the text."""
    pairs = zip(phrases(source), phrases(translated), strict=True)
    own = next(
        (text for (place, first), (_, text) in pairs if (place.context, first.wording) == message.key), None
    )
    if own is None or own.language != translated.language:
        return []
    scope = _scope(source, translated, message)
    firsts = (next((n for n in counts if n), 0) for counts in usual_plurals(own.language).counts)
    numbers = sorted(n for n in firsts if 0 < n <= _LARGEST_SAMPLE)
    try:
        samples = [
            Sample(n, _printed(own.wording, _with_number(scope, translated, message, n), own.language))
            for n in (numbers if len(numbers) > 1 else (1, 2))
        ]
    except InputError:
        return []
    return samples if len({sample.text for sample in samples}) > 1 else []


def _parts(game: Game, message: Message) -> Iterator[tuple[str, str, Callable[[str, str], str]]]:
    """Each as it is typed, with the expression that it prints, and the way to type a form of it."""
    wording, symbols = (message.plural or message.source).wording, symbols_of(game)
    for source in symbols.placeholders(wording):
        yield f"{{{{ {source} }}}}", source, choosing
    for typed, use in {wording[use.start : use.end]: use for use in symbols.uses(wording)}.items():
        printed = symbols.placeholders(use.text)
        if use.is_keyword or (len(printed) == 1 and "{{" not in typed):
            yield typed, printed[0], keyword_choosing if use.is_keyword else choosing


def _scope(source: Game, game: Game, message: Message) -> _Scope:
    """What the message can name in `game`, which is `source` in any language."""
    scope = game_scope(game)
    if message.cards:
        name = message.cards[0].deck, message.cards[0].id
        own = next((card for card in game.cards if (card.deck, card.id) == name), message.cards[0])
        return scope | card_scope(own)
    entries: list[_Scope] = []  # those of the rulebook's list that has this text

    def note(own: _Scope, text: Phrase) -> Phrase:
        entries.append(own)
        return text

    for block in source.rulebook.blocks if source.rulebook else ():
        if block.repeat and any(text.span == message.source.span for text in block.texts):
            filled_block(block, scope, note, Report(), whole=False)
    return entries[0] if entries else scope | {"n": 1, "amount": 1}  # as in a reminder or an effect


def _definers(value: Any, entries: list[Message]) -> tuple[Key, ...]:
    if type(value) is Duration:
        contexts = [UNIT_CONTEXT + unit for unit in value.parts]
        return tuple(each.key for each in entries if each.context in contexts)
    phrase = value.phrase if type(value) is values.Translated else value
    if type(phrase) is not Phrase:
        return ()
    for each in entries:
        texts = filter(None, (each.source, each.plural))
        if any(text.wording == phrase.wording and text.span == phrase.span for text in texts):
            return (each.key,)
    # Cards may share an entry, and a keyword has that of the glossary's term.
    alike = (each.key for each in entries if each.source.wording == phrase.wording)
    return tuple(sorted(alike, key=lambda key: key[0] != GLOSSARY)[:1])


def _form_names(value: Any, game: Game) -> list[str]:
    """A duration has those that any of its units has: choosing one tells which unit lacks it."""
    texts = [value.phrase if type(value) is values.Translated else value]
    for unit in value.parts if type(value) is Duration else ():
        word = game.counted.get(UNIT_CONTEXT + unit)
        while word:
            texts += word.forms.values()
            word = word.inherited
    names = (name for text in texts if type(text) is Phrase for name, _ in text.forms)
    return list({form_key(name): name for name in names}.values())


def _with_number(scope: _Scope, game: Game, message: Message, number: int) -> _Scope:
    """The scope in which every counted word, and the largest unit of every duration, has this number."""

    def changed(value: Any) -> Any:
        if type(value) is Duration:
            return Duration.parse(f"{number} {next(iter(value.parts))}")
        return {key: changed(part) for key, part in value.items()} if type(value) is dict else value

    def counting(word: values.Function) -> values.Function:
        return values.Function(lambda _: word.call(number))

    counted = {name: counting(scope[name]) for name in game.counted if type(scope[name]) is values.Function}
    own = {"n": number} if message.context.startswith(REMINDER_CONTEXT) else {}
    return {name: changed(value) for name, value in scope.items()} | counted | own


def _printed(wording: str, scope: _Scope, language: str) -> str:
    return plain_text(fill(wording, scope, language))
