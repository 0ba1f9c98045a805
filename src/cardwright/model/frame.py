"""Frames: drawn faces and pages, as paths, pictures and glyphs. Lengths are points, from the top left."""

from collections.abc import Callable, Mapping
from dataclasses import field
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

from cardwright.model.game import Card
from cardwright.model.geometry import IDENTITY, Matrix, Outline
from cardwright.model.places import Span
from cardwright.model.records import record
from cardwright.model.units import Box, Size

EM = 1000

_width = attrgetter("width")


class Color(NamedTuple):
    """A colour. Each component runs from 0 to 1."""

    red: float
    green: float
    blue: float
    alpha: float = 1.0

    @property
    def hex(self) -> str:
        """As `#rrggbbaa`."""
        return "#" + bytes(round(part * 255) for part in self).hex()


BLACK, WHITE = Color(0, 0, 0), Color(1, 1, 1)


class Gradient(NamedTuple):
    """A gradient from `start` to `end`. A radial one has its centre at `start` and its edge at `end`.

    `stops` place the colours, rising from 0 to 1; without them they are evenly spaced. `transform`
    maps the gradient's own coordinates to its shape's.
    """

    colors: tuple[Color, ...]
    start: tuple[float, float]
    end: tuple[float, float]
    radial: bool = False
    stops: tuple[float, ...] = ()
    transform: Matrix = IDENTITY


class Stroke(NamedTuple):
    """The colour, width and style of a line."""

    color: Color
    width: float
    cap: str = "butt"
    join: str = "miter"
    dash: tuple[float, ...] = ()
    miter_limit: float = 10


class Shape(NamedTuple):
    """An outline that is filled, stroked or both."""

    outline: Outline
    fill: Color | Gradient | None = None
    stroke: Stroke | None = None
    even_odd: bool = False


@record
class FontFile:
    """The font at `index` in a file. `origin` is `package`, `game` or `system`.

    A game's font keeps its `data`, because its file may be saved again while it is in use.
    """

    path: Path
    index: int
    origin: str
    family: str
    other_names: tuple[str, ...]
    weights: tuple[float, float]
    italic: bool
    width: float
    data: bytes | None


@record
class Font:
    """One instance of a font file. Every use of it shares this object.

    `tracking` is added to each advance, in thousandths of the size. `thickened` and `slanted` stand in
    for a bold and an italic that the family lacks.
    """

    file: FontFile
    name: str
    variations: tuple[tuple[str, float], ...] = ()
    tracking: int = 0
    thickened: bool = False
    slanted: bool = False


@record
class Glyph:
    """One glyph of a shaped word, measured in thousandths of the font size.

    `text` is what copying it gives. A glyph without text belongs to the one before.
    """

    id: int
    text: str
    advance: int
    x_offset: int = 0
    y_offset: int = 0


@record
class Shaped:
    """A word or a space in one font, with its glyphs from left to right. Every use of it shares this object.

    `level` is its depth in Unicode's bidirectional algorithm: odd when it reads from right to left.
    """

    font: Font
    text: str
    glyphs: tuple[Glyph, ...]
    width: int
    level: int = 0


class GlyphRun(NamedTuple):
    """Words in one font, one after another along the baseline that starts at `x`, `y`."""

    x: float
    y: float
    size: float
    color: Color
    words: tuple[Shaped, ...]

    @property
    def width(self) -> float:
        return sum(map(_width, self.words)) * self.size / EM


@record
class Bitmap:
    """A picture file that is known to be whole. It holds no pixels: a writer makes those that it needs.

    `read` gives the file, whose SHA-256 is `file_digest`, and `look` stands for its pixels in a frame's hash.
    One that is `grey` is printed so, whatever colours the file has.
    """

    name: str
    read: Callable[[], bytes]
    file_digest: bytes
    look: str
    width: int
    height: int
    grey: bool = False
    translucent: bool = False
    jpeg: bool = False

    @property
    def key(self) -> tuple[bytes, bool]:
        """The same for bitmaps that have the same pixels to give."""
        return self.file_digest, self.grey


class Crop(NamedTuple):
    """Part of a bitmap, reduced to `size`. `edges` are left, top, right and bottom, in its own pixels."""

    bitmap: Bitmap
    edges: tuple[int, int, int, int]
    size: tuple[int, int]

    @property
    def is_whole(self) -> bool:
        return self.edges == (0, 0, self.bitmap.width, self.bitmap.height)

    @property
    def is_reduced(self) -> bool:
        left, top, right, bottom = self.edges
        return self.size != (right - left, bottom - top)

    def within(self, box: Box) -> Box:
        """Its place, when the whole bitmap fills `box`."""
        left, top, right, bottom = self.edges
        across, down = box.width / self.bitmap.width, box.height / self.bitmap.height
        return Box(box.x + left * across, box.y + top * down, (right - left) * across, (bottom - top) * down)


@record
class Samples:
    """Pixels, packed as a PDF holds them.

    `data` is a JPEG file if `jpeg`, else deflated rows of samples. `alpha` is always deflated rows.
    """

    width: int
    height: int
    grey: bool
    data: bytes
    jpeg: bool = False
    alpha: bytes | None = None


class Picture(NamedTuple):
    """A bitmap placed in a frame.

    `span` is where a card or a layout asked for the file `name`.
    """

    bitmap: Bitmap
    box: Box
    span: Span | None = None
    name: str = ""


@record
class Group:
    """Items that are transformed and clipped together.

    `clip` is in the group's own coordinates. A PDF stores a `shared` group only once.
    A `scanned` one is a code for a machine to read, so a low-ink draft leaves it solid.
    """

    items: tuple["Item", ...]
    transform: Matrix = IDENTITY
    clip: Outline | None = None
    opacity: float = 1.0
    shared: bool = False
    scanned: bool = False


Item = Shape | GlyphRun | Picture | Group


@record
class TextFit:
    """How one text went into its box, at the `size` that it shrank to.

    `capacity` is about how many such characters the box holds at the smallest size, and
    `full_size_capacity` before the text shrinks at all. `text` is its words, without styles.
    """

    span: Span
    card: str | None
    size: float
    room: Box
    needed: Box
    characters: int
    missing: str
    capacity: int = 0
    full_size_capacity: int = 0
    text: str = ""

    def of(self, span: Span, card: str | None) -> "TextFit":
        """The same fit, of the same text in another place."""
        return TextFit(
            span, card, self.size, self.room, self.needed, self.characters, self.missing,
            self.capacity, self.full_size_capacity, self.text,
        )  # fmt: skip

    @property
    def overflows(self) -> bool:
        return self.needed.width > self.room.width + 0.01 or self.needed.height > self.room.height + 0.01


class Link(NamedTuple):
    """A part of a page that opens a web or mail address when it is clicked."""

    box: Box
    address: str


@record
class Frame:
    """One drawn card face, board, piece or page.

    Items may run past `size`, into the bleed. `cut` is the edge to cut along, unless it is a rectangle.

    On a page for a print shop, `trim` is the finished piece and `bleed` is how far its art runs.
    """

    size: Size
    items: tuple[Item, ...]
    fits: tuple[TextFit, ...] = ()
    cut: Outline | None = None
    trim: Box | None = None
    bleed: Box | None = None
    links: tuple[Link, ...] = ()


class Faces(NamedTuple):
    """A card with its drawn front and back."""

    card: Card
    front: Frame
    back: Frame | None


@record
class Artwork:
    """Everything that a game prints in one language, before it is put on paper.

    If the game's version is printed, `unstamped` draws the same with a fixed one, for comparing builds.
    `boards` holds each board by its id. `hashes` are those already known of a front with its back.
    """

    cards: tuple[Faces, ...]
    rulebook: tuple[Frame, ...] = ()
    pieces: Mapping[str, Frame] = field(default_factory=dict)
    unstamped: "Callable[[], Artwork] | None" = None
    boards: Mapping[str, Frame] = field(default_factory=dict)
    hashes: Mapping[tuple[Frame, Frame | None], str] = field(default_factory=dict)

    @property
    def frames(self) -> list[Frame]:
        faces = [face for card in self.cards for face in (card.front, card.back)]
        boards = self.boards.values()
        return [frame for frame in (*faces, *boards, *self.rulebook, *self.pieces.values()) if frame]
