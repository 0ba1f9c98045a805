"""`cardwright new --template`."""

import re

import pytest
from click.shell_completion import ShellComplete
from pdfs import page_texts
from reading.editors import validate_as_an_editor

import cardwright
from cardwright.cli.commands.new import command
from cardwright.project.templates import find_template

# A text on a card, and one that the rulebook works out from the game.
PRINTED = {
    "deck-builder": ("Score 2 fame.", "Shuffle the 42 cards"),
    "trick-taking": ("Rainbow.", "There are 32 cards"),
    "shedding": ("One lump or two?", "Shuffle the 50 cards"),
    "draft": ("rain or shine", "Shuffle the 54 cards"),
    "race": ("Ride 5 squares.", "Shuffle the 36 cards"),
}


def words_of(path):
    return " ".join(" ".join(page_texts(path)).split())


@pytest.mark.parametrize("name", PRINTED)
def test_a_template_prints_and_plays_without_a_remark(run, tmp_path, name):
    made = run("new", "mine", "--template", name)
    assert (made.exit_code, made.stderr) == (0, "")
    folder = tmp_path / "mine"
    assert (folder / "schemas/rules.schema.json").is_file()
    for path in folder.glob("*.yaml"):
        validate_as_an_editor(path)
    built = cardwright.build(folder, out=tmp_path / "out")
    assert list(built.diagnostics) == []
    files = {file.path.stem: file.path for file in built.files}
    on_a_card, in_the_rulebook = PRINTED[name]
    assert on_a_card in words_of(files["cards"])
    assert in_the_rulebook in words_of(files["rules"])
    assert ("board" in files) == (name == "race")


@pytest.mark.soak
@pytest.mark.parametrize("name", PRINTED)
def test_a_template_ends_in_an_evening_and_favours_no_seat(name, soak):
    games = 2000 if soak else 10
    played = cardwright.simulate(find_template(name), games=games)
    seats = len(played.seat_wins)
    assert played.unfinished == 0
    assert 6 <= played.turns.mean / seats <= 25
    luck = 3 * (0.25 / games) ** 0.5  # three standard errors of a share
    shares = [wins / sum(played.seat_wins) for wins in played.seat_wins]
    assert shares == pytest.approx([1 / seats] * seats, abs=0.03 + luck)


def test_the_help_and_the_shell_offer_every_template(run):
    listed = run("new", "--help").stdout.partition("Templates:")[2]
    assert re.findall(r"^ +(\S+)  +\S.*\.$", listed, re.MULTILINE) == list(PRINTED)
    offered = ShellComplete(command, {}, "new", "").get_completions(["--template"], "d")
    assert [item.value for item in offered] == ["deck-builder", "draft"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--template", "deckbuilder"], "did you mean `deck-builder`?"),
        (["--template", "../templates/race"], "there is no template"),
        (["--template", "race", "--from", "complices"], "Give only one."),
        (["--template", "race", "--layout", "basic"], "copied as it is"),
        (["--from", "deck-builder"], "`--template deck-builder`"),
    ],
)
def test_a_wrong_choice_is_explained_and_writes_nothing(run, tmp_path, arguments, message):
    result = run("new", "mine", *arguments)
    assert (result.exit_code, message in result.stderr) == (2, True)
    assert not (tmp_path / "mine").exists()
