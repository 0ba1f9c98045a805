"""What `check` says of a figure that the cards of an `each` share, and of a near-duplicate field."""

import pytest
from support import only_problem, write


@pytest.mark.parametrize(
    ("card", "values"),
    [
        ("each: {points: [2, 3, 4]}, text: Worth 3 points.", "`points: 2` and `points: 4`"),
        (
            "each: {duration: [1 min, 2 min, 3 min]}, text: Wait 2 minutes.",
            "`duration: 1 min` and `duration: 3 min`",
        ),
    ],
)
def test_a_figure_in_an_each_is_reported_once(tmp_path, card, values):
    cards = f"- {{title: 'Shell {{{{ {values[1:].partition(':')[0]} }}}}', id: shell, {card}}}"
    assert only_problem(write(tmp_path / "c.yaml", cards)).message.endswith(values)


def test_a_misspelt_field_beside_the_right_one_names_it(tmp_path):
    found = only_problem(write(tmp_path / "c.yaml", "- {title: Ant, text: Hi., txet: a}"))
    assert (found.id, "if you meant `text`" in found.hint) == ("unused-field", True)
