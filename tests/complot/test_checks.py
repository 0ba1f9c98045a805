"""Each check, on the real game with one thing broken."""

import json

import pytest
from complot.real_game import FOLDER
from rules.findings import findings
from support import GameCopy, write

import cardwright

CHARACTERS, ACTIONS, GAME = "characters.yaml", "actions.yaml", "game.yaml"
TAX = "Prenez **{{ coins(action.gain) }}** au"


@pytest.fixture
def complot(tmp_path):
    """Without its rulebook, box and aids, which take long to lay out and quote every card."""
    copy = GameCopy.of(FOLDER, tmp_path)
    copy.replace(GAME, "rulebook:\n  file: rules.md\n  layout: complot-rules\n", "")
    copy.replace(GAME, "pieces:\n  box: {layout: complot-box}\n", "")
    copy.replace(GAME, "  aids:\n    cards: aids.yaml\n    layout: complot-aid\n", "")
    (copy.folder / "locales/messages.pot").unlink()
    return copy


def found_in(copy, language="fr", games=0):
    return cardwright.check(copy.folder, languages=[language], games=games)


def test_the_real_game_is_sound():
    assert cardwright.check(FOLDER) == []


@pytest.mark.parametrize(
    ("file", "old", "new", "id", "words"),
    [
        (
            CHARACTERS,
            "copies: 4",
            "copies: 5",
            "unequal-copies",
            "`duke` has 5 copies, and other characters have 4",
        ),
        (CHARACTERS, "copies: 4", "copies: 3", "too-few-copies", "`duke` has 3 copies, but 8 players use 4"),
        ("factions.yaml", "copies: 8", "copies: 6", "too-few-accessories", "8 players need 8 faction cards"),
        (CHARACTERS, "blocks: [steal]", "blocks: [steel]", "unknown-block", "did you mean `steal`?"),
        (
            CHARACTERS,
            "blocks: [assassinate]",
            "blocks: [coup]",
            "unblockable-action",
            "`coup` cannot be blocked",
        ),
        (ACTIONS, "character: inquisitor", "character: spy", "orphan-action", "there is no `spy`"),
        (ACTIONS, "character: inquisitor", "character: ambassador", "orphan-action", "is out of play"),
        (ACTIONS, "do: income", "do: tax", "orphan-action", "no character has `tax`"),
        (CHARACTERS, "gain: 3}", "gain: 3, take: 1}", "action-parameter", "`tax` takes no `take`"),
        (ACTIONS, "do: coup, cost: 7", "do: coup", "action-parameter", "`coup` needs `cost`"),
        (ACTIONS, "do: coup, cost: 7", "do: coup, cost: 12", "unaffordable-coup", "forced from 11"),
        (CHARACTERS, "replaces: ambassador", "replaces: ambasador", "unknown-character", "`ambassador`?"),
        (
            ACTIONS,
            "do: income, gain: 1",
            "do: convert, cost: 1, other: 1",
            "needs-factions",
            "`variant: factions`",
        ),
        (
            "factions.yaml",
            "copies: 8",
            "blocks: [steal]",
            "misplaced-field",
            "does nothing in the deck `factions`",
        ),
        (GAME, "players: 4", "players: 2", "player-count", "needs at least 3"),
        (
            CHARACTERS,
            TAX,
            "Prenez **4 pièces** au",
            "figure-mismatch",
            "“4 pièces”, but `duke` has `action.gain: 3`",
        ),
        (CHARACTERS, TAX, "Prenez deux pièces au", "figure-mismatch", "{{ coins(action.gain) }}"),
        (CHARACTERS, TAX, "Prenez {{ coins(action.gain + 1) }} au", "figure-mismatch", "“4 pièces”"),
        (CHARACTERS, "**perd une carte**", "perd 3 cartes", "figure-mismatch", "“3 cartes”"),
        (ACTIONS, "Payez {{ action.cost }}, la", "Payez 8, la", "figure-mismatch", "`action.cost: 7`"),
        (GAME, "{{ coins(options['forced-coup']) }}", "9 pièces", "figure-mismatch", "`forced-coup` is 11"),
    ],
)
def test_a_fault_is_reported_on_its_line(complot, file, old, new, id, words):
    line = complot.replace(file, old, new)
    found = [each for each in findings(complot.folder) if each.id == id]
    told = [each for each in found if words in " ".join(f"{each.message} {each.hint}".split())]
    assert [each.span.file.name for each in told] == [file]
    assert told[0].span.line == line


def test_a_back_of_its_own_gives_a_character_away(complot):
    line = complot.replace(CHARACTERS, "motto: Ce qui est à vous est à moi.", "back: Duc")
    (found,) = found_in(complot)
    assert (found.id, found.span.file.name, found.span.line) == ("telltale-back", CHARACTERS, line)


def test_two_cards_cannot_give_one_action(complot):
    complot.replace(CHARACTERS, "    replaces: ambassador\n", "")
    assert [each.message for each in found_in(complot)] == [
        "`ambassador` and `inquisitor` both give `exchange`"
    ]


def test_an_action_that_has_lost_its_character_is_an_orphan(complot):
    complot.replace(CHARACTERS, "{do: assassinate, cost: 3}", "{do: examine, cost: 3}")
    found = {(each.id, each.message) for each in found_in(complot)}
    assert ("orphan-action", "no character has `assassinate`") in found
    assert ("unknown-block", "`contessa` blocks `assassinate`, but the game has no such action") in found


@pytest.mark.parametrize("figure", ["gain: 3", "cost: 3", "draw: 1"])
def test_an_unreadable_character_is_not_reported_as_missing_too(complot, figure):
    complot.replace(CHARACTERS, figure, figure[:-1] + "some")
    assert [each.id for each in found_in(complot)] == ["bad-value"]


def test_a_deck_that_the_engine_reads_must_exist(complot, run):
    complot.replace(GAME, "  characters:\n", "  people:\n")
    assert "missing-deck" in {each.id for each in found_in(complot, games=None)}
    assert run("simulate", complot.folder).exit_code == 1


def test_a_figure_that_agrees_passes_until_the_data_changes(complot):
    complot.replace(CHARACTERS, TAX, "Prenez trois pièces au")
    assert found_in(complot) == []
    complot.replace(CHARACTERS, "gain: 3", "gain: 2")
    assert [each.id for each in found_in(complot)] == ["figure-mismatch"]


def test_a_wrong_figure_in_a_translation_is_reported_there(complot):
    line = complot.replace("locales/en.po", "Steal **{{ coins(action.take) }}**", "Steal three coins")
    [found] = [each for each in found_in(complot, "en") if each.id == "figure-mismatch"]
    assert (found.span.file.name, found.span.line, found.language) == ("en.po", line, "en")


def test_three_copies_serve_six_players_and_no_more(complot, run):
    for _ in range(6):
        complot.replace(CHARACTERS, "copies: 4", "copies: 3")
    assert [each.id for each in found_in(complot)] == ["too-few-copies"] * 6
    assert run("simulate", complot.folder, "--games", 2, "--option", "players=6").exit_code == 0
    refused = run("simulate", complot.folder, "--games", 2, "--option", "players=7")
    assert (refused.exit_code > 0, "7 players use 4" in refused.output) == (True, True)
    complot.replace(GAME, "max-players: 8", "max-players: 6")
    assert found_in(complot, games=None) == []


def test_too_few_characters_cannot_be_dealt(complot):
    complot.replace(CHARACTERS, "title: Comtesse", "title: Comtesse\n    variant: factions")
    assert "6 players need over 12 cards, and the deck has 12" in [each.message for each in found_in(complot)]


@pytest.mark.parametrize(
    "mark",
    [
        "{text: '{{ title }}', box: [5, 5, 40, 5], size: 6}",
        "{shape: rect, box: [5, 5, 0.2, 0.2], fill: '{{ livery.ground }}'}",
        "{shape: rect, if: id == 'duke', box: [5, 5, 1, 1], fill: red}",
    ],
)
def test_a_layout_whose_back_varies_gives_the_characters_away(complot, mark):
    write(complot.folder / "marked.yaml", f"extends: complot-character\nback: [{{use: verso}}, {mark}]\n")
    complot.replace(GAME, "layout: complot-character", "layout: marked.yaml")
    assert {each.id for each in found_in(complot)} == {"telltale-back"}


def test_a_game_that_bots_cannot_finish_is_reported(complot, run):
    # Nobody can afford to strike, and no claim is worth making, so none is challenged.
    complot.replace(GAME, "starting-coins: 2", "starting-coins: 0")
    for old in ("income, gain: 1", "foreign-aid, gain: 2"):
        complot.replace(ACTIONS, old, old[:-1] + "0")
    for old in ("gain: 3}", "take: 2}", "draw: 2}", "draw: 1}"):
        complot.replace(CHARACTERS, old, old[:-1] + ", cost: 1}")
    complot.replace(CHARACTERS, "    blocks: [foreign-aid]\n", "")
    assert "endless-game" in {each.id for each in found_in(complot, games=None)}
    results = json.loads(run("simulate", complot.folder, "--games", 2, "--format", "json").stdout)
    assert results["unfinished"] == 2


def test_a_character_without_figures_may_quote_only_what_it_blocks(complot):
    complot.replace(CHARACTERS, "vous sauve une carte", "coûte 3 pièces à l’assassin")
    assert found_in(complot) == []
    complot.replace(CHARACTERS, "coûte 3 pièces", "coûte 5 pièces")
    assert [each.id for each in found_in(complot)] == ["figure-mismatch"]


def test_a_personal_edition_may_leave_out_the_inquisitor_but_not_the_duke(complot, run):
    assert run("build", complot.folder, "--lang", "fr", "--without", "inquisitor").exit_code == 0
    assert "too-few-copies" in run("build", complot.folder, "--lang", "fr", "--without", "duke").output
