"""What a game's web site shows in one language."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from cardwright.model.frame import Faces, Frame
from cardwright.model.game import Game
from cardwright.model.phrases import Phrase
from cardwright.model.sheets import Printout


class Fact(NamedTuple):
    """One field of a card, such as its level. `value` is the same in every language; `shown` is not."""

    heading: str
    value: str
    shown: str


class SiteCard(NamedTuple):
    """A card with the texts and the fields that players may see. `seconds` is 0 without a `duration`."""

    faces: Faces
    texts: Mapping[str, Phrase]
    facts: Mapping[str, Fact]
    seconds: int


class SitePdf(NamedTuple):
    """A file that `build` writes for this paper."""

    paper: str
    name: str
    printout: Printout
    file: Path


class SiteLine(NamedTuple):
    """One of the site's own lines, with its blanks unfilled. It is in English if nobody has translated it."""

    wording: str
    language: str


class SiteEdition(NamedTuple):
    """One language of a site. `decks` and `tags` give the name that is shown for each id.

    `parts` are the board and the pieces. `pictures` are the rulebook's, and `icons` those within texts.
    `say` gives one of the `lines` by its label, with its blanks filled in.
    """

    game: Game
    language_name: str
    right_to_left: bool
    cards: Sequence[SiteCard]
    decks: Mapping[str, str]
    tags: Mapping[str, str]
    parts: Mapping[str, Frame]
    pictures: Mapping[str, Frame]
    icons: Mapping[str, Frame]
    pdfs: Sequence[SitePdf]
    lines: Mapping[str, SiteLine]
    say: Callable[..., str]
