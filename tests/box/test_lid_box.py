"""Which cards a box is for, and the box with a lid, measured in the finished PDF."""

import pytest
from pdfs import bounds_of
from support import only_problem, small_game, write

import cardwright

PAINTED = """
    extends: {}
    values: {{box_thickness: {}}}
    parts:
      box-front: [{{shape: rect, fill: red}}]
      box-back: [{{shape: rect, fill: {}}}]
      box-top: [{{shape: rect, fill: lime}}]
"""
POKER, TAROT = (63.5, 88.9), (70, 120)


def game(tmp_path, box, settings="", cards=50, aids=2, aid_size="tarot", thickness=0.4):
    more = f"  aids: {{cards: aids.yaml, layout: aid.yaml}}\npieces:\n  box: {{layout: box.yaml{settings}}}"
    folder = small_game(tmp_path / "trial", f"- {{title: Card, copies: {cards}}}", more=more)
    write(folder / "aids.yaml", f"- {{title: Aid, copies: {aids}}}")
    write(folder / "aid.yaml", f'size: {aid_size}\nfront: [{{text: "{{{{ title }}}}"}}]')
    write(folder / "box.yaml", PAINTED.format(box, thickness, "red" if box == "lid-box" else "black"))
    return folder


def sides(folder, name, colour=(255, 0, 0)):
    left, top, right, bottom = bounds_of(folder.parent / f"out/trial/en/{name}.pdf", colour, within=100)
    return sorted([right - left, bottom - top])


@pytest.mark.parametrize(
    ("options", "holds", "notes"),
    [
        ({}, POKER, ["left-out-of-box"]),
        ({"aid_size": "a6"}, POKER, ["left-out-of-box"]),
        ({"aids": 30}, TAROT, []),
        ({"aid_size": "[66, 92]"}, (66, 92), []),
        ({"aid_size": "[30, 30]", "aids": 120}, POKER, []),
        ({"settings": ", decks: main"}, POKER, []),
        ({"settings": ", decks: [aids]"}, TAROT, []),
        ({"settings": ", decks: [main, aids]"}, TAROT, []),
    ],
)
def test_a_tuck_box_is_for_the_usual_cards_or_the_chosen_decks(tmp_path, options, holds, notes):
    folder = game(tmp_path, "tuck-box", **options)
    built = cardwright.build(folder, out=tmp_path / "out")
    assert sides(folder, "box") == pytest.approx([side + 1.5 for side in holds], abs=0.4)
    assert [found.id for found in built.diagnostics] == notes


def test_an_unknown_deck_is_named(tmp_path):
    problem = only_problem(game(tmp_path, "tuck-box", ", decks: [mian]"))
    assert (problem.id, problem.span.line, problem.hint) == ("bad-piece", 7, "did you mean `main`?")


def test_a_piece_cannot_take_the_file_of_a_lid(tmp_path):
    problem = only_problem(game(tmp_path, "lid-box", "}\n  box-lid: {layout: box.yaml"))
    assert (problem.id, problem.span.line) == ("bad-piece", 8)


@pytest.mark.parametrize(("cards", "thickness"), [(1, 0.4), (60, 0.4), (150, 1)])
def test_the_base_holds_the_cards_and_the_lid_fits_over_it(tmp_path, cards, thickness):
    folder = game(tmp_path, "lid-box", cards=cards, thickness=thickness)
    cardwright.build(folder, out=tmp_path / "out")
    base, lid = sides(folder, "box"), sides(folder, "box-lid")
    # A fold is in the middle of its wall, and a tab is glued inside each end wall.
    for card, floor, top in zip(TAROT, base, lid, strict=True):
        assert 1.5 < (floor - 3 * thickness) - card < 2.5
        assert 0.2 < (top - 3 * thickness) - (floor + thickness) < 1
    base_wall = (sides(folder, "box", (0, 255, 0))[1] - base[1]) / 2
    lid_wall = (sides(folder, "box-lid", (0, 255, 0))[1] - lid[1]) / 2
    assert base_wall - thickness > (cards + 2) * 0.32
    assert 12 < lid_wall < base_wall
