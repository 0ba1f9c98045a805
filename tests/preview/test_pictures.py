"""Pictures that are added to a game in the preview."""

import io
import json

import pytest
from PIL import Image
from support import small_game

import cardwright
from cardwright.model.diagnostics import Report
from cardwright.preview.backend.renderer import Renderer


def png(color, size=(40, 30)):
    file = io.BytesIO()
    Image.new("RGB", size, color).save(file, "PNG")
    return file.getvalue()


def test_a_picture_is_copied_into_the_game_and_replaces_nothing(preview, tmp_path):
    game = tmp_path / "game"
    game.mkdir()
    (game / "cards.yaml").write_text("- title: Wolf\n")
    running = preview(game / "cards.yaml")

    def add(name, data, token=running.token):
        response = running.request(f"/uploads/add-picture?name={name}", data, {"x-token": token})
        return json.loads(response.text)["name"] if response.status == 200 else response.status

    assert add("wolf.png", png("red"), token="") == 403
    assert add("wolf.png", png("red")[:60]) == add("wolf.svg", b"words") == add("wolf.py", png("red")) == 422
    assert not (game / "art").exists()
    assert add("Grey%20Wolf.PNG", png("red")) == add("grey-wolf.png", png("red")) == "art/grey-wolf.png"
    assert add("../../Grey%20Wolf.png", png("blue")) == "art/grey-wolf-2.png"
    assert (game / "art/grey-wolf.png").read_bytes() == png("red")
    assert running.ask("pictures")["names"] == ["art/grey-wolf-2.png", "art/grey-wolf.png"]

    (game / "art").rename(tmp_path / "outside")
    (game / "art").symlink_to(tmp_path / "outside")
    assert add("fox.png", png("green")) == 422
    assert len(list((tmp_path / "outside").iterdir())) == 2


def test_check_warns_of_a_picture_that_would_print_blurred(tmp_path):
    (tmp_path / "game.yaml").write_text(
        "format: 1\ntitle: T\ndecks: {main: {cards: cards.yaml, layout: l.yaml}}\n"
    )
    (tmp_path / "l.yaml").write_text(
        'format: 1\nfront: [{image: a.png, box: [0, 0, 25.4, 25.4], fit: cover, zoom: "{{ zoom }}"}]\n'
    )
    (tmp_path / "a.png").write_bytes(png("red", (200, 200)))
    said = []
    for zoom in (100, 200):
        (tmp_path / "cards.yaml").write_text(f"- {{id: a, zoom: {zoom}}}\n")
        said.append([found.message for found in cardwright.check(tmp_path)])
    assert said == [[], ["`a.png` prints at 100 dpi, so it will look blurred"]]


def test_the_picture_travels_as_far_as_it_is_cropped(preview, tmp_path):
    (tmp_path / "a.png").write_bytes(png("red", (10, 40)))
    (tmp_path / "cards.yaml").write_text("- {title: Wolf, image: a.png}\n")
    running = preview(tmp_path / "cards.yaml", 0, "--layout", "full-art")
    version = running.ask("card", key="wolf")["version"]
    draft = running.ask("draft", key="wolf", version=version, changes={"image_zoom": "200"}, guides=False)
    # Twice as wide as a poker card, the picture is 8 × 63.5 mm tall.
    assert draft["travel"] == pytest.approx([-1, 1 - 8 * 63.5 / 88.9])


def test_a_picture_is_read_once_until_a_file_changes(tmp_path):
    folder = small_game(tmp_path / "game", "- {title: Dot, image: dot.svg}")
    (folder / "dot.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"/>')
    game, renderer, report = cardwright.load(folder), Renderer(folder), Report()
    renderer.compose(game, game.cards, False, report)
    (folder / "dot.svg").unlink()
    renderer.compose(game, game.cards, False, report)
    assert not list(report)
    renderer.forget_pictures()
    renderer.compose(game, game.cards, False, report)
    assert [found.id for found in report] == ["bad-picture"]
