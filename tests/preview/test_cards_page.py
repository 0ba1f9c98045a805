"""The table of cards and the placing of a picture, in a browser."""

import io
import re

from PIL import Image
from playwright.sync_api import expect

TABLE = "Name,Text,Cost\nWolf,Bites,10\nBear,Naps,9\nFox,Hides,2\n"


def test_cells_are_sorted_and_filled_and_a_picture_is_placed(preview, visit, tmp_path):
    file = tmp_path / "cards.csv"
    file.write_text(TABLE)
    page = visit(preview(file))
    page.get_by_role("radio", name="Table").click()
    page.get_by_role("button", name="Cost").click()
    expect(page.locator(".cell[data-column='0']")).to_have_text(["Fox", "Bear", "Wolf"])
    page.get_by_role("gridcell", name="2", exact=True).click()
    page.keyboard.press("Shift+ArrowDown")
    page.keyboard.type("35\n")
    expect(page.locator(".toast")).to_contain_text("2 cards changed")
    assert file.read_text() == "Name,Text,Cost\nWolf,Bites,10\nBear,Naps,35\nFox,Hides,35\n"
    page.keyboard.press("Control+z")
    expect(page.locator(".cell[data-column='2']")).to_have_text(["2", "9", "10"])
    assert file.read_text() == TABLE

    page.keyboard.press("Control+Enter")
    expect(page.locator(".editor h2")).to_have_text("Wolf")
    tall = io.BytesIO()
    Image.linear_gradient("L").resize((100, 400)).save(tall, "PNG")
    picture = {"name": "Wolf.png", "mimeType": "image/png", "buffer": tall.getvalue()}
    page.locator(".placing input[type=file]").set_input_files(picture)
    expect(page.locator(".field[data-role=image]")).to_contain_text("will look blurred")
    page.locator(".stand.movable").press("ArrowUp")
    page.keyboard.press("+")
    page.keyboard.press("Control+s")
    expect(page.locator(".editor .state")).to_have_text(re.compile("^Saved"))
    head, wolf, *_ = file.read_text().splitlines()
    assert (head, wolf) == ("Name,Text,Cost,image,image_y,image_zoom", "Wolf,Bites,10,art/wolf.png,55,110")
