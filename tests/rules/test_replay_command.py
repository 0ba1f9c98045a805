import pytest
import yaml
from support import REPOSITORY, write


def test_the_worked_examples_of_complices_pass(run):
    folder = REPOSITORY / "cards/complices/scenarios"
    result = run("replay", folder)
    assert result.exit_code == 0, result.output
    assert f"{len(list(folder.iterdir()))} scenarios passed." in result.stdout


@pytest.mark.parametrize(
    ("rest", "told"),
    [
        ("moves:\n- 1 roll 2\n- 1 roll 2", "4:3: error[illegal-move]: `1 roll 2` is not legal here"),
        ("moves: [roll]", "2:9: error[illegal-move]: `roll` is not a move"),
        ("moves: [1 roll 2]\nexpect:\n  turn: 1", "4:9: error[unmet-expectation]: `turn` is 2, not 1"),
        ("setup:\n  discard: [parese]", "3:13: error[bad-setup]: the game has no card `parese`"),
        ("options: {ceiling: 9}", "2:20: error"),
        ("move: []", "2:1: error"),
    ],
)
def test_a_failure_is_told_on_its_line(run, tmp_path, rest, told):
    result = run("replay", write(tmp_path / "case.yaml", f"game: complices\n{rest}\n"))
    assert result.exit_code == 1
    assert f"case.yaml:{told}" in result.stdout


@pytest.mark.parametrize("text", ["", "- 1 pass", "game: [a]", "game: complice", "game: {", "moves: []"])
def test_a_file_without_a_game_fails_and_the_next_still_runs(run, tmp_path, text):
    result = run("replay", write(tmp_path / "bad.yaml", text), write(tmp_path / "ok.yaml", "game: complices"))
    assert result.exit_code == 1
    assert "1 scenario passed, 1 failed." in result.stdout


def test_a_missing_file_is_bad_usage(run):
    assert run("replay", "nowhere.yaml").exit_code == 2


def test_a_recorded_game_replays_from_another_folder(run, complices, tmp_path):
    saved = tmp_path / "saved/game.yaml"
    run(
        "play",
        complices.folder,
        "--option",
        "answer-specials=true",
        "--seed",
        3,
        "--save",
        saved,
        input="1\n" * 2000,
    )
    scenario = yaml.safe_load(saved.read_text(encoding="utf-8"))
    assert (scenario["game"], scenario["options"]["answer-specials"]) == ("../complices", True)
    assert scenario["expect"]["winner"] in (1, 2)
    assert run("replay", saved).exit_code == 0
