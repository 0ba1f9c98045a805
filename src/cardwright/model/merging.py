"""Three-way merge of texts, lists and mappings: it combines two edits of the same original."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from typing import Any, NamedTuple

# Each part has the space before it. Scripts without spaces are merged by the character.
_SENTENCE = re.compile(r"\s*\S.*?(?:[.!?…][*_)\"”’]*(?:\s»)?(?=\s)|[。！？]|(?=\n)|\Z)|\s+")
_SENTENCE_END = re.compile(r"[.!?…。！？][\s*_)\"”’»]*\Z")
_WORD = re.compile(r"\s*(?:[\u0e00-\u0eff\u2e80-\u9fff]|[^\s\u0e00-\u0eff\u2e80-\u9fff]+)|\s+")
_MOST_COMPARED_EXACTLY = 1000


class Merged(NamedTuple):
    """The two results of a merge.

    Both hold every change that does not conflict. Where changes conflict, each holds its own side's.
    """

    mine: Any
    theirs: Any

    @property
    def has_conflict(self) -> bool:
        return bool(self.mine != self.theirs)


class Difference(NamedTuple):
    """One edit of a sequence: `items` take the place of `old[start:end]`."""

    start: int
    end: int
    items: list[Any]


def merge(base: Any, mine: Any, theirs: Any) -> Merged:
    """`mine` and `theirs` both began as `base`. None stands for a value that is absent.

    Mappings are merged by key, lists by item, and texts by sentence and then by word.
    """
    if mine in (base, theirs):
        return Merged(theirs, theirs)
    if theirs == base:
        return Merged(mine, mine)
    sides = (base, mine, theirs)
    if all(isinstance(side, str) and side.strip() for side in sides):
        return _merge_texts(*sides)
    if all(isinstance(side, Mapping | None) for side in sides):
        merged = _merge_mappings(*(side or {} for side in sides))
    elif all(isinstance(side, list | None) for side in sides):
        merged = _merge_lists(*(side or [] for side in sides))
    else:
        return Merged(mine, theirs)
    return Merged(merged.mine or None, merged.theirs or None) if None in (mine, theirs) else merged


def differences(old: Sequence[Any], new: Sequence[Any]) -> Iterator[Difference]:
    """In order. Items that are replaced one for one are a difference each."""
    before, after = list(map(repr, old)), list(map(repr, new))
    head = _shared_length(before, after)
    tail = _shared_length(before[head:][::-1], after[head:][::-1])
    before, after = before[head : len(old) - tail], after[head : len(new) - tail]
    matcher = SequenceMatcher(None, before, after, autojunk=len(after) > _MOST_COMPARED_EXACTLY)
    for kind, start, end, new_start, new_end in matcher.get_opcodes():
        items = list(new[head + new_start : head + new_end])
        if kind == "replace" and len(items) == end - start:
            yield from (Difference(at, at + 1, [item]) for at, item in enumerate(items, head + start))
        elif kind == "delete":
            yield from (Difference(at, at + 1, []) for at in range(head + start, head + end))
        elif kind != "equal":
            yield Difference(head + start, head + end, items)


def _shared_length(one: list[str], other: list[str]) -> int:
    unequal = (at for at, (left, right) in enumerate(zip(one, other, strict=False)) if left != right)
    return next(unequal, min(len(one), len(other)))


def _merge_mappings(base: Mapping[Any, Any], mine: Mapping[Any, Any], theirs: Mapping[Any, Any]) -> Merged:
    parts = {key: merge(base.get(key), mine.get(key), theirs.get(key)) for key in {**theirs, **mine}}
    return Merged(
        {key: part.mine for key, part in parts.items() if part.mine is not None},
        {key: part.theirs for key, part in parts.items() if part.theirs is not None},
    )


def _merge_lists(base: list[Any], mine: list[Any], theirs: list[Any]) -> Merged:
    merged = _merge_sequences(base, mine, theirs, _overlapping_items)
    if all(_distinct(side) == side for side in (base, mine, theirs)):
        return Merged(*map(_distinct, merged))  # both may have added one tag, in different places
    return merged


def _distinct(items: list[Any]) -> list[Any]:
    return list({repr(item): item for item in items}.values())


def _overlapping_items(base: list[Any], mine: list[Any], theirs: list[Any]) -> Merged:
    if not base:
        both = theirs + [item for item in mine if item not in theirs]
        return Merged(both, both)
    if len(base) == len(mine) == len(theirs) == 1:
        return Merged(*([side] for side in merge(base[0], mine[0], theirs[0])))
    return Merged(mine, theirs)


def _merge_texts(*sides: str) -> Merged:
    sentences = (_SENTENCE.findall(f" {side}") for side in sides)
    merged = _merge_sequences(next(sentences), next(sentences), next(sentences), _overlapping_sentences)
    # A text that comes out as it went in keeps its type, which may say that it needs no quotes.
    given = {side: side for side in sides}
    return Merged(*(given.get(text := "".join(side).removeprefix(" "), text) for side in merged))


def _overlapping_sentences(base: list[str], mine: list[str], theirs: list[str]) -> Merged:
    if not base:
        # Half a sentence would run into the other's.
        is_whole = all(side[0].startswith("\n") or _SENTENCE_END.search(side[-1]) for side in (mine, theirs))
        return _overlapping_items(base, mine, theirs) if is_whole else Merged(mine, theirs)
    old, my_words, their_words = (_WORD.findall("".join(side)) for side in (base, mine, theirs))
    for words in (my_words, their_words):
        if 2 * len(set(old) & set(words)) < len(set(old)):  # a rewrite, in which the words kept are chance
            return Merged(mine, theirs)
    # Neighbouring words belong together: `5 min` made `10 min` and `5 s` is not `10 s`.
    return _merge_sequences(old, my_words, their_words, lambda _, *sides: Merged(*sides), touching=True)


def _merge_sequences(
    base: list[Any],
    mine: list[Any],
    theirs: list[Any],
    overlap: Callable[..., Merged],
    touching: bool = False,
) -> Merged:
    """`overlap` merges a stretch that both changed. With `touching`, changes side by side overlap too."""
    changes = [(change, side) for side, new in enumerate((mine, theirs)) for change in differences(base, new)]
    stretches: list[tuple[int, int, list[tuple[Difference, int]]]] = []
    for change, side in sorted(changes, key=lambda pair: pair[0][:2]):
        start, end, group = stretches[-1] if stretches else (-1, -1, [])
        if change.start < end + touching or (change.start, change.end) == (start, end):
            stretches[-1] = (start, max(end, change.end), [*group, (change, side)])
        else:
            stretches.append((change.start, change.end, [(change, side)]))

    merged = Merged(list(base), list(base))
    for start, end, group in reversed(stretches):
        old = base[start:end]
        sides = [list(old), list(old)]
        for change, side in reversed(group):
            sides[side][change.start - start : change.end - start] = change.items
        if old in sides or sides[0] == sides[1]:
            merged.mine[start:end], merged.theirs[start:end] = merge(old, *sides)
        else:
            merged.mine[start:end], merged.theirs[start:end] = overlap(old, *sides)
    return merged
