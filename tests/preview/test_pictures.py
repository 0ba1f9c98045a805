"""Pictures that are added to a game in the preview."""

import io
import json

from PIL import Image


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
