"""The example rule set, built and installed as a package, then used through the command line alone."""

import json
import re
import subprocess
import sys
from functools import partial

import pytest
from manual.pages import blocks
from pdfs import page_texts
from programs import CARDWRIGHT, run_process
from support import REPOSITORY, GameCopy
from uv import find_uv_bin

EXAMPLE = REPOSITORY / "examples/marmite"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A folder of packages of its own, so that the tests' environment stays as it is."""
    folder = tmp_path_factory.mktemp("site")
    install = [find_uv_bin(), "pip", "install", "--python", sys.executable, "--target", folder]
    offline = ["--offline", "--no-cache", "--no-deps", "--no-build-isolation"]
    subprocess.run([*install, *offline, EXAMPLE], check=True)
    return folder


@pytest.fixture
def marmite(tmp_path):
    return GameCopy.of(EXAMPLE / "cards/marmite", tmp_path)


@pytest.fixture
def installed(site, marmite, tmp_path):
    return partial(run_process, *CARDWRIGHT, packages=site, cwd=tmp_path)


def test_its_game_is_checked_and_built(installed, tmp_path):
    assert installed("check", "marmite", "--strict").returncode == 0
    assert installed("build", "marmite", "--sheet", "fronts").returncode == 0
    printed = " ".join(page_texts(tmp_path / "build/marmite/en/cards.pdf"))
    assert (printed.count("Carrot"), printed.count("4 points")) == (7, 3)


def test_its_own_check_and_schema_apply(installed, marmite):
    marmite.replace("pantry.yaml", "boils: true", "boils: false")
    assert [each["id"] for each in json.loads(installed("check", "marmite", "--format", "json").stdout)] == [
        "never-boils"
    ]
    marmite.replace("pantry.yaml", "worth: 1", "wroth: 1")
    assert "did you mean `worth`?" in installed("check", "marmite").stdout


def test_it_is_simulated(installed):
    done = installed("simulate", "marmite", "--games", "40", "--option", "players=3", "--format", "json")
    results = json.loads(done.stdout)
    assert (len(results["wins"]), sum(results["wins"])) == (3, 40)
    assert "worth" in results["statistics"]["servings"]


def test_its_scenario_is_replayed(installed, marmite):
    assert installed("replay", "marmite/scenarios").returncode == 0
    marmite.replace("pantry.yaml", "worth: 4", "worth: 5")
    done = installed("replay", "marmite/scenarios")
    assert done.returncode == 1
    assert "`scores` is [7, 0], not [6, 0]" in done.stdout


def test_it_is_played_to_its_end_in_its_own_words(installed):
    stir_once_then_serve = "1\n2\n" * 500
    told = installed(
        "play", "marmite", "--name", "Ann", "--name", "Bob", "--seed", "1", input=stir_once_then_serve
    ).stdout
    winner, score = re.search(r"(\w+) wins, with a score of (\d+)!", told).groups()
    assert sum(map(int, re.findall(rf"{winner} serves a pot worth (\d+)", told))) == int(score) >= 20
    assert told.count("draws: Boiling over!") == told.count("scores nothing") > 0


def test_an_unknown_name_lists_the_rule_sets_installed(installed, marmite, run):
    assert "Installed: `complices`, `complot`\n" in run("check", "marmite").output
    marmite.replace("game.yaml", "rules: marmite", "rules: chess")
    assert "Installed: `complices`, `complot`, `marmite`" in installed("check", "marmite").stdout


def test_its_own_check_compares_the_points_in_a_text(installed, marmite):
    marmite.replace("pantry.yaml", "{{ points(worth) }}", "three points")
    assert "error[wrong-worth]: the text says “three points”" in installed("check", "marmite").stdout


def test_the_walk_through_quotes_the_example_as_it_is():
    files = [path for path in EXAMPLE.rglob("*") if path.suffix in (".py", ".toml", ".yaml")]
    lines = {line.strip() for path in files for line in path.read_text(encoding="utf-8").splitlines()}
    quoted = "".join(block.text for block in blocks("rule-sets.md") if block.language != "sh")
    assert {line.strip() for line in quoted.splitlines()} - {"..."} - lines == set()
