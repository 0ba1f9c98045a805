import pytest
from printing.zoo import AFTER, BEFORE, commit
from support import small_game, write


@pytest.fixture
def zoo(run, tmp_path):
    """Printed to `old` and committed, then edited."""
    game = small_game(tmp_path / "zoo", BEFORE)
    commit(tmp_path)
    assert run("build", "zoo", "--out", "old").exit_code == 0
    write(game / "cards.yaml", AFTER)
    return game
