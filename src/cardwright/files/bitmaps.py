"""The reader of PNG, JPEG and WebP files. It gives an upright photo, or says why a file cannot be used."""

import re
import struct
import warnings
import zlib
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, nullcontext
from functools import partial
from hashlib import sha256
from io import BytesIO
from math import ceil
from threading import Lock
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
_PIXELS_A_STRIP = 500_000
# Only one picture of more pixels is decoded at a time. A large JPEG is mostly decoded at half its size.
_VAST, _VAST_JPEG = 13_000_000, 26_000_000
# A JPEG file is a row of segments, each after a marker. These markers come with a length, or end the picture.
_MARKER = re.compile(rb"\xff[\xc0-\xcf\xd8-\xfe]")
_START, _END, _SCAN, _JFIF, _ADOBE = 0xD8, 0xD9, 0xDA, 0xE0, 0xEE
_DECODING_TABLES = {*range(0xC0, 0xD0), *range(0xDB, 0xE0)}
_BARE_JFIF = b"\xff\xe0\0\x10JFIF\0\1\1\0\0\1\0\1\0\0"
_BARE_ADOBE = b"\xff\xee\0\x0eAdobe\0\x64\0\0\0\0"

# Each thread that has held a photo keeps some of that memory, so the same two decode them all.
THREADS = 2
decoders = ThreadPoolExecutor(THREADS)
# The system takes such a block back at once, unlike Pillow's usual ones.
Image.core.set_block_size(64 << 20)  # type: ignore[attr-defined]
_opening, _decoding_vast = Lock(), Lock()
# By file and reduction, so that another language or an edit in the preview decodes nothing again.
_looks: dict[tuple[bytes, int], tuple[tuple[int, int], str, bool]] = {}
_MOST_LOOKS = 20_000

_Strip = tuple[Image.Image, Image.Image | None]
_Conversion = Callable[[Image.Image], Image.Image]


class Photo(NamedTuple):
    """A bitmap read from a file.

    It fills `box`, which `turn` stands upright at `size`. That counts the file's own pixels.
    """

    bitmap: Bitmap
    box: Box
    size: Size
    turn: Matrix

    def art(self) -> Group:
        return Group((Picture(self.bitmap, self.box),), self.turn)


def is_bitmap(data: bytes) -> bool:
    return data.startswith((b"\x89PNG", b"\xff\xd8", b"RIFF"))


def plain_file(data: bytes) -> tuple[str, bytes]:
    """The format, such as `png`, and the file of the picture, upright and in sRGB as resvg needs it."""
    with opened(data) as (image, turn):
        kind, is_upright = str(image.format).lower().replace("mpo", "jpeg"), turn == IDENTITY
        to_srgb = profile_conversion(image)
        if is_upright and image.mode != "CMYK" and not to_srgb:
            return kind, data
        plain, file = _joined(_strips(image, to_srgb), image.size, image.has_transparency_data), BytesIO()
        if not is_upright:
            plain.getexif()[ExifTags.Base.Orientation] = image.getexif()[ExifTags.Base.Orientation]
            ImageOps.exif_transpose(plain, in_place=True)
        kind = "jpeg" if kind == "jpeg" else "png"
        plain.save(file, kind, quality=95, compress_level=1)
    return kind, file.getvalue()


def upright_size(data: bytes) -> Size:
    with opened(data) as (image, turn):
        return Size(*image.size) if turn.a else Size(*reversed(image.size))


def read_bitmap(
    data: bytes,
    most_pixels: int = limits.PIXELS,
    smaller_by: int = 1,
    name: str = "",
    read: Callable[[], bytes] | None = None,
) -> Photo:
    """The bitmap keeps `data`, unless it can `read` it again.

    Its look is taken with the pixels along each side divided by `smaller_by`, a power of two.
    """
    file_digest = sha256(data).digest()
    with opened(data, most_pixels) as (image, turn):
        (width, height), grey, jpeg = image.size, _is_grey(image), is_jpeg(image)
        if not (known := _looks.get((file_digest, smaller_by))):
            if len(_looks) > _MOST_LOOKS:
                _looks.clear()
            known = _looks[file_digest, smaller_by] = _look(image, data, smaller_by)
        image.close()
    (across, down), digest, translucent = known
    read, look = read or partial(bytes, data), f"{across} {down} {digest}"
    bitmap = Bitmap(name, read, file_digest, look, width, height, grey, translucent, jpeg)
    size = Size(width, height) if turn.a else Size(height, width)
    shift = translation(size.width * (turn.a + turn.c < 0), size.height * (turn.b + turn.d < 0))
    upright = scaling(width / across, height / down).then(turn).then(shift)
    return Photo(bitmap, Box(0, 0, across, down), size, upright)


@contextmanager
def opened(data: bytes, most_pixels: int = limits.PIXELS) -> Iterator[tuple[Image.Image, Matrix]]:
    """The picture, not yet decoded, and what stands it upright. Any fault in it raises `InputError`."""
    too_large = InputError(f"it has more than {limits.PIXELS // 10**6} megapixels", "scale it down")
    try:
        with _opening, warnings.catch_warnings():  # which is not safe in two threads at once
            warnings.simplefilter("ignore")  # our own limit stands in for Pillow's
            image = Image.open(BytesIO(data), formats=_FORMATS)
            turn = _turn(image)
        if image.width * image.height > most_pixels:
            raise too_large
        vast = _VAST_JPEG if is_jpeg(image) else _VAST
        with _decoding_vast if image.width * image.height > vast else nullcontext():
            yield image, turn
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


def _look(image: Image.Image, data: bytes, smaller_by: int) -> tuple[tuple[int, int], str, bool]:
    """The reduced size, a digest of those pixels, and whether any is clear. `data` is the picture's file.

    Manifests hold hashes of these, so any change here would make `--changed-since` reprint every picture.
    """
    (width, height), to_srgb = image.size, profile_conversion(image)
    if smaller_by == 1 and (bare := bare_jpeg(image, data)):
        image.draft(None, (1, 1))  # it is decoded only to see that it is whole
        image.load()
        return (width, height), sha256(bare).hexdigest(), False
    if is_jpeg(image):  # its decoder can do some of the reducing, and far quicker
        image.draft(None, (max(width // smaller_by, 1), max(height // smaller_by, 1)))
        smaller_by = max(smaller_by // round(max(width, height) / max(image.size)), 1)
    size = ceil(image.width / smaller_by), ceil(image.height / smaller_by)
    reduced = _strips(image, to_srgb, smaller_by)
    if is_jpeg(image):
        # Where it can, it is converted in place.
        whole = _joined(reduced, size, False, image if (image.mode, smaller_by) == ("RGB", 1) else None)
        whole.info, file = {}, BytesIO()
        whole.save(file, "JPEG", quality=92, subsampling="4:4:4")
        return size, sha256(file.getvalue()).hexdigest(), False
    digest, masks = sha256(), []
    for strip, mask in reduced:
        digest.update(strip.tobytes())
        masks += [mask] if mask else []
    translucent = any(mask.getextrema() != (255, 255) for mask in masks)
    for mask in masks if translucent else ():
        digest.update(mask.tobytes())
    return size, digest.hexdigest(), translucent


def is_jpeg(image: Image.Image) -> bool:
    return image.format in ("JPEG", "MPO")


def bare_jpeg(image: Image.Image, data: bytes) -> bytes | None:
    """The file's pixels alone, if it is a JPEG whose colours need no converting."""
    is_ready = is_jpeg(image) and image.mode in ("L", "RGB") and not profile_conversion(image)
    return _bare(data) if is_ready else None


def _is_grey(image: Image.Image) -> bool:
    return image.mode in ("1", "L", "LA") or image.mode.startswith("I")


def _strips(image: Image.Image, to_srgb: _Conversion | None, smaller_by: int = 1) -> Iterator[_Strip]:
    image.load()
    rows = max(_PIXELS_A_STRIP // image.width // smaller_by, 1) * smaller_by
    for top in range(0, image.height, rows):
        yield plain_strip(image, (0, top, image.width, min(top + rows, image.height)), to_srgb, smaller_by)


def plain_strip(
    image: Image.Image,
    area: tuple[int, int, int, int],
    to_srgb: _Conversion | None = None,
    smaller_by: int = 1,
) -> _Strip:
    """An area of the picture in eight bits of grey or RGB, and its opacities if it has any."""
    grey = _is_grey(image)
    strip, mask = _eight_bits(image.crop(area), grey)
    if to_srgb or strip.mode == "CMYK":
        strip = to_srgb(strip) if to_srgb else strip.convert("RGB")
    if smaller_by > 1:
        if mask:  # reduced together, so that the colour of clear pixels does not seep in
            strip.putalpha(mask)
        strip, mask = _eight_bits(strip.reduce(smaller_by), grey)
    return strip, mask


def _joined(
    parts: Iterable[_Strip], size: tuple[int, int], translucent: bool, whole: Image.Image | None = None
) -> Image.Image:
    """One picture of all the strips."""
    top = 0
    for strip, mask in parts:
        if translucent:
            strip.putalpha(mask or 255)
        whole = whole or Image.new(strip.mode, size, None)
        whole.paste(strip, (0, top))
        top += strip.height
    assert whole
    return whole


def _eight_bits(strip: Image.Image, grey: bool) -> _Strip:
    """Its colours, and its opacities if it has any."""
    if strip.mode.startswith("I"):
        wide, clear = strip.convert("I"), strip.info.get("transparency")
        mask = None if clear is None else wide.point([255 * (at != clear) for at in range(65536)], "L")
        return wide.point(lambda sample: sample / 257 + 0.5).convert("L"), mask
    if not strip.has_transparency_data:
        return strip if strip.mode in ("CMYK", "RGB", "L") else strip.convert("L" if grey else "RGB"), None
    strip = strip.convert("RGBA")
    return strip.convert("L" if grey else "RGB"), strip.getchannel("A")


def profile_conversion(image: Image.Image) -> _Conversion | None:
    """For a picture whose colours are those of a press, or of a wider screen than sRGB."""
    if _is_grey(image) or not image.info.get("icc_profile"):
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
