"""Reads the pages of the manual."""

import re
from typing import NamedTuple

from support import REPOSITORY

_BLOCK = re.compile(r"(?:`([^`\n]+)`:\n\n)?^```(\w+)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


class Block(NamedTuple):
    """`file` is the name in backquotes that introduces it, if any."""

    file: str
    language: str
    text: str


def page(name):
    return (REPOSITORY / "docs" / name).read_text(encoding="utf-8")


def blocks(name):
    found = [Block(*parts) for parts in _BLOCK.findall(page(name))]
    assert len(found) * 2 == page(name).count("```") > 0
    return found


def example(name, start):
    """The one block of that page that starts so."""
    (text,) = (block.text for block in blocks(name) if block.text.startswith(start))
    return text
