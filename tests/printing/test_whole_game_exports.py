"""Boards, tokens, pieces and rules in the exports for pictures, shops and Tabletop Simulator."""

import csv
import json
import re
from pathlib import Path

import pytest
from pdfs import page_texts
from PIL import Image
from pypdf import PdfReader
from support import file_at, small_game, write

RED, BLUE = (240, 0, 0), (0, 0, 240)
PLAIN = 'front: [{shape: rect, fill: "#f00000"}]\nback: [{shape: rect, fill: "#0000f0"}]\n'
# A white square of 5 mm shows the scale and the turn.
MARKED = 'front: [{shape: rect, fill: "#f00000"}, {shape: rect, box: [50% - 2.5, 2, 5, 5], fill: white}]\n'
PARTS = """
board: {file: board.yaml, layout: flat.yaml}
boards: {mat: {file: board.yaml, layout: mat.yaml}}
rulebook: {file: rules.md}
pieces: {box: {layout: tuck-box}}
"""


def whole_game(board="[5in, 4in]"):
    game = small_game(Path("toy"), "- {id: a}\n- {id: b}", PLAIN, PARTS)
    write(game / "board.yaml", "zones: [{level: 1, squares: [plain]}]")
    write(game / "flat.yaml", f"size: {board}\n{MARKED}")
    write(game / "mat.yaml", f"size: [3in, 2in]\n{MARKED}")
    write(game / "rules.md", "Draw one.")
    return game


def opened(path_or_url):
    with Image.open(path_or_url if isinstance(path_or_url, Path) else file_at(path_or_url)) as image:
        return image.copy()


def corners(image):
    return {image.getpixel((x, y)) for x in (0, image.width - 1) for y in (0, image.height - 1)}


def left_out(done):
    return re.findall(r"warning\[not-exported\]: the (.*) is left out", done.stderr)


def table(folder="build/toy/en/tts"):
    return json.loads(Path(folder, "toy-en.json").read_text())["ObjectStates"]


def test_png_has_every_part_at_its_own_size_and_keeps_them_when_one_card_is_drawn(run):
    game, folder = whole_game(), Path("build/toy/en/png")
    assert run("export", game, "--to", "png", "--dpi", "20").stderr == ""
    sizes = {"boards/board.png": (100, 80), "boards/board-mat.png": (60, 40), "rules/page-01.png": (165, 234)}
    assert {name: opened(folder / name).size for name in sizes} == sizes
    write(game / "mat.yaml", f"size: [2in, 2in]\n{MARKED}")
    run("export", game, "--to", "png", "--dpi", "20", "--only", "a")
    listed = {part["file"] for part in json.loads((folder / "index.json").read_text())["parts"]}
    assert (listed, (folder / "pieces/box.png").exists()) == ({*sizes, "pieces/box.png"}, True)
    assert opened(folder / "boards/board-mat.png").size == (60, 40)
    assert "png/ is out of date" in run("export", game, "--to", "mpc").stdout
    run("export", game, "--to", "png", "--dpi", "20", "--without", "a")
    assert opened(folder / "boards/board-mat.png").size == (40, 40)


def test_a_board_too_large_for_the_resolution_gets_a_lower_one(run, monkeypatch):
    monkeypatch.setattr("cardwright.write.export.files._MOST_PIXELS_A_PART", 8000)
    done = run("export", whole_game(), "--to", "png", "--dpi", "30")
    folder = Path("build/toy/en/png")
    assert "boards/board.png has 20 dpi" in done.stdout
    assert [opened(folder / name).size for name in ("boards/board.png", "a.png")] == [(100, 80), (75, 105)]


@pytest.mark.parametrize(
    ("shop", "outline", "product", "pixels", "mark"),
    [
        ("mpc", "size: standard", "standard", (816, 1110), 59),
        ("mpc", "size: jumbo", "jumbo", (1122, 1572), 59),
        ("gamecrafter", "size: jumbo", "jumbo", (1125, 1725), 59),
        ("gamecrafter", "size: [96, 128]", "jumbo", (1125, 1725), 55),
        ("gamecrafter", "size: 3.5in\nshape: circle", "circle", (1125, 1125), 59),
        ("gamecrafter", "size: 3.25in\nshape: hexagon\nradius: 3", "hex", (1200, 1050), 59),
        ("gamecrafter", "size: 27.5\nshape: hexagon", "mini-hex-tile", (450, 450), 59),
        ("gamecrafter", "size: 25\nshape: circle", "large-circle-chit", (375, 375), 60),
        ("gamecrafter", "size: 19", "medium-square-chit", (300, 300), 59),
    ],
)
def test_a_shop_gets_each_shape_at_its_size_with_art_to_the_edges(run, shop, outline, product, pixels, mark):
    run("export", small_game(Path("toy"), "- {id: a}", f"{outline}\n{MARKED}"), "--to", shop)
    picture = opened(Path("build/toy/en", shop, product, "a.png"))
    left, top, right, _ = picture.getchannel("G").getbbox()
    assert (picture.size, corners(picture), right - left) == (pixels, {RED}, pytest.approx(mark, abs=1))
    # The top point of a hexagon is turned to the right.
    assert (left > picture.width / 2, top < picture.height / 3) == ("hex" in product, "hex" not in product)


@pytest.mark.parametrize("shape", ["ellipse", "hexagon", "star"])
def test_a_shape_that_only_has_a_products_size_is_not_ordered_as_it(run, shape):
    game = small_game(Path("toy"), "- {id: a}", f"size: [88, 90]\nshape: {shape}\n{PLAIN}")
    assert "error[no-such-product]" in run("export", game, "--to", "gamecrafter").stderr


def test_the_game_crafter_gets_boards_at_full_size_and_the_rules_on_letter(run):
    done, folder = run("export", whole_game(), "--to", "gamecrafter"), Path("build/toy/en/gamecrafter")
    rows = list(csv.reader((folder / "order.csv").read_text(encoding="utf-8-sig").splitlines()))
    files = ["quarter-board/board.png", "small-square-board/board-mat.png", "document/rules.pdf"]
    assert ([row[0] for row in rows[3:]], left_out(done)) == (files, ["piece `box`"])
    for name, side, height in ((files[0], 1575, 1200), (files[1], 1275, 600)):
        picture = opened(folder / name)
        left, top, right, _ = picture.getchannel("G").getbbox()
        assert (picture.size, corners(picture)) == ((side, side), {RED})
        assert (right - left, top) == pytest.approx((59, (side - height) / 2 + 24), abs=1.5)
    [page] = PdfReader(folder / files[2]).pages
    assert (list(page.mediabox), "Draw one." in page.extract_text()) == ([0, 0, 612, 792], True)


def test_a_board_larger_than_the_shop_makes_is_named(run):
    done = run("export", whole_game("[600, 600]"), "--to", "gamecrafter")
    assert (left_out(done), "no board of 600 × 600 mm" in done.stderr) == (["board", "piece `box`"], True)


def test_the_table_has_every_board_and_the_rulebook(run):
    done = run("export", whole_game(), "--to", "tts")
    _, board, mat, rules = table()
    assert (left_out(done), mat["Nickname"], rules["Name"]) == (["piece `box`"], "mat", "Custom_PDF")
    assert [opened(tile["CustomImage"]["ImageURL"]).size for tile in (board, mat)] == [
        (1500, 1200),
        (900, 600),
    ]
    # A tile's short side is 2 units at a scale of 1.
    reach = board["Transform"]["scaleX"] * 5 / 4 + mat["Transform"]["scaleX"] * 3 / 2
    assert mat["Transform"]["posX"] - board["Transform"]["posX"] > reach
    assert "Draw one." in page_texts(file_at(rules["CustomPDF"]["PDFUrl"]))[0]


def test_tokens_come_in_a_bag_and_a_shape_that_the_table_lacks_is_named(run):
    shapes = {
        "coins": "size: 20\nshape: circle",
        "stars": "size: 60\nshape: star",
        "land": "size: 50\nshape: hexagon",
    }
    decks = {name: {"cards": f"{name}.yaml", "layout": f"{name}-look.yaml"} for name in shapes}
    write(Path("toy/game.yaml"), json.dumps({"format": 1, "title": "Toy", "language": "en", "decks": decks}))
    for name, outline in shapes.items():
        write(Path(f"toy/{name}.yaml"), f"- {{id: {name}, copies: 3}}")
        write(Path(f"toy/{name}-look.yaml"), f"{outline}\n{PLAIN}")
    done = run("export", "toy", "--to", "tts")
    assert re.findall(r"\[no-such-shape\].* the `(\w+)` of the cards in `(\w+)`", done.stderr) == [
        ("star", "stars")
    ]
    bag, stars, land = table()
    coins = [tile["CustomImage"] for tile in bag["ContainedObjects"]]
    assert (bag["Name"], [coin["CustomTile"]["Type"] for coin in coins]) == ("Bag", [2, 2, 2])
    assert [corners(opened(coins[0][side])) for side in ("ImageURL", "ImageSecondaryURL")] == [{RED}, {BLUE}]
    [star], [hexagon] = stars["CustomDeck"].values(), land["CustomDeck"].values()
    width, height = opened(hexagon["BackURL"]).size
    assert (star["Type"], hexagon["Type"], width > height) == (0, 3, True)


def test_a_description_is_the_fronts_text_without_markup_or_codes(run):
    card = {"title": "[b]Ant", "text": "**Pay** 2:heart::heart:, [ff0000] {en}.", "flavor": "*Tiny.*"}
    layout = """
        front:
          - {text: "{{ title }}", box: [5, 5, 50, 9]}
          - {text: "{{ text }}", box: [5, 20, 50, 30]}
          - {text: "{{ flavor }}", box: [5, 60, 50, 9]}
        back: [{text: "{{ answer }}", box: [5, 5, 50, 9]}]
    """
    game = small_game(Path("toy"), json.dumps([card | {"answer": "Six legs", "notes": "Too strong"}]), layout)
    assert run("export", game, "--to", "tts").exit_code == 0
    [ant] = table()
    assert ant["Nickname"] == "[\u200bb]Ant"
    assert ant["Description"] == "Pay 2 heart heart, [\u200bff0000] {\u200ben}.\nTiny."


@pytest.mark.soak
def test_an_expansion_goes_to_a_shop_alone_and_to_the_table_with_its_base(run, soak):
    if not soak:
        pytest.skip("it checks a bundled game three times")
    write(
        Path("more/game.yaml"),
        "format: 1\nextends: complot\nlanguage: fr\ndecks: {extra: {cards: extra.yaml, layout: basic}}",
    )
    write(Path("more/extra.yaml"), "- {id: hat, title: Hat}")
    on_table, ordered = (run("export", "more", "--lang", "fr", "--to", to) for to in ("tts", "mpc"))
    assert ("12 distinct cards" in on_table.stdout, "1 distinct card," in ordered.stdout) == (True, True)
    assert ("rulebook" in left_out(ordered), "out of date" in ordered.stdout) == (False, False)
    write(Path("more/extra.yaml"), "- {id: hat, title: Cap}")
    assert "tts/ is out of date" in run("export", "more", "--lang", "fr", "--to", "mpc").stdout
