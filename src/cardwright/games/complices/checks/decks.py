"""Checks on what the decks hold: enough cards at each level, cards that suit it, and no duplicates."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import pairwise

from cardwright.games.complices.effects import written_effects
from cardwright.games.complices.terms import (
    CHANCE,
    DECKS,
    LEVELS,
    OBSTACLE,
    PRIZE_CARDS,
    SEATS,
    USUAL_HAND_SIZE,
    hand_size_of,
)
from cardwright.model.wording import by_reader, worded
from cardwright.rules import Card, Game, Problem, Severity, check, suggest

_SENSUAL = {"kiss", "caress", "massage", "undress", "baiser", "caresse"}
_SEXUAL = {"intimate", "sexual", "sex"}
# In scripts without spaces, from Thai on, each character stands for a word.
_WORD = re.compile(r"[\u0e00-\u0eff\u3040-\u9fff]|\w+")
_ALIKE = 0.8
# These keep the work for each card the same, however large the deck.
_REMEMBERED = 10
_COMPARED = 3
_MOST_WORDS = 150


@check("complices-decks", Severity.ERROR)
def known_decks(game: Game) -> Iterator[Problem]:
    """Complices has two decks, `chance` and `obstacle`, and no other.

    No square would draw from a deck of another name.
    Fails: `decks: {chance: …, obstacles: …}`. Passes: `decks: {chance: …, obstacle: …}`.
    """
    found = [deck.id for deck in game.decks]
    missing = [id for id in DECKS if id not in found]
    unknown = [id for id in found if id not in DECKS]
    for id in unknown:
        yield Problem(game.origin.key_at("decks", id), f"Complices has no deck `{id}`", suggest(id, missing))
    # A misnamed deck is one mistake, not two.
    for id in missing[len(unknown) :]:
        yield Problem(game.origin.at("decks"), f"the `{id}` deck is missing", f"add `{id}:` under `decks`")


@check("card-level", Severity.ERROR)
def card_level(game: Game) -> Iterator[Problem]:
    """Every CHANCE card has a `level`, and no obstacle has one.

    The level decides a CHANCE card's pile and its back; obstacles form one pile for the whole game.
    Fails: `level: 2` on an obstacle. Passes: `level: 2` on a challenge.
    """
    for card in game.cards:
        if card.deck == CHANCE and "level" not in card.fields:
            yield card.problem(
                message=f"the CHANCE card `{card.base_id}` has no level, so it is in no pile",
                hint="add `level: 1`, 2 or 3, or `each: {level: [1, 2, 3]}`",
            )
        elif card.deck == OBSTACLE and "level" in card.fields:
            yield card.problem("level", message="an obstacle has no level", hint="remove `level`")


@check("small-level", Severity.ERROR)
def small_level(game: Game) -> Iterator[Problem]:
    """Each level needs 15 printed cards (R11).

    Two full hands hold 14, and the pile must not run dry. Another `hand-size` changes the number.
    """
    least = len(SEATS) * hand_size_of(game) + 1
    for level, cards in _levels(game):
        if (count := sum(card.copies for card in cards)) < least:
            yield Problem(
                game.origin.at("options", "hand-size")
                if hand_size_of(game) > USUAL_HAND_SIZE
                else game.origin.key_at("decks", CHANCE),
                f"level {level} has too few cards: {count} of the {least} that it needs",
                f"add {least - count} with `level: {level}`, or print more `copies`",
            )


@check("small-prize", Severity.ERROR)
def small_prize(game: Game) -> Iterator[Problem]:
    """Each level needs three different challenges, since the winner picks three of one level (R11)."""
    for level, cards in _levels(game):
        if (count := sum("effect" not in card.fields for card in cards)) < PRIZE_CARDS:
            yield Problem(
                game.origin.key_at("decks", CHANCE),
                f"level {level} has too few challenges for the prize: {count} of {PRIZE_CARDS}",
                f"add {PRIZE_CARDS - count} with `level: {level}` and no `effect`",
            )


@check("level-left-out", Severity.WARNING)
def level_left_out(game: Game) -> Iterator[Problem]:
    """A personal edition without the top levels' challenges is played with an agreed ceiling (C27)."""
    top = _top_level(game)
    if top < game.options.get("ceiling", LEVELS[-1]) and any(card.copies for card in _challenges(game)):
        yield Problem(
            game.origin.key_at("decks", CHANCE),
            f"no challenge above level {top} is printed",
            f"agree to go no higher than level {top}, and keep drawing from its pile",
        )


@check("few-timed-challenges", Severity.ERROR)
def few_timed_challenges(game: Game) -> Iterator[Problem]:
    """More than one challenge in three must have a `duration`, counted in printed copies (C15, R12).

    Fails: 10 of 30. Passes: 11 of 30. What a personal edition leaves out still counts.
    """
    challenges = _challenges(game)
    total = sum(map(written_copies, challenges))
    timed = sum(written_copies(card) for card in challenges if "duration" in card.fields)
    if total and 3 * timed <= total:
        message = f"only {timed} of the {total} challenges are timed, which is not more than one in three"
        hint = f"give a `duration` to {total // 3 + 1 - timed} more, or print fewer of the others"
        most = max((card for card in challenges if "duration" not in card.fields), key=written_copies)
        if 3 * timed > total - written_copies(most) + 1:
            yield most.problem("copies", message=message, hint=hint)
        else:
            yield Problem(game.origin.key_at("decks", CHANCE), message, hint)


@check("level-1-tag", Severity.ERROR)
def level_1_tag(game: Game) -> Iterator[Problem]:
    """Level 1 is talk and eye contact (C11): no `kiss`, `caress`, `massage` or `undress` tag.

    That goes for obstacles too, which come up at every level.
    Fails: `tags: [kiss]` with `level: 1`. Passes: the same with `level: 2`.
    """
    return _too_early(game, _SENSUAL, LEVELS[1])


@check("intimate-tag", Severity.WARNING)
def intimate_tag(game: Game) -> Iterator[Problem]:
    """A card tagged `intimate` belongs in level 3 (C11), or it would slip under an agreed ceiling."""
    return _too_early(game, _SEXUAL, LEVELS[2])


def _challenges(game: Game) -> list[Card]:
    return [card for card in game.cards if card.deck == CHANCE and "effect" not in card.fields]


def _top_level(game: Game) -> int:
    """The last level, unless a personal edition leaves out every challenge from some level up."""
    challenges = _challenges(game)
    written = {card.fields.get("level") for card in challenges if written_copies(card)}
    left_out = written - {card.fields.get("level") for card in challenges if card.copies}
    return max(level for level in LEVELS if level not in left_out or level == LEVELS[0])


def _levels(game: Game) -> Iterator[tuple[int, list[Card]]]:
    for deck in (deck for deck in game.decks if deck.id == CHANCE):
        for level in LEVELS[: _top_level(game)]:
            yield level, [card for card in deck.cards if card.copies and card.fields.get("level") == level]


def _too_early(game: Game, tags: set[str], least: int) -> Iterator[Problem]:
    for card in game.cards:
        level = LEVELS[0] if card.deck == OBSTACLE else card.fields.get("level", least)
        at = next((at for at, tag in enumerate(card.tags) if tag.casefold() in tags), None)
        if at is not None and level < least:
            where = (
                "an obstacle, which comes up at any level" if card.deck == OBSTACLE else f"in level {level}"
            )
            yield card.problem(
                "tags",
                at,
                message=f"`{card.base_id}` is tagged `{card.tags[at]}`, but is {where}",
                hint=f"make it a CHANCE card of level {least}, or soften it and remove the tag",
            )


@check("near-duplicate", Severity.WARNING, each_language=True)
def near_duplicate(game: Game) -> Iterator[Problem]:
    """Two challenges, or two forfeits, should not share four words in five.

    That is a card that was pasted and never rewritten; to print one several times, use `copies` or `each`.
    Other cards are worded alike on purpose, and count only with the same text, effect and level.
    """
    cards: list[tuple[Card, list[str]]] = []
    holders: defaultdict[tuple[str, ...], list[int]] = defaultdict(list)
    for card in {card.base_id: card for card in game.cards if card.copies}.values():
        words = _WORD.findall(card.text.casefold())[:_MOST_WORDS]
        effects = written_effects(card)
        if all(effect.name == "forfeit" for effect in effects):
            keys: list[tuple[str, ...]] = list(dict.fromkeys(pairwise(["", *words])))
        else:
            does = str([sorted(effect.fields.items()) for effect in effects])
            keys = [(does, str(card.fields.get("level")), *words)] if words else []
        shared = Counter(other for key in keys for other in holders[key][-_REMEMBERED:])
        for other, count in shared.most_common(_COMPARED):
            twin, its_words = cards[other]
            if 3 * count >= len(keys) and SequenceMatcher(None, words, its_words).ratio() >= _ALIKE:
                yield _duplicate_problem(card, twin, same=words == its_words)
                break
        for key in keys:
            holders[key].append(len(cards))
        cards.append((card, words))


def _duplicate_problem(card: Card, twin: Card, *, same: bool) -> Problem:
    message = by_reader(
        author=f"`{card.base_id}` has {'' if same else 'nearly '}the same text as `{twin.base_id}`, "
        f"{twin.texts['text'].span.described()}",
        translator=worded(
            "this translation is the same, or nearly, as that of the card “{card}”",
            card=twin.title or twin.base_id,
        ),
    )
    hint = by_reader(
        author="rewrite one of them, or keep one and give it `copies`",
        translator=worded("see that each of the two follows its own source"),
    )
    return Problem(card.texts["text"].span, message, hint, card.base_id)


def written_copies(card: Card) -> int:
    """The number of copies in the card's file, even if a personal edition leaves the card out."""
    return int(card.fields.get("copies", 1))
