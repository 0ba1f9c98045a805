"""Finds each text's entry, also after its wording changed or its card was renamed."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from functools import cache
from heapq import nlargest
from typing import NamedTuple

from cardwright.model.translations import Key, Message
from cardwright.translate.catalog import Entry

_ALIKE = 0.6
_MOST_SHARING = 10

_FEW = 12  # so few old texts are all compared
_SHORTLISTED = 3
_MOST_LOOKED_UP = 300
_SHORT = 30
_WORD = re.compile(r"\w+")


class Pairing(NamedTuple):
    """Unless it is `sure`, the entry's translation is of another text, and needs review."""

    entry: Entry
    sure: bool


def paired(messages: Sequence[Message], entries: Iterable[Entry]) -> dict[Key, Pairing]:
    """No entry serves two messages."""
    spare: dict[Key, Entry] = {}
    for entry in sorted(entries, key=lambda entry: (not entry.has_words, entry.obsolete)):
        spare.setdefault(entry.key, entry)
    pairing = _Pairing(messages, spare)
    owners = {owner(message.context) for message in messages}
    if spare and any(message.key not in spare for message in messages):
        owners -= pairing.join_renumbered()
    for message in messages:
        if message.key in spare:
            pairing.join(message, spare[message.key])
    if pairing.waiting and spare:
        pairing.join_reworded()
        pairing.join_renamed(owners)
        pairing.join_moved()
    return pairing.matches


def owner(context: str) -> str:
    """The card that a context such as `spa.title` belongs to. Any other text is its own owner."""
    return context if ":" in context else context.rpartition(".")[0] or context


def _field(context: str) -> str:
    return context.partition(":")[0] + ":" if ":" in context else context[len(owner(context)) :]


class _Pairing:
    def __init__(self, messages: Sequence[Message], spare: dict[Key, Entry]) -> None:
        self.waiting = {message.key: message for message in messages}
        self.matches: dict[Key, Pairing] = {}
        self._spare = spare

    def join(self, message: Message, entry: Entry, *, sure: bool = True) -> None:
        if message.key in self.waiting and entry.key in self._spare:
            del self.waiting[message.key], self._spare[entry.key]
            plural = message.plural.wording if message.plural else None
            same = (entry.source, entry.plural) == (message.source.wording, plural)
            self.matches[message.key] = Pairing(entry, sure and same)

    def join_renumbered(self) -> set[str]:
        """A card with all the very texts of another is that card, even under an id that a third one had.

        Gives the ids that those cards have now.
        """
        old: dict[str, dict[Key, Entry]] = defaultdict(dict)
        new: dict[str, dict[Key, Message]] = defaultdict(dict)
        for (context, source), entry in self._spare.items():
            if not entry.obsolete:
                old[owner(context)][_field(context), source] = entry
        for (context, source), message in self.waiting.items():
            if message.cards:
                new[owner(context)][_field(context), source] = message
        displaced = defaultdict(list)
        for name, entries in old.items():
            if entries.keys() != new.get(name, {}).keys() and any(e.has_words for e in entries.values()):
                displaced[frozenset(entries)].append(entries)
        moved = set()
        for name, texts in new.items():
            if texts.keys() != old.get(name, {}).keys() and len(displaced[frozenset(texts)]) == 1:
                entries = displaced[frozenset(texts)].pop()
                moved.add(name)
                for text, message in texts.items():
                    self.join(message, entries[text])
        return moved

    def join_reworded(self) -> None:
        """Within one context. The paragraphs of a rulebook share theirs, so the likest pair off."""
        olds, news = defaultdict(list), defaultdict(list)
        for entry in self._worth_keeping():
            olds[entry.context].append(entry)
        for message in self.waiting.values():
            news[message.context].append(message)
        for context, new in news.items():
            if not (old := olds[context]):
                continue
            live = [entry for entry in old if not entry.obsolete]
            if len(new) == len(live) == 1:
                self.join(new[0], live[0])
            least = 0 if "." in context else _ALIKE * 2 / 3
            while self._join_likest(new, old, least):
                pass

    def _join_likest(self, new: list[Message], old: list[Entry], least: float) -> bool:
        """Whether any were joined. A text whose likeliest entries went to others then gets another turn."""
        new = [message for message in new if message.key in self.waiting]
        old = [entry for entry in old if entry.key in self._spare]
        lists = _shortlists([[entry.source] for entry in old], [[message.source.wording] for message in new])
        scored = [
            (score, message, old[at])
            for message, shortlist in zip(new, lists, strict=True)
            for at in shortlist
            if (score := _likeness(old[at].source, message.source.wording)) >= least
        ]
        for _, message, entry in sorted(scored, key=lambda each: -each[0]):
            self.join(message, entry)
        return bool(scored)

    def join_renamed(self, owners: set[str]) -> None:
        """A card that is gone and a new one are the same card if their texts are alike."""
        gone: dict[str, dict[str, Entry]] = defaultdict(dict)
        new: dict[str, dict[str, Message]] = defaultdict(dict)
        by_wording = defaultdict(list)
        for entry in self._worth_keeping():
            if entry.context and (name := owner(entry.context)) not in owners:
                gone[name].setdefault(_field(entry.context), entry)
                by_wording[_field(entry.context), entry.source].append(name)
        for message in self.waiting.values():
            new[owner(message.context)].setdefault(_field(message.context), message)
        score_of = cache(lambda old, name: _card_likeness(gone[old], new[name]))
        # A card whose likeliest predecessors went to others gets another turn.
        while gone and new:
            names, scored = list(gone), []
            lists = _shortlists(
                [[entry.source for entry in fields.values()] for fields in gone.values()],
                [[message.source.wording for message in fields.values()] for fields in new.values()],
            )
            for (name, fields), shortlist in zip(new.items(), lists, strict=True):
                sharing = (by_wording[field, message.source.wording] for field, message in fields.items())
                twins = (old for some in sharing if len(some) < _MOST_SHARING for old in some if old in gone)
                scores = {old: score_of(old, name) for old in (*(names[at] for at in shortlist), *twins)}
                for old, score in scores.items():
                    if score >= _ALIKE:
                        rivals = (other for other in scores if scores[other] == score)
                        sure = all(_translations(gone[other]) == _translations(gone[old]) for other in rivals)
                        scored.append((score, _likeness(old, name), name, old, sure))
            if not scored:
                break
            for _, _, name, old, sure in sorted(scored, key=lambda each: (-each[0], -each[1])):
                if name in new and old in gone:
                    entries = gone.pop(old)
                    for field, message in new.pop(name).items():
                        if field in entries:
                            self.join(message, entries[field], sure=sure)

    def join_moved(self) -> None:
        """The same words from anywhere else, where they may have meant another thing."""
        by_wording = {entry.source: entry for entry in reversed(self._worth_keeping())}
        for message in list(self.waiting.values()):
            if entry := by_wording.get(message.source.wording):
                self.join(message, entry, sure=False)

    def _worth_keeping(self) -> list[Entry]:
        return [entry for entry in self._spare.values() if entry.has_words or entry.comments]


def _card_likeness(old: dict[str, Entry], new: dict[str, Message]) -> float:
    """Each field counts by its length, but the same title is enough."""
    shared = [field for field in new if field in old]
    weights = {field: len(new[field].source.wording) for field in shared}
    alike = sum(_likeness(old[field].source, new[field].source.wording) * weights[field] for field in shared)
    same_title = ".title" in shared and old[".title"].source == new[".title"].source.wording
    return alike / (sum(weights.values()) or 1) + (_ALIKE if same_title else 0)


def _translations(entries: dict[str, Entry]) -> dict[str, tuple[str, ...]]:
    return {field: entry.forms for field, entry in entries.items()}


def _likeness(old: str, new: str) -> float:
    """From 0 to 1."""
    if old == new:
        return 1
    # Long texts are compared by words: by letters it would take their length squared.
    one, other = (old.split(), new.split()) if len(old) + len(new) > 120 else (list(old), list(new))
    return SequenceMatcher(None, one, other, autojunk=len(one) > 300).ratio()


def _shortlists(olds: Sequence[Iterable[str]], news: Sequence[Iterable[str]]) -> Iterator[list[int]]:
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
