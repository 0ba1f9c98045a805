"""Grids, hexes, maps, loops and spirals, and games with several boards."""

import itertools
import json
import math
import re

import polib
import pytest
from pdfs import filled_patches, page_texts
from support import REPOSITORY, only_problem, small_game, write

import cardwright

DOTS = """
    size: ["{{ board.width + 40 }}", "{{ board.height + 40 }}"]
    front:
      - {repeat: LIST, shape: rect, box: ["{{ item.x + 19 }}", "{{ item.y + 19 }}", 2, 2], fill: "#0000ff"}
"""
FORESTS = "{kind: hex, legend: {F: {label: Forest, color: green}}, rows: [FF., .FF]}"
TWO_PLACES = "kind: map\nplaces: {A: [0, 0], B: [50, 0]}\n"


def game_with(folder, board, layout=None, more=""):
    own = ", layout: look.yaml" if layout else ""
    game = small_game(folder / "game", "- title: Go", more=f"board: {{file: board.yaml{own}}}\n{more}")
    write(game / "board.yaml", board)
    if layout:
        write(game / "look.yaml", layout)
    return game


def middles(folder, board, things):
    """Where the poster shows each of `things`, in millimetres from the board's top left."""
    cardwright.build(game_with(folder, board, DOTS.replace("LIST", f'"{things}"')), out=folder)
    patches = filled_patches(folder / "game/en/board-poster.pdf")["#0000ff"]
    return [(patch.left - 19, patch.top - 19) for patch in patches]


ROW = 20 * math.sqrt(3) / 2
TIP = 20 / math.sqrt(3)


@pytest.mark.parametrize(
    ("kind", "expected"),
    [
        ("grid", [(10, 10), (30, 10), (30, 30), (50, 30)]),
        ("hex", [(10, TIP), (30, TIP), (40, TIP + ROW), (60, TIP + ROW)]),
        ("hex, top: flat", [(TIP, 10), (TIP + ROW, 20), (TIP + ROW, 40), (TIP + 2 * ROW, 30)]),
    ],
)
def test_cells_lie_where_their_letters_are(tmp_path, kind, expected):
    board = f"{{kind: {kind}, cell: 20, legend: {{F: {{}}}}, rows: [F F ., .FF]}}"
    assert middles(tmp_path, board, "board.cells") == [pytest.approx(each, abs=0.02) for each in expected]


@pytest.mark.parametrize(("kind", "count"), [*itertools.product(["loop", "spiral"], [1, 7, 60])])
def test_a_loop_closes_and_no_squares_of_it_or_a_spiral_touch(tmp_path, kind, count):
    board = f"{{kind: {kind}, zones: [squares: [{', '.join('.' * count)}]]}}"
    stops = middles(tmp_path, board, "[track.start] + track.squares + [track.finish]")
    assert len(stops) == count + 2
    if kind == "loop":
        assert stops[-1] == pytest.approx(stops[0], abs=0.02)
    if count > 1:  # the step is 30 mm along the line, and a square is 24 mm wide
        assert all(24 < math.dist(*pair) < 30.5 for pair in itertools.pairwise(stops))
    assert all(math.dist(*pair) > 24 for pair in itertools.combinations(stops[1:], 2))


def test_places_take_millimetres_or_shares_of_the_map(tmp_path):
    board = "{kind: map, size: [200, 100], places: {A: [25%, 60%], B: {at: [12cm, 30]}}}"
    expected = [pytest.approx(each, abs=0.02) for each in [(50, 60), (120, 30)]]
    assert middles(tmp_path, board, "board.places") == expected


@pytest.mark.parametrize(
    ("board", "id", "line", "words"),
    [
        ("kind: hexes\nrows: [F]", "bad-value", 1, "`hex`"),
        ("legend: {F: Forest}\nrows: [F]", "bad-board", 2, "needs a `kind`"),
        ("kind: grid\nlegend: {F: Forest}\nrows:\n- FF\n- Ff", "bad-board", 5, "did you mean `F`?"),
        ("kind: grid\nlegend: {F: Forest}\nrows:\n- FF\n- F", "uneven-rows", 5, "row 2 has 1 cell"),
        ("kind: grid\nlegend: {F: Forest}\nrows:\n- FF\n- ##F", "bad-board", 5, "in quotes"),
        ("kind: grid\nlegend: {F: Forest}\nrows: [..]", "bad-board", 3, "no cells"),
        ("kind: grid\nrows: [F]\nlegend: {F: {color: gren}}", "bad-value", 3, "green"),
        ("kind: grid\nrows: [F]\nlegend: {F: {colour: red}}", "board-field", 3, "`color`"),
        ("kind: grid\nrows: [F]\nlegend: {F: {icon: treees}}", "unknown-icon", 3, "`trees`"),
        (f"kind: hex\nlegend: {{F: A}}\nrows: [{'F' * 2501}]", "too-large", 3, "2,500"),
        (f"kind: hex\nlegend: {{F: A}}\nrows: [{'F' * 100}]", "too-large", 1, "2,800 ×"),
        ("kind: loop\nzones: [squares: [a, b]]\nshortcuts: [{from: 1, to: 3}]", "bad-board", 3, "to 2"),
        (TWO_PLACES + "links: [[A, b]]", "bad-board", 3, "did you mean `B`?"),
        (TWO_PLACES + "links: [{from: A, to: B, kind: sea}]", "bad-board", 3, "no `sea`"),
        (TWO_PLACES + "size: [40, 40]", "bad-board", 2, "off the map"),
        (TWO_PLACES + "size: [90, 40]\npicture: ../sea.png", "bad-picture", 4, "sea.png"),
        ("kind: map\nplaces: {A: [1, 1], B: [2, 1]}", "places-overlap", 2, "`B` covers part of `A`"),
    ],
)
def test_a_fault_is_reported_at_its_line(tmp_path, board, id, line, words):
    problem = only_problem(game_with(tmp_path, board))
    assert (problem.id, problem.span.file.name, problem.span.line) == (id, "board.yaml", line)
    assert words in problem.message + problem.hint


@pytest.mark.parametrize(
    ("links", "cut_off"),
    [
        ("[]", ""),
        ("[[A, B, C, D]]", ""),
        ("[[B, C, D]]", "A"),
        ("[[A, B], [C, D]]", "CD"),
        ("[[A, B], {from: B, to: C, one-way: true}, {from: D, to: C, one-way: true}]", "D"),
    ],
)
def test_a_place_that_cannot_be_reached_is_reported(tmp_path, links, cut_off):
    places = "{A: [0, 0], B: [50, 0], C: [0, 50], D: [50, 50], Deck: {at: [120, 20], size: [66, 92]}}"
    found = cardwright.check(game_with(tmp_path, f"{{kind: map, places: {places}, links: {links}}}"))
    assert [(each.id, each.message[1]) for each in found] == [("unreachable-place", name) for name in cut_off]


def test_one_run_reports_every_bad_colour_and_icon(tmp_path):
    board = "legend: {a: {icon: treees}}\nzones:\n- {color: gren, squares: [a]}\n- squares: [color: rde]"
    assert [each.span.line for each in cardwright.check(game_with(tmp_path, board))] == [1, 3, 4]


def test_a_layout_for_a_track_is_refused_once_for_a_grid(tmp_path):
    problem = only_problem(game_with(tmp_path, FORESTS, "extends: basic-board"))
    assert (problem.span.file.name, problem.id) == ("board.yaml", "bad-board")


def test_shortcuts_that_a_layout_leaves_out_are_reported(tmp_path):
    board = "zones: [squares: [a, b, c]]\nshortcuts: [{from: 1, to: 3}]"
    assert only_problem(game_with(tmp_path, board, "extends: basic-board")).id == "hidden-shortcuts"


@pytest.mark.parametrize("ink", ["full", "low"])
def test_the_manuals_boards_print_their_words(tmp_path, ink):
    page = (REPOSITORY / "docs/boards.md").read_text("utf-8")
    names = ("island", "goose", "coast", "mat")
    listed = "".join(f"  {name}: {{file: {name}.yaml}}\n" for name in names)
    listed += "  own: {file: own.yaml, layout: island-layout.yaml}"
    game = small_game(tmp_path / "game", "- title: Go", more=f"boards:\n{listed}")
    for name, text in re.findall(r"```yaml\n# (?!game)(\S+)\n(.*?)```", page, re.DOTALL):
        write(game / name, text)
    write(game / "own.yaml", "{kind: hex, legend: {F: {cost: 47}}, rows: [FF]}")
    built = cardwright.build(game, out=tmp_path, ink=ink)
    assert built.diagnostics == ()
    posters = [file.path for file in built.files if file.path.stem.endswith("poster")]
    printed = {path.stem.split("-")[1]: " ".join(page_texts(path)[0].split()) for path in posters}
    assert all(words in printed["island"] for words in ("Mountain", "Take one wood.", "D3"))
    assert all(words in printed["goose"] for words in ("Farm", "The old bridge", "Move again"))
    assert all(words in printed["coast"] for words in ("Gull Point", "2 days", "Pay one coin."))
    assert all(words in printed["mat"] for words in ("Your camp", "Face up"))
    assert printed["own"].count("47") == 2


def test_every_board_is_translated_and_reprinted_on_its_own(tmp_path, run):
    game = game_with(tmp_path, FORESTS, more="boards: {mat: {file: mat.yaml}}")
    write(game / "mat.yaml", "{kind: map, places: {Harbour: [0, 0]}}")
    assert run("translate", game, "--lang", "fr").exit_code == 0
    catalog = polib.pofile(game / "locales/fr.po")
    for entry in catalog:
        entry.msgstr = {"Forest": "Forêt", "Harbour": "Port"}.get(entry.msgid, entry.msgid)
    catalog.save()
    cardwright.build(game, out=tmp_path / "out")
    folder = tmp_path / "out/game/fr"
    assert page_texts(folder / "board-poster.pdf")[0].count("Forêt") == 5  # four cells and the legend
    assert "Port" in page_texts(folder / "board-mat.pdf")[0]
    assert json.loads((folder / "manifest.json").read_text())["parts"].keys() == {
        "board.pdf",
        "board-mat.pdf",
    }

    write(game / "mat.yaml", "{kind: map, places: {Harbour: {at: [0, 0], icon: anchor}}}")
    again = cardwright.build(game, out=tmp_path / "out", changed_since=tmp_path / "out")
    changed = {file.path.name for file in again.files if not file.unchanged}
    assert changed == {"board-mat.pdf", "board-mat-poster.pdf"}


def test_a_pawn_goes_round_a_loop_and_takes_its_shortcut(tmp_path):
    board = "{kind: loop, zones: [squares: [., ., ., .]], shortcuts: [{from: 1, to: 3}]}"
    game = game_with(tmp_path, board, more="rules: rules.yaml")
    rules = """
        format: 1
        players: 2
        counters: {pawn: {per-player: true, pawn: true}}
        steps:
          - turns: [{roll: 6, as: die}, add: {pawn: die}, set: {pawn: "track[pawn].to"}]
    """
    write(game / "rules.yaml", rules)
    # Five squares with the start. Seat 1: 4, then past the start to 1, and on to 3. Seat 2: 2, then 0.
    moves = ["1 roll 4", "2 roll 2", "1 roll 2", "2 roll 3"]
    path = write(tmp_path / "lap.yaml", f"game: {game}\nmoves: {moves}\nexpect: {{pawn: [3, 0]}}")
    assert cardwright.replay(path) == {path: []}
