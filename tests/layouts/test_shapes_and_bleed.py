from math import sqrt

import pytest
from faces import Face
from PIL import Image, ImageChops
from support import write

RED, BLUE, WHITE = "#ff0000", "#0000ff", "#ffffff"
AROUND = [(x, y) for x in (-2.7, 30, 66.2) for y in (-2.7, 40, 91.6) if (x, y) != (30, 40)]


@pytest.mark.parametrize(
    ("outline", "size"),
    [
        ("size: tarot", (70, 120)),
        ("size: bridge\norientation: landscape", (88.9, 57.15)),
        ("size: [2in, 3cm]", (50.8, 30)),
        ("size: 2 x 3 in", (50.8, 76.2)),
        ("size: 30\nshape: circle", (30, 30)),
        ("size: 40\nshape: hexagon", (40, 80 / sqrt(3))),
        ("size: 40\nshape: hexagon\norientation: landscape", (80 / sqrt(3), 40)),
    ],
)
def test_a_card_has_the_size_that_its_layout_asks_for(tmp_path, outline, size):
    face = Face(
        tmp_path, f"{outline}\nfront: [{{shape: rect, box: [10%, 10%, 80%, 80%], fill: red}}]", size=size
    )
    width, height = size
    assert face.stretches(RED, y=height / 2) == pytest.approx([0.1 * width, 0.9 * width], abs=0.3)
    assert face.stretches(RED, x=width / 2) == pytest.approx([0.1 * height, 0.9 * height], abs=0.3)


@pytest.mark.parametrize(
    ("clip", "ends"),
    [("circle", [20 - sqrt(300), 20 + sqrt(300)]), ("diamond", [10, 30]), ("M0 0 H40 L0 40 Z", [0, 30])],
)
def test_a_picture_is_clipped_to_a_shape(tmp_path, clip, ends):
    Image.new("RGB", (8, 4), "red").save(tmp_path / "art.webp", lossless=True)
    face = Face(tmp_path, f"front: [{{image: art.webp, box: [5, 5, 40, 40], fit: cover, clip: {clip}}}]")
    assert face.stretches(RED, y=15) == pytest.approx([5 + end for end in ends], abs=0.4)


def test_a_gradient_has_stops_and_fades_without_turning_grey(tmp_path):
    layout = """
        front:
          - {shape: rect, box: [0, 0, 60, 10], fill: {colors: [black, white], stops: [50%, 1], angle: 0}}
          - {shape: rect, box: [0, 20, 60, 10], fill: blue}
          - {shape: rect, box: [0, 20, 60, 10], fill: {colors: [transparent, red], angle: 0}}
    """
    face = Face(tmp_path, layout)
    assert [face.rgb(x, 5)[0] for x in (25, 45)] == pytest.approx([0, 128], abs=4)
    assert face.rgb(30, 25) == pytest.approx((128, 0, 128), abs=4)


@pytest.mark.parametrize(
    "element",
    [
        "{shape: rect, fill: red}",
        "{shape: rect, fill: {colors: [red, red]}}",
        "{path: M0 0 H63.5 V88.9 H0 Z, fill: red}",
        "{clip: true, group: [{shape: rect, box: [-1, -1, 200, 200], fill: red}], rotate: 180}",
        "{image: art.png, fit: cover}",
        "{image: art.svg, fit: cover}",
        "{shape: rect, box: [1, 1, 100% - 2, 100% - 2], stroke: red, stroke-width: 2}",
    ],
)
def test_what_reaches_the_edge_fills_the_bleed(tmp_path, element):
    Image.new("RGB", (635, 889), "red").save(tmp_path / "art.png")
    write(tmp_path / "art.svg", '<svg viewBox="0 0 635 889"><path d="M0 0h635v889H0z" fill="red"/></svg>')
    assert set(Face(tmp_path, f"front: [{element}]", bleed=3).colours(*AROUND)) == {RED}


def test_bleed_moves_nothing_inside_the_cut_and_spares_what_stops_short(tmp_path):
    Image.linear_gradient("L").rotate(90).save(tmp_path / "art.png")
    layout = """
        front:
          - {image: art.png, box: [0, 0, 100%, 30], fit: cover}
          - {path: M0 40 L63.5 34 V50 L0 46 Z, fill: red}
          - {shape: line, box: [0, 60, 100%, 0], stroke: blue, stroke-width: 2}
          - {shape: rect, box: [1, 66, 20, 6], fill: red}
          - {shape: rect, box: [0, 76, 100%, 100% - 76], fill: {colors: [black, white], angle: 0}}
    """
    plain, bled = (Face(tmp_path, layout, bleed=bleed) for bleed in (0, 3))
    assert ImageChops.difference(plain.inside(), bled.inside()).convert("L").getextrema()[1] < 12
    assert bled.colours((-2.5, 43), (66, 42), (-2.5, 60), (66, 60), (-1, 69)) == [RED, RED, BLUE, BLUE, WHITE]


@pytest.mark.parametrize("shape", ["circle", "octagon"])
def test_a_token_bleeds_all_the_way_round(tmp_path, shape):
    layout = f"size: 30\nshape: {shape}\nfront: [{{shape: {shape}, fill: red}}]"
    corners = [(3, 3), (27, 3), (3, 27), (27, 27), (-2, 15)]  # each 2 mm outside the cut
    assert set(Face(tmp_path, layout, size=(30, 30), bleed=3).colours(*corners)) == {RED}
