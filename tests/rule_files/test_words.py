"""What the cards print of their effects, and what `play` says, in any language."""

import polib
import pytest
from rule_files.rule_games import GAMES
from support import GameCopy

import cardwright


@pytest.fixture
def french_guild(tmp_path, run):
    guild = GameCopy.of(GAMES / "guild", tmp_path)
    guild.replace(
        "game.yaml", "decks:", "labels: {move-buy: Hire, pile-row: Market, counter-purse: Purse}\ndecks:"
    )
    run("translate", guild.folder, "--lang", "fr")
    catalog = polib.pofile(guild.folder / "locales/fr.po")
    words = {"Hire": "Engager", "Market": "Marché", "Purse": "Bourse", "Draw": "Piochez", "Score": "Marquez"}
    for entry in catalog:
        first, *rest = entry.msgid.split()
        entry.msgstr = " ".join((words.get(first, first), *rest))
    catalog.save()
    return guild.folder


def text_of(game, id):
    return next(card.text for card in game.cards if card.id == id)


def test_a_card_prints_its_effects_in_order_and_nothing_without_any(tmp_path):
    guild = GameCopy.of(GAMES / "guild", tmp_path)
    guild.replace("market.csv", "Courier,6,3,,2,,{{ effect }}", "Courier,6,3,,,,{{ effect }}")
    guild.replace("market.csv", "Peddler,6,2,2,,,{{ effect }}", "Peddler,6,2,2,,,Worth {{ effect.coins }}.")
    game = cardwright.load(guild.folder)
    texts = [text_of(game, id) for id in ("poet", "courier", "peddler")]
    assert texts == ["Draw 1. Score 3 :star:.", "", "Worth 2."]


def test_an_effect_is_translated_once_for_all_cards(french_guild):
    entries = [
        entry.msgctxt for entry in polib.pofile(french_guild / "locales/fr.po") if "Draw" in entry.msgid
    ]
    assert entries == ["effect:cards"]
    assert text_of(cardwright.load(french_guild, "fr"), "poet") == "Piochez 1. Marquez 3 :star:."
    assert cardwright.check(french_guild, games=0) == []


def test_play_shows_piles_counters_and_texts_in_the_games_words(french_guild, run):
    said = run("play", french_guild, "--lang", "fr", "--bot", "--seed", 4, input="1\n" * 99).stdout
    for words in ("Marché (5)", "Bourse 2", "Engager Peddler (cost 2)", "Piochez 1. Marquez 3", "gagne."):
        assert words in said


def test_play_never_names_the_other_players_card(run):
    for seed in range(6):
        said = run("play", GAMES / "kuhn", "--bot", "--seed", seed, input="1\n" * 3).stdout
        assert sum(title in said for title in ("Jack", "Queen", "King")) == 1


@pytest.mark.parametrize("name", ["guild", "race", "tricks"])
def test_a_game_that_is_left_half_way_replays(run, name):
    run("play", GAMES / name, "--bot", "--seed", 2, "--save", "saved.yaml", input="2\n1\n2\n1\nq\n")
    assert run("replay", "saved.yaml").exit_code == 0


def test_play_reads_an_icon_as_its_label_or_its_name(tmp_path, run):
    guild = GameCopy.of(GAMES / "guild", tmp_path)
    guild.replace("game.yaml", "decks:", "labels: {icon-star: fame}\ndecks:")
    shown = run("play", guild.folder, "--bot", "--seed", 1).stdout
    assert "Gain 1 coins." in shown
    assert "Score 1 fame." in shown
    assert ":coins:" not in shown
