"""Checks on the cards' data."""

import re
from collections.abc import Iterator
from dataclasses import replace
from difflib import SequenceMatcher
from functools import cache, partial
from pathlib import Path

from cardwright.model.caching import Once
from cardwright.model.diagnostics import InputError, Problem, Severity, nearest
from cardwright.model.folding import plain_words
from cardwright.model.game import Card, Deck, Game
from cardwright.model.paths import is_yaml
from cardwright.model.phrase_walk import phrases
from cardwright.model.phrases import Phrase
from cardwright.model.places import Span, column_letters
from cardwright.model.second_faces import BACK, second_face
from cardwright.model.wording import worded
from cardwright.rules.check import check
from cardwright.text import markup
from cardwright.text.expressions import PLACEHOLDER
from cardwright.text.layout_names import fields_used, names_in, text_settings
from cardwright.text.listed_fields import listed_fields
from cardwright.text.rulebook_filling import list_expressions
from cardwright.text.symbols import Symbols, symbols_of

_COMMON_FIELDS = frozenset({"id", "title", "text", "copies", "tags", "each", "allow"})
_LIKE_A_TYPO = 0.75
_BRACKETED = re.compile(r"\[[^\[\]\n]{1,60}\]|\{[^{}\n]{1,60}\}")
_LABELS = ("key", "group", "rank", "suit")
_MARKUP_HINTS = {
    "*": worded(r"put ** on both sides of the words, touching them, or write \* for each star to print"),
    "<": worded("close each tag with its name after a /, as in <b>…</b>, or write <br> for a new line"),
    "\\": worded(r"write <br> for a new line, or \\n to print it"),
}
_PLACEHOLDER_HINT = worded("a placeholder starts with {{{{ and ends with }}}}")


@check("duplicate-id", Severity.ERROR)
def duplicate_id(game: Game) -> Iterator[Problem]:
    """No two cards of a game may have the same id, in one deck or across decks.

    Translations, scenarios and reprints find a card by its id. The ids that `each` makes count too.
    """
    owners: dict[str, Card] = {}
    for card in game.cards:
        for id in dict.fromkeys((card.base_id, card.id)):
            first = owners.setdefault(id, card)
            made_together = id != card.id and first.origin.span == card.origin.span and first.id != card.id
            if first is not card and not made_together:
                message = f"the id `{id}` is already taken, {first.origin.at('id').described()}"
                yield card.problem(
                    "id", message=message, hint="rename one, or use `copies` to print a card twice"
                )
                break


@check("empty-deck", Severity.ERROR)
def empty_deck(game: Game) -> Iterator[Problem]:
    """Every deck must have a card, and the game must print at least one."""
    prints_any = any(card.copies for card in game.cards)
    for deck in game.decks:
        if not deck.cards or not prints_any:
            in_yaml = all(map(is_yaml, deck.files))
            hint = "add a card" + (
                ", such as `- {title: Lantern, text: Light one room.}`" if in_yaml else " to its file"
            )
            files = ", ".join(f"`{file.name}`" for file in deck.files)
            where = f" in {files}" if files else ""
            yield Problem(deck.span, f"the deck `{deck.id}` has no card to print{where}", hint)


@check("stray-markup", Severity.WARNING)
def stray_markup(game: Game) -> Iterator[Problem]:
    r"""Markup that does not work would print as typed: in a card, a label, the rulebook or a layout.

    That is a tag, `**` or `{{` without its partner, a `\n` before a small letter, or an icon with
    letters on both sides. A lone `*` is a star.
    Fails: `<i>Once a turn.<i>`. Passes: `<i>Once a turn.</i>`.
    """
    symbols = symbols_of(game)
    for phrase, card in _texts(game):
        yield from markup_problems(_card_text(phrase.wording, symbols), phrase.span, card)
    owners = (*game.decks, *game.pieces, *game.boards, game.rulebook)
    for layout in dict.fromkeys(owner.layout for owner in owners if owner):
        for wording, span in text_settings(layout):
            yield from markup_problems(_card_text(str(wording), symbols), span, None)


@check("unknown-symbol", Severity.WARNING)
def unknown_symbol(game: Game) -> Iterator[Problem]:
    """What looks like one of the game's `symbols` or `keywords` should be one, or it prints as typed.

    That is a word in the brackets that a symbol has, or a near miss of a keyword. Each is named once.
    Fails: `{Q}` where `{R}` is a symbol, or `[Armour 2]` for `[Armor 2]`.
    """
    if not (symbols := symbols_of(game)):
        return
    texts = [(phrase.wording, phrase.span, card) for phrase, card in _texts(game)]
    for deck in game.decks:
        printed = fields_used(deck.layout)
        texts += (
            (value, card.origin.at(name), card.base_id)
            for card in deck.cards
            for name, value in card.fields.items()
            if name in printed and name not in card.texts and isinstance(value, str)
        )
    named = set()
    for wording, span, card in texts:
        for typed in _BRACKETED.findall("\n".join(symbols.split(wording)[::2])):
            if typed not in named and (hint := _symbol_hint(typed, symbols)):
                yield Problem(span, f"`{typed}` is no symbol or keyword, so it prints as typed", hint, card)
            named.add(typed)


def _symbol_hint(typed: str, symbols: Symbols) -> str | None:
    if typed[0] == "[" and (meant := nearest(typed.strip("[]?0123456789 "), symbols.keywords)):
        return f"did you mean the keyword `{meant}`?"
    alike = [symbol for symbol in symbols.texts if typed[0] in symbol and typed[-1] in symbol]
    if not alike or " " in typed:
        return None
    meant = nearest(typed[1:-1], (symbol.strip("#[]{}") for symbol in alike))
    add = f'add `"{typed}": ":ICON:"` to `symbols` in game.yaml'
    return f"did you mean `{typed[0]}{meant}{typed[-1]}`? If not, {add}" if meant else add


def _card_text(wording: str, symbols: Symbols) -> str:
    try:
        return symbols.expanded(wording)
    except InputError:
        return ""  # it is too long, which filling it in reports


def markup_problems(wording: str, span: Span, card: str | None) -> Iterator[Problem]:
    """One for each kind of sign."""
    kinds: dict[str, str] = {}
    for sign in markup.broken_signs(wording):
        kinds.setdefault(_MARKUP_HINTS.get(sign[0], _PLACEHOLDER_HINT), sign)
    for hint, sign in kinds.items():
        yield Problem(span, worded("this text would print `{sign}` as typed", sign=sign), hint, card)


def _texts(game: Game) -> Iterator[tuple[Phrase, str | None]]:
    """Every text of the game, with the id of its card."""
    yield from ((text, card.base_id) for card in game.cards for text in card.texts.values())
    yield from ((text, None) for _, text in phrases(replace(game, decks=())))
    yield from ((form, None) for word in game.counted.values() for form in word.forms.values())


@check("misspelt-field", Severity.ERROR)
def misspelt_field(game: Game) -> Iterator[Problem]:
    """In a game without a rule set, a field that nothing uses must not look like one that the card lacks.

    Fails: `titel: Lantern`. Passes: `title: Lantern`.
    """
    for card, name, meant in _unused_fields(game):
        if meant and meant not in card.fields:
            yield Problem(
                card.origin.key_at(name), f"unknown key `{name}`", f"did you mean `{meant}`?", card.base_id
            )


@check("unused-field", Severity.NOTE)
def unused_field(game: Game) -> Iterator[Problem]:
    """In a game without a rule set, a field that no layout, text or deck rule uses is named once.

    It is kept, and `list` shows it, but it does not print.
    """
    columns: dict[tuple[Path, str], dict[str, Span]] = {}
    named = set()
    for card, name, meant in _unused_fields(game):
        if (meant and meant not in card.fields) or (card.deck, name) in named:
            continue
        named.add((card.deck, name))
        span = card.origin.key_at(name)
        if span.cell.row:
            columns.setdefault((span.file, span.cell.sheet), {})[name] = span
        else:
            hint = f"to print it, write `{{{{ {name} }}}}` in a text or in the layout"
            if not name.isidentifier():
                usable = "_".join(plain_words(name))
                hint = f"to print it, rename it `{usable}`, and write `{{{{ {usable} }}}}` in a text"
            if meant:
                hint = f"if you meant `{meant}`, the card has that already, so keep one of the two; {hint}"
            yield Problem(span, f"the field `{name}` is not printed", hint, card.base_id)
    for (file, sheet), spans in columns.items():
        names = sorted(spans, key=lambda name: spans[name].cell.column)
        cells = [spans[name].cell for name in names]
        listed = ", ".join(
            f"`{cell.heading}`" if cell.heading else column_letters(cell.column) for cell in cells
        )
        message = f"the columns {listed} are" if len(names) > 1 else f"the column {listed} is"
        hint = f"to print one, map it to a field, or write `{{{{ {names[0]} }}}}` in a text or a layout"
        yield Problem(Span(file), f"{message} not printed{f' from `{sheet}`' if sheet else ''}", hint)


def _unused_fields(game: Game) -> Iterator[tuple[Card, str, str | None]]:
    """Each field that nothing uses, with the used field that it probably misspells."""
    if game.rules and not game.rules_file:
        return
    in_rules = _fields_in_rules(game)
    quoted, symbols = Once(_fields_quoted, game), symbols_of(game)
    for deck in game.decks:
        used = set(_COMMON_FIELDS | fields_used(deck.layout) | in_rules)
        if deck.cards and deck.cards[0].origin.span.cell.row and "tags" not in fields_used(deck.layout):
            used.remove("tags")  # whoever fills in such a column may expect to see it
        if all(used.issuperset(card.fields) for card in deck.cards):
            continue
        used |= quoted() - _COMMON_FIELDS
        texts = (_card_text(text.wording, symbols) for card in deck.cards for text in card.texts.values())
        wordings = [text for text in texts if "{{" in text]
        try:
            used |= names_in(wordings)
        except InputError:
            continue  # the expression at fault is reported where it stands
        used |= listed_fields(deck, game).keys()
        if any(map(second_face, deck.cards)):
            used |= {BACK + name for name in used}
        if any(not card.copies and "hidden" in card.fields for card in deck.cards):
            used.add("hidden")  # it keeps a card that is another's back from printing by itself
        required = set(_fields_required(game, deck))
        declared = deck.schema.get("properties", {})
        likely = cache(partial(_meant, sorted(used & deck.known_fields | in_rules)))
        for card in deck.cards:
            for name in (name for name in card.fields if name not in used and name not in required):
                if name in _LABELS and card.origin.at(name) in map(card.origin.at, used & card.fields.keys()):
                    continue  # a key or a group's name, which also gives the title or the type
                # The reader has its own word on a column's name.
                meant = None if name in declared or card.origin.span.cell.row else likely(name)
                if meant and isinstance(card.fields[name], dict | list) and _is_text(declared.get(meant)):
                    meant = None  # `icons: {…}` is no slip for `icon`
                yield card, name, meant


def _is_text(rule: object) -> bool:
    return isinstance(rule, dict) and rule.get("type") == "string"


def _fields_in_rules(game: Game) -> set[str]:
    words = {"effect", *game.rules_file.words} if game.rules_file else set()
    return {name for card in game.cards for name in words.intersection(card.fields)} if words else words


def _fields_required(game: Game, deck: Deck) -> Iterator[str]:
    """Those of a deck's cards that its own `require` names, or that any deck's `references` look among."""
    rules = deck.required
    yield from (*rules.get("counts", ()), *rules.get("references", ()))
    for key in rules.get("unique", ()):
        yield from [key] if isinstance(key, str) else key
    conditions = rules.get("each-card", ())
    for condition in [conditions] if isinstance(conditions, str) else conditions:
        yield from re.findall(r"\w+", re.sub(r"""(['"]).*?\1""", "", condition))
    for target in (each for other in game.decks for each in other.required.get("references", {}).values()):
        among, _, name = target.rpartition(".")
        if among in ("", deck.id):
            yield name


def _fields_quoted(game: Game) -> set[str]:
    """Those that a text may take from another card, as in `{{ cards.axe.damage }}`."""
    wordings = {text.wording for text, _ in _texts(game) if "{{" in text.wording}
    sources = [source for wording in wordings for source in PLACEHOLDER.findall(wording)]
    names = (re.findall(r"\w+", source) for source in sources + list_expressions(game))
    return {name for some in names if "cards" in some or "decks" in some for name in some}


def _meant(known: list[str], name: str) -> str | None:
    meant = nearest(name, known)
    return meant if meant and SequenceMatcher(None, name.casefold(), meant).ratio() >= _LIKE_A_TYPO else None
