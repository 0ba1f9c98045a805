"""What is typed in the page survives other editors, double clicks, Undo and Download."""

from zipfile import ZipFile

import pytest
import yaml
from pdfs import page_texts
from playwright.sync_api import expect
from support import GameCopy, small_game

FOX = """
    - title: Fox
      text: Steal an egg. Then hide.
      tags: [wild]
      effect: {draw: 1}
      copies: 2
    - title: Hen   # the brown one
      text: Lay an egg.
"""
GOBLINS = "".join(f"- {{title: Goblin, text: {text}}}\n" for text in ("Bite.", "Run.", "Hide."))


@pytest.fixture
def game(tmp_path):
    return lambda cards, **more: GameCopy(small_game(tmp_path / "farm", cards, **more))


def cards_of(game):
    return yaml.safe_load((game.folder / "cards.yaml").read_text())


def tile(page, key):
    return page.locator(f'.tile[data-key="{key}"]')


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def field(page, name):
    return page.locator(".editor").get_by_label(name, exact=True)


def save(page):
    button(page, "Save").click()
    expect(page.locator(".editor .state")).to_have_text("Saved")


def test_changes_made_here_and_elsewhere_are_merged_and_only_an_overlap_is_asked(preview, visit, game):
    farm = game(FOX)
    page = visit(preview(farm.folder), "#cards/fox")
    field(page, "Text").fill("Steal two eggs. Then hide.")
    field(page, "Draw").fill("2")
    field(page, "Copies").fill("3")
    field(page, "Tags").press_sequentially("re")
    for old, new in (
        ("wild", "wild, sly"),
        ("1}", "1, skip: 1}"),
        ("hide.", "run."),
        ("s: 2", "s: 4"),
        ("Fox", "Vixen"),
    ):
        farm.replace("cards.yaml", old, new)
    expect(field(page, "Title")).to_have_value("Vixen")
    page.keyboard.type("d\n")
    expect(page.locator(".version p")).to_have_text(["3", "4"])
    expect(button(page, "Save")).to_be_disabled()
    button(page, "Keep the file’s").click()
    save(page)
    assert cards_of(farm)[0] == {
        "title": "Vixen",
        "text": "Steal two eggs. Then run.",
        "tags": ["wild", "sly", "red"],
        "effect": {"draw": 2, "skip": 1},
        "copies": 4,
    }

    # After an Undo, the form has lost what was undone and kept what was typed.
    field(page, "Title").fill("Reynard")
    page.locator(".bar").get_by_role("button", name="Undo").click()
    expect(field(page, "Text")).to_have_value("Steal an egg. Then run.")
    expect(field(page, "Title")).to_have_value("Reynard")

    for typed in ("4-", "2,5"):
        field(page, "Copies").clear()
        field(page, "Copies").press_sequentially(typed)
        expect(page.locator('.field[data-name="copies"] .problem')).to_contain_text(typed)
    field(page, "Copies").fill("4")
    field(page, "Copies").press("ArrowUp")

    farm.replace("cards.yaml", (farm.folder / "cards.yaml").read_text().partition("- title: Hen")[0], "")
    button(page, "Put it back, with my changes").click()
    expect(tile(page, "reynard")).to_be_visible()
    assert [(card["title"], card.get("copies")) for card in cards_of(farm)] == [("Hen", None), ("Reynard", 5)]


def test_an_edit_stays_with_its_card_among_equal_titles_and_a_double_click_acts_once(preview, visit, game):
    horde = game(GOBLINS + "- {title: Orc, each: {level: [1, 2, 3]}}\n")
    page = visit(preview(horde.folder), "#cards/goblin--2")
    tiles = page.locator(".tile")
    field(page, "Text").fill("Run fast.")
    tile(page, "goblin").click()
    expect(field(page, "Text")).to_have_value("Bite.")
    button(page, "Duplicate").dblclick(delay=100)
    expect(tile(page, "goblin--3").locator(".dot")).to_be_visible()
    button(page, "Delete").dblclick(delay=100)
    expect(field(page, "Text")).to_have_value("Run fast.")
    horde.replace("cards.yaml", "- {title: Goblin, text: Bite.}\n", "")
    expect(tile(page, "goblin")).to_have_attribute("aria-selected", "true")
    save(page)
    assert [card.get("text") for card in cards_of(horde)] == ["Run fast.", "Hide.", None]

    button(page, "New card").dblclick(delay=100)
    expect(field(page, "Title")).to_have_value("New card")
    expect(field(page, "Title")).to_be_focused()
    tile(page, "orc-2").click()
    expect(field(page, "Title")).to_have_value("Orc")
    button(page, "Delete").click()
    expect(page.get_by_role("dialog")).to_contain_text("3 cards")
    button(page, "Delete only orc-2").click()
    expect(page.locator(".editor")).to_contain_text("makes 2 cards")
    assert cards_of(horde)[-1]["each"] == {"level": [1, 3]}
    button(page, "Delete").click()
    button(page, "Delete all 2").click()
    expect(tiles).to_have_count(3)
    assert [card["title"] for card in cards_of(horde)] == ["Goblin", "New card", "Goblin"]


def test_download_asks_about_unsaved_edits_and_print_tells_of_missing_cards(preview, visit, game):
    farm = game(FOX.replace("copies: 2", "copies: many"))
    running = preview(farm.folder)
    page = visit(running, "#print")
    expect(page.locator(".print .notice")).to_contain_text("not the whole game")
    expect(page.locator(".files")).not_to_contain_text("sheet")
    farm.replace("cards.yaml", "many", "2")
    expect(page.locator(".files")).to_contain_text("1 sheet")
    expect(page.locator(".print .notice")).to_have_count(0)

    running.ask("start-language", language="fr")
    page.goto(running.address + "#cards/hen")
    field(page, "Title").fill("Rooster")
    held = []
    page.route("**/actions/build", lambda route: held.append(route))
    button(page, "Download the game").click()
    with page.expect_request("**/actions/build"):
        button(page, "Save and download").click()
    page.get_by_label("Language of the cards").select_option("fr")
    with page.expect_download() as started:
        held[0].continue_()
    assert started.value.suggested_filename == "farm-en-a4.zip"
    with ZipFile(started.value.path()) as archive:
        assert "Rooster" in page_texts(archive.extract("farm-en-a4/cards.pdf", farm.folder.parent))[0]


def test_undo_keeps_what_was_changed_elsewhere_since(preview, game):
    farm = game(FOX)
    running, file = preview(farm.folder), farm.folder / "cards.yaml"
    original = file.read_text()
    running.ask("delete", key="hen", version=running.ask("card", key="hen")["version"])
    farm.replace("cards.yaml", "wild", "tame")
    assert running.ask("undo")["key"] == "hen"
    assert file.read_text() == original.replace("wild", "tame")

    # An editor that still had the card has written it back, so Undo must not add it again.
    running.ask("redo")
    file.write_text(original.replace("wild", "tame"))
    running.ask("undo")
    assert file.read_text() == original.replace("wild", "tame")

    running.ask("save", key="fox", version=running.ask("card", key="fox")["version"], changes={"copies": "3"})
    farm.replace("cards.yaml", "copies: 3", "copies: 4")
    asked = running.ask("undo")
    assert asked["conflicts"] == [{"name": "copies", "mine": "2", "theirs": "4"}]
    running.ask("undo", keep="mine", seen=asked["seen"])
    assert file.read_text() == original.replace("wild", "tame")


def test_undoing_a_translation_keeps_the_one_made_elsewhere_since(preview, game):
    farm = game(FOX)
    running, po = preview(farm.folder), farm.folder / "locales/fr.po"
    running.ask("start-language", language="fr")
    untranslated = po.read_text()
    entry = {"language": "fr", "context": "fox.title", "source": "Fox", "forms": ["Renard"], "fuzzy": False}
    running.ask("save-entry", **entry, base={"forms": [""], "fuzzy": False})
    hen = ('msgid "Hen"\nmsgstr ""', 'msgid "Hen"\nmsgstr "Poule"')
    farm.replace("locales/fr.po", *hen)
    running.ask("undo")
    assert po.read_text() == untranslated.replace(*hen)


def test_an_edit_follows_its_card_to_another_file_and_past_a_restart(preview, tmp_path):
    folder = small_game(tmp_path / "horde", GOBLINS)
    with (folder / "game.yaml").open("a") as settings:
        settings.write("  more: {cards: more.yaml}\n")
    (folder / "more.yaml").write_text("- title: Orc\n")
    running = preview(folder)
    card = running.ask("card", key="goblin--2")
    edit = {"handle": card["handle"], "key": "goblin--2", "variant": 0, "base": card["values"]}
    edit["values"] = card["values"] | {"tags": ["quick"]}
    (folder / "cards.yaml").write_text(GOBLINS.replace("- {title: Goblin, text: Run.}\n", ""))
    assert running.ask("follow", **edit) == {"obstacle": "gone"}
    (folder / "more.yaml").write_text("- title: Orc\n- title: Goblin\n  text: Run.\n")
    for each in (running, preview(folder)):
        found = each.ask("follow", **edit)
        assert (found["card"]["file"], found["card"]["line"], found["values"]) == (
            "more.yaml",
            2,
            edit["values"],
        )
