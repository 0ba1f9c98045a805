"""How alike two wordings are, and which old ones are worth comparing with a new one."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from heapq import nlargest

_FEW = 12  # so few old texts are all compared
_SHORTLISTED = 3
_MOST_LOOKED_UP = 300
_SHORT = 30
_WORD = re.compile(r"\w+")
# Thai, Lao, Burmese, Khmer, Chinese and Japanese have no spaces, so each character counts as a word.
_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff"
_TOKEN = re.compile(rf"\{{\{{.*?\}}\}}|[{_UNSPACED}]|[^\W{_UNSPACED}]+")
_SIMILAR = 0.5


def likeness_of(old: str, new: str) -> float:
    """From 0 to 1."""
    if old == new:
        return 1
    # Long texts are compared by words: by letters it would take their length squared.
    one, other = (old.split(), new.split()) if len(old) + len(new) > 120 else (list(old), list(new))
    return SequenceMatcher(None, one, other, autojunk=len(one) > 300).ratio()


def most_similar(wording: str, others: Sequence[str]) -> list[int]:
    """The places of the `others` that have at least half its words in the same order, the closest first."""
    own = _tokens(wording)
    words = set(own)

    def overlap(at: int) -> float:
        theirs = _tokens(others[at])
        return len(words.intersection(theirs)) / (len(own) + len(theirs) or 1)

    likely = [at for at in nlargest(4 * _FEW, range(len(others)), key=overlap) if overlap(at)]
    ratios = {at: SequenceMatcher(None, own, _tokens(others[at])).ratio() for at in likely}
    similar = (at for at in likely if ratios[at] >= _SIMILAR)
    return sorted(similar, key=lambda at: (others[at] != wording, -ratios[at], at))


@lru_cache(maxsize=50_000)
def _tokens(wording: str) -> tuple[str, ...]:
    return tuple(_TOKEN.findall(wording.casefold()))


def shortlists(olds: Sequence[Iterable[str]], news: Sequence[Iterable[str]]) -> Iterator[list[int]]:
    """For each new group of wordings, the places of the old groups that are likeliest to be its former self.

    Those share its rarest words, or stand at the same place in the list.
    """
    if len(olds) <= _FEW:
        yield from (list(range(len(olds))) for _ in news)
        return
    old_pieces = [_pieces(wordings) for wordings in olds]
    holders = defaultdict(list)
    for at, pieces in enumerate(old_pieces):
        for piece in pieces:
            holders[piece].append(at)
    for at, wordings in enumerate(news):
        pieces = _pieces(wordings)
        votes: Counter[int] = Counter()
        looked_up = 0
        for _, piece in sorted((len(holders[piece]), piece) for piece in pieces):
            if (looked_up := looked_up + len(holders[piece])) > _MOST_LOOKED_UP:
                break
            votes.update(holders[piece])
        same_place = at * len(olds) // len(news)
        shared = {
            old: len(pieces & old_pieces[old]) / (len(pieces) + len(old_pieces[old]) or 1)
            for old in (same_place, *dict(votes.most_common(_FEW)))
        }
        best = nlargest(_SHORTLISTED, shared, key=shared.__getitem__)
        yield [old for old in best if shared[old] >= 0.75 * shared[best[0]]]


def _pieces(wordings: Iterable[str]) -> set[str]:
    """Words, and runs of two and three. Titles and unspaced texts also give runs of three letters."""
    pieces = set()
    for wording in map(str.casefold, wordings):
        words = _WORD.findall(wording)
        pieces |= {" ".join(words[at : at + count]) for count in (1, 2, 3) for at in range(len(words))}
        if len(wording) <= _SHORT or len(wording) > 12 * len(words):
            pieces |= {wording[at : at + 3] for at in range(len(wording) - 2)}
    return pieces
