"""Fills in a rulebook's blocks, with their links, and repeats those that make a list."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from cardwright.model.diagnostics import InputError, Report, Severity, Topic, documented
from cardwright.model.game import Block, Game, Repeat
from cardwright.model.phrases import Phrase
from cardwright.model.wording import worded
from cardwright.text import links, values
from cardwright.text.expressions import BAD_EXPRESSION, PLACEHOLDER, expression

BAD_LINK = documented(
    "bad-link",
    Severity.WARNING,
    Topic.FILES,
    "A link in a rulebook must start with `https://`, `http://` or `mailto:`. Any other prints as typed.",
)

_MOST_ENTRIES = 2_000

_Scope = dict[str, Any]
_Fill = Callable[[_Scope, Phrase], Phrase]


def filled_block(block: Block, scope: _Scope, fill: _Fill, report: Report, whole: bool) -> Block:
    """`fill` fills in one phrase. Unless the game was read `whole`, a list that fails is not reported."""
    if block.repeat is None:
        return replace(block, texts=tuple(_linked(text, scope, fill, report) for text in block.texts))
    wordings = [replace(text, runs=None) for text in block.texts]
    entries = []
    try:
        for own in _scopes(block.repeat, scope):
            texts = tuple(_linked(text, own, fill, report) for text in wordings)
            pictures = tuple(_picture_name(name, own) for name in block.pictures)
            entries.append(replace(block, texts=texts, pictures=pictures, repeat=None, entries=()))
    except InputError as error:
        if whole:
            report.error(BAD_EXPRESSION, block.span, error.message, error.hint)
    except values.BudgetExceededError:
        report.error(BAD_EXPRESSION, block.span, "this list takes too long to work out", "simplify it")
    # The first entry is the example that translators see.
    example = entries[0].texts if entries else tuple(replace(text, runs=()) for text in wordings)
    return replace(block, texts=example, entries=tuple(entries))


def list_expressions(game: Game) -> list[str]:
    """For each list that the rulebook makes, all the expressions that choose and word its entries."""
    found = []
    for block in game.rulebook.blocks if game.rulebook else ():
        if block.repeat:
            wording = " ".join([*block.pictures, *(text.wording for text in block.texts)])
            found.append(
                " ".join([block.repeat.items, block.repeat.condition, *PLACEHOLDER.findall(wording)])
            )
    return found


def _scopes(repeat: Repeat, scope: _Scope) -> Iterator[_Scope]:
    items = values.present(expression(repeat.items).value(scope))
    if items is scope["cards"]:
        items = list(items.values())
    if not isinstance(items, list | tuple):
        raise InputError(f"`{repeat.items}` is not a list", "name one, such as `cards` or `decks.NAME`")
    values.spend(len(items))
    items = [item for item in items if type(item) is not dict or item.get("copies") != 0]  # not in the box
    # As in a layout, a field that only other cards have is nothing.
    fields = dict.fromkeys(name for item in items if type(item) is dict for name in item)
    scopes = (scope | {repeat.name: fields | item if type(item) is dict else item} for item in items)
    chosen = [own for own in scopes if not repeat.condition or _is_chosen(repeat, own)]
    if len(chosen) > _MOST_ENTRIES:
        raise InputError(f"this list has more than {_MOST_ENTRIES:,} entries", "choose fewer with `if`")
    return iter(chosen)


def _is_chosen(repeat: Repeat, scope: _Scope) -> bool:
    """`card.cost > 1` is false of a card with no cost. With `or` or `not`, it is an error."""
    condition, item = expression(repeat.condition), scope[repeat.name]
    try:
        chosen = condition.value(scope)
    except InputError as error:
        words = re.findall(r"\w+", repeat.condition)
        lacking = [word for word in words if type(item) is dict and item.get(word, "") is None]
        if not lacking or not isinstance(error.__cause__, TypeError):
            raise
        if {"or", "not", "else"}.isdisjoint(words):
            return False
        hint = f"give it a value here, as in `({repeat.name}.{lacking[0]} | default(0))`"
        raise InputError(f"`{item.get('id')}` has no `{lacking[0]}` to compare", hint) from error
    return bool(values.present(chosen))


def _picture_name(name: str, scope: _Scope) -> str:
    return PLACEHOLDER.sub(lambda found: values.as_string(expression(found[1]).value(scope)), name)


def _linked(text: Phrase, scope: _Scope, fill: _Fill, report: Report) -> Phrase:
    if text.runs is not None:
        return text
    for address in links.unusable_addresses(text.wording):
        message = worded("`{address}` cannot be a link, so it prints as typed", address=address)
        hint = worded("write the whole address, starting with `https://`, `http://` or `mailto:`")
        report.warning(BAD_LINK, text.span, message, hint)
    wording, addresses = links.set_aside(text.wording)
    runs = fill(scope, replace(text, wording=wording)).runs or ()
    return replace(text, runs=tuple(links.put_back(runs, addresses)) if addresses else runs)
