"""The numbers in a card's text against its data, in a game without a rule set."""

import json

import pytest
from support import REPOSITORY, GameCopy, only_problem, small_game, write

import cardwright

THREE_MINUTES = {"duration": "3 min"}
IDS = ("wrong-figure", "doubtful-figure", "changed-number", "doubtful-number")


def found_in(source):
    return [each for each in cardwright.check(source) if each.id in IDS]


def game_of(folder, *cards, more=""):
    listed = [{"id": f"c{at}", "text": text, **fields} for at, (fields, text) in enumerate(cards)]
    return small_game(folder, json.dumps(listed, ensure_ascii=False), more=more)


def translate(folder, language, source, translation):
    header = f'msgid ""\nmsgstr "Language: {language}\\nContent-Type: text/plain; charset=UTF-8\\n"\n'
    entry = f'\nmsgctxt "c0.text"\nmsgid "{source}"\nmsgstr "{translation}"\n'
    write(folder / f"locales/{language}.po", header + entry)


def test_a_time_that_is_not_the_duration_stops_the_build(tmp_path, run):
    game = small_game(
        tmp_path, "- {id: wreck, cost: 3, duration: 3 min, text: Pay 9 gold and wait 5 minutes.}"
    )
    found = only_problem(game)
    assert (found.id, found.severity, found.span.line) == ("wrong-figure", "error", 1)
    assert found.message == "the text says “5 minutes”, but `wreck` has `duration: 3 min`"
    assert "{{ duration }}" in found.hint
    assert run("build", game).exit_code == 1


@pytest.mark.parametrize(
    ("language", "fields", "text", "said"),
    [
        ("en", THREE_MINUTES, "You have **thirty** seconds.", "thirty seconds"),
        ("en", THREE_MINUTES, "You have 30s.", "30s"),
        ("en", THREE_MINUTES, "A one-minute speech.", "one-minute"),
        ("en", THREE_MINUTES, "Hum for a minute.", "a minute"),
        ("en", THREE_MINUTES, "Wait 2 hours.", "2 hours"),
        ("en", THREE_MINUTES, "Hum for 3 minutes and 30 seconds.", "3 minutes and 30 seconds"),
        ("it", THREE_MINUTES, "Aspetta cinque minuti.", "cinque minuti"),
        ("ru", THREE_MINUTES, "Ждите 5 минут.", "5 минут"),
        ("en", {"damage": 3}, "Deal 4 damage.", "4 damage"),
        ("en", {"damage": 3}, "If it is night, deal four damage.", "four damage"),
        ("en", {"gold": 3}, "Pay 9 gold.", "9 gold"),
        ("en", {"gold": 3, "cost": 1}, "Gain 2 gold.", "2 gold"),
        ("en", {"heart": 3}, "Costs 2:heart:.", "2:heart:"),
        ("en", {"range": 3}, "Range: 2", "Range: 2"),
        ("en", {"cost": 3}, "This card costs 2.", "costs 2"),
        ("en", {"hit_points": 3}, "Starts at night. 1 hit point.", "1 hit point"),
        ("en", {"effect": {"coins": 2}}, "Gain 3 coins.", "3 coins"),
        ("en", {"effect": {"coins": 2}}, "Take a coin.", "a coin"),
        ("en", {"effect": [{"draw": 2}]}, "Draw 3 cards.", "Draw 3"),
        ("fr", {"degats": 3}, "Inflige deux dégâts.", "deux dégâts"),
        ("ru", {"урон": 3}, "Нанесите 4 урона.", "4 урона"),
        ("pl", {"monety": 3}, "Zapłać 2 monety.", "2 monety"),
    ],
)
def test_a_figure_that_differs_is_reported(tmp_path, language, fields, text, said):
    (found,) = found_in(game_of(tmp_path, (fields, text), more=f"language: {language}"))
    expected = ("wrong-figure", "error") if "duration" in fields else ("doubtful-figure", "warning")
    assert (found.id, found.severity) == expected
    assert f"“{said}”" in found.message


@pytest.mark.parametrize(
    ("fields", "text"),
    [
        (THREE_MINUTES, "You have 180 seconds. Keep 10 seconds to guess."),
        (THREE_MINUTES, "Swap every 30 seconds. Wait a minute! Take a second look, or wait a second."),
        (THREE_MINUTES, "Hum a song from the 80s, or the 1990s."),
        (THREE_MINUTES, "Tell of the last 2 hours, of 10 minutes ago, or of your ideal 24 hours."),
        ({"duration": "90 min"}, "Simmer for an hour and a half, or 1 hour 30."),
        ({**THREE_MINUTES, "back": "90 minutes", "flavor": "In 5 minutes."}, "How long is a match?"),
        ({}, "Wait 5 minutes and deal 4 damage."),
        ({"power": 4}, "Destroy all creatures with power 2 or less."),
        ({"power": 4}, "Summon a 1 power token. Allies with 2 power get +1 power."),
        ({"gold": 3}, "Gain 1 gold."),
        ({"gold": 3}, "If you have 5 gold, win. Spend up to 2 gold. Score for every 2 gold."),
        ({"gold": 1000}, "Pay 1,000 gold."),
        ({"gold": -2}, "Pay 2 gold."),
        ({"cost": 3}, "Spells cost 1 less. Return a 2-cost ally."),
        ({"attack": 3}, "Attack 2 enemies."),
        ({"damage": 3}, "Deal 2d6 damage, or 1-4 damage."),
        ({"damage": 3}, "Deal {{ damage }} damage, then 1 damage to yourself."),
        ({"level": 1, "copies": 2}, "Go to level 2. Make 3 copies."),
    ],
)
def test_ordinary_wording_raises_no_alarm(tmp_path, fields, text):
    assert found_in(game_of(tmp_path, (fields, text))) == []


def test_a_time_of_day_is_no_duration(tmp_path):
    assert (
        found_in(game_of(tmp_path, (THREE_MINUTES, "Mimez un réveil à 7 h 30."), more="language: fr")) == []
    )


def test_the_other_cards_show_whether_a_word_gives_the_field(tmp_path):
    slip = ({"gold": 3}, "Gain 1 gold.")
    rewards = [({"gold": n}, f"Gain {n} gold.") for n in (2, 4)]
    assert [each.card for each in found_in(game_of(tmp_path, slip, *rewards))] == ["c0"]
    others = [({"gold": 2}, "Draw a card.")] * 7
    assert found_in(game_of(tmp_path, slip, rewards[0], *others)) == []
    tolls = [({"gold": 5}, f"Rivals pay {n} gold.") for n in (1, 2, 3)]
    assert found_in(game_of(tmp_path, *tolls, *others)) == []
    assert found_in(game_of(tmp_path, tolls[0], *others)) == []
    assert len(found_in(game_of(tmp_path, *tolls))) == 3
    assert len(found_in(game_of(tmp_path, ({"gold": 5}, "Gold: 4"), *others))) == 1


def test_a_lone_spreadsheet_is_checked_at_its_cells(tmp_path):
    rows = "Titre;Texte;Durée;Dégâts\nA;45 secondes.;1 min;\nB;Inflige 2 dégâts.;;3\nC;2 dégâts ou moins;;3\n"
    found = found_in(write(tmp_path / "cartes.csv", rows))
    assert [(each.id, each.span.line) for each in found] == [("wrong-figure", 2), ("doubtful-figure", 3)]


@pytest.mark.parametrize(
    ("language", "wrong", "free"),
    [
        (
            "ja",
            ["五分", "十分間待つ", "一分三十秒"],
            ["三分", "十分に休む", "五分五分", "四分の一", "五分ごとに", "二分する"],
        ),
        (
            "zh",
            ["等五分钟吧", "十分钟"],
            ["三分钟", "十分好", "得五分", "每两分钟", "等一分钟", "三分钟，最后十秒"],
        ),
        ("th", ["รอห้านาทีแล้ว"], ["สามนาที", "สองนาทีหกสิบวินาที", "ทุกห้านาที"]),
    ],
)
def test_a_time_in_words_without_spaces_is_a_doubt(tmp_path, language, wrong, free):
    game = game_of(tmp_path, *((THREE_MINUTES, text) for text in wrong + free), more=f"language: {language}")
    found = {(each.card, each.id) for each in found_in(game)}
    assert found == {(f"c{at}", "doubtful-figure") for at in range(len(wrong))}


def test_a_translation_is_checked_in_its_own_words(tmp_path):
    source = "Wait {{ duration }} for {{ coins }} :coin:."
    game = game_of(tmp_path, ({**THREE_MINUTES, "coins": 2}, source))
    translate(game, "de", source, "Warte fünf Minuten, zahle 4 :coin:.")
    found = {(each.id, each.language, each.span.file.name) for each in found_in(game)}
    assert found >= {("wrong-figure", "de", "de.po"), ("doubtful-figure", "de", "de.po")}


@pytest.mark.parametrize(
    ("fields", "more", "translation", "ids"),
    [
        ({}, "", "Warte 5 Minuten, zahle 2 :coin:.", ["wrong-figure"]),
        ({}, "", "Warte 3 Minuten, zahle 4 :coin:.", ["changed-number"]),
        ({}, "", "Warte 5 Minuten, zahle :coin:.", ["changed-number", "wrong-figure"]),
        ({"allow": ["wrong-figure"]}, "", "Warte 5 Minuten, zahle 2 :coin:.", ["changed-number"]),
        ({}, "checks: {changed-number: 'off'}", "Warte 3 Minuten, zahle 4 :coin:.", ["doubtful-figure"]),
    ],
)
def test_one_wrong_number_in_a_translation_is_one_problem(tmp_path, fields, more, translation, ids):
    source = "Wait 3 minutes, pay 2 :coin:."
    game = game_of(tmp_path, ({**THREE_MINUTES, "coins": 2, **fields}, source), more=more)
    translate(game, "de", source, translation)
    assert sorted(each.id for each in found_in(game)) == ids


def test_a_label_or_a_counted_word_names_its_field(tmp_path):
    more = "labels: {hp: Life}\ncounted: {coins: {one: '{{ n }} penny', other: '{{ n }} pence'}}"
    cards = ({"hp": 2}, "Life: 3"), ({"effect": {"coins": 2}}, "Take 3 pence.")
    assert [each.card for each in found_in(game_of(tmp_path, *cards, more=more))] == ["c0", "c1"]


def test_both_can_be_waived(tmp_path):
    card = {**THREE_MINUTES, "damage": 1, "allow": ["wrong-figure"]}, "Deal 2 damage in 5 minutes."
    assert found_in(game_of(tmp_path, card, more="checks: {doubtful-figure: 'off'}")) == []


def test_a_rule_sets_own_waiver_leaves_nothing_for_the_core_to_tell(complices, tmp_path):
    complot = GameCopy.of(REPOSITORY / "cards/complot", tmp_path)
    complices.replace("chance-2.yaml", "Pendant {{ duration }}, votre", "Pendant dix minutes, votre")
    complices.replace("chance-2.yaml", "id: tour-au-spa", "id: tour-au-spa\n    allow: [wrong-figure]")
    complot.replace("characters.yaml", "Prenez **{{ coins(action.gain) }}** au trésor.", "Gain 4.")
    complot.replace("characters.yaml", "id: duke", "id: duke\n    allow: [figure-mismatch]")
    for game in (complices, complot):
        found = cardwright.check(game.folder, languages=["fr"], games=0)
        assert [each.id for each in found if each.id != "stale-template"] == []


@pytest.mark.parametrize(
    ("source", "translation", "id"),
    [
        (
            "If you have fewer than 4 cards, draw.",
            "Si vous avez 3 cartes ou moins, piochez.",
            "doubtful-number",
        ),
        ("With 3+ cards, win.", "Avec plus de deux cartes, gagnez.", "doubtful-number"),
        (
            "If you have fewer than 4 cards, draw.",
            "Si vous avez 2 cartes ou moins, piochez.",
            "changed-number",
        ),
        ("Draw 4 cards.", "Piochez 3 cartes.", "changed-number"),
    ],
)
def test_a_limit_may_be_reworded_in_a_translation(tmp_path, source, translation, id):
    translate(game_of(tmp_path, ({}, source)), "fr", source, translation)
    assert [each.id for each in found_in(tmp_path)] == [id]
