import itertools
import math

import pytest
from pdfs import filled_patches, page_sizes, page_texts, picture
from PIL import ImageChops
from support import small_game, write

import cardwright

DISCS = """
    track: {width: 428, step: 34, row-gap: 55, wave: 4}
    size: [500, "{{ track.height + 195 }}"]
    front:
      - {shape: rect, fill: "#eeeeee"}
      - repeat: track.squares
        as: square
        shape: ellipse
        box: ["{{ square.x + 21 }}", "{{ square.y + 140 }}", 30, 30]
        fill: "#0000ff"
"""


def built_board(folder, squares, layout=DISCS, **options):
    own_layout = ", layout: discs.yaml" if layout else ""
    game = small_game(folder / "race", "- title: Go", more=f"board: {{file: board.yaml{own_layout}}}")
    write(game / "board.yaml", f"zones: [{{level: 1, squares: [{', '.join(['plain'] * squares)}]}}]")
    write(game / "discs.yaml", layout or "")
    cardwright.build(game, out=folder, **options)
    return folder / "race/en"


@pytest.mark.parametrize("count", [1, 5, 13, 47, 48, 120])
def test_squares_of_any_track_follow_each_other_without_touching(tmp_path, count):
    poster = built_board(tmp_path, count) / "board-poster.pdf"
    [(width, height)] = page_sizes(poster)
    discs = filled_patches(poster)["#0000ff"]
    centres = [((left + right) / 2, (top + bottom) / 2) for left, top, right, bottom in discs]
    assert len(discs) == count
    assert all(15 <= x <= width - 15 and 15 <= y <= height - 15 for x, y in centres)
    assert all(math.dist(*pair) > 30 for pair in itertools.combinations(centres, 2))
    assert all(math.dist(*pair) < 45 for pair in itertools.pairwise(centres))


@pytest.mark.parametrize(("paper", "page"), [("a4", (297, 210)), ("letter", (279.4, 215.9))])
def test_four_sheets_trimmed_at_their_seams_make_the_poster(tmp_path, paper, page):
    folder = built_board(tmp_path, 47, paper=paper)
    assert page_sizes(folder / "board-poster.pdf") == [(500, 360)]
    assert page_sizes(folder / "board.pdf") == [page] * 4
    poster = picture(folder / "board-poster.pdf", dots_a_mm=5)
    for index in range(4):
        row, column = divmod(index, 2)
        # A sheet shows its quarter of 250 × 180 mm, and 5 mm beyond each seam.
        left, top = (page[0] - 255) / 2 + 5 * column, (page[1] - 185) / 2 + 5 * row
        sheet = picture(folder / "board.pdf", index, dots_a_mm=5)
        kept = sheet.crop([round(5 * edge) for edge in (left + 1, top + 1, left + 249, top + 179)])
        x, y = 250 * column, 180 * row
        quarter = poster.crop([5 * edge for edge in (x + 1, y + 1, x + 249, y + 179)])
        differing = sum(ImageChops.difference(kept, quarter).convert("L").histogram()[170:])
        assert differing < 2000  # edges fall on other pixels; a shift of 1 mm would move 15,000
        overlap_x = left - 4 if column else left + 254
        assert sheet.getpixel((round(5 * overlap_x), round(5 * (top + 3)))) == (0xEE, 0xEE, 0xEE)


def test_a_board_needs_no_layout_of_its_own(tmp_path):
    (text,) = page_texts(built_board(tmp_path, 12, layout=None) / "board-poster.pdf")
    assert text.count("plain") == 12
