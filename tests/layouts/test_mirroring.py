"""Layouts that mirror for a language that reads from the right."""

import pytest
from faces import Face
from pdfs import letters, place_of
from support import small_game, write

import cardwright

RED, BLUE, WHITE = "#ff0000", "#0000ff", "#ffffff"
WIDTH = 63.5
# Red on the left, blue on the right.
FLAG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1">
<path d="M0 0h1v1H0z" fill="red"/><path d="M1 0h1v1H1z" fill="blue"/></svg>"""
SHAPES = """
front:
  - {shape: rect, box: [5, 2, 10, 4], fill: red}
  - {shape: rect, box: [5, 8, 10, 4], fill: red, mirror: false}
  - {path: M5 14h10v4H5z, fill: red}
  - {box: [5, 20, 30, 4], row: [{shape: rect, width: 10, fill: red}, {shape: rect, width: 5, fill: blue}]}
  - {box: [0, 26, 30, 4], clip: M5 0h10v4H5z, group: [{shape: rect, fill: red}]}
  - {box: [0, 32, 20, 4], mirror: false, group: [{shape: rect, box: [5, 0, 5, 4], fill: red, mirror: true}]}
  - {image: flag.svg, box: [5, 38, 10, 5]}
  - {image: flag.svg, box: [5, 44, 10, 5], mirror: flip}
  - {image: flag.svg, box: [5, 50, 30, 5], align: left}
  - {image: flag.svg, box: [5, 56, 5, 5], fit: cover, align: left}
  - shape: rect
    box: [5, 62, 10, 4]
    fill: {colors: [red, red, blue, blue], stops: [0, 0.5, 0.5, 1], angle: 0}
  - {box: [5, 68, 10, 10], rotate: 90, group: [{shape: rect, box: [0, 0, 10, 2], fill: red}]}
  - {shape: rect, box: [5, 80, 10, 4], fill: red, if: game.mirrored}
back:
  - {shape: rect, box: [5, 2, 10, 4], fill: red}
"""


def face(folder, layout, language, cards="- title: One", **options):
    write(folder / "flag.svg", FLAG)
    return Face(folder, layout, cards, more=f"language: {language}\n", **options)


def test_places_and_shapes_mirror_and_pictures_do_not(tmp_path):
    card = face(tmp_path, f"mirror: true{SHAPES}", "he")
    # How far each red stretch starts and ends from the right edge.
    expected = {4: (5, 15), 10: (48.5, 58.5), 16: (5, 15), 22: (5, 15), 28: (5, 15), 34: (48.5, 53.5)}
    expected |= {40: (10, 15), 46: (5, 10), 52: (10, 15), 58: (5, 10), 64: (5, 10), 73: (13, 15), 82: (5, 15)}
    for y, (near, far) in expected.items():
        assert card.stretches(RED, y=y) == pytest.approx([WIDTH - far, WIDTH - near], abs=0.3), y
    assert card.colour(WIDTH - 17, 22) == BLUE
    back = face(tmp_path, f"mirror: true{SHAPES}", "he", page=1)
    assert back.colours((10, 4), (WIDTH - 10, 4)) == [WHITE, RED]


@pytest.mark.parametrize(("key", "language"), [("mirror: true", "en"), ("", "ar")])
def test_it_takes_both_the_key_and_such_a_language(tmp_path, key, language):
    card = face(tmp_path, key + SHAPES, language)
    assert card.colours((7, 4), (7, 16), (7, 46), (WIDTH - 7, 4), (7, 82)) == [RED, RED, RED, WHITE, WHITE]


@pytest.mark.parametrize(
    ("align", "edge"), [("left", 58.5), ("justify", 58.5), ("right", 18.5), ("end", 18.5)]
)
def test_an_untranslated_text_stands_where_a_translated_one_does(tmp_path, align, edge):
    texts = "".join(
        f"  - {{text: '{text}', box: [5, {10 + 20 * at}, 40, 10], align: {align}}}\n"
        for at, text in enumerate(["HH", "םם", "<u>NN</u><br>NN"])
    )
    found = letters(face(tmp_path, f"mirror: true\nfront:\n{texts}", "he").pdf)
    for letter in "HםN":
        own = [each for each in found if each.text == letter]
        at = max(each.right for each in own) if edge > 50 else min(each.left for each in own)
        assert at - 13 == pytest.approx(edge, abs=0.6), letter


STAR = "parts: {extra: [{icon: star, box: [5, 5, 6, 6]}]}"


@pytest.mark.parametrize(
    ("own", "mirrors"),
    [
        ("values: {tint: teal}\nstyles: {body: {size: 9, align: center}}", True),
        (STAR, False),
        ("styles: {body: {align: right}}", False),
        ("back: [{shape: rect, fill: red}]", False),
        (f"mirror: true\n{STAR}", True),
        ("mirror: false", False),
    ],
)
def test_a_layout_that_places_something_must_ask_for_mirroring_itself(tmp_path, own, mirrors):
    card = face(tmp_path, f"extends: basic\n{own}", "ar", "- {title: One, cost: 7, text: Two}")
    (cost,) = [each for each in letters(card.pdf) if each.text == "7" and 13 < each.left < 13 + WIDTH]
    assert (cost.left < 13 + WIDTH / 2) == mirrors


def test_a_board_keeps_its_cells_and_mirrors_its_legend(tmp_path):
    board = "kind: grid\ncell: 30\nlegend:\n  a: {label: Wood}\n  b: {label: Pond}\nrows: [ab]\n"
    write(tmp_path / "board.yaml", board)
    game = small_game(tmp_path, "- title: One", more="language: he\nboard: {file: board.yaml}\n")
    built = cardwright.build(game, out=tmp_path / "out")
    found = letters(next(file.path for file in built.files if file.path.name == "board.pdf"))
    wood, pond = ([each.left for each in found if each.text == letter] for letter in "WP")
    assert (wood[0] < pond[0], wood[1] < pond[1]) == (True, False)


def test_a_rulebook_has_its_title_and_its_numbers_on_the_right(tmp_path):
    write(tmp_path / "rules.md", "1. םם\n2. Untranslated\n")
    game = small_game(tmp_path, "- title: One", more="language: he\nrulebook: {file: rules.md}\n")
    built = cardwright.build(game, out=tmp_path / "out")
    pdf = next(file.path for file in built.files if file.path.name == "rules.pdf")
    assert place_of(pdf, "Trial").left > 150
    stops = [each.right for each in letters(pdf) if each.text == "."]
    one, two = (place_of(pdf, digit).left for digit in "12")
    assert one > 186 > two  # the first column is the right one
    assert sorted(stops) == pytest.approx([two - 0.5, one - 0.5], abs=0.5)
