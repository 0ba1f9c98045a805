"""Finds every problem that a translation causes while it is being typed."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from cardwright.checks import FRAME_CHECKS, GAME_CHECKS
from cardwright.model.diagnostics import Diagnostic, Severity
from cardwright.model.frame import Frame
from cardwright.model.game import Game
from cardwright.model.places import Span
from cardwright.model.wording import worded
from cardwright.preview.backend.state import PreviewState
from cardwright.project.loading import rule_set_of
from cardwright.project.translation_problems import TranslationProblems
from cardwright.translate.applying import FUZZY_TRANSLATION, MISSING_TRANSLATION

# The list already shows these as the entry's state.
_STATES = (MISSING_TRANSLATION, FUZZY_TRANSLATION)
_MOST_OF_A_KIND = 3


def draft_problems(
    state: PreviewState,
    drafted: Game,
    translated: Game,
    frames: Sequence[Frame],
    spans: Sequence[Span],
    found: Iterable[Diagnostic],
    saved_spans: Sequence[Span] = (),
) -> list[Diagnostic]:
    """The problems of the translation at `spans`, errors first.

    `drafted` is the source with the draft in its PO file, `translated` is that in the draft's language,
    and `found` is what translating it and drawing `frames` reported. If the draft is as saved, at
    `saved_spans`, the check of the whole game adds what it found where the draft was not drawn.
    """
    language, policy = translated.language, state.snapshot.policy
    if language not in drafted.catalogs or not policy:
        return []
    of_words = (each for each in (*GAME_CHECKS, *rule_set_of(drafted).checks) if each.each_language)
    found = [
        *found,
        *(problem for each in of_words for problem in each.run(translated, language)),
        *(problem for each in FRAME_CHECKS for problem in each.run(frames, language)),
    ]
    causes, own = TranslationProblems(drafted, translated, frames), []
    for problem in (each for each in found if each.id not in _STATES):
        for placed in causes.placed([problem]):
            if placed.span in spans:
                own.append(placed)
            elif problem.span in spans:  # it shows on this text's card, but is corrected elsewhere
                hint = worded("the cause is in “{text}”: correct that", text=causes.source_at(placed.span))
                own.append(replace(placed, hint=hint))
    own = policy.applied(own)
    if state.checked == state.revision:
        seen = {*_STATES, *(each.id for each in own)}
        own += (each for each in state.diagnostics if each.span in saved_spans and each.id not in seen)
    return _first_of_each_kind(sorted(own, key=lambda each: list(Severity).index(each.severity)))


def _first_of_each_kind(problems: Iterable[Diagnostic]) -> list[Diagnostic]:
    """A label may cause the same problem on a hundred cards."""
    counts, kept = Counter[str](), []
    for each in {(each.id, each.message): each for each in problems}.values():
        counts[each.id] += 1
        kept += [each] if counts[each.id] <= _MOST_OF_A_KIND else []
    return kept
