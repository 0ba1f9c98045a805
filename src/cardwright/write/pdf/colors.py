"""How a PDF states the colours of a Frame. This one is RGB; `cmyk.py` extends it for a press."""

import os
import pickle
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from cardwright.model.frame import Color, Crop, Gradient, Samples

Components = tuple[float, ...]


class Colors:
    """A colour space, and the way into it for a Frame's colours, gradients and pictures."""

    space = "/DeviceRGB"
    fill_operator, stroke_operator = "rg", "RG"
    output_intent: tuple[str, bytes] | None = None  # the name and the data of a CMYK profile

    def components(self, color: Color, fine: bool = False) -> Components:
        """`fine` is for text, thin lines and codes, which blur if they are printed in several inks."""
        return color[:3]

    def ramp(self, gradient: Gradient) -> tuple[list[Components], list[float]]:
        """The colours to blend between, and where each but the first and the last lies."""
        steps = len(gradient.colors) - 1
        bounds = list(gradient.stops[1:-1]) or [at / steps for at in range(1, steps)]
        return [self.components(color) for color in gradient.colors], bounds

    def samples(self, crop: Crop, for_keeping: bool) -> tuple[Samples, str]:
        """The picture as it is stored, and its colour space. Several threads may call this at once."""
        from cardwright.files.pixels import samples_of

        return samples_of(crop, for_keeping), "/DeviceGray" if crop.bitmap.grey else "/DeviceRGB"


class SharedRgb(Colors):
    """RGB for several PDFs with the same pictures. Each crop is made once, and kept in a private `folder`."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def samples(self, crop: Crop, for_keeping: bool) -> tuple[Samples, str]:
        path = self._folder / sha256(repr((crop.bitmap.key, *crop[1:], for_keeping)).encode()).hexdigest()
        if path.exists():
            kept: tuple[Samples, str] = pickle.loads(path.read_bytes())
            return kept
        made, draft = super().samples(crop, for_keeping), self._folder / os.urandom(8).hex()
        draft.write_bytes(pickle.dumps(made))
        with suppress(PermissionError):  # on Windows, if another process has made it and is reading it
            draft.replace(path)
        return made


class _Grey(Colors):
    """For the masks of a file that may hold no RGB."""

    space = "/DeviceGray"

    def components(self, color: Color, fine: bool = False) -> Components:
        return color[:1]


RGB, GREY = Colors(), _Grey()
