"""The preview edits an expansion's own cards, and never its base's."""

from support import REPOSITORY, write


def test_only_the_expansion_s_cards_are_edited(preview, tmp_path):
    more = "decks:\n  obstacle: {cards: obstacles.yaml}\nchange:\n  paresse: {copies: 3}\n"
    write(tmp_path / "trip/game.yaml", f"format: 1\nextends: complices\n{more}")
    own = write(
        tmp_path / "trip/obstacles.yaml", "- {id: air, title: Air, text: Chantez., effect: {do: forfeit}}\n"
    )
    base = REPOSITORY / "cards/complices/obstacles.yaml"
    before = base.read_bytes()
    running = preview(own.parent)
    for key in ("paresse", "ligote"):
        assert running.ask("card", key=key)["readOnly"] == "inherited"
        running.ask("save", 422, key=key, version="", changes={"text": "Perdu."})
    running.ask("add", 422, deck="chance", after="tour-au-spa", title="Non")
    running.ask("add", deck="obstacle", after="ligote", title="Escale")
    assert "Escale" in own.read_text()
    assert base.read_bytes() == before
