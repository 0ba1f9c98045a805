"""A table's total is no card, also when its header is repeated."""

import pytest

import cardwright

HEADER = "Title,Text,Copies\n"


@pytest.mark.parametrize(
    ("below", "titles"),
    [("C,z,4\nTotal,,7\n", "ABC"), ("C,z,4\nD,w,1\nTotal,,8\n", "ABCD"), ("C,z,4\nSum,,4\n", "ABCS")],
)
def test_a_total_adds_up_the_cards_under_every_header(tmp_path, below, titles):
    (tmp_path / "deck.csv").write_text(f"{HEADER}A,x,1\nB,y,2\n{HEADER}{below}")
    assert "".join(card.title[0] for card in cardwright.load(tmp_path / "deck.csv").cards) == titles
