"""The examples of the manual, run in the order in which a reader meets them."""

import shlex
from pathlib import Path

import pytest
from manual.pages import blocks, example
from pdfs import page_texts
from PIL import Image
from support import small_game, write

import cardwright


@pytest.mark.parametrize("names", ["cards.md games.md deck-rules.md", "spreadsheets.md"])
def test_each_example_does_what_the_page_says(names, run, tmp_path):
    for block in (block for name in names.split() for block in blocks(name)):
        if block.language != "console":
            write(tmp_path / block.file, block.text)
            continue
        for session in block.text.split("$ cardwright ")[1:]:
            command, *shown = session.splitlines()
            result = run(*shlex.split(command))
            assert result.exit_code == any("error[" in line for line in shown), result.output
            for line in shown:
                assert line == "…" or line in result.output


EVERY_FIELD = """
- {id: wolf, title: Wolf, text: Howl., cost: 3, hearts: 2, icon: moon, image: a.png, color: red, tags: [wild]}
"""


@pytest.mark.parametrize("layout", [text for _, _, text in blocks("layouts.md")], ids=lambda _: "")
def test_each_layout_in_the_reference_prints(tmp_path, layout):
    Image.new("RGB", (900, 1200), "teal").save(tmp_path / "a.png")
    built = cardwright.build(small_game(tmp_path, EVERY_FIELD, layout), out=tmp_path / "out")
    assert [found for found in built.diagnostics if found.severity != "note"] == []
    assert ("Wolf" in page_texts(built.files[0].path)[0]) == ("title" in layout)


def test_the_guide_leads_from_a_table_to_a_deck_with_its_own_art(run):
    for name, language, text in blocks("your-own-look.md"):
        if language != "sh":
            write(Path(name), text)
            continue
        for line in text.splitlines():
            result = run(*shlex.split(line)[1:])
            assert (result.exit_code, "warning" in result.output) == (0, False), result.output
    for out in ("build", "draft", "shop"):
        fronts, backs = page_texts(Path(out, "wildwood/en/cards.pdf"))
        assert fronts.count("Grey Wolf") == 2
        assert ":paw:" not in fronts
        assert backs.count("Wildwood") >= 6


def test_the_python_example_runs(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec(example("python.md", "import"), {})
    assert "board.pdf 4" in capsys.readouterr().out
    assert (tmp_path / "build/complices/en/cards.pdf").is_file()


@pytest.mark.parametrize("game", ["complices", "complot"])
def test_each_games_example_scenario_holds(tmp_path, game):
    scenario = write(tmp_path / "scenario.yaml", example(f"{game}.md", "game: "))
    assert list(cardwright.replay(scenario).values()) == [[]]


def test_the_example_cards_get_a_board_a_rulebook_and_a_box(tmp_path):
    write(tmp_path / "items.yaml", example("cards.md", "cards:"))
    write(tmp_path / "rules.md", example("box.md", "## "))
    for name in ("board.yaml", "box.yaml"):
        write(tmp_path / name, example("box.md", f"# {name}"))
    game = example("games.md", "format:") + example("box.md", "# game.yaml")
    write(tmp_path / "game.yaml", game.replace("tuck-box", "box.yaml"))
    built = cardwright.build(tmp_path, out=tmp_path / "out")
    printed = {file.path.stem: " ".join(page_texts(file.path)) for file in built.files}
    assert "The box holds 5 items. A lantern costs 2." in printed["rules"]
    assert all(words in printed["rules"] for words in ("A tool", "An ally", "stands beside it", "Cost"))
    assert printed["board-poster"].count("chance") == 3
    assert "Lantern" in printed["box"]
