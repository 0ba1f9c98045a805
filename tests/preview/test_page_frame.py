"""What surrounds the cards, in Chromium: the bar, the status, the board's zoom and Balance."""

from playwright.sync_api import expect
from support import small_game, write

RULES = """\
    format: 1
    players: {min: 2, max: 2}
    piles: {stock: {cards: decks.main, shuffled: true}, hand: {per-player: true}}
    counters: {score: {per-player: true}}
    steps: [{with: players, do: [{draw: 1, from: stock, to: hand}]}]
    winner: {most: score}
"""
PO = 'msgid ""\nmsgstr ""\n"Content-Type: text/plain; charset=UTF-8\\n"\n"Language: {}\\n"\n'


def test_the_bar_and_the_board(tmp_path, preview, visit):
    game = small_game(tmp_path / "camp", "- title: Go", more="board: {file: board.yaml}")
    write(game / "board.yaml", "{kind: map, size: [600, 40], places: {Deck: [50, 20]}}")
    for code in ("de", "fr"):
        write(game / "locales" / f"{code}.po", PO.format(code))
    page = visit(preview(game), "#board", locale="fr-CA")
    expect(page.get_by_label("Langue des cartes")).to_have_value("fr")

    page.get_by_role("radio", name="4×").click()
    expect(page.locator(".table img")).to_be_in_viewport()

    write(game / "board.yaml", "{kind: map")
    expect(page.locator(".unread")).to_contain_text("board.yaml")
    expect(page.get_by_role("link", name="Plateau")).to_be_visible()
    write(game / "board.yaml", "zones: [squares: [road]]")

    page.locator("button.status").click()
    expect(page.locator(".problem-list b", has_text="Deutsch").first).to_be_visible()
    is_whole = "element => element.scrollWidth <= element.clientWidth"
    for width in (1510, 1350, 1130, 1050, 375):
        page.set_viewport_size({"width": width, "height": 700})
        assert all(page.locator(each).evaluate(is_whole) for each in (".brand h1", ".bar", ".bar nav")), width
    page.get_by_role("button", name="Réglages").click()
    expect(page.locator(".settings kbd", has_text="Esc")).to_be_visible()


def test_balance_follows_a_fix_and_the_language_and_refuses_a_bad_seed(tmp_path, preview, visit):
    rules = "rules: rules.yaml"
    game = small_game(tmp_path / "camp", "- {title: Go, copies: many}", more=rules)
    write(game / "rules.yaml", RULES)
    write(game / "locales" / "de.po", PO.format("de") + '\nmsgid "Go"\nmsgstr "Los"\n')
    running = preview(game)
    page = visit(running, "#balance")
    expect(page.get_by_text("No game could be played")).to_be_visible()
    write(game / "cards.yaml", "- {title: Go, copies: 2}")
    report = page.frame_locator(".report iframe").locator("body")
    expect(report).to_contain_text("1,000 games")
    page.get_by_label("Number of games").select_option("200")
    page.get_by_role("button", name="Play again").click()
    expect(report).to_contain_text("200 games")
    with page.expect_request("**/actions/simulate") as sent:
        page.get_by_label("Language of the cards").select_option("de")
    assert sent.value.post_data_json["language"] == "de"

    for seed in ("-5", "1e30", "1.5", ""):
        page.get_by_label("Seed").fill(seed)
        assert "from 0 to" in page.get_by_label("Seed").evaluate("input => input.validationMessage")
    running.ask("simulate", 400, language="en", games=1, seed=-5)
