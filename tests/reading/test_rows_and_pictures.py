"""Which rows of a sheet are cards, and the pictures that lie on them."""

import io
import shutil

import pypdfium2
import pytest
import xlsxwriter
from PIL import Image
from programs import save_with_libreoffice
from support import write

import cardwright

RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)


def picture(color, **options):
    Image.new("RGB", (600, 600), color).save(data := io.BytesIO(), "PNG")
    return "art.png", {"image_data": data, **options}


def floating(color, **options):
    """40 pixels high, as is a row of 30 points."""
    return picture(color, x_scale=1 / 15, y_scale=1 / 15, **options)


def add_rows(book):
    sheet, struck = book.add_worksheet("Rows"), book.add_format({"font_strikeout": True})
    sheet.write_row("A1", ["Title", "Text", "Qty"])
    sheet.write_row("A2", ["Axe", "", 1])
    sheet.write_rich_string("B2", "Deal ", struck, "four", " three damage ", struck, "twice", ".")
    sheet.merge_range("A3:C3", "Spells")
    sheet.write_row("A4", ["Cut", "Gone.", 1], struck)
    sheet.write_row("A5", ["Hidden", "Hide.", 2])
    sheet.set_row(4, options={"hidden": True})
    sheet.write_row("A6", ["", "Half gone.", 1])
    sheet.write("A6", "Maybe", struck)
    sheet.write_row("A8", ["Name", "Cost", "Description"])
    sheet.write_row("A9", ["Bow", 5, "Shoot."])
    sheet.conditional_format("A9:A20", {"type": "formula", "criteria": "=B9>7", "format": struck})


def add_art(book):
    sheet = book.add_worksheet("Art")
    sheet.write_row("A1", ["Title", "Text", "Back"])
    sheet.write_column("A2", ["Red", "Green", "Plain"])
    for row in range(5):
        sheet.set_row(row, 30)
    sheet.insert_image("D2", *floating(RED))
    sheet.insert_image("D2", *floating(GREEN, y_offset=36))
    sheet.insert_image("C4", *floating(BLUE))
    sheet.insert_image("H20", *floating(BLUE))


@pytest.fixture(scope="module")
def books(tmp_path_factory):
    folder = tmp_path_factory.mktemp("books")
    with xlsxwriter.Workbook(folder / "deck.xlsx") as book:
        add_rows(book)
        add_art(book)
        sheet = book.add_worksheet("Errors")
        sheet.write_row("A1", ["Title", "Text", "Power"])
        sheet.write_row("A2", ["Axe", "Deal {{ power }}."])
        sheet.write_formula("C2", "=1/0", None, "#DIV/0!")
    return folder


@pytest.fixture(scope="module", params=["xlsx", "ods"])
def saved(books, request):
    if request.param == "ods":
        save_with_libreoffice(books / "deck.xlsx", "ods", books)
    return books / f"deck.{request.param}"


def told(source, severity):
    return {d.span.line: d.message for d in cardwright.check(source) if d.severity == severity}


def colors_printed(run, tmp_path, *source):
    """For each page, which of the three colours it shows, from left to right."""
    assert run("build", *source, "--out", "out").exit_code == 0
    pages = []
    with pypdfium2.PdfDocument(next((tmp_path / "out").rglob("cards.pdf"))) as pdf:
        for page in pdf:
            image = page.render(scale=0.3).to_pil().convert("RGB")
            pixels = (image.getpixel((x, y)) for x in range(image.width) for y in range(image.height))
            pages.append(list(dict.fromkeys(pixel for pixel in pixels if pixel in (RED, GREEN, BLUE))))
    return pages


def test_the_deck_is_the_one_that_its_author_sees(saved):
    source = cardwright.card_file(saved, worksheets=["Rows"])
    assert [(c["title"], c["text"], c["copies"], c.get("cost")) for c in cardwright.list_cards(source)] == [
        ("Axe", "Deal three damage.", 1, None),
        ("Hidden", "Hide.", 2, None),
        ("Bow", "Shoot.", 1, 5),
    ]
    assert told(source, "warning").keys() == {2, 6, 9}
    notes = told(source, "note")
    assert "3 (`Spells`), 4 (`Cut Gone. 1`)" in notes[3]
    assert "hidden" in notes[5]


def test_an_error_that_a_text_would_print(saved):
    assert "#DIV/0!" in told(cardwright.card_file(saved, worksheets=["Errors"]), "error")[2]


def test_floating_pictures_print_on_the_card_of_their_row(saved, run, tmp_path):
    source = cardwright.card_file(saved, worksheets=["Art"])
    assert [("image" in c, "back" in c) for c in cardwright.list_cards(source)] == [
        (True, False),
        (True, False),
        (False, True),
    ]
    assert told(source, "warning").keys() == {20}
    assert colors_printed(run, tmp_path, str(saved), "--worksheet", "Art") == [[RED, GREEN], [BLUE]]


def test_a_game_finds_the_pictures_of_a_workbook_in_a_subfolder(books, run, tmp_path):
    write(tmp_path / "g/game.yaml", "format: 1\ntitle: T\ndecks: {a: {cards: 'in/#1.xlsx', worksheet: Art}}")
    (tmp_path / "g/in").mkdir()
    shutil.copy(books / "deck.xlsx", tmp_path / "g/in/#1.xlsx")
    assert colors_printed(run, tmp_path, "g")[0] == [RED, GREEN]


def test_a_picture_s_name_cannot_lead_out_of_the_game(books, tmp_path):
    name = cardwright.list_cards(cardwright.card_file(books / "deck.xlsx", worksheets=["Art"]))[0]["image"]
    shutil.copy(books / "deck.xlsx", tmp_path)
    assert "outside" in told(write(tmp_path / "g/a.csv", f"title,image\nA,../{name}\n"), "error")[2]


def test_pictures_placed_in_cells_print_and_go_into_a_new_game(run, tmp_path):
    with xlsxwriter.Workbook(tmp_path / "deck.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row("A1", ["Title", "Art"])
        sheet.write_column("A2", ["A", "B"])
        for row, color in enumerate((BLUE, RED, GREEN), 1):
            sheet.embed_image(row, 1, *picture(color))
    assert run("new", "g", "--from", "deck.xlsx").exit_code == 0
    (tmp_path / "deck.xlsx").unlink()
    assert colors_printed(run, tmp_path, "g") == [[BLUE, RED, GREEN]]


def test_a_picture_that_cannot_print_is_warned_of(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "deck.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_column("A1", ["Title", "A", "B"])
        sheet.insert_image("B2", *floating(RED))
        sheet.insert_image("B2", *floating(BLUE))
        Image.new("P", (9, 9)).save(gif := io.BytesIO(), "GIF")
        sheet.insert_image("B3", "old.gif", {"image_data": gif})
    warnings = told(tmp_path / "deck.xlsx", "warning")
    assert ("another `image`" in warnings[2], "GIF" in warnings[3]) == (True, True)


@pytest.mark.parametrize(
    ("rows", "titles", "doubted"),
    [
        ("Title,Cost/A,1/B,2/Sum,3", "A B Sum", {4}),
        ("Title,Cost/A,1/B,2/Sum,7", "A B Sum", set()),
        ("Title,Cost/A,1/B,2/Total,3", "A B", set()),
        ("Title,Qty/A,1/B,2/Summe,3", "A B", {4}),
        ("Title,Qty/A,1/B,2/Total,40", "A B Total", {4}),
        ("Title,Qty/A,1/B,2/Subtotal,3/C,2/D,2/Subtotal,4/Total,7", "A B C D", set()),
        ("Title,Text,Qty/A,a,1/B,b,1/Sum,Add them.,2", "A B Sum", set()),
        ("Title,Text,Cost/A,a,1/--- Spells ---,,/B,b,2", "A B", set()),
        ("Title,Text,Cost/A,a,1/Spells,,/B,b,2", "A Spells B", {3}),
        ("Title,Text,Cost/A,a,1/Cost,Name,Description/2,B,b", "A B", set()),
        ("Title,Text/A,a//Description,Name/b,B", "A B", set()),
        ("Title,Text/A,a/Name,Description/B,b", "A Name B", {3}),
        ("Title,Text/A,a//Type,Count/Spell,b", "A Type Spell", {4}),
    ],
)
def test_rows_of_a_csv_file(tmp_path, rows, titles, doubted):
    table = write(tmp_path / "a.csv", rows.replace("/", "\n"))
    assert [card["title"] for card in cardwright.list_cards(table)] == titles.split()
    assert told(table, "warning").keys() == doubted


def test_a_new_game_keeps_both_tables_of_a_sheet(run, tmp_path):
    write(tmp_path / "a.csv", "Title,Text,Cost\nA,a,1\n\nName,Cost,Description\nB,2,b\n")
    assert run("new", "g", "--from", "a.csv").exit_code == 0
    assert [(c["title"], c["text"]) for c in cardwright.list_cards(tmp_path / "g")] == [
        ("A", "a"),
        ("B", "b"),
    ]
