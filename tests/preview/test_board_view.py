"""The Board view of a game with several boards, in Chromium."""

from playwright.sync_api import expect
from support import small_game, write

MAT = "{kind: map, size: [200, 50], places: {Deck: [50, 25]}}"


def test_the_chosen_board_stays_through_a_reload_and_a_broken_file(tmp_path, preview, visit):
    more = "board: {file: board.yaml}\nboards: {mat: {file: mat.yaml}}"
    game = small_game(tmp_path / "camp", "- title: Go", more=more)
    write(game / "board.yaml", "zones: [squares: [road]]")
    write(game / "mat.yaml", MAT)
    page = visit(preview(game))
    page.get_by_role("link", name="Board").click()
    size = page.locator(".view:visible .count")
    expect(size).to_contain_text("272 ×")
    page.get_by_role("radio", name="mat").dblclick()
    expect(size).to_contain_text("226 ×")  # the map, and 13 mm on each side
    page.reload()
    expect(size).to_contain_text("226 ×")

    write(game / "mat.yaml", MAT + "]")
    expect(page.locator(".view:visible .stale img")).to_be_visible()
    expect(page.get_by_role("radio", name="mat")).to_be_checked()
    write(game / "mat.yaml", MAT.replace("200", "300"))
    expect(size).to_contain_text("326 ×")
