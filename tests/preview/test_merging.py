"""The three-way merge behind the preview's editors."""

import pytest

from cardwright.model.merging import merge


@pytest.mark.parametrize(
    ("base", "mine", "theirs", "both"),
    [
        (["a"], ["a", "m"], ["a", "t"], ["a", "t", "m"]),
        (None, ["m"], ["t"], ["t", "m"]),
        (["a"], None, ["a", "t"], ["t"]),
        (["a", "b"], ["a"], ["b"], []),
        (["a", "b", "c"], ["c"], ["a", "c"], ["c"]),
        (["a"], ["x", "a"], ["a", "x"], ["x", "a"]),
        (["1", "1"], ["2", "1"], ["1", "3"], ["2", "3"]),
        ([{"a": "1"}], [{"a": "2"}], [{"a": "1", "t": "3"}], [{"a": "2", "t": "3"}]),
        ({"a": "1", "b": "2"}, {"a": "1", "m": "3"}, {"a": "5", "b": "2"}, {"a": "5", "m": "3"}),
        ("Draw. Pass.", "Draw two. Pass.", "Draw. Then pass.", "Draw two. Then pass."),
        ("Draw.", "Draw. Win.", "Draw. Pass.", "Draw. Pass. Win."),
        ("Draw.", "Roll. Draw.", "Draw.\nPass.", "Roll. Draw.\nPass."),
        ("Draw. Pass.", "Pass.", "Draw. Pass twice.", "Pass twice."),
        ("Draw 1 card and pass", "Draw 2 card and pass", "Draw 1 card and win", "Draw 2 card and win"),
        ("引く。休む。", "二枚引く。休む。", "引く。一回休む。", "二枚引く。一回休む。"),
    ],
)
def test_changes_that_do_not_overlap_are_both_made(base, mine, theirs, both):
    assert merge(base, mine, theirs) == (both, both)


@pytest.mark.parametrize(
    ("base", "mine", "theirs"),
    [
        ("1", "2", "3"),
        ("5 min", "10 min", "5 s"),
        ("art/fox.png", "old/fox.png", "art/fox.jpg"),
        ("", "Pioche.", "Tire."),
        ("Draw.", None, "Draw two."),
        ("Draw.", "Draw. Then", "Draw. Pass."),
        ("Draw a card from the deck", "Give a coin to any rival", "Draw a card from the deck twice"),
        (["a"], ["m"], ["t"]),
        (["a"], "a", ["a", "t"]),
        ({"a": "1"}, None, {"a": "2"}),
    ],
)
def test_changes_that_overlap_are_both_kept_to_choose_from(base, mine, theirs):
    assert merge(base, mine, theirs) == (mine, theirs)


def test_either_choice_has_the_changes_that_do_not_overlap():
    merged = merge("Roll. Draw 1. Pass.", "Roll twice. Draw 2. Pass.", "Roll. Draw 3. Win.")
    assert merged == ("Roll twice. Draw 2. Win.", "Roll twice. Draw 3. Win.")
