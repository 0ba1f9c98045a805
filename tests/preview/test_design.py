"""The Design view: what its edits write in a layout, and how its page moves things."""

import pytest
import yaml
from playwright.sync_api import expect
from support import REPOSITORY, small_game, write

import cardwright

CARDS = """\
- {id: fox, title: Fox, cost: 2, text: Sly., back: Woods}
- {id: owl, title: Owl, cost: 3, text: It sees all that moves in the dark of the night., back: Woods}
- {id: hen, title: Hen, cost: 1, text: Lays an egg., back: Woods, tags: [farm, bird]}
"""
LAYOUT = """\
# My look.
values: {drop: "{{ 10 + cost }}"}
front:
  # The band.
  - {shape: rect, box: [0, 0, 100%, 8], fill: teal}   # wide
  - text: '{{ title }}'
    box: [5mm, "{{ drop }}", 100% - 30, 10]
    size: "{{ 10 + cost }}"
  - {text: "{{ text }}", box: [10, 50, 40, 20]}
"""


class Designer:
    def __init__(self, running, side="front"):
        self.running, self.showing = running, {"language": "", "deck": "", "card": "", "side": side}

    def view(self):
        return self.running.ask("design", **self.showing)

    def element(self, content):
        return next(
            each for each in self.view()["elements"] if each["content"] == content and not each["empty"]
        )

    def edit(self, element=None, status=200, /, draft=False, **edit):
        about = {key: element[key] for key in ("id", "mark")} if element else {}
        return self.running.ask("design-edit", status, **self.showing, edit=about | edit, draft=draft)


def test_edits_change_only_their_own_bytes_and_keep_formulas(preview, tmp_path):
    file = small_game(tmp_path / "game", CARDS, LAYOUT) / "layout.yaml"
    written = LAYOUT.replace("\n", "\r\n").encode()
    file.write_bytes(written)
    designer = Designer(running := preview(file.parent))
    view, title = designer.view(), designer.element("{{ title }}")
    assert [view["samples"][name]["id"] for name in ("longest", "shortest")] == ["owl", "fox"]
    assert title["places"][0]["box"] == [5, 12, 33.5, 10]
    assert (title["settings"]["size"]["value"], title["settings"]["size"]["formula"]) == (
        "12",
        "{{ 10 + cost }}",
    )

    drafted = designer.edit(title, draft=True, do="place", by=[1, 2.5, 4, 0])
    assert file.read_bytes() == written
    assert drafted["samples"]["longest"]["picture"] != view["samples"]["longest"]["picture"]
    designer.edit(title, do="place", by=[1, 2.5, 4, 0])
    assert file.read_bytes() == written.replace(
        b'5mm, "{{ drop }}", 100% - 30', b'6mm, "{{ drop }} + 2.5", 100% - 26'
    )
    assert designer.element("{{ title }}")["places"][0]["box"] == [6, 14.5, 37.5, 10]
    designer.edit(designer.element("{{ title }}"), do="place", by=[-1, -2.5, -4, 0])
    assert file.read_bytes() == written

    designer.edit(designer.element("rect"), do="reorder", to=2)
    lines = LAYOUT.splitlines()
    assert file.read_text().splitlines() == [*lines[:3], *lines[5:], *lines[3:5]]
    running.ask("undo")
    for name, value in [("font", "Nowhere Sans"), ("color", "blurple"), ("size", "{{ 1 +"), ("glow", "1")]:
        designer.edit(title, 422, do="set", name=name, value=value, shared=False)
    designer.edit(title, 400, do="place", by=["a", 0, 0, 0])
    assert file.read_bytes() == written

    # An edit finds its element after the file has changed elsewhere, and leaves one that has itself changed.
    text = designer.element("{{ text }}")
    elsewhere = LAYOUT.replace("front:\n", "front:\n  - {shape: star, fill: gold}\n").replace("5mm", "7mm")
    file.write_text(elsewhere)
    designer.edit(text, do="set", name="size", value="9", shared=False)
    assert designer.edit(title, 409, do="delete")["code"] == "conflict"
    assert file.read_text() == elsewhere.replace("40, 20]}", "40, 20], size: 9}")


def test_a_bundled_layout_is_extended_and_never_changed(preview, tmp_path):
    basic = (REPOSITORY / "layouts/basic.yaml").read_bytes()
    game = small_game(tmp_path / "game", CARDS)
    (game / "layout.yaml").write_text("# Notes of mine.\n")
    designer = Designer(running := preview(game))
    designer.edit(designer.element("{{ text }}"), do="set", name="color", value="#aa2222", shared=True)
    file = game / yaml.safe_load((game / "game.yaml").read_text())["layout"]
    assert (game / "layout.yaml").read_text() == "# Notes of mine.\n"
    # A style merges with its base's, so nothing is copied. Low ink keeps its black text.
    body = {"color": "{{ ink if low_ink else '#aa2222' }}"}
    assert yaml.safe_load(file.read_text()) == {"format": 1, "extends": "basic", "styles": {"body": body}}

    before = designer.view()["card"]["picture"]
    for by in (1, -1):
        designer.edit(designer.element("{{ cost }}"), do="place", by=[by, 0, 0, 0])
    assert yaml.safe_load(file.read_text())["parts"] == {"cost": yaml.safe_load(basic)["parts"]["cost"]}
    assert designer.view()["card"]["picture"] == before

    back = Designer(running, "back")
    added = back.edit(do="add", element={"icon": "star", "box": ["5", "5", "10", "10"]})
    own = yaml.safe_load(file.read_text())
    assert own["back"] == [*yaml.safe_load(basic)["back"], {"icon": "star", "box": [5, 5, 10, 10]}]
    assert (added["id"], "front" in own) == ("2", False)
    # A list that only some cards have prints on those, and breaks no other.
    tags = next(field for field in added["fields"] if field["name"] == "tags")
    assert tags["card"] == "hen"
    assert back.edit(do="add", element={"text": tags["formula"]})["elements"][-1]["empty"]
    back.showing["card"] = "hen"
    assert not back.view()["elements"][-1]["empty"]
    assert (REPOSITORY / "layouts/basic.yaml").read_bytes() == basic


def test_a_copy_of_the_bundled_front_brings_no_warning(tmp_path):
    front = yaml.safe_load((REPOSITORY / "layouts/basic.yaml").read_bytes())["front"]
    cards = "- {title: Fox, head: 2, paper: 1, icon: fox, image: icons/fox.svg, text: Sly.}"
    game = small_game(tmp_path, cards, yaml.safe_dump({"extends": "basic", "front": front}))
    dots = '<circle r="9" fill="red"/><circle r="4" fill="blue"/>'
    write(game / "icons/fox.svg", f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{dots}</svg>')
    assert not {"hidden-field", "unused-color"} & {each.id for each in cardwright.check(game)}


def test_the_pointer_and_the_keys_move_resize_add_and_delete(preview, visit, tmp_path):
    file = small_game(tmp_path / "game", CARDS, LAYOUT) / "layout.yaml"
    page = visit(preview(file.parent), "#design")
    card = page.locator(".design-card")
    expect(card.locator("img")).to_be_visible()

    def front():
        expect(page.locator(".design")).to_have_attribute("aria-busy", "false")
        return yaml.safe_load(file.read_text())["front"]

    def drag(start, end):
        frame = card.bounding_box()
        points = [
            (frame["x"] + x * frame["width"] / 63.5, frame["y"] + y * frame["width"] / 63.5)
            for x, y in (start, end)
        ]
        page.mouse.move(*points[0])
        page.mouse.down()
        page.mouse.move(*points[1])
        page.mouse.up()

    # A box of 40 mm snaps to the middle of a card of 63.5 mm, and then its corner to the 3 mm margin.
    drag((30, 60), (32, 65))
    assert front()[2]["box"] == [11.75, 55, 40, 20]
    drag((51.75, 75), (60.2, 85.6))
    assert front()[2]["box"] == pytest.approx([11.75, 55, 48.75, 30.9])

    page.reload()
    expect(page.get_by_label("Left", exact=True).first).to_have_value("11.75")
    page.get_by_role("tree").focus()
    for key in ["ArrowDown", "Enter", *["ArrowDown"] * 5, "Shift+ArrowLeft"]:
        page.keyboard.press(key)
    assert front()[1]["box"] == ["5mm", "{{ drop }} + 5", "100% - 31", 10]
    expect(page.get_by_text("This box is computed")).to_be_visible()

    # What is being typed outlives a change made elsewhere.
    page.get_by_label("Colour", exact=True).fill("crimson")
    file.write_text(file.read_text().replace("front:\n", "front:\n  - {shape: star, fill: gold}\n"))
    expect(page.get_by_role("treeitem", name="Star")).to_be_visible()
    page.keyboard.press("Enter")
    assert [each.get("color") for each in front()] == [None, None, "crimson", None]

    page.get_by_role("button", name="Text", exact=True).dblclick()
    expect(page.get_by_role("textbox", name="Text", exact=True)).to_be_focused()
    page.keyboard.type("No: 1\n")
    assert [each.get("text") for each in front()[4:]] == ["No: 1"]
    page.get_by_role("button", name="Delete").dblclick()
    assert len(front()) == 4
    page.get_by_role("status").get_by_role("button", name="Undo").click()
    expect(page.get_by_role("treeitem", name="No: 1")).to_be_visible()


def test_edits_follow_what_shows_in_a_mirrored_language(preview, tmp_path):
    layout = "mirror: true\nfront:\n  - {path: M2 0h6v4z}\n  - {text: Hi, box: [4, 4, 20, 9], align: right}\n"
    file = small_game(tmp_path / "game", CARDS, layout, "language: he\n") / "layout.yaml"
    designer = Designer(preview(file.parent))
    path, text = designer.view()["elements"]
    assert (path["places"][0]["ink"], text["places"][0]["box"]) == ([55.5, 0, 6, 4], [39.5, 4, 20, 9])
    assert text["settings"]["align"]["value"] == "left"
    text = designer.edit(text, do="place", by=[-5, 0, 2, 0])["elements"][1]
    assert text["places"][0]["box"] == [34.5, 4, 22, 9]
    for name, value in ("align", "right"), ("rotate", "15"):
        text = designer.edit(text, do="set", name=name, value=value, shared=False)["elements"][1]
        assert text["settings"][name]["value"] == value
    written = {"text": "Hi", "box": [7, 4, 22, 9], "align": "left", "rotate": -15}
    assert yaml.safe_load(file.read_text())["front"][1] == written

    # A layout that only inherited its mirroring keeps it once it places something.
    file.write_text("extends: complot-card\n")
    designer.edit(do="add", element={"shape": "rect", "box": ["2", "2", "4", "4"]})
    assert yaml.safe_load(file.read_text())["mirror"] is True
