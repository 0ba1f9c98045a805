"""The examples of the manual, run in the order in which a reader meets them."""

import os
import re
import shlex
from pathlib import Path

import openpyxl
import pytest
from manual.pages import blocks, example, page
from pdfs import page_texts
from PIL import Image
from support import small_game, write

import cardwright


def follow(steps, run):
    """Does what the blocks say: writes each named file, makes each change, and runs each `$` command."""
    for name, language, text in steps:
        if language == "console":
            for session in text.split("$ cardwright ")[1:]:
                command, *shown = session.splitlines()
                result = run(*shlex.split(command))
                assert result.exit_code == any("error[" in line for line in shown), result.output
                output = result.output.replace("\N{NO-BREAK SPACE}", " ").replace(os.sep, "/")
                assert [line for line in shown if line != "…" and line not in output] == [], output
        elif language == "diff":
            lines = [line[1:] for line in text.splitlines()]
            content = Path(name).read_text(encoding="utf-8")
            for old, new in zip(lines[::2], lines[1::2], strict=True):
                assert content.count(old) == 1
                content = content.replace(old, new)
            write(Path(name), content)
        elif name:
            write(Path(name), text)


@pytest.mark.parametrize("names", ["cards.md games.md deck-rules.md", "spreadsheets.md", "reprints.md"])
def test_each_example_does_what_the_page_says(names, run):
    follow([block for name in names.split() for block in blocks(name)], run)


def test_the_tutorial_leads_to_a_checked_game_in_two_languages(run):
    steps = blocks("tutorial.md")
    (importing,) = (index for index, step in enumerate(steps) if "--import fr.xlsx" in step.text)
    follow(steps[:importing], run)
    french = dict(re.findall(r"^\| `?(.+?)`? \| `?(.+?)`? \|$", page("tutorial.md"), re.MULTILINE))
    workbook = openpyxl.load_workbook("fr.xlsx")
    rows = [row for row in workbook.active.iter_rows(min_row=2) if row[3].value != "optional"]
    assert f"the first {len(rows)} rows" in page("tutorial.md")
    for _, source, translation, *_ in rows:
        translation.value = french[source.value]
    workbook.save("fr.xlsx")
    follow(steps[importing:], run)
    printed = {path.stem: " ".join(page_texts(path)) for path in Path("build/rock-pool/fr").glob("*.pdf")}
    assert [printed["cards"].count(title) for title in ("Vague", "Mouette", "Coquillage")] == [4, 2, 12]
    assert "Comment jouer" in printed["rules"]
    assert "Marée basse" in printed["box"]


@pytest.mark.soak
def test_the_balance_tutorial_finds_and_fixes_the_overpowered_card(run, soak):
    """The sample leaves out the 900 games that follow the fix."""
    is_fixed = False
    for step in blocks("balance-tutorial.md"):
        is_fixed |= step.language == "diff"
        if is_fixed and not soak and re.search("cardwright (simulate|check)", step.text):
            continue
        if step.language in ("csv", "yaml"):  # lines to add to a file
            write(Path(step.file), Path(step.file).read_text(encoding="utf-8") + step.text)
        else:
            follow([step], run)
    printed = {path.stem: " ".join(page_texts(path)) for path in Path("build/saltwick/en").glob("*.pdf")}
    assert "Score 1 fame. Play 1 more card from your deck." in " ".join(printed["cards"].split())
    assert "Shuffle the 47 cards" in printed["rules"]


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
    for manual, name in (("boards.md", "board.yaml"), ("box.md", "box.yaml")):
        write(tmp_path / name, example(manual, f"# {name}"))
    game = example("games.md", "format:") + example("box.md", "# game.yaml")
    write(tmp_path / "game.yaml", game.replace("tuck-box", "box.yaml"))
    built = cardwright.build(tmp_path, out=tmp_path / "out")
    printed = {file.path.stem: " ".join(page_texts(file.path)) for file in built.files}
    assert "The box holds 5 items. A lantern costs 2." in printed["rules"]
    assert all(words in printed["rules"] for words in ("A tool", "An ally", "stands beside it", "Cost"))
    assert printed["board-poster"].count("chance") == 3
    assert "Lantern" in printed["box"]
