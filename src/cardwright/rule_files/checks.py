"""Checks on a rules file and its cards, before any game is played."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from cardwright.model.diagnostics import Problem, Severity, nearest, suggest
from cardwright.model.game import Game
from cardwright.model.rules_file import effects_of
from cardwright.model.wording import by_reader, worded
from cardwright.rule_files.engine import RulesEngine
from cardwright.rules.check import check
from cardwright.text.figures import figures

_BEFORE_AMOUNT = re.compile(r"(\w+)[\s*+]*\{\{\s*amount\s*\}\}")

engine_of = lru_cache(maxsize=1)(RulesEngine)
"""The checks and the game that follows them compile the file once."""


@check("bad-rule", Severity.ERROR)
def bad_rule(game: Game) -> Iterator[Problem]:
    """Each step of a rules file must have its keys, and name only what the game has.

    That covers piles, counters, effects, options, decks, cards and their fields.
    Fails: `{draw: 1, from: stok, to: hand}`. Passes: `{draw: 1, from: stock, to: hand}`.
    """
    yield from engine_of(game).problems


@check("undefined-effect", Severity.ERROR)
def undefined_effect(game: Game) -> Iterator[Problem]:
    """Each effect of a card must be under `effects` in the rules file."""
    known = engine_of(game).program.effects
    for card in game.cards:
        for name in effects_of(card.fields):
            if name not in known:
                hint = suggest(name, known) if known else "add it under `effects` in the rules file"
                message = f"the rules have no effect `{name}`"
                yield Problem(card.origin.key_at("effect", name), message, hint, card.base_id)


@check("unused-effect", Severity.WARNING)
def unused_effect(game: Game) -> Iterator[Problem]:
    """Each effect of a rules file must be on a card, or be `run` by the game's steps or by a used effect."""
    engine = engine_of(game)
    runs, used = engine.program.runs, set()
    waiting = [*runs.get(None, ()), *(name for card in game.cards for name in effects_of(card.fields))]
    while waiting:
        if (name := waiting.pop()) not in used:
            used.add(name)
            waiting += runs.get(name, ())
    for name in () if engine.problems else engine.program.effects:
        if name not in used:
            span, hint = engine.rules.origin.key_at("effects", name), "give it to a card, or remove it"
            yield Problem(span, f"no card has the effect `{name}`, and no step runs it", hint)


@check("unknown-word", Severity.WARNING)
def unknown_word(game: Game) -> Iterator[Problem]:
    """A word that a rules file compares with should be on a card, a square or an option, or come from a step.

    Otherwise the comparison gives the same answer in every game.
    Fails: `card.suit == 'rde'`. Passes: `card.suit == 'red'`, if a card's `suit` is `red`.
    """
    engine = engine_of(game)
    formulas = engine.program.formulas
    quoted = [
        (word, compared, span) for formula, span in formulas for word, compared in formula.quoted_words()
    ]
    if engine.problems or any(formula.makes_words for formula, _ in formulas):
        return
    data = [game.options, engine.table.constants.get("track"), *(card.fields for card in game.cards)]
    known = {"", *_words_in(data), *(deck.id for deck in game.decks), *(card.id for card in game.cards)}
    known.update(word for word, compared, _ in quoted if not compared)
    for word, span in dict.fromkeys((word, span) for word, _, span in quoted if word not in known):
        close = nearest(word, sorted(known))
        hint = f"did you mean `{close}`?" if close else "check its spelling, or give it to a card"
        yield Problem(span, f"no card, square, option or step has the word `{word}`", hint)


def _words_in(data: Any) -> Iterator[str]:
    """The texts and keys at any depth."""
    if isinstance(data, str):
        yield data
    elif isinstance(data, Mapping | list | tuple):
        for part in (*data, *data.values()) if isinstance(data, Mapping) else data:
            yield from _words_in(part)


@check("deck-not-in-play", Severity.NOTE)
def deck_not_in_play(game: Game) -> Iterator[Problem]:
    """A deck that no pile of the rules file starts with is named once. That is right for player aids."""
    engine = engine_of(game)
    in_piles = engine.cards_in_piles()
    for deck in () if engine.problems else game.decks:
        if in_piles.isdisjoint(card.id for card in deck.cards):
            hint = f"if it is played with, give a pile `cards: decks.{deck.id}`"
            yield Problem(deck.span, f"no pile starts with a card of the deck `{deck.id}`", hint)


@check("doubtful-figure", Severity.WARNING, each_language=True)
def retyped_amount(game: Game) -> Iterator[Problem]:
    """A number typed after the word that an effect's `text` has before `{{ amount }}` should be that amount.

    Fails: `effect: {cards: 2}` with `Draw 3`, if the effect reads `Draw {{ amount }}`.
    Passes: the same with `{{ effect }}`.
    """
    assert game.rules_file
    wordings = {name: _BEFORE_AMOUNT.search(text.wording) for name, text in game.rules_file.texts.items()}
    leads = {name: found[1].casefold() for name, found in wordings.items() if found}
    for card in (card for card in game.cards if card.text):
        amounts = {name: n for name, n in effects_of(card.fields).items() if type(n) in (int, float)}
        text = card.texts["text"]
        typed = list(figures(card.text, text.language)) if leads.keys() & amounts.keys() else []
        for name in (name for name in amounts if name in leads):
            said = [each for each in typed if _last_word(card.text[: each.start]) == leads[name]]
            others = [amounts[other] for other in amounts if leads.get(other) == leads[name]]
            wrong = [
                each for each in said if each.value not in others and not (each.spelt and each.value == 1)
            ]
            if not wrong or any(each.value == amounts[name] for each in said):
                continue
            # Beside the effect's own name, the check of this id for any game reports it.
            if not card.text[wrong[0].end :].lstrip(" :\xa0").casefold().startswith(name.removesuffix("s")):
                written = card.text[wrong[0].start : wrong[0].end]
                message = by_reader(
                    author=f"the text says {written}, but `effect.{name}` is {amounts[name]}",
                    translator=worded(
                        "the translation says “{typed}”, but the card “{card}” has {right}",
                        typed=written,
                        card=card.title or card.base_id,
                        right=amounts[name],
                    ),
                )
                hint = by_reader(
                    author="write `{{ effect }}`, so that the two agree",
                    translator=worded("give the same number as the source text"),
                )
                yield Problem(text.span, message, hint, card.base_id)


def _last_word(text: str) -> str:
    return "".join(text.replace("+", " ").split()[-1:]).casefold()


PREREQUISITES = (bad_rule, undefined_effect)
CHECKS = (*PREREQUISITES, unused_effect, unknown_word, deck_not_in_play, retyped_amount)
