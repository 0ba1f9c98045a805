"""Columns that only look like another field."""

import pytest
from support import write

import cardwright


def test_a_column_that_a_text_prints_is_not_called_unused(run, tmp_path):
    plain = "".join(f"Card {number},Rest.,1,2\n" for number in range(300))
    last = "Axe,Deal {{ damage }} for {{ coast }}.,3,4\n"
    listed = run("list", write(tmp_path / "c.csv", f"Title,Text,Damage,Coast\n{plain}{last}"))
    assert "Deal 3 for 4." in listed.stdout
    assert listed.stderr == ""


def test_only_a_column_of_pictures_is_offered_as_the_image(tmp_path):
    found = cardwright.check(write(tmp_path / "c.csv", "Title,Damage\nAxe,3\n"))
    assert not found
    found = cardwright.check(write(tmp_path / "c.csv", "Title,Imge\nAxe,axe.png\n"))
    assert any("is it meant as `image`" in each.message for each in found)


@pytest.mark.parametrize(("amounts", "copies"), [((200, 50), [1, 1]), ((3, 2), [3, 2])])
def test_an_amount_counts_cards_unless_it_is_large(tmp_path, amounts, copies):
    table = write(tmp_path / "c.csv", "Title,Amount\nTax,{}\nBonus,{}\n".format(*amounts))
    assert [card["copies"] for card in cardwright.list_cards(table)] == copies
    hints = [each.hint for each in cardwright.check(table) if each.severity == "warning"]
    assert ["--map copies=Amount" in hint for hint in hints] == [True] * (copies == [1, 1])
    chosen = cardwright.card_file(table, map={"copies": "Amount"})
    assert tuple(card["copies"] for card in cardwright.list_cards(chosen)) == amounts
