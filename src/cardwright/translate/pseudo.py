"""The pseudo language, for testing layouts: every text is accented, a third longer, and in brackets."""

import re
from dataclasses import replace
from math import ceil

from cardwright.model.game import Game
from cardwright.model.phrase_walk import reworded
from cardwright.model.phrases import PSEUDO, CountedWord, Phrase
from cardwright.text.language import accented
from cardwright.text.symbols import Symbols, symbols_of
from cardwright.translate.messages import is_wordless

_GROWTH = 0.35
_VOWEL = re.compile("[aeiouyà-åè-ïò-öù-üаеиоуыэюяαεηιουω]", re.IGNORECASE)


def pseudo_translated(game: Game) -> Game:
    symbols = symbols_of(game)
    counted = {
        name: CountedWord(
            {"other": _pseudo(word.forms.get("other") or [*word.forms.values()][-1], "{}", symbols)}
        )
        for name, word in game.counted.items()
    }
    return replace(
        reworded(game, lambda _, phrase: _pseudo(phrase, "[{}]", symbols)), language=PSEUDO, counted=counted
    )


def _pseudo(phrase: Phrase, frame: str, symbols: Symbols) -> Phrase:
    if is_wordless(phrase.wording, symbols):
        return Phrase(phrase.wording, phrase.span, PSEUDO)
    parts = symbols.split(phrase.wording)
    words = "".join(parts[::2])
    extra, vowels, seen = ceil(len(words) * _GROWTH), len(_VOWEL.findall(words)), 0
    doubled = min(extra, vowels)

    def stretched(vowel: re.Match[str]) -> str:
        nonlocal seen
        seen += 1
        twice = seen * doubled // vowels > (seen - 1) * doubled // vowels
        return vowel[0] + vowel[0].lower() if twice else vowel[0]

    parts[::2] = [accented(_VOWEL.sub(stretched, part)) for part in parts[::2]]
    padding = (" ····" * extra)[: extra - doubled].rstrip()
    return Phrase(frame.format("".join(parts) + padding), phrase.span, PSEUDO)
