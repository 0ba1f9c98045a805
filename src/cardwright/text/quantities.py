"""Reads what a card's text counts, such as "5 minutes" or "2 :coin:", and compares it with its data."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from operator import attrgetter
from typing import Any, NamedTuple

from cardwright.model.diagnostics import Problem
from cardwright.model.game import Card, Game
from cardwright.model.phrases import Phrase, Run, plain_text
from cardwright.model.units import Duration
from cardwright.model.wording import all_of, by_reader, worded
from cardwright.text.figures import UNSPACED, Figure, figures, time_units
from cardwright.text.forms import FORM_FUNCTION
from cardwright.text.number_phrases import NO_IDIOMS, idioms_of

TIME = "time"

_PLAIN = str.maketrans({"’": "'", "\u00a0": " ", "\u202f": " ", "\n": ".", "‑": "-", "−": "-", "İ": "i"})
_PLACEHOLDER = re.compile(r"\{\{.*?\}\}", re.DOTALL)
_LETTER = r"[^\W\d_]"
_LOOK_BACK = 40
_MINUTE, _HOUR, _DAY = 60, 3600, 86_400
# Read in every language, since a lone spreadsheet does not say which it is in.
_COMMON_TIME_UNITS = {
    1: r"secs?|secondes|segundos|sekunden|(?<=\d)s|(?<=\d )s",
    _MINUTE: "mn|mins?|minutes|minutos|minuten",
}
_DECADE = re.compile(r"(?:(?:the|your|their|early|late|mid)[ -]|'|19|20)\d0s")
# From Thai on, scripts put no space after a word.
_UNSPACED = "\u0e00"

_pattern = lru_cache(maxsize=1024)(re.compile)


class Amount(NamedTuple):
    """A number or a duration in a game's data. `name` is the expression that gives it: `effect.coins`."""

    name: str
    value: float | Duration

    @property
    def size(self) -> float:
        """As a text would count it: in seconds, and without a sign."""
        return self.value.seconds if isinstance(self.value, Duration) else abs(self.value)


class Quantity(NamedTuple):
    """A number and its unit, at `text[start:end]`. A time's `value` is in seconds.

    A `firm` one is surely the card's own amount. An `incidental` one is surely not: it is a figure of
    speech or an interval. One that is neither, such as "10 seconds", may be a part of the card's time.
    """

    kind: str
    value: float
    start: int
    end: int
    spelt: bool
    firm: bool
    incidental: bool


def amounts(fields: Mapping[str, Any], prefix: str = "") -> Iterator[Amount]:
    """Each number and duration among `fields`, at any depth."""
    for key, value in fields.items():
        if not isinstance(value, str):
            yield from _amounts_in(value, _member(prefix, str(key)))


def _amounts_in(value: Any, name: str) -> Iterator[Amount]:
    if isinstance(value, int | float | Duration) and not isinstance(value, bool):
        yield Amount(name, value)
    elif isinstance(value, Mapping):
        yield from amounts(value, name)
    elif isinstance(value, list | tuple):
        for at, item in enumerate(value):
            yield from _amounts_in(item, f"{name}[{at}]")


def _member(owner: str, key: str) -> str:
    return key if not owner else f"{owner}.{key}" if key.isidentifier() else f"{owner}['{key}']"


def words_for(game: Game, name: str, language: str) -> str:
    """A regular expression for the game's counted word `name`, in all its forms in this language."""
    plurals = game.counted[name].forms.values() if name in game.counted else ()
    forms = [each for form in plurals for each in (form, *dict(form.forms).values())]
    written = (_PLACEHOLDER.sub("", form.wording) for form in forms if form.language == language)
    words = {word.translate(_PLAIN).strip(" *").lower() for word in written} - {""}
    return "|".join(_inflected(word, language) for word in sorted(words, key=_longest_first)) or "(?!)"


def _with_bare_badges(phrase: Phrase) -> str:
    """The plain text, in which a badge reads as its number, and then its icon if it has one."""
    runs: list[Run] = []
    icon = ""
    for run in phrase.runs or [Run(phrase.wording)]:
        if not (run.tag and run.tag.name == "badge"):
            runs.append(run)
        elif not run.tag.closes:
            icon = run.tag.value
            runs += [Run(" ")] if runs and runs[-1].text[-1:].isdigit() else []  # `{1}{2}` is not 12
        elif icon:
            runs.append(Run(icon, icon=True))
    return plain_text(runs)


class QuantityReader:
    """Finds the quantities in one printed text of a card.

    Times are always read. `units` gives the words for other kinds of quantity, as regular expressions.
    They, and all `words` below, are matched against `text`: lower case, with plain spaces and apostrophes.
    """

    def __init__(self, card: Card, phrase: Phrase, units: Mapping[str, str]) -> None:
        self.card, self.phrase = card, phrase
        self._plain = _with_bare_badges(phrase)
        self.text = self._plain.translate(_PLAIN).lower()
        self._units = tuple(units.items())
        self._idioms = idioms_of(phrase.language)

    @cached_property
    def figures(self) -> list[Figure]:
        return figures(self.text, self.phrase.language)

    @cached_property
    def quantities(self) -> list[Quantity]:
        found: list[Quantity] = []
        finder, units = _unit_finder(self.phrase.language, self._units)
        for word in finder.finditer(self.text):
            quantity = self._quantity(word, *units[word.lastgroup or ""])
            if quantity and found and self._continues(found[-1], quantity):
                found[-1] = _extended(found[-1], quantity.value, quantity.end)
            elif quantity:
                found.append(quantity)
        return [self._with_fraction(each) for each in found]

    def differing(self, kind: str, amount: Amount) -> list[Quantity]:
        """The quantities of this kind that are not `amount`: only firm ones, if the text gives it too."""
        said = [each for each in self.quantities if each.kind == kind]
        is_given = self.fills_in(amount.name) or any(each.value == amount.size for each in said)
        right = {amount.size}
        if isinstance(amount.value, Duration) and self._fills_in_form(amount.name):
            # With a translator's own endings and joining word, its units may not read as one time.
            right |= {Duration.parse(f"{n} {unit}").seconds for unit, n in amount.value.parts.items()}
        return [each for each in said if each.value not in right and (each.firm or not is_given)]

    def likely_other_times(self, duration: Amount) -> list[Quantity]:
        """The times in words of a script without spaces, unless the text gives `duration` too."""
        if not UNSPACED.search(self.text) or self.fills_in(duration.name):
            return []
        from cardwright.text.likely_figures import unspaced_times

        found = unspaced_times(self.text, self.phrase.language)
        likely = [Quantity(TIME, each.value, each.start, each.end, True, False, False) for each in found]
        said = (*likely, *(each for each in self.quantities if each.kind == TIME))
        return [] if any(each.value == duration.size for each in said) else likely

    def _fills_in_form(self, name: str) -> bool:
        return f"{FORM_FUNCTION}(({name})," in self.phrase.wording

    def mismatch(self, said: Quantity | Figure, *meant: Amount, write: str = "") -> Problem:
        """The problem that the text and the data differ. `write` is the expression to advise."""
        has = " and ".join(f"`{each.name}: {each.value}`" for each in meant) or "no such figure"
        message = f"the text says “{self.quoted(said)}”, but `{self.card.base_id}` has {has}"
        hint = "remove it from the text"
        if meant:
            hint = f"write `{{{{ {write or meant[0].name} }}}}`, so that the text follows the card"
        right = all_of(
            str(each.value if isinstance(each.value, Duration) else abs(each.value)) for each in meant
        )
        plainly = worded(
            "the translation says “{typed}”, but the card “{card}” has {right}",
            typed=self.quoted(said),
            card=self.card.title or self.card.base_id,
            right=right or worded("no such figure"),
        )
        return Problem(
            self.phrase.span,
            by_reader(author=message, translator=plainly),
            by_reader(author=hint, translator=worded("give the same number as the source text")),
            self.card.base_id,
        )

    def quoted(self, said: Quantity | Figure) -> str:
        return " ".join(self._plain[said.start : said.end].split())

    def fills_in(self, name: str) -> bool:
        """Whether a placeholder of the text uses this field."""
        used = _pattern(rf"(?<!\w){re.escape(name)}(?!\w)")
        return any(map(used.search, _PLACEHOLDER.findall(self.phrase.wording)))

    def follows(self, words: str, at: int) -> bool:
        """Whether the place `at` comes just after these words."""
        return bool(self._ending(rf"(?:{words})[ -]?", at))

    def precedes(self, words: str, at: int) -> re.Match[str] | None:
        """These words, if the place `at` comes just before them."""
        return _pattern(rf" ?(?:{words})").match(self.text, at)

    def _quantity(self, word: re.Match[str], kind: str, size: int) -> Quantity | None:
        if (number := self._number_before(word.start(), kind)) is None:
            return None
        value, start, spelt = number
        idioms, end = self._idioms, word.end()
        if kind == TIME and spelt and len(word[0]) == 1 and word[0] < _UNSPACED:
            return None
        if kind == TIME and self._ending(_DECADE.pattern, end):
            return None
        incidental = bool(self.follows(idioms.aside, start) or self.precedes(idioms.aside_after, end))
        firm = kind != TIME or size == _MINUTE or (size == _HOUR and value < 1)
        if spelt and value == 1:
            incidental |= bool(self.follows(idioms.saying, start) or self.precedes(idioms.saying_after, end))
            if kind == TIME and (size == 1 or not self._is_timed(start, end)):
                # Unlike "a" or "une", the English "one" is never an article.
                firm, incidental = False, incidental or size == 1 or not self.text.startswith("one", start)
        if kind == TIME:
            incidental |= value * size >= _DAY or (size == _HOUR and self.follows(idioms.clock, start))
        return Quantity(kind, value * size, start, end, spelt, firm and not incidental, incidental)

    def _number_before(self, at: int, kind: str) -> tuple[float, int, bool] | None:
        """Its value, where it starts, and whether it is in words."""
        idioms = self._idioms
        gap = rf"[ -]*(?:(?:{idioms.adjectives}) )?"
        for value, words in idioms.fractions.items():
            if kind == TIME and (fraction := self._ending(words, at)):
                return value, fraction.start(), True
        for figure in self.figures[: bisect_right(self.figures, at, key=attrgetter("end"))][-1:]:
            if _pattern(gap).fullmatch(self.text, figure.end, at):
                return figure.value, figure.start, figure.spelt
        one = self._ending(rf"(?:{idioms.one}) {gap}", at)
        is_plural = bool(_pattern(r"\w+s\b").match(self.text, at))
        return (1, one.start(), True) if one and not is_plural else None

    def _ending(self, words: str, at: int) -> re.Match[str] | None:
        return _pattern(rf"(?<!{_LETTER})(?:{words})$").search(self.text, max(at - _LOOK_BACK, 0), at)

    def _is_timed(self, start: int, end: int) -> bool:
        """Tells "for a minute" from "a minute detail"."""
        ends_a_sentence = self.follows(r"\w+ ", start) and self.precedes(r"[.,;:]|$", end)
        idioms = self._idioms
        return bool(
            ends_a_sentence or self.follows(idioms.timing, start) or self.precedes(idioms.timing_after, end)
        )

    def _continues(self, first: Quantity, second: Quantity) -> bool:
        """Whether they are one time, as in "1 minute and 30 seconds"."""
        joint = _pattern(rf" ?(?:(?:{self._idioms.conjunction}) )?").fullmatch(
            self.text, first.end, second.start
        )
        return bool(joint) and first.kind == second.kind == TIME and second.value < min(first.value, _HOUR)

    def _with_fraction(self, quantity: Quantity) -> Quantity:
        """Reads on in "a minute and a half" and "1 minute 30"."""
        if quantity.kind != TIME or quantity.value % _MINUTE:
            return quantity
        step = _MINUTE if quantity.value >= _HOUR else 1
        if half := self.precedes(self._idioms.half_after, quantity.end):
            return _extended(quantity, 30 * step, half.end())
        for figure in self.figures[bisect_left(self.figures, quantity.end, key=attrgetter("start")) :][:1]:
            rest = figure.value * step
            is_given = self.card.fields.get("duration") == Duration(round(min(quantity.value + rest, _DAY)))
            # With a word after it, the number may count something else. "8 h 30" may be a time of day.
            is_time = is_given or (step == 1 and not figure.following)
            if self.text[quantity.end : figure.start] in ("", " ") and figure.value < 60 and is_time:
                return _extended(quantity, rest, figure.end)
        return quantity


def _extended(time: Quantity, seconds: float, end: int) -> Quantity:
    return time._replace(value=time.value + seconds, end=end, firm=True, incidental=False)


def _longest_first(word: str) -> tuple[int, str]:
    return -len(word), word


def _inflected(word: str, language: str) -> str:
    """In a language whose idioms are not listed, any short ending may be a grammatical case."""
    inflects = idioms_of(language) is NO_IDIOMS and len(word) > 4 and word[-1].isalpha()
    return rf"{re.escape(word[:-1])}\w{{1,3}}" if inflects else re.escape(word)


@lru_cache(maxsize=64)
def _unit_finder(
    language: str, own: tuple[tuple[str, str], ...]
) -> tuple[re.Pattern[str], Mapping[str, tuple[str, int]]]:
    """A pattern for every unit, and the kind and size of the unit that each of its groups finds."""
    times = time_units(language)
    units = [(words, kind, 1) for kind, words in own]
    units += [(_inflected(word, language), TIME, times[word]) for word in sorted(times, key=_longest_first)]
    units += [(words, TIME, seconds) for seconds, words in _COMMON_TIME_UNITS.items()]
    groups = "|".join(f"(?P<unit{at}>{words})" for at, (words, _, _) in enumerate(units))
    unspaced = rf"[:{_UNSPACED}-\U0010ffff]"
    finder = re.compile(rf"(?<!{_LETTER})(?:{groups})(?:(?!{_LETTER}|')|(?<={unspaced}))")
    return finder, {f"unit{at}": unit[1:] for at, unit in enumerate(units)}
