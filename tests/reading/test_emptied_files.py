"""A card file that has lost its cards is named."""

import pytest
from support import only_problem, small_game, write


def test_a_decks_only_file(tmp_path):
    assert "no card to print in `cards.yaml`" in only_problem(small_game(tmp_path, "")).message


@pytest.mark.parametrize("name", ["more.yaml", "more.csv"])
def test_one_of_its_files(tmp_path, name):
    small_game(tmp_path, "- title: Go")
    write(tmp_path / "game.yaml", f"format: 1\ntitle: T\ndecks:\n  main: {{cards: [cards.yaml, {name}]}}")
    write(tmp_path / name, "")
    problem = only_problem(tmp_path)
    assert (problem.id, problem.span.file.name) == ("empty-card-file", name)
