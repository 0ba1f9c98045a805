"""The preview shows a card file in an old encoding, and never writes to it."""


def test_a_yaml_file_in_an_old_encoding_is_shown_but_not_edited(preview, tmp_path):
    saved = "- {id: a, title: Épée brisée, text: Défausse une carte.}\n".encode("cp1252")
    (tmp_path / "deck.yaml").write_bytes(saved)
    running = preview("deck.yaml")
    (card,) = running.ask("game", language="")["cards"]
    assert card["title"] == "Épée brisée"
    assert "save it as UTF-8" in str(running.ask("add", 422, deck="cards", after="", title="Dague"))
    assert (tmp_path / "deck.yaml").read_bytes() == saved
