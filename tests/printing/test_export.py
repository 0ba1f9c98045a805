import csv
import json
import re

import pytest
from pdfs import MM, page_texts
from PIL import Image
from pypdf import PdfReader
from support import file_at, small_game, write

RED, BLUE = (240, 0, 0), (0, 0, 240)
# The white square is at the top left of the front, and behind that on the back.
MARKED = """
    size: {}
    front: [{{shape: rect, fill: "#f00000"}}, {{shape: rect, box: [5, 5, 5, 5], fill: white}}]
    back: [{{shape: rect, fill: "#0000f0"}}, {{shape: rect, box: [100% - 10, 5, 5, 5], fill: white}}]
"""


def exported(run, tmp_path, to, *options, cards="- {id: a, copies: 2}\n- {id: b}", size="poker", layout=None):
    done = run(
        "export", small_game(tmp_path / "toy", cards, layout or MARKED.format(size)), "--to", to, *options
    )
    return done, tmp_path / "build/toy/en" / to


def opened(path):
    with Image.open(path) as image:
        return image.copy()


def corners(image):
    return {image.getpixel((x, y)) for x in (0, image.width - 1) for y in (0, image.height - 1)}


@pytest.mark.parametrize(
    ("options", "pixels"),
    [
        ("", (750, 1050)),
        ("--dpi 100", (250, 350)),
        ("--bleed", (825, 1125)),
        ("--dpi 254 --bleed 2", (675, 929)),
    ],
)
def test_png_is_one_file_a_card_with_art_to_its_edges(run, tmp_path, options, pixels):
    _, folder = exported(run, tmp_path, "png", *options.split())
    assert sorted(path.name for path in folder.glob("*.png")) == ["a.png", "b.png"]
    [back] = (folder / "backs").iterdir()
    front = opened(folder / "a.png")
    assert (front.size, corners(front), corners(opened(back))) == (pixels, {RED}, {BLUE})


def test_a_round_card_is_transparent_outside_its_cut(run, tmp_path):
    coin = opened(exported(run, tmp_path, "png", size="40\n    shape: circle")[1] / "a.png")
    assert ({pixel[3] for pixel in corners(coin)}, coin.getpixel((236, 236))) == ({0}, (*RED, 255))


def test_file_names_are_legal_and_distinct_on_windows(run, tmp_path):
    titles = ['Who? Me: "yes"/no', "NUL", "nul", "nul card", "com1", "...", "é" * 30, "Ж"]
    deck = write(tmp_path / "deck.yaml", json.dumps([{"text": "A", "title": title} for title in titles]))
    assert run("export", deck, "--to", "png", "--dpi", "20").exit_code == 0
    stems = {path.stem.casefold() for path in (tmp_path / "build/deck/en/png").glob("*.png")}
    assert len(stems) == len(titles)
    assert all(re.fullmatch(r"\w[\w-]*", stem) and stem not in ("nul", "com1") for stem in stems)


def test_a_second_export_removes_only_its_own_stale_pictures(run, tmp_path):
    _, folder = exported(run, tmp_path, "png", "--dpi", "20")
    write(folder / "mine.png", "mine")
    exported(run, tmp_path, "png", "--dpi", "20", "--without", "b")
    assert sorted(path.name for path in folder.glob("*.png")) == ["a.png", "mine.png"]


@pytest.mark.parametrize(
    ("shop", "size", "product", "pixels"),
    [
        ("gamecrafter", "poker", "poker", (825, 1125)),
        ("gamecrafter", "tarot", "tarot", (900, 1500)),
        ("gamecrafter", "mini-us", "mini", (600, 825)),
        ("gamecrafter", "square", "euro-square", (900, 900)),
        ("gamecrafter", "[88.9, 63.5]", "poker", (825, 1125)),
        ("mpc", "poker", "poker", (822, 1122)),
        ("mpc", "bridge", "bridge", (747, 1122)),
        ("mpc", "mini-euro", "mini", (597, 822)),
        ("mpc", "[1.75in, 3.5in]", "domino", (597, 1122)),
    ],
)
def test_a_shop_gets_its_exact_sizes_with_backs_in_register(run, tmp_path, shop, size, product, pixels):
    _, folder = exported(run, tmp_path, shop, size=size)
    rows = list(csv.DictReader((folder / "order.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert [(row["front"], row["copies"]) for row in rows] == [
        (f"{product}/a.png", "2"),
        (f"{product}/b.png", "1"),
    ]
    front, back = (opened(folder / rows[0][side]) for side in ("front", "back"))
    assert (front.size, back.size, corners(front), corners(back)) == (pixels, pixels, {RED}, {BLUE})
    behind = back.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    assert front.getchannel("G").getbbox() == pytest.approx(behind.getchannel("G").getbbox(), abs=1)


def test_one_card_of_a_game_with_rules_can_be_pictured_alone(run, tmp_path):
    assert (
        run("export", "complot", "--lang", "en", "--to", "png", "--dpi", "20", "--only", "duke").exit_code
        == 0
    )
    assert [path.name for path in (tmp_path / "build/complot/en/png").glob("*.png")] == ["duke.png"]


@pytest.mark.parametrize("options", ["png --dpi 30", "print-shop", "tts --url https://example.org/toy"])
def test_an_export_has_the_same_bytes_from_any_folder(run, tmp_path, options):
    def files(place):
        game = small_game(place / "toy", "- {id: a, copies: 2}", MARKED.format("[20, 28]"))
        run("export", game, "--out", place / "out", "--to", *options.split())
        return {path.relative_to(place): path.read_bytes() for path in (place / "out").rglob("*.*")}

    assert files(tmp_path / "here") == files(tmp_path / "far/away") != {}


def test_a_size_that_the_shop_does_not_make_is_refused(run, tmp_path):
    done, folder = exported(run, tmp_path, "mpc", size="[30, 30]")
    assert (done.exit_code, "error[no-such-product]" in done.stderr, folder.exists()) == (1, True, False)


def test_a_print_shop_gets_one_card_a_page_with_its_boxes(run, tmp_path):
    layout = 'front: [{text: "{{ id }} front", box: [9, 9, 40, 9]}]\nback: [{text: back, box: [9, 9, 40, 9]}]'
    pdf = exported(run, tmp_path, "print-shop", layout=layout)[1] / "cards.pdf"
    assert page_texts(pdf) == ["a front", "back", "a front", "back", "b front", "back"]
    for page in PdfReader(pdf).pages:
        assert [edge / MM for edge in page.trimbox] == pytest.approx([3, 3, 66.5, 91.9], abs=0.01)
        assert [edge / MM for edge in page.bleedbox] == pytest.approx([0, 0, 69.5, 94.9], abs=0.01)
    assert b"GTS_PDFX" not in pdf.read_bytes()


@pytest.mark.parametrize(("left", "warned"), [(1, True), (3.3, False)])
def test_text_near_the_cut_is_a_warning_on_its_line(run, tmp_path, left, warned):
    layout = f'front: [{{text: "{{{{ title }}}}", box: [{left}, 20, 40, 9]}}]'
    done, _ = exported(run, tmp_path, "gamecrafter", cards="- id: a\n  title: Ant", layout=layout)
    assert done.exit_code == 0
    assert (
        bool(re.search(r"cards.yaml:2:\d+: warning\[outside-safe-area\].*1.0 mm from the cut", done.stderr))
        == warned
    )
    assert bool(done.stderr) == warned


@pytest.mark.parametrize(("pixels", "said"), [(150, ["150 dpi", "300 × 300 pixels"]), (300, [])])
def test_a_picture_under_300_dpi_is_a_warning(run, tmp_path, pixels, said):
    (tmp_path / "toy").mkdir()
    Image.new("RGB", (pixels, pixels), "red").save(tmp_path / "toy/art.png")
    layout = "front: [{image: art.png, box: [9, 9, 1in, 1in], rotate: 30}]"
    done, _ = exported(run, tmp_path, "print-shop", layout=layout)
    assert (done.exit_code, done.stderr.count("warning[low-resolution]")) == (0, bool(said))
    assert all(words in done.stderr for words in said)


def test_a_waiver_of_a_shops_check_serves_export_and_does_not_fail_check(run, tmp_path):
    layout = 'front: [{text: "{{ title }}", box: [1, 20, 40, 9]}]'
    cards = "- {id: a, title: Ant, allow: [outside-safe-area]}"
    done, _ = exported(run, tmp_path, "gamecrafter", cards=cards, layout=layout)
    assert (done.exit_code, done.stderr, run("check", "toy", "--strict").exit_code) == (0, "", 0)


def test_an_order_of_no_card_is_refused_even_with_its_check_off(run, tmp_path):
    small_game(tmp_path / "toy", "- {id: a}", MARKED.format("[30, 30]"), "checks: {no-such-product: off}")
    done = run("export", "toy", "--to", "mpc")
    assert (done.exit_code, "error[no-such-product]" in done.stderr) == (1, True)


def test_each_card_of_a_saved_object_shows_its_own_front_and_back(run, tmp_path):
    layout = """
        size: [10, 14]
        front: [{shape: rect, fill: "#{{ n }}0000"}]
        back: [{shape: rect, fill: "#0000{{ n if n > 84 else 10 }}"}]
    """
    cards = "".join(f"- {{title: C{n}, n: {n}, copies: {2 if n == 20 else 1}}}\n" for n in range(10, 88))
    _, folder = exported(
        run, tmp_path, "tts", "--url", "https://example.org/toy/", cards=cards, layout=layout
    )
    piles = json.loads((folder / "toy-en.json").read_text())["ObjectStates"]
    assert [len(pile["DeckIDs"]) for pile in piles] == [76, 3]
    pictures = {f"https://example.org/toy/{path.name}": opened(path) for path in folder.glob("*.png")}
    for pile in piles:
        for id, card in zip(pile["DeckIDs"], pile["ContainedObjects"], strict=True):
            sheet, n = pile["CustomDeck"][str(id // 100)], int(card["Nickname"][1:])
            assert (card["CardID"], sheet["BackIsHidden"]) == (id, True)
            assert 2 <= sheet["NumWidth"] <= 10
            assert 2 <= sheet["NumHeight"] <= 7
            row, column = divmod(id % 100, sheet["NumWidth"])
            cell = (column + 0.5) / sheet["NumWidth"], (row + 0.5) / sheet["NumHeight"]
            front, back = pictures[sheet["FaceURL"]], pictures[sheet["BackURL"]]
            x, y = cell if sheet["UniqueBack"] else (0.5, 0.5)
            assert front.getpixel((cell[0] * front.width, cell[1] * front.height)) == (int(str(n), 16), 0, 0)
            assert back.getpixel((x * back.width, y * back.height)) == (
                0,
                0,
                int(str(n if n > 84 else 10), 16),
            )


def test_a_saved_object_has_the_board_and_no_picture_over_4096_pixels(run, tmp_path):
    cards = "".join(f"- {{id: c{n}}}\n" for n in range(25))
    game = small_game(tmp_path / "toy", cards, MARKED.format("tarot"), "board: {file: board.yaml}")
    write(game / "board.yaml", "zones: [{level: 1, squares: [plain]}]")
    run("export", game, "--to", "tts")
    deck, board = json.loads((tmp_path / "build/toy/en/tts/toy-en.json").read_text())["ObjectStates"]
    for url in (deck["CustomDeck"]["1"]["FaceURL"], board["CustomImage"]["ImageURL"]):
        picture = opened(file_at(url))
        assert (picture.mode, 2000 < max(picture.size) <= 4096) == ("RGB", True)


@pytest.mark.parametrize(
    "options", ["png --dpi 0", "gamecrafter --dpi 600", "mpc --bleed 2", "tts --url here"]
)
def test_an_option_that_does_not_suit_the_target_is_bad_usage(run, tmp_path, options):
    done, folder = exported(run, tmp_path, *options.split())
    assert (done.exit_code, folder.exists()) == (2, False)
