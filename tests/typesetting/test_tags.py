"""Tags in card text: named styles, badges, lines, lists, rules, tables; and long blanks."""

import json
import random

import pytest
from faces import Face
from pdfs import bounds_of, letters, page_texts, strokes
from support import only_problem, small_game

import cardwright

MM = 72 / 25.4
LEFT, RIGHT = 13 + 5, 13 + 55  # the text's box, on the paper
LAYOUT = """
    styles:
      fire: {color: "#ff0000"}
      tinted: {color: "{{ tint }}"}
      big: {size: 200%}
      loud: {case: upper}
      cost: {color: white, background: "#0000ff"}
    front:
      - {text: "{{ text }}", box: [5, 5, 50, HEIGHT], size: 10, min-size: 6}
"""


def printed(folder, text, height=70, fields=None, **options):
    cards = json.dumps([{"text": text, **(fields or {})}])
    return Face(folder, LAYOUT.replace("HEIGHT", str(height)), cards, **options)


def on_card(face):
    """Each letter on the card, by its text. The last of its kind wins."""
    return {each.text: each for each in letters(face.pdf) if 13 < each.left < 76 and 13 < each.top < 101}


def tall(letter):
    return letter.bottom - letter.top


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("Choose:<ul><li>Draw.</li>\n<li>Gain.</li></ul>Then", "Choose:\n• Draw.\n• Gain.\nThen"),
        ("<OL><li>a<ul><li>b</ul><li>c</OL>", "1. a\n  • b\n2. c"),
        ("<p>a</p> <p class='x'>b</p>\n<hr />\nc", "a\nb\n---\nc"),
        ("<table><tr><th>a<th>b<tr><td></td><td>d</td></tr></table>", "a | b\n | d"),
        ("<u>a</u> <cite>b</cite> <span class='glyphs'>c</span> <trace>d</trace>", "a b c d"),
        ("<badge>{{ 1 + 1 }}</badge><badge>3</badge> <badge=shield>4</badge>", "(2)(3) :shield:(4)"),
        ("&lt;u&gt; &rarr; &#9733; &#x41; &nope; R&D", "<u> → ★ A &nope; R&D"),
        ("card<s> <target> a <u b", "card<s> <target> a <u b"),
    ],
)
def test_tags_as_plain_text(tmp_path, typed, plain):
    game = small_game(tmp_path, json.dumps([{"text": typed}]))
    assert cardwright.load(game).cards[0].texts["text"].plain == plain


def test_a_style_changes_only_its_words(tmp_path):
    face = printed(tmp_path, "H <style=fire>T</style> <style=big>E</style> <style=loud>f</style> g")
    found = on_card(face)
    red = bounds_of(face.pdf, (255, 0, 0), 60)
    assert (red.left, red.right) == pytest.approx((found["T"].left, found["T"].right), abs=0.3)
    assert tall(found["E"]) == pytest.approx(2 * tall(found["H"]), rel=0.03)
    assert found["E"].top > 13 + 5
    assert {"F", "g"} <= found.keys()


def test_a_style_may_depend_on_the_card(tmp_path):
    cards = [{"text": "<style=tinted>**MM**</style>", "tint": tint} for tint in ("#ff0000", "#0000ff")]
    game = small_game(tmp_path, json.dumps(cards), LAYOUT.replace("HEIGHT", "20"))
    pdf = cardwright.build(game, out=tmp_path / "out").files[0].path
    assert bounds_of(pdf, (255, 0, 0), 60).right < bounds_of(pdf, (0, 0, 255), 60).left


@pytest.mark.parametrize(
    ("typed", "id", "named"),
    [
        ("<style=fier>a</style>", "unknown-style", "`fire`"),
        ("<badge=sheild>1</badge>", "unknown-icon", "`shield`"),
        ("<style=fire>a", "stray-markup", "<style="),
        ("<ul><li>a", "stray-markup", "<ul>"),
        ("<ul>" + "<li>a" * 30 + "</ul>", "text-overflow", ""),
        ("<table><tr>" + "<td>WWWW" * 12 + "</table>", "text-overflow", ""),
    ],
)
def test_mistakes_are_reported(tmp_path, typed, id, named):
    found = only_problem(small_game(tmp_path, json.dumps([{"text": typed}]), LAYOUT.replace("HEIGHT", "30")))
    assert found.id == id
    assert named in found.message + found.hint


def test_a_badge_has_its_number_in_the_middle(tmp_path):
    face = printed(tmp_path, "H <style=cost><badge>8</badge></style> T")
    disc, found = bounds_of(face.pdf, (0, 0, 255), 60), on_card(face)
    eight = found["8"]
    middle = (eight.left + eight.right) / 2, (eight.top + eight.bottom) / 2
    assert middle == pytest.approx(((disc.left + disc.right) / 2, (disc.top + disc.bottom) / 2), abs=0.15)
    assert disc.right - disc.left == pytest.approx(disc.bottom - disc.top, abs=0.2)
    assert found["H"].right < disc.left < disc.right < found["T"].left


@pytest.mark.parametrize("ink", ["full", "low"])
def test_an_underline_spans_its_words_and_a_rule_the_box(tmp_path, ink):
    face = printed(tmp_path, "H <u>T a E</u> b<hr>F", ink=ink)
    found = on_card(face)
    (line,) = strokes(face.pdf, 0.55)
    (rule,) = (each for each in strokes(face.pdf, 0.5) if each.right - each.left > 45 and 13 < each.top < 40)
    assert (line.left, line.right) == pytest.approx((found["T"].left, found["E"].right), abs=0.5)
    assert (rule.left, rule.right) == pytest.approx((LEFT, RIGHT), abs=0.3)
    assert found["T"].baseline < line.bottom < rule.top < found["F"].top


def test_a_paragraph_may_have_its_own_alignment(tmp_path):
    found = on_card(printed(tmp_path, "<right>H</right><center>T</center>E"))
    assert (found["E"].left, found["H"].right) == pytest.approx((LEFT, RIGHT), abs=0.4)
    assert (found["T"].left + found["T"].right) / 2 == pytest.approx((LEFT + RIGHT) / 2, abs=0.1)


def test_an_item_wraps_clear_of_its_bullet(tmp_path):
    found = on_card(printed(tmp_path, "<ul><li>H" + " mmmm" * 3 + " Emmmmmmmmmm</li></ul>"))
    assert found["•"].right < found["H"].left == pytest.approx(found["E"].left, abs=0.05)
    assert found["E"].baseline - found["H"].baseline == pytest.approx(12.5 / MM, abs=0.02)


def test_a_list_shrinks_to_its_box(tmp_path):
    found = on_card(printed(tmp_path, "<ol>" + "<li>a" * 7 + "<li>H</ol>", height=80 / MM))
    assert found["8"].baseline - found["7"].baseline == pytest.approx(10 / MM, abs=0.02)


def test_a_table_has_straight_columns_and_wraps_in_its_cells(tmp_path):
    cells = "<tr><td>1<td>H" + " mmmm" * 6 + "<tr><td>2222<td>E"
    found = on_card(printed(tmp_path, f"<table>{cells}</table>"))
    assert found["2"].right < found["H"].left == pytest.approx(found["E"].left, abs=0.05)
    assert found["H"].baseline < found["m"].baseline < found["E"].baseline == found["2"].baseline
    assert found["m"].right < RIGHT


def test_right_to_left_lists_and_tables_start_from_the_right(tmp_path):
    found = on_card(printed(tmp_path, "<ol><li>שלום</ol><table><tr><td>7<td>8</table>"))
    assert found["ש"].right < found["."].left < found["1"].left
    assert found["8"].right < found["7"].left
    assert found["7"].right == pytest.approx(RIGHT, abs=0.5)


@pytest.mark.parametrize("start", ["My secret is", "<u>My</u> secret is"])
def test_a_long_blank_ends_with_its_line(tmp_path, start):
    face = printed(tmp_path / "long", f"{start} {'_' * 50}.")
    found, usual = on_card(face), on_card(printed(tmp_path / "short", f"{start} ______."))
    assert tall(found["M"]) == pytest.approx(tall(usual["M"]))
    assert found["."].baseline == found["M"].baseline
    assert RIGHT - 2.2 < found["."].right <= RIGHT
    assert "_" * 50 not in page_texts(face.pdf)[0]


def test_tags_in_any_order_lose_no_word(tmp_path):
    names = ["u", "sup", "ul", "ol", "li", "p", "table", "tr", "td", "th", "badge", "center", "blockquote"]
    signs = [
        *(f"<{slash}{name}>" for name in names for slash in ("", "/")),
        "<hr>",
        "\n",
        " ",
        ":zap:",
        "Q",
        "Q",
    ]
    chance = random.Random(1)
    texts = ["".join(chance.choices(signs, k=20)) for _ in range(90)]
    layout = 'front: [{text: "{{ text }}", box: [3, 3, 57, 82], size: 8, min-size: 4}]'
    game = small_game(tmp_path, json.dumps([{"text": text} for text in texts]), layout)
    pdf = cardwright.build(game, out=tmp_path / "out").files[0].path
    assert "".join(page_texts(pdf)).count("Q") == "".join(texts).count("Q")
