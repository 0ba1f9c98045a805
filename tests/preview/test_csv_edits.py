"""Decks in CSV files, and many cells at once, edited in the preview."""

import pytest
import yaml
from openpyxl import Workbook

TABLE = (
    "My deck\r\n\r\nName;Effet;Qty;Victory points\r\n"
    'Loup ;"Mord\r\nfort";2;1\r\nFée;"Dit ""été""";;\r\nOurs;Dort à côté;1;3'
)


def save(running, key, changes, status=200):
    return running.ask(
        "save", status, key=key, version=running.ask("card", key=key)["version"], changes=changes
    )


@pytest.fixture
def opened(preview, tmp_path):
    def start(data, name="cards.csv"):
        (tmp_path / name).write_bytes(data)
        return preview(tmp_path / name), tmp_path / name

    return start


def test_only_the_cell_changes_in_any_encoding(opened):
    running, file = opened(TABLE.encode())
    for encoding, separator, end in (
        ("cp1252", ";", "\r\n"),
        ("utf-16", "\t", "\n"),
        ("utf-8-sig", ",", "\r"),
    ):

        def stored(text, encoding=encoding, separator=separator, end=end):
            return text.replace(";", separator).replace("\r\n", end).encode(encoding)

        file.write_bytes(stored(TABLE))
        save(running, "ours", {"Effet": f'Rêve{separator} "doux"'})
        assert file.read_bytes() == stored(TABLE.replace("Dort à côté", '"Rêve; ""doux"""'))
        save(running, "loup", {"Effet": "Hurle", "Qty": None})
        assert stored('Loup ;"Hurle";;1\r\nF')[3:] in file.read_bytes()
        running.ask("undo"), running.ask("undo")
        assert file.read_bytes() == stored(TABLE)
    file.write_bytes(TABLE.encode("cp1252"))
    assert "has no `狼`" in save(running, "loup", {"Name": "狼"}, 422)["message"]
    assert file.read_bytes() == TABLE.encode("cp1252")


def test_rows_and_columns_come_and_go_and_a_faulty_row_can_be_mended(opened):
    running, file = opened(b"ID,Name,Qty\nw,Wolf,2\nb,Bear,1\n# end\n")
    roles = {field["role"]: field["name"] for field in running.ask("card", key="w")["fields"]}
    assert (roles["title"], roles["copies"]) == ("Name", "Qty")
    running.ask("duplicate", key="w", version=running.ask("card", key="w")["version"])
    running.ask("add", deck="cards", after="", title="Fox")
    running.ask("delete", key="w", version=running.ask("card", key="w")["version"])
    save(running, "b", {"cost": "4"})
    assert file.read_text() == "ID,Name,Qty,cost\nw-copy,Wolf,2,\nb,Bear,1,4\nnew-card,Fox,,\n# end\n"
    save(running, "b", {"Qty": "many"})
    assert [card["broken"] for card in running.ask("game", language="")["cards"]] == [False, True, False]
    save(running, "b", {"Qty": "5"})
    assert "\nb,Bear,5,4\n" in file.read_text()


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("cards.csv", "title,cost,text\nWolf,1,Bites\nBear,2,Sleeps\nFox,3,Hides\n"),
        (
            "cards.yaml",
            "".join(
                f"- title: {t}\n  cost: {c}  # dear\n  text: {x}\n"
                for t, c, x in [("Wolf", 1, "Bites"), ("Bear", 2, "Sleeps"), ("Fox", 3, "Hides")]
            ),
        ),
    ],
    ids=["csv", "yaml"],
)
def test_many_cells_are_one_step_that_keeps_changes_made_elsewhere(opened, name, text):
    running, file = opened(text.encode(), name)
    wolf, _, fox = (row["handle"] for row in running.ask("table", file="")["rows"])
    file.write_text(text := text.replace("Hides", "Hides well"))
    cells = {"file": name, "changes": {wolf: {"cost": "7"}, fox: {"cost": "8"}}}
    running.ask("save-cells", 422, seen={wolf: {"cost": "1"}, fox: {"cost": "0"}}, **cells)
    assert file.read_text() == text
    running.ask("save-cells", seen={wolf: {"cost": "1"}, fox: {"cost": "3"}}, **cells)
    assert file.read_text() == text.replace("1", "7").replace("3", "8")
    file.write_text(file.read_text().replace("Bites", "Bites hard"))
    running.ask("undo")
    assert file.read_text() == text.replace("Bites", "Bites hard")


def test_a_deleted_card_takes_its_own_comment_with_it(opened):
    text = "# My deck\n- title: Wolf\n# --- Big ones ---\n# Too strong?\n- title: Bear\n"
    text += "# - title: Old\n- title: Owl\n  # cost: 3\n- title: Bat\n- title: Elk\n"
    running, file = opened(text.encode(), "cards.yaml")
    for key in ("bear", "wolf", "owl", "bat"):
        running.ask("delete", key=key, version=running.ask("card", key=key)["version"])
    assert file.read_text() == "# My deck\n# --- Big ones ---\n# - title: Old\n  # cost: 3\n- title: Elk\n"
    for _ in range(4):
        running.ask("undo")
    assert file.read_text() == text


@pytest.mark.parametrize("is_lone", [True, False])
def test_a_workbook_becomes_an_editable_deck_and_stays(preview, tmp_path, is_lone):
    book = Workbook()
    for row in (["Beast", "Text", "Qty", "Victory points"], ["No", "Bite: #1", 2, 3], ["Bear", "Naps"]):
        book.active.append(row)
    book.save(tmp_path / "zoo.xlsx")
    before = (tmp_path / "zoo.xlsx").read_bytes()
    if not is_lone:
        (tmp_path / "game.yaml").write_text(
            "format: 1\ntitle: Zoo\ndecks:\n  main: {cards: zoo.xlsx, map: {title: Beast}}\n"
        )
    running = preview(tmp_path / "zoo.xlsx" if is_lone else tmp_path)
    key = running.ask("game", language="")["cards"][0]["key"]
    assert running.ask("card", key=key)["convertible"]
    assert running.ask("make-editable", key=key) == {"file": "zoo.yaml"}
    save(running, key, {"copies": "4"})
    first, second = yaml.load((tmp_path / "zoo.yaml").read_text(), yaml.BaseLoader)
    assert list(first.values()) == ["No", "Bite: #1", "4", "3"]
    assert list(second.values()) == ["Bear", "Naps"]
    assert (tmp_path / "zoo.xlsx").read_bytes() == before
