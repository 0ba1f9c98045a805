"""A field that only a deck rule reads is in use."""

import pytest
from support import write

import cardwright


@pytest.mark.parametrize(
    "rule",
    [
        "counts: {clan: 1}",
        "unique: [clan]",
        "unique: [[title, clan]]",
        "references: {clan: title}",
        "references: {title: main.clan}",
        "each-card: [\"clan != 'spare'\"]",
    ],
)
def test_only_the_field_that_no_rule_names_is_noted(tmp_path, rule):
    write(tmp_path / "cards.yaml", "- {title: Owl, clan: Owl, spare: 1}")
    write(
        tmp_path / "game.yaml",
        f"format: 1\ntitle: T\ndecks: {{main: {{cards: cards.yaml, require: {{{rule}}}}}}}",
    )
    assert [found.message for found in cardwright.check(tmp_path)] == ["the field `spare` is not printed"]
