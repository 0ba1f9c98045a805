"""Cards that are keyed, grouped or listed by column, and folders of pictures."""

import json

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from support import write

import cardwright
from cardwright.jobs.new import new_game

FOX, OWL = {"title": "Fox", "text": "Run."}, {"title": "Owl", "text": "See."}
NAMED = [{"name": "Fox", "description": "Run."}, {"name": "Owl", "description": "See."}]


def fields(source):
    return [dict(card.fields) for card in cardwright.load(source).cards]


def said(source):
    return "\n".join(
        f"{each.severity.value}: {each.message}; {each.hint}" for each in cardwright.check(source)
    )


def group(name):
    return {"group": name, "type": name}


@pytest.fixture(params=["json", "yaml"])
def saved(request, tmp_path):
    def save(data):
        text = json.dumps(data) if request.param == "json" else yaml.safe_dump(data, sort_keys=False)
        return write(tmp_path / f"deck.{request.param}", text)

    return save


SHAPES = {
    "keyed": (
        {"f1": NAMED[0], "o1": NAMED[1]},
        [FOX | {"key": "f1", "id": "f1"}, OWL | {"key": "o1", "id": "o1"}],
    ),
    "keyed by title": (
        {"cards": {"Fox": {"text": "Run."}, "Owl": {"text": "See."}}},
        [FOX | {"key": "Fox"}, OWL | {"key": "Owl"}],
    ),
    "keyed figures": ({"Fox": {"speed": 3}}, [{"title": "Fox", "key": "Fox", "speed": 3}]),
    "keyed texts": ({"Fox": "Run.", "Owl": "See."}, [FOX | {"key": "Fox"}, OWL | {"key": "Owl"}]),
    "texts": (["Run.", "See."], [{"text": "Run."}, {"text": "See."}]),
    "groups": (
        {"answers": ["Soup."], "prompts": [{"text": "I fear _.", "pick": 1}]},
        [{"text": "Soup."} | group("answers"), {"text": "I fear _.", "pick": 1} | group("prompts")],
    ),
    "groups with their own types": (
        {"land": [FOX | {"type": "Beast"}], "air": [OWL]},
        [FOX | {"type": "Beast", "group": "land"}, OWL | {"group": "air"}],
    ),
    "packs": (
        [{"name": "Base", "cards": NAMED[:1]}, {"name": "Night", "cards": NAMED[1:]}],
        [FOX | group("Base"), OWL | group("Night")],
    ),
    "beside other data": (
        {"about": {"name": "Woods"}, "players": ["Red", "Blue"], "rules": ["Take turns."], "deck": NAMED},
        [FOX, OWL],
    ),
    "columns": (
        {"Name": ["Fox", "Owl"], "Qty": [2, 1], "Description": ["Run.", "See."]},
        [FOX | {"copies": 2}, OWL | {"copies": 1}],
    ),
    "numbered columns": ({"Name": {"0": "Fox", "1": "Owl"}, "Text": {"0": "Run.", "1": "See."}}, [FOX, OWL]),
    "suits": (
        {"order": ["Sun"], "ranks": {"2": "two"}, "suits": {"Sun": {"2": "Run.", "A": "See."}}},
        [
            {"text": text, "suit": "Sun", "type": "Sun", "rank": rank, "title": str(rank)}
            for rank, text in ((2, "Run."), ("A", "See."))
        ],
    ),
    "cells": (
        [{"name": "Fox", "rules": ["Run.", "Hide."], "keywords": "Beast - Half-elf", "qty": "2x"}],
        [{"title": "Fox", "text": "Run.\nHide.", "tags": ["Beast", "Half-elf"], "copies": 2}],
    ),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_gives_its_cards(saved, shape):
    data, cards = SHAPES[shape]
    assert fields(saved(data)) == cards


def test_tags_may_be_one_text_in_a_plain_list(saved):
    assert fields(saved([FOX | {"tags": "Beast, Swift"}])) == [FOX | {"tags": ["Beast", "Swift"]}]


def test_a_card_with_a_list_of_attacks_is_one_card(saved):
    assert [card["title"] for card in fields(saved([{"name": "Bat", "attacks": NAMED}]))] == ["Bat"]


def test_lists_may_be_groups_or_columns_and_either_can_be_chosen(saved):
    path = saved({"Beast": ["Fox", "Owl"], "Haunt": ["Den", "Oak"]})
    assert len(fields(path)) == 4
    assert "--map title=Beast" in said(path)
    assert fields(cardwright.card_file(path, map={"title": "Beast", "text": "Haunt"})) == [
        {"title": "Fox", "text": "Den"},
        {"title": "Owl", "text": "Oak"},
    ]
    path = saved({"question": ["Who?"], "answer": ["Me."]})
    assert fields(path) == [{"text": "Who?", "back": "Me."}]
    assert "--worksheet question" in said(path)
    assert fields(cardwright.card_file(path, worksheets="answer")) == [{"text": "Me."} | group("answer")]
    assert "no cards under `answers`; did you mean `answer`?" in said(
        cardwright.card_file(path, worksheets="answers")
    )


def test_what_is_left_out_or_uneven_is_said(saved):
    assert "from `deck`, and not from `players`" in said(saved({"players": ["Red"], "deck": NAMED}))
    assert "warning: `Name` has 2 values and `Text` has 1" in said(saved({"Name": ["A", "B"], "Text": ["C"]}))


def test_a_fault_points_at_its_own_line(tmp_path):
    path = write(tmp_path / "deck.yaml", "Name:\n- Fox\n- Owl\nQty:\n- 1\n- many\n")
    assert [each.span.line for each in cardwright.check(path) if each.id == "bad-value"] == [6]


def test_the_note_names_only_columns_of_another_name(tmp_path):
    path = write(tmp_path / "deck.csv", "Name,Text,Cost\nFox,Run.,1\n")
    assert "the cards take title from `Name`;" in said(path)


@pytest.mark.parametrize(
    "headings", ["Back name,Back text", "Title (back),Text (back)", "Nom verso,Texte du verso"]
)
def test_headings_of_a_back(tmp_path, headings):
    path = write(tmp_path / "deck.csv", f"{headings},Front title,Text\nOwl,See.,Fox,Run.\n")
    assert fields(path) == [FOX | {"back_title": "Owl", "back_text": "See."}]


def test_a_back_link_names_a_card_by_its_code(saved):
    cards = fields(saved([NAMED[0] | {"code": "1a", "back_link": "1b"}, NAMED[1] | {"code": "1b"}]))
    assert cards == [FOX | {"id": "1a", "back": "1b"}, OWL | {"id": "1b"}]


def test_pictures_on_the_web_do_not_stop_the_deck(saved):
    found = said(saved([NAMED[0] | {"image": "https://example.com/fox.png"}]))
    assert "warning: `image` holds web addresses" in found
    assert "error" not in found


def test_a_column_for_each_deck(tmp_path):
    path = write(tmp_path / "deck.csv", "Answers (white),Prompts (black)\nA sock.,I fear _.\nSoup.,\n")
    decks = {deck.id: [card.text for card in deck.cards] for deck in cardwright.load(path).decks}
    assert decks == {"answers": ["A sock.", "Soup."], "prompts": ["I fear _."]}
    assert len(fields(cardwright.card_file(path, map={"text": "Answers (white)"}))) == 2
    new_game(tmp_path / "game", path)
    assert fields(tmp_path / "game") == fields(path)


@pytest.mark.parametrize(
    "table", ["Beast,Haunt\nFox,Den\nOwl,Oak", "Beasts,Legs\nFox,4\nOwl,2", "Name,Notes\nFox,Hm\nOwl,"]
)
def test_rows_of_cards_are_not_taken_for_decks(tmp_path, table):
    assert "read as a deck" not in said(write(tmp_path / "deck.csv", table))


def pictures(folder, *names):
    folder.mkdir(parents=True)
    for name in names:
        Image.new("RGB", (750, 1050), "teal").save(folder / name)
    return folder


def test_a_folder_of_pictures(tmp_path, monkeypatch):
    names = "10.png", "2.png", "Back.png", "fox x3.png", "fox_back.png", "hex2.png", "owl[face,2].jpg"
    folder = pictures(tmp_path / "art", *names)
    expected = [
        {"id": "2", "image": "art/2.png", "back": "art/Back.png"},
        {"id": "10", "image": "art/10.png", "back": "art/Back.png"},
        {"id": "fox", "image": "art/fox x3.png", "back": "art/fox_back.png", "copies": 3},
        {"id": "hex2", "image": "art/hex2.png", "back": "art/Back.png"},
        {"id": "owl", "image": "art/owl[face,2].jpg", "back": "art/Back.png", "copies": 2},
    ]
    assert fields(folder) == expected
    new_game(tmp_path / "game", folder)
    assert fields(tmp_path / "game") == expected
    assert sorted(path.name for path in (tmp_path / "game/art").iterdir()) == sorted(names)
    monkeypatch.chdir(folder)
    assert fields(".") == expected


def test_doubtful_pictures_are_named(tmp_path):
    folder = pictures(tmp_path / "art", "fall-back.png", "old.gif")
    pictures(folder / "more", "owl.png")
    found = said(folder)
    assert "warning: `fall-back.png` prints as a card" in found
    assert "leaves out `old.gif`" in found
    assert "leaves out `more/`" in found


def test_a_deck_cannot_be_a_folder_outside_its_game(tmp_path):
    pictures(tmp_path / "art", "fox.png")
    write(tmp_path / "game/game.yaml", "format: 1\ntitle: Woods\ndecks: {main: {cards: ../art}}")
    assert "error: `../art` is outside the game's folder" in said(tmp_path / "game")


def test_any_nesting_gives_cards_or_a_diagnostic(tmp_path):
    path = tmp_path / "deck.json"
    words = st.sampled_from(["cards", "name", "text", "suits", "tags", "id", "qty", "0", "Fox", "Run.", ""])
    nested = st.recursive(
        words, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(words, inner, max_size=3)
    )

    @settings(max_examples=60, derandomize=True, deadline=None, database=None)
    @given(nested)
    def read(data):
        try:
            spans = [card.origin.span for card in cardwright.load(write(path, json.dumps(data))).cards]
        except cardwright.ContentError as error:
            spans = [each.span for each in error.diagnostics]
        assert all(span.file == path for span in spans)

    read()
