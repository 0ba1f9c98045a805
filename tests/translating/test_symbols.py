"""A game's own symbols and keywords, as they print, and as translators meet them."""

import pytest
import yaml
from pdfs import page_texts
from support import only_problem, small_game, write

import cardwright

SYMBOLS = {
    "{R}": ":flame:",
    "{R}{R}": ":sun:",
    "{#}": "<badge>{{ n }}</badge>",
    "#[shield]": "<badge=shield>{{ n }}</badge>",
    "{0}": "free",
    "#$": "{{ coins(n) }}",
    "d#": ":dice-{{ n }}:",
    "[credit]": ":coins:",
    "❤\ufe0f": ":heart:",
    "%n": "<br>",
    ",,": ",",
    "-": "–",
    "/": " or ",
    "~": "{{ title }}",
    "HP": ":heart:",
    "@": "%n",
    "[b]": "<b>",
    "[/b]": "</b>",
}
KEYWORDS = {
    "Flying": "Only [Flying] can block it.",
    "Armor": {"reminder": "Prevent {{ n }} damage.", "style": "italic"},
    "Bribe": "Pay {{ coins(n) }}.",
    "Immune to": None,
}
COINS = {"coins": {"one": "{{ n }} coin", "other": "{{ n }} coins"}}
LAYOUT = "format: 1\nsize: poker\nfront: [{text: '%s', box: [5, 5, 53, 75]}]"


def game_of(folder, *cards, layout=None, **more):
    more = {"symbols": SYMBOLS, "keywords": KEYWORDS, "counted": COINS} | more
    written = yaml.safe_dump(more, allow_unicode=True).replace("null", "")
    cards = [{"id": f"c{at}", "title": "Imp", **card} for at, card in enumerate(cards)]
    return small_game(folder, yaml.safe_dump(cards), layout, written)


def printed(game, tmp_path, file="cards.pdf", language="en"):
    cardwright.build(game, out=tmp_path / "out", languages=[language])
    return " ".join(page_texts(next((tmp_path / "out").rglob(file))))


def test_what_the_designer_types_becomes_card_text(tmp_path):
    expected = {
        "Pay {R}.%nDraw,, then stop": "Pay :flame:.\nDraw, then stop",
        "{R}{R}{R}": ":sun::flame:",  # longest first
        "{0}": "free",
        "1$ or 12$ or {{ cost }}$": "1 coin or 12 coins or 3 coins",
        "Roll d6, not d": "Roll :dice-6:, not d",
        "Gain[credit]now": "Gain:coins:now",
        "❤ ❤\ufe0f": ":heart: :heart:",
        "{{ cost - 1 }} {{ '{R}' }}": "2 {R}",  # never inside a placeholder
        "@": "%n",  # never read twice
        "<i>a/b</i> :arrow-up: 1-2": "a or b :arrow-up: 1–2",
        "~ has 2HP and CHPS": "Imp has 2:heart: and CHPS",
        "Costs {{ price }}, 1{{ span }}": "Costs :flame:, 1~3",
        "{{ labels.pay }}": "Pay :flame:",
        "[Flying?]": "Flying (Only Flying can block it.)",
        "[armor {{ cost }}?] [Armor]": "Armor 3 (Prevent 3 damage.) Armor",
        "[Bribe 1?] [Bribe X?]": "Bribe 1 (Pay 1 coin.) Bribe X (Pay X coins.)",
        "[Armor [credit]] [Immune to fire]": "Armor :coins: Immune to fire",
    }
    cards = ({"text": text, "cost": 3, "price": "{R}", "span": "~3"} for text in expected)
    game = cardwright.load(game_of(tmp_path, *cards, labels={"pay": "Pay {R}"}))
    assert [card.text.replace("\u00a0", " ") for card in game.cards] == list(expected.values())


def test_a_keyword_has_its_style_and_a_pair_of_symbols_can_be_one(tmp_path):
    (card,) = cardwright.load(game_of(tmp_path, {"text": "[Flying] [Armor] [b]now[/b]"})).cards
    styles = {run.text: (run.bold, run.italic) for run in card.texts["text"].runs if run.text.strip()}
    assert styles == {"Flying": (True, False), "Armor": (False, True), "now": (True, False)}


def test_symbols_print_in_a_field_and_in_a_layouts_own_words(tmp_path):
    game = game_of(tmp_path / "game", {"cost": "2$/1$"}, layout=LAYOUT % "Pay,, {{ cost }}")
    assert "Pay, 2 coins or 1 coin" in printed(game, tmp_path)
    assert cardwright.list_cards(game)[0]["cost"] == "2$/1$"


def test_a_layout_can_go_through_the_keywords(tmp_path):
    item = "{repeat: keyword_list, if: item.reminder, text: '{{ item.name }} = {{ item.reminder }}'}"
    layout = f"format: 1\nsize: poker\nfront: [{{box: [5, 5, 53, 75], stack: [{item}]}}]"
    page = printed(game_of(tmp_path / "game", {}, layout=layout), tmp_path)
    assert "Armor X = Prevent X damage. Bribe X = Pay X coins. Flying = Only" in page
    assert "Immune" not in page


def test_symbols_print_in_an_effects_text(tmp_path):
    game = game_of(tmp_path, {"text": "{{ effect }}", "effect": {"gain": 2}, "copies": 9}, rules="rules.yaml")
    write(
        game / "rules.yaml",
        """
        format: 1
        players: 2
        effects:
          gain: {text: "Gain {{ amount }}[credit].", do: [{add: {score: amount}}]}
        counters: {score: {per-player: true}}
        steps: [{add: {score: 1}}]
        """,
    )
    assert cardwright.load(game).cards[0].text == "Gain 2:coins:."


@pytest.mark.parametrize(
    ("card", "id", "words"),
    [
        ({"text": "Pay {Q}."}, "unknown-symbol", "`{Q}` is no symbol"),
        ({"cost": "{Q}"}, "unknown-symbol", "`{Q}` is no symbol"),
        ({"text": "[Armour 2]"}, "unknown-symbol", "did you mean the keyword `Armor`?"),
        ({"text": "[b]Now"}, "stray-markup", "`<b>`"),
        ({"text": "[Armor?]"}, "bad-expression", "`[Armor 2?]`"),
        ({"text": "[Armor 2]", "armor": 3}, "doubtful-figure", "`armor: 3`"),
        ({"text": "Costs 2[credit].", "credit": 3}, "doubtful-figure", "`credit: 3`"),
        ({"text": "Block 2[shield].", "shield": 3}, "doubtful-figure", "`shield: 3`"),
        ({"text": "Deal {2} damage.", "damage": 3}, "doubtful-figure", "`damage: 3`"),
    ],
)
def test_a_slip_is_reported(tmp_path, card, id, words):
    game = game_of(tmp_path, card, checks={"unused-field": "off"})
    problem = only_problem(game)
    assert (problem.id, words in f"{problem.message} {problem.hint}") == (id, True)


def test_a_reminder_that_holds_itself_is_refused(tmp_path):
    problem = only_problem(game_of(tmp_path, {"text": "Hi"}, keywords={"Echo": "See [Echo?]"}))
    assert "quoting itself" in problem.message


def test_symbols_cannot_make_a_text_of_any_length(tmp_path):
    problem = only_problem(game_of(tmp_path, {"text": "§" * 9000}, symbols={"§": "<b></b>" * 70}))
    assert "with its symbols, this text is over" in problem.message


@pytest.fixture
def french(job):
    cards = "[Flying], [Armor 2?]", "Pay {2}{R},, then%nrest. [Immune to fire]", "{{ keyword_list }}"
    game = game_of(job.folder, *({"text": text} for text in cards), rulebook={"file": "rules.md"})
    write(game / "rules.md", "- {{ keyword_list }}")
    job.translate("--lang", "fr")
    po = job.path("fr").read_text("utf-8")
    terms = {
        "Flying": "Vol",
        "Armor": "Protection | Protégé",
        "Bribe": "Corruption",
        "Immune to": "Insensible",
    }
    for source, own in terms.items():
        po = po.replace(f'msgid "{source}"\nmsgstr ""', f'msgid "{source}"\nmsgstr "{own}"')
    job.path("fr").write_text(po, "utf-8")
    words = {
        "reminder:Flying": "Seul [Flying] le bloque.",
        "reminder:Armor": "Évite {{ n }} dégâts.",
        "reminder:Bribe": "Payez {{ coins(n) }}.",
        "counted:coins": ["{{ n }} pièce", "{{ n }} pièces"],
        "c1.text": "Payez {2}{R} et dormez. [Immune to au feu]",
    }
    job.fill(words | dict.fromkeys(("game:title", "c0.title", "c1.title", "c2.title"), "Lutin"), "fr")
    return job


def test_a_keyword_is_translated_once_and_listed_in_the_languages_order(french, tmp_path):
    assert "c0.text" not in french.entries("fr")
    assert french.problems() == []
    texts = {id: " ".join(card["text"].split()) for id, card in french.printed("fr").items()}
    assert texts["c0"] == "Vol, Protection 2 (Évite 2 dégâts.)"
    assert texts["c1"].endswith(":flame: et dormez. Insensible au feu")
    listed = [
        "Corruption X : Payez X pièces.",
        "Insensible",
        "Protection X : Évite X dégâts.",
        "Vol : Seul Vol le bloque.",
    ]
    assert texts["c2"] == " ".join(listed)
    assert " • ".join(listed) in printed(french.folder, tmp_path, "rules.pdf", "fr")


def test_a_translator_is_told_what_each_symbol_means(french):
    notes = " ".join(french.entries("fr")["c1.text"].comment.split())
    assert "{R} prints the icon “flame”. Keep it" in notes
    assert "%n stands for a new line" in notes
    assert "Translate only what follows its name" in notes


@pytest.mark.parametrize(
    ("own", "id", "words"),
    [
        ("Payez {2}. [Immune to au feu]", "changed-symbol", "lacks `{R}`"),
        ("Payez {3}{R}. [Immune to au feu]", "changed-symbol", "has `{3}` in place of `{2}`"),
        ("Payez {2}{R}. [Insensible au feu]", "changed-symbol", "lacks `[Immune to …]`"),
        ("Payez {2}{R}. [Immune to {{ id }}]", "unknown-placeholder", "`{{ id }}`"),
    ],
)
def test_a_translation_must_keep_its_symbols(french, own, id, words):
    french.fill({"c1.text": own}, "fr")
    [problem] = french.problems()
    assert (problem["id"], words in problem["message"]) == (id, True)


def test_the_pseudo_language_keeps_symbols_and_accents_keywords(tmp_path):
    (card,) = cardwright.load(game_of(tmp_path, {"text": "Gain 2[credit]. [Armor 2]"}), "pseudo").cards
    assert "2:coins:" in card.text
    assert "Á" in card.text


def test_quotes_and_apostrophes_print_curly_but_for_measures_and_code(tmp_path):
    expected = {
        'Say "hello" twice.': "Say “hello” twice.",
        "It's the dogs' 'big day', isn't it?": "It’s the dogs’ ‘big day’, isn’t it?",
        "The '90s rock 'n' roll, **Al**'s": "The ’90s rock ’n’ roll, Al’s",
        'Move 5" or 1½", jump 6\' or 5\'10".': None,
        "print(\"hi\", 'x')": None,
        "Type `echo 'a' \"b\"`": None,
    }
    cards = yaml.safe_dump([{"text": text} for text in expected])
    game = small_game(tmp_path / "game", cards, LAYOUT % "{{ text }}")
    page = printed(game, tmp_path)
    assert [each for typed, curly in expected.items() if (each := curly or typed) not in page] == []
    assert cardwright.list_cards(game)[1]["text"] == "It's the dogs' 'big day', isn't it?"
