"""Finds every problem that a translation causes while it is being typed."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from cardwright.checks import FRAME_CHECKS, GAME_CHECKS
from cardwright.checks.printing import text_overflow
from cardwright.model.diagnostics import Diagnostic, Severity
from cardwright.model.frame import Frame
from cardwright.model.game import Game
from cardwright.model.places import Span
from cardwright.model.translations import RULEBOOK
from cardwright.model.wording import shortened, value_in, worded
from cardwright.preview.backend.state import PreviewState
from cardwright.project.loading import rule_set_of
from cardwright.project.translation_problems import TranslationProblems, is_of_whole_rulebook
from cardwright.translate.applying import SHOWN_AS_STATE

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
    if language not in drafted.po_files or not policy:
        return []
    of_words = (each for each in (*GAME_CHECKS, *rule_set_of(drafted).checks) if each.each_language)
    found = [
        *found,
        *(problem for each in of_words for problem in each.run(translated, language)),
        *(problem for each in FRAME_CHECKS for problem in each.run(frames, language)),
    ]
    in_source = (each for each in state.diagnostics if each.language == drafted.language)
    too_long = {each.span for each in in_source if each.id == text_overflow.id}
    causes, own = TranslationProblems(drafted, translated, frames, lambda: too_long), []
    is_a_rule = any(entry.context == RULEBOOK for entry in map(causes.entry_at, spans) if entry)
    for problem in found:
        if problem.id in SHOWN_AS_STATE or not (placed := causes.placed(problem)):
            continue
        if placed.span in spans or (is_a_rule and is_of_whole_rulebook(placed)):
            own.append(placed)
        elif problem.span in spans and (cause := causes.entry_at(placed.span)):
            hint = worded("the cause is in “{text}”: correct that", text=shortened(cause.source, 40))
            own.append(replace(placed, hint=hint))
    own = policy.applied(own)
    if state.checked == state.revision:
        seen = {*SHOWN_AS_STATE, *(each.id for each in own)}
        own += (each for each in state.diagnostics if each.span in saved_spans and each.id not in seen)
    ranked = sorted(own, key=lambda each: list(Severity).index(each.severity))
    return [replace(each, language=None) for each in _first_of_each_kind(ranked)]  # the pane names it


def _first_of_each_kind(problems: Iterable[Diagnostic]) -> list[Diagnostic]:
    """A label may cause the same problem on a hundred cards."""
    distinct: dict[object, Diagnostic] = {}
    for each in problems:
        distinct.setdefault((each.id, value_in(each.message, "message") or each.message), each)
    counts, kept = Counter[str](), []
    for each in distinct.values():
        counts[each.id] += 1
        kept += [each] if counts[each.id] <= _MOST_OF_A_KIND else []
    return kept
