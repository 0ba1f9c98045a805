"""The hint for a file that is not where a game says."""

import pytest
from PIL import Image
from support import only_problem, small_game, write

import cardwright


def game_with(folder, named, *saved):
    for name in saved:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        Image.new("RGB", (900, 900)).save(folder / name)
    return small_game(folder, f"- {{title: Fox, image: '{named}'}}")


@pytest.mark.parametrize(
    ("named", "saved"),
    [
        ("fox.png", "img/fox.png"),
        ("img/fox.png", "fox.png"),
        ("fox.png", "art/animals/Fox.PNG"),
        ("art/fox.png", "Art/fox.png"),
        ("fox.png", "img/fox.jpg"),
        ("fox.png", "img/fox.png.png"),
        ("fox", "img/fox.png"),
        ("\u00e9t\u00e9.png", "img/e\u0301te\u0301.png"),
        ("C:\\Users\\me\\fox.png", "img/fox.png"),
        ("../img/fox.png", "img/fox.png"),
    ],
)
def test_the_hint_names_the_file(tmp_path, named, saved):
    game = game_with(tmp_path, named, saved, "box.png")
    if (tmp_path / named).is_file():
        pytest.skip("this disk ignores capitals")
    assert f"did you mean `{saved}`?" in only_problem(game).hint
    assert cardwright.check(game_with(tmp_path, saved)) == []


def test_the_hint_names_no_output_and_nothing_outside_the_game(tmp_path):
    game = game_with(tmp_path / "game", "fox.png", "build/fox.png", ".git/fox.png", "../away/fox.png")
    write(game / "fox.txt", "")
    (game / "link").symlink_to(tmp_path / "away")
    (game / "art").mkdir()
    (game / "art/fox.png").symlink_to(tmp_path / "away/fox.png")
    assert "fox.png" not in only_problem(game).hint


def test_a_card_file_is_found_too(tmp_path):
    small_game(tmp_path, "- title: Fox")
    (tmp_path / "data").mkdir()
    (tmp_path / "cards.yaml").rename(tmp_path / "data/Cards.yaml")
    assert only_problem(tmp_path).hint == "did you mean `data/Cards.yaml`?"
