"""Puts a game into another language, and checks that translation."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from cardwright.files.reading import MISSING_FILE, locate
from cardwright.model.diagnostics import InputError, Report, Severity, Topic, documented
from cardwright.model.game import Game
from cardwright.model.lines import TranslatedLines, is_line
from cardwright.model.phrase_walk import phrases
from cardwright.model.phrases import PSEUDO, Phrase, language_key, language_tag
from cardwright.model.places import Span
from cardwright.model.translations import Comparison
from cardwright.model.wording import first_few, worded
from cardwright.read.catalog_files import UNUSED_PO_FILE
from cardwright.text.filling import filled

if TYPE_CHECKING:
    from cardwright.translate.catalog import Catalog

STALE_TEMPLATE = documented(
    "stale-template",
    Severity.WARNING,
    Topic.TRANSLATIONS,
    "`locales/messages.pot`, if there is one, must hold the game's present texts.",
)

TEMPLATE = "locales/messages.pot"
_MOST_NAMED = 3


def in_language(game: Game, language: str, report: Report) -> Game | None:
    """`game` is in its source language."""
    return _translated(game, language, report, compare=False, whole=False)


def checked_translation(source: Game, language: str, report: Report, *, whole: bool = True) -> Game | None:
    """The game in `language`, with whatever is wrong with its translation reported.

    Unless the `whole` game could be read, an entry may rightly belong to none of its texts.
    """
    return _translated(source, language, report, compare=True, whole=whole)


def _translated(source: Game, language: str, report: Report, *, compare: bool, whole: bool) -> Game | None:
    found = Report()
    game = None
    if language == source.source_language:
        game = source
        if source.own_catalog and (catalog := catalog_at(source, source.own_catalog, found)):
            _check_has_only_lines(catalog, language, found)
            game = _with_lines(source, catalog, language, found, compare=compare)
        elif lines := inherited_lines(source, language):
            game = replace(source, lines=lines)
    elif language == PSEUDO:
        from cardwright.translate.pseudo import pseudo_translated

        game = filled(pseudo_translated(source), found)
    elif catalog := catalog_at(source, source.catalogs[language], found):
        from cardwright.translate.applying import Translation
        from cardwright.translate.lines import without_lines

        of_base = None
        if source.base:
            from cardwright.project.base_texts import ready_to_translate

            source, of_base = ready_to_translate(source, language, found)
        translation = Translation(source, without_lines(catalog), language, found, of_base)
        game = filled(translation.game(), found)
        if whole:
            translation.report_leftovers()
        if compare:
            translation.report_too_few_plurals()
            _compare(translation.comparison(game), translation.waivers(), found)
        game = _with_lines(game, catalog, language, found, compare=compare)
    report.extend(replace(diagnostic, language=language) for diagnostic in found)
    return game


def _compare(comparison: Comparison, waivers: Mapping[Span, frozenset[str]], report: Report) -> None:
    from cardwright.checks.translations import TRANSLATION_CHECKS

    problems = (problem for each in TRANSLATION_CHECKS for problem in each.run(comparison))
    report.extend(problem for problem in problems if problem.id not in waivers.get(problem.span, ()))


def _with_lines(game: Game, catalog: "Catalog", language: str, report: Report, *, compare: bool) -> Game:
    from cardwright.translate.lines import LineTranslation

    own = LineTranslation(catalog, language, report)
    if compare and own.lines:
        _compare(own.comparison(), own.waivers, report)
        _check_glyphs(own.printed, game, report)
    lines = {**inherited_lines(game, language), **own.lines}
    return replace(game, lines=lines) if lines else game


def _check_glyphs(texts: Sequence[Phrase], game: Game, report: Report) -> None:
    from cardwright.checks.printing import missing_glyph
    from cardwright.compose.captions import lacking_glyphs

    report.extend(missing_glyph.run([lacking_glyphs(texts, game)], game.language))


def has_shipped_lines(language: str) -> bool:
    from cardwright.text.lines.printing import PRINTING

    return is_english(language) or bool(PRINTING.shipped(language))


def is_english(language: str) -> bool:
    return language_tag(language).partition("-")[0] == "en"


def inherited_lines(game: Game, language: str) -> TranslatedLines:
    """Those that an expansion has from its base's PO file for this language, or else for `pt` in `pt_BR`."""
    if game.base is None or has_shipped_lines(language):  # a bundled game rewords none of those
        return {}
    files = {language_key(code): path for code, path in game.base.po_files.items()}
    path = files.get(language_key(language)) or files.get(language_key(language).partition("_")[0])
    catalog = catalog_at(game.base, path, Report()) if path else None
    return _with_lines(game.base, catalog, language, Report(), compare=False).lines if catalog else {}


def _check_has_only_lines(catalog: "Catalog", language: str, report: Report) -> None:
    if any(entry.has_words and not is_line(entry.context) for entry in catalog.live.values()):
        message = f"the game's texts in this file are not used: the game is written in `{language}`"
        hint = (
            "if the cards are in another language, correct `language` in game.yaml; else remove those texts"
        )
        report.warning(UNUSED_PO_FILE, Span(catalog.path), message, hint)


def catalog_at(game: Game, path: Path, report: Report) -> "Catalog | None":
    from cardwright.translate.catalog import Catalog
    from cardwright.translate.po_format import read_catalog

    if game.base and not os.path.lexists(path):  # a language that comes from the base alone
        return Catalog(path)
    try:
        return read_catalog(
            locate(game.folder, path.relative_to(game.folder).as_posix(), game.files), report, game.files
        )
    except InputError as error:
        report.error(MISSING_FILE, Span(path), error.message, error.hint)
        return None


def untranslated(game: Game) -> int:
    """How many texts of a translated game print in its source language."""
    texts = {(place.context, text.wording) for place, text in phrases(game) if text.language != game.language}
    return len(texts) + sum(
        any(form.language != game.language for form in word.forms.values()) for word in game.counted.values()
    )


def check_template(source: Game, report: Report) -> None:
    """One warning if the game has a POT file that lacks its present texts.

    Notes, order and optional texts do not count.
    """
    path = source.folder / TEMPLATE
    if not source.origin.parts or not path.exists():  # a lone card file has no `game.yaml` to be placed
        return
    from cardwright.translate.messages import messages

    template = catalog_at(source, path, Report())
    cause = worded("it cannot be read")
    if template:
        every = messages(source)
        optional = {each.context for each in every if each.optional}
        now = [(*each.key, each.plural and each.plural.wording) for each in every if not each.optional]
        needed = (
            each for each in template.live.values() if not (each.context in optional or is_line(each.context))
        )
        then = [(*each.key, each.plural) for each in needed]
        same = set(now) & set(then)
        changed = list(dict.fromkeys(f"`{each[0]}`" for each in (*now, *then) if each not in same))
        if not changed:
            return
        cause = worded("{names} changed", names=first_few(changed, _MOST_NAMED))
    message = worded("the translators' template is out of date: {cause}", cause=cause)
    hint = worded("run `cardwright translate` on the game, which updates it and every language")
    report.warning(STALE_TEMPLATE, Span(path), message, hint)
