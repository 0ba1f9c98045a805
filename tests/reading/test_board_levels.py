"""A board's zones need no `level`, unless the rule set asks for one."""

import shutil
from pathlib import Path

from support import only_problem

import cardwright


def test_zones_without_levels_print(tmp_path):
    (tmp_path / "game.yaml").write_text(
        "format: 1\ntitle: Race\ndecks: {main: {cards: a.yaml}}\nboard: {file: board.yaml}\n"
    )
    (tmp_path / "a.yaml").write_text("- title: A")
    (tmp_path / "board.yaml").write_text("zones: [{squares: [road]}, {level: 2, squares: [river]}]")
    assert cardwright.check(tmp_path) == []
    assert [zone.level for zone in cardwright.load(tmp_path).board.zones] == [None, 2]


def test_complices_reports_a_zone_without_a_level(tmp_path):
    bundled = Path(__file__).parents[2] / "cards" / "complices"
    game = shutil.copytree(bundled, tmp_path / "game", ignore=shutil.ignore_patterns("locales"))
    board = game / "board.yaml"
    board.write_text(board.read_text("utf-8").replace("- level: 2\n    ", "- "), "utf-8")
    problem = only_problem(game)
    assert (problem.id, problem.message) == ("complices-board", "this zone has no `level`")
    assert problem.span.file.name == "board.yaml"
