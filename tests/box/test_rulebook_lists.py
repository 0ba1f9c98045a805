"""A rulebook's nested lists, lists of cards, links, and pictures of boards and pieces."""

import re

import pytest
from pdfs import bounds_of, page_texts, place_of
from support import small_game, write

import cardwright

CARDS = """
    - {id: lantern, title: Lantern, cost: 2, tags: [tool]}
    - {id: rope, title: Rope, cost: 7}
    - {id: owl, title: Owl}
    - {id: draft, title: Draft, cost: 9, copies: 0}
"""
MORE = """
    rulebook: {file: rules.md}
    board: {file: board.yaml, layout: red.yaml}
    boards: {mat: {file: board.yaml, layout: red.yaml}}
    pieces: {pawn: {layout: pawn.yaml}}
"""


@pytest.fixture
def game(tmp_path):
    def with_rules(markdown):
        folder = small_game(tmp_path / "trial", CARDS, 'front: [{text: "{{ title }}"}]', MORE)
        write(folder / "rules.md", markdown)
        write(folder / "board.yaml", "{kind: grid, legend: {F: {}}, rows: [FF]}")
        write(folder / "red.yaml", "size: [400, 200]\nfront: [{shape: rect, fill: red}]")
        write(folder / "pawn.yaml", "size: [20, 30]\nfront: [{shape: rect, fill: blue}]")
        return folder

    return with_rules


def rules_of(folder, language="en", **options):
    cardwright.build(folder, out=folder.parent / "out", **options)
    return folder.parent / f"out/trial/{language}/rules.pdf"


def text_of(rules):
    return unspaced(page_texts(rules)[0].removeprefix("Trial "))


def unspaced(text):
    """A PDF reader only guesses at the spaces between a marker, a cell and its neighbour."""
    return text.replace(" ", "")


def links_of(rules):
    """Each link's address, and its left, top, right and bottom in millimetres on A4."""
    found = []
    for entry in re.findall(r"<<\s*/A <<.*?/Type /Annot", rules.read_bytes().decode("latin-1"), re.DOTALL):
        left, bottom, right, top = (
            float(each) * 25.4 / 72 for each in re.search(r"/Rect \[(.*?)\]", entry)[1].split()
        )
        found.append((re.search(r"/URI \((.*)\)", entry)[1], (left, 297 - top, right, 297 - bottom)))
    return found


@pytest.mark.parametrize("name", ["main", "mat"])
def test_a_board_is_as_wide_as_the_column_and_a_piece_no_larger_than_life(game, name):
    rules = rules_of(game(f"![Set-up](board:{name})\n\n![](piece:pawn)"))
    for colour, size in (((255, 0, 0), (82.5, 41.25)), ((0, 0, 255), (20, 30))):
        left, top, right, bottom = bounds_of(rules, colour)
        assert (right - left, bottom - top) == pytest.approx(size, abs=0.5)


def test_each_list_inside_another_is_indented_and_numbered_apart(game):
    rules = rules_of(game("1. Ba\n   1. Bb\n      - Bc\n   2. Bd\n\n   Be\n2. Bf"))
    assert text_of(rules) == unspaced("1. Ba 1. Bb • Bc 2. Bd Be 2. Bf")
    lefts = [place_of(rules, f"B{letter}", loose=True).left % 91.5 for letter in "abcdef"]  # 2 columns
    assert lefts == pytest.approx([18 + 5.5 * depth for depth in (1, 2, 3, 2, 1, 1)], abs=0.2)


@pytest.mark.parametrize(
    ("markdown", "prints"),
    [
        ("- {% for card in decks.main %} {{ card.title }}", "• Lantern • Rope • Owl"),
        ("{% for c in cards if c.cost > 2 %}{{ c.title }}: {{ c.cost }}{% endfor %}", "Rope: 7"),
        ("1. A\n2. {% for c in cards if c.cost %} {{ c.id }}\n3. Z", "1. A 2. lantern 3. rope 4. Z"),
        ("1. A\n2. {% for c in cards if c.id == 'x' %} {{ c.id }}\n3. Z", "1. A 2. Z"),
        (
            "| A | B |\n|-|-|\n| {% for c in cards if c.cost %} {{ c.id }} | {{ c.cost }} |",
            "A B lantern 2 rope 7",
        ),
        ("{% for c in cards if 'tool' in c.tags %} ![](card:{{ c.id }}) Tool", "Lantern Tool"),
    ],
)
def test_a_list_is_made_from_the_cards_in_the_box(game, markdown, prints):
    assert text_of(rules_of(game(markdown))) == unspaced(prints)


def test_a_link_prints_its_address_and_opens_it(game):
    rules = rules_of(game("[The **FAQ**](https://x.example/a?b=*c*&d) or <me@y.example>, [top](#top)"))
    assert text_of(rules) == unspaced("The FAQ (x.example/a?b=*c*&d) or me@y.example, top")
    links = links_of(rules)
    assert [address for address, _ in links] == ["https://x.example/a?b=*c*&d", "mailto:me@y.example"]
    for (_, (left, top, right, bottom)), word in zip(links, ("x.example", "me@"), strict=True):
        letter = place_of(rules, word)
        assert left == pytest.approx(letter.left, abs=1.5)
        assert top < letter.top < letter.bottom < bottom
        assert 15 < right - left < 40


def test_an_address_wider_than_a_column_breaks_and_stays_whole(game):
    address = "https://x.example/d/" + "W1" * 40
    rules = rules_of(game(f"<{address}>"))
    assert text_of(rules).replace("\u200b", "") == address.removeprefix("https://")
    addresses = [each for each, _ in links_of(rules)]
    assert len(addresses) > 1  # one for each line
    assert set(addresses) == {address}


@pytest.mark.parametrize("address", ["javascript:alert", "file:///notes.txt", "other.md", "www.example.com"])
def test_any_other_address_is_text(game, address):
    folder = game(f"See [this]({address}).")
    assert [each.id for each in cardwright.check(folder) if each.span.file.suffix == ".md"] == ["bad-link"]
    rules = rules_of(folder)
    assert (text_of(rules), links_of(rules)) == (f"See[this]({address}).", [])


def test_lists_and_links_are_translated(game, run):
    folder = game(
        "- {% for card in cards if card.cost %} Buy {{ card.title }}.\n  - [Help](https://x.example/?a)"
    )
    run("translate", folder, "--lang", "fr")
    catalog = (folder / "locales/fr.po").read_text(encoding="utf-8")
    for source, french in {
        "Buy {{ card.title }}.": "Achetez {{ card.title }}.",
        "[Help](https://x.example/?a)": "[Aide](https://x.example/fr?a)",
        "Rope": "Corde",
    }.items():
        entry = f'msgid "{source}"\nmsgstr ""'
        assert catalog.count(entry) == 1
        catalog = catalog.replace(entry, f'msgid "{source}"\nmsgstr "{french}"')
    (folder / "locales/fr.po").write_text(catalog, encoding="utf-8")
    rules = rules_of(folder, "fr", languages=["fr", "pseudo"])
    assert text_of(rules) == unspaced("• Achetez Lantern. • Achetez Corde. – Aide (x.example/fr?a)")
    assert [address for address, _ in links_of(rules)] == ["https://x.example/fr?a"]
    assert [address for address, _ in links_of(rules.parent.parent / "pseudo/rules.pdf")] == [
        "https://x.example/?a"
    ]


@pytest.mark.parametrize(
    ("markdown", "id", "says"),
    [
        ("![](board:matt)", "bad-picture", "did you mean `mat`?"),
        ("![](piece:pwan)", "bad-picture", "did you mean `pawn`?"),
        ("- - - - - Deep", "bad-rulebook", "indent this one less"),
        ("{% for card in cards %}", "bad-rulebook", "on one line"),
        ("Then {% for card in cards %} a", "bad-rulebook", "on one line"),
        ("{% for card in decks.mian %} a", "bad-expression", "did you mean `main`?"),
        ("{% for card in cards if card.cots %} a", "bad-expression", "did you mean `cost`?"),
        ("{% for card in cards %} {{ card.titel }}", "bad-expression", "did you mean `title`?"),
        (
            "{% for c in cards if c.cost > 2 or c.id == 'owl' %} a",
            "bad-expression",
            "`(c.cost | default(0))`",
        ),
        ("{% for card in 3 %} a", "bad-expression", "`decks.NAME`"),
    ],
)
def test_a_mistake_is_one_error_on_its_line(game, markdown, id, says):
    [problem] = (
        each for each in cardwright.check(game(f"Fine.\n\n{markdown}")) if each.span.file.suffix == ".md"
    )
    assert (problem.id, problem.span.line) == (id, 3)
    assert says in problem.hint


def test_the_site_has_the_same_lists_links_and_diagram(game, run, tmp_path):
    folder = game(
        "![Mat](board:mat)\n\n- [Help](https://x.example/?a&b)\n  - {% for c in cards %} Buy {{ c.id }}"
    )
    assert run("export", folder, "--to", "web", "--out", tmp_path / "site").exit_code == 0
    html = "".join(path.read_text(encoding="utf-8") for path in (tmp_path / "site").rglob("*.html"))
    assert re.findall(r'aria-level="2">.*?Buy (\w+)', html) == ["lantern", "rope", "owl"]
    assert '<a href="https://x.example/?a&amp;b"' in html
    assert re.search(r"<img [^>]*><figcaption>Mat<", html)
