"""Named forms in the page: those that a sentence can choose, and the boxes in which one is defined."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from babel.units import format_unit

from cardwright.jobs.translate.entries import TranslatableText
from cardwright.jobs.translate.forms import form_choices, sample_sentences
from cardwright.model.game import Game
from cardwright.model.phrases import UNIT_CONTEXT
from cardwright.model.translations import GLOSSARY, Message
from cardwright.preview.backend import Json, RefusalError
from cardwright.text.forms import WithForms, definition, form_key, joined_forms, split_forms
from cardwright.text.language import has_conventions, locale
from cardwright.text.unit_grammar import unit_cases
from cardwright.translate.applying import term_of
from cardwright.translate.catalog import Entry
from cardwright.translate.forms import takes_forms
from cardwright.translate.plurals import Plurals


def choices_and_samples(source: Game, translated: Game, message: Message) -> Json:
    """The forms of each placeholder and keyword, and the sentence with several numbers."""
    if (
        message.plural
        or message.optional
        or not ("{{" in message.source.wording or source.symbols or source.keywords)
    ):
        return {"choices": [], "samples": []}
    return {
        "choices": [
            choice._asdict() | {"forms": [form._asdict() for form in choice.forms]}
            for choice in form_choices(source, translated, message)
        ],
        "samples": [sample._asdict() for sample in sample_sentences(source, translated, message)],
    }


def form_names(texts: Iterable[TranslatableText]) -> list[str]:
    """Those that the language has so far."""
    boxes = (box for text in texts if takes_forms(text.message) for box in text.entry.forms if "{" in box)
    names = (name for box in boxes for name, _ in split_forms(box).named)
    return sorted({form_key(name): name for name in names}.values())


def plural_boxes(text: TranslatableText, plurals: Plurals, language: str) -> list[Json]:
    """For each plural: its `plain` words, and the words that a form starts from.

    Those are its `named` ones, which for a unit of time include Unicode's cases, or else `start`.
    """
    boxes, context = [], text.message.context
    for (plain, named), counts in zip(map(split_forms, text.entry.forms), plurals.counts, strict=False):
        start, cases = plain, {}
        if context == GLOSSARY:
            start = next(iter(term_of(text.entry).translations), "")
        elif context.startswith(UNIT_CONTEXT) and counts:
            unit, category = context.removeprefix(UNIT_CONTEXT), locale(language).plural_form(counts[0])
            start = plain or _unicode_words(unit, counts[0], language)
            known = unit_cases(unit, language).items()
            cases = {name: case[category].format("{{ n }}") for name, case in known if category in case}
        boxes.append({"plain": plain, "named": cases | dict(named), "start": start})
    return boxes


def with_form(
    entry: Entry, shown: Sequence[str], name: str, plain: Sequence[str], words: Sequence[str]
) -> Entry | None:
    """The form `name` with these `words` for each plural, in place of any form of that name.

    What has changed in `entry` since it was `shown` is kept. None if the same words changed in both.
    """
    if not len(shown) == len(plain) == len(words) == len(entry.forms):
        raise RefusalError("refused", f"`{entry.context}` now takes {len(entry.forms)} forms")
    name = " ".join(name.split())
    if not form_key(name) or split_forms(definition(name)) != WithForms("", ((name, ""),)):
        raise RefusalError("form-name")
    forms = []
    for box, shown_box, own_plain, own_words in zip(entry.forms, shown, plain, words, strict=True):
        now, before = _by_key(box), _by_key(shown_box)
        for key, typed in (("", ("", own_plain)), (form_key(name), (name, own_words))):
            if typed != before.get(key):
                if now.get(key) not in (before.get(key), typed):
                    return None
                now[key] = typed
        forms.append(joined_forms(now.pop("")[1], (each for each in now.values() if each[1])))
    return replace(entry, forms=tuple(forms))


def _by_key(box: str) -> dict[str, tuple[str, str]]:
    """Each form's name and words. The plain words have an empty name."""
    plain, named = split_forms(box)
    return {form_key(each[0]): each for each in (("", plain), *named)}


def _unicode_words(unit: str, number: int, language: str) -> str:
    """What a duration of this number prints, with `{{ n }}` for the number."""
    words = format_unit(
        number, f"duration-{unit}", locale=locale(language) if has_conventions(language) else "root"
    )
    return " ".join(re.sub(r"\d+", "{{ n }}", words).split())
