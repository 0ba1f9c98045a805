"""No two cards say nearly the same thing."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import pairwise

from cardwright.rules import Card, Game, Problem, Severity, check

# In scripts without spaces, from Thai on, each character stands for a word.
_WORD = re.compile(r"[\u0e00-\u0eff\u3040-\u9fff]|\w+")
_ALIKE = 0.8
# These keep the work for each card the same, however large the deck.
_REMEMBERED = 10
_COMPARED = 3
_MOST_WORDS = 150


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
        effect = card.fields.get("effect", {})
        if effect.get("do", "forfeit") == "forfeit":
            keys: list[tuple[str, ...]] = list(dict.fromkeys(pairwise(["", *words])))
        else:
            keys = [(str(sorted(effect.items())), str(card.fields.get("level")), *words)] if words else []
        shared = Counter(other for key in keys for other in holders[key][-_REMEMBERED:])
        for other, count in shared.most_common(_COMPARED):
            twin, its_words = cards[other]
            if 3 * count >= len(keys) and SequenceMatcher(None, words, its_words).ratio() >= _ALIKE:
                yield _problem(card, twin, same=words == its_words)
                break
        for key in keys:
            holders[key].append(len(cards))
        cards.append((card, words))


def _problem(card: Card, twin: Card, *, same: bool) -> Problem:
    return Problem(
        card.texts["text"].span,
        f"`{card.base_id}` has {'' if same else 'nearly '}the same text as `{twin.base_id}`, "
        f"{twin.texts['text'].span.described()}",
        "rewrite one of them, or keep one and give it `copies`",
        card.base_id,
    )
