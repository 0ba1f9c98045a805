"""What reading the cards and the rule set's checks find: `check` without layouts or rulebook, for speed."""

from cardwright.model.diagnostics import ContentError, Report
from cardwright.project.languages import in_language
from cardwright.project.loading import rule_set_of
from cardwright.project.playable import read_playable


def findings(folder, *languages):
    report = Report()
    try:
        source = read_playable(folder, report)
    except ContentError as error:
        return list(error.diagnostics)
    checks = rule_set_of(source).checks
    for check in checks:
        report.extend(check.run(source))
    for language in languages:
        game = in_language(source, language, Report())
        report.extend(found for check in checks if check.each_language for found in check.run(game))
    return list(report)


def places(found):
    return [(each.id, each.span.file.name, each.span.line) for each in found]
