"""Whatever the paper, the cards and the kind of sheet, each back is behind its front in the finished PDF."""

import itertools
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import strategies as st
from pdfs import filled_patches, page_sizes
from support import small_game

import cardwright

TOLERANCE = 0.05
PAPERS = {
    "a4": (210, 297),
    "letter": (215.9, 279.4),
    "a3": (297, 420),
    "legal": (215.9, 355.6),
    "a5": (148, 210),
    "320x225mm": (320, 225),
    "9x9in": (228.6, 228.6),
}
SIZES = [(63.5, 88.9), (88.9, 63.5), (41, 63), (70, 120), (70, 70), (25, 25)]

# A colour tells the part and the card. The card's top left corner is behind its back's top right.
LAYOUT = """
    size: ["{{ wide }}", "{{ high }}"]
    front:
      - {shape: rect, fill: "#0101{{ code }}"}
      - {shape: rect, box: [1, 1, 4, 2], fill: "#0202{{ code }}"}
    back:
      - {shape: rect, fill: "#0303{{ code }}", if: backed}
      - {shape: rect, box: [100% - 5, 1, 4, 2], fill: "#0404{{ code }}", if: backed}
"""

sides = st.integers(150, 900).map(lambda tenths: tenths / 10)
piles = st.tuples(st.sampled_from(SIZES) | st.tuples(sides, sides), st.integers(1, 14), st.booleans())
runs = st.fixed_dictionaries({
    "paper": st.sampled_from(list(PAPERS)),
    "sheet": st.sampled_from(["duplex", "duplex-short", "manual", "manual-short", "fold"]),
    "bleed": st.sampled_from([0, 0, 1.5, 3]),
    "gap": st.sampled_from([0, 0, 2.5]),
    "margin": st.sampled_from([None, None, 3, 11]),
})  # fmt: skip


def built(folder, piles, **options):
    """The first pile has backs."""
    cards = "".join(
        f"- {{code: a{number}, wide: {size[0]}, high: {size[1]}, copies: {copies},"
        f" backed: {str(backed or number == 0).lower()}}}\n"
        for number, (size, copies, backed) in enumerate(piles)
    )
    cardwright.build(small_game(folder / "game", cards, LAYOUT), out=folder, **options)
    return folder / "game/en"


def sheets_of(folder, sheet):
    """The patches on the two sides of each sheet."""

    def pages(name):
        return [filled_patches(folder / name, page) for page in range(len(page_sizes(folder / name)))]

    if sheet.startswith("manual"):
        return list(zip(pages("cards-fronts.pdf"), pages("cards-backs.pdf"), strict=True))
    found = pages("cards.pdf")
    if sheet == "fold":
        return list(zip(found, found, strict=True))
    return list(itertools.zip_longest(found[::2], found[1::2], fillvalue={}))


def turned_over(patch, paper, sideways):
    (left, top, right, bottom), (width, height) = patch, paper
    if sideways:
        return width - right, top, width - left, bottom
    return left, height - bottom, right, height - top


def same(found, expected):
    def in_order(patches):
        return [
            edge for patch in sorted(patches, key=lambda p: (round(p[0] + 0.0137), p[1])) for edge in patch
        ]

    return in_order(found) == pytest.approx(in_order(expected), abs=TOLERANCE)


def registers(fronts, backs, piles, paper, sideways):
    return all(
        same(
            backs.get(f"#{behind}a{number}", []),
            [turned_over(patch, paper, sideways) for patch in fronts.get(f"#{part}a{number}", [])]
            if backed or number == 0
            else [],
        )
        for number, (_, _, backed) in enumerate(piles)
        for part, behind in (("0101", "0303"), ("0202", "0404"))
    )


def overlap(one, other):
    return min(
        min(one.right, other.right) - max(one.left, other.left),
        min(one.bottom, other.bottom) - max(one.top, other.top),
    )


@pytest.mark.soak
def test_each_back_is_within_a_twentieth_of_a_millimetre_of_its_front(for_many):
    @for_many(st.lists(piles, min_size=1, max_size=4), runs, sample=60, whole=2000)
    def holds(piles, run):
        paper, margin, bleed = PAPERS[run["paper"]], run["margin"] or 5, run["bleed"]
        slack = 0.15 if bleed else TOLERANCE  # art overshoots its bleed a little, and is clipped
        with TemporaryDirectory() as scratch:
            try:
                folder = built(Path(scratch), piles, **run)
            except cardwright.ContentError as refusal:
                assert {found.id for found in refusal.diagnostics} == {"card-too-large"}  # noqa: PT017
                longest = max(max(size) for size, _, _ in piles) + 2 * bleed
                assert longest > min(paper) / (2 if run["sheet"] == "fold" else 1) - 2 * margin
                return
            sheets = sheets_of(folder, run["sheet"])
            assert {size for pdf in folder.glob("cards*.pdf") for size in page_sizes(pdf)} == {paper}
        # Paper that turns on an upright edge turns sideways. A fold may run either way.
        upright_edge_is_long = paper[0] <= paper[1]
        ways = (
            [True, False] if run["sheet"] == "fold" else [upright_edge_is_long != ("short" in run["sheet"])]
        )
        for fronts, backs in sheets:
            assert any(registers(fronts, backs, piles, paper, sideways) for sideways in ways)
            cards = [card for colour in fronts for card in fronts[colour] if colour[:3] in ("#01", "#03")]
            assert cards
            assert all(overlap(*pair) < slack - run["gap"] for pair in itertools.combinations(cards, 2))
            for left, top, right, bottom in cards:
                assert min(left, top, paper[0] - right, paper[1] - bottom) > margin - slack
        for number, (size, copies, _) in enumerate(piles):
            found = [card for fronts, _ in sheets for card in fronts.get(f"#0101a{number}", [])]
            true_size = pytest.approx([side + 2 * bleed for side in sorted(size)], abs=slack)
            assert [sorted((c.right - c.left, c.bottom - c.top)) for c in found] == [true_size] * copies


@pytest.mark.parametrize("sheet", ["duplex", "duplex-short", "manual"])
def test_a_back_offset_moves_the_backs_right_and_down_and_nothing_else(tmp_path, sheet):
    pile = [((63.5, 88.9), 4, True)]
    [(fronts, backs)] = sheets_of(built(tmp_path / "true", pile, sheet=sheet), sheet)
    [moved] = sheets_of(built(tmp_path / "moved", pile, sheet=sheet, back_offset="1.5,-0.75"), sheet)
    assert moved[0] == fronts
    expected = [(b.left + 1.5, b.top - 0.75, b.right + 1.5, b.bottom - 0.75) for b in backs["#0303a0"]]
    assert same(moved[1]["#0303a0"], expected)
