"""Balance, for a deck that bots cannot play."""

from playwright.sync_api import expect
from support import write


def test_the_counts_follow_an_edit_of_a_lone_spreadsheet(preview, visit, tmp_path):
    file = write(tmp_path / "cards.csv", "Name,Cost,copies\nFox,2,4\nBear,4,3\n")
    page = visit(preview(file, 0, "--map", "title=Name"))
    page.get_by_role("link", name="Balance").click()
    report = page.frame_locator("iframe").locator("body")
    expect(report).to_contain_text("7 cards, 2 distinct")
    expect(page.get_by_role("button", name="Play again")).to_be_hidden()
    write(file, "Name,Cost,copies\nFox,2,4\nBear,4,4\n")
    expect(report).to_contain_text("Mean 3, median 3")
