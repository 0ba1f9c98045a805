"""An export is out of date when a rulebook or a piece that it holds has changed."""

from pathlib import Path

import pytest
from support import small_game, write

PARTS = "rulebook: {file: rules.md}\npieces: {mat: {layout: mat.yaml}}\n"


@pytest.mark.parametrize(
    ("name", "text"),
    [("rules.md", "Draw two."), ("mat.yaml", "size: [40, 40]\nfront: [{shape: rect, fill: blue}]")],
)
def test_only_the_exports_that_hold_the_changed_part_are_named(run, name, text):
    game = small_game(Path("toy"), "- {id: a}", "front: [{shape: rect, fill: red}]", PARTS)
    write(game / "rules.md", "Draw one.")
    write(game / "mat.yaml", "size: [40, 40]\nfront: [{shape: rect, fill: red}]")
    assert run("export", game, "--to", "png", "--dpi", "20").exit_code == 0
    assert run("export", game, "--to", "web").exit_code == 0
    assert run("export", game, "--to", "mpc").exit_code == 0
    assert "out of date" not in run("build", game, "--paper", "letter").stdout
    write(game / name, text)
    said = run("build", game, "--paper", "letter").stdout
    assert [f"{to}/ is out of date" in said for to in ("png", "web", "mpc")] == [True, True, False]
