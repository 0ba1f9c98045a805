"""Prints a value in the form that a translation chooses, and a duration in the translator's own words."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from cardwright.model.diagnostics import Severity, Topic, documented
from cardwright.model.game import Game
from cardwright.model.phrases import PSEUDO, UNIT_CONTEXT, CountedWord, Phrase, Run
from cardwright.model.units import Duration
from cardwright.model.wording import shortened, worded
from cardwright.text import values
from cardwright.text.forms import definition, form_key
from cardwright.text.language import format_duration

UNKNOWN_FORM = documented(
    "unknown-form",
    Severity.ERROR,
    Topic.TRANSLATIONS,
    """A form that a translation chooses must be defined in the translation of what it prints.

    Fails: `{{ duration: biernik }}`, until each plural of `unit:minute` has `{{ biernik: }}` and its words.
    """,
)


class FormFault(NamedTuple):
    """Why the form called `name` could not be printed."""

    name: str
    message: str
    hint: str


class FormPrinter:
    """Prints the forms of one game. In place of a form that is not there, it gives the plain words.

    Each such fault is added to `faults`. `count` fills in a counted word.
    """

    def __init__(self, game: Game, count: Callable[[CountedWord, int], Phrase]) -> None:
        self._counted, self._span, self._count = game.counted, game.origin.span, count
        self._is_pseudo = game.language == PSEUDO
        self.faults: list[FormFault] = []

    def in_form(self, value: Any, name: str, language: str) -> Any:
        """`language` is that of the sentence."""
        if self._is_pseudo:  # an expansion's base may be a translation
            return value
        if isinstance(values.present(value), Duration):
            return self.duration(value, language, name)
        phrase = value.phrase if type(value) is values.Translated else value
        if type(phrase) is Phrase:
            if form := _named(phrase, name):
                return form
            if phrase.language == language:  # an untranslated text has a warning of its own
                self._lacks(name, shortened(phrase.plain, 40), [phrase], _how_to_define(name))
        elif value not in (None, ""):
            message = worded("the form `{name}` is asked of a value that has no forms", name=name)
            hint = worded(
                "remove `: {name}`. Only a full duration, a counted word, a keyword or a translated text "
                "has forms",
                name=name,
            )
            self.faults.append(FormFault(name, message, hint))
        return value

    def duration(self, duration: Duration, language: str, name: str = "") -> Phrase:
        """Where the translator gives no words for a unit, Unicode's print."""
        parts: list[tuple[Run, ...]] = []
        for unit, amount in duration.parts.items():
            plain = format_duration(Duration.parse(f"{amount} {unit}"), language)
            own = list(self._unit_words(unit, amount, language))
            if name and not any(_named(each, name) for each in own):
                hint = worded(
                    "in each plural of `{entry}`, write `{start}` and its words",
                    entry=UNIT_CONTEXT + unit,
                    start=definition(name),
                )
                self._lacks(name, plain, own, hint)
            chosen = (*(_named(each, name) for each in own), *own)
            parts.append(next((each.runs for each in chosen if each and each.runs), (Run(plain),)))
        return Phrase(str(duration), self._span, language, tuple(_joined(parts, language, bool(name))))

    def _unit_words(self, unit: str, amount: int, language: str) -> Iterator[Phrase]:
        """The game's own translation of so many of a unit, then its base's."""
        word = self._counted.get(UNIT_CONTEXT + unit)
        while word:
            if (phrase := self._count(word, amount)).language == language:
                yield phrase
            word = word.inherited

    def _lacks(self, name: str, words: str, phrases: Iterable[Phrase], how: str) -> None:
        known = ", ".join(dict.fromkeys(f"`{name}`" for phrase in phrases for name, _ in phrase.forms))
        message = worded("“{words}” has no form `{name}`", words=words, name=name)
        hint = worded("its forms are {known}. For a new one, {how}", known=known, how=how) if known else how
        self.faults.append(FormFault(name, message, hint))


def _joined(parts: Sequence[tuple[Run, ...]], language: str, in_sentence: bool) -> Iterator[Run]:
    """In a sentence, units take the language's own joining word, as Arabic needs its `و`."""
    words = ["".join(run.text for run in part) for part in parts]
    rest = " ".join(words)
    if in_sentence and len(parts) > 1:
        from cardwright.text.unit_grammar import joined_units

        rest = joined_units(words, language)
    for part, text in zip(parts, words, strict=True):
        joint, _, rest = rest.partition(text) if text else ("", "", rest)
        yield from (Run(joint), *part) if joint else part


def _named(phrase: Phrase, name: str) -> Phrase | None:
    return next((form for known, form in phrase.forms if form_key(known) == form_key(name)), None)


def _how_to_define(name: str) -> str:
    return worded(
        "add `{start}` and its words to that word's own translation, in each plural if it has any",
        start=definition(name),
    )
