"""The public kit for rule sets. What docs/rule-sets.md lists is stable; its submodules are internal."""

from cardwright.model.diagnostics import Problem, Severity, suggest
from cardwright.model.game import Card, Game
from cardwright.model.lines import Line
from cardwright.model.phrases import Phrase
from cardwright.model.units import Duration
from cardwright.rules.check import check, unless_waived
from cardwright.rules.engine import Engine, SetupError, State
from cardwright.rules.moves import Event, Fault, IllegalMove, Move, Seat
from cardwright.rules.narrator import Narrator
from cardwright.rules.playout import Bot
from cardwright.rules.rule_set import RuleSet
from cardwright.rules.statistic import statistic
from cardwright.text.figures import Figure, figures, time_units
from cardwright.text.quantities import TIME, Amount, Quantity, QuantityReader, amounts, words_for

__all__ = [
    "TIME",
    "Amount",
    "Bot",
    "Card",
    "Duration",
    "Engine",
    "Event",
    "Fault",
    "Figure",
    "Game",
    "IllegalMove",
    "Line",
    "Move",
    "Narrator",
    "Phrase",
    "Problem",
    "Quantity",
    "QuantityReader",
    "RuleSet",
    "Seat",
    "SetupError",
    "Severity",
    "State",
    "amounts",
    "check",
    "figures",
    "statistic",
    "suggest",
    "time_units",
    "unless_waived",
    "words_for",
]
