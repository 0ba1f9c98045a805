"""Text against data: what is a claim about the card, and what is ordinary language."""

import json
from dataclasses import replace

import pytest
from complices.tiny import does
from rules import made_up
from rules.findings import findings, places

from cardwright.games.complices import RULES
from cardwright.model.phrases import CountedWord, Phrase
from cardwright.model.units import Duration

PLAIN = {}
FIVE, ONE, NINETY, THIRTY = ({"duration": Duration(seconds)} for seconds in (300, 60, 90, 30))
BACK, ON = does("move", squares=-2), does("move", squares=1)
PARTNER = does("move", squares=-2, who="partner")
TIED, CAP = {"lasts": 2, **does("no-play")}, {"lasts": 2, **does("cap-roll", at=3)}


def ids_for(language, fields, text, **rest):
    deck = made_up.deck("chance", {"new": fields})
    card = replace(deck.cards[0], texts={"text": Phrase(text, made_up.SPAN, language)})
    game = made_up.game("complices", replace(deck, cards=(card,)), **rest)
    return [found.id for check in RULES.checks if check.each_language for found in check.run(game)]


@pytest.mark.parametrize(
    ("language", "fields", "text"),
    [
        ("fr", PLAIN, "Racontez trois souvenirs, puis citez 2 qualités et 10 défauts."),
        ("fr", PLAIN, "Sans perdre une minute, embrassez votre complice. Pas une minute à perdre !"),
        ("fr", PLAIN, "Attendez une minute. Imaginez une minute que tout soit permis."),
        ("fr", PLAIN, "Une minute ! Votre complice arrive d’une minute à l’autre."),
        ("fr", PLAIN, "Embrassez-vous une seconde fois, puis retenez votre souffle dix secondes."),
        ("fr", PLAIN, "Faites un tour de magie, puis trois tours sur vous-même et deux tours de table."),
        ("fr", PLAIN, "Faites deux tours. À votre tour, tour à tour, offrez un tour au spa."),
        ("fr", PLAIN, "Cochez une case. Dessinez trois cases de bande dessinée."),
        ("fr", PLAIN, "Racontez vos 24 heures idéales, du réveil à 8 h jusqu’à minuit."),
        ("fr", PLAIN, "Dites à quoi vous pensiez il y a dix minutes. Les deux s’embrassent."),
        ("fr", PLAIN, "Piochez une carte postale, et donnez-lui une carte de vœux. Reculez d’un pas."),
        ("fr", FIVE, "Pendant cinq minutes, dansez."),
        ("fr", FIVE, "Cinq longues minutes de massage ; changez de main toutes les deux minutes."),
        ("fr", FIVE, "Vous avez 5\u00a0min, et pas une minute de plus. Gardez 30 secondes pour la fin."),
        ("fr", FIVE, "Pendant {{ duration }}, oubliez une minute vos soucis."),
        ("fr", ONE, "Une minute, les yeux dans les yeux."),
        ("fr", ONE, "Vous avez soixante secondes."),
        ("fr", NINETY, "Tenez une minute et demie."),
        ("fr", NINETY, "Tenez 1 minute 30."),
        ("fr", NINETY, "Tenez 1 minute et 30 secondes, soit 1,5 minute."),
        ("fr", PLAIN, "Faites un demi-tour, et racontez les cinq premières minutes de votre rencontre."),
        ("fr", FIVE, "En cinq minutes dix baisers."),
        ("fr", {"duration": Duration(900)}, "Un quart d’heure de câlins."),
        ("en", NINETY, "For one and a half minutes."),
        ("fr", THIRTY, "Tenez une demi-minute."),
        ("fr", BACK, "Votre complice prend de l’avance : revenez deux cases en arrière."),
        ("fr", BACK, "Votre complice vous fait reculer de 2 cases. Une case Chance ? Profitez-en."),
        ("fr", BACK, "Malus : -2 cases."),
        ("fr", BACK, "Reculez de 2."),
        ("fr", ON, "Avancez d’une case."),
        ("fr", does("move", squares=-99), "Retournez au Départ."),
        ("fr", PARTNER, "Faites reculer votre complice de deux cases."),
        ("fr", PARTNER, "Reculez son pion de deux cases."),
        ("fr", TIED, "Dès votre prochain tour, aucune carte pendant deux tours."),
        ("fr", CAP, "Vos deux prochains lancers valent trois au maximum."),
        ("fr", CAP, "Pendant 2 tours, un 4, un 5 ou un 6 ne vaut que 3."),
        ("en", PLAIN, "Wait a minute: name three things. There is not a minute to lose, not for a second."),
        ("en", PLAIN, "The two of you take turns. Take a turn about the room with two squares of chocolate."),
        ("en", PLAIN, "Give them a minute detail of your day, then a second one."),
        ("en", PLAIN, "Everyone gets a turn: draw a heart in a square, then you two turn to the mirror."),
        ("en", FIVE, "A five-minute massage."),
        ("en", ONE, "Gaze for a minute."),
        ("en", BACK, "Your partner is ahead, so go back two spaces."),
        ("en", PARTNER, "Move your partner back 2 squares."),
        ("es", FIVE, "Durante cinco minutos, bailad."),
        ("de", ONE, "Tanzt eine Minute lang."),
        ("de", BACK, "Gehe zwei Felder zurück."),
        ("de", PLAIN, "Spielt drei Runden Schere, Stein, Papier."),
        ("fr", PLAIN, "Racontez votre rencontre dans une BD en trois cases."),
        ("ru", ONE, "Танцуйте 1 минуту."),
        ("ja", FIVE, "5分間踊ります。"),
    ],
)
def test_a_sound_text_raises_no_alarm(language, fields, text):
    assert ids_for(language, fields, text) == []


@pytest.mark.parametrize(
    ("check_id", "language", "fields", "text"),
    [
        ("wrong-figure", "fr", FIVE, "Pendant 3 minutes, dansez."),
        ("wrong-figure", "fr", FIVE, "Dansez VINGT-CINQ MINUTES."),
        ("wrong-figure", "fr", FIVE, "Dansez 3min."),
        ("wrong-figure", "fr", FIVE, "Une minute !"),
        ("wrong-figure", "fr", FIVE, "Dansez cinq secondes."),
        ("wrong-figure", "fr", FIVE, "Dansez {{ duration }}, puis encore deux bonnes minutes."),
        ("wrong-figure", "fr", ONE, "Dansez une minute trente."),
        ("wrong-figure", "fr", BACK, "Reculez de trois cases."),
        ("wrong-figure", "fr", BACK, "Reculez d’une case."),
        ("wrong-figure", "fr", TIED, "Aucune carte pendant vos trois prochains tours."),
        ("wrong-figure", "fr", {"lasts": 2, **does("skip-turn")}, "Passez votre tour."),
        ("wrong-figure", "fr", TIED, "Aucune carte à votre prochain tour."),
        ("wrong-figure", "fr", CAP, "Pendant deux tours, votre dé vaut quatre au maximum."),
        ("wrong-figure", "fr", CAP, "Vos 3 prochains lancers valent 3 au maximum."),
        ("wrong-figure", "en", FIVE, "A ten-minute massage."),
        ("wrong-figure", "en", BACK, "Move back one square."),
        ("wrong-figure", "es", FIVE, "Durante tres minutos, bailad."),
        ("wrong-figure", "de", TIED, "Drei Runden lang keine Karte."),
        ("wrong-figure", "pl", FIVE, "Tańczcie 3 minuty."),
        ("wrong-figure", "zh", FIVE, "跳舞3分钟吧。"),
        ("figure-without-field", "fr", PLAIN, "Dansez deux minutes."),
        ("figure-without-field", "fr", PLAIN, "Pendant une minute, dansez."),
        ("figure-without-field", "fr", PLAIN, "Regardez-vous dans les yeux une minute."),
        ("figure-without-field", "fr", PLAIN, "Offrez une minute de massage."),
        ("figure-without-field", "fr", PLAIN, "Vous avez 45 secondes."),
        ("figure-without-field", "fr", PLAIN, "Chantez, puis avancez de 2 cases."),
        ("figure-without-field", "fr", PLAIN, "Chantez, ou reculez d’une case."),
        ("figure-without-field", "fr", PLAIN, "Chantez, ou passez un tour."),
        ("figure-without-field", "fr", BACK, "Reculez de 2 cases et passez deux tours."),
        ("figure-without-field", "en", PLAIN, "Hold their gaze for a minute."),
        ("figure-without-field", "en", PLAIN, "Sing, or miss your next turn."),
        ("figure-without-field", "fr", PLAIN, "Regardez-vous une minute dans les yeux."),
        ("figure-without-field", "fr", PLAIN, "Chantez une demi-heure."),
        ("figure-without-field", "fr", PLAIN, "Reculez de trois cases d’un coup sur le plateau."),
        ("figure-without-field", "fr", PLAIN, "Faites deux cases en arrière."),
        ("figure-without-field", "en", PLAIN, "Move back two squares together."),
        ("figure-without-field", "de", PLAIN, "Setze zwei Runden aus."),
        ("unmentioned-duration", "fr", FIVE, "Dansez cinq fois."),
        ("contradicted-effect", "fr", BACK, "Avancez de 2 cases."),
        ("contradicted-effect", "fr", BACK, "Reculez de -2 cases."),
        ("contradicted-effect", "fr", BACK, "Votre complice recule de 2 cases."),
        ("contradicted-effect", "fr", BACK, "Reculez de 2 cases. La case atteinte est sans effet."),
        ("contradicted-effect", "fr", PARTNER, "Votre complice rit : reculez de 2 cases."),
        ("contradicted-effect", "fr", PLAIN, "Piochez une carte Chance."),
        ("contradicted-effect", "en", ON, "Move back 1 square."),
        ("contradicted-effect", "en", does("draw"), "Your partner draws a card."),
        ("unmentioned-effect", "fr", does("swap"), "Chantez."),
        ("unmentioned-effect", "fr", does("move", squares=2, trigger=False), "Avancez de 2 cases."),
    ],
)
def test_a_text_that_lies_is_reported(check_id, language, fields, text):
    assert ids_for(language, fields, text) == [check_id]


def test_a_distance_is_read_without_its_unit():
    assert "wrong-figure" in ids_for("fr", BACK, "Reculez de 3.")


def test_a_language_without_a_lexicon_goes_by_the_games_own_counted_words():
    forms = {"one": "{{ n }} casella", "other": "{{ n }} caselle"}
    counted = {"squares": CountedWord({key: Phrase(form, made_up.SPAN, "it") for key, form in forms.items()})}
    assert ids_for("it", BACK, "Indietro di due caselle.", counted=counted) == []
    assert ids_for("it", BACK, "Indietro di tre caselle.", counted=counted) == ["wrong-figure"]


def test_a_translation_that_lies_is_reported_in_its_po_file(complices):
    complices.replace("locales/en.po", "For {{ duration }}, your partner", "For ten minutes, your partner")
    (found,) = findings(complices.folder, "en")
    lines = found.span.file.read_text(encoding="utf-8").splitlines()
    assert (found.id, found.span.file.name) == ("wrong-figure", "en.po")
    assert lines[found.span.line - 1].startswith("msgstr")
    assert "ten minutes" in "".join(lines[found.span.line - 1 : found.span.line + 2])


def test_a_forgotten_duration_is_reported_on_its_line(complices):
    complices.replace("chance-2.yaml", "Pendant {{ duration }}, votre", "Votre")
    line = complices.replace("chance-2.yaml", "duration: 5 min", "duration: 5 min")
    assert places(findings(complices.folder)) == [("unmentioned-duration", "chance-2.yaml", line)]


def test_check_fails_on_a_lie_and_tells_it_once_though_it_prints_in_two_languages(complices, run):
    line = complices.replace("chance-2.yaml", "Pendant {{ duration }}, votre", "Pendant dix minutes, votre")
    result = run(
        "check", complices.folder, "--format", "json", "--games", "0", "--lang", "fr", "--lang", "en"
    )
    (error,) = (found for found in json.loads(result.stdout) if found["severity"] == "error")
    assert (result.exit_code, error["id"], error["line"]) == (1, "wrong-figure", line)
    assert error["message"] == "the text says “dix minutes”, but `tour-au-spa` has `duration: 5 min`"
