"""The rules of Complices."""

from cardwright.games.complices import schemas
from cardwright.games.complices.bots import sensible
from cardwright.games.complices.checks import CHECKS, PREREQUISITES
from cardwright.games.complices.dares import dares_taken
from cardwright.games.complices.engine import ComplicesEngine, playtest_options
from cardwright.games.complices.narrator import ComplicesNarrator
from cardwright.rules import RuleSet

RULES = RuleSet(
    card_schema={"$ref": "complices-cards.schema.json#/$defs/card"},
    options_schema=schemas.OPTIONS,
    checks=CHECKS,
    prerequisites=PREREQUISITES,
    engine=ComplicesEngine,
    bots={"sensible": sensible},
    playtest_options=playtest_options,
    statistics=(dares_taken,),
    stage="level",
    narrator=ComplicesNarrator,
    setup_schema=schemas.SETUP,
    expect_schema=schemas.EXPECT,
)
