"""Breaks a paragraph into lines. Widths are in thousandths of the size."""

from bisect import bisect_left, bisect_right
from math import inf

from cardwright.model.records import record
from cardwright.typeset.words import Word

_MOST_BALANCED_WORDS = 200

# The number of its first word, that of the word after its last, and its width.
Line = tuple[int, int, float]
# The best breaks for a paragraph's first words: their number, where the next word starts, the raggedness so
# far, and the breaks before the last line.
_Breaks = tuple[int, float, float, "_Breaks | None"]


@record
class Paragraph:
    """A paragraph's words, with where each would start and end if all stood on one line."""

    words: list[Word]
    starts: list[float]
    ends: list[float]


def paragraph_of(words: list[Word]) -> Paragraph:
    starts, ends, at = [0.0], [], 0.0
    for word in words:
        ends.append(at + word.width)
        starts.append(at := at + word.advance)
    return Paragraph(words, starts, ends)


def filled_lines(paragraph: Paragraph, room: float) -> list[Line]:
    """Each line takes as many words as fit. A word wider than `room` gets a line of its own."""
    starts, ends = paragraph.starts, paragraph.ends
    lines, first, count = [], 0, len(ends)
    while first < count:
        left = starts[first]
        end = bisect_right(ends, left + room, first + 1)
        lines.append((first, end, ends[end - 1] - left))
        first = end
    return lines


def balanced_lines(paragraph: Paragraph, filled: list[Line], room: float) -> list[Line]:
    """As many lines as `filled` has, with lengths as even as they can be, and few hyphens."""
    words, starts, ends = paragraph.words, paragraph.starts, paragraph.ends
    if len(filled) in (1, len(words)) or len(words) > _MOST_BALANCED_WORDS or widest(filled) > room:
        return filled
    # A line ends no later than it does when filled, and no sooner than the lines after it allow.
    soonest = [end := len(words)]
    for _ in filled[1:]:
        soonest.append(end := bisect_left(starts, ends[end - 1] - room) or 1)
    hyphen = room**2 / 8
    candidates: list[_Breaks] = [(0, 0.0, 0.0, None)]
    for _, latest, _ in filled:
        earliest = soonest.pop()
        end = min(latest, earliest)
        following: list[_Breaks] = []
        while end <= latest:
            right, penalty = ends[end - 1], hyphen if words[end - 1].hyphenated else 0.0
            least, best = inf, None
            for candidate in candidates:
                first, left, raggedness, _ = candidate
                spare = room - (right - left)
                if spare < 0.0 or first >= end:
                    continue
                raggedness = raggedness + spare * spare + penalty
                if raggedness < least:
                    least, best = raggedness, candidate
            if best:
                following.append((end, starts[end], least, best))
                # A line that ends later never does best by beginning sooner.
                while candidates[0] is not best:
                    del candidates[0]
            end += 1
        candidates = following
    lines, (end, _, _, before) = [], candidates[-1]
    while before:
        lines.append((before[0], end, ends[end - 1] - before[1]))
        end, _, _, before = before
    return lines[::-1]


def widest(lines: list[Line]) -> float:
    most = lines[0][2]
    for _, _, width in lines:
        if width > most:
            most = width
    return most
