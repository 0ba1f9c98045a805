"""`simulate --against`, skill, saved failures, and the ranges of `balance`."""

import json
import subprocess

import pytest
from rules.test_card_strength import market
from support import write

import cardwright


def found_in(folder, **arguments):
    return [
        (each.id, each.card) for each in cardwright.check(folder, **arguments) if each.id != "unused-field"
    ]


def edit(path, old, new):
    write(path, path.read_text(encoding="utf-8").replace(old, new))


def test_a_cheap_creature_of_power_12_fails_check_but_not_build(run, tmp_path):
    folder = market(tmp_path / "m", "balance: {games: 200, strength: {max: 15%}}", d=12)
    assert found_in(folder) == [("card-strength", "d")]
    assert found_in(folder, games=0) == []
    assert run("build", folder).exit_code == 0
    assert "Out of range   `d` changes" in run("simulate", folder, "--games", 200, "--skill-games", 0).stdout


@pytest.mark.parametrize(
    ("ranges", "ids"),
    [
        # Every game has 6 turns, and the seats are equal. 100 games cannot rule out 51%.
        ("turns: {min: 6, max: 6}, first-mover: {min: 51%, max: 0.52}, strength: {min: -5%, max: 5 %}", []),
        ("turns: {max: 5}, first-mover: {min: 0.8}", ["game-length", "first-mover-advantage"]),
        ("turns: {min: 7, max: 6}", ["bad-balance", "game-length"]),
    ],
)
def test_check_fails_only_when_the_whole_interval_is_out_of_range(tmp_path, ranges, ids):
    folder = market(tmp_path / "m", f"balance: {{games: 100, {ranges}}}")
    assert sorted(id for id, _ in found_in(folder)) == sorted(ids)


@pytest.mark.parametrize("bound", ["55", "half", "155%"])
def test_a_bound_that_is_no_share_is_refused(run, tmp_path, bound):
    result = run("check", market(tmp_path / "m", f"balance: {{first-mover: {{max: {bound}}}}}"))
    assert (result.exit_code, "game.yaml:5" in result.stdout) == (1, True)


def test_a_range_that_cannot_be_tested_is_noted(tmp_path):
    folder = market(tmp_path / "m", "balance: {games: 100, strength: {max: 5%}}")
    edit(folder / "rules.yaml", "luck + (army | sum('power'))", "me.seat")
    assert found_in(folder) == [("not-play-tested", None)]


def test_against_a_commit_shows_what_an_edit_changed(run, tmp_path):
    folder = market(tmp_path / "m", d=12)
    git = ["git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@example.org"]
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "Start"]):
        subprocess.run([*git, *command], check=True)
    market(folder)
    edit(folder / "rules.yaml", "length == 3", "length == 4")
    edit(folder / "cards.csv", "f,", "g,")
    found = json.loads(
        run("simulate", folder, "--against", "HEAD", "--games", 200, "--format", "json").stdout
    )
    against = found["against"]
    assert (against["turns"]["change"]["interval"], against["first_mover"]["clear"]) == ([2, 2], False)
    assert (next(iter(against["cards"])), against["added"], against["removed"]) == ("d", ["g"], ["f"])
    assert against["cards"]["d"]["change"]["interval"][1] < 0
    result = run("simulate", folder, "--against", "nowhere")
    assert (result.exit_code, "Nor is it a commit" in result.stderr) == (2, True)


def test_against_a_folder_is_in_the_terminal_and_the_report(run, tmp_path):
    old, new = market(tmp_path / "old"), market(tmp_path / "new", d=12)
    result = run("simulate", new, "--against", old, "--games", 150, "--skill-games", 0, "--report", "r.html")
    assert ["Strength", "of", "d", "up"] in [line.split()[:4] for line in result.stdout.splitlines()]
    page = (tmp_path / "r.html").read_text(encoding="utf-8")
    assert ("Change in strength" in page, "Against old<" in page, str(tmp_path) in page) == (
        True,
        True,
        False,
    )
    edit(old / "rules.yaml", "to: army", "to: amry")
    result = run("simulate", new, "--against", old, "--games", 1)
    assert (result.exit_code, "rules.yaml:14" in result.stderr) == (2, True)


def test_skill_is_measured_from_every_seat(tmp_path):
    """Seat 2 always wins, so any bot wins exactly half of its games."""
    folder = market(tmp_path / "m")
    edit(folder / "rules.yaml", "luck + (army | sum('power'))", "me.seat")
    edit(folder / "rules.yaml", "length == 3", "length == 1")
    skill = cardwright.simulate(folder, games=1, skill_games=4).as_data()["skill"]
    assert (skill["bot"], skill["mean"], skill["observations"]) == ("search", 0.5, 4)


def test_a_failure_is_saved_as_a_scenario_that_meets_it_again(run, tmp_path):
    folder = market(tmp_path / "m", d=0)
    edit(
        folder / "rules.yaml",
        "{move: card, to: army}",
        "{move: card, to: army}, add: {luck: 6 // card.power}",
    )
    failed = run("simulate", folder, "--save-scenarios", "saved")
    assert (failed.exit_code, "error[failed-step]" in failed.stderr) == (1, True)
    replayed = run("replay", "saved/m-failed-step.yaml")
    assert (replayed.exit_code, "with the card `d`" in replayed.output) == (1, True)
