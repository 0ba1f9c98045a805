"""Choosing cards by any of their fields."""

import json
from pathlib import Path

import pytest
from support import write

CARDS = """\
- {id: ant, type: Ally, cost: 2, level: 1, traits: [small, red], effect: {do: draw}}
- {id: bee, type: Grand Élu, cost: 1, level: 2, rare: true}
- {id: cat, title: "Cost: 2", type: Spell, cost: -1, duration: 3 min}
- {id: dog, title: Cost 1, type: Ally, each: {cost: [0, 3]}}
"""


@pytest.mark.parametrize(
    ("words", "chosen"),
    [
        ("type:Ally", "ant dog-0 dog-3"),
        ("TYPE = ally", "ant dog-0 dog-3"),
        ("cost:2", "ant"),
        ("cost:0,1", "bee dog-0"),
        ("cost:3,cat", "cat dog-3"),
        ("cost:-1", "cat"),
        ("type:grand-elu", "bee"),
        ("traits:red", "ant"),
        ("effect.do:draw", "ant"),
        ("rare:true", "bee"),
        ("duration:3min", "cat"),
        ("Cost 1", "dog-0 dog-3"),
        ("2", "bee"),
        ("levels:1,2", "ant bee"),
    ],
)
def test_any_field_chooses_cards(run, words, chosen):
    done = run("build", write(Path("zoo.yaml"), CARDS), "--reprint", words)
    assert done.exit_code == 0, done.stderr
    assert list(json.loads(Path("build/zoo/en/manifest.json").read_text())["printed"]) == chosen.split()


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        ("cost:-2", "`cost` can be: -1, 0, 1, 2, 3."),
        ("type:aly", "Did you mean `type:ally`?"),
        ("Spell", "Did you mean `type:spell`?"),
        ("tpye:ally", "Did you mean `type:ally`?"),
    ],
)
def test_a_value_that_no_card_has_is_refused_with_advice(run, words, advice):
    done = run("build", write(Path("zoo.yaml"), CARDS), "--without", words)
    assert (done.exit_code, advice in done.stderr) == (2, True), done.stderr
