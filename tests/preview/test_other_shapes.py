"""The preview shows cards that are not a plain list, and writes nothing into their files."""

from PIL import Image
from support import write

FILES = {
    "keyed.yaml": "Fox: {text: Run.}\n",
    "packs.yaml": "- {name: Base, cards: [{name: Owl, text: See.}]}\n",
    "texts.yaml": "cards:\n- Soup.\n",
}


def test_other_shapes_are_shown_and_never_edited(preview, tmp_path):
    game = tmp_path / "game"
    for name, text in FILES.items():
        write(game / name, text)
    write(
        game / "game.yaml",
        f"format: 1\ntitle: Woods\ndecks:\n  main:\n    cards: [{', '.join(FILES)}, art]\n",
    )
    (game / "art").mkdir()
    Image.new("RGB", (75, 105)).save(game / "art/bat.png")
    running = preview(game)
    shown = running.ask("game", language="en")
    assert [card["key"] for card in shown["cards"]] == ["fox", "owl", "soup", "bat"]
    assert shown["decks"] == [{"id": "main", "editable": False}]
    for key in ("fox", "owl", "soup", "bat"):
        assert running.ask("card", key=key)["readOnly"] == "table"
        running.ask("save", 422, key=key, version="", changes={"text": "Lost."})
        running.ask("add", 422, deck="main", after=key, title="New")
    assert {name: (game / name).read_text() for name in FILES} == FILES
    Image.new("RGB", (75, 105)).save(game / "art/cat.png")
    running.ask_until(lambda answer: len(answer["cards"]) == 5, "game", language="en")
