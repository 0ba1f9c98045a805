"""The page, in Chromium, used as a designer and a translator would."""

import re
from io import BytesIO

import polib
import pytest
from pdfs import blurred_difference, page_sizes, picture
from PIL import Image
from playwright.sync_api import expect
from support import REPOSITORY, GameCopy, small_game, write

import cardwright

CARDS = """
    - id: fox
      title: Fox   # the sly one
      level: 1
      tags: [wild]
      text: Steal {{ level }} egg.

    - id: hen
      title: Hén
      level: 2
      text: <img src=x onerror=alert(1)> Lay an egg.
      back: Farm
"""


@pytest.fixture
def farm(tmp_path):
    return GameCopy(small_game(tmp_path / "farm", CARDS, more="glossary: [egg]"))


def tile(page, key):
    return page.locator(f'.tile[data-key="{key}"]')


def picture_of(place):
    return place.locator("img").first.get_attribute("src")


def expect_new_picture(place, old):
    expect(place.locator("img").first).not_to_have_attribute("src", old)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def field(page, name):
    return page.locator(".editor").get_by_label(name, exact=True)


def test_a_save_elsewhere_redraws_only_its_card_and_a_broken_file_keeps_its_pictures(
    preview, visit, complices
):
    # This copy has no German, so its cards start in their own French.
    screen = {"locale": "de-DE", "viewport": {"width": 1100, "height": 600}}
    page = visit(preview(complices.folder), "#cards/bouclier-2", **screen)
    expect(field(page, "Title")).to_have_value("Bouclier")
    page.keyboard.press("Escape")
    expect(page.locator(".editor")).to_be_hidden()
    for _ in range(3):  # the gallery is measured at the next frame, and laid out at the one after
        page.evaluate("new Promise(requestAnimationFrame)")
    expect(page.locator(".tile .picture.blank:visible")).to_have_count(0)
    scrolled = page.locator(".listbox:visible").evaluate("list => list.scrollTop")
    pictures = "tiles => Object.fromEntries(tiles.map(t => [t.dataset.key, t.querySelector('img').src]))"
    before, old = page.locator(".tile").evaluate_all(pictures), picture_of(tile(page, "bouclier-2"))

    complices.replace("chance-actions.yaml", "title: Bouclier", "title: Parade")
    expect_new_picture(tile(page, "bouclier-2"), old)
    after = page.locator(".tile").evaluate_all(pictures)
    assert {key for key in before if before[key] != after[key]} == {
        f"bouclier-{level}" for level in (1, 2, 3)
    }
    assert page.locator(".listbox:visible").evaluate("list => list.scrollTop") == scrolled > 0
    expect(tile(page, "bouclier-2")).to_have_attribute("aria-selected", "true")

    good = picture_of(tile(page, "bouclier-2"))
    line = complices.replace("chance-actions.yaml", "title: Parade", "title: Parade\n  ]oops")
    expect(page.locator(".unread")).to_contain_text(f"chance-actions.yaml:{line + 1}")
    expect(tile(page, "bouclier-2")).to_have_class(re.compile("stale"))
    assert picture_of(tile(page, "bouclier-2")) == good
    complices.replace("chance-actions.yaml", "\n  ]oops", "")
    expect(page.locator(".unread, .stale")).to_have_count(0)

    page.get_by_role("link", name="Translate").click()
    expect(page.get_by_role("textbox", name="Translation").first).to_have_attribute("lang", "en")
    page.get_by_role("link", name="Board").click()
    expect(page.get_by_label("Language of the cards")).to_have_value("fr")
    expect(page.get_by_role("img", name="Board")).to_be_visible()


def test_a_broken_card_is_fixed_by_keyboard_with_picture_and_checks_following(preview, visit, farm):
    file = farm.folder / "cards.yaml"
    sound = file.read_text()
    farm.replace("cards.yaml", "  level: 1\n", "  level: 1\n  copies: many\n")
    page = visit(preview(farm.folder))
    expect(tile(page, "fox")).to_contain_text("many")
    page.get_by_role("listbox", name="Cards").press("Enter")
    expect(field(page, "Title")).to_be_focused()
    expect(field(page, "Copies")).to_have_attribute("aria-invalid", "true")
    field(page, "Copies").fill("")
    first = picture_of(page.locator(".proof"))

    field(page, "Text").fill("word " * 900)
    expect(page.locator('.field[data-name="text"]')).to_contain_text(re.compile("Too long.*too tall"))
    expect_new_picture(page.locator(".proof"), first)
    field(page, "Text").fill("Bonus: steal.")
    field(page, "Tags").press_sequentially("red")
    expect(page.locator(".editor .problem.error")).to_have_count(0)
    page.keyboard.press("Control+s")
    expect(page.locator(".toast")).to_contain_text("Saved to cards.yaml")
    assert file.read_text() == sound.replace("Steal {{ level }} egg.", '"Bonus: steal."').replace(
        "wild", "wild, red"
    )
    expect(page.locator(".unread")).to_have_count(0)

    field(page, "Title").fill("Vixen")
    farm.replace("cards.yaml", "level: 1", "level: 3")
    expect(field(page, "Level")).to_have_value("3")
    expect(field(page, "Title")).to_be_focused()
    button(page, "Save").press("Enter")
    expect(field(page, "Title")).to_be_focused()
    expect(tile(page, "fox")).to_contain_text("Vixen")
    merged = file.read_text()
    assert "title: Vixen   # the sly one\n  level: 3\n" in merged

    farm.replace("cards.yaml", '"Bonus: steal."', "Bonus: steal.")
    button(page, "Correct it so").click()
    expect(field(page, "Title")).to_be_enabled()
    assert file.read_text() == merged

    button(page, "Duplicate").click()
    expect(field(page, "Id")).to_have_value("fox-copy")
    button(page, "Delete").click()
    expect(tile(page, "fox-copy")).to_have_count(0)
    button(page, "New card").click()
    expect(field(page, "Title")).to_be_focused()
    expect(field(page, "Title")).to_have_value("New card")
    page.keyboard.type("Petit blé")
    expect(field(page, "Id")).to_have_value("petit-ble")
    button(page, "Discard").click()
    page.get_by_role("listbox", name="Cards").press("Control+z")
    expect(page.locator(".tile")).to_have_count(2)
    assert file.read_text() == merged


def test_a_language_is_started_and_translated_through_the_page_alone(preview, visit, farm):
    page = visit(preview(farm.folder), "#translate", locale="fr-FR", viewport={"width": 420, "height": 800})
    button(page, "Nouvelle langue").click()
    page.get_by_role("dialog").get_by_role("combobox").fill("Allemand")
    page.keyboard.press("Enter")
    translation, heading = page.get_by_role("textbox", name="Traduction"), page.locator(".desk h2")
    for place, words in (("Glossaire", "Ei"), ("Jeu · Titre", "Versuch")):
        expect(heading).to_have_text(place)
        expect(translation).to_be_focused()
        translation.fill(words)
        page.keyboard.press("Control+Enter")
    expect(heading).to_have_text("Fox · Titre")
    translation.fill("Fuchs")
    page.get_by_role("option", name="Fox · Texte").click()
    expect(heading).to_have_text("Fox · Texte")
    translation.fill("Stiehl ein Ei.")
    expect(page.locator(".desk .problem")).to_contain_text("level")
    target = page.locator(".desk .picture").last
    lacking = picture_of(target)
    translation.fill("Stiehl ")
    page.locator(".sign").click()
    page.keyboard.type(" ")
    page.locator(".helps > .offers").get_by_role("button", name="egg → Ei").click()
    expect_new_picture(target, lacking)
    expect(page.locator(".desk .problem")).to_have_count(0)
    expect(page.locator(".desk").get_by_role("meter")).to_be_visible()
    target.press("Enter")
    expect(page.get_by_role("dialog").get_by_role("img")).to_be_visible()
    page.keyboard.press("Escape")
    assert page.evaluate("document.documentElement.scrollWidth") == 420

    expect(page.locator(".desk .notice")).to_have_count(0)
    po = farm.folder / "locales/de.po"
    po.write_text("# Theirs\n" + po.read_text())
    page.keyboard.press("Control+s")
    expect(page.locator(".translate .toolbar")).to_contain_text("4 traduits")
    assert po.read_text().startswith("# Theirs\n")
    assert polib.pofile(str(po)).find("fox.text", by="msgctxt").msgstr == "Stiehl {{ level }} Ei"
    assert cardwright.load(farm.folder, "de").cards[0].title == "Fuchs"


def test_search_filters_guides_sheets_and_download(preview, visit, farm):
    write(farm.folder / "more.csv", "title,text\nOwl,Hoot.\n")
    farm.replace("game.yaml", "glossary", "  night: {cards: more.csv}\nglossary")
    farm.replace("cards.yaml", "Steal", "Steal :no-such-sign:.")
    page = visit(preview(farm.folder))
    names = page.locator(".tile .name")
    for label, value, shown in (("Deck", "night", "Owl"), ("Level", "2", "Hén"), ("Tag", "wild", "Fox"),
                                ("Problem", "unknown-icon", "Fox")):  # fmt: skip
        page.get_by_role("combobox", name=label, exact=True).select_option(value)
        expect(names).to_have_text([shown])
        page.get_by_role("combobox", name=label, exact=True).select_option("")
    page.get_by_role("listbox").press("/")
    page.keyboard.type("HEN onerror")
    expect(names).to_have_text(["Hén"])
    page.keyboard.press("ArrowDown")
    expect(page.get_by_role("listbox")).to_be_focused()
    page.get_by_role("radio", name="Both").check()
    expect(tile(page, "hen").locator("img")).to_have_count(2)
    plain = picture_of(tile(page, "hen"))
    button(page, "Bleed and safe area").click()
    expect_new_picture(tile(page, "hen"), plain)
    with_bleed = page.request.get(page.url.split("/#")[0].rstrip("/") + picture_of(tile(page, "hen"))).text()
    assert float(re.search(r'width="([\d.]+)pt"', with_bleed)[1]) == pytest.approx(69.5 / 25.4 * 72, abs=0.01)
    tile(page, "hen").click()
    expect(field(page, "Text")).to_have_value(re.compile("^<img"))
    expect(page.locator('img[src="x"]')).to_have_count(0)

    page.get_by_role("searchbox").fill("")
    tile(page, "owl").click()
    expect(field(page, "Title")).to_have_value("Owl")
    expect(field(page, "Title")).to_be_enabled()

    page.get_by_role("link", name="Print").click()
    page.get_by_label("Paper").select_option("letter")
    expect(page.locator(".page img")).to_have_count(2)
    in_colour = picture_of(page.locator(".page").last)
    page.get_by_label("Ink").select_option("low")
    expect_new_picture(page.locator(".page").last, in_colour)
    with page.expect_download() as started:
        button(page, "Download this file").click()
    downloaded = started.value.path()
    assert page_sizes(downloaded) == [(215.9, 279.4)] * 2
    (built,) = cardwright.build(farm.folder, out=farm.folder.parent / "out", paper="letter", ink="low").files
    assert picture(downloaded, page=1) == picture(built.path, page=1)


def test_five_thousand_cards_put_only_a_screenful_in_the_page(preview, visit, tmp_path):
    cards = "".join(f"- title: Card {n}\n" for n in range(5000))
    page = visit(preview(write(tmp_path / "many.yaml", cards)))
    page.get_by_role("listbox").press("End")
    expect(tile(page, "card-4999").locator("img")).to_be_in_viewport()
    assert page.locator(".tile").count() < 60


def test_what_is_typed_outlives_a_restart(preview, visit, farm):
    first = preview(farm.folder)
    page = visit(first, "#cards/fox")
    field(page, "Title").fill("Vixen")
    first.stop()
    expect(page.locator(".banners")).to_contain_text("The preview has stopped")
    preview(farm.folder, first.port)
    expect(page.locator(".banners")).to_be_empty()
    button(page, "Save").click()
    expect(tile(page, "fox")).to_contain_text("Vixen")


def test_the_picture_is_what_the_pdf_prints(preview, visit, tmp_path):
    layout = """
        size: [60, 80]
        front:
          - {shape: rect, fill: {colors: [navy, gold], angle: 30}}
          - {shape: ellipse, box: [5, 5, 20, 20], fill: red, stroke: white, stroke-width: 2, opacity: 0.5}
          - {image: art.png, box: [30, 5, 25, 20]}
          - {icon: heart, box: [20, 28, 20, 20], color: white, rotate: 20}
          - {text: "{{ text }}", box: [4, 50, 52, 26], size: 20, color: white, font: Vollkorn}
    """
    cards = "- text: Été *affligé*, :star:**Quiz**"
    game = small_game(tmp_path / "art", cards, layout)
    art = Image.new("RGBA", (400, 300), "green")
    art.paste((255, 0, 0, 128), (0, 0, 200, 100))
    art.save(game / "art.png")
    running = preview(game)
    (sheet,) = running.ask("sheets", language="en", paper="a5", sheet="fronts", ink="full")["files"][0][
        "pages"
    ]
    cardwright.build(game, out=tmp_path / "out", paper="a5", sheet="fronts")
    printed = picture(tmp_path / "out/art/en/cards.pdf", dots_a_mm=2 * 96 / 25.4)
    screen = {"viewport": {"width": 600, "height": 800}, "device_scale_factor": 2}
    page = visit(running, f"generated/pictures/{sheet['look']}.svg", **screen)
    shown = Image.open(BytesIO(page.screenshot())).convert("RGB")
    box = (0, 0, printed.width - 2, printed.height - 2)
    difference = blurred_difference(shown.crop(box), printed.crop(box))
    assert max(most for _, most in difference.getextrema()) < 64


def test_the_page_has_every_word_in_both_languages():
    scripts = REPOSITORY / "src/cardwright/preview/static/js"

    def entries(language):
        # An area of the page may keep both its languages in a `words.js` of its own.
        block = re.compile(rf"^  {language}: \{{$(.*?)^  \}}", re.MULTILINE | re.DOTALL)
        areas = [block.search(file.read_text())[1] for file in scripts.glob("*/words.js")]
        text = "".join([(scripts / f"words/{language}.js").read_text(), *areas])
        found = re.findall(r'^ {2,4}"?([\w.-]+)"?:\s+(\[[^]]*\]|.*)', text, re.MULTILINE)
        return {key: set(re.findall(r"\{(\w+)\}", words)) for key, words in found}

    used = {
        key for file in scripts.rglob("*.js") for key in re.findall(r'\bt\("([\w.-]+)"', file.read_text())
    }
    assert entries("en") == entries("fr")
    assert used <= entries("en").keys()
