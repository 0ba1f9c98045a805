"""What `check` gives to CI."""

import json
import os

import pytest
import yaml
from programs import PATH_WITH_CARDWRIGHT, need, posix_only, run_process
from support import REPOSITORY, small_game, write

CARDS = """
    - id: lamp
      copies: 50%
    - id: rope
      weight: 3
"""


def test_github_annotations_are_escaped(run, tmp_path):
    write(tmp_path / "a,b 1%.yaml", CARDS)
    result = run("check", "a,b 1%.yaml", "--format", "github")
    error, notice, tally = result.stdout.splitlines()
    assert error.startswith("::error file=a%2Cb 1%25.yaml,line=2,col=11,endColumn=13,title=bad-value::")
    assert error.split("::")[2].startswith("a,b 1%25.yaml:2:11: [bad-value] ")
    assert "50%25" in error
    assert "%0Ahint: " in error
    assert notice.startswith("::notice file=a%2Cb 1%25.yaml,line=4,")
    assert (tally, result.exit_code) == ("1 error, 1 note.", 1)


ORDERS = """
    - title: "::error::title"
      text: "::error::text\\n\\n::stop-commands::x and ##[error]old"
    - {title: "\\u00a0::warning::spaced", "##[error]field": 1}
"""


@pytest.mark.parametrize(
    "command", ["list", "list --format json", "check", "check --format sarif", "build", "diff plain.yaml"]
)
def test_no_text_of_a_game_is_a_command_to_github(run, tmp_path, command):
    write(tmp_path / "plain.yaml", "- title: Lamp")
    name = "::error::.yaml" if os.name == "posix" else "##[error].yaml"  # Windows allows no colon
    output = run(*command.split(), write(tmp_path / name, ORDERS)).output
    assert "error" in output
    assert [line for line in output.splitlines() if line.strip().startswith("::") or "##[" in line] == []


def test_json_keeps_a_text_that_looks_like_a_command(run, tmp_path):
    write(tmp_path / "a.yaml", "- {title: '::error::a ###[error]b ##\u200b[c'}")
    [card] = json.loads(run("list", "a.yaml", "--format", "json").stdout)
    assert card["title"].replace("\u200b", "") == "::error::a ###[error]b ##[c"


def test_sarif_places_each_result_and_explains_its_rule(run, tmp_path):
    small_game(tmp_path / "my été", CARDS)
    log = json.loads(run("check", "my été", "--format", "sarif").stdout)
    (only_run,) = log["runs"]
    error, note = only_run["results"]
    assert log["version"] == "2.1.0"
    assert (error["ruleId"], error["level"], note["level"]) == ("bad-value", "error", "note")
    assert error["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "my%20%C3%A9t%C3%A9/cards.yaml"},
        "region": {"startLine": 2, "startColumn": 11, "endColumn": 14},
    }
    assert "{{{{ weight }}}}" in note["message"]["text"]
    assert note["properties"] == {"card": "rope"}
    rules = {rule["id"]: rule["shortDescription"]["text"] for rule in only_run["tool"]["driver"]["rules"]}
    assert list(rules) == ["bad-value", "unused-field"]
    assert "no layout, text or deck rule uses" in rules["unused-field"]


def test_sarif_of_a_sound_game_has_no_results(run, tmp_path):
    result = run("check", small_game(tmp_path, "- title: Lamp"), "--format", "sarif")
    assert (json.loads(result.stdout)["runs"][0]["results"], result.exit_code) == ([], 0)


@posix_only
def test_the_action_annotates_and_writes_sarif(tmp_path):
    small_game(tmp_path / "my game", "- {title: Lamp, allow: [missing-glyph]}")
    step = yaml.safe_load((REPOSITORY / "action.yml").read_text(encoding="utf-8"))["runs"]["steps"][-1]
    inputs = {"SOURCES": "my game\n", "STRICT": "true", "GAMES": "3", "SARIF_FILE": "out.sarif"}
    assert inputs.keys() == step["env"].keys()
    variables = inputs | {"PATH": PATH_WITH_CARDWRIGHT}
    done = run_process(need("bash"), "-eo", "pipefail", "-c", step["run"], cwd=tmp_path, variables=variables)
    assert done.returncode == 1
    assert done.stdout.startswith("::warning file=my game/cards.yaml,line=1,")
    (result,) = json.loads((tmp_path / "out.sarif").read_bytes())["runs"][0]["results"]
    assert result["ruleId"] == "unused-waiver"
