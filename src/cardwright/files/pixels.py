"""Makes the pixels of a picture's crop from its file, and packs them for a PDF."""

import zlib
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from hashlib import sha256
from io import BytesIO
from math import ceil, floor
from typing import TypeVar

from PIL import Image, ImageChops, ImageFilter, JpegImagePlugin

from cardwright.files.bitmaps import THREADS, bare_jpeg, decoders, opened, plain_strip, profile_conversion
from cardwright.model.diagnostics import InputError, UsageError
from cardwright.model.frame import Bitmap, Crop, Samples

_Result = TypeVar("_Result")

_QUALITY = 85
_QUALITY_OF_LOSSLESS = 92  # for a photo that was saved without loss
_ROWS_TRIED = 64
_PIXELS_A_BAND = 600_000
_FILTER_REACH = 2  # in pixels of the result
_SPREAD = 3  # pixels


def in_parallel(make: Callable[[Crop], _Result], crops: Iterable[Crop]) -> Iterator[_Result]:
    """The result for each crop, in order. Only a few are made ahead of the one that is asked for."""
    waiting = deque[Future[_Result]]()
    try:
        for crop in crops:
            waiting.append(decoders.submit(make, crop))
            if len(waiting) > THREADS:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        wait([job for job in waiting if not job.cancel()])


def pixels_of(crop: Crop) -> Image.Image:
    """In sRGB or grey, with opacities if the bitmap is translucent."""
    with _reopened(crop.bitmap) as (image, _):
        return _cut_out(image, crop)


def samples_of(crop: Crop, for_keeping: bool = True) -> Samples:
    """A JPEG that can print as it is keeps its bytes, and a photo that is reduced becomes a JPEG.

    Anything else loses nothing. Samples that are not `for_keeping` are packed quickly, and never with loss.
    """
    bitmap = crop.bitmap
    with _reopened(bitmap) as (image, data):
        as_it_is = bare_jpeg(image, data) if crop.is_whole and bitmap.grey == (image.mode == "L") else None
        if as_it_is and not crop.is_reduced:
            return Samples(*crop.size, bitmap.grey, as_it_is, jpeg=True)
        halves_colors = bitmap.jpeg and JpegImagePlugin.get_sampling(image) > 0
        may_be_photo = crop.is_reduced and not bitmap.translucent and image.mode not in ("1", "P")
        is_photo = for_keeping and (bitmap.jpeg or (may_be_photo and _is_photo(image)))
        pixels = _cut_out(image, crop)
    if not is_photo:
        return _deflated(pixels, 4 if for_keeping else 0)
    quality = _QUALITY if bitmap.jpeg and crop.is_reduced else _QUALITY_OF_LOSSLESS
    file = BytesIO()
    pixels.save(file, "JPEG", quality=quality, subsampling="4:2:0" if halves_colors else "4:4:4")
    if as_it_is and len(as_it_is) <= file.tell():
        return Samples(bitmap.width, bitmap.height, bitmap.grey, as_it_is, jpeg=True)
    return Samples(*crop.size, bitmap.grey, file.getvalue(), jpeg=True)


def _deflated(pixels: Image.Image, level: int) -> Samples:
    """Without loss, at that level of zlib."""
    colors, opacities, mode = zlib.compressobj(level), zlib.compressobj(level), pixels.mode.removesuffix("A")
    data, alpha = [], []
    for top in range(0, pixels.height, 256):
        area = 0, top, pixels.width, min(top + 256, pixels.height)
        strip = pixels.crop(area)
        if mode != pixels.mode:
            alpha.append(opacities.compress(strip.getchannel("A").tobytes()))
            strip = _colors_spread(pixels, area)
        data.append(colors.compress(strip.convert(mode).tobytes()))
    mask = b"".join([*alpha, opacities.flush()]) if alpha else None
    return Samples(*pixels.size, mode == "L", b"".join([*data, colors.flush()]), alpha=mask)


def _colors_spread(pixels: Image.Image, area: tuple[int, int, int, int]) -> Image.Image:
    """That area, where each clear pixel has the colour of what shows near it.

    Renderers scale colours and opacities apart, so its own colour would give a fringe to every edge.
    """
    left, top, right, bottom = area
    wider = pixels.crop((left, top - _SPREAD, right, bottom + _SPREAD))
    weighted = wider.convert(pixels.mode.replace("A", "a"))
    spread = weighted.filter(ImageFilter.BoxBlur(_SPREAD)).convert(pixels.mode)
    spread.paste(wider, mask=wider.getchannel("A").point([0, *[255] * 255]))
    return spread.crop((0, _SPREAD, spread.width, spread.height - _SPREAD))


@contextmanager
def _reopened(bitmap: Bitmap) -> Iterator[tuple[Image.Image, bytes]]:
    """The picture and its file, which must still be the one that was checked."""
    try:
        data = bitmap.read()
        if sha256(data).digest() != bitmap.file_digest:
            raise InputError("it has changed since it was checked", "try again")
        with opened(data) as (image, _):
            yield image, data
    except InputError as error:
        raise UsageError(f"`{bitmap.name}` cannot be drawn: {error.message}; {error.hint}.") from error


def _cut_out(image: Image.Image, crop: Crop) -> Image.Image:
    """It is made a band at a time, and the picture is then closed, so that little else is in memory."""
    bitmap, (width, height) = crop.bitmap, crop.size
    left, top, right, bottom = map(float, crop.edges)
    # A size is rounded up, by as much as a pixel. But a side of a few pixels has none to spare.
    excess = min(
        (right - left) / max(width - 1, 0.98 * width), (bottom - top) / max(height - 1, 0.98 * height)
    )
    excess = excess if crop.is_reduced else 1
    to_srgb, scale = profile_conversion(image), 1.0
    # A JPEG's decoder can do some of the reducing, and far quicker.
    if drafted := image.draft(
        None, (max(int(bitmap.width / excess), 1), max(int(bitmap.height / excess), 1))
    ):
        scale = drafted[1][2] / bitmap.width
    # So can averaging squares of pixels, if that does all of it or leaves the filter twice what it needs.
    excess *= scale
    square = max(int(excess if excess % 1 < 0.02 else excess / 2), 1)
    left, top, right, bottom = (edge * scale / square for edge in crop.edges)
    across, down = (right - left) / width, (bottom - top) / height
    reach = _FILTER_REACH * max(across, down, 1) if crop.is_reduced else 0
    # Inks are converted at once, and screen colours when there are fewer of them.
    early, late = (to_srgb, None) if image.mode == "CMYK" else (None, to_srgb)
    whole = Image.new(("L" if bitmap.grey else "RGB") + "A" * bitmap.translucent, crop.size, None)
    rows = max(int(_PIXELS_A_BAND / (right - left) / down / square**2), 32)
    for first in range(0, height, rows):
        count = min(rows, height - first)
        start, end = top + first * down, top + (first + count) * down
        x, y = max(floor(left - reach), 0), max(floor(start - reach), 0)
        far = min(ceil(right + reach) * square, image.width), min(ceil(end + reach) * square, image.height)
        band, mask = plain_strip(image, (x * square, y * square, *far), early, square)
        if bitmap.translucent:
            band.putalpha(mask or 255)
        if crop.is_reduced:
            edges = left - x, start - y, min(right - x, band.width), min(end - y, band.height)
            band = band.resize((width, count), Image.Resampling.BICUBIC, edges)
        if late:
            band, mask = late(band.convert("RGB")), band.getchannel("A") if bitmap.translucent else None
            if mask:
                band.putalpha(mask)
        whole.paste(band.convert(whole.mode), (0, first))
    image.close()
    return whole


def _is_photo(image: Image.Image) -> bool:
    """Line art has flat areas. In a photo, many pixels differ from the next, and by little."""
    sample = image.resize((image.width, _ROWS_TRIED), Image.Resampling.NEAREST)
    rows, _ = plain_strip(sample, (0, 0, *sample.size))
    counts = ImageChops.difference(rows, ImageChops.offset(rows, 1, 0)).convert("L").histogram()
    return sum(counts[1:32]) > 0.4 * sum(counts)
