"""Gives the texts that an expansion has from its base in the expansion's own language, or in another."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace

from cardwright.model.diagnostics import Report, Severity, Topic, documented
from cardwright.model.game import Game
from cardwright.model.phrase_walk import PhraseId, phrases, reworded
from cardwright.model.phrases import CountedWord, Phrase, language_key
from cardwright.model.wording import worded
from cardwright.translate.applying import MISSING_TRANSLATION, Translation
from cardwright.translate.po_format import read_catalog

UNSTATED_LANGUAGE = documented(
    "unstated-language",
    Severity.WARNING,
    Topic.TRANSLATIONS,
    """An expansion that is not written in English must give its `language`.

    Without one, it is checked as English and printed with its base's English texts.
    """,
)


def in_own_language(game: Game, report: Report) -> Game:
    """An expansion as read, with its base's texts in the language that it is written in."""
    assert game.base
    base, language = game.base, game.language
    translation = _translation(game, language, report, otherwise=base.language)
    theirs = translation.game() if translation else base
    if translation and "language" not in game.origin.parts:
        _check_is_english(game, theirs, report)

    pairs = zip(phrases(base), phrases(theirs), strict=True) if translation else ()
    translated = {(place.context, first.wording): text for (place, first), (_, text) in pairs}

    def own(place: PhraseId, text: Phrase) -> Phrase:
        if not game.is_inherited(text.span.file):
            return replace(text, language=language)
        return translated.get((place.context, text.wording)) or replace(text, language=base.language)

    return _with_texts(game, own, theirs)


def ready_to_translate(source: Game, language: str, report: Report) -> tuple[Game, Translation | None]:
    """The expansion with its base's texts as first written, and the base's translation of those.

    If the base lacks the language, its texts stay as they are.
    """
    assert source.base
    base = source.base
    present = _translation(source, source.language, Report())
    translation = _translation(source, language, report, source.language if present else base.language)
    if present is None or not (translation or _is_served_by(language, base.language)):
        return source, translation
    pairs = zip(phrases(present.game()), phrases(base), strict=True)
    originals = {(place.context, text.wording, text.span): first for (place, text), (_, first) in pairs}

    def as_written(place: PhraseId, text: Phrase) -> Phrase:
        return originals.get((place.context, text.wording, text.span), text)

    return _with_texts(source, as_written, base), translation


def _with_texts(game: Game, reword: Callable[[PhraseId, Phrase], Phrase], base: Game) -> Game:
    """The game reworded, with the counted words of `base` but for those that the expansion writes."""

    def is_own(word: CountedWord) -> bool:
        return not all(game.is_inherited(form.span.file) for form in word.forms.values())

    own = {name: word for name, word in game.counted.items() if is_own(word)}
    return replace(reworded(game, reword), counted={**base.counted, **own})


def _is_served_by(language: str, other: str) -> bool:
    """Whether texts in `other` will do: those in `pt` do for `pt_BR`."""
    return language_key(other) in (language_key(language), language_key(language).partition("_")[0])


def _translation(game: Game, language: str, report: Report, otherwise: str = "") -> Translation | None:
    """The base's translation. None for its own language, and for one that it lacks."""
    assert game.base
    base = game.base
    if _is_served_by(language, base.language):
        return None
    code = max((code for code in base.catalogs if _is_served_by(language, code)), key=len, default=None)
    if code and (catalog := read_catalog(base.catalogs[code], report, base.files)):
        return Translation(base, catalog, language, Report())
    message = worded(
        "{game} has no {language} translation, so its texts print in {other_language}",
        game=base.name,
        language=language,
        other_language=otherwise,
    )
    known = ", ".join(base.languages)
    hint = f"it has {known}. For another, translate a copy made with `cardwright new --from`"
    report.warning(MISSING_TRANSLATION, game.origin.at("extends"), message, hint)
    return None


def _check_is_english(game: Game, english_base: Game, report: Report) -> None:
    """Warns if the expansion has more words of its base's original texts than of the English ones."""
    assert game.base

    def words(texts: Iterable[tuple[PhraseId, Phrase]]) -> set[str]:
        printed = re.sub(r"{{.*?}}", " ", " ".join(text.wording for _, text in texts))
        return set(re.findall(r"[^\W\d_]+", printed.lower()))

    own = words(each for each in phrases(game) if not game.is_inherited(each[1].span.file))
    if len(own & words(phrases(game.base))) > len(own & words(phrases(english_base))) + 1:
        message = "with no `language`, this expansion is taken as English, but its texts do not look English"
        hint = f"add their language, such as `language: {game.base.language}`"
        report.warning(UNSTATED_LANGUAGE, game.origin.at("extends"), message, hint)
