"""What the faces show: second faces, long answers, a game's own figures, and finished pictures."""

import json

import pytest
import yaml
from faces import Face
from pdfs import page_texts, text_runs
from PIL import Image, ImageDraw
from support import only_problem, small_game, write

import cardwright

PLAIN = "front: [{text: '{{ title }} {{ text }} {{ cost }}', box: [5, 5, 50, 20]}]"
RED, GREEN, BLUE = "#ff0000", "#008000", "#0000ff"


def printed(source, tmp_path, **options):
    """The words of each page, in small letters."""
    built = cardwright.build(source, out=tmp_path / "out", **options)
    return [" ".join(page.lower().split()) for page in page_texts(built.files[0].path)]


def card_file(tmp_path, ending, *cards):
    rows = [list(cards[0]), *(card.values() for card in cards)]
    table = "\n".join(",".join(map(str, row)) for row in rows)
    texts = {"csv": table, "json": json.dumps(cards), "yaml": yaml.safe_dump(list(cards), sort_keys=False)}
    return write(tmp_path / f"cards.{ending}", texts[ending])


@pytest.mark.parametrize("ending", ["csv", "json", "yaml"])
def test_back_fields_make_a_second_face(tmp_path, ending):
    card = {
        "name": "Gate",
        "description": "Halt.",
        "back_name": "Arch",
        "back_text": "Pass.",
        "back_cost": 77,
    }
    file = card_file(tmp_path, ending, card)
    front, back = printed(file, tmp_path)
    assert [word in front for word in ("gate", "halt", "arch", "77")] == [True, True, False, False]
    assert [word in back for word in ("gate", "halt", "arch", "pass", "77")] == [
        False,
        False,
        True,
        True,
        True,
    ]
    assert "unused-field" not in {found.id for found in cardwright.check(file)}


def test_a_second_face_is_drawn_by_any_layout_and_translated(tmp_path):
    game = small_game(tmp_path, "- {id: gate, title: Gate, cost: 77, back_title: Arch}", PLAIN)
    write(game / "locales/fr.po", 'msgctxt "gate.back_title"\nmsgid "Arch"\nmsgstr "Porche"\n')
    _, back = printed(game, tmp_path, languages=["fr"])
    assert "porche" in back
    assert "77" not in back


def test_a_layout_that_prints_back_fields_keeps_its_own_back(tmp_path):
    game = small_game(
        tmp_path, "- {title: A, back_text: B}", PLAIN + "\nback: [{text: 'own {{ back_text }}'}]"
    )
    assert "own b" in printed(game, tmp_path)[1]


def test_overflow_on_the_second_face_points_at_its_field(tmp_path):
    found = only_problem(small_game(tmp_path, f"- title: Gate\n  back_text: {'word ' * 200}", PLAIN))
    assert (found.id, found.span.line) == ("text-overflow", 2)


@pytest.mark.parametrize(
    ("back", "wolf", "is_card"),
    [
        ("Wolf", "copies: 0", True),
        ("wolf", "id: wolf", True),
        ("card:wolf", "cost: 1", True),
        ("Wolf", "cost: 1", False),
        ("wolf", "cost: 1", False),
        ("wolf", "id: wolf, back: wolf", False),
    ],
)
def test_a_back_names_a_card_or_stays_a_label(tmp_path, back, wolf, is_card):
    game = small_game(tmp_path, f"- {{title: Man, back: '{back}'}}\n- {{title: Wolf, text: Hunt., {wolf}}}")
    page = printed(game, tmp_path, only=["man"])[1]
    assert ("wolf" in page, "hunt" in page) == (True, is_card)


def test_a_back_that_names_no_card_is_an_error(tmp_path):
    found = only_problem(small_game(tmp_path, "- {title: Man, back: 'card:wolv'}\n- {title: Wolf}"))
    assert (found.id, found.hint) == ("bad-back", "did you mean `wolf`?")


def test_a_change_to_the_named_card_changes_the_card_that_it_backs(tmp_path):
    def hashes(text):
        cards = f"- {{title: Man, back: Wolf}}\n- {{title: Wolf, text: {text}, copies: 0}}\n- {{title: Owl}}"
        cardwright.build(small_game(tmp_path / "game", cards), out=tmp_path / text)
        manifest = json.loads(next((tmp_path / text).rglob("manifest.json")).read_text())
        return [card["hash"] for card in manifest["cards"]]

    assert [old == new for old, new in zip(hashes("Hunt"), hashes("Howl"), strict=True)] == [False, True]


def test_a_long_answer_is_set_in_readable_type(tmp_path):
    file = card_file(tmp_path, "csv", {"Question": "Why?", "Answer": "Lazy zebras doze. " * 18})
    built = cardwright.build(file, out=tmp_path / "out")
    lines = [bounds for words, bounds in text_runs(built.files[0].path, 1) if "zebras" in words]
    # On a card of 89 mm, where the label's plate is 22 mm high.
    assert lines[-1].bottom - lines[0].top > 45


@pytest.mark.parametrize("ending", ["csv", "json", "yaml"])
def test_own_figures_are_listed_without_the_bookkeeping(tmp_path, ending):
    shown = {"title": "Hut", "Wood": 23, "HP": 0, "Build": "Gain a worker"}
    hidden = {"card_number": 987, "Notes": "secret", "Sketch": "hut.psd", "Worth": 1.23456}
    [page] = printed(card_file(tmp_path, ending, shown | hidden), tmp_path)
    assert all(word in page for word in ("23 wood", "0 hp", "build: gain a worker"))
    assert not any(word in page for word in ("987", "secret", "psd", "worth"))


@pytest.mark.parametrize(("listed", "words"), [(None, []), ("auto", ["wood", "ore"]), ("[ore]", ["ore"])])
def test_a_game_folder_with_texts_lists_what_its_layout_asks_for(tmp_path, listed, words):
    layout = listed and f"extends: basic\nvalues: {{listed_fields: {listed}}}"
    [page] = printed(small_game(tmp_path, "- {title: Hut, text: Rest., wood: 2, ore: 1}", layout), tmp_path)
    assert [word for word in ("wood", "ore") if word in page.split()] == words


def test_a_misspelt_figure_is_still_an_error(tmp_path):
    assert only_problem(write(tmp_path / "c.yaml", "- {title: Hut, cots: 2}")).id == "misspelt-field"


def save_picture(folder, size, bleed=0):
    """Green with a blue top left quarter, inside a red bleed."""
    image = Image.new("RGB", size, RED)
    draw = ImageDraw.Draw(image)
    draw.rectangle((bleed, bleed, size[0] - bleed, size[1] - bleed), GREEN)
    draw.rectangle((bleed, bleed, size[0] // 2, size[1] // 2), BLUE)
    image.save(folder / "a.png")


@pytest.mark.parametrize(("size", "top"), [((750, 1050), [BLUE, GREEN]), ((1050, 750), [GREEN, BLUE])])
def test_a_picture_alone_is_the_whole_card_and_is_turned_to_fit(tmp_path, size, top):
    save_picture(tmp_path, size)
    face = Face(tmp_path, None, "- image: a.png")
    assert (face.colours((0.6, 0.6), (62.9, 0.6)), face.diagnostics) == (top, ())


def test_a_large_crop_of_a_finished_picture_warns(tmp_path):
    save_picture(tmp_path, (1050, 1050))
    found = only_problem(small_game(tmp_path, "- image: a.png"))
    assert (found.id, found.message[:3]) == ("picture-cropped", "29%")


@pytest.mark.parametrize("layout", [None, "front: [{image: a.png, fit: cover, bleed: 3.05mm}]"])
def test_a_pictures_own_bleed_lies_outside_the_cut(tmp_path, layout):
    save_picture(tmp_path, (822, 1122), bleed=36)
    face = Face(tmp_path, layout, "- image: a.png", bleed=3)
    assert face.colours((0.5, 20), (63, 60), (-1.5, 20), (40, 90.4)) == [BLUE, GREEN, RED, RED]


def test_clear_corners_are_filled_for_the_bleed(tmp_path):
    image = Image.new("RGBA", (750, 1050))
    ImageDraw.Draw(image).rounded_rectangle((0, 0, 749, 1049), 45, BLUE)
    image.save(tmp_path / "a.png")
    face = Face(tmp_path, "front: [{image: a.png, fit: cover}]", bleed=3)
    assert set(face.colours((0.2, 0.2), (-0.4, -0.4), (63.9, 89.3), (-0.3, 88.7))) == {BLUE}
