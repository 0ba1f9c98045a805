"""Writes a deck with a picture on each card: `python bench/photos.py COUNT WIDTH HEIGHT FOLDER`.

The pictures are made of noise at every scale, so that they compress as a camera's do: 4 MB at 12 megapixels.
"""

import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

from deck import deck
from PIL import Image, ImageChops

# The size of a speck in pixels, and how far it strays from the colour under it, out of 255.
GRAIN = {1: 9, 2: 8, 4: 9, 8: 11, 16: 13, 32: 15, 64: 17}


def texture(size: tuple[int, int]) -> Image.Image:
    dice, total = Random(0), Image.new("L", size, 128)
    for speck, reach in GRAIN.items():
        small = size[0] // speck + 1, size[1] // speck + 1
        noise = Image.frombytes("L", small, dice.randbytes(small[0] * small[1]))
        layer = noise.point([128 + round((level - 127.5) * reach / 128) for level in range(256)])
        total = ImageChops.add(total, layer.resize(size, Image.Resampling.BICUBIC), offset=-128)
    return total.convert("RGB")


def photo_deck(count: int, size: tuple[int, int], folder: Path) -> Path:
    """The deck's file. No two of its pictures are alike."""
    grain = texture(size)

    def write(number: int) -> None:
        dice = Random(number)
        colors = Image.frombytes("RGB", (8, 6), dice.randbytes(144)).resize(size, Image.Resampling.BILINEAR)
        shifted = ImageChops.offset(grain, *map(dice.randrange, size))
        ImageChops.add(colors, shifted, offset=-128).save(folder / f"c{number}.jpg", quality=93)

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(write, range(count)))
    cards = deck(count)
    for number in range(count):
        cards = cards.replace(f"id: c{number}\n", f"id: c{number}\n    image: c{number}.jpg\n")
    (path := folder / "photos.yaml").write_text(cards, encoding="utf-8")
    return path


if __name__ == "__main__":
    count, width, height = map(int, sys.argv[1:4])
    photo_deck(count, (width, height), Path(sys.argv[4]))
