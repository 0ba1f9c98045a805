"""The hint for an unknown icon names icons that exist."""

import pytest
from support import only_problem, small_game


@pytest.mark.parametrize(
    ("typed", "meant"), [("swrod", "sword"), ("waves", "waves-horizontal"), ("enchanted-sword", "sword")]
)
def test_an_unknown_icon_gets_names_that_are_spelt_alike_or_share_a_word(tmp_path, typed, meant):
    found = only_problem(small_game(tmp_path, f"- {{title: One, icon: {typed}}}"))
    assert found.id == "unknown-icon"
    assert f"`{meant}`" in found.hint
