"""Card files as published games and other tools have them, printed by the starting layout."""

import json

import pytest
from pdfs import page_texts, place_of
from support import write

import cardwright


def printed(source, tmp_path):
    """The words of each page, in small letters."""
    built = cardwright.build(source, out=tmp_path / "out")
    return [" ".join(page.lower().split()) for page in page_texts(built.files[0].path)]


def from_json(tmp_path, *cards):
    return printed(write(tmp_path / "deck.json", json.dumps(cards)), tmp_path)


def game(tmp_path, cards, more="", deck="", name="deck.yaml"):
    write(tmp_path / "game" / name, cards)
    settings = f"format: 1\ntitle: Trial\ndecks:\n  party: {{cards: {name}{deck}}}\n{more}"
    return write(tmp_path / "game/game.yaml", settings).parent


def test_hidden_is_a_field_in_use_only_on_a_card_that_is_a_back(tmp_path):
    for back, notes in (("arch", []), ("Pass.", ["unused-field"])):
        cards = f"- {{title: Gate, back: {back}}}\n- {{id: arch, title: Arch, hidden: true}}"
        assert [each.id for each in cardwright.check(game(tmp_path, cards))] == notes


def test_a_database_card_lists_what_players_need(tmp_path):
    card = {"name": "Scout", "text": "Roll.", "ttscardid": "1300", "sides": ["1RD", "2F", "-"], "iron": 77}
    card |= {"faction_code": "rebel", "faction_name": "Rebel", "icons": {"military": True, "power": False}}
    (page,) = from_json(tmp_path, card | {"keywords": "Droid"})
    for words in ("sides: 1rd, 2f, -", "faction: rebel", "icons: military", "77", "keywords: droid"):
        assert page.count(words) == 1
    assert "1300" not in page
    assert "power" not in page


def test_a_rare_figure_is_listed_if_its_card_has_room(tmp_path):
    common = {f"stat_{letter}": 1 for letter in "abcdefghijkl"}
    cards = [{"name": "Ox", **common}, {"name": "Elk", **common}, {"name": "Hen", "recover": 77}]
    assert "77" in from_json(tmp_path, *cards)[0]


@pytest.mark.parametrize("headings", ["Nom,Dégâts,Numéro,Illustrateur", "Name,Stärke,Nummer,Künstler"])
def test_bookkeeping_in_other_languages_is_not_listed(tmp_path, headings):
    (page,) = printed(write(tmp_path / "deck.csv", f"{headings}\nOx,77,412,Zed\n"), tmp_path)
    assert "77" in page
    assert "412" not in page
    assert "zed" not in page


def test_an_accent_does_not_split_a_heading(tmp_path):
    assert "dégâts: forts" in from_json(tmp_path, {"nom": "Ox", "Dégâts": "forts"})[0]


FRONT, BACK = {"name": "Gate", "text": "Halt.", "hp": 33}, {"name": "Arch", "text": "Pass.", "hp": 77}


@pytest.mark.parametrize(
    "cards",
    [
        [FRONT | {"back": BACK}],
        [{"front": FRONT, "back": BACK}],
        [{"name": "Gate // Arch", "card_faces": [FRONT, BACK]}],
        [FRONT | {"backName": "Arch", "backText": "Pass.", "backHp": 77}],
        [FRONT | {"code": "1a", "back_link": "1b"}, BACK | {"code": "1b", "hidden": True}],
    ],
)
def test_second_faces_as_other_tools_write_them(tmp_path, cards):
    front, back = from_json(tmp_path, *cards)
    for own, other, words in ((front, back, ("gate", "halt.", "33")), (back, front, ("arch", "pass.", "77"))):
        assert all(word in own and word not in other for word in words)


@pytest.mark.parametrize(
    "cards",
    [
        "- {front: Hund, back: dog}",
        "- {recto: Hund, verso: dog}",
        "Pet: {front: {text: Hund}, back: {text: dog}}",
        "Pet: {front: {name: Hund}, back: {name: dog}}",
    ],
)
def test_a_front_and_a_back_in_yaml(tmp_path, cards):
    front, back = printed(write(tmp_path / "deck.yaml", cards), tmp_path)
    assert ("hund" in front, "dog" in front, "dog" in back) == (True, False, True)


@pytest.mark.parametrize("heading", ["PV verso", "PV (dos)", "Back PV"])
def test_a_figure_of_the_second_face_stays_off_the_front(tmp_path, heading):
    table = write(tmp_path / "deck.csv", f"Nom,PV,Titre verso,{heading}\nPorte,33,Arche,77")
    front, back = printed(table, tmp_path)
    assert ("33" in front, "77" in front, "33" in back, "77" in back) == (True, False, False, True)


@pytest.mark.parametrize(("size", "name"), [("mini-us", "Armour"), ("poker", "Geschwindigkeitsbonus")])
def test_figures_fit_whatever_the_size_and_their_names(tmp_path, size, name):
    cards = [
        {"title": "Ox", **{name + letter: 7 for letter in "abcdefghijkl"[:count]}} for count in (4, 8, 12)
    ]
    folder = game(tmp_path, json.dumps(cards), "layout: own.yaml")
    write(folder / "own.yaml", f"extends: basic\nsize: {size}\nvalues: {{listed_fields: auto}}")
    assert printed(folder, tmp_path)[0].count("7") == 24


def test_a_very_long_text_fits(tmp_path):
    text = "<br>".join(
        f"Relic {at}: Now or at the start of your next turn, gain two coins." for at in range(14)
    )
    assert "relic 13" in from_json(tmp_path, {"name": "Hoard", "text": text + " And draw." * 25})[0]


def test_a_list_of_keywords_is_set_as_its_words_would_be(tmp_path):
    reminder = "It does one thing and then another, in every turn."
    names = [f"Word{letter}" for letter in "abcdefghi"]
    keywords = "keywords:\n" + "".join(f"  {name}: {reminder}\n" for name in names)
    places = []
    for text in ("{{ keyword_list }}", "".join(f"<p>**{name}**: {reminder}</p>" for name in names)):
        folder = game(tmp_path, json.dumps([{"title": "Aid", "text": text}]), keywords)
        places.append(place_of(cardwright.build(folder, out=tmp_path / "out").files[0].path, "Worda"))
    assert places[0] == places[1]


def test_a_field_that_only_an_inline_style_uses_is_used(tmp_path, run):
    folder = game(tmp_path, "- {title: Ox, text: <style=hot>Burn</style>, hue: red}", "layout: own.yaml")
    write(folder / "own.yaml", "extends: basic\nstyles: {hot: {color: '{{ hue }}'}}")
    result = run("check", folder)
    assert result.exit_code == 0
    assert "unused-field" not in result.output


@pytest.mark.parametrize(
    ("table", "sizes"),
    [
        ("Fragen;Antworten\nWer?;Ich\nWas?;Suppe", {"party-fragen": 2, "party-antworten": 2}),
        ("Truth,Dare\nWho?,Sing.\nWhy?,Dance.", {"party-truth": 2, "party-dare": 2}),
        ("Prompt,Answer\nWho?,Cats.\n,Dogs.\n,Eels.", {"party-prompt": 1, "party-answer": 3}),
        ("Prompt,Answer\nWho?,Cats.\nWhy?,Dogs.", {"party": 2}),
    ],
)
def test_a_column_for_each_deck_in_a_game(tmp_path, table, sizes):
    decks = cardwright.load(game(tmp_path, table, name="deck.csv")).decks
    assert {deck.id: len(deck.cards) for deck in decks} == sizes


def test_a_deck_with_requirements_stays_whole(tmp_path):
    folder = game(tmp_path, "Truths,Dares\nWho?,Sing.", deck=", require: {unique: [text]}", name="deck.csv")
    assert [deck.id for deck in cardwright.load(folder).decks] == ["party"]


def test_short_listed_words_count_as_whole_lines(tmp_path):
    words = dict.fromkeys(("faction", "subtype", "traits", "slot", "subtitle"), "Red")
    cards = [{"name": "Ox", "text": "Draw one card. " * count, "hp": 3, **words} for count in range(1, 14)]
    folder = game(tmp_path, json.dumps(cards), "layout: own.yaml", name="deck.json")
    write(folder / "own.yaml", "extends: illustrated\nvalues: {listed_fields: auto}")
    assert " ".join(printed(folder, tmp_path)).count("slot: red") == 13
