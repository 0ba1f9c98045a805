"""A quote that is never closed is reported where it opens, however far on YAML stumbles."""

import pytest
from support import only_problem, write

BETWEEN = "".join(f"- title: Card {n}\n  cost: {n}\n" for n in range(9))


@pytest.mark.parametrize(
    ("opening", "later"),
    [
        ('  text: "Run', '  text: "Wait"'),
        ('  text: "Run', '  text: "Bonus: wait"'),
        ('  text: "Run', '  text: ""'),
        ('  text: "Run', '  text: Say "stop" twice'),
        ('  text: "Run', '  text: A nail of 2"\n    or more'),
        ('  text: "Run\n    and hide', '  text: "Wait"'),
        ("  text: 'Run", "  text: Don't wait"),
        ('  tags: [red, "fast]', '  tags: ["slow"]'),
    ],
)
def test_it_is_reported_on_its_own_line(tmp_path, opening, later):
    text = f'- title: "A"\n{opening}\n{BETWEEN}- title: Z\n{later}\n- title: End\n'
    write(tmp_path / "cards.yaml", text)
    problem = only_problem(tmp_path / "cards.yaml")
    assert (problem.span.line, problem.message) == (2, "this quote is never closed")


def test_a_quote_over_two_lines_is_not_blamed_for_a_later_slip(tmp_path):
    write(tmp_path / "cards.yaml", '- title: A\n  text: "Run\n    and hide"\n  cost:1\n- title: B\n')
    assert only_problem(tmp_path / "cards.yaml").span.line == 4
