"""CSV and TSV files as people and programs save them, and how their columns are chosen."""

import json
import pickle

import pytest
from support import only_problem, write

import cardwright

CLEAN = 'title,text,copies\nÉté,"Avancez d’une case, puis rejouez.",2\nCœur,"Dites ""oui"" ;\npiochez.",1\n'
CARDS = [("Été", "Avancez d’une case, puis rejouez.", 2), ("Cœur", "Dites “oui” ;\npiochez.", 1)]


def separated(sign):
    return CLEAN.replace(", ", "\0").replace(",", sign).replace("\0", ", ")


@pytest.fixture
def table(tmp_path):
    def saved(content, name="deck.csv", **choices):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return cardwright.card_file(tmp_path / name, **choices)

    return saved


def cards(source, *fields):
    fields = fields or ("title", "text", "copies")
    return [tuple(card.get(field) for field in fields) for card in cardwright.list_cards(source)]


def told(source, severity="note"):
    return " ".join(f"{d.message} {d.hint}" for d in cardwright.check(source) if d.severity == severity)


SAVED = {
    "clean": CLEAN,
    "semicolons": separated(";"),
    "tabs": separated("\t"),
    "bars": separated("|"),
    "spaces after commas": separated(", "),
    "declared separator": "sep=;\n" + separated(";"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.rstrip(),
    **{name: CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "cp1252", "mac_roman")},
    "French Excel": ("Mes cartes;;\n;;\n" + separated(";").replace("2\n", "2\n;;\n")).encode("cp1252"),
    "a title that is a column name": "Cartes\n\n" + CLEAN,
    "a preamble": "Exported,2024-01-05,,\nBy,me\n" + CLEAN,
    "a group header": "Face,,Print\n" + CLEAN,
    "a repeated header": CLEAN.replace("Cœur", "title,text,copies\nCœur"),
    "a total": CLEAN + "Total,,3\n",
    "a bare total": CLEAN + ",,3\n",
    "empty columns": CLEAN.replace("copies\n", "copies,,\n").replace("2\n", "2,,\n"),
    "2.0": CLEAN.replace("2\n", "2.0\n"),
    "2,0": separated(";").replace("2\n", "2,0\n"),
    "2.00E+00": CLEAN.replace("2\n", "2.00E+00\n"),
    "2x": CLEAN.replace("2\n", " 2x \n"),
    "no count": CLEAN.replace(",1\n", ",\n"),
    **{
        header: CLEAN.replace("title,text,copies", header)
        for header in (
            "NAME,Description,QTY",
            "Nom,Effet,Nombre",
            "Nombre,Texto,Cantidad",
            "Titel ,Text:,Anz.",
            "Card Name,Card Text,# of Copies",
            "Word,Question,Number in deck",
            "Name,Vorderseite,Anzahl im Deck",
        )
    },
}


@pytest.mark.parametrize("way", SAVED)
def test_every_way_of_saving_gives_the_same_cards(table, way):
    assert cards(table(SAVED[way])) == CARDS


@pytest.mark.parametrize(
    ("cell", "text"),
    [('"Run!" she said', "“Run!” she said"), ('a 5" disc', 'a 5" disc'), (r'"say \"hi\""', "say “hi”")]
    + [('="007"', "007")]
    + [(typed, typed) for typed in ("No", "010", "1.10", "2:1", "2024-13-01", "* a", "#1 fan", "=1+1")],
)
def test_a_cell_prints_as_typed(table, cell, text):
    assert cards(table(f"title\ttext\nA\t{cell}\n", "deck.tsv"), "text") == [(text,)]


def test_one_column_is_not_cut_at_its_commas(table):
    assert cards(table("Text\nRun, then hide.\nWait, then run.\n"), "text")[1] == ("Wait, then run.",)


@pytest.mark.parametrize("cell", ["90 s", "1:30", "01:30", "1 min 30", "1,5 minutes", "00:01:30", "90 Sek."])
def test_durations(table, cell):
    assert cards(table(f"title;Durée\nA;{cell}\n"), "duration") == cards(
        table("title;Duration (s)\nA;90\n"), "duration"
    )


@pytest.mark.parametrize(
    ("content", "line", "words"),
    [
        ("title,copies\nA,40514051\n", 2, "at most 1,000, not 40514051 (row 2, column B `copies`)"),
        ('title,text,qty\nA,"x\ny",1\nB,z,many\n', 4, "(row 3, column C `qty`)"),
        ("title;copies\nA;1.000\n", 2, "may mean 1000 or 1"),
        ("title,duration\nA,01:30:00\n", 2, "`1 h 30 min` or `1 min 30 s`"),
        ("title,duration\nA,5\n", 2, "a number and a unit"),
        ("title,text\nA,Run, then hide.\nB,Wait.\n", 2, 'put "quotes" round a text that holds `,`'),
        ('title,text\nA,"Run\nB,Wait\n', 2, "never closed"),
        ("title,cost\nA,#DIV/0!\n", 2, "gives the error"),
        ("title\nПривет мир\n".encode("cp1251"), 2, "encoding cannot be told"),
        ("title\nカードを引く\n".encode("shift_jis"), 2, "encoding cannot be told"),
        ("title\n抽一张牌\n".encode("gbk"), 2, "encoding cannot be told"),
        ("title\n카드를 뽑는다\n".encode("euc_kr"), 2, "encoding cannot be told"),
        ("title\nÉté\n".encode() + b"caf\xe9\n", 3, "not UTF-8"),
        ("Foo,Bar\nA,1\n", 1, "--map title=Foo"),
        ("0,Normal\n1,Fairy\n", 1, "--map title=2"),
        ("0,Type\n1,Fairy\n", 1, "may be the header or a card"),
        ("title,text\n", 1, "no card"),
        ("", 1, "no card"),
    ],
)
def test_what_is_wrong_or_ambiguous_names_its_cause(table, content, line, words):
    (problem,) = [each for each in cardwright.check(table(content)) if each.severity == "error"]
    assert problem.span.line == line
    assert words in f"{problem.message} {problem.hint}"


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("title,Copys\nA,2\n", "meant as `copies`"),
        ("title,text,text\nA,b,c\n", "two columns are named `text`"),
        ("title,copies\nA,1\n,3\n", "prints blank cards"),
        ("title\nÃ‰tÃ©\n", "once opened in another encoding"),
        ("title,color\nA,Cœur\nB,Pique\nC,Trèfle\n", "not taken for `color`"),
    ],
)
def test_what_is_doubtful_is_a_warning(table, content, words):
    assert words in told(table(content), "warning")


def test_an_id_is_not_a_count(table):
    source = table("id,title,No\n4051,Rope,7\n#12 b,Lamp,8\n")
    assert cards(source, "id", "copies") == [("4051", 1), ("12-b", 1)]


def test_the_columns_used_and_unused_are_named(table):
    notes = told(table("Name,Qty,Victory points,Deck,\nA,2,3,Red,stray\n"))
    assert "title from `Name`, copies from `Qty`" in notes
    assert "`Deck`, E are not printed" in notes


def test_a_column_that_a_text_quotes_is_no_count(table):
    source = table("Name,Text,Amount\nMine,{{ name }} gives {{ amount + 1 }}.,4\n")
    assert cards(source) == [("Mine", "Mine gives 5.", 1)]


def test_icons_of_another_set_do_not_stop_the_build(table):
    source = table("Type,Icone,Texte\nTitre,,Titre\nCarte,Direction-signs,Merci\nCarte,crossroad,Bravo\n")
    assert cards(source, "text", "icon") == [("Titre", None), ("Merci", None), ("Bravo", None)]
    assert not told(source, "error")


def test_lists_and_inner_keys(table):
    source = table('title,tags,each.level\nA,"fire, air","1, 2"\n')
    assert cards(source, "id", "tags", "level") == [("a-1", ["fire", "air"], 1), ("a-2", ["fire", "air"], 2)]


@pytest.mark.parametrize("column", ["Bar", "bar", 2, "B"])
def test_a_map_takes_a_name_a_number_or_a_letter(table, column):
    assert cards(table("Title,Bar\nx,y\n", map={"title": column}), "title") == [("y",)]


def test_a_table_without_a_header_loses_no_card(table):
    assert cards(table("0,Normal\n1,Fairy\n", map={"title": 2}), "title") == [("Normal",), ("Fairy",)]
    doubtful = "Rope,Climb\nLamp,See\n"
    assert len(cards(table(doubtful, map={"title": 1}))) == 2
    assert "--header 1" in told(table(doubtful, map={"title": 1}), "warning")
    assert not told(table(doubtful, map={"title": 1}, header=0), "warning")
    assert cards(table(doubtful, map={"title": 1}, header=1), "title") == [("Lamp",)]


@pytest.mark.parametrize(
    ("choices", "words"),
    [
        ({"map": {"title": "Nomm"}}, "did you mean `Nom`?"),
        ({"map": {"title": 9}}, "from 1 to 2"),
        ({"map": {"Nom": "title"}}, "--map title=Nom"),
        ({"map": {"titel": "Nom"}}, "did you mean `title`?"),
        ({"header": 7}, "row 7 is empty"),
    ],
)
def test_a_wrong_choice(table, choices, words):
    assert words in told(table("Nom,Texte\nA,b\n", **choices), "error")


def test_choices_survive_the_way_to_another_process(table):
    source = pickle.loads(pickle.dumps(table("a,b\nx,y\n", map={"title": "b"})))
    assert cards(source, "title") == [("y",)]


def test_the_command_line_takes_the_choices(run, tmp_path):
    write(tmp_path / "in/deck.csv", "Foo,Bar,N\nRope,Climb.,2\n")
    write(tmp_path / "own.yaml", "format: 1\nextends: basic\nsize: square\n")
    choices = ["in/deck.csv", "--map", "title=Foo,text=2", "--map", "copies=C"]
    listed = run("list", *choices, "--format", "json")
    assert [(card["title"], card["copies"]) for card in json.loads(listed.stdout)] == [("Rope", 2)]
    assert "title from `Foo`" in listed.stderr
    assert run("check", *choices, "--strict").exit_code == 0
    assert "2 cards" in run("build", *choices, "--layout", "own.yaml").stdout
    for wrong in (["--map", "title"], ["--layout", "basik"], ["--layout", "none.yaml"]):
        assert run("check", "in/deck.csv", *wrong).exit_code == 2


def test_a_layout_gets_the_columns_that_it_names(tmp_path):
    layout = write(tmp_path / "own.yaml", "format: 1\nfront: [{text: '{{ VP }}'}, {text: '{{ name }}'}]")
    source = cardwright.card_file(write(tmp_path / "a.csv", "Name,VP\nA,3\nB,\n"), layout=layout)
    assert cards(source, "name", "VP") == [("A", 3), ("B", None)]
    assert cardwright.check(source) == []


def test_a_deck_names_any_kind_of_file(tmp_path):
    write(tmp_path / "a.csv", "Foo;Bar\nA;2\n")
    write(tmp_path / "b.json", '[{"Foo": "B", "Bar": 3}]')
    write(tmp_path / "c.yaml", "- {Foo: C, Bar: 4}")
    game = "format: 1\ntitle: T\ndecks:\n  main:\n    cards: [a.csv, b.json, c.yaml]\n"
    game += "    map: {title: Foo, copies: %s}"
    write(tmp_path / "game.yaml", game % "Bar")
    assert cards(tmp_path, "title", "copies") == [("A", 2), ("B", 3), ("C", 4)]
    assert cardwright.check(tmp_path) == []
    write(tmp_path / "game.yaml", game % "Baz")
    assert {(d.span.file.name, d.span.line) for d in cardwright.check(tmp_path)} == {("game.yaml", 6)}


def test_a_rule_set_takes_its_cards_from_a_table(complices):
    rows = "id,Titre,Texte,lasts,effect.do,effect.at\nlent,Lent,Le dé vaut 2 au plus.,2,cap-roll,2\n"
    write(complices.folder / "more.csv", rows)
    complices.replace("game.yaml", "cards: obstacles.yaml", "cards: [obstacles.yaml, more.csv]")
    assert cardwright.list_cards(complices.folder)[-1]["effect"] == {"do": "cap-roll", "at": 2}


@pytest.mark.parametrize(
    "text",
    [
        '[{"title": "\\u00c9t\\u00e9 \\/ \\ud83d\\ude00", "copies": 2.0, "text": null}]',
        '\ufeff{\n\t"cards": [{"Name": "Été / 😀", "qty": "2"},]\n}',
        '{"version": 3, "items": [{"name": "Été / 😀", "count": 2}]}',
    ],
)
def test_json(table, text):
    assert cards(table(text, "deck.json")) == [("Été / 😀", None, 2)]


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        ("[\n {'title': 1}]", (2, 3), "double quotes"),
        ('[{"title": "A"}\n {"title": "B"}]', (2, 2), "missing comma"),
        ('[{"title": "A",\n"title": "B"}]', (2, 1), "on line 1 and on line 2"),
        ('[{"title": "A",\n  "copies": "x"}]', (2, 13), "whole number"),
        ('[{"title": "\\ud83d"}]', (1, 12), "half of a character"),
        ('[{"title": "A"', (1, 15), "ends too soon"),
        ('{"version": 3}', (1, 1), "no list of cards"),
    ],
)
def test_a_slip_in_json(table, text, place, words):
    problem = only_problem(table(text, "deck.json"))
    assert (problem.span.line, problem.span.column) == place
    assert words in f"{problem.message} {problem.hint}"


def test_keys_that_give_no_field_stay_as_they_are(table):
    text = '[{"title": "a", "Nom": "b", "effect": {"do": "draw"}, "Max HP": 3}]'
    source = table(text, "deck.json", map={"title": "Nom"})
    assert cards(source, "title", "title_column", "effect", "Max HP") == [("b", "a", {"do": "draw"}, 3)]


def test_yaml_that_was_written_for_another_tool(table):
    assert cards(table("- {name: A, description: b, qty: 2}", "deck.yaml")) == [("A", "b", 2)]


@pytest.mark.parametrize("heading", ["Wood qty", "Number", "Time"])
def test_a_game_s_own_numbers_are_no_count_and_no_duration(table, heading):
    source = table(f"Name,{heading}\nA,2\nB,3\nC,2\n")
    assert cards(source, "copies", "duration") == [(1, None)] * 3
    assert ("--map copies=Number" in told(source)) == (heading == "Number")


def test_turns_are_no_duration(table):
    assert cards(table("Name,Duration\nA,2 turns\nB,1 round\nC,3 turns\n"), "duration") == [(None,)] * 3


def test_flash_cards_and_cards_that_are_pictures(table):
    assert cards(table("Question,Answer\nchien,dog\n"), "text", "back") == [("chien", "dog")]
    assert cards(table("Front,Qty\na.png,2\n"), "text", "image") == [(None, "a.png")]


def test_a_type_that_is_also_a_column_s_name_makes_no_header(table):
    source = table("Question,Who?\nDare,Sing\nQuestion,Why?\n")
    assert "may be the header or a card" in told(source, "error")
