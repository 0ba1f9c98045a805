"""The `search` bot: it wins, it never peeks, and it plays only where it is wanted."""

from random import Random

import pytest
from rule_files.rule_games import GAMES, game_with

import cardwright
from cardwright.project.playable import load_playable


def moves_of(folder, *written, seeds=30):
    """What the bot does after these moves, for each seed."""
    table = load_playable(folder)
    state = table.engine.start({})
    for move in written:
        state = state.apply(table.engine.read_move(move))
    choices = state.choices()
    view = state.view(choices[0].seat)
    return [str(table.bot("search")(view, choices, Random(seed))) for seed in range(seeds)]


@pytest.mark.soak
@pytest.mark.parametrize("seat", [0, 1])
def test_it_beats_random_at_guild_from_either_seat(seat, soak):
    games, bots = 300 if soak else 12, ["search", "random"][:: -1 if seat else 1]
    wins = cardwright.simulate(GAMES / "guild", games=games, bots=bots).as_data()["wins_by_seat"]
    assert wins[seat] >= 0.75 * games


def test_it_calls_with_the_king_and_folds_the_jack():
    deals = (("queen", "king"), ("queen", "jack"))
    answers = [
        set(moves_of(GAMES / "kuhn", f"1 draw {a}", f"2 draw {b}", "1 bet", seeds=3)) for a, b in deals
    ]
    assert answers == [{"2 call"}, {"2 fold"}]


@pytest.mark.parametrize(
    ("secret", "test"),
    [
        ("{draw: 1, from: stock, to: box, as: secret}", "secret.rank"),
        ("{let: {secret: (stock | first).rank}}", "secret"),
        ("{let: {top: stock | first, rank: top.rank, secret: rank + 1}}", "secret - 1"),
    ],
)
def test_swapping_hidden_cards_changes_none_of_its_moves(tmp_path, secret, test):
    table = (
        "players: 1\npiles: {stock: {cards: decks.main, shuffled: true}, box: {}}\ncounters: {score: {}}\n"
    )
    guess = f"{{pick: [1, 3], as: n, do: [{{if: n == {test}, then: [add: {{score: 1}}]}}]}}"
    rules = f"steps: [{secret}, choose: {{guess: {guess}}}]\nwinner: {{most: score}}"
    game_with(tmp_path, rules, "- {title: A, rank: 1}\n- {title: B, rank: 3}", table)
    one, other = (moves_of(tmp_path, f"1 draw {card}", seeds=10) for card in "ab")
    assert one == other
    assert set(one) == {"1 guess 1", "1 guess 3"}


def test_it_plays_for_the_least_score_where_that_wins(tmp_path):
    rules = (
        "steps: [choose: {take: {pick: range(9), as: n, do: [add: {score: n + 1}]}}]\nwinner: {least: score}"
    )
    assert moves_of(game_with(tmp_path, rules), seeds=2) == ["1 take 0"] * 2


def test_it_is_the_opponent_in_play_but_not_the_default_of_simulate(tmp_path, run):
    choice = "choose: {take: {pick: range(200), as: n, do: [add: {score: n}]}}"
    folder = game_with(tmp_path, f"steps: [{{with: me.next, do: [{choice}]}}]\nwinner: {{most: score}}")
    assert "Bot 2: take 199" in run("play", folder, "--bot", "--seed", 1).stdout
    assert cardwright.simulate(folder, games=1).as_data()["bots"] == ["random"] * 3
