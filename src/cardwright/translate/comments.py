"""An entry's comments: the translator's own remark, and the waivers that the preview writes."""

import re
from dataclasses import replace

from cardwright.model.merging import merge
from cardwright.text.po_parser import WAIVER, Entry


def remark_of(entry: Entry) -> str:
    """All that was typed by hand."""
    return "\n".join(line for line in entry.comments if not _checksum_in(line)).strip()


def with_remark(entry: Entry, typed: str, base: str) -> Entry:
    """`typed` began as `base`. If the entry's remark has changed in the same words since, both are kept.

    The waivers of other wordings go.
    """
    typed, theirs = typed.replace("\0", "").strip(), remark_of(entry)
    merged = merge(base.strip(), typed, theirs)
    lines = merged.mine.splitlines()
    if merged.has_conflict:
        lines = [*(line for line in theirs.splitlines() if line not in lines), *lines]
    waivers = (line for line in entry.comments if _checksum_in(line) == entry.checksum)
    return replace(entry, comments=(*lines, *waivers))


def with_waiver(entry: Entry, check: str) -> Entry:
    """It holds for the entry's present wording only."""
    if check in entry.allowed:
        return entry
    return replace(entry, comments=(*entry.comments, f"allow: {check} (for wording {entry.checksum})"))


def without_waiver(entry: Entry, check: str) -> Entry:
    """A comment that says more than this waiver keeps the rest."""
    named, comments = re.compile(rf"\s*(?<![\w-]){re.escape(check)}(?![\w-]),?"), []
    for line in entry.comments:
        waiver = WAIVER.match(line)
        if not waiver or not named.search(line):
            comments.append(line)
        elif named.sub("", waiver["checks"]).strip(" ,."):
            comments.append(named.sub("", line).rstrip(","))
    return replace(entry, comments=tuple(comments))


def _checksum_in(comment: str) -> str | None:
    waiver = WAIVER.match(comment)
    return waiver["wording"] if waiver else None
