import pytest
from faces import Face
from pdfs import page_texts
from PIL import Image, ImageStat
from support import only_problem, small_game

import cardwright

STARTERS = ["basic", "illustrated", "full-art", "playing-card"]
LONG = ("When the lantern goes out, every player draws a card and passes it to the left. " * 12)[:900]
AWKWARD = f"""
- {{title: Alone}}
- {{text: No title here.}}
- {{title: 1984, cost: 0, attack: 0, color: ffd700, flavor: Only a whisper.}}
- {{title: Art, image: a.png, cost: '2 wood, 1 stone', color: Rouge, back: a.png}}
- {{title: Shade, icon: Flower 2, type: Legendary Enchantment Creature of the North, back: '#123456'}}
- {{title: Wordy, image: a.png, text: '{LONG[:300]}', flavour: So it goes., back: Deck}}
- {{title: Named like functions, mix: 1, fade: 2, range: 3, text: Fine.}}
"""


@pytest.mark.parametrize("starter", STARTERS)
def test_a_starter_takes_whatever_fields_a_card_has(tmp_path, starter):
    Image.new("RGB", (900, 900), "red").save(tmp_path / "a.png")
    built = cardwright.build(small_game(tmp_path, AWKWARD, f"extends: {starter}"), out=tmp_path / "out")
    assert [found for found in built.diagnostics if found.severity != "note"] == []
    printed = " ".join(page_texts(built.files[0].path))
    wanted = ["Alone", "No title here.", "1984", "Only a whisper.", "Legendary", "So it goes.", "Deck"]
    assert [words for words in wanted if words not in printed] == []


@pytest.mark.parametrize("size", ["poker", "bridge", "tarot", "square", "mini-euro", "[88.9, 63.5]"])
def test_basic_follows_another_size(tmp_path, size):
    cards = "- {title: Lantern, cost: 1, type: Item, icon: lamp, text: Look at the top card., back: Deck}"
    assert cardwright.check(small_game(tmp_path, cards, f"extends: basic\nsize: {size}")) == []


def test_basic_has_room_for_900_characters_beside_its_other_fields(tmp_path):
    card = f"- {{title: Night watch, cost: 3, icon: moon, type: Event, text: '{LONG}', flavor: Hush.}}"
    assert cardwright.check(small_game(tmp_path, card)) == []


@pytest.mark.parametrize("starter", STARTERS)
def test_the_low_ink_edition_is_black_on_white(tmp_path, starter):
    cards = "- {title: Lantern, cost: 1, type: Item, icon: lamp, color: purple, text: Look., back: Deck}"
    for page in (0, 1):
        face = Face(tmp_path, f"extends: {starter}", cards, page=page, ink="low")
        _, saturation, brightness = ImageStat.Stat(face.inside().convert("HSV")).mean
        assert (saturation < 1, brightness > 0.9 * 255, face.diagnostics) == (True, True, ())


def test_types_differ_in_colour_but_their_backs_do_not(tmp_path):
    cards = [f"- {{title: A, type: {kind}, back: Deck}}\n" for kind in ("Ally", "Event", "Item")]
    faces = [Face(tmp_path, "extends: basic", "".join(cards), page=page) for page in range(6)]
    assert len({face.colour(3.6, 50) for face in faces[::2]}) == 3
    assert len({face.colour(3.6, 50) for face in faces[1::2]}) == 1


@pytest.mark.parametrize(("rank", "left", "middle"), [(2, 0, 2), (5, 2, 1), (7, 3, 1), (10, 4, 2)])
def test_a_playing_card_has_as_many_pips_as_its_rank(tmp_path, rank, left, middle):
    face = Face(tmp_path, "extends: playing-card", f"- {{rank: {rank}, suit: ♦, title: Gem}}")
    pips = [sum(y > 10 for y in face.stretches("#bb2233", x=x)) // 2 for x in (19.7, 31.75, 43.8)]
    assert (pips, page_texts(face.pdf)[0].split().count(str(rank))) == ([left, middle, left], 2)


def test_an_icon_that_does_not_exist_is_only_a_warning(tmp_path):
    problem = only_problem(small_game(tmp_path, "- {title: A, icon: three-friends}"))
    assert problem.id == "unknown-icon"
    assert problem.severity == "warning"
    assert "icons/three-friends.svg" in problem.hint


def test_a_field_that_a_starters_value_hides_is_told(tmp_path):
    layout = "extends: illustrated\nparts: {extra: [{text: '{{ gold }}'}]}"
    found = cardwright.check(small_game(tmp_path, "- {title: A, gold: 3}", layout))
    assert [(each.span.file.name, each.span.line) for each in found if each.id == "hidden-field"] == [
        ("layout.yaml", 2)
    ]
