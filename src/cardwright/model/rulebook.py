"""A rulebook, as a list of blocks."""

from dataclasses import dataclass

from cardwright.model.layout import Layout
from cardwright.model.phrases import Phrase
from cardwright.model.places import Span
from cardwright.model.records import record


@dataclass(frozen=True, slots=True)
class Block:
    """`kind` names the block's style in the layout, or is `break`, which ends a column.

    `texts` holds one phrase, but for the cells of a `table` or `table-head` row, and for the
    captions of a `picture` row. Any other block sets its text beside its `pictures`.
    """

    kind: str
    span: Span
    texts: tuple[Phrase, ...] = ()
    marker: str = ""
    pictures: tuple[str, ...] = ()


@record
class Rulebook:
    blocks: tuple[Block, ...]
    layout: Layout
    span: Span
