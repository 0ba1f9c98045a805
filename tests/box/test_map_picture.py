"""A fault in a map's picture is reported where the designer named it."""

from support import small_game, write

import cardwright


def test_a_damaged_picture_stands_at_the_board_s_line(tmp_path):
    game = small_game(tmp_path / "isle", "- {id: fox, title: Fox}\n", more="board: {file: map.yaml}\n")
    write(game / "map.yaml", "kind: map\nsize: [150, 100]\npicture: land.png\nplaces: {Port: [40, 40]}\n")
    (game / "land.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0")
    assert [found.span[:2] for found in cardwright.check(game)] == [(game / "map.yaml", 3)]
