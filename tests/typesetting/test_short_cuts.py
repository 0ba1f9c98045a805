"""The quick ways through typesetting must agree with the general ones."""

from itertools import accumulate, combinations, groupby, pairwise

import uharfbuzz as hb
from hypothesis import given, settings
from hypothesis import strategies as st
from icu4py.breakers import LineBreaker

from cardwright.model.phrases import Run
from cardwright.typeset.fonts import FontRequest, find_fonts, open_font
from cardwright.typeset.lines import balanced_lines, filled_lines, paragraph_of
from cardwright.typeset.passages import passage_of
from cardwright.typeset.scripts import breaking_rules
from cardwright.typeset.shaping import ShapingStyle, shaper
from cardwright.typeset.words import Word

SIGNS = [*".,;:!?'’-/()%×«»…\u00a0\u202f", *[""] * 12]
word = st.tuples(
    st.sampled_from(["", "", "", "("]), st.text("aZéÞøș07Ωя", min_size=1, max_size=3), st.sampled_from(SIGNS)
)
stretches = st.lists(st.tuples(word, st.sampled_from([" ", " ", " ", ""])), min_size=1, max_size=6).map(
    lambda words: [part for signs, space in words for part in ("".join(signs), space) if part]
)


@settings(max_examples=500)
@given(stretches, st.sets(st.integers(0, 11), max_size=2), st.sampled_from(["en", "fr", "fi", "ja", "zh"]))
def test_prose_breaks_where_unicode_allows_and_keeps_its_styles(stretches, in_bold, language):
    styled = groupby(enumerate(stretches), lambda each: each[0] in in_bold)
    runs = [Run("".join(text for _, text in alike), bold) for bold, alike in styled]
    (paragraph,) = passage_of(runs, ShapingStyle(FontRequest(), language)).paragraphs
    words = ["".join(piece.text for piece in each.inner) for each in paragraph.words]
    assert words == list(LineBreaker("".join(stretches), breaking_rules(language, False)))
    pieces = [piece for each in paragraph.words for piece in each.inner]
    bold = [piece.font.name.endswith("-700") for piece in pieces for _ in piece.text]
    assert bold == [run.bold for run in runs for _ in run.text]


@settings(max_examples=300)
@given(st.text("AVfilte.x\u0301\u0323ǆ", min_size=1, max_size=8))
def test_a_word_has_the_glyphs_that_harfbuzz_gives(text):
    font = find_fonts(FontRequest())[0]
    buffer = hb.Buffer()
    buffer.add_str(text)
    buffer.language = "en"
    buffer.guess_segment_properties()
    hb.shape(open_font(font), buffer)
    glyphs = shaper(font, "en", ()).shape(text).glyphs
    assert [(glyph.id, glyph.advance, glyph.x_offset, glyph.y_offset) for glyph in glyphs] == [
        (info.codepoint, at.x_advance, at.x_offset, at.y_offset)
        for info, at in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True)
    ]
    starts = list(accumulate((len(glyph.text) for glyph in glyphs), initial=0))
    assert "".join(glyph.text for glyph in glyphs) == text
    assert {start for start, glyph in zip(starts, glyphs, strict=False) if glyph.text} == {
        info.cluster for info in buffer.glyph_infos
    }


@settings(max_examples=300)
@given(st.lists(st.tuples(st.integers(1, 60), st.booleans()), min_size=1, max_size=11), st.integers(60, 200))
def test_no_other_breaks_are_more_even_than_the_balanced_ones(words, room):
    paragraph = paragraph_of([Word((), width + 5, (), width, hyphenated=cut) for width, cut in words])
    filled = filled_lines(paragraph, room)

    def raggedness(lines):
        spare = [room + 5 - sum(width + 5 for width, _ in words[first:end]) for first, end in lines]
        hyphens = sum(words[end - 1][1] for _, end in lines)
        return sum(each**2 for each in spare) + hyphens * room**2 / 8 if min(spare) >= 0 else float("inf")

    every_way = combinations(range(1, len(words)), len(filled) - 1)
    least = min(raggedness(list(pairwise([0, *breaks, len(words)]))) for breaks in every_way)
    assert raggedness([line[:2] for line in balanced_lines(paragraph, filled, room)]) == least
