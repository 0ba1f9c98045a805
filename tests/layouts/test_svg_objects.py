"""One object of an SVG file, and the `color` that a picture can or cannot take."""

import pytest
from faces import Face
from PIL import Image
from support import only_problem, small_game, write

SHEET = """<svg xmlns="http://www.w3.org/2000/svg" width="200mm" height="100mm" viewBox="0 0 400 200">
  <rect width="400" height="200" fill="blue"/>
  <filter id="same"><feOffset/></filter>
  <g transform="translate(100 50) scale(2 1)" fill="red" style="display:none">
    <rect id="plain" x="10" y="10" width="10" height="10"/>
    <rect id="outside" x="-900" width="10" height="10"/>
    <use id="copy" href="#plain" y="30"/>
    <rect id="filtered" width="20" height="20" filter="url(#same)"/>
  </g>
  <path id="line" d="M0 0h20" stroke="red" stroke-width="10"/>
  <defs><rect id="defined" width="8" height="4" fill="red"/></defs>
  <symbol id="symbol" viewBox="10 10 8 8"><rect x="10" y="12" width="8" height="4" fill="red"/></symbol>
  <rect id="black" x="5" width="8" height="4"/>
  <rect id="current" width="8" height="4" fill="currentColor"/>
  <g id="empty"/>
</svg>"""


@pytest.mark.parametrize(
    "element",
    [
        *(
            f"image: icons/set.svg#{id}"
            for id in ["plain", "outside", "copy", "filtered", "line", "defined", "symbol"]
        ),
        "image: icons/set.svg#current, color: red",
        "icon: set.svg#black, color: red",
    ],
)
def test_an_object_alone_fills_its_box(tmp_path, element):
    write(tmp_path / "icons/set.svg", SHEET)
    face = Face(tmp_path, f"front: [{{{element}, box: [10, 10, 40, 40]}}]")
    assert face.stretches("#ff0000", y=30) == pytest.approx([10, 50], abs=0.4)
    assert face.stretches("#ff0000", x=30) == pytest.approx([20, 40], abs=0.4)
    assert face.colour(30, 15) == "#ffffff"
    assert not face.diagnostics


@pytest.mark.parametrize(("id", "words"), [("plian", "did you mean `plain`"), ("empty", "draws nothing")])
def test_an_object_that_cannot_be_shown_is_an_error(tmp_path, id, words):
    write(tmp_path / "set.svg", SHEET)
    problem = only_problem(small_game(tmp_path, "- title: A", f"front: [{{image: set.svg#{id}}}]"))
    assert words in problem.message + problem.hint


@pytest.mark.parametrize("element", ["image: a.png", "image: set.svg#black", "icon: set.svg#plain"])
def test_a_colour_that_does_nothing_is_reported_once(tmp_path, element):
    write(tmp_path / "set.svg", SHEET)
    Image.new("RGB", (900, 900)).save(tmp_path / "a.png")
    game = small_game(tmp_path, "- title: A\n- title: B", f"front: [{{{element}, color: teal}}]")
    assert only_problem(game).id == "unused-color"
