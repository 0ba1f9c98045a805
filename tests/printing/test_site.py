"""`export --to web`: the site's files, and its page in a browser at a phone's size."""

import re

import pytest
from playwright.sync_api import expect
from support import PATIENCE, small_game, write

import cardwright

HOSTILE = '</script><img src=x onerror=alert(1)> "&amp;lt; <!-- $&'
CARDS = f"""
cards:
  - {{id: tea, title: Thé, level: 1, back: One, copies: 3, duration: 90 s, text: "**Brew** :star: it."}}
  - {{id: swim, title: Swim, level: 1, back: One, tags: [water], text: Dive in., notes: TOPSECRET}}
  - {{id: odd, title: "<script>", level: 2, back: Two, tags: ['"><i>'], text: '{HOSTILE}'}}
  - {{id: list, title: List, level: 2, back: Two, text: "<ul><li>Salt</li><li><u>Oil</u></li></ul>"}}
"""


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site") / "trial"
    small_game(folder, CARDS, more="rulebook: {file: rules.md}\n")
    steps = "1. Deal.\n   - Face down."
    write(folder / "rules.md", f"# Set-up\n\n{steps}\n\n![A cup](card:tea)\n\n| a | b |\n|-|-|\n| 1 | 2 |\n")
    for language, title in ("fr", "Nager"), ("he", "Swim"):
        write(folder / f"locales/{language}.po", f'msgctxt "swim.title"\nmsgid "Swim"\nmsgstr "{title}"\n')
    return folder


@pytest.fixture(scope="module")
def site(game):
    (folder,) = cardwright.export(game, "web", out=game.parent / "build").folders
    return folder.path


@pytest.fixture
def phone(browser, site):
    """A script error, a message box or a request outside the site's folder fails the test."""
    context = browser.new_context(
        viewport={"width": 360, "height": 740}, has_touch=True, locale="fr-CA", reduced_motion="reduce"
    )
    context.set_default_timeout(PATIENCE * 1000)
    page, faults = context.new_page(), []
    page.on("pageerror", lambda error: faults.append(error.stack))
    page.on("dialog", lambda box: faults.append(box.message))
    page.on("console", lambda said: said.type == "error" and faults.append(said.text))
    page.on("request", lambda sent: sent.url.startswith(site.as_uri()) or faults.append(sent.url))
    yield page
    context.close()
    assert not faults


def press(page, selector):
    """With the keyboard, which the guard against double taps does not hold up."""
    page.locator(selector).press("Enter")


def test_the_pdfs_are_those_of_a_build(game, site, tmp_path):
    for paper in ("a4", "letter"):
        built = cardwright.build(game, out=tmp_path / paper, languages=["fr"], paper=paper)
        on_site = {path.name: path.read_bytes() for path in (site / "print/fr" / paper).iterdir()}
        assert sorted(on_site) == ["cards.pdf", "rules.pdf"]
        assert on_site == {file.path.name: file.path.read_bytes() for file in built.files}


def test_every_link_is_a_file_and_private_notes_stay_out(site):
    for page in site.glob("*.html"):
        for link in re.findall(r'(?:src|href)="([^"#]+)"', page.read_text(encoding="utf-8")):
            assert (site / link).is_file()
    assert not [path for path in site.rglob("*.*") if b"TOPSECRET" in path.read_bytes()]


def test_exporting_again_leaves_nothing_of_what_is_left_out(run, tmp_path):
    table = write(tmp_path / "deck.csv", "title,text,wood\nAxe,Chop.,2\nSpoiler,Hush.,3\n")
    run("export", table, "--to", "web")
    folder = tmp_path / "build/deck/web"
    assert "wood <b>2</b>" in (folder / "index.html").read_text(encoding="utf-8")
    before = set(folder.glob("pictures/*"))
    assert run("export", table, "--to", "web", "--without", "spoiler").exit_code == 0
    assert len(before - set(folder.glob("pictures/*"))) == 1
    assert "Hush" not in (folder / "index.html").read_text(encoding="utf-8")
    assert "out of date" not in run("build", table).stdout
    write(table, "title,text,wood\nAxe,Hew.,2\nSpoiler,Hush.,3\n")
    assert "web/ is out of date" in run("build", table).stdout


def test_words_that_only_the_layout_holds_are_text_too(tmp_path):
    layout = """
    size: poker
    front:
      - {text: "{{ title }}", box: [5, 5, 50, 10], case: upper}
      - {text: "Play at dusk", box: [5, 20, 50, 10]}
      - {text: "שלום 12 עולם", box: [5, 40, 50, 10]}
    """
    game = small_game(tmp_path / "aid", "cards: [{title: Owl}]", layout)
    (folder,) = cardwright.export(game, "web", out=tmp_path / "build").folders
    page = (folder.path / "index.html").read_text(encoding="utf-8")
    assert re.findall(r">([^<>]+) <br", page) == ["Play at dusk", "שלום 12 עולם"]


def test_reading_the_site(phone, site):
    phone.goto((site / "index.html").as_uri())
    expect(phone.locator("nav a")).to_have_text(["Règles", "Cartes", "Jouer", "Imprimer"])
    expect(phone.locator("#rules h2, #rules figcaption, #rules td")).to_have_text(
        ["Set-up", "A cup", "1", "2"]
    )
    outer, inner = (phone.get_by_text(words).bounding_box()["x"] for words in ("Deal.", "Face down."))
    assert inner > outer + 16
    press(phone, "nav [href='#cards']")
    expect(phone.locator("[data-id=odd] h2")).to_have_text("<script>")
    expect(phone.locator("[data-id=odd] .text")).to_contain_text("</script><img src=x onerror=alert(1)>")
    expect(phone.locator("[data-id=list] li")).to_have_text(["Salt", "Oil"])
    phone.tap("[data-id=tea] .faces")
    expect(phone.locator("[data-id=tea] .back")).to_have_css("transform", "none")
    for typed, found in ("THE brew", "tea"), ("nager", "swim"):
        phone.fill("#search", typed)
        expect(phone.locator("article:visible")).to_have_attribute("data-id", found)
    assert phone.evaluate("document.documentElement.scrollWidth") == 360

    press(phone, "#languages summary")
    press(phone, "[hreflang=he]")
    expect(phone.locator("html[lang=he][dir=rtl] nav [aria-current=true] [lang=en]")).to_have_text("Cards")
    phone.goto((site / "index.html").as_uri())
    expect(phone.locator("html")).to_have_attribute("lang", "he")


def test_playing_from_the_piles(phone, site):
    phone.clock.install()
    phone.goto((site / "en.html").as_uri() + "#play")
    left = phone.locator(".draw small")
    expect(left).to_have_text(["4 left", "2 left"])
    press(phone, "#tags summary")
    phone.get_by_role("checkbox", name="Water").press("Space")
    expect(left).to_have_text(["3 left", "2 left"])

    # Both taps in one step, as a busy machine could pause between two.
    phone.evaluate("""() => [0, 1].map(() => new MouseEvent("click", {bubbles: true, detail: 1}))
        .forEach((tap) => document.querySelector(".draw").dispatchEvent(tap))""")
    expect(left).to_have_text(["2 left", "2 left"])
    expect(phone.locator("#clock")).to_have_text("1:30")
    press(phone, "#start")
    phone.reload()
    expect(phone.locator("#shown h2")).to_contain_text("Thé")
    expect(phone.locator("#start")).to_have_text("Pause")
    phone.clock.fast_forward(90_000)
    expect(phone.locator("#clock")).to_have_text("Time is up")
    press(phone, "#keep")

    seen = set()
    for _ in range(2):
        press(phone, "#draw-0-1")
        seen.add(phone.inner_text("#shown h2"))
        press(phone, "#close")
    assert seen == {"<script>", "List"}
    expect(phone.locator("#draw-0-1")).to_be_disabled()
    press(phone, "#draw-0-0")
    press(phone, "#close")
    press(phone, ".shuffle >> nth=0")
    expect(left).to_have_text(["2 left", "0 left"])  # the kept card stays out

    phone.goto((site / "fr.html").as_uri() + "#play")
    phone.select_option("#split-0", "")
    expect(left).to_have_text(["Reste : 2"])
    press(phone, "#new-game")
    expect(left).to_have_text(["Reste : 5"])
    press(phone, "#undo")
    expect(left).to_have_text(["Reste : 2"])
