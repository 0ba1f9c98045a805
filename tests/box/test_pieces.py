"""The tuck box and other pieces, measured in the finished PDF."""

import json

import pytest
from pdfs import bounds_of, filled_patches, page_texts
from support import small_game, write

import cardwright

PAINTED = """
    extends: tuck-box
    parts:
      box-front: [{shape: rect, fill: red}]
      box-top: [{shape: rect, fill: lime}]
"""


def sides_of(path, colour):
    """The shorter and the longer side of what has this colour, in millimetres."""
    left, top, right, bottom = bounds_of(path, colour, within=100)
    return sorted([right - left, bottom - top])


def boxed(tmp_path, cards, box=PAINTED, layout=None, **options):
    folder = small_game(tmp_path / "trial", cards, layout, "pieces: {box: {layout: box.yaml}}")
    write(folder / "box.yaml", box)
    cardwright.build(folder, out=tmp_path / "out", **options)
    return tmp_path / "out/trial/en/box.pdf"


@pytest.mark.parametrize(("copies", "depth"), [(1, 8), (50, 18), (125, 42)])
def test_the_box_is_as_deep_as_its_cards(tmp_path, copies, depth):
    box = boxed(tmp_path, f"- {{title: Card, copies: {copies}}}")
    assert sides_of(box, (255, 0, 0)) == pytest.approx([65, 90.4], abs=0.4)
    assert sides_of(box, (0, 255, 0)) == pytest.approx([depth, 65], abs=0.4)


def test_blank_cards_get_room_too(tmp_path):
    box = boxed(tmp_path, "- {title: Card, copies: 25}", blanks=25)
    assert sides_of(box, (0, 255, 0)) == pytest.approx([18, 65], abs=0.4)


def test_a_landscape_card_stands_upright_in_its_box(tmp_path):
    box = boxed(tmp_path, "- title: Card", layout='size: [70, 45]\nfront: [{text: "{{ title }}"}]')
    assert sides_of(box, (255, 0, 0)) == pytest.approx([46.5, 71.5], abs=0.4)


@pytest.mark.parametrize(
    ("size", "pages", "page"),
    [("[100, 100]", 1, (210, 297)), ("[280, 150]", 1, (297, 210)), ("[300, 250]", 2, (210, 297))],
)
def test_a_piece_prints_at_true_size_turned_or_tiled(tmp_path, size, pages, page):
    game = small_game(tmp_path / "toy", "- title: Ant", more="pieces: {tray: {layout: tray.yaml}}")
    write(game / "tray.yaml", f"size: {size}\nfront: [{{shape: rect, fill: '#00f000'}}]")
    tray = cardwright.build(game, out=tmp_path / "out").files[-1]
    assert (tray.path.name, tray.pages, tray.page_mm) == ("tray.pdf", pages, page)
    [(left, top, right, bottom)] = filled_patches(tray.path)["#00f000"]
    assert [right - left, bottom - top] == pytest.approx(json.loads(size), abs=0.01)
    assert all("50 mm" in text and "Trial · en" in text for text in page_texts(tray.path))
