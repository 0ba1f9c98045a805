"""Hexagonal tiles on sheets, measured in a picture of the PDF."""

from itertools import combinations
from math import cos, dist, radians, sin

import pytest
from pdfs import page_sizes, picture, strokes, text_runs
from support import small_game

import cardwright

ACROSS = 40
DOTS = 4
# Each tile has its own red, in front and behind.
LAYOUT = """
    size: {size}
    shape: hexagon
    orientation: {orientation}
    front: [{{shape: rect, fill: "{{{{ paint }}}}00"}}]
    back: [{{shape: rect, fill: "{{{{ paint }}}}ff"}}]
"""


def built(tmp_path, count, orientation="portrait", size=ACROSS, **options):
    cards = "".join(f"- {{id: t{at}, paint: '#{20 + 6 * at:02x}00'}}\n" for at in range(count))
    game = small_game(tmp_path / "trial", cards, LAYOUT.format(size=size, orientation=orientation))
    return [file.path for file in cardwright.build(game, out=tmp_path / "out", **options).files]


def tiles(path, page, count, blue):
    """The middle of each tile in millimetres, and the area that its colour covers."""
    sheet = picture(path, page, DOTS)
    areas = {colour: pixels / DOTS**2 for pixels, colour in sheet.getcolors(100_000)}
    red, green, third = sheet.split()
    plain = green.point(lambda level: 255 * (level == 0))
    plain.paste(0, mask=third.point(lambda level: 255 * (level != blue)))
    found = []
    for aim in range(20, 20 + 6 * count, 6):
        mask = red.point([255 * (level == aim) for level in range(256)])
        mask.paste(0, mask=plain.point(lambda level: 255 - level))
        left, top, right, bottom = mask.getbbox()
        found.append((((left + right) / 2 / DOTS, (top + bottom) / 2 / DOTS), areas[aim, 0, blue]))
    return found


@pytest.mark.parametrize("orientation", ["portrait", "landscape"])
@pytest.mark.parametrize(("bleed", "gap"), [(0, 0), (2, 0), (1, 3)])
def test_tiles_lie_side_against_side(tmp_path, orientation, bleed, gap):
    [cards] = built(tmp_path, 18, orientation, bleed=bleed, gap=gap, marks="none")
    found = tiles(cards, 0, 18, 0)
    step = ACROSS + 2 * bleed + gap
    distances = [dist(one, other) for (one, _), (other, _) in combinations(found, 2)]
    assert min(distances) == pytest.approx(step, abs=0.4)
    assert sum(each < step + 0.4 for each in distances) >= 2 * 18 - 3  # straight rows would share under 18
    for _, area in found:  # no tile's art covers another's
        assert area == pytest.approx(3**0.5 / 2 * (ACROSS + 2 * bleed) ** 2, rel=0.03)


@pytest.mark.parametrize("orientation", ["portrait", "landscape"])
@pytest.mark.parametrize("sheet", ["duplex", "duplex-short", "manual", "manual-short", "fold"])
def test_each_back_is_behind_its_front(tmp_path, sheet, orientation):
    files = built(tmp_path, 7, orientation, sheet=sheet, bleed=1, marks="none")
    back_file, back_page = (files[1], 0) if "manual" in sheet else (files[0], int(sheet != "fold"))
    fronts, backs = tiles(files[0], 0, 7, 0), tiles(back_file, back_page, 7, 255)
    head_first = "short" in sheet or (sheet == "fold" and abs(fronts[0][0][0] - backs[0][0][0]) < 1)
    for ((x, y), area), (behind, its_area) in zip(fronts, backs, strict=True):
        assert behind == pytest.approx((x, 297 - y) if head_first else (210 - x, y), abs=0.3)
        assert its_area == pytest.approx(area, rel=0.02)


def test_the_cut_line_runs_round_each_front_and_no_tick_points_through_a_tile(tmp_path):
    [cards] = built(tmp_path, 5, bleed=2)
    sheet, middles = picture(cards, 0, 12), [middle for middle, _ in tiles(cards, 1, 5, 255)]
    for x, y in middles:
        sides = [(cos(radians(angle)), sin(radians(angle))) for angle in range(0, 360, 30)]
        on_line = 0
        for (
            dx,
            dy,
        ) in sides:  # six of these directions meet a side, 20 mm out, where the line has a white edge
            along = [(210 - x + dx * reach / 20, y + dy * reach / 20) for reach in range(392, 409)]
            on_line += any(sheet.getpixel((int(a * 12), int(b * 12)))[1] > 60 for a, b in along)
        assert on_line == 6
    lines = [line for line in strokes(cards, 0.3) if line.right - line.left > 20]
    assert max(line.bottom for line in lines) < max(y for _, y in middles) + ACROSS / 3**0.5 + 0.5
    assert text_runs(cards)  # the sheet keeps its label


@pytest.mark.parametrize(("size", "count"), [(ACROSS, 32), (80, 6)])
def test_a_sheet_holds_as_many_as_a_honeycomb_or_rows_can(tmp_path, size, count):
    [cards] = built(tmp_path, count, size=size, sheet="fronts")
    assert len(page_sizes(cards)) == 1
