import json
import shutil
import sys
from io import BytesIO

import fontpkg
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection
from hypothesis import example, given, settings
from hypothesis import strategies as st
from pdfs import LEFT, TOP, colour_at, picture
from programs import CARDWRIGHT, run_process, run_program
from support import small_game, write

import cardwright

EM = 12 * 25.4 / 72  # in millimetres


def blocks(family="Blocks", side=500, letters="AB𓀀", weight=400, cff=False):
    """A font in which every letter is a square on the baseline, and advances by one em."""
    pens = {
        name: T2CharStringPen(1000, None) if cff else TTGlyphPen(None)
        for name in (".notdef", "space", "block")
    }
    pens["block"].moveTo((0, 0))
    for corner in (0, side), (side, side), (side, 0):
        pens["block"].lineTo(corner)
    pens["block"].closePath()
    builder = FontBuilder(1000, isTTF=not cff)
    builder.setupGlyphOrder(list(pens))
    builder.setupCharacterMap({32: "space"} | dict.fromkeys(map(ord, letters), "block"))
    if cff:
        builder.setupCFF(family, {}, {name: pen.getCharString() for name, pen in pens.items()}, {})
    else:
        builder.setupGlyf({name: pen.glyph() for name, pen in pens.items()})
    builder.setupHorizontalMetrics(dict.fromkeys(pens, (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": family, "styleName": "Regular"})
    builder.setupOS2(usWeightClass=weight)
    builder.setupPost()
    return builder.font


def save(font, path, flavor=None):
    path.parent.mkdir(parents=True, exist_ok=True)
    font.flavor = flavor
    font.save(path)
    return path


def sides(page):
    """Each letter's width, in thousandths of the size."""
    return pytest.approx([(letter.right - letter.left) / EM * 1000 for letter in page.letters], abs=12)


@pytest.mark.parametrize(
    ("name", "cff", "flavor"),
    [
        ("a.ttf", False, None),
        ("a.OTF", True, None),
        ("a.woff", False, "woff"),
        ("deep/a.woff2", True, "woff2"),
    ],
)
def test_a_font_in_the_game_is_found_by_its_family(printed, tmp_path, name, cff, flavor):
    save(blocks(cff=cff), tmp_path / "game/fonts" / name, flavor)
    page = printed("AB", "font: blocks")
    assert sides(page) == [500, 500]
    first, second = page.letters
    assert second.left - first.left == pytest.approx(EM, abs=0.01)
    assert colour_at(picture(page.path), LEFT + 6, TOP + first.baseline - 1) == "#000000"
    run_program("qpdf", "--check", page.path)


def test_each_font_of_a_collection_has_its_name(printed, tmp_path):
    collection = TTCollection()
    collection.fonts = [blocks("Small", 300), blocks("Large", 700)]
    save(collection, tmp_path / "game/fonts/both.ttc")
    assert sides(printed("A", "font: Large")) == [700]


def test_a_font_is_found_by_its_file_and_read_again_when_it_changes(printed, tmp_path):
    for side in 300, 700:
        save(blocks(side=side, letters="A" if side == 300 else "AB"), tmp_path / "game/art/title.ttf")
        assert sides(printed("A", "font: art/title.ttf")) == [side]


def test_bold_takes_the_family_s_bold_or_else_thickens(printed, tmp_path):
    save(blocks(), tmp_path / "game/fonts/regular.ttf")
    plain, bold = printed("A **B**", "font: Blocks").letters
    assert bold.right - bold.left > plain.right - plain.left + 0.05
    save(blocks(side=800, weight=700), tmp_path / "game/fonts/bold.ttf")
    assert sides(printed("A **B**", "font: Blocks")) == [500, 800]
    assert sides(printed("A **B**", "font: fonts/regular.ttf")) == [500, 800]


def test_emphasis_slants_a_font_without_italics(printed, tmp_path):
    save(blocks(), tmp_path / "game/fonts/regular.ttf")
    assert sides(printed("A *B*", "font: Blocks")) == [500, 500 + 0.2 * 500]


def test_a_variable_font_takes_any_weight(printed, tmp_path):
    (tmp_path / "game").mkdir()
    shutil.copy(fontpkg.path("Vollkorn"), tmp_path / "game/mine.ttf")
    stems = [printed("l", f"font: mine.ttf, weight: {weight}").letters[0] for weight in (400, 650, 900)]
    light, medium, heavy = (letter.right - letter.left for letter in stems)
    assert light < medium < heavy


def test_the_game_s_fonts_stand_in_before_installed_ones(printed, tmp_path):
    save(blocks(letters="𓀀灯"), tmp_path / "game/fonts/a.ttf")
    assert printed("Gain 灯 𓀀").fonts == {"Blocks-400"}


def test_a_lone_card_file_uses_the_fonts_beside_it(tmp_path):
    cards = write(tmp_path / "cards.yaml", "- text: 𓀀")
    assert [found.id for found in cardwright.check(cards)] == ["missing-glyph"]
    save(blocks(), tmp_path / "signs.ttf")
    assert cardwright.check(cards) == []


def test_a_letter_without_an_outline_counts_as_missing(printed, tmp_path):
    font = blocks(letters="A")
    for table in font["cmap"].tables:
        table.cmap[ord("B")] = "space"
    save(font, tmp_path / "game/fonts/trial.ttf")
    assert printed("B", "font: Blocks, weight: 600").fonts == {"SourceSans3-600"}


def test_an_unknown_font_says_how_to_get_it(printed):
    with pytest.raises(cardwright.ContentError) as refusal:
        printed("A", "font: Lobster Quadrille")
    (problem,) = refusal.value.diagnostics
    assert problem.id == "missing-font"
    assert all(way in problem.hint for way in ("`fonts` folder", "fontpkg-lobster-quadrille", "system-fonts"))


@pytest.mark.parametrize("flavor", [None, "woff", "woff2"])
@pytest.mark.parametrize("keep", [0, 3, 30, -40])
def test_a_broken_font_is_an_error_that_names_it(printed, tmp_path, flavor, keep):
    path = save(blocks(), tmp_path / "game/fonts/blocks.ttf", flavor)
    path.write_bytes(path.read_bytes()[:keep])
    with pytest.raises(cardwright.ContentError) as refusal:
        printed("A")
    (problem,) = refusal.value.diagnostics
    assert problem.id == "bad-font"
    assert "`blocks.ttf`" in problem.message


@settings(max_examples=25)
@example(cff=False, damage={})
@example(cff=True, damage={})
@given(
    st.booleans(),
    st.dictionaries(st.integers(0, 600), st.sampled_from([0, 127, 128, 255]), min_size=1, max_size=12),
)
def test_no_damage_to_a_font_ends_in_a_traceback(printed, tmp_path, cff, damage):
    data = BytesIO()
    blocks(cff=cff).save(data)
    damaged = bytes(damage.get(at, byte) for at, byte in enumerate(data.getvalue()))
    write(tmp_path / "game/fonts/a.ttf", "").write_bytes(damaged)
    try:
        assert printed("A **B**", "font: fonts/a.ttf").path.stat().st_size
    except cardwright.ContentError as error:
        assert damage, "the sound font must print"
        assert {found.id for found in error.diagnostics} <= {"bad-font", "missing-font", "text-overflow"}  # noqa: PT017


@pytest.mark.parametrize("named", ["../outside.ttf", "fonts/link.ttf"])
def test_a_font_outside_the_game_is_refused(printed, tmp_path, named):
    (tmp_path / "game/fonts").mkdir(parents=True)
    (tmp_path / "game/fonts/link.ttf").symlink_to(save(blocks(), tmp_path / "outside.ttf"))
    with pytest.raises(cardwright.ContentError, match="outside the game's folder"):
        printed("A", f"font: {named}")


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux lets a test choose the system's font folders")
def test_system_fonts_are_used_only_when_the_game_asks(tmp_path):
    save(blocks(), tmp_path / "share/fonts/blocks.ttf")
    places = dict.fromkeys(("XDG_DATA_HOME", "XDG_DATA_DIRS"), str(tmp_path / "share"))

    def build(more):
        game = small_game(tmp_path / "game", "- text: 𓀀", more=more)
        return run_process(*CARDWRIGHT, "build", game, "--out", tmp_path, variables=places).returncode

    assert build("") == 1
    assert build("system-fonts: true") == 0
    manifest = json.loads((tmp_path / "game/en/manifest.json").read_bytes())
    assert {"family": "Blocks", "file": "blocks.ttf", "origin": "system"} in manifest["fonts"]
