"""What every export target is given, and the named files that it gives back."""

import re
import unicodedata
from collections import deque
from collections.abc import Collection, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from itertools import groupby
from math import floor, sqrt
from pathlib import Path
from typing import Any, NamedTuple

from PIL import Image

from cardwright.model.export_targets import ExportTarget
from cardwright.model.frame import Artwork, Faces, Frame
from cardwright.model.game import Card, Game
from cardwright.write.export.picture_keys import PictureKeys
from cardwright.write.images import as_png, as_webp, images, sheet_image
from cardwright.write.pdf.cmyk import Profile
from cardwright.write.pdf.store import PdfStore

_RESERVED = re.compile(r"con|prn|aux|nul|(com|lpt)[\d¹²³]")
_LONGEST_NAME = 100  # bytes
_ENCODERS = 3
_MOST_PIXELS_A_PART = 50_000_000


class ExportInput(NamedTuple):
    """One language of a game, and the options of the export. The frames already have their bleed."""

    target: ExportTarget
    game: Game
    cards: Sequence[Faces]
    folder: Path
    dpi: float
    bleed: float
    url: str | None
    parts: Artwork  # the boards, rulebook and pieces, where the target has a place for them
    profile: Profile | None
    max_ink: float
    front_fields: Mapping[str, Mapping[str, str]]  # by deck: those that a front prints, with any heading
    pdfs: PdfStore


@dataclass
class ExportFiles:
    """The files of one export, by their names in its folder.

    `cards` and `parts` tell the index where each card, board, piece and page of rules is.
    """

    dpi: float = 300
    bleed: float = 0
    in_sheets: bool = False  # each picture is a grid of faces, laid out in pixels
    pictures: dict[str, Frame] = field(default_factory=dict)
    documents: dict[str, bytes | Path] = field(default_factory=dict)
    cards: list[dict[str, Any]] = field(default_factory=list)
    parts: list[dict[str, Any]] = field(default_factory=list)
    lower_dpi: dict[str, float] = field(default_factory=dict)  # of pictures too large for `dpi`
    notes: list[str] = field(default_factory=list)

    def locate(self, card: Card, **where: object) -> None:
        self.cards.append({"deck": card.deck, "id": card.id, "copies": card.copies, **where})

    def add_part(self, kind: str, id: str, name: str, face: Frame) -> None:
        """Adds the picture of a board, a piece or a page of rules."""
        self.pictures[name] = face
        self.parts.append({"kind": kind, "id": id, "file": name})
        width, height = ((side + 2 * self.bleed) / 72 for side in face.size)
        if (most := floor(sqrt(_MOST_PIXELS_A_PART / (width * height)))) < self.dpi:
            self.lower_dpi[name] = most
            self.notes.append(f"{name} has {most} dpi, as it would be too large at {self.dpi:g}.")

    def picture_keys(self) -> dict[str, str]:
        """By name. Pictures that have the same key have the same bytes."""
        keys = PictureKeys()
        return {
            name: keys.of(frame, self._dpi_of(name), self.bleed, Path(name).suffix)
            for name, frame in self.pictures.items()
        }

    def encoded(self, but: Collection[str]) -> Iterator[tuple[str, bytes | Path]]:
        """Each name with its content. Pictures are encoded on other cores while the next ones are drawn."""
        wanted = [name for name in self.pictures if name not in but]
        drawn = (
            (image, dpi)
            for dpi, names in groupby(wanted, self._dpi_of)
            for image in self._images([self.pictures[name] for name in names], dpi)
        )
        with ThreadPoolExecutor(_ENCODERS) as pool:
            waiting: deque[tuple[str, Future[bytes]]] = deque()
            for at, (name, (image, dpi)) in enumerate(zip(wanted, drawn, strict=True), start=1):
                encode = as_webp if name.endswith(".webp") else partial(as_png, dpi=dpi)
                waiting.append((name, pool.submit(encode, image)))
                while len(waiting) > (_ENCODERS if at < len(wanted) else 0):
                    name, encoded = waiting.popleft()
                    yield name, encoded.result()
        yield from self.documents.items()

    def _images(self, frames: Sequence[Frame], dpi: float) -> Iterator[Image.Image]:
        return map(sheet_image, frames) if self.in_sheets else images(frames, dpi, self.bleed)

    def _dpi_of(self, name: str) -> float:
        return self.lower_dpi.get(name, self.dpi)


class FileNames:
    """Gives out file names that are legal and distinct on Windows, macOS and Linux."""

    def __init__(self) -> None:
        self._uses: dict[str, int] = {}

    def of(self, wanted: str) -> str:
        folded = unicodedata.normalize("NFC", wanted.casefold())
        kept = "".join(c if c == "_" or unicodedata.category(c)[0] in "LNM" else "-" for c in folded)
        stem = re.sub("-+", "-", kept).encode()[:_LONGEST_NAME].decode(errors="ignore").strip("-") or "card"
        name = stem = f"{stem}-card" if _RESERVED.fullmatch(stem) else stem
        while name in self._uses:
            self._uses[stem] += 1
            name = f"{stem}-{self._uses[stem]}"
        self._uses[name] = 1
        return name
