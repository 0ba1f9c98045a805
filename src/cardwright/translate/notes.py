"""The notes for translators: where a text prints, what its placeholders give, and how much fits.

No note depends on a translation, so that translating changes none.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import reduce
from typing import Any

from cardwright.model.diagnostics import InputError
from cardwright.model.game import Game
from cardwright.model.phrases import UNIT_CONTEXT, Phrase, Run
from cardwright.model.translations import (
    GLOSSARY,
    REMINDER_CONTEXT,
    RULEBOOK,
    SHARED_BACK,
    Key,
    Message,
    TextCapacity,
    TextPlacement,
)
from cardwright.model.units import Duration
from cardwright.model.wording import all_of, first_few, shortened, worded
from cardwright.text import markup, values
from cardwright.text.expressions import expression
from cardwright.text.filling import fill, game_scope
from cardwright.text.forms import definition
from cardwright.text.language import locale
from cardwright.text.scopes import card_scope
from cardwright.text.symbols import Symbols, names_in_placeholders, symbols_of
from cardwright.translate.inflecting import Part, PartFinder
from cardwright.translate.pairing import data_notes
from cardwright.translate.plurals import Plurals, usual_plurals

_MOST_EXAMPLES = 3
_LONGEST_QUOTE = 60
_ANY_FORM = "NAME"
# The room that one character takes, against a Latin letter.
_LETTER_WIDTHS = {"ja": 2.3, "zh": 2.3, "yue": 2.3, "ko": 1.9}

_Scope = Mapping[str, Any]


def notes(
    game: Game, messages: Sequence[Message], placement: TextPlacement, language: str
) -> dict[Key, list[str]]:
    """For the PO file of `language`; given the game's own, for the template."""
    scope, data, symbols = game_scope(game), data_notes(messages), symbols_of(game)
    own, other = (_LETTER_WIDTHS.get(locale(each).language, 1) for each in (game.language, language))
    finder = PartFinder(game, messages)
    parts = {message.key: list(finder.parts(message)) for message in messages}
    quoted = {key for some in parts.values() for part in some for key in part.defined_in}
    return {
        message.key: [
            _place_note(message, placement),
            *([data[message.key]] if message.key in data else []),
            *_markup_notes(message, scope, symbols, language),
            *_symbol_notes(message, scope, symbols),
            *_form_notes(message, parts[message.key], message.key in quoted),
            *(_case_notes(message, language) if language != game.language else ()),
            *(
                [_room_note(placement.rooms[message.key], own / other)]
                if message.key in placement.rooms
                else []
            ),
        ]
        for message in messages
    }


def plural_notes(plurals: Plurals) -> list[str]:
    if len(plurals.counts) == 1:
        return []
    return [f"Form {form} is for {plurals.examples(form)}" for form in range(len(plurals.counts))]


def _place_note(message: Message, placement: TextPlacement) -> str:
    if message.context == SHARED_BACK:
        return worded("The back that several cards share.")
    if message.cards:
        card = message.cards[0]
        field = message.context.removeprefix(f"{card.base_id}.")
        return f"Card “{_brief(card.title) or card.base_id}” of the {card.deck} deck: its {field}."
    kind, _, name = message.context.partition(":")
    if kind == "label" and name in placement.label_places:
        *others, last = placement.label_places[name]
        verb = "shown" if last == "the web site" else "printed"
        return f"The label “{name}”, {verb} on {', '.join(others) + ' and ' if others else ''}{last}."
    return _kind_notes(name).get(kind.partition("-")[0], message.context)


def _kind_notes(name: str) -> dict[str, str]:
    return {
        GLOSSARY: worded(
            "A game term: every text must keep to your word for it. Put | between several spellings."
        ),
        RULEBOOK: worded("From the rulebook, in reading order."),
        "game": worded("The game's {name}.", name=name),
        "effect": worded("What every card with the effect “{name}” says of it.", name=name),
        "reminder": worded(
            "What the keyword “{name}” means. Cards print it in brackets, and lists after the keyword.",
            name=name,
        ),
        "board": worded("Printed on a board, where there is little room: keep it short."),
        "label": f"The label “{name}”.",
        "counted": worded("A word that agrees with its number."),
        "unit": worded(
            "Optional: a unit of time. Leave it empty, unless a sentence needs it with another ending."
        ),
    }


def _room_note(room: TextCapacity, scale: float) -> str:
    most, at_full_size = (_rounded_down(max(1, int(characters * scale))) for characters in room)
    if at_full_size < most:
        return f"About {most} characters fit in the smallest type, and {at_full_size} at full size."
    return f"About {most} characters fit."


def _rounded_down(characters: int) -> int:
    """Rounded down, so that a small edit does not change it."""
    step = 1 if characters < 30 else 5 if characters < 100 else 10
    return characters - characters % step


def _markup_notes(message: Message, scope: _Scope, symbols: Symbols, language: str) -> Iterator[str]:
    wording = (message.plural or message.source).wording
    for source in symbols.placeholders(wording):
        typed = f"{{{{ {' '.join(source.split())} }}}}"
        if message.plural:
            yield worded("{typed} prints the number.", typed=typed)
        elif message.context.startswith(REMINDER_CONTEXT) and "n" in names_in_placeholders(typed):
            yield _kept(typed, worded("what follows the keyword, such as its number"))
        else:
            scopes = [{**scope, **card_scope(card)} for card in message.cards] or [dict(scope)]
            yield _kept(typed, _what_prints(source, scopes, message.source.language, language))
    wording = symbols.without_kept(wording)
    if icons := dict.fromkeys(markup.icons(wording)):
        yield worded("Keep each icon as it is: {icons}", icons=" ".join(f":{icon}:" for icon in icons))
    if styles := markup.styles(wording):
        named = (worded("bold") if style == "bold" else worded("italic") for style in styles)
        yield worded("Keep the marks around the words in {styles}.", styles=all_of(named))
    if tags := markup.tags(wording):
        listed = " ".join(tags.values())
        yield worded("Keep the tags, and translate only the words between them: {tags}", tags=listed)


def _kept(typed: str, printed: str) -> str:
    return worded("{typed} prints {printed}. Keep it as it is.", typed=typed, printed=printed)


def _symbol_notes(message: Message, scope: _Scope, symbols: Symbols) -> Iterator[str]:
    wording = (message.plural or message.source).wording
    if message.context == GLOSSARY:
        if wording in symbols.keywords:
            yield worded(
                "It is a keyword: the cards print your first spelling wherever a text has [{name}].",
                name=wording,
            )
        return
    scope = {**scope, **card_scope(message.cards[0])} if message.cards else scope
    for typed, use in {wording[use.start : use.end]: use for use in symbols.uses(wording)}.items():
        if use.is_keyword:
            has_words = symbols.has_words(use.parameter)
            yield worded(
                "{typed} prints your translation of the keyword “{name}”{reminder}. {keep}.",
                typed=typed,
                name=use.symbol,
                reminder=worded(", with its reminder") if typed.endswith("?]") else "",
                keep=worded("Translate only what follows its name") if has_words else worded("Keep it"),
            )
        elif use.is_punctuation:
            yield worded(
                "{typed} stands for {it}. Use it where you need it.", typed=typed, it=_meaning(use.text)
            )
        else:
            yield _kept(typed, _symbol_example(typed, use.text, scope, message))


def _form_notes(message: Message, parts: Sequence[Part], is_quoted: bool) -> Iterator[str]:
    for part in (part for part in parts if part.defined_in):
        names = [f"“{term}”" if name == GLOSSARY else name for name, term in part.defined_in]
        typed, entries = part.in_form(_ANY_FORM), first_few(names, _MOST_EXAMPLES)
        yield f"For another ending, write {typed}, and define the form {_ANY_FORM} in {entries}."
    start = definition(_ANY_FORM)
    if message.plural:
        yield worded(
            "To define a form, such as a case, add {start} and its words to each plural. Choose any name.",
            start=start,
        )
    elif is_quoted:
        yield worded(
            "A text quotes this. To define a form for it, add {start} and its words. Choose any name.",
            start=start,
        )


def _case_notes(message: Message, language: str) -> Iterator[str]:
    """For each plural of a unit of time, its cases, ready to paste."""
    if not message.context.startswith(UNIT_CONTEXT):
        return
    from cardwright.text.unit_grammar import unit_cases

    plurals, cases = usual_plurals(language), unit_cases(message.context.removeprefix(UNIT_CONTEXT), language)
    categories = {at: locale(language).plural_form(some[0]) for at, some in enumerate(plurals.counts) if some}
    whole = {name: case for name, case in cases.items() if case.keys() >= set(categories.values())}
    for at, category in categories.items() if whole else ():
        forms = (f"{definition(name)} {case[category].format('{{ n }}')}" for name, case in whole.items())
        yield worded("Unicode suggests for {some}: {forms}", some=plurals.examples(at), forms=" ".join(forms))


def _meaning(card_text: str) -> str:
    return worded("a new line") if markup.parse(card_text) == (Run("\n"),) else _quoted(card_text)


def _symbol_example(typed: str, card_text: str, scope: _Scope, message: Message) -> str:
    try:
        runs = fill(typed, scope, message.source.language)
    except InputError:
        return _meaning(card_text)
    if len(runs) == 1 and runs[0].icon:
        return worded("the icon “{name}”", name=runs[0].text)
    return _quoted(_brief(replace(message.source, runs=runs).plain))


def _what_prints(source: str, scopes: Sequence[_Scope], source_language: str, language: str) -> str:
    try:
        value = expression(source).value(scopes[0])
        original, own = (
            _examples(_printed(source, scope, each) for scope in scopes)
            for each in (source_language, language)
        )
    except InputError:
        return worded("a value")
    if isinstance(value, Phrase | values.Translated):
        return worded("your translation of {original}", original=original)
    if own != original:
        return worded("{own} ({original} in the source)", own=own, original=original)
    if language == source_language and isinstance(value, Duration | values.Abbreviated):
        return worded("{original}, in your language's own words", original=original)
    return own


def _examples(printed: Iterable[str]) -> str:
    distinct = list(dict.fromkeys(printed))
    few = reduce(
        lambda some, last: worded("{some} or {last}", some=some, last=last), distinct[:_MOST_EXAMPLES]
    )
    return worded("{some}…", some=few) if len(distinct) > _MOST_EXAMPLES else few


def _printed(source: str, scope: _Scope, language: str) -> str:
    runs = fill(f"{{{{ {source} }}}}", scope, language)
    text = "".join(f":{run.text}:" if run.icon else run.text for run in runs)
    return _quoted(_brief(text)) if text else worded("nothing")


def _quoted(text: str) -> str:
    return worded("“{words}”", words=text)


def _brief(text: str) -> str:
    return shortened(" ".join(text.split()), _LONGEST_QUOTE)
