"""Lines thinner than a pixel keep their weight in exported pictures."""

from math import pi

import pytest
from PIL import Image, ImageStat
from support import small_game, write

import cardwright

LAYOUT = "size: poker\nfront: [{image: a.svg, box: [10, 10, 12, 12]}]"
LINES = "".join(f"M{x} 0V500" for x in range(5, 500, 10))
SLANTED = "".join(f"M{x} 0l100 500" for x in range(-100, 500, 10))
RINGS = "".join(f'<circle cx="250" cy="250" r="{r}"/>' for r in range(10, 250, 10))
BARS = "".join(f'<rect x="{x}" width="1" height="500"/>' for x in range(5, 500, 10))
# Each is art in a square of 500, and the share of the square that it covers.
ART = {
    "slanted": (f'<path fill="none" stroke="black" d="{SLANTED}"/>', 0.102),
    "upright, with the fill that SVG assumes": (f'<path stroke="black" d="{LINES}"/>', 0.1),
    "dashed": (
        f'<path fill="none" stroke="black" stroke-width="2" stroke-dasharray="30 20" d="{LINES}"/>',
        0.12,
    ),
    "dotted": (
        f'<path stroke="black" stroke-width="2" stroke-linecap="round" stroke-dasharray="0 4" d="{LINES}"/>',
        pi / 40,
    ),
    "countless dashes": (f'<path stroke="black" stroke-width="2" stroke-dasharray=".05" d="{LINES}"/>', 0.1),
    "curved": (f'<g fill="none" stroke="black">{RINGS}</g>', 2 * pi * sum(range(10, 250, 10)) / 500**2),
    "squeezed": (f'<path transform="scale(.5 1)" stroke="black" stroke-width="4" d="{LINES}"/>', 0.2),
    "filled bars": (BARS, 0.1),
}


def ink(file, bleed):
    """The share of the art's square that is black, measured over a larger square."""
    with Image.open(file) as image:
        dots = image.width / (63.5 + 2 * bleed)
        around = image.convert("L").crop([round((bleed + mm) * dots) for mm in (8, 8, 24, 24)])
    return (1 - ImageStat.Stat(around).mean[0] / 255) * around.width * around.height / (12 * dots) ** 2


@pytest.mark.parametrize(
    ("name", "target", "bleed"), [("slanted", "gamecrafter", 3.175), *((name, "png", 0) for name in ART)]
)
def test_an_export_has_as_much_ink_as_the_art(tmp_path, name, target, bleed):
    body, share = ART[name]
    write(tmp_path / "a.svg", f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 500 500">{body}</svg>')
    cardwright.export(small_game(tmp_path, "- {id: a, title: A}", LAYOUT), to=target, out=tmp_path / "out")
    (front,) = (tmp_path / "out").rglob("a.png")
    assert ink(front, bleed) == pytest.approx(share, rel=0.08)
