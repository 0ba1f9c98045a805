import json
import re

import pytest
from pdfs import (
    filled_patches,
    page_sizes,
    strokes,
    text_runs,
)
from support import small_game, write

LAYOUT = "front: [{shape: rect, fill: '#f00000'}]\nback: [{shape: rect, fill: '#0000f0'}]"


def lines_and_figures(pdf, page, thickness):
    """The middle of each upright and each level line of that thickness, and of each figure."""
    upright, level = [], []
    for line in strokes(pdf, thickness, page):
        (upright if line.bottom - line.top > line.right - line.left else level).append(line.middle)
    runs = ((text.replace("−", "-"), place) for text, place in text_runs(pdf, page))
    figures = [(*place.middle, float(text)) for text, place in runs if re.fullmatch(r"-?[\d.]+", text)]
    return upright, level, figures


def read_against_the_light(pdf, short_edge, slip):
    """What someone reads whose printer puts the back `slip` too far right and down."""
    width, height = page_sizes(pdf)[0]
    [(x, _)], [(_, y)], _ = lines_and_figures(pdf, 0, 1.4)
    x, y = (x, height - y) if short_edge else (width - x, y)
    upright, level, figures = lines_and_figures(pdf, 1, 0.6)
    on_x = min(upright, key=lambda dash: abs(dash[0] + slip[0] - x))
    on_y = min(level, key=lambda dash: abs(dash[1] + slip[1] - y))
    beside = min((each for each in figures if each[0] > on_x[0]), key=lambda each: abs(each[1] - on_x[1]))
    below = min((each for each in figures if each[1] > on_y[1]), key=lambda each: abs(each[0] - on_y[0]))
    return beside[2], below[2]


@pytest.mark.parametrize(("sheet", "paper"), [("duplex", "a4"), ("duplex-short", "letter"), ("manual", "a4")])
@pytest.mark.parametrize("slip", [(1.25, -2), (-0.5, 3.75)])
def test_the_reading_cancels_the_printers_slip(run, tmp_path, sheet, paper, slip):
    pdf, options = tmp_path / "build/calibration.pdf", ("--sheet", sheet, "--paper", paper)
    run("calibrate", *options)
    x, y = read_against_the_light(pdf, "short" in sheet, slip)
    assert (x, y) == (-slip[0], -slip[1])
    run("calibrate", *options, "--back-offset", f"{x},{y}")
    assert read_against_the_light(pdf, "short" in sheet, slip) == (0, 0)


def test_a_saved_offset_applies_to_its_edge_until_overridden_or_forgotten(run, tmp_path):
    small_game(tmp_path / "one", "- {copies: 1}", LAYOUT)

    def built(*options):
        said = run("build", "one", *options).stdout
        manifest = json.loads((tmp_path / "build/one/en/manifest.json").read_text())
        return manifest["back_offset_mm"], said

    assert run("calibrate", "--back-offset", "-1.5,0.25", "--save").exit_code == 0
    offset, said = built()
    [back] = filled_patches(tmp_path / "build/one/en/cards.pdf", 1)["#0000f0"]
    assert (back.left, back.top) == pytest.approx((136.75 - 1.5, 15.15 + 0.25), abs=0.01)
    assert (offset, "moved by -1.5,0.25 mm, as you saved" in said) == ([-1.5, 0.25], True)
    assert built("--back-offset", "0,0")[0] == built("--sheet", "fold")[0] == [0, 0]
    assert "not applied" in built("--sheet", "duplex-short")[1]
    run("calibrate", "--back-offset", "0,0", "--save")
    assert built()[0] == [0, 0]


@pytest.mark.parametrize(
    "settings", ["{", "[]", '{"format": 2}', '{"back_offset_mm": {"long": [1]}}', '{"back_offset_mm": 3}']
)
def test_broken_settings_are_named_and_left_alone(run, tmp_path, settings):
    file = write(tmp_path / "settings.json", settings)
    done = run("calibrate", "--back-offset", "1,1", "--save")
    assert (done.exit_code, str(file) in done.stderr, file.read_text()) == (2, True, settings)
