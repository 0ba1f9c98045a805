"""Finds each text's entry, also after its wording changed or its card was renamed."""

import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple, TypeVar

from cardwright.model.translations import SHARED_BACK, Key, Message
from cardwright.model.units import Duration
from cardwright.model.wording import shortened, worded
from cardwright.translate.catalog import Entry
from cardwright.translate.likeness import likeness_of, shortlists

_ALIKE = 0.6
_MOST_SHARING = 10

# Cards with one title and no ids are numbered in order: `fire`, `fire--2`.
_NUMBERED = re.compile(r"(.+)--\d+")


def _data_note(data: str) -> str:
    return worded("Other cards have the same words. This one has “{data}”.", data=data)


_NOTED_DATA = re.compile(_data_note("([^”]*)").replace(" ", ""))

_Text = TypeVar("_Text", Entry, Message)


class Pairing(NamedTuple):
    """The entry found for a message. Unless it is `sure`, it may translate another text, and needs review."""

    entry: Entry
    sure: bool


def paired(messages: Sequence[Message], entries: Iterable[Entry]) -> dict[Key, Pairing]:
    """The entry of each message that has one, by the message's key. No entry serves two messages."""
    unused: dict[Key, Entry] = {}
    for entry in sorted(entries, key=lambda entry: (not entry.has_words, entry.obsolete)):
        unused.setdefault(entry.key, entry)
    matcher = _Matcher(messages, unused)
    matcher.join_optional()
    messages = [message for message in messages if not message.optional]
    matcher.join_backs()
    owners = {owner(message.context) for message in messages}
    owners -= matcher.join_namesakes()
    if unused and any(message.key not in unused for message in messages):
        owners -= matcher.join_renumbered()
    for message in messages:
        if message.key in unused:
            matcher.join(message, unused[message.key])
    if matcher.waiting and unused:
        matcher.join_reworded()
        matcher.join_renamed(owners)
        matcher.join_moved()
    return matcher.matches


def owner(context: str) -> str:
    """The card that a context such as `spa.title` belongs to. Any other text is its own owner."""
    return context if ":" in context else context.rpartition(".")[0] or context


def shared_key(entry: Entry) -> Key:
    """For the back of one card, the key that it has when several cards share it."""
    return (SHARED_BACK, entry.source) if entry.key[0].endswith(".back") else entry.key


def repeats_shared_back(entry: Entry, matches: Mapping[Key, Pairing]) -> bool:
    """Whether one card's entry says only what the entry of its shared back does."""
    match = matches.get(shared_key(entry)) if shared_key(entry) != entry.key else None
    return match is not None and match.entry.forms == entry.forms


def _field(context: str) -> str:
    return context.partition(":")[0] + ":" if ":" in context else context[len(owner(context)) :]


class _Matcher:
    """The messages still `waiting` for an entry, and the ways to find one, from the surest down."""

    def __init__(self, messages: Sequence[Message], unused: dict[Key, Entry]) -> None:
        self.waiting = {message.key: message for message in messages}
        self.matches: dict[Key, Pairing] = {}
        self._unused = unused

    def join(self, message: Message, entry: Entry, *, sure: bool = True) -> None:
        if message.key in self.waiting and entry.key in self._unused:
            del self.waiting[message.key], self._unused[entry.key]
            plural = message.plural.wording if message.plural else None
            same = (entry.source, entry.plural) == (message.source.wording, plural)
            self.matches[message.key] = Pairing(entry, sure and same)

    def join_optional(self) -> None:
        """An optional text takes only an entry of its own context, as its words are not the game's."""
        optional = [message for message in self.waiting.values() if message.optional]
        by_context = {entry.context: entry for entry in reversed(self._unused.values())} if optional else {}
        for message in optional:
            if entry := self._unused.get(message.key) or by_context.get(message.context):
                self.join(message, entry)
            self.waiting.pop(message.key, None)

    def join_backs(self) -> None:
        """A label keeps its translation when cards come to share it, or cease to.

        Where its cards had different translations, the commonest is taken.
        """
        olds = defaultdict(list)
        for entry in self._unused.values():
            if shared_key(entry)[0] == SHARED_BACK:
                olds[entry.source].append(entry)
        for (context, source), message in list(self.waiting.items()) if olds else ():
            if context == SHARED_BACK and (old := olds[source]):
                votes = Counter(entry.forms for entry in old if not entry.obsolete)
                ranks = [
                    (e.has_words, not e.obsolete, e.key == message.key, not e.fuzzy, votes[e.forms])
                    for e in old
                ]
                self.join(message, old[ranks.index(max(ranks))])
                for entry in old:
                    self._unused.pop(entry.key, None)
            elif context.endswith(".back") and (shared := self._unused.get((SHARED_BACK, source))):
                own = self._unused.get(message.key)
                if own is None or (own.obsolete and not shared.obsolete):
                    self.join(message, shared)

    def join_namesakes(self) -> set[str]:
        """Cards with one title and no ids are known by their texts and data, since their ids shift.

        Gives the ids that now belong to another card than before.
        """
        firsts = namesakes(context for context, _ in (*self._unused, *self.waiting))
        if not firsts:
            return set()
        old = _by_card(((key[0], entry) for key, entry in self._unused.items() if not entry.obsolete), firsts)
        new = _by_card(((key[0], message) for key, message in self.waiting.items() if message.cards), firsts)
        groups: dict[str, tuple[dict[str, dict[str, Entry]], dict[str, dict[str, Message]]]]
        groups = defaultdict(lambda: ({}, {}))
        for name, entries in old.items():
            groups[firsts[name]][0][name] = entries
        for name, texts in new.items():
            groups[firsts[name]][1][name] = texts
        moved = set()
        for group in groups.values():
            for before, now, doubtful in _namesake_pairs(*group):
                if before != now:
                    moved.add(now)
                for field in new[now].keys() & old[before].keys():
                    self.join(new[now][field], old[before][field], sure=field not in doubtful)
        return moved

    def join_renumbered(self) -> set[str]:
        """A card with all the very texts of another is that card, even under an id that a third one had.

        Gives the ids that those cards have now.
        """
        old: dict[str, dict[Key, Entry]] = defaultdict(dict)
        new: dict[str, dict[Key, Message]] = defaultdict(dict)
        for (context, source), entry in self._unused.items():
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
        """Within one context. The paragraphs of a rulebook share theirs, so the most alike pair off."""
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
            while self._join_most_alike(new, old, least):
                pass

    def _join_most_alike(self, new: list[Message], old: list[Entry], least: float) -> bool:
        """Whether any were joined. A text whose likeliest entries went to others then gets another turn."""
        new = [message for message in new if message.key in self.waiting]
        old = [entry for entry in old if entry.key in self._unused]
        lists = shortlists([[entry.source] for entry in old], [[message.source.wording] for message in new])
        scored = [
            (score, message, old[at])
            for message, shortlist in zip(new, lists, strict=True)
            for at in shortlist
            if (score := likeness_of(old[at].source, message.source.wording)) >= least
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
            lists = shortlists(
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
                        scored.append((score, likeness_of(old, name), name, old, sure))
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
        return [entry for entry in self._unused.values() if entry.has_words or entry.comments]


def namesakes(contexts: Iterable[str]) -> dict[str, str]:
    """The ids that depend on the order of cards with one title, each with the id of the first such card."""
    found = (_NUMBERED.fullmatch(owner(context)) for context in contexts if "--" in context)
    return {name: parts[1] for parts in found if parts for name in (parts[0], parts[1])}


def data_notes(messages: Sequence[Message]) -> dict[Key, str]:
    """A note for each card that only its data tells from another, by which its entries are found again."""
    firsts = namesakes(message.context for message in messages)
    cards = _by_card(((message.context, message) for message in messages if message.cards), firsts)
    counts = Counter(map(_wordings, cards.values()))
    return {
        message.key: _data_note(data)
        for texts in cards.values()
        if counts[_wordings(texts)] > 1 and (data := _data(texts))
        for message in texts.values()
    }


def _by_card(texts: Iterable[tuple[str, _Text]], names: Container[str]) -> dict[str, dict[str, _Text]]:
    cards: dict[str, dict[str, _Text]] = {}
    for context, text in texts:
        if (name := owner(context)) in names:
            cards.setdefault(name, {})[_field(context)] = text
    return cards


def _wordings(texts: Mapping[str, Entry | Message]) -> frozenset[tuple[str, str]]:
    return frozenset((field, text.key[1]) for field, text in texts.items())


def _data(texts: dict[str, Message]) -> str:
    card = next(iter(texts.values())).cards[0]
    shown = (
        f"{name}: {part}"
        for name, value in sorted(card.fields.items())
        if name not in card.texts and name not in ("id", "copies")
        for part in (value if isinstance(value, list | tuple) else [value])
        if isinstance(part, str | int | float | Duration)
    )
    return shortened(" ".join(", ".join(shown).replace("”", '"').split()), 300)


def _noted_data(entries: dict[str, Entry]) -> str | None:
    """Without spaces, since an editor may wrap a note."""
    notes = "".join("".join(note.split()) for entry in entries.values() for note in entry.notes)
    return found[1] if (found := _NOTED_DATA.search(notes)) else None


def _namesake_pairs(
    old: dict[str, dict[str, Entry]], new: dict[str, dict[str, Message]]
) -> Iterator[tuple[str, str, set[str]]]:
    """Each card's old id, its new id, and the fields whose translation may be that of another card."""
    for with_data in (True, False):
        equal: dict[object, tuple[list[str], list[str]]] = defaultdict(lambda: ([], []))
        for name, entries in old.items():
            equal[_wordings(entries), _noted_data(entries) if with_data else ""][0].append(name)
        for name, texts in new.items():
            equal[_wordings(texts), _data(texts).replace(" ", "") if with_data else ""][1].append(name)
        for olds, news in equal.values():
            doubtful = _disputed([old[name] for name in olds]) if len(olds) != len(news) else set()
            for before, now in zip(olds, news, strict=False):
                del old[before], new[now]
                yield before, now, doubtful
    # The rest were reworded.
    names, same_ids, disputed = list(old), old.keys() == new.keys(), _disputed(list(old.values()))
    lists = shortlists(
        [[entry.source for entry in entries.values()] for entries in old.values()],
        [[message.source.wording for message in texts.values()] for texts in new.values()],
    )
    scored = [
        (_card_likeness(old[names[at]], new[now]), names[at] == now, names[at], now)
        for now, shortlist in zip(new, lists, strict=True)
        for at in shortlist
    ]
    for _, same_id, before, now in sorted(scored, reverse=True):
        if before in old and now in new:
            del old[before], new[now]
            yield before, now, set() if same_id and same_ids else disputed


def _disputed(cards: list[dict[str, Entry]]) -> set[str]:
    """The fields that these cards translate in different ways."""
    versions = {(field, entry.forms) for entries in cards for field, entry in entries.items()}
    return {field for field, count in Counter(field for field, _ in versions).items() if count > 1}


def _card_likeness(old: dict[str, Entry], new: dict[str, Message]) -> float:
    """Each field counts by its length, but the same title is enough."""
    shared = [field for field in new if field in old]
    weights = {field: len(new[field].source.wording) for field in shared}
    alike = sum(
        likeness_of(old[field].source, new[field].source.wording) * weights[field] for field in shared
    )
    same_title = ".title" in shared and old[".title"].source == new[".title"].source.wording
    return alike / (sum(weights.values()) or 1) + (_ALIKE if same_title else 0)


def _translations(entries: dict[str, Entry]) -> dict[str, tuple[str, ...]]:
    return {field: entry.forms for field, entry in entries.items()}
