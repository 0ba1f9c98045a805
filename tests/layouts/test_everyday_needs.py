"""Pixels, numbering, loops, look-ups, markup in expressions, the version stamp and QR codes."""

import pytest
import segno
from faces import Face
from pdfs import LEFT, TOP, filled_patches, page_texts
from support import only_problem, small_game

import cardwright

CARDS = """
    - {title: Wolf, cost: 2, grows: Bear, copies: 2}
    - {title: Bear, cost: 5}
    - {title: Fox, cost: 1, grows: Wolf}
"""


def built(folder, layout, cards=CARDS, more="", **options):
    done = cardwright.build(small_game(folder / "game", cards, layout, more), out=folder / "out", **options)
    return done.files[0].path


def printed(folder, text, cards=CARDS, head="", **options):
    return page_texts(built(folder, f'{head}\nfront: [{{text: "{text}"}}]', cards, **options))[0]


def test_pixels_are_lengths_at_the_layouts_dpi(tmp_path):
    layout = """
        dpi: 300
        size: 750 x 1050 px
        values: {edge: 150px}
        front:
          - {shape: rect, box: [300px, "{{ edge }}", 100% - 450px, "{{ cost * 150 }}px"], fill: red}
    """
    [patch] = filled_patches(built(tmp_path, layout, "- {title: A, cost: 2}"))["#ff0000"]
    assert patch == pytest.approx((LEFT + 25.4, TOP + 12.7, LEFT + 50.8, TOP + 38.1), abs=0.01)


def test_a_card_keeps_its_number_when_others_are_left_out(tmp_path):
    text = "{{ title }} {{ card_number }}/{{ deck_size }}"
    assert "Wolf 1/3 Wolf 1/3 Bear 2/3 Fox 3/3" in printed(tmp_path, text)
    assert "Bear 2/3" in printed(tmp_path, text, without="wolf")


def test_fields_hide_the_new_names_even_on_cards_that_lack_them(tmp_path):
    cards = "- {title: A, card_number: X, deck_size: Y, loop: Z}\n- {title: B}"
    layout = 'front: [{text: "{{ title }}({{ card_number }}{{ deck_size }}{{ loop }})", repeat: 1}]'
    assert "A(XYZ) B()" in page_texts(built(tmp_path, layout, cards))[0]


def test_each_repeat_has_its_own_loop(tmp_path):
    layout = """
        front:
          - stack:
              - repeat: [a, b]
                stack:
                  - {text: "{{ item }}{{ loop.index }}/{{ loop.length }}"}
                  - {text: "n{{ loop.index0 }}", repeat: 3, if: not loop.first}
    """
    assert "a1/2 n1 n2 b2/2 n1 n2" in page_texts(built(tmp_path, layout, "- title: A"))[0]


def test_a_card_is_found_by_a_field(tmp_path):
    text = "{{ title }}({{ (cards | find('title', grows)).cost }})"
    assert "Wolf(5) Bear() Fox(2)" in printed(tmp_path, text)
    game = small_game(tmp_path / "typo", CARDS.replace("s: Bear", "s: Baer"), f'front: [{{text: "{text}"}}]')
    [problem] = [found for found in cardwright.check(game) if found.id == "bad-value"]
    assert "Baer" in problem.message
    assert "Bear" in problem.hint


@pytest.mark.parametrize(
    ("head", "text", "same_as"),
    [
        ("", "{{ ':heart: **b**' if title }}", ":heart: **b**"),
        ("", "{{ '**' ~ note ~ '**' }}", "**{{ note }}**"),
        ("", "{{ effect | replace('@', ':gem:') }}.", "Pay :gem::gem: or :gem:."),
        ("", "{{ text | replace('@', ':gem:') | replace('#', ':zap:') }}", "**Win :gem:** :zap:"),
        ("", "{{ text | replace('@', '2') }}", "**Win 2** #"),
        ("", "{{ [title, note] | join(' :gem: ') }}", "{{ title }} :gem: {{ note }}"),
        ("", "{{ '**{' ~ title ~ '}**' }}", "**{A}**"),
        ("values: {signs: {A: ':zap:'}}", "{{ signs[title] }}x", ":zap:x"),
        ("values: {lead: '**{{ title }}**'}", "{{ lead }} x", "**A** x"),
    ],
)
def test_markup_from_an_expression_prints_as_if_written_out(tmp_path, head, text, same_as):
    cards = '- {title: A, text: "**Win @** #", effect: "Pay @@ or @", note: Rare}'
    one, other = (
        built(tmp_path / name, f'{head}\nfront: [{{text: "{each}"}}]', cards)
        for name, each in (("one", text), ("other", same_as))
    )
    assert one.read_bytes() == other.read_bytes()


def test_a_cards_data_stays_data_beside_the_layouts_markup(tmp_path):
    cards = '- {title: A, note: "**x** :heart: @"}'
    assert "**x** :heart: y" in printed(tmp_path, "{{ note | replace('@', '*y*') }}", cards)


def test_replace_keeps_a_translation(tmp_path, run):
    game = small_game(tmp_path / "game", '- {title: A, text: "Win @"}')
    run("translate", game, "--lang", "fr")
    po = game / "locales/fr.po"
    po.write_text(po.read_text().replace('"Win @"\nmsgstr ""', '"Win @"\nmsgstr "Gagnez @"'))
    text = "{{ text | replace('@', '**or**') }} {{ text | replace('@', 'un') }}"
    assert "Gagnez or Gagnez un" in printed(tmp_path, text, '- {title: A, text: "Win @"}', languages="fr")


STAMPED = 'front: [{row: [{text: "v{{ game.version }} {{ title }}"}, {shape: rect, fill: red}]}]'


def test_a_new_version_prints_and_is_no_change(tmp_path):
    assert "v1.10 Wolf" in page_texts(built(tmp_path / "old", STAMPED, more="version: 1.10"))[0]
    game = small_game(tmp_path / "game", CARDS.replace("Fox", "Vixen, id: fox"), STAMPED, "version: 2")
    done = cardwright.build(game, out=tmp_path / "out", changed_since=tmp_path / "old/out", stamp="3 beta")
    text = page_texts(done.files[0].path)[0]
    assert "v3 beta Vixen" in text
    assert "Wolf" not in text


def test_diff_sees_no_change_in_a_version(tmp_path, run):
    old, new = (small_game(tmp_path / f"{n}/game", CARDS, STAMPED, f"version: {n}") for n in (1, 22))
    assert "No " in run("diff", old, new).output


def test_a_stamp_that_nothing_prints_is_refused(tmp_path, run):
    result = run("export", small_game(tmp_path / "game", CARDS), "--to", "png", "--stamp", "2")
    assert result.exit_code == 2
    assert "game.version" in result.output


@pytest.mark.parametrize("ink", ["full", "low"])
def test_a_qr_code_has_the_squares_of_its_text_and_a_light_margin(tmp_path, ink):
    rows = list(segno.make_qr("https://example.org/a", error="m").matrix_iter())
    side = len(rows)
    layout = f"""
        front:
          - {{shape: rect, fill: navy}}
          - {{qr: "https://example.org/{{{{ id }}}}", box: [5, 5, {side}, 60]}}
    """
    face, top = Face(tmp_path, layout, "- title: A", ink=ink), 5 + (60 - side) / 2
    seen = [[face.colour(5.5 + x, top + 0.5 + y) for x in range(side)] for y in range(side)]
    assert seen == [["#000000" if dark else "#ffffff" for dark in row] for row in rows]


@pytest.mark.parametrize(
    ("element", "id"),
    [
        ("{qr: hello, box: [0, 0, 5, 5]}", "hard-to-scan"),
        ("{qr: hello, color: yellow}", "hard-to-scan"),
        (f"{{qr: {'x' * 501}}}", "bad-value"),
    ],
    ids=["small", "pale", "long"],
)
def test_a_qr_code_that_would_not_scan_is_reported(tmp_path, element, id):
    assert only_problem(small_game(tmp_path, "- title: A", f"front: [{element}]")).id == id
