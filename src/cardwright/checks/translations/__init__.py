"""Each translation against its source text."""

from cardwright.checks.cards import stray_markup
from cardwright.checks.translations.markup import (
    broken_markup,
    changed_icon,
    copied_stray_markup,
    lost_emphasis,
    lost_placeholder,
)
from cardwright.checks.translations.numbers import changed_number, doubtful_number
from cardwright.checks.translations.terms import glossary_term
from cardwright.rules.check import Check

TRANSLATION_CHECKS = (
    lost_placeholder,
    changed_icon,
    broken_markup,
    Check(stray_markup.id, stray_markup.severity, copied_stray_markup, each_language=True),
    lost_emphasis,
    changed_number,
    doubtful_number,
    glossary_term,
)
