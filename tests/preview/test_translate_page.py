"""The Translate view in Chromium: fast typing, edits made elsewhere, reloads, review and forms."""

import polib
import pytest
from playwright.sync_api import expect
from support import GameCopy, small_game, write

import cardwright

CARDS = """
    - {title: Renard, text: Vole un œuf. Puis cours.}
    - {title: Poule, text: Ponds un œuf.}
"""


@pytest.fixture
def farm(tmp_path):
    game = GameCopy(small_game(tmp_path / "farm", CARDS, more="language: fr"))
    cardwright.update_translations(game.folder, languages=["en", "it"])
    return game


def translations(farm, language="en"):
    catalog = polib.pofile(str(farm.folder / f"locales/{language}.po"))
    return {entry.msgctxt: entry.msgstr for entry in catalog.translated_entries() + catalog.fuzzy_entries()}


def elsewhere(farm, context, words):
    catalog = polib.pofile(str(farm.folder / "locales/en.po"))
    catalog.find(context, by="msgctxt").msgstr = words
    write(farm.folder / "locales/en.po", str(catalog))


def field(page):
    return page.get_by_role("textbox", name="Translation")


def open_text(page, place):
    page.get_by_role("option", name=place).click()
    expect(page.locator(".desk h2")).to_have_text(place)


def save(page):
    page.keyboard.press("Control+s")
    expect(page.locator(".desk .state")).to_be_empty()


def test_a_missing_font_is_advised_under_one_text_only(preview, visit, farm):
    for context in ("renard.title", "poule.title"):
        elsewhere(farm, context, "𓀀")
    page = visit(preview(farm.folder), "#translate")
    for place, hints in (("Renard · Title", 1), ("Poule · Title", 0), ("Renard · Title", 1)):
        open_text(page, place)
        expect(page.locator(".problems-here .problem")).to_contain_text("No font is installed")
        expect(page.locator(".problems-here .hint")).to_have_count(hints)


def test_keys_reach_the_next_text_while_the_last_is_still_being_saved(preview, visit, farm):
    page = visit(preview(farm.folder), "#translate")
    expect(field(page)).to_be_focused()
    held = []
    page.route("**/save-entry", lambda route: held.append(route), times=1)
    for words in ("Trial", "Fox", "Steal an egg.", "Hen"):
        page.keyboard.type(words)
        page.keyboard.press("Control+Enter")
    page.keyboard.type("Lay an")
    elsewhere(farm, "poule.title", "Chicken")
    held[0].continue_()
    expect(page.locator(".desk .notice")).to_contain_text("Poule · Title")
    page.keyboard.type(" egg.")

    page.locator(".desk .notice").get_by_role("button", name="Poule · Title").click()
    expect(page.locator(".version p")).to_have_text(["Hen", "Chicken"])
    page.get_by_role("button", name="Keep mine").click()
    save(page)
    assert list(translations(farm).values()) == ["Trial", "Fox", "Steal an egg.", "Hen", "Lay an egg."]


def test_typing_is_merged_with_the_file_and_follows_a_renamed_card(preview, visit, farm):
    elsewhere(farm, "renard.text", "Steal an egg. Then run.")
    page = visit(preview(farm.folder), "#translate")
    open_text(page, "Renard · Text")
    field(page).fill("Take an egg. Then run.")
    elsewhere(farm, "renard.text", "Steal an egg. Then flee.")
    save(page)
    expect(field(page)).to_have_value("Take an egg. Then flee.")

    field(page).fill("Take an egg. Then hide.")
    elsewhere(farm, "renard.text", "Grab an egg. Then rest.")
    expect(page.locator(".version p")).to_have_text(["Grab an egg. Then hide.", "Grab an egg. Then rest."])
    page.get_by_role("button", name="Keep the file’s").click()
    expect(field(page)).to_have_value("Grab an egg. Then rest.")

    page.keyboard.type(" Now.")
    farm.replace("cards.yaml", "Renard", "Goupil")
    expect(page.locator(".desk h2")).to_have_text("Goupil · Text")
    save(page)
    assert translations(farm) == {"goupil.text": "Grab an egg. Then rest. Now."}


def test_the_language_and_the_text_survive_a_reload(preview, visit, farm):
    page = visit(preview(farm.folder), "#translate")
    expect(field(page)).to_have_attribute("lang", "en")
    page.get_by_label("Translate into").select_option("it")
    expect(field(page)).to_have_attribute("lang", "it")
    open_text(page, "Poule · Title")
    page.reload()
    expect(field(page)).to_be_focused()
    page.keyboard.type("Gallina")
    save(page)
    assert (translations(farm, "it"), translations(farm)) == ({"poule.title": "Gallina"}, {})

    page.get_by_role("link", name="Cards").click()
    page.locator('.tile[data-key="poule"]').click()
    page.get_by_role("link", name="Print").click()
    page.reload()
    expect(page.locator(".bar select")).to_have_value("it")
    page.get_by_role("link", name="Cards").click()
    expect(page.locator('.tile[aria-selected="true"]')).to_contain_text("Gallina")
    expect(page.locator(".editor h2")).to_have_text("Gallina")


def test_a_changed_text_is_reviewed_and_a_form_is_defined_right_to_left(preview, visit, tmp_path):
    cards = """
        - {id: fox, text: 山札から3枚引いて、手札を捨てる。}
        - {id: hen, text: 山札から4枚引いて、手札を見せる。}
        - {id: nap, duration: 2 min, text: "{{ duration }}眠る。"}
    """
    layout = "size: poker\nfront: [{text: '{{ labels.rank }}', box: [5, 5, 50, 10]}]"
    more = "language: ja\nlabels: {rank: Chef}\npieces: {tuck: {layout: tuck-box}}"
    farm = GameCopy(small_game(tmp_path / "farm", cards, layout, more))
    cardwright.update_translations(farm.folder, languages=["en", "ar"])
    elsewhere(farm, "fox.text", "Draw 3, then discard.")
    farm.replace("cards.yaml", "3枚引いて、手札を捨てる", "4枚引いて、手札を交換する")

    def fox():
        return polib.pofile(str(farm.folder / "locales/en.po")).find("fox.text", by="msgctxt")

    page = visit(preview(farm.folder), "#translate")
    open_text(page, "fox · Text")
    expect(page.locator(".change del")).to_have_text(["3", "捨てる"])
    expect(page.locator(".change ins")).to_have_text(["4", "交換する"])
    expect(page.locator(".problems-here .problem")).to_have_count(1)
    page.keyboard.type("x")
    page.keyboard.press("Backspace")
    page.get_by_role("textbox", name="Comment").fill("Ask about the hand.")
    page.keyboard.press("Control+Enter")
    open_text(page, "fox · Text")
    page.get_by_role("button", name="This is right").click()
    expect(page.get_by_role("button", name="Take back")).to_be_visible()
    assert fox().fuzzy
    assert fox().tcomment.startswith("Ask about the hand.\nallow: changed-number")

    page.keyboard.press("Control+Shift+Enter")
    expect(page.locator(".desk h2")).to_have_text("hen · Text")
    expect(page.locator(".translate .toolbar")).to_contain_text("1 of 5")
    assert not fox().fuzzy
    page.locator(".suggestion").click()
    expect(field(page)).to_have_value("Draw 3, then discard.")
    expect(page.get_by_role("switch", name="Needs review")).to_be_checked()

    for words, place in (("boîte", "Game · Title"), ("rectos", "Label · rank")):
        page.get_by_role("searchbox").fill(words)
        expect(page.locator(".entry")).to_have_count(1)
        expect(page.locator(".entry")).to_contain_text(place)

    page.get_by_role("searchbox").clear()
    page.get_by_label("Translate into").select_option("ar")
    expect(field(page)).to_have_attribute("dir", "rtl")
    open_text(page, "nap · Text")
    page.keyboard.type("نم لمدة ")
    page.locator(".sign").dblclick()
    page.keyboard.press("Backspace")
    page.keyboard.type("{{ duration }}.")
    # Unicode's isolates keep the placeholder in one piece on the screen. The file gets none.
    expect(field(page)).to_have_value("نم لمدة \u2066{{ duration }}\u2069.")

    page.get_by_role("button", name="Another form").click()
    page.get_by_role("dialog").get_by_role("combobox").fill("مجرور")
    dual = page.get_by_role("textbox", name="This form n = 2", exact=True)
    expect(dual).to_have_value("دقيقتان")
    dual.fill("دقيقتين")
    page.get_by_role("textbox", name="This form n = 3").fill("")
    page.get_by_role("dialog").get_by_role("button", name="{{ n }}").click()
    page.keyboard.type(" دقائق")
    # Meanwhile, someone else gives this word another form.
    catalog = polib.pofile(str(farm.folder / "locales/ar.po"))
    catalog.find("unit:minute", by="msgctxt").msgstr_plural = dict.fromkeys(range(6), "{{ x: }} {{ n }} د")
    write(farm.folder / "locales/ar.po", str(catalog))
    page.keyboard.press("Enter")
    expect(page.locator(".samples")).to_contain_text("نم لمدة دقيقتين.")
    expect(page.locator(".samples")).to_contain_text("نم لمدة 3 دقائق.")
    expect(page.locator(".form-choices")).to_contain_text("2 د")
    expect(page.get_by_label("Group of texts").locator("option").nth(1)).to_have_text("Durations · 1/3")
    save(page)
    assert translations(farm, "ar")["nap.text"] == "نم لمدة {{ duration: مجرور }}."
    assert cardwright.load(farm.folder, "ar").cards[2].text == "نم لمدة دقيقتين."
