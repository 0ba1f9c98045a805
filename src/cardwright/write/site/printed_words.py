"""The words in a card's picture that its own fields do not hold, such as the table on a player aid."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from cardwright.model.folding import plain_words
from cardwright.model.frame import Frame, GlyphRun, Group, Item
from cardwright.model.site import SiteCard


def other_words(card: SiteCard, face: Frame) -> list[str]:
    """The lines on that face, each once, without those that the card's texts and facts already say."""
    said = [text.plain for text in card.texts.values()]
    said += (f"{fact.heading} {fact.shown}" for fact in card.facts.values())
    # An icon's name is no word of the picture.
    said += ("".join(run.text for run in text.runs or () if not run.icon) for text in card.texts.values())
    known = " ".join(map(_letters, said))
    return list(dict.fromkeys(line for line in _lines(face.items) if _letters(line) not in known))


def _letters(text: str) -> str:
    """What is left when capitals, spaces and hyphens make no difference."""
    return "".join(plain_words(text))


def _lines(items: Sequence[Item]) -> Iterator[str]:
    for baseline, together in groupby(items, lambda item: item.y if isinstance(item, GlyphRun) else None):
        if baseline is None:
            for group in together:
                yield from _lines(group.items) if isinstance(group, Group) else ()
            continue
        runs = sorted((run for run in together if isinstance(run, GlyphRun)), key=lambda run: run.x)
        words, end = [], runs[0].x
        for run in runs:
            if run.x - end > run.size / 5:
                words.append((" ", run.words[0].level if run.words else 0))
            words += ((word.text, word.level) for word in run.words)
            end = run.x + run.width
        yield " ".join(_in_reading_order(words).split())


def _in_reading_order(words: Sequence[tuple[str, int]], level: int = 0) -> str:
    """Undoes the bidirectional algorithm, for words that come from left to right with their levels."""
    parts: list[str] = []
    for is_deeper, group in groupby(words, lambda word: word[1] > level):
        stretch = list(group)
        parts += [_in_reading_order(stretch, level + 1)] if is_deeper else (text for text, _ in stretch)
    return "".join(parts[::-1] if level % 2 else parts)
