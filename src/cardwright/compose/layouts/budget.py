"""Bounds the work that layouts may ask for, so that none can hold up a build."""

from cardwright.model import limits
from cardwright.model.diagnostics import TOO_LARGE, Report
from cardwright.model.places import Span
from cardwright.text.values import Allowance

# The work of one element, in the steps of `values.spend`: one letter set, or one item of a list looked at.
STEPS_AN_ELEMENT = 40
_STEPS_A_FACE = limits.ELEMENTS_A_FACE * STEPS_AN_ELEMENT
# A game may spend what a few full faces do, and this much more for every face that it has.
_STEPS_TO_BEGIN_WITH = 3 * _STEPS_A_FACE
_STEPS_EARNED = 500 * STEPS_AN_ELEMENT


class Budget:
    """One game's. What has overspent it once is not tried again."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self._steps = _STEPS_TO_BEGIN_WITH
        self._given_up: set[Span] = set()

    def add_face(self) -> None:
        self._steps += _STEPS_EARNED

    def allowance(self) -> Allowance:
        """To be settled once it has been used."""
        return Allowance(min(self._steps, _STEPS_A_FACE))

    def settle(self, allowance: Allowance) -> None:
        self._steps -= allowance.spent

    def has_given_up(self, span: Span) -> bool:
        return bool(self._given_up) and span in self._given_up

    def give_up(self, span: Span) -> None:
        self._given_up.add(span)
        message = (
            f"this layout draws more than {limits.ELEMENTS_A_FACE:,} elements on one face,"
            " or takes too much work for the number of cards"
        )
        self._report.error(TOO_LARGE, span, message, "repeat fewer elements, over shorter lists")
