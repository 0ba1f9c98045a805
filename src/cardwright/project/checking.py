"""Runs every check on a game, in each language."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from cardwright.checks import FRAME_CHECKS, GAME_CHECKS
from cardwright.checks.balance import BALANCE_CHECKS, Simulated
from cardwright.checks.playing import PLAYING_CHECKS
from cardwright.checks.policy import Policy
from cardwright.checks.printing import telltale_back
from cardwright.checks.shops import SHOP_CHECKS
from cardwright.compose.artwork import compose_game, compose_rules_alone
from cardwright.compose.batches import SECONDS_A_CARD
from cardwright.compose.faces import compose_deck
from cardwright.compose.layouts.painter import Painter
from cardwright.impose.card_sheets import require_fit
from cardwright.model.caching import Once
from cardwright.model.diagnostics import (
    ContentError,
    Diagnostic,
    InputError,
    Report,
    Severity,
    Topic,
    documented,
    is_failure,
)
from cardwright.model.file_source import DISK, FileSource
from cardwright.model.frame import Artwork, Faces
from cardwright.model.frame_hash import FrameHasher
from cardwright.model.game import Game
from cardwright.model.paths import is_picture
from cardwright.model.phrases import PSEUDO
from cardwright.model.sheets import SheetOptions
from cardwright.model.units import Size
from cardwright.project.known_checks import KnownChecks
from cardwright.project.languages import check_template, checked_translation
from cardwright.project.loading import chosen_languages, read_source, rule_set_of
from cardwright.project.tasks import ALONE, TaskRunner
from cardwright.project.translation_problems import at_translations
from cardwright.rules.playtest import PlaytestOptions, playtest
from cardwright.rules.rule_set import start_engine

NOT_PLAY_TESTED = documented(
    "not-play-tested",
    Severity.NOTE,
    Topic.PLAYING,
    """The checks by playing could not be completed.

    Either the engine cannot start with an error that was lowered or waived, such as a missing deck,
    or the game is too large for their budget, or its games give no figure for a range in `balance`.
    """,
)
CARD_TOO_LARGE = documented(
    "card-too-large",
    Severity.ERROR,
    Topic.PRINTING,
    "A card must fit on the paper, inside the printer's margins.",
)

_USUAL = PlaytestOptions()
_BALANCE_GAMES = 1000
# With so few languages and so many cards, the cores share each language's cards, and not the languages.
_FEW_LANGUAGES, _MANY_CARDS = 3, 4000
_MANY_PHOTOS, _CARDS_A_PHOTO = 20, 20


class Edition(NamedTuple):
    """A game in one language, and the very frames that were checked."""

    game: Game
    artwork: Artwork


EditionCheck = Callable[[Edition], Iterable[Diagnostic]]


def check_game(
    path: Path,
    languages: Sequence[str],
    papers: Sequence[Size],
    report: Report,
    effort: PlaytestOptions = _USUAL,
    *,
    prepare: Callable[[Game], Game] = lambda game: game,
    sheet_options: SheetOptions | None = None,
    also: EditionCheck = lambda edition: (),
    files: FileSource = DISK,
    balance: bool = False,
    runner: TaskRunner = ALONE,
) -> list[Edition]:
    """Checks the game for each of `papers`; the editions are laid out for the first.

    `prepare` makes the game as read into the one to check and print. Its cards must fit `sheet_options`.
    `also` runs the caller's own checks on each edition. With `balance`, bots play the many games
    that the game's `balance` asks for.
    """
    reading = Report()
    source = read_source(path, languages, reading, files)
    if source is None:
        report.extend(reading)
        return []
    run = _GameCheck(prepare(source), list(reading), report)
    runner.tell(0.1)
    chosen = chosen_languages(source, languages)
    editions = run.check_data_and_editions(
        chosen, papers, sheet_options or SheetOptions(papers[0]), runner_for([source], runner.stage(0.1, 1))
    )
    run.add(run.placed((found for edition in editions for found in also(edition)), editions))
    run.check_by_playing(effort)
    if balance:
        run.check_balance(effort)
    run.check_waivers()
    return editions


def runner_for(games: Iterable[Game], runner: TaskRunner) -> TaskRunner:
    """Unless more are asked for, a deck of photos takes one process. Its threads keep the cores busy."""
    if runner.jobs is not None:
        return runner
    cards = [card for game in games for card in game.cards]
    words = {value for card in cards for value in card.fields.values() if isinstance(value, str)}
    photos = sum(is_picture(word) and ".svg" not in word.lower() for word in words)
    return replace(runner, jobs=1) if photos > max(_MANY_PHOTOS, len(cards) / _CARDS_A_PHOTO) else runner


def drawing_faults(game: Game, ids: Collection[str], sheet_options: SheetOptions) -> Report:
    """What is wrong with how just those cards look, before the game's severities and waivers."""
    report = Report()
    painter = Painter(game.folder, report)
    decks = (replace(deck, cards=tuple(card for card in deck.cards if card.id in ids)) for deck in game.decks)
    cards = tuple(faces for deck in decks if deck.cards for faces in compose_deck(deck, game, painter))
    for each in FRAME_CHECKS:
        report.extend(each.run(Artwork(cards).frames, game.language))
    _check_sizes(game, cards, sheet_options, report)
    return report


class _GameCheck:
    """One game's checks, in order. Each step notes what the later ones need to know."""

    def __init__(self, source: Game, faults: Sequence[Diagnostic], report: Report) -> None:
        self._read_without_errors = not is_failure(faults)
        self._all_cards_read = not is_failure(found for found in faults if found.id != "bad-expression")
        # The rulebook and the box show cards, so they would only echo the errors of those left unread.
        self._source = source if self._all_cards_read else replace(source, rulebook=None, pieces=())
        self._report = report
        self._policy = Policy(source, KnownChecks(rule_set_of(source)))
        self._checks = (*GAME_CHECKS, *rule_set_of(source).checks)
        self._has_sound_data = self._saw_every_language = self._played_every_card = False
        self._plays_soundly = self._tested_balance = False
        report.extend(self._policy.applied(faults))

    def _check_data(self) -> None:
        once = (each for each in self._checks if not each.each_language)
        self._has_sound_data = not is_failure(
            self.add(found for each in once for found in each.run(self._source))
        )

    def check_data_and_editions(
        self,
        languages: Sequence[str],
        papers: Sequence[Size],
        sheet_options: SheetOptions,
        runner: TaskRunner,
    ) -> list[Edition]:
        check = partial(_checked_language, self._source, self._read_without_errors, papers, sheet_options)
        cards, check_data = len(self._source.cards), Once(self._check_data)
        runner = runner.meanwhile(check_data)
        if len(languages) == 1 or (len(languages) <= _FEW_LANGUAGES and cards >= _MANY_CARDS):
            checked = [check(language, stage) for language, stage in runner.stages(languages)]
        else:
            checked = list(runner.map(check, languages, len(languages) * cards * SECONDS_A_CARD))
        check_data()
        editions, printing = [each.edition for each in checked if each.edition], Report()
        printing.extend(found for each in checked for found in each.printing)
        if self._read_without_errors:
            check_template(self._source, printing)
        self.add(self.placed((found for each in checked for found in each.of_words), editions))
        self._report.extend(map(_lenient_on_pseudo, self._policy.applied(self.placed(printing, editions))))
        unseen = set(self._source.languages) - {game.language for game, _ in editions}
        self._saw_every_language = not unseen and not any(map(self._policy.is_firm, printing))
        return editions

    def placed(self, diagnostics: Iterable[Diagnostic], editions: Sequence[Edition]) -> list[Diagnostic]:
        return at_translations(diagnostics, self._source, ((game, art.frames) for game, art in editions))

    def check_by_playing(self, effort: PlaytestOptions) -> None:
        if self._read_without_errors:
            played = _checked_by_playing(self._source, effort, self._policy, sound=self._has_sound_data)
            self._report.extend(played.diagnostics)
            self._played_every_card = played.complete
            self._plays_soundly = not is_failure(played.diagnostics)

    def check_balance(self, effort: PlaytestOptions) -> None:
        game, rule_set = self._source, rule_set_of(self._source)
        if not (game.balance and game.rules and self._plays_soundly) or effort.games == 0:
            return
        if rule_set.engine is None:
            self.add([_note(game, "`balance` is not tested, as these rules have no engine", "remove it")])
            return
        from cardwright.project.playable import PlayableGame
        from cardwright.project.simulating import Simulator

        try:
            table = PlayableGame(game, rule_set, start_engine(rule_set, game))
        except ContentError:
            return  # the checks of the data have said why
        games = max(game.balance.get("games", _BALANCE_GAMES), effort.games or 0)
        try:
            found = Simulator(table, seed=effort.seed).simulation(
                table.bot_names((), table.engine.seats), games
            )
        except ContentError as failure:
            self.add(failure.diagnostics)
            return
        self.add(problem for each in BALANCE_CHECKS for problem in each.run(Simulated(game, found)))
        self._tested_balance = True
        measured = {"turns": found.turns, "first-mover": found.first_mover, "strength": found.ranking}
        for name, figure in measured.items():
            if name in game.balance and not figure:
                message = f"`{name}` is not tested, as {games:,} games give no figure for it"
                hint = "raise `games` in `balance`, or see what `cardwright simulate` says"
                self.add([replace(_note(game, message, hint), span=game.origin.key_at("balance", name))])

    def check_waivers(self) -> None:
        self._report.extend(self._policy.applied(self._policy.own_problems(self._ran_in_full)))

    def add(self, diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
        """Applies the game's severities and waivers, then reports and returns what is left."""
        # With cards left unread, a complaint about the game as a whole would only echo their errors.
        kept = self._policy.applied(found for found in diagnostics if found.card or self._all_cards_read)
        self._report.extend(kept)
        return kept

    def _ran_in_full(self, id: str) -> bool:
        if any(each.id == id for each in PLAYING_CHECKS):
            return self._played_every_card
        if any(each.id == id for each in BALANCE_CHECKS):
            return self._tested_balance
        if any(each.id == id for each in SHOP_CHECKS):  # another target may need the waiver
            return False
        runs_once = any(each.id == id and not each.each_language for each in self._checks)
        return self._read_without_errors and (runs_once or self._saw_every_language)


def _lenient_on_pseudo(found: Diagnostic) -> Diagnostic:
    """The pseudo language is there to show tight boxes, so it prints all the same."""
    tight = found.language == PSEUDO and found.id in ("text-overflow", "missing-glyph")
    return replace(found, severity=Severity.WARNING) if tight and is_failure([found]) else found


class _CheckedLanguage(NamedTuple):
    """An edition, if its translation could be read, with the faults of its printing and of its words."""

    edition: Edition | None
    printing: Report
    of_words: Sequence[Diagnostic] = ()


def _checked_language(
    source: Game,
    whole: bool,
    papers: Sequence[Size],
    sheet_options: SheetOptions,
    language: str,
    runner: TaskRunner = ALONE,
) -> _CheckedLanguage:
    report = Report()
    if not (game := checked_translation(source, language, report, whole=whole)):
        return _CheckedLanguage(None, report)
    checks = () if language == PSEUDO else (*GAME_CHECKS, *rule_set_of(source).checks)
    of_words = Once[list[Diagnostic]](
        list, (found for each in checks if each.each_language for found in each.run(game, language))
    )
    artwork = _checked_artwork(game, papers, sheet_options, report, runner.meanwhile(of_words))
    return _CheckedLanguage(Edition(game, artwork), report, of_words())


def _checked_artwork(
    game: Game, papers: Sequence[Size], sheet_options: SheetOptions, report: Report, runner: TaskRunner
) -> Artwork:
    artwork = compose_game(game, papers[0], report, runner)
    frames = list(artwork.frames)
    for paper in papers[1:]:
        frames += compose_rules_alone(game, artwork.cards, paper, report)
    for each in FRAME_CHECKS:
        report.extend(each.run(frames, game.language))
    printed = [faces for faces in artwork.cards if faces.card.copies]
    report.extend(_telltale_backs(game, printed))
    _check_sizes(game, printed, sheet_options, report)
    return artwork


def _telltale_backs(game: Game, printed: Sequence[Faces]) -> Iterator[Diagnostic]:
    hasher = FrameHasher()
    for deck in rule_set_of(game).secret_decks:
        if backs := {faces.card: hasher.of(faces.back) for faces in printed if faces.card.deck == deck}:
            yield from telltale_back.run(backs)


def _check_sizes(game: Game, printed: Sequence[Faces], sheet_options: SheetOptions, report: Report) -> None:
    layouts = {deck.id: deck.layout for deck in game.decks}
    for deck, size in dict.fromkeys((faces.card.deck, faces.front.size) for faces in printed):
        try:
            require_fit(size, sheet_options)
        except InputError as error:
            report.error(CARD_TOO_LARGE, layouts[deck].size.span, error.message, error.hint)


class _PlaytestResult(NamedTuple):
    """What the checks by playing found, and whether their games brought every card into play."""

    diagnostics: Sequence[Diagnostic] = ()
    complete: bool = False


def _checked_by_playing(
    game: Game, effort: PlaytestOptions, policy: Policy, *, sound: bool
) -> _PlaytestResult:
    """In a game that is not `sound`, cards that stay out of play would only echo its errors."""
    rule_set = rule_set_of(game)
    if rule_set.engine is None or effort.games == 0:
        return _PlaytestResult(complete=rule_set.engine is None)
    try:
        test = playtest(rule_set, game, effort, search=sound)
    except ContentError as unmet:
        message = f"no game was played, as the engine cannot start with `{unmet.diagnostics[0].id}`"
        hint = "fix what that check finds, to have the deck play-tested"
        return _PlaytestResult(policy.applied([_note(game, message, hint)]) if sound else ())
    found = policy.applied(problem for each in PLAYING_CHECKS for problem in each.run(test))
    unseen = len(test.waited_for)
    if sound and unseen and not test.exhausted and not (test.troubled and found):
        message = f"{test.games:,} games were too few to bring {unseen:,} of the cards into play"
        found += policy.applied([_note(game, message, "play more with `cardwright check --games N`")])
    return _PlaytestResult(found, test.exhausted)


def _note(game: Game, message: str, hint: str) -> Diagnostic:
    return Diagnostic(NOT_PLAY_TESTED, Severity.NOTE, game.origin.at("rules"), message, hint)
