"""`cardwright preview` with no game: the start page, and the folders that it makes."""

import json
from urllib.parse import urlencode

from playwright.sync_api import expect
from support import small_game, write

CARDS = "Nom;Texte\nLanterne;Éclaire une salle.\nCorde;Grimpe.\n".encode()


def upload(running, name, data, token=None):
    query = urlencode({"folder": "mine", "name": name, "language": "fr"})
    return running.request(f"/uploads/new-game-from-file?{query}", data, {"x-token": token or running.token})


def test_only_a_new_folder_in_the_current_one_is_written(tmp_path, preview):
    write(tmp_path / "taken" / "notes.txt", "mine")
    (tmp_path / "empty").mkdir()
    (tmp_path / "link").symlink_to("nowhere")
    before = sorted(tmp_path.rglob("*"))
    running = preview(None)
    assert running.ask("game", 422, language="")["code"] == "no-game"

    def refusal(folder, model="race"):
        return running.ask("new-game", 422, folder=folder, model=model, language="en")["code"]

    assert {refusal(name) for name in ("taken", "empty", "link")} == {"folder-exists"}
    for name in ("", ".", "..", "empty/in", "empty\\in", str(tmp_path / "far"), ".hidden", "a\0", "x" * 300):
        assert refusal(name) == "bad-folder-name"
    assert refusal("mine", model="taken") == "refused"
    assert running.ask("open-game", 422, name="taken", bundled=False)["code"] == "no-such-game"
    assert upload(running, "cards.csv", CARDS, token="wrong").status == 403
    assert json.loads(upload(running, "cards.pdf", CARDS).text)["code"] == "no-card-file"
    assert "cards.xlsx" in json.loads(upload(running, "cards.xlsx", b"PK\3\4 torn").text)["message"]
    assert sorted(tmp_path.rglob("*")) == before

    assert upload(running, "../Mes cartes.csv", CARDS).status == 200
    assert (tmp_path / "mine" / "Mes cartes.csv").read_bytes() == CARDS
    game = running.ask("game", language="")
    assert (game["language"], [card["title"] for card in game["cards"]]) == ("fr", ["Lanterne", "Corde"])
    assert running.ask("free-name", wish="mine") == {"name": "mine-2"}

    # A page that still shows this game cannot act on the next.
    running.ask("new-game", folder="next", model="", language="en")
    late = running.request("/actions/undo", "{}", {"x-token": running.token, "x-game": "1"})
    assert json.loads(late.text)["code"] == "other-game"
    assert running.ask("choices")["own"] == ["mine", "next"]


def test_in_a_games_folder_that_game_opens(tmp_path, preview):
    small_game(tmp_path, "- title: Go")
    assert preview(None).ask("game", language="")["title"] == "Trial"


def test_from_an_empty_folder_to_an_editable_copy(tmp_path, preview, visit):
    page = visit(preview(None))
    expect(page.get_by_role("article", name="deck-builder").locator("img")).to_have_count(3)
    page.get_by_role("article", name="complot").get_by_role("button", name="Open").dblclick()
    page.get_by_role("button", name="Make an editable copy").and_(page.locator(".link")).dblclick()
    expect(page.get_by_label("Name of the folder")).to_have_value("my-complot")
    page.get_by_role("button", name="Create the game").dblclick()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.get_by_role("heading", name="Complot")).to_be_visible()
    expect(page.get_by_text("is read-only")).to_have_count(0)
    assert [path.name for path in tmp_path.iterdir()] == ["my-complot"]
