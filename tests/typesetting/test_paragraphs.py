import pytest
from pdfs import LEFT, TOP, page_texts, picture
from PIL import ImageChops
from support import only_problem, write

import cardwright

PROSE = "Trade one lamp for two ropes, then take another turn and remember to discard everything afterwards."


@pytest.mark.parametrize(
    ("language", "text", "capitals"),
    [
        ("tr", "iki ılık", "İKİ ILIK"),
        ("en", "iki", "IKI"),
        ("de", "Straße", "STRASSE"),
        ("el", "κάρτα ή τσάι, ταΐζω", "ΚΑΡΤΑ Ή ΤΣΑΪ, ΤΑΪΖΩ"),
        ("fr", "été", "ÉTÉ"),
    ],
)
def test_upper_case_follows_the_language(printed, language, text, capitals):
    assert capitals in page_texts(printed(text, "case: upper", language).path)[0]


def test_lower_case_follows_the_language(printed):
    assert printed("ILIK İKİ", "case: lower", "tr").rows == ["ılıkiki"]


@pytest.mark.parametrize(
    "text", [PROSE, "抽两张牌然后弃掉一张如果没有手牌则前进三格并且跳过", "אב גד הו זח טי " * 5]
)
def test_justified_lines_reach_both_edges_but_for_the_last(printed, text):
    *full, last = printed(text, "align: justify").lines
    assert full
    for line in full:
        assert (line[0].left, line[-1].right) == pytest.approx((5, 55), abs=0.6)
    assert last[-1].right - last[0].left < 48


def test_a_justified_line_keeps_a_word_s_syllables_together(printed):
    word = "Donaudampfschifffahrtsgesellschaftskapitän"
    plain, justified = (
        printed(word, align, "de", width=33).lines[0] for align in ("align: left", "align: justify")
    )
    assert justified[-1].right == pytest.approx(plain[-1].right, abs=0.01)


def test_words_are_not_hyphenated_while_they_fit(printed):
    assert "-" not in "".join(printed(PROSE, width=24).rows)


def test_a_layout_may_ask_for_hyphens(printed):
    page = printed("Nimm Zauberkarten", "hyphenate: true", "de", width=28)
    assert page.rows == ["NimmZauber-", "karten"]


def test_a_hyphen_rescues_a_word_that_is_too_wide_and_no_other(printed):
    page = printed("Nimm Goldmünzen Geschwindigkeitsbegrenzung", language="de", width=33)
    assert page.rows[0] == "Nimm"
    assert page.rows[-1] == "begrenzung" or page.rows[-2].endswith("-")
    assert "".join(page.rows).replace("-", "") == "NimmGoldmünzenGeschwindigkeitsbegrenzung"
    assert not any(row.endswith(("Gold-", "mün-")) for row in page.rows)


def test_a_layout_may_forbid_hyphens(printed):
    with pytest.raises(cardwright.ContentError, match="too wide"):
        printed("Geschwindigkeitsbegrenzung", "hyphenate: false", "de", width=33)


def test_a_soft_hyphen_shows_only_at_the_end_of_a_line(printed):
    assert printed("lamp\u00adlighter").rows == ["lamplighter"]
    assert printed("lamp\u00adlighter", width=14).rows == ["lamp-", "lighter"]


def test_balanced_lines_are_as_many_but_more_even(printed):
    text = "one two one two one two one two one two"
    assert printed(text, width=62).rows[1] in ("two", "onetwo")
    assert printed(text, "wrap: balance", width=62).rows == ["onetwoonetwoone", "twoonetwoonetwo"]


def test_text_shrinks_to_fit_and_beyond_that_says_by_how_much(tmp_path):
    sentence = "Trade one lamp for two ropes. "
    assert cardwright.check(write(tmp_path / "snug.yaml", f"- text: {sentence * 30}")) == []
    problem = only_problem(write(tmp_path / "hopeless.yaml", f"- text: {sentence * 200}"))
    assert problem.id == "text-overflow"
    assert "mm too tall" in problem.message


def ink(page, channel):
    """The bounds, in millimetres on the first card, of what is drawn in pure red (0) or blue (2)."""
    parts = picture(page.path, dots_a_mm=10).split()
    box = ImageChops.subtract(parts[channel], parts[1]).point(lambda value: 255 * (value > 128)).getbbox()
    return [edge / 10 - start for edge, start in zip(box, (LEFT, TOP) * 2, strict=True)]


def test_an_outline_lies_outside_the_letters_which_copy_once(printed):
    bare = ink(printed("HOLD", "size: 40, color: blue"), 2)
    page = printed("HOLD", "size: 40, color: blue, stroke: red, stroke-width: 1")
    assert ink(page, 2) == pytest.approx(bare, abs=0.15)
    assert ink(page, 0) == pytest.approx([bare[0] - 1, bare[1] - 1, bare[2] + 1, bare[3] + 1], abs=0.2)
    assert page.rows == ["HOLD"]


def test_an_icon_stands_on_the_baseline(printed):
    page = printed("x :square:", "color: blue")
    assert ink(page, 2)[3] == pytest.approx(page.letters[0].baseline, abs=0.2)


def test_an_icon_wraps_with_its_number(printed):
    assert printed("Gain more 2", width=23).rows == ["Gainmore2"]
    assert printed("Gain more 2 :coins:", width=23).rows == ["Gainmore", "2"]
