"""The gallery's filters, new cards and print sheets, on a game with fields of its own."""

import yaml
from playwright.sync_api import expect
from support import small_game

CARDS = """\
- {title: Ant, faction: Red, cost: 1}
- {title: Bee, faction: Blue, cost: 2}
- {title: Cat, faction: Red, cost: 3}
"""


def test_any_field_filters_the_gallery_and_a_new_card_joins_its_neighbours_group(preview, visit, tmp_path):
    running = preview(game := small_game(tmp_path / "zoo", CARDS))
    page = visit(running)
    page.get_by_label("Faction", exact=True).select_option("Red")
    expect(page.locator(".tile:visible")).to_have_count(2)
    page.get_by_label("Filter by…").select_option("cost")
    page.get_by_label("Cost", exact=True).select_option("3")
    expect(page.locator(".tile:visible")).to_contain_text(["Cat"])
    expect(page.locator(".tile:visible")).to_have_count(1)

    running.ask("add", deck="main", after="bee", title="Owl")
    assert yaml.safe_load((game / "cards.yaml").read_text())[2] == {"title": "Owl", "faction": "Blue"}


def test_the_sheets_of_a_large_game_show_an_error_in_its_last_card(preview, tmp_path):
    cards = "".join(f"- {{title: Card {n}}}\n" for n in range(449)) + "- {title: Last, image: gone.png}"
    running = preview(small_game(tmp_path / "large", cards))
    answer = running.ask("sheets", language="en", paper="a4", sheet="fronts", ink="full")
    (pdf,) = answer["files"]
    assert (answer["whole"], pdf["sheets"]) == (False, 450 / 9)
    assert running.request(f"/generated/pictures/{pdf['pages'][-1]['look']}.svg").status == 200
