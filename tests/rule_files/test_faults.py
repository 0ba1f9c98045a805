"""What `check` reports of a rules file and its cards, and where."""

import pytest
from rule_files.rule_games import GAMES, game_with
from support import GameCopy, only_problem

import cardwright


@pytest.fixture
def guild(tmp_path):
    return GameCopy.of(GAMES / "guild", tmp_path)


@pytest.mark.parametrize(
    ("old", "new", "id", "said"),
    [
        ("from: supply, to: row}", "from: suply, to: row}", "bad-rule", "`supply`"),
        ("from: supply, to: row}", "from: supply, to: purse}", "bad-rule", "is a counter"),
        ("from: supply, to: row}", "from: supply}", "bad-rule", "needs `to`"),
        ("refill: discard", "refill: discrad", "bad-rule", "`discard`"),
        ("set: {purse: 0}", "set: {prse: 0}", "bad-rule", "`purse`"),
        ("set: {purse: 0}", "sett: {purse: 0}", "unknown-key", "`set`"),
        ("set: {purse: 0}", "set: {purse: me.next.scoer}", "bad-rule", "`score`"),
        ("set: {purse: 0}", "set: {purse: card.cost}", "bad-rule", "named `card`"),
        ("set: {purse: 0}", "set: {purse: options.bonus}", "bad-rule", "no option `bonus`"),
        ("set: {purse: 0}", "run: coin", "bad-rule", "`coins`"),
        ("set: {purse: 0}", "{if: purse, end: game}", "bad-rule", "two steps"),
        ("card.cost <=", "card.cots <=", "bad-rule", "`cost`"),
        ("card.cost <=", "card.type <=", "bad-rule", "no card has a field `type`"),
        ("card.cost <=", "card.score <=", "bad-rule", "no card has a field `score`"),
        ("card.cost <=", "card.effect.fam <=", "bad-rule", "`fame`"),
        ("map('score')", "map('scor')", "bad-rule", "`score`"),
        ("map('score')", "mapp('score')", "bad-rule", "`map`"),
        ("decks.market", "decks.markt", "bad-rule", "`market`"),
        ("{most: score}", "{most: scores}", "bad-rule", "`score`"),
        ("  purse: {per", "  my-purse: {per", "bad-value", "underscores"),
        ("  fame:", "  idle: {do: []}\n  fame:", "unused-effect", "`idle`"),
        ("Draw **{{ amount }}", "Draw **{{ amuont }}", "bad-expression", "`amount`"),
    ],
)
def test_a_slip_in_the_rules_is_reported_at_its_line(guild, old, new, id, said):
    line = guild.replace("rules.yaml", old, new)
    found = only_problem(guild.folder, games=0)
    assert (found.id, found.span.file.name, found.span.line) == (id, "rules.yaml", line)
    assert said in found.message + found.hint


def test_an_effect_that_the_rules_lack_is_reported_at_the_card(tmp_path):
    eights = GameCopy.of(GAMES / "eights", tmp_path)
    line = eights.replace("cards.yaml", "{attack: 2}", "{attack: 2, wlid: true}")
    found = only_problem(eights.folder)
    assert (found.id, found.span.line, found.hint) == ("undefined-effect", line, "did you mean `wild`?")


def test_a_cards_misspelt_field_is_reported(tmp_path):
    kuhn = GameCopy.of(GAMES / "kuhn", tmp_path)
    line = kuhn.replace("cards.yaml", "rank: 2", "rannk: 2")
    assert ("misspelt-field", line) in [
        (found.id, found.span.line) for found in cardwright.check(kuhn.folder)
    ]


@pytest.mark.parametrize(
    ("text", "is_wrong"),
    [
        ("Draw **3**.", True),
        ("Draw three.", True),
        ("Draw 3 cards.", True),
        ("Draw 2, if you hold 3.", False),
    ],
)
def test_a_typed_number_must_be_the_effects(guild, text, is_wrong):
    line = guild.replace("market.csv", "Courier,6,3,,2,,{{ effect }}", f'Courier,6,3,,2,,"{text}"')
    found = [(each.id, each.span.line) for each in cardwright.check(guild.folder, games=0)]
    assert found == [("doubtful-figure", line)] * is_wrong


def test_a_fault_while_playing_names_the_step_the_card_and_a_scenario(guild, run, tmp_path):
    guild.replace("market.csv", "Poet,6,5,,1,3", "Poet,6,5,,1,lots")
    line = guild.replace("rules.yaml", "add: {score: amount}", "add: {score: amount}")
    found = only_problem(guild.folder)
    assert (found.id, found.span.line, found.card) == ("failed-step", line, "poet")
    assert (
        "`add` fails at `amount`: a number is needed here, not `lots`, with the card `poet`" in found.message
    )
    run("check", guild.folder, "--save-scenarios", "saved")
    for command in (
        ("replay", "saved"),
        ("simulate", guild.folder),
        ("play", guild.folder, "--bot", "--seed", 1),
    ):
        result = run(*command, input="buy poet\n1\n" * 200)
        assert (result.exit_code, "with the card `poet`" in result.output) == (1, True), command


@pytest.mark.parametrize(
    ("rules", "id", "said"),
    [
        ("steps:\n- while: true\n  do: [{repeat: 3, do: [add: {n: 1}]}]", "endless-game", "no move is made"),
        ("steps:\n- turns: [choose: {pass: {}}]", "endless-game", "turn 1,001"),
        ("steps:\n- turns: []", "endless-game", "turn 1,001"),
        ("steps:\n- {repeat: 999999999999, do: []}", "endless-game", "`repeat`"),
        ("steps: [run: e]\neffects: {e: {do: [run: e]}}", "endless-game", "deep"),
        (
            "steps: [run: e]\neffects: {e: {do: [run: {e: [amount, amount]}]}}",
            "failed-step",
            "too many items",
        ),
        ("steps:\n- {roll: 99999999, as: die}", "failed-step", "sides"),
        ("steps:\n- set: {n: 1 / n}", "failed-step", "divides by zero"),
        ("steps:\n- {with: n, do: []}", "failed-step", "a player is needed"),
    ],
)
def test_rules_that_cannot_finish_are_refused_at_their_line(tmp_path, rules, id, said):
    game_with(tmp_path, rules, "- {title: A}")
    found = only_problem(tmp_path)
    lines = (tmp_path / "rules.yaml").read_text("utf-8").splitlines()
    assert (found.id, lines[found.span.line - 1]) == (id, rules.splitlines()[1])
    assert said in found.message


def test_too_many_cards_are_refused(tmp_path):
    game_with(tmp_path, "steps: []", "- {title: A, copies: 1000, each: {n: [1, 2, 3, 4, 5, 6]}}")
    assert "more than 5,000 cards" in only_problem(tmp_path).message


@pytest.mark.parametrize("row", ["Architect,6,700,,,6,{{ effect }}", "Architect,6,700,,,,"])
def test_a_card_that_nobody_can_afford_is_reported_with_or_without_effects(guild, row):
    line = guild.replace("market.csv", "Architect,6,7,,,6,{{ effect }}", row)
    guild.replace("rules.yaml", ">= 40", ">= 9")
    guild.replace("rules.yaml", "card.cost <= purse", "card.cost <= 9")
    found = only_problem(guild.folder)
    assert (found.id, found.card, found.span.line) == ("never-taken", "architect", line)


def test_cards_out_of_reach_and_effects_that_never_run_are_reported(tmp_path):
    table = "players: 1\npiles: {stock: {cards: decks.main}, hand: {per-player: true}}\ncounters: {n: {}}\n"
    rules = "effects: {gain: {do: [add: {n: 1}]}}\nsteps: [{draw: 2, from: stock, to: hand}]"
    game_with(tmp_path, rules, "- {title: A}\n- {title: B, effect: {gain: 1}}\n- {title: C}", table)
    found = [(each.id, each.card) for each in cardwright.check(tmp_path)]
    assert found == [("never-playable", "b"), ("never-drawn", "c")]
