"""A card's automatic colour depends on that card alone."""

import re
from itertools import combinations
from math import dist

import pytest
from PIL import Image, ImageCms
from support import small_game, write

import cardwright

LAYOUT = """
extends: basic
size: [20, 20]
front: [{shape: rect, fill: "{{ tint }}"}]
back: [{shape: rect, fill: "{{ back_tint }}"}]
"""
# More words than there are colours, so some must meet.
WORDS = [f"{first}{rest}" for first in "BDFKLMNPRSTV" for rest in ("ard", "olk")]


def cards_of(words, field="type"):
    return "".join(
        f"- {{id: c{WORDS.index(w) if w in WORDS else at}, {field}: {w}}}\n" for at, w in enumerate(words)
    )


def colours(folder, cards, **options):
    cardwright.export(small_game(folder, cards, LAYOUT), to="png", out=folder / "out", dpi=72, **options)
    found = {}
    for file in (folder / "out").rglob("c*.png"):
        with Image.open(file) as image:
            found[file.stem] = image.getpixel((28, 28))
    assert found
    return found


def difference(first, second):
    """CIE76, where 2 can just be seen."""
    to_lab = ImageCms.buildTransform(
        ImageCms.createProfile("sRGB"), ImageCms.createProfile("LAB"), "RGB", "LAB"
    )
    labs = [to_lab.apply(Image.new("RGB", (1, 1), rgb)).getpixel((0, 0)) for rgb in (first, second)]
    return dist(*((light / 2.55, a, b) for light, a, b in labs))


def clashes(folder, cards, layout=LAYOUT):
    return [each for each in cardwright.check(small_game(folder, cards, layout)) if each.id == "close-colors"]


def test_reordering_adding_and_removing_cards_recolours_no_other(tmp_path):
    before = colours(tmp_path / "a", cards_of(WORDS[:13]))
    after = colours(tmp_path / "b", cards_of(WORDS[:2:-1]))
    both = before.keys() & after.keys()
    assert len(both) == 10
    assert {id: after[id] for id in both} == {id: before[id] for id in both}


def test_a_translation_keeps_the_colours(tmp_path):
    cards = "- {id: c1, type: Trap}\n"
    write(tmp_path / "de/locales/de.po", 'msgctxt "c1.type"\nmsgid "Trap"\nmsgstr "Hinterhalt"\n')
    assert colours(tmp_path / "de", cards, languages=["de"]) == colours(tmp_path / "en", cards)


@pytest.mark.parametrize(
    "types",
    [
        "Action,Event,Item,Character,Location",
        "Creature,Spell,Artifact,Land,Instant,Sorcery",
        "Fire,Water,Earth,Air",
        "Attaque,Défense,Sort,Objet,Événement",
        "Age I,Age II,Age III",
        "Level 1,Level 2,Level 3,Level 4,Level 5",
    ],
)
def test_usual_types_differ_widely(tmp_path, types):
    found = colours(tmp_path, cards_of(types.split(",")))
    assert min(difference(*pair) for pair in combinations(found.values(), 2)) > 20


@pytest.mark.parametrize(
    "types",
    [
        "Action,Attack,Reaction,Treasure,Victory,Curse",
        "Suspect,Weapon,Room,Clue,Motive",
        "Animal,Plant,Food,Habitat,Weather,Tool",
        "Ship,Crew,Planet,Mission,Technology,Base",
        "Unit,Building,Tactic,Leader,Technology,Wonder",
        "Hero,Ally,Attachment,Event,Enemy,Location,Treachery,Objective",
    ],
)
def test_the_types_of_a_common_kind_of_game_share_no_colour(tmp_path, types):
    assert clashes(tmp_path, cards_of(types.split(","))) == []


def test_colours_that_look_alike_are_told_and_the_hint_parts_them(tmp_path):
    cards = cards_of(WORDS[:12])
    found, told = colours(tmp_path / "a", cards), clashes(tmp_path / "a", cards)
    alike = {b for a, b in combinations(range(12), 2) if difference(found[f"c{a}"], found[f"c{b}"]) < 15}
    assert alike
    assert {each.span.line - 1 for each in told} == alike
    for each in told:
        word, colour = re.search(r"is `(\w+)` a `color`, such as `(.+)`", each.hint).groups()
        cards = cards.replace(f"type: {word}", f"type: {word}, color: {colour}")
    assert clashes(tmp_path / "b", cards) == []
    assert len(set(colours(tmp_path / "b", cards).values())) == 12


def test_labels_on_backs_are_told_too(tmp_path):
    assert "`back_color`" in clashes(tmp_path, cards_of(WORDS, "back"))[0].hint


def test_colours_that_do_not_print_are_not_told(tmp_path):
    assert clashes(tmp_path, cards_of(WORDS), "extends: basic\nfront: [{text: '{{ type }}'}]") == []
    assert clashes(tmp_path, cards_of([f"{word}.png" for word in WORDS], "back")) == []
    assert clashes(tmp_path, cards_of(["Event", "EVENT", "' event'"])) == []
