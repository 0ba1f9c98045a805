"""A rules file's words in quotes are checked against those that the game has."""

import pytest
from rule_files.rule_games import game_with

import cardwright

CARDS = """
    - {title: Red Fox, suit: red, tags: [beast], copies: 2}
    - {title: Owl, suit: blue, copies: 2}
"""


def unknown_words(folder, test, before="let: {trump: \"'none'\"}"):
    rules = f"""
        steps:
          - {before}
          - {{draw: 1, from: stock, to: hand, as: card}}
          - if: "{test}"
            then: [add: {{score: 1}}]
    """
    return [each for each in cardwright.check(game_with(folder, rules, CARDS)) if each.id == "unknown-word"]


@pytest.mark.parametrize(
    ("test", "meant"),
    [
        ("card.suit == 'rde'", "red"),
        ("'Blue' != card.suit", "blue"),
        ("card.suit in ['red', 'bleu']", "blue"),
        ("'baest' in card.tags", "beast"),
        ("hand | where('suit', 'rde')", "red"),
        ("trump == 'nnoe'", "none"),
    ],
)
def test_a_misspelt_word_is_reported_on_its_line(tmp_path, test, meant):
    (found,) = unknown_words(tmp_path, test)
    assert f"`{meant}`" in found.hint
    assert test in (tmp_path / "rules.yaml").read_text().splitlines()[found.span.line - 1]


def test_words_that_the_game_has_pass(tmp_path):
    test = "card.suit == 'red' or trump == 'none' or card.deck == 'main' or 'Fox' in card.title or log == ''"
    assert unknown_words(tmp_path, test) == []


def test_a_word_that_the_steps_put_together_passes(tmp_path):
    assert unknown_words(tmp_path, "trump == 'seat1'", "let: {trump: \"'seat' ~ me.seat\"}") == []
