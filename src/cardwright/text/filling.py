"""Fills in placeholders: from a wording and its values to the runs that print."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from operator import attrgetter
from typing import Any, cast

from cardwright.model import limits
from cardwright.model.diagnostics import TOO_LARGE, InputError, Report
from cardwright.model.game import Card, Game, Rulebook
from cardwright.model.phrase_walk import PhraseId, reworded
from cardwright.model.phrases import UNIT_CONTEXT, CountedWord, Phrase, Run
from cardwright.model.rules_file import EFFECT_CONTEXT, PrintedEffects, effects_of
from cardwright.model.translations import RULEBOOK
from cardwright.model.units import Duration
from cardwright.model.wording import worded
from cardwright.text import markup, values
from cardwright.text.expressions import (
    BAD_EXPRESSION,
    Expression,
    Scope,
    expression,
    expressions_in,
    function_key,
)
from cardwright.text.form_printing import UNKNOWN_FORM, FormPrinter
from cardwright.text.forms import FORM_FUNCTION
from cardwright.text.language import (
    NO_BREAK_SPACE,
    for_drawing,
    format_duration,
    format_number,
    plural_form,
    punctuated,
)
from cardwright.text.own_words import ANY_PARAMETER, ListedKeyword, OwnWords
from cardwright.text.rulebook_filling import filled_block
from cardwright.text.scopes import card_scope, game_data
from cardwright.text.symbols import KEYWORD_FUNCTION, symbols_of

_SPACE_AFTER_FIGURE = re.compile(r"(?<=\d) ")
# Keys of the scope that no expression can name.
_OWN_WORDS, _FORMS, _OWN_UNITS = "own words", "named forms", "own units"
_MANY = 100

_text = attrgetter("text")


def fill_with_main(scope: Scope, language: str, wording: str) -> tuple[tuple[Run, ...], Phrase | None]:
    """A layout's text, and the longest translatable text in it: the one to shorten if it does not fit."""
    longest = None
    if (only := _lone_placeholder(wording)) and (longest := _phrase_in(only.value(scope))) and longest.runs:
        return for_drawing(longest.runs, longest.language), longest
    own = scope.get(_OWN_WORDS)
    card_text = own.symbols.same_on_every_card.expanded(wording) if own else wording
    if not (runs := _fill_card_text(card_text, scope, language)):
        return (), None
    for found in expressions_in(wording):
        phrase = _phrase_in(found.value(scope))
        if phrase and (longest is None or len(phrase.wording) > len(longest.wording)):
            longest = phrase
    return for_drawing(runs, language), longest


@lru_cache(maxsize=4096)
def _lone_placeholder(wording: str) -> Expression | None:
    match markup.parse(wording):
        case [markup.Placeholder(source, bold=False, italic=False)]:
            return expression(source)
    return None


def _phrase_in(value: Any) -> Phrase | None:
    return value.phrase if type(value) is values.Translated else value if type(value) is Phrase else None


def fill(wording: str, scope: Scope, language: str) -> tuple[Run, ...]:
    own = scope.get(_OWN_WORDS)
    return _fill_card_text(own.symbols.expanded(wording) if own else wording, scope, language)


def _fill_card_text(wording: str, scope: Scope, language: str) -> tuple[Run, ...]:
    if "{{" not in wording:
        return _finished(cast("tuple[Run, ...]", markup.parse(wording)), language)
    only = _lone_placeholder(wording)
    if only and (phrase := _phrase_in(only.value(scope))) and phrase.runs is not None:
        return phrase.runs
    runs: list[Run] = []
    for piece in markup.parse(wording):
        if isinstance(piece, Run):
            runs.append(piece)
            continue
        for run in _placeholder_runs(expression(piece.source), scope, language):
            runs.append(Run(run.text, run.bold or piece.bold, run.italic or piece.italic, *run[3:]))
    return _finished(runs, language)


def _placeholder_runs(placeholder: Expression, scope: Scope, language: str) -> tuple[Run, ...]:
    """Symbols print in a field's value, but not in words that the placeholder quotes, as `{{ "{R}" }}`."""
    value = placeholder.value(scope)
    own: OwnWords | None = scope.get(_OWN_WORDS)
    if own and placeholder.names and (runs := own.runs_of(value, language)) is not None:
        return runs
    if type(value) is Duration and _OWN_UNITS in scope:
        value = scope[_OWN_UNITS].duration(value, language)
    return _printed(value, language)


def printed_duration(duration: Duration, game: Game) -> str:
    """As the game's cards print it, where no form is chosen."""
    return FormPrinter(game, lambda word, n: _counted(word, {}, n)).duration(duration, game.language).plain


def _finished(runs: Sequence[Run], language: str) -> tuple[Run, ...]:
    whole = "".join(map(_text, runs))
    if len(whole) > limits.FIELD_CHARACTERS:
        message = worded("this text prints more than {most:,} characters", most=limits.FIELD_CHARACTERS)
        raise InputError(message, worded("shorten it"))
    if len(runs) > 1 or not whole:
        runs = _merged(runs)
    if not unicodedata.is_normalized("NFC", whole):
        runs = [run._replace(text=unicodedata.normalize("NFC", run.text)) for run in runs]
        whole = "".join(map(_text, runs))
    return tuple(punctuated(runs, whole, language))


class _Labels(Mapping[str, Phrase]):
    """A game's labels. Each is filled in when a text first quotes it, and may quote others."""

    __hash__ = object.__hash__
    __eq__ = object.__eq__

    def __init__(self, game: Game, scope: dict[str, Any]) -> None:
        self._labels, self._scope = dict(game.labels), scope
        self._under_way: list[str] = []

    def __getitem__(self, name: str) -> Phrase:
        label = self._labels[name]
        if label.runs is not None:
            return label
        if name in self._under_way:
            raise InputError(f"the label `{name}` ends up quoting itself", "write its words out")
        if len(self._under_way) >= limits.NESTING:
            raise InputError(f"labels quote each other more than {limits.NESTING} deep", "write some out")
        self._under_way.append(name)
        try:
            scope = {"labels": self} | self._scope
            self._labels[name] = label.filled(lambda form: fill(form.wording, scope, form.language))
        except InputError as error:
            if len(self._under_way) > 1:
                raise
            message = worded("in the label `{name}`, {cause}", name=name, cause=error.message)
            raise type(error)(message, error.hint) from error
        finally:
            self._under_way.pop()
        return self._labels[name]

    def __contains__(self, name: object) -> bool:
        return name in self._labels

    def __iter__(self) -> Iterator[str]:
        return iter(self._labels)

    def __len__(self) -> int:
        return len(self._labels)


def game_scope(game: Game) -> dict[str, Any]:
    """What every text of a game may name."""
    scope = game_data(game)
    whole: dict[str, Any] = {"labels": _Labels(game, scope)}
    forms = FormPrinter(game, lambda word, count: _counted(word, own, count))
    own: dict[str, Any] = {_FORMS: forms, function_key(FORM_FUNCTION): values.Function(forms.in_form)}
    if any(name.startswith(UNIT_CONTEXT) for name in game.counted):
        own[_OWN_UNITS] = forms
    if symbols := symbols_of(game):
        words = OwnWords(game, symbols, whole, _fill_card_text)
        own |= {_OWN_WORDS: words, function_key(KEYWORD_FUNCTION): values.Function(words.keyword)}
        own |= {"keyword_list": words.keyword_list()} if game.keywords else {}
    scope |= {name: values.Function(partial(_counted, word, own)) for name, word in game.counted.items()}
    scope |= own
    whole |= scope
    return whole


def filled(game: Game, report: Report, *, whole: bool = True) -> Game:
    """The game with every phrase that still lacks its runs filled in.

    Unless it was read `whole`, a missing member is not reported: it may only echo an unread card's error.
    """
    with values.Allowance(limits.EXPRESSION_STEPS):
        game = _with_printed_effects(_with_filled_keywords(game, report, whole), report)
        # The cards come first, so that a label or the rulebook can quote any of their texts.
        decks = reworded(game, partial(_filled, game, game_scope(game), report, whole, True)).decks
        scope = game_scope(replace(game, decks=decks))
        rest = partial(_filled, game, scope, report, whole, False)
        for word in game.counted.values():  # no text fills these in alone, to report their faults
            for plural in word.forms.values():
                if any(FORM_FUNCTION in each.wording for each in (plural, *dict(plural.forms).values())):
                    _filled(game, scope | {"n": 1}, report, whole, False, PhraseId(""), plural)
        rulebook = game.rulebook and _filled_rulebook(game.rulebook, game, scope, report, whole)
        return replace(reworded(replace(game, decks=(), rulebook=None), rest), decks=decks, rulebook=rulebook)


def _filled_rulebook(
    rulebook: Rulebook, game: Game, scope: dict[str, Any], report: Report, whole: bool
) -> Rulebook:
    def fill_text(own: dict[str, Any], text: Phrase) -> Phrase:
        return _filled(game, own, report, whole, False, PhraseId(RULEBOOK), text)

    blocks = (filled_block(block, scope, fill_text, report, whole) for block in rulebook.blocks)
    return replace(rulebook, blocks=tuple(blocks))


def _with_filled_keywords(game: Game, report: Report, whole: bool) -> Game:
    """Each reminder is filled in as a list of keywords shows it, with X for its parameter."""
    if not game.keywords:
        return game
    any_parameter = Phrase(ANY_PARAMETER, game.origin.span, game.language)
    scope = game_scope(game) | {"n": any_parameter}
    keywords = {
        name: replace(
            keyword,
            name=keyword.name.filled(lambda form: (Run(form.wording),)),
            reminder=keyword.reminder
            and _filled(game, scope, report, whole, False, PhraseId(name), keyword.reminder),
        )
        for name, keyword in game.keywords.items()
    }
    return replace(game, keywords=keywords)


def _with_printed_effects(game: Game, report: Report) -> Game:
    """Each card's `effect` field gets the words that the rules file has for it."""
    if game.rules_file is None:
        return game
    texts, scope = game.rules_file.texts, game_scope(game)

    def with_words(card: Card) -> Card:
        if "effect" not in card.fields and not any("effect" in text.wording for text in card.texts.values()):
            return card
        effects = PrintedEffects(effects_of(card.fields))
        for name, amount in effects.items():
            if name in texts:
                own = scope | card_scope(card) | {"card": card_scope(card), "amount": amount}
                runs = _filled(game, own, report, True, False, PhraseId(name), texts[name]).runs or ()
                effects.runs += (Run(" "), *runs) if effects.runs else runs
        return replace(card, fields={**card.fields, "effect": effects})

    decks = (replace(deck, cards=tuple(map(with_words, deck.cards))) for deck in game.decks)
    return replace(game, decks=tuple(decks))


def _filled(
    game: Game,
    scope: dict[str, Any],
    report: Report,
    whole: bool,
    cards_only: bool,
    place: PhraseId,
    phrase: Phrase,
) -> Phrase:
    if phrase.runs is not None or (cards_only and not place.card) or place.name.startswith(EFFECT_CONTEXT):
        return phrase
    if place.card and ("{{" in phrase.wording or game.symbols or phrase.forms):
        scope = scope | card_scope(place.card)
    return phrase.filled(partial(_reported_runs, game, scope, report, whole))


def _reported_runs(game: Game, scope: Scope, report: Report, whole: bool, phrase: Phrase) -> tuple[Run, ...]:
    faults = scope[_FORMS].faults
    faults.clear()
    try:
        runs = fill(phrase.wording, scope, phrase.language)
    except InputError as error:
        if whole or not isinstance(error, values.AbsentMemberError):
            report.error(BAD_EXPRESSION, phrase.span, error.message, error.hint)
        runs = ()
    except values.BudgetExceededError:
        message = f"the texts of this game go through more than {limits.EXPRESSION_STEPS:,} items of lists"
        report.error(TOO_LARGE, game.origin.span, message, "do not go through a whole deck on every card")
        runs = ()
    for name, message, hint in faults:
        if FORM_FUNCTION in phrase.wording and name in phrase.wording:  # not that of a label which it quotes
            report.error(UNKNOWN_FORM, phrase.span, message, hint)
    return runs


def _counted(word: CountedWord, own_words: Scope, count: Any) -> Phrase:
    language = next(iter(word.forms.values())).language
    # A keyword's parameter may be no number, as X is.
    plural = plural_form(word, _MANY if type(count) is Phrase else values.number(count), language)

    def unbroken(form: Phrase) -> tuple[Run, ...]:
        runs = fill(form.wording, {**own_words, "n": count}, language)
        return tuple(run._replace(text=_SPACE_AFTER_FIGURE.sub(NO_BREAK_SPACE, run.text)) for run in runs)

    return plural.filled(unbroken)


def _printed(value: Any, language: str) -> tuple[Run, ...]:
    match values.present(value):
        case values.Translated(phrase=phrase) | (Phrase() as phrase):
            return fill(phrase.wording, {}, phrase.language) if phrase.runs is None else phrase.runs
        case ListedKeyword():
            return _printed(value["line"], language)
        case [ListedKeyword(), *_]:
            return _fill_card_text(_each_a_paragraph(len(value)), {"items": value}, language)
        case PrintedEffects(runs=runs):
            return runs
        case Duration():
            text = format_duration(value, language)
        case values.Abbreviated(duration=duration):
            text = format_duration(duration, language, short=True)
        case bool():
            text = str(value).lower()
        case int() | float():
            text = format_number(values.number(value), language)
        case list() | tuple():
            text = values.joined(value, ", ")
        case _:
            text = values.as_string(value)
    return (Run(text),)


def _each_a_paragraph(count: int) -> str:
    return "".join(f"<p>{{{{ items[{at}] }}}}</p>" for at in range(count))


def _merged(runs: Sequence[Run]) -> list[Run]:
    merged: list[Run] = []
    style = None  # that of the last run, if it is words
    for run in runs:
        text, bold, italic, icon, tag = run
        own = None if icon or tag else (bold, italic)
        if own and own == style:
            merged[-1] = run._replace(text=merged[-1].text + text)
        elif text or not own:
            merged.append(run)
            style = own
    return merged
