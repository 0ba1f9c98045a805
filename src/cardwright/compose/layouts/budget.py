"""Limits the work that layouts may ask for, so that none can hold up a build."""

from collections.abc import Callable

from cardwright.compose.layouts.draw_context import NOTHING, Drawn
from cardwright.model import limits
from cardwright.model.diagnostics import TOO_LARGE, Report
from cardwright.model.places import Span
from cardwright.text.values import Allowance, BudgetExceededError, spend

# The work of one element, in the steps of `values.spend`: one letter set, or one item of a list looked at.
_STEPS_AN_ELEMENT = 40
_STEPS_A_FACE = limits.ELEMENTS_A_FACE * _STEPS_AN_ELEMENT
# A game may spend what a few full faces do, and this much more for every face that it has.
_STEPS_TO_BEGIN_WITH = 3 * _STEPS_A_FACE
_STEPS_EARNED = 500 * _STEPS_AN_ELEMENT


class Budget:
    """The work that one game's layouts may still do. A face or value that overspent is not tried again."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self._steps = _STEPS_TO_BEGIN_WITH
        self._given_up: set[Span] = set()
        self.elements = 0  # on the face that is being drawn

    def draw_face(self, draw: Callable[[], Drawn], span: Span) -> Drawn:
        """What `draw` gives. If it takes too much work, nothing, and an error at `span`."""
        if self.has_given_up(span):
            return NOTHING
        outer_elements, self.elements = self.elements, 0  # a face may show another, as a picture
        self._steps += _STEPS_EARNED
        try:
            with self.allowance() as allowance:
                return draw()
        except BudgetExceededError:
            self.give_up(span)
            return NOTHING
        finally:
            self.charge(allowance)
            self.elements = outer_elements

    def count_element(self) -> None:
        self.elements += 1
        self.check_elements()
        spend(_STEPS_AN_ELEMENT)

    def check_elements(self) -> None:
        if self.elements > limits.ELEMENTS_A_FACE:
            raise BudgetExceededError

    def allowance(self) -> Allowance:
        """The steps that one piece of work may take. Pass it to `charge` afterwards."""
        return Allowance(min(self._steps, _STEPS_A_FACE))

    def charge(self, allowance: Allowance) -> None:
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
