"""Lists the forms that a sentence can choose, and prints the sentence with several numbers."""

from contextlib import suppress
from typing import Any, NamedTuple

from cardwright.model.diagnostics import InputError
from cardwright.model.game import Game
from cardwright.model.phrase_walk import phrases
from cardwright.model.phrases import UNIT_CONTEXT, Phrase, plain_text
from cardwright.model.translations import REMINDER_CONTEXT, Key, Message
from cardwright.model.units import Duration
from cardwright.text import values
from cardwright.text.expressions import expression
from cardwright.text.filling import fill, game_scope
from cardwright.text.forms import FORM_FUNCTION, form_key
from cardwright.translate.inflecting import PartFinder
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
    finder, language, choices = PartFinder(source, messages(source)), translated.language, []
    scope = _first_scope(finder, translated, message)
    for part in finder.parts(message):
        with suppress(InputError):
            value, forms = expression(part.formula).value(scope), []
            for name in _form_names(value, translated):
                chosen = scope | {"value": value, "name": name, "language": language}
                prints = _printed(f"{{{{ {FORM_FUNCTION}(value, name, language) }}}}", chosen, language)
                forms.append(Form(name, part.in_form(name), prints))
            if part.defined_in or forms:
                prints = _printed(part.typed, scope, language)
                choices.append(FormChoice(part.typed, prints, part.defined_in, tuple(forms)))
    return choices


def sample_sentences(source: Game, translated: Game, message: Message) -> list[Sample]:
    """With one number of each plural. There are none unless a duration or a counted word changes the text."""
    pairs = zip(phrases(source), phrases(translated), strict=True)
    own = next(
        (text for (place, first), (_, text) in pairs if (place.context, first.wording) == message.key), None
    )
    if own is None or own.language != translated.language:
        return []
    scope = _first_scope(PartFinder(source, ()), translated, message)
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


def _first_scope(finder: PartFinder, translated: Game, message: Message) -> _Scope:
    shared = game_scope(translated)
    return next(iter(finder.scopes(message, translated, shared)), shared)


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
