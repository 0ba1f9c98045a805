"""The rules of Complot."""

from cardwright.games.complot import schemas
from cardwright.games.complot.bots import bluffer, counter, honest
from cardwright.games.complot.checks import CHECKS, PREREQUISITES
from cardwright.games.complot.engine import ComplotEngine, playtest_options
from cardwright.games.complot.narrator import ComplotNarrator
from cardwright.games.complot.statistics import STATISTICS
from cardwright.games.complot.terms import CHARACTERS
from cardwright.rules import RuleSet

RULES = RuleSet(
    card_schema={"$ref": "complot-cards.schema.json#/$defs/card"},
    options_schema=schemas.OPTIONS,
    checks=CHECKS,
    prerequisites=PREREQUISITES,
    engine=ComplotEngine,
    bots={"counter": counter, "honest": honest, "bluffer": bluffer},
    playtest_options=playtest_options,
    statistics=STATISTICS,
    secret_decks=(CHARACTERS,),
    narrator=ComplotNarrator,
    setup_schema=schemas.SETUP,
    expect_schema=schemas.EXPECT,
)
