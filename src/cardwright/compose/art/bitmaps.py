"""PNG, JPEG and WebP files to upright photos, or to the reason why they cannot be used."""

import struct
import warnings
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import NamedTuple

from PIL import ExifTags, Image, ImageOps

from cardwright.compose.art.samples import as_bitmap, in_srgb, is_srgb
from cardwright.model import limits
from cardwright.model.diagnostics import InputError
from cardwright.model.frame import Bitmap, Group, Picture
from cardwright.model.geometry import IDENTITY, Matrix, scaling, translation
from cardwright.model.units import Box, Size

_FORMATS = ("PNG", "JPEG", "WEBP")
# What each EXIF orientation does to x and y.
_TURNS = {
    2: (-1, 0, 0, 1),
    3: (-1, 0, 0, -1),
    4: (1, 0, 0, -1),
    5: (0, 1, 1, 0),
    6: (0, 1, -1, 0),
    7: (0, -1, -1, 0),
    8: (0, -1, 1, 0),
}
_OTHER_FORMATS = {b"GIF8": "GIF", b"%PDF": "PDF", b"8BPS": "Photoshop", b"II*\0": "TIFF", b"MM\0*": "TIFF"}


class Photo(NamedTuple):
    """`turn` stands the bitmap upright and fills a box of `size`, which counts the file's own pixels."""

    bitmap: Bitmap
    size: Size
    turn: Matrix

    def art(self) -> Group:
        return Group((Picture(self.bitmap, Box(0, 0, self.bitmap.width, self.bitmap.height)),), self.turn)


def is_bitmap(data: bytes) -> bool:
    return data.startswith((b"\x89PNG", b"\xff\xd8", b"RIFF"))


def plain_file(data: bytes) -> tuple[str, bytes]:
    """The format, such as `png`, and the file of the picture, upright and in sRGB as resvg needs it."""
    with _opened(data, limits.PIXELS) as image:
        kind, is_upright = str(image.format).lower().replace("mpo", "jpeg"), _turn(image) == IDENTITY
        if is_upright and is_srgb(image):
            return kind, data
        plain, file = in_srgb(image), BytesIO()
        if not is_upright:
            plain.getexif()[ExifTags.Base.Orientation] = image.getexif()[ExifTags.Base.Orientation]
            ImageOps.exif_transpose(plain, in_place=True)
        kind = "jpeg" if kind == "jpeg" else "png"
        plain.save(file, kind, quality=95, compress_level=1)
    return kind, file.getvalue()


def upright_size(data: bytes) -> Size:
    with _opened(data, limits.PIXELS) as image:
        return Size(*image.size) if _turn(image).a else Size(*reversed(image.size))


def read_bitmap(data: bytes, most_pixels: int = limits.PIXELS, smaller_by: int = 1) -> Photo:
    """`smaller_by`, a power of two, divides the pixels along each side."""
    with _opened(data, most_pixels) as image:
        (width, height), turn = image.size, _turn(image)
        bitmap = as_bitmap(image, data, smaller_by)
    size = Size(width, height) if turn.a else Size(height, width)
    shift = translation(size.width * (turn.a + turn.c < 0), size.height * (turn.b + turn.d < 0))
    return Photo(bitmap, size, scaling(width / bitmap.width, height / bitmap.height).then(turn).then(shift))


@contextmanager
def _opened(data: bytes, most_pixels: int) -> Iterator[Image.Image]:
    too_large = InputError(f"it has more than {limits.PIXELS // 10**6} megapixels", "scale it down")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # our own limit stands in for Pillow's
            image = Image.open(BytesIO(data), formats=_FORMATS)
            if image.width * image.height > most_pixels:
                raise too_large
            yield image
    except Image.DecompressionBombError as error:
        raise too_large from error
    except MemoryError as error:
        raise InputError("it is too large for this machine's memory", "scale it down") from error
    except (OSError, SyntaxError, ValueError, EOFError, IndexError, struct.error, zlib.error) as error:
        raise _unreadable(data) from error


def _unreadable(data: bytes) -> InputError:
    if data.startswith(b"version https://git-lfs"):
        return InputError("it is a Git LFS pointer, not the picture itself", "run `git lfs pull`")
    other = "HEIC or AVIF" if data[4:8] == b"ftyp" else _OTHER_FORMATS.get(data[:4])
    message = f"it is a {other} file" if other else "it is not a whole PNG, JPEG, WebP or SVG picture"
    return InputError(message, "export it again as PNG, JPEG, WebP or SVG")


def _turn(image: Image.Image) -> Matrix:
    try:
        notes = Image.Image.getexif(image)  # a PNG's own method would decode the whole picture
        return Matrix(*_TURNS[int(notes[ExifTags.Base.Orientation])], 0, 0)
    except (KeyError, OSError, SyntaxError, ValueError, TypeError, struct.error):
        return IDENTITY  # as viewers do, when only the camera's notes are damaged
