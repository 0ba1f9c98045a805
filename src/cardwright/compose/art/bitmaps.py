"""The reader of PNG, JPEG and WebP files. It gives an upright photo, or says why a file cannot be used."""

import re
import struct
import warnings
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from io import BytesIO
from math import ceil
from typing import NamedTuple

from PIL import ExifTags, Image, ImageOps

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

# A picture is converted a strip at a time, so that only one whole copy of it is ever in memory.
_PIXELS_A_STRIP = 2_000_000
_JPEG_QUALITY = 92
# A JPEG file is a row of segments, each after a marker. These markers come with a length, or end the picture.
_MARKER = re.compile(rb"\xff[\xc0-\xcf\xd8-\xfe]")
_START, _END, _SCAN, _JFIF, _ADOBE = 0xD8, 0xD9, 0xDA, 0xE0, 0xEE
_DECODING_TABLES = {*range(0xC0, 0xD0), *range(0xDB, 0xE0)}
_BARE_JFIF = b"\xff\xe0\0\x10JFIF\0\1\1\0\0\1\0\1\0\0"
_BARE_ADOBE = b"\xff\xee\0\x0eAdobe\0\x64\0\0\0\0"

_Strip = tuple[Image.Image, Image.Image | None]
_Conversion = Callable[[Image.Image], Image.Image]


class Photo(NamedTuple):
    """A bitmap read from a file.

    `turn` stands it upright and fills a box of `size`, which counts the file's own pixels.
    """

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
        if is_upright and _is_srgb(image):
            return kind, data
        plain, file = _in_srgb(image), BytesIO()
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
        bitmap = _as_bitmap(image, data, smaller_by)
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


def _as_bitmap(image: Image.Image, data: bytes, smaller_by: int) -> Bitmap:
    """`data` is the picture's file. A JPEG stays one, with the very same pixels where it can."""
    (width, height), is_jpeg = image.size, image.format in ("JPEG", "MPO")
    grey = _is_grey(image)
    to_srgb = None if grey else _profile_conversion(image)
    is_ready = is_jpeg and image.mode in ("L", "RGB") and not to_srgb and smaller_by == 1
    if is_ready and (bare := _bare(data)):
        image.draft(None, (1, 1))  # it is decoded only to see that it is whole
        image.load()
        return Bitmap(width, height, grey, bare, jpeg=True)
    if is_jpeg:  # its decoder can do some of the reducing, and far quicker
        image.draft(None, (max(width // smaller_by, 1), max(height // smaller_by, 1)))
        smaller_by = max(smaller_by // round(max(width, height) / max(image.size)), 1)
    image.load()
    size = ceil(image.width / smaller_by), ceil(image.height / smaller_by)
    strips = _strips(image, grey, to_srgb, smaller_by)
    return _as_jpeg(strips, size, grey) if is_jpeg else _deflated(strips, size, grey)


def _is_srgb(image: Image.Image) -> bool:
    return _is_grey(image) or (image.mode != "CMYK" and not _profile_conversion(image))


def _in_srgb(image: Image.Image) -> Image.Image:
    grey = _is_grey(image)
    whole, top = Image.new("RGBA" if image.has_transparency_data else "RGB", image.size), 0
    for strip, mask in _strips(image, grey, None if grey else _profile_conversion(image), 1):
        if mask:
            strip.putalpha(mask)
        whole.paste(strip, (0, top))
        top += strip.height
    return whole


def _is_grey(image: Image.Image) -> bool:
    return image.mode in ("1", "L", "LA") or image.mode.startswith("I")


def _strips(image: Image.Image, grey: bool, to_srgb: _Conversion | None, smaller_by: int) -> Iterator[_Strip]:
    rows = max(_PIXELS_A_STRIP // image.width // smaller_by, 1) * smaller_by
    for top in range(0, image.height, rows):
        strip, mask = _eight_bits(image.crop((0, top, image.width, min(top + rows, image.height))), grey)
        strip = to_srgb(strip) if to_srgb else strip.convert("L" if grey else "RGB")
        if smaller_by > 1:
            if mask:  # reduced together, so that the colour of clear pixels does not seep in
                strip.putalpha(mask)
            strip, mask = _eight_bits(strip.reduce(smaller_by), grey)
        yield strip, mask


def _as_jpeg(strips: Iterable[_Strip], size: tuple[int, int], grey: bool) -> Bitmap:
    whole, top, file = Image.new("L" if grey else "RGB", size), 0, BytesIO()
    for strip, _ in strips:
        whole.paste(strip, (0, top))
        top += strip.height
    whole.save(file, "JPEG", quality=_JPEG_QUALITY, subsampling="4:4:4")
    return Bitmap(*size, grey, file.getvalue(), jpeg=True)


def _deflated(strips: Iterable[_Strip], size: tuple[int, int], grey: bool) -> Bitmap:
    colors, opacities, translucent = zlib.compressobj(4), zlib.compressobj(4), False
    samples, alpha = BytesIO(), BytesIO()
    for strip, mask in strips:
        samples.write(colors.compress(strip.tobytes()))
        if mask:
            translucent = translucent or mask.getextrema() != (255, 255)
            alpha.write(opacities.compress(mask.tobytes()))
    samples.write(colors.flush())
    alpha.write(opacities.flush())
    return Bitmap(*size, grey, samples.getvalue(), alpha=alpha.getvalue() if translucent else None)


def _eight_bits(strip: Image.Image, grey: bool) -> _Strip:
    """Its colours, and its opacities if it has any."""
    if strip.mode.startswith("I"):
        wide, clear = strip.convert("I"), strip.info.get("transparency")
        mask = None if clear is None else wide.point([255 * (at != clear) for at in range(65536)], "L")
        return wide.point(lambda sample: sample / 257 + 0.5).convert("L"), mask
    if not strip.has_transparency_data:
        return strip if strip.mode == "CMYK" else strip.convert("L" if grey else "RGB"), None
    strip = strip.convert("RGBA")
    return strip.convert("L" if grey else "RGB"), strip.getchannel("A")


def _profile_conversion(image: Image.Image) -> _Conversion | None:
    """For a picture whose colours are those of a press, or of a wider screen than sRGB."""
    if not image.info.get("icc_profile"):
        return None
    from PIL import ImageCms

    try:
        profile = ImageCms.ImageCmsProfile(BytesIO(image.info["icc_profile"]))
        if "srgb" in ImageCms.getProfileDescription(profile).lower():
            return None
        mode = "CMYK" if image.mode == "CMYK" else "RGB"
        return ImageCms.buildTransform(profile, ImageCms.createProfile("sRGB"), mode, "RGB").apply
    except (OSError, ImageCms.PyCMSError):
        return None  # as viewers do with a damaged profile


def _bare(jpeg: bytes) -> bytes | None:
    """Only what decodes the first picture: no camera notes, thumbnail, further frame or appended file.

    None if that picture has no end marker, since nothing then tells its pixels from what follows.
    """
    kept, marker = [jpeg[:2]], _MARKER.search(jpeg, 2)
    while marker and (kind := marker[0][1]) != _START:
        if kind == _END:
            return b"".join([*kept, marker[0]])
        start, body = marker.start(), marker.end() + 2
        end = marker.end() + int.from_bytes(jpeg[marker.end() : body])
        marker = _MARKER.search(jpeg, end)
        if kind in _DECODING_TABLES:
            kept.append(jpeg[start:end])
        elif kind == _SCAN and marker:
            kept.append(jpeg[start : marker.start()])
        # These two say whether the samples are RGB or YCbCr, and have room for much else.
        elif kind == _JFIF and jpeg.startswith(b"JFIF\0", body):
            kept.append(_BARE_JFIF)
        elif kind == _ADOBE and jpeg.startswith(b"Adobe", body) and end - body >= 12:
            kept.append(_BARE_ADOBE + jpeg[body + 11 : body + 12])
    return None
