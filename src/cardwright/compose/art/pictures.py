"""A game's pictures: its picture files, each read once, and its own cards, named `card:ID` and `back:ID`."""

import posixpath
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from itertools import pairwise
from operator import is_
from pathlib import Path
from typing import TYPE_CHECKING

from cardwright.compose.art.drawing import Drawing
from cardwright.files.reading import locate, read_bytes
from cardwright.files.workbook_pictures import is_in_workbook, read_workbook_picture
from cardwright.model import limits
from cardwright.model.diagnostics import InputError, suggest
from cardwright.model.file_source import DISK, FileSource
from cardwright.model.frame import WHITE, Color, Faces, Frame, Group, Item, Picture, Shape, Stroke
from cardwright.model.game import Card
from cardwright.model.geometry import rectangle
from cardwright.model.paths import file_and_object, is_picture
from cardwright.model.places import Span
from cardwright.model.units import MM, Box, Size
from cardwright.typeset.library import INSTALLED, Library

if TYPE_CHECKING:
    from cardwright.compose.art.svg.drawings import Svg


_USUAL_ROOM = Size(500, 500)  # a rulebook's picture may span its page
_FEWEST_PIXELS_A_SIDE = 750
_DECODED_AHEAD = 2

_CORNER = 3.5 * MM
_EDGE = Stroke(Color(0.62, 0.62, 0.62), 0.3 * MM)


class _BitmapFile:
    """A PNG, JPEG or WebP file. It is read again whenever its pixels are needed."""

    def __init__(self, name: str, read: Callable[[], bytes], data: bytes) -> None:
        from cardwright.files.bitmaps import upright_size

        self._name, self._read = name, read
        self._size = upright_size(data)
        self._drawings: dict[int, Future[Drawing]] = {}

    def drawing(self, room: Size, cover: bool) -> Future[Drawing]:
        """It is decoded on another thread, to see that it is whole and to take its look."""
        from cardwright.files.bitmaps import decoders

        size = self._size
        points_a_pixel = (max if cover else min)(room.width / size.width, room.height / size.height)
        needed = max(max(size) * points_a_pixel * limits.DPI / 72, _FEWEST_PIXELS_A_SIDE)
        # Only by halves, so that the look of a picture at many sizes is taken only a few times.
        smaller_by = 1 << max(int(max(size) / needed).bit_length() - 1, 0)
        if smaller_by not in self._drawings:
            self._drawings[smaller_by] = decoders.submit(self._decoded, smaller_by)
        return self._drawings[smaller_by]

    def _decoded(self, smaller_by: int) -> Drawing:
        from cardwright.files.bitmaps import read_bitmap

        photo = read_bitmap(self._read(), smaller_by=smaller_by, name=self._name, read=self._read)
        return Drawing(photo.size, photo.art())


class Pictures:
    """The pictures of one game. Each file is read once, when it is first asked for."""

    def __init__(self, folder: Path, files: FileSource = DISK) -> None:
        self._folder, self._source = folder, files
        self._files: dict[str, Svg | _BitmapFile | InputError] = {}
        self._read_as: dict[tuple[Path, str], Svg | _BitmapFile] = {}
        self._credited: dict[Group, Group] = {}
        # Pictures that are no file, by the word before the colon in names such as `card:duke`.
        self.makers: dict[str, Callable[[str], Drawing]] = {}
        self._following: Callable[[], dict[str, str]] = dict

    def expect(self, cards: Sequence[Card]) -> None:
        """These are drawn next, so the pictures that they name can be decoded a little ahead."""
        if self._source.located is None:  # which must list only what is used
            self._following = cache(partial(_following, cards))

    def anew(self) -> "Pictures":
        """It shares the files that were read, but has no makers and has not been asked for anything."""
        new = Pictures(self._folder, self._source)
        new._files, new._read_as = self._files, self._read_as
        return new

    def __reduce__(self) -> tuple[object, ...]:
        """Another process reads the files again."""
        return Pictures, (self._folder, self._source)

    def drawing(
        self,
        name: str,
        color: Color,
        room: Size = _USUAL_ROOM,
        span: Span | None = None,
        *,
        cover: bool = False,
        as_icon: bool = False,
        fonts: Library = INSTALLED,
    ) -> Drawing:
        """`color` is what `currentColor` means in an SVG, and `span` is where the picture is asked for."""
        kind, colon, rest = name.partition(":")
        if colon and kind in self.makers:
            return self.makers[kind](rest)
        file = self._file(name)
        if isinstance(file, InputError):
            raise InputError(file.message, file.hint)
        try:
            if isinstance(file, _BitmapFile):
                coming = file.drawing(room, cover)
                self._decode_after(name, room, cover)
                drawing = coming.result()
            else:
                drawing = file.drawing(color, room, cover, as_icon, fonts)
        except InputError as error:
            refusal = self._files[name] = _unusable(name, error)
            raise refusal from error
        doubts = tuple(InputError(f"`{name}` may look wrong: {d.message}", d.hint) for d in drawing.doubts)
        # An SVG keeps the first place that asked for it, so that the PDF stores it only once.
        if drawing.art not in self._credited or not drawing.art.shared:
            self._credited[drawing.art] = _credited(drawing.art, name, span)
        return drawing._replace(art=self._credited[drawing.art], doubts=doubts)

    def _decode_after(self, name: str, room: Size, cover: bool) -> None:
        """The next cards' pictures will most likely have the same room."""
        for _ in range(_DECODED_AHEAD):
            name = self._following().get(name, "")
            if name and name not in self._files and isinstance(file := self._file(name), _BitmapFile):
                file.drawing(room, cover)

    def _file(self, name: str) -> "Svg | _BitmapFile | InputError":
        if name not in self._files:
            try:
                self._files[name] = self._read(name)
            except InputError as error:
                self._files[name] = error
        return self._files[name]

    def _read(self, name: str) -> "Svg | _BitmapFile":
        if name.lower().startswith(("http://", "https://")):
            raise InputError(
                f"`{name}` is a web address", "save the picture in the game's folder, and name that file"
            )
        file, id = file_and_object(name)
        is_svg = file.lower().endswith(".svg")
        limit = limits.TEXT_FILE_BYTES if is_svg else limits.PICTURE_FILE_BYTES
        if is_in_workbook(name):
            path, read = Path(name), partial(read_workbook_picture, self._folder, name, limit, self._source)
        else:
            path = self._locate(file).resolve()
            read = partial(read_bytes, path, limit, self._source)
        if (path, id) not in self._read_as:
            data = read()
            try:
                self._read_as[path, id] = (
                    self._svg(file, id, data) if is_svg else _BitmapFile(name, read, data)
                )
            except InputError as error:
                raise _unusable(name, error) from error
        return self._read_as[path, id]

    def _locate(self, name: str) -> Path:
        """An expansion has its base's pictures, but for those that it replaces."""
        try:
            return locate(self._folder, name, self._source)
        except InputError:
            if base := self._source.base_folder:
                with suppress(InputError):
                    return locate(base, name)
            raise

    def _svg(self, name: str, id: str, data: bytes) -> "Svg":
        from cardwright.compose.art.svg.drawings import Svg

        def read_link(link: str) -> bytes:
            beside = posixpath.join(posixpath.dirname(name.replace("\\", "/")), link)
            return read_bytes(self._locate(beside), limits.PICTURE_FILE_BYTES, self._source)

        return Svg(data, read_link, id)


def _following(cards: Sequence[Card]) -> dict[str, str]:
    """For each bitmap that a card names, the next one in the same field."""
    by_field: dict[str, dict[str, None]] = {}
    for card in cards:
        for field, name in card.fields.items():
            if isinstance(name, str) and is_picture(name) and ".svg" not in name.lower():
                by_field.setdefault(field, {})[name] = None
    return dict(pair for names in by_field.values() for pair in pairwise(names))


def _credited(art: Group, name: str, span: Span | None) -> Group:
    """With the name and the place on each of its pictures; the same group, if it has none."""

    def credited(item: Item) -> Item:
        if isinstance(item, Picture):
            return item._replace(span=span, name=name)
        return _credited(item, name, span) if isinstance(item, Group) else item

    items = tuple(map(credited, art.items))
    return art if all(map(is_, items, art.items)) else replace(art, items=items)


def _unusable(name: str, cause: InputError) -> InputError:
    return InputError(f"`{name}` cannot be used: {cause.message}", cause.hint)


def miniatures(cards: Sequence[Faces]) -> dict[str, Callable[[str], Drawing]]:
    @cache
    def by_id() -> dict[str, Faces]:
        first_of_each = {faces.card.base_id: faces for faces in reversed(cards)}
        return first_of_each | {faces.card.id: faces for faces in cards}

    def faces_of(id: str) -> Faces:
        if id not in by_id():
            raise InputError(f"there is no card `{id}` to show", suggest(id, by_id()))
        return by_id()[id]

    def back(id: str) -> Drawing:
        frame = faces_of(id).back
        if frame is None:
            raise InputError(f"the card `{id}` has no back", f"show its front with `card:{id}`")
        return _cut_out(frame)

    return {"card": cache(lambda id: _cut_out(faces_of(id).front)), "back": cache(back)}


def part_miniature(face: Frame | None, *, edged: bool) -> Drawing:
    """A board, or a piece, which draws its own edge. One that failed to be drawn is blank."""
    face = face or Frame(Size(MM, MM), ())
    return _cut_out(face, 0, _EDGE if edged else None)


def _cut_out(face: Frame, corner: float = _CORNER, line: Stroke | None = _EDGE) -> Drawing:
    edge = face.cut or rectangle(Box(0, 0, *face.size), corner)
    items = (Shape(edge, WHITE), Group(face.items, clip=edge), Shape(edge, None, line))
    return Drawing(face.size, Group(items, shared=True))
