import io
import re
import sys
import tomllib
from pathlib import Path
from unicodedata import normalize

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from pdfs import LEFT, TOP, blurred_difference, page_texts, picture
from PIL import Image
from programs import need, run_process, run_program
from support import only_problem, write

import cardwright

SAMPLES = {
    "ar": "السلام على حارس المنارة والدِّرْع",
    "he": "שומר המגדלור שָׁלוֹם",
    "zh": "灯塔守护者 抽两张牌",
    "ja": "灯台の守り手 カードを引く",
    "ko": "등대지기 카드를 뽑습니다",
    "th": "ผู้พิทักษ์ น้ำที่ปั่นป่วน",
    "hi": "प्रकाशस्तंभ द्वितीय खिलाड़ी पूर्ण",
    "cs": "Přístřešek office Ход Αθήνα ⚀⚅ ♠♥ ★ ⇒ ✓",
}


@pytest.fixture(scope="module")
def every_script(tmp_path_factory):
    folder = tmp_path_factory.mktemp("scripts")
    cards = "".join(f'- {{title: "{text.split()[0]}", text: "{text}"}}\n' for text in SAMPLES.values())
    return cardwright.build(write(folder / "cards.yaml", cards), out=folder).files[0].path


def test_every_word_copies_as_it_was_typed(every_script):
    words = " ".join(SAMPLES.values()).split()
    need("pdftoppm")  # Git for Windows brings a pdftotext that is not poppler's
    for text in run_program("pdftotext", every_script, "-").stdout.decode(), page_texts(every_script)[0]:
        assert [word for word in words if word not in normalize("NFC", text)] == []


def test_the_file_is_sound_and_two_readers_draw_it_alike(every_script):
    run_program("qpdf", "--check", every_script)
    poppler = Image.open(io.BytesIO(run_program("pdftoppm", "-r", "152.4", "-gray", every_script).stdout))
    pdfium = picture(every_script, dots_a_mm=6).convert("L").resize(poppler.size)
    assert blurred_difference(poppler, pdfium).getextrema()[1] < 90


def test_numbers_and_latin_words_keep_their_order_in_a_right_to_left_line(printed):
    assert printed("אב 123 גד big **cat** הו").rows == ["וה" + "bigcat" + "דג" + "123" + "בא"]
    assert printed("one אב גד two").rows == ["one" + "דגבא" + "two"]


def test_right_to_left_lines_follow_in_reading_order_and_align_right(printed):
    page = printed("אאאאאאאאא בבבבבבבבבבבב גג", width=30)
    assert [row[-1] for row in page.rows][:2] == ["א", "ב"]
    assert [line[-1].right for line in page.lines] == pytest.approx([35] * len(page.lines), abs=0.5)


def test_a_right_to_left_language_sets_the_direction_of_text_that_is_mostly_latin(printed):
    assert printed("Joker אב", language="he").rows == ["בא" + "Joker"]
    assert printed("Joker אב", language="en").rows == ["Joker" + "בא"]


@pytest.mark.parametrize("text", ["اسحب (أو أكثر) ثم", "אב (big) גד"])
def test_brackets_face_what_they_hold(printed, text):
    page = printed(text, "size: 18")
    image = picture(page.path, dots_a_mm=12).convert("L")

    def bulge(letter):
        """Where the ink is at mid-height, from 0 at the left to 1 at the right."""
        y = (TOP + (letter.top + letter.bottom) / 2) * 12
        row = [
            image.getpixel((x, y))
            for x in range(int((LEFT + letter.left) * 12), int((LEFT + letter.right) * 12))
        ]
        return row.index(min(row)) / len(row)

    left, right = (letter for letter in page.lines[0] if letter.text in "()")
    assert bulge(left) < 0.5 < bulge(right)


def span_of(page):
    return page.lines[0][-1].right - page.lines[0][0].left


def test_arabic_joins_across_styles_and_is_never_tracked(printed):
    joined = span_of(printed("بببببب", "weight: 700"))
    assert span_of(printed("ب\u200c" * 6, "weight: 700")) > 1.5 * joined
    assert span_of(printed("بببببب", "weight: 700, tracking: 0.3")) == pytest.approx(joined, abs=0.01)
    assert span_of(printed("بب**بب**بب")) < 1.05 * joined


@pytest.mark.parametrize("width", [21.5, 26, 30, 34.5])
def test_no_line_starts_with_closing_punctuation_or_small_kana(printed, width):
    for text in (
        "抽两张牌，然后弃掉一张。如果没有（手牌）则前进。",
        "カードをちょっと引く。「シャッフル」したら、ターン。",
    ):
        page = printed(text, width=width)
        assert "".join(page.rows) == text
        assert not [row for row in page.rows if row[0] in "，。、）」ーょっャッ" or row[-1] in "（「"]
        assert max(letter.right for letter in page.letters) <= 5 + width


def test_thai_and_korean_break_between_words(printed):
    thai = printed("เกมภาษาไทยสอนลูก", width=17)
    assert [row[0] for row in thai.rows] == ["เ", "ไ", "ล"]
    assert printed("카드를 뽑습니다", width=26).rows == ["카드를", "뽑습니다"]


@pytest.mark.parametrize(
    ("language", "text", "region"),
    [
        ("ja", "骨", "JP"),
        ("zh", "骨", "SC"),
        ("zh_TW", "骨", "TC"),
        ("zh-Hant-HK", "骨", "HK"),
        ("en", "骨の", "JP"),
    ],
)
def test_han_characters_take_the_forms_of_their_language(printed, language, text, region):
    assert printed(text, language=language).fonts == {f"NotoSansCJK{region}-400"}


@pytest.mark.parametrize("word", ["ผู้ที่ปั่น", "खिलाड़ी पूर्ण", "أُجْرِيَ", "灯塔"])
def test_tall_scripts_get_room_between_lines(printed, word):
    first, second = printed(f"{word}<br>{word}", "leading: 1").lines
    assert max(letter.bottom for letter in first) < min(letter.top for letter in second)


def test_a_word_is_never_set_in_two_fonts(printed):
    # Fraunces has only the Latin letters.
    assert printed("Ωmega", "font: Fraunces, weight: 600").fonts == {"SourceSans3-600"}
    assert printed("Ω**mega**", "font: Fraunces").fonts == {"SourceSans3-700"}
    assert printed("Ход★", "font: Vollkorn").fonts == {"Vollkorn-400", "DejaVuSans-400"}


def test_emoji_print_in_one_colour(printed):
    assert printed("Roll 🎲 👨\u200d👩\u200d👧").fonts == {"NotoEmoji-400"}


WITHOUT_THE_EXTRA = """if True:
    import sys
    sys.modules.update(manimgx_fonts=None, manimgx_fonts_cjk=None, fontpkg_noto_sans_arabic=None)
    from cardwright.__main__ import run
    run()
"""


def test_without_the_extra_symbols_print_and_each_script_says_once_how_to_get_its_font(tmp_path):
    texts = ["⚀⚅ ♠♥♦♣ ★ ⇒ → ✓", "حارس", "灯塔。", "🎲", "ليل، نهار", "قمر", "あかり！"]
    cards = write(tmp_path / "cards.yaml", "\n".join(f"- text: {text}" for text in texts))
    said = run_process(sys.executable, "-c", WITHOUT_THE_EXTRA, "check", cards).stdout
    assert re.findall(r"cards.yaml:(\d).*?(?:in (\d) more of the texts)?$", said, re.MULTILINE) == [
        ("2", "2"),
        ("3", "1"),
        ("4", ""),
    ]
    commands = re.findall("run `(.*?)`", said)
    assert all(sys.executable in command for command in commands)
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    packages = [command.split()[-1] for command in commands]
    assert set(packages) < set(project["optional-dependencies"]["fonts"])
    assert [each.partition("==")[0] for each in packages] == [
        "fontpkg-noto-sans-arabic",
        "manimgx-fonts-cjk",
        "manimgx-fonts",
    ]


def test_a_character_that_no_font_has_is_named(tmp_path):
    problem = only_problem(write(tmp_path / "cards.yaml", "- text: Gain 𓀀 now"))
    assert problem.id == "missing-glyph"
    assert "U+13000" in problem.message
    assert "`fonts` folder" in problem.hint


PIECES = [
    *"aé1(). -אبل灯のกัकि्★🎲",
    "\\n",
    "\\t",
    "**",
    "*",
    ":heart:",
    *"\u00ad\u200d\u200f\u202e\u2067\u0301\ufffc\ufe0f\u2029",
]


PRINTABLE = ["aé **אב** بل :heart: 1★"] * 20


@settings(max_examples=8)
@example(texts=PRINTABLE)
@given(
    st.lists(
        st.lists(st.sampled_from(PIECES), min_size=1, max_size=40).map("".join), min_size=20, max_size=20
    )
)
def test_any_mixture_prints_or_is_refused_with_a_reason(tmp_path, texts):
    cards = "".join(f'- {{title: "{text[:1].strip(chr(92))}x", text: "{text}"}}\n' for text in texts)
    try:
        assert cardwright.build(write(tmp_path / "cards.yaml", cards), out=tmp_path).files[0].cards == 20
    except cardwright.ContentError as error:
        assert texts != PRINTABLE
        assert all(found.message and found.span.line for found in error.diagnostics)  # noqa: PT017
