"""Named forms, such as grammatical cases. The expected words are those of Polish and Arabic grammar."""

import csv
import os
import shutil

import polib
import pytest
from programs import run_program
from support import small_game

import cardwright
from cardwright.jobs.translate.forms import form_choices, sample_sentences
from cardwright.translate.messages import messages

CARDS = """
    - {id: duke, title: Duke, duration: 1 min, text: "Dance for {{ duration }}."}
    - {id: waltz, title: Waltz, duration: 2 min 1 s, text: "Wait for {{ duration }}."}
    - {id: tax, title: Tax, cost: 1, text: "Pay {{ coins(cost) }} to the {{ cards.duke.title }}."}
    - {id: guard, title: Guard, text: "Give ~ [Armor 2?] at {{ labels.start }}."}
    - {id: ward, title: Ward, text: "[Choose one: draw] [Armor: none]{{ ' ' ~ ':' }}"}
    - {id: nap, text: "Wake him."}
"""
MORE = """
    language: en
    labels: {start: Start}
    counted:
      coins: {one: "{{ n }} coin", other: "{{ n }} coins"}
    symbols: {"~": "{{ title }}"}
    keywords:
      Armor: {reminder: "Stops {{ coins(n) }}."}
      Choose: {}
"""


def plurals(plain, accusative):
    return [
        f"{{{{ n }}}} {a}\n{{{{ biernik: }}}} {{{{ n }}}} {b}" for a, b in zip(plain, accusative, strict=True)
    ]


POLISH = {
    "Armor": "Zbroja {{ biernik: }} Zbroję",
    "Choose": "Wybierz",
    "counted:coins": plurals(["moneta", "monety", "monet"], ["monetę", "monety", "monet"]),
    "unit:minute": [f"{{{{ biernik: }}}} {{{{ n }}}} {each}" for each in ("minutę", "minuty", "minut")],
    "unit:second": plurals(["sekunda", "sekundy", "sekund"], ["sekundę", "sekundy", "sekund"]),
    "reminder:Armor": "Chroni {{ coins(n): biernik }}.",
    "game:title": "Próba",
    "label:start": "Start {{ miejscownik: }} Starcie",
    "duke.title": "Książę\n{{ biernik: }} Księcia\n{{ celownik: }} Księciu",
    "duke.text": "Tańcz przez {{ duration: biernik }}.",
    "waltz.title": "Walc | taniec: wolny",
    "waltz.text": "Czekaj {{ duration: biernik }}.",
    "tax.title": "Podatek",
    "tax.text": "Zapłać {{ coins(cost): biernik }} {{ cards.duke.title: celownik }}.",
    "guard.title": "Straż {{ celownik: }} Straży",
    "guard.text": "Daj {{ ~: celownik }} [Armor 2: biernik?] na {{ labels.start: miejscownik }}.",
    "nap.text": "Obudź go.",
    "ward.title": "Opieka",
    "ward.text": "[Choose jedno: dobierz] [Armor: zbroja]{{ ' ' ~ ':' }}",
}


def fill(folder, words, language="pl"):
    catalog = polib.pofile(str(folder / f"locales/{language}.po"))
    for entry in catalog:
        own = words.get(entry.msgid if entry.msgctxt == "glossary" else entry.msgctxt)
        if isinstance(own, list):
            entry.msgstr_plural = dict(enumerate(own))
        elif own is not None:
            entry.msgstr = own
    catalog.save()


def printed(folder, language="pl", field="text"):
    cards = cardwright.list_cards(folder, language=language)
    return {card["id"]: card.get(field, "").replace("\u00a0", " ") for card in cards}


def problems(folder):
    return [(each.id, each.message, each.hint) for each in cardwright.check(folder)]


@pytest.fixture(scope="module")
def started(tmp_path_factory):
    folder = small_game(tmp_path_factory.mktemp("forms") / "game", CARDS, more=MORE)
    cardwright.update_translations(folder, languages=["pl"])
    fill(folder, POLISH)
    return folder


@pytest.fixture
def polish(started, tmp_path):
    return shutil.copytree(started, tmp_path / "game")


def test_a_sentence_prints_the_form_and_the_rest_stays_plain(polish):
    assert problems(polish) == []
    assert printed(polish) == {
        "duke": "Tańcz przez 1 minutę.",
        "waltz": "Czekaj 2 minuty i 1 sekundę.",
        "tax": "Zapłać 1 monetę Księciu.",
        "guard": "Daj Straży Zbroję 2 (Chroni 2 monety.) na Starcie.",
        "ward": "Wybierz jedno: dobierz [Armor: zbroja] :",
        "nap": "Obudź go.",
    }
    titles = printed(polish, field="title")
    assert (titles["duke"], titles["waltz"]) == ("Książę", "Walc | taniec: wolny")
    assert printed(polish, field="duration")["duke"] == "1 minuta"
    run_program("msgfmt", "--check", "-o", os.devnull, polish / "locales/pl.po")


@pytest.mark.parametrize(
    ("defined", "chosen"),
    [
        ("Książę{{Celownik:}}Księciu", "{{cards.duke.title:CELOWNIK}}"),
        ("Książę ｛｛与格：｝｝ Księciu", "｛｛ cards.duke.title：\u3000与格 ｝｝"),
        (
            "Książę \u200f{{ :مَجرور\u200e }}\u200f Księciu",
            "{{ \u200ecards.duke.title\u200e :\u00a0\u200fمجرور }}",
        ),
        ("Książę {{ komu, czemu : }} Księciu", '{{ cards.duke.title: "komu,  czemu" }}'),
    ],
)
def test_a_form_may_be_typed_on_any_keyboard(polish, defined, chosen):
    fill(polish, {"duke.title": defined, "tax.text": "Daj {{ coins(cost): biernik }} " + chosen})
    assert printed(polish)["tax"] == "Daj 1 monetę Księciu"


def test_each_fault_is_told_once_at_its_place(polish):
    coins = POLISH["counted:coins"]
    faults = {
        "counted:coins": [coins[0], "{{ n }} monety", "{{ n }} monet {{ biernik: }} 5 monet"],
        "unit:second": ["", "", ""],
        "tax.text": "Zapłać {{ coins(cost): biernik }} {{ cards.duke.title: wołacz }}.",
        "duke.text": "Tańcz przez {{ biernik: duration }}.",
        "guard.text": "Daj ~ [Armor 3: biernik?] na {{ labels.start }}.",
        "ward.title": "{{ biernik: }} Opiekę",
        "nap.text": "Obudź {{ biernik: }} Księcia.",
        "reminder:Armor": "Chroni {{ coins(n) }}: biernik.",
        "tax.title": "Podatek {{ biernik: }} Podatek {{ Biernik: }} Podatku {{ celownik: }}",
    }
    fill(polish, faults)
    lines = (polish / "locales/pl.po").read_text("utf-8").split("\n")
    found = {}
    for each in cardwright.check(polish):
        context = next(line for line in lines[each.span.line :: -1][1:] if line.startswith("msgctxt"))
        found.setdefault(context.split('"')[1], []).append((each.id, f"{each.message}: {each.hint}"))
    expected = {
        "counted:coins": [
            ("bad-form", "`biernik` lacks its plural for 2, 3, 4…"),
            ("lost-placeholder", "lacks `{{ n }}`"),
            ("doubtful-number", "says `5`"),
        ],
        "duke.text": [("unknown-placeholder", "`{{ duration: name }}`")],
        "waltz.text": [("unknown-form", "in each plural of `unit:second`, write `{{ biernik: }}`")],
        "tax.title": [("bad-form", "defined twice"), ("bad-form", "`celownik` has no words")],
        "tax.text": [("unknown-form", "“Książę” has no form `wołacz`: its forms are `biernik`, `celownik`")],
        "guard.text": [("changed-symbol", "`[Armor 3?]` in place of `[Armor 2?]`")],
        "ward.title": [("bad-form", "plain words are missing")],
        "nap.text": [("bad-form", "the words after it would not print")],
        "reminder:Armor": [("bad-form", "`: biernik` would print as typed")],
    }
    assert {key: [id for id, _ in some] for key, some in found.items()} == {
        key: [id for id, _ in some] for key, some in expected.items()
    }
    for key, some in expected.items():
        for (_, words), (_, told) in zip(some, found[key], strict=True):
            assert words in told


def test_a_keyword_that_chooses_a_form_is_refused(polish):
    fill(polish, {"Choose": "Wybierz {{ ~: celownik }}"})
    assert [each[0] for each in problems(polish)] == ["unknown-placeholder"]


def test_a_title_that_needs_work_prints_in_the_source_language_with_only_its_own_warning(polish):
    fill(polish, {"duke.title": ""})
    assert [id for id, *_ in problems(polish)] == ["missing-translation"]
    assert printed(polish)["tax"] == "Zapłać 1 monetę Duke."


def test_a_unit_of_time_may_have_its_own_words_in_one_plural_only(polish):
    fill(polish, {"unit:minute": ["", "{{ n }} minutki", ""]})
    cardwright.update_translations(polish)
    assert not polib.pofile(str(polish / "locales/pl.po")).fuzzy_entries()


def test_the_arabic_dual_has_no_numeral_and_comes_back_from_a_spreadsheet(polish, run, tmp_path):
    sheet = tmp_path / "ar.csv"
    assert run("translate", polish, "--lang", "ar", "--export", sheet).exit_code == 0
    words = {
        "waltz.text": "انتظر لمدة {{ duration: مجرور }}",
        "unit:minute": [
            "{{ n }} دقيقة",
            "دقيقة",
            "دقيقتين",
            "{{ n }} دقائق",
            "{{ n }} دقيقة",
            "{{ n }} دقيقة",
        ],
        "unit:second": [
            "{{ n }} ثانية",
            "ثانية",
            "ثانيتين",
            "{{ n }} ثوان",
            "{{ n }} ثانية",
            "{{ n }} ثانية",
        ],
    }
    rows = list(csv.reader(sheet.read_text("utf-8-sig").splitlines(keepends=True)))
    for row in rows:
        context, _, plural = row[0].rstrip("]").partition("[")
        if context in words:
            row[2] = "{{ مجرور: }} " + words[context][int(plural)] if plural else words[context]
    with sheet.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    assert run("translate", polish, "--import", sheet).exit_code == 0
    assert printed(polish, "ar")["waltz"] == "انتظر لمدة دقيقتين وثانية"
    assert printed(polish, "ar", "duration")["waltz"] == "دقيقتان ثانية"


def test_the_page_is_told_the_forms_of_a_sentence_and_how_it_reads_with_each_plural(started):
    games = cardwright.load(started), cardwright.load(started, "pl")
    by_context = {message.context: message for message in messages(games[0])}

    def offered(context):
        return {
            choice.typed: ([key[0] for key in choice.defined_in], [form.typed for form in choice.forms])
            for choice in form_choices(*games, by_context[context])
        }

    assert offered("waltz.text") == {
        "{{ duration }}": (["unit:minute", "unit:second"], ["{{ duration: biernik }}"])
    }
    assert offered("guard.text") == {
        "{{ labels.start }}": (["label:start"], ["{{ labels.start: miejscownik }}"]),
        "~": (["guard.title"], ["{{ ~: celownik }}"]),
        "[Armor 2?]": (["glossary"], ["[Armor 2: biernik?]"]),
    }
    samples = sample_sentences(*games, by_context["tax.text"])
    assert [(number, text.replace("\u00a0", " ")) for number, text in samples] == [
        (1, "Zapłać 1 monetę Księciu."),
        (2, "Zapłać 2 monety Księciu."),
        (5, "Zapłać 5 monet Księciu."),
    ]
    assert sample_sentences(*games, by_context["tax.title"]) == []


def test_the_notes_say_where_a_form_goes_and_offer_unicodes_cases(started):
    notes = {entry.msgctxt: entry.comment for entry in polib.pofile(str(started / "locales/pl.po"))}
    notes = {context: " ".join(note.split()) for context, note in notes.items()}
    assert "write {{ cards.duke.title: NAME }}, and define the form NAME in duke.title" in notes["tax.text"]
    assert "{{ NAME: }}" in notes["duke.title"]
    assert "{{ NAME: }}" not in notes["tax.title"]
    assert "for 1: {{ accusative: }} {{ n }} minutę" in notes["unit:minute"]
