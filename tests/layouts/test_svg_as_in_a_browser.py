"""An SVG prints as a browser draws it, or is an error. The expected colours are those that Chromium shows."""

from base64 import b64encode
from io import BytesIO

import pytest
from faces import Face
from PIL import Image
from support import only_problem, small_game, write

LAYOUT = "size: [30, 30]\nfront: [{image: a.svg, box: [5, 5, 10, 10]}]"
RED, GREEN, WHITE = (255, 0, 0), (0, 128, 0), (255, 255, 255)
BY_RESVG = '<rect width=".1em" height=".1em"/>'
LOST = '<image href="gone.png" width="9" height="9"/>'
P3 = "fill:#c82828;fill:color(display-p3 0.7843 0.1569 0.1569);fill-opacity:1;"


def square(more=""):
    return f'<rect width="10" height="10" fill="green" {more}/>'


def saved(folder, body, more=""):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:s="http://www.w3.org/2000/svg"'
    write(folder / "a.svg", f'<svg {spaces} viewBox="0 0 10 10" {more}>{body}</svg>')
    return folder


def photo(mode, orientation):
    """Red on the left."""
    picture, exif, file = Image.new("RGB", (32, 32), "blue"), Image.Exif(), BytesIO()
    picture.paste("red", (0, 0, 16, 32))
    exif[0x0112] = orientation
    picture.convert(mode).save(file, "JPEG", exif=exif, quality=100)
    return (
        f'<image width="10" height="10" href="data:image/jpeg;base64,{b64encode(file.getvalue()).decode()}"/>'
    )


DRAWN = {
    "any prefix": ('<s:rect width="10" height="10" fill="green"/>', GREEN),
    "another namespace": (square('xmlns="urn:other"'), WHITE),
    "a square dot": ('<path d="M5 5z" stroke="green" stroke-width="8" stroke-linecap="square"/>', GREEN),
    "Display P3": (square(f'style="{P3}"'), (218, 0, 26)),
    "Display P3 in a sheet": (f"<style>svg>rect{{{P3}}}</style>{square()}", (218, 0, 26)),
    "colour with spaces": (square('style="fill:hsl(0deg 100% 50% / 50%)"'), (255, 127, 127)),
    "light or dark": (square('style="fill:light-dark(red, var(--night, blue))"'), RED),
    "no colour": (square('style="fill:red;fill:bleu" stroke="null"'), RED),
    "capitals": (square('style="FILL:Red"') + BY_RESVG, RED),
    "important": (square('style="fill:red !important;fill:blue"'), RED),
    "an open rule": (f"<style>rect{{fill:red</style>{square()}", RED),
    "dark mode": (f"<style>@media (prefers-color-scheme: dark){{*{{fill:red}}}}</style>{square()}", GREEN),
    "CSS transform": (square('style="transform:translate(9px, 0)"'), WHITE),
    "a turned photo": (photo("RGB", 3) + BY_RESVG, (0, 0, 255)),
    "a CMYK photo": (photo("CMYK", 1) + BY_RESVG, RED),
    "a hidden layer": (f'{square()}<g style="display:none">{LOST}<flowRoot>Hi</flowRoot></g>', GREEN),
    "hidden by class": (
        f'<style>.h{{display:none}}</style>{square()}<g class="h">{LOST}</g>{BY_RESVG}',
        GREEN,
    ),
    "invisible": (f'{square()}<g visibility="hidden">{LOST}</g><g opacity="0">{LOST}</g>', GREEN),
    "unused": (f'{square()}<defs><pattern id="p">{LOST}<use href="other.svg#a"/></pattern></defs>', GREEN),
    "used from a hidden layer": (
        f'<g display="none"><g id="a">{photo("RGB", 1)}</g></g><use href="#a"/>',
        RED,
    ),
}


@pytest.mark.parametrize("name", DRAWN)
def test_it_prints_as_a_browser_draws_it(tmp_path, name):
    body, colour = DRAWN[name]
    face = Face(saved(tmp_path, body), LAYOUT, size=(30, 30))
    assert face.rgb(7.5, 10) == pytest.approx(colour, abs=3)
    assert face.diagnostics == ()


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ('<text id="t"/><text><tref href="#t"/></text>', "<tref>"),
        (square('style="fill:oklch(.6 .2 140)"'), "oklch"),
        (square('style="--a:red;fill:var(--a)"'), "var(--a)"),
        (square('style="rotate:20deg"'), "rotate: 20deg"),
        (square('transform="rotate(9)" style="transform-box:fill-box"'), "transform-box"),
        (square('stroke="red" pathLength="4" stroke-dasharray="1"'), "pathLength"),
        (f"<style>rect:last-child{{fill:red}}</style>{square()}", "last-child"),
        (f"<style>@media screen{{rect{{fill:red}}}}</style>{square()}", "@media screen"),
        ('<text style="text-transform:uppercase">a</text>', "text-transform"),
        ('<switch><foreignObject><h:p xmlns:h="urn:h">Hi</h:p></foreignObject></switch>', "foreignObject"),
        ('<text><tspan opacity=".5">a</tspan></text>', "opacity"),
        ('<style>@import "theme.css";</style>', "another file"),
        ('<rect><set attributeName="width" to="9"/></rect>', "<set>"),
        (f'<g display="none"><g id="a">{LOST}</g></g><use href="#a"/>', "gone.png"),
        (f'<g visibility="hidden"><g visibility="visible">{LOST}</g></g>', "gone.png"),
        (f'<style>svg>g{{display:inline}}</style><g display="none">{LOST}</g>', "gone.png"),
    ],
    ids=lambda value: value if len(value) < 16 else "",
)
def test_what_would_be_left_out_is_an_error(tmp_path, body, words):
    problem = only_problem(small_game(saved(tmp_path, body), "- title: A", LAYOUT))
    assert (problem.id, problem.severity) == ("bad-picture", "error")
    assert words in problem.message
