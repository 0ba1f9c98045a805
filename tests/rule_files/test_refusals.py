"""Cards that a verb keeps out of reach are reported, and those that are only hard to get are not."""

import pytest
from rule_files.rule_games import game_with

import cardwright

CARDS = "- {title: Cheap, cost: 1, type: Tool}\n- {title: Dear, cost: 9, type: Toll}"
TABLE = """
    players: 1
    piles:
      row: {cards: decks.main, visible: all}
      discard: {visible: all}
      hand: {per-player: true, visible: owner}
    counters: {purse: {start: 3}}
"""
BUY = "do: [{move: card, to: hand}]"


def found(folder, rules):
    return [(each.id, each.card) for each in cardwright.check(game_with(folder, rules, CARDS, TABLE))]


def for_each_card(verbs):
    return f"steps: [{{for: card, in: row, do: [choose: {{{verbs}}}]}}]"


@pytest.mark.parametrize(
    "rules",
    [
        for_each_card(f"buy: {{if: card.cost <= purse, {BUY}}}, pass: {{do: [{{move: card, to: discard}}]}}"),
        f"steps: [choose: {{buy: {{pick: \"row | where('type', 'Tool')\", {BUY}}}}}]",
        "steps: [{repeat: 2, do: [choose: {buy: {if: (row | first).cost <= purse,"
        " do: [{draw: 1, from: row, to: hand}]}}]}]",
    ],
)
def test_a_card_without_effects_that_an_if_or_a_filter_keeps_out(tmp_path, rules):
    assert found(tmp_path, rules) == [("never-taken", "dear")]


def test_an_if_that_only_tells_kinds_of_card_apart_refuses_none(tmp_path):
    assert found(tmp_path, for_each_card(f"keep: {{if: \"card.type == 'Tool' and purse\", {BUY}}}")) == []


def test_a_card_that_is_held_for_its_points_need_not_be_playable(tmp_path):
    play = "choose: {play: {pick: \"hand | where('type', 'Tool')\", do: [{move: card, to: discard}]}}"
    rules = f"steps: [{{move: row, to: hand}}, {play}]\nwinner: {{most: \"hand | sum('cost')\"}}"
    assert found(tmp_path, rules) == []


def test_a_card_that_one_game_in_65_536_can_afford_passes(tmp_path):
    """Eight four-sided dice must all show 4."""
    dice = "set: {purse: -23}, {repeat: 8, do: [{roll: 4, as: die}, add: {purse: die}]}"
    rules = f"steps: [{dice}, choose: {{buy: {{pick: row, where: card.cost <= purse, {BUY}}}}}]"
    assert found(tmp_path, rules) == []
