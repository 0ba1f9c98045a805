"""Turns sRGB into the four inks of a press, through the ICC profile that the shop supplies."""

import os
import zlib
from collections.abc import Callable
from dataclasses import replace
from hashlib import sha256
from io import BytesIO
from itertools import pairwise
from pathlib import Path
from threading import Lock
from typing import Any

from PIL import Image, ImageChops, ImageCms, ImageMath

from cardwright.files.pixels import pixels_of
from cardwright.files.reading import read_bytes
from cardwright.model.diagnostics import InputError, UsageError
from cardwright.model.frame import Bitmap, Color, Crop, Gradient, Samples
from cardwright.write.pdf.colors import RGB, Colors, Components

_LARGEST_PROFILE = 50 * 10**6  # bytes
_ADVICE = "Ask the shop for its CMYK output profile, a file that ends in .icc or .icm."
# A straight blend in RGB is a curve in CMYK, so each is cut into this many straight pieces.
_PIECES_A_BLEND = 16
# Out of 255. A colour is black if no component is over the first, and they lie within the second.
_BLACK_LIGHTEST, _BLACK_SPREAD = 64, 32
_GREY_SPREAD = 6
_ROWS_A_STRIP = 128  # sums of inks take many times the memory of their pixels
_WORST_GREY = 96  # how far a grey may be from itself, once printed and read back

Inks = tuple[int, ...]  # cyan, magenta, yellow and black, each out of 255


class _Opened(ImageCms.ImageCmsProfile):
    """Pillow writes the profile out for each picture that it converts, which is slow, and fails for some."""

    def tobytes(self) -> bytes:
        return b""


class Profile:
    """A CMYK output profile, read from a file and tried."""

    def __init__(self, path: Path) -> None:
        if not os.path.isfile(path):  # noqa: PTH113 - it is false, rather than an error, for an impossible name
            raise UsageError(f"there is no file `{path}`. {_ADVICE}")
        try:
            self.data = read_bytes(path, _LARGEST_PROFILE)
        except InputError as error:
            raise UsageError(f"{error.message}. {_ADVICE}") from error
        try:
            opened, srgb = _Opened(BytesIO(self.data)), ImageCms.createProfile("sRGB")
            if (space := opened.profile.xcolor_space.strip()) != "CMYK":
                raise UsageError(f"`{path}` is a profile for {space}, not for CMYK. {_ADVICE}")
            if opened.profile.device_class != "prtr":
                raise UsageError(f"`{path}` is not the profile of a printer. {_ADVICE}")
            if len(self.data) < int.from_bytes(self.data[:4]):
                raise OSError("it is shorter than its header says")
            intent = ImageCms.Intent.RELATIVE_COLORIMETRIC
            flags = ImageCms.Flags.BLACKPOINTCOMPENSATION | ImageCms.Flags.HIGHRESPRECALC
            self.to_inks = ImageCms.buildTransform(srgb, opened, "RGB", "CMYK", intent, flags)
            to_screen = ImageCms.buildTransform(opened, srgb, "CMYK", "RGB", intent, flags)
            greys = Image.frombytes("L", (256, 1), bytes(range(256)))
            printed = to_screen.apply(self.to_inks.apply(greys.convert("RGB")))
            if max(ImageChops.difference(printed, greys.convert("RGB")).tobytes()) > _WORST_GREY:
                raise OSError("its tables do not give greys back")
            self.name = " ".join((opened.profile.profile_description or "CMYK").split())
        except (OSError, ValueError, ImageCms.PyCMSError) as error:
            raise UsageError(f"`{path}` is damaged, or is not an ICC profile. {_ADVICE}") from error
        tints = Image.frombytes("CMYK", (256, 1), b"".join(bytes((0, 0, 0, tint)) for tint in range(256)))
        self._greys = to_screen.apply(tints).convert("L").tobytes()

    def tint(self, grey: float) -> int:
        """How much black ink alone comes nearest to a grey."""
        return min(range(256), key=lambda tint: abs(self._greys[tint] - grey))


class Cmyk(Colors):
    """The inks of one press, never more than `limit` percent of them in one place.

    `most_asked` is the highest total that the profile has given so far, before it was limited.
    """

    space = "/DeviceCMYK"
    fill_operator, stroke_operator = "k", "K"

    def __init__(self, profile: Profile, limit: float) -> None:
        self.profile, self.limit, self.most_asked = profile, limit, 0.0
        self.output_intent = profile.name, profile.data
        self._most = int(limit * 255 / 100)
        self._inks: dict[tuple[Components, bool], Inks] = {}
        self._in_inks: set[Bitmap] = set()
        self._separating = Lock()

    def components(self, color: Color, fine: bool = False) -> Components:
        key = color[:3], fine
        if key not in self._inks:
            self._inks[key] = self._inks_of(bytes(round(255 * min(max(c, 0), 1)) for c in color[:3]), fine)
        return tuple(ink / 255 for ink in self._inks[key])

    def ramp(self, gradient: Gradient) -> tuple[list[Components], list[float]]:
        colors, bounds = RGB.ramp(gradient)
        ramp, places = [colors[0]], [0.0]
        for (first, second), (start, end) in zip(pairwise(colors), pairwise([0, *bounds, 1]), strict=False):
            pieces = _PIECES_A_BLEND if first != second and end - start > 0.001 else 1
            for share in (piece / pieces for piece in range(1, pieces + 1)):
                ramp.append(tuple(a + (b - a) * share for a, b in zip(first, second, strict=True)))
                places.append(start + (end - start) * share)
        return [self.components(Color(*color)) for color in ramp], places[1:-1]

    def samples(self, crop: Crop, for_keeping: bool) -> tuple[Samples, str]:
        """Stored without loss, as a JPEG's errors would break the limit."""
        if crop.bitmap in self._in_inks:
            return Samples(crop.bitmap.width, crop.bitmap.height, False, crop.bitmap.read()), self.space
        image = pixels_of(crop)
        alpha = zlib.compress(image.getchannel("A").tobytes()) if crop.bitmap.translucent else None
        with self._separating:  # it takes much memory, and changes `most_asked`
            inks = self._separated(image.convert("RGB"))
        data = zlib.compress(inks.tobytes(), 4 if for_keeping else 0)
        return Samples(*crop.size, False, data, alpha=alpha), self.space

    def bitmap_of(self, inks: Image.Image, keep: Callable[[bytes], Path]) -> Bitmap:
        """A picture that is in CMYK already. It can be drawn only whole, and only with these colours.

        `keep` puts its data in a file.
        """
        self._limit(inks)
        data = zlib.compress(inks.tobytes())
        digest = sha256(f"{inks.size}".encode() + data)
        bitmap = Bitmap("", keep(data).read_bytes, digest.digest(), digest.hexdigest(), *inks.size)
        self._in_inks.add(bitmap)
        return bitmap

    def _inks_of(self, rgb: bytes, fine: bool) -> Inks:
        spread = max(rgb) - min(rgb)
        if fine and max(rgb) <= _BLACK_LIGHTEST and spread <= _BLACK_SPREAD:
            inks = 0, 0, 0, 255
        elif fine and spread <= _GREY_SPREAD:
            inks = 0, 0, 0, self.profile.tint(sum(rgb) / 3)
        else:
            return tuple(self._separated(Image.frombytes("RGB", (1, 1), rgb)).tobytes())
        self.most_asked = max(self.most_asked, inks[3] * 100 / 255)
        return inks

    def _separated(self, image: Image.Image) -> Image.Image:
        inks = self.profile.to_inks.apply(image)
        self.most_asked = max(self.most_asked, self._limit(inks) * 100 / 255)
        return inks

    def _limit(self, inks: Image.Image) -> int:
        """Brings the picture within the limit, and gives its highest total before.

        Where there is too much, black replaces some of the other three, so that the colour stays dark.
        """
        asked = 0
        for top in range(0, inks.height, _ROWS_A_STRIP):
            strip = inks.crop((0, top, inks.width, min(top + _ROWS_A_STRIP, inks.height)))
            plates: dict[str, Any] = dict(zip("cmyk", strip.split(), strict=True))
            total = ImageMath.lambda_eval(lambda _: _["c"] + _["m"] + _["y"] + _["k"], **plates)
            asked = max(asked, highest := total.getextrema()[1])
            if highest > self._most:
                limited = ImageMath.lambda_eval(lambda _: _within(self._most, **_), **plates)
                inks.paste(Image.merge("CMYK", [plate.im.convert("L") for plate in limited]), (0, top))
        return asked


def _within(most: int, c: Any, m: Any, y: Any, k: Any, **functions: Any) -> list[Any]:
    """Four plates whose sum is nowhere over `most`. The arguments are those of `ImageMath`."""
    least, greatest = functions["min"], functions["max"]
    excess = greatest(c + m + y + k - most, 0)
    # Of the shares tried on a SWOP profile, a quarter changed dark colours least.
    black = least(k + excess / 4, 255)
    grey = least((excess + black - k) / 3, least(least(c, m), y))
    colored = greatest(c + m + y - grey * 3, 1)
    room = least(most - black, colored)
    return [*((ink - grey) * room / colored for ink in (c, m, y)), black]


class Plates(Colors):
    """Three of a press's plates as red, green and blue, for a renderer that has no CMYK. Ink is dark."""

    def __init__(self, press: Cmyk, plates: tuple[int, int, int]) -> None:
        self._press, self._plates = press, plates

    def components(self, color: Color, fine: bool = False) -> Components:
        return self._chosen(self._press.components(color, fine))

    def ramp(self, gradient: Gradient) -> tuple[list[Components], list[float]]:
        colors, bounds = self._press.ramp(gradient)
        return list(map(self._chosen, colors)), bounds

    def samples(self, crop: Crop, for_keeping: bool) -> tuple[Samples, str]:
        stored, _ = self._press.samples(crop, for_keeping)
        inks = Image.frombytes("CMYK", (stored.width, stored.height), zlib.decompress(stored.data)).split()
        image = ImageChops.invert(Image.merge("RGB", [inks[plate] for plate in self._plates]))
        return replace(stored, data=zlib.compress(image.tobytes(), 0)), self.space

    def _chosen(self, inks: Components) -> Components:
        return tuple(1 - inks[plate] for plate in self._plates)
