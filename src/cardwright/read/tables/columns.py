"""Decides which column gives which card field, and keeps the other columns as the designer's own fields."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from cardwright.model.diagnostics import InputError, Report, Severity, Topic, documented, suggest
from cardwright.model.paths import is_picture
from cardwright.model.places import Span, column_letters, column_number
from cardwright.model.second_faces import BACK, BACK_WORDS
from cardwright.model.units import Duration
from cardwright.read.schema import UNKNOWN_KEY
from cardwright.read.tables.formats import Uncomputed
from cardwright.read.tables.formats.grid import BAD_TABLE
from cardwright.read.tables.headings import (
    AMOUNTS,
    USUAL_NAMES,
    field_name,
    folded,
    front_twins,
    names_a_count,
    without_remark,
)
from cardwright.read.tables.options import POSITION, RESERVED, TableOptions, ValueTests
from cardwright.text.expressions import PLACEHOLDER

COLUMNS_USED = documented(
    "columns-used",
    Severity.NOTE,
    Topic.FILES,
    "Says which column gives which field, and which rows and sheets are left out or hidden.",
)
DOUBTFUL_TABLE = documented(
    "doubtful-table",
    Severity.WARNING,
    Topic.FILES,
    """A table should leave no doubt about its header, its sheet, or its columns, rows and cells.

    `--header`, `--worksheet` and `--map`, or the same keys in `game.yaml`, settle the first three.
    A row may look like a heading or a total. A cell may have struck-through words or an unknown number
    format. A picture may lie beside no card.
    """,
)

_WEB_ADDRESS = re.compile(r"https?://")
_COUNT = re.compile(r"[x×]?\s*[0-9]+([.,]0*)?\s*[x×]?")
# With bare numbers, these are a game's own resource. Under `Duration`, the unit is asked for.
_GAME_TIMES = ("time", "temps", "zeit", "tiempo")

_VAGUE_COUNTS = ("#", "n", "x", "no", "nr", "num", "number", "zahl", "número", "numero")


class Column(NamedTuple):
    """A column of a table. `number` counts from 0, and `values` are its first few filled cells."""

    number: int
    heading: str
    span: Span
    values: Sequence[str]

    def __str__(self) -> str:
        return f"`{self.heading}`" if self.heading else f"column {column_letters(self.number + 1)}"


def assign(columns: Sequence[Column], options: TableOptions, report: Report) -> dict[str, Column] | None:
    """The column of each field that means something here. None when the `map` is at fault."""
    chosen = _mapped(columns, options, report)
    if chosen is None:
        return None
    free = [column for column in columns if column not in chosen.values()]
    by_name: dict[str, Column] = {}
    for column in free:
        by_name.setdefault(folded(column.heading), column)
    for column in free:
        if not (options.field_for(column.heading) or "").startswith(BACK):  # as `Title (back)` is
            by_name.setdefault(folded(without_remark(column.heading)[0]), column)
        if names_a_count(column.heading) and not options.field_for(column.heading):
            by_name.setdefault("count", column)
    quoted = _names_quoted(columns)
    for name, key in _candidates(options):
        found = by_name.get(key)
        if name == "copies" != key and key in quoted:
            continue  # as in `Gain {{ amount }} gold`
        if found is None or name in chosen or name in options.map:
            continue
        if key != folded(name) and not found.values:
            continue
        # A layout may use both `name` and `title`; otherwise a column gives one field.
        is_shared = (
            key in options.known and options.known[key] not in options.expects.keys and name in options.used
        )
        if (is_shared or found not in chosen.values()) and _suits(found, name, key, options, report):
            chosen[name] = found
    if "back_image" in chosen.keys() - options.used and not {"back", *BACK_WORDS} & {*chosen, *options.map}:
        chosen["back"] = chosen.pop("back_image")  # with no words to go with, it is the whole back
    backs, codes = chosen.get("back"), by_name.get("code")
    if backs and codes and "id" not in options.map and not set(backs.values).isdisjoint(codes.values):
        chosen.setdefault("id", codes)  # the backs name other cards by it
    for column in free:
        name = field_name(column.heading)
        if name in quoted and column in chosen.values() and folded(name) not in options.known:
            chosen.setdefault(name, column)
    return dict(sorted(chosen.items(), key=lambda pair: pair[1].number))


def _is_a_time(value: str) -> bool:
    """`2 turns` is not. A bare `5` is, and its unit will be asked for."""
    try:
        return bool(Duration.parse(value))
    except InputError:
        return value[0].isdigit() and not any(map(str.isalpha, value))


def _is_large(value: str) -> bool:
    """For a count of one card's copies."""
    return value.isdecimal() and float(value) >= 20


_VALUE_TESTS: ValueTests = {"image": is_picture, "back_image": is_picture, "duration": _is_a_time}


def _names_quoted(columns: Sequence[Column]) -> set[str]:
    """The names in the cells' own placeholders."""
    texts = (value for column in columns for value in column.values if "{{" in value)
    return {
        name for text in texts for inside in PLACEHOLDER.findall(text) for name in re.findall(r"\w+", inside)
    }


def _candidates(options: TableOptions) -> Iterator[tuple[str, str]]:
    """Fields with the folded heading that would give each, the surest first."""
    yield from ((name, key) for key, name in options.known.items() if key and name not in RESERVED)
    for name, keys in USUAL_NAMES.items():
        if name in options.known.values() or (name.startswith(BACK) and not options.closed):
            yield from ((name, key) for key in keys if key != name)


def _mapped(columns: Sequence[Column], options: TableOptions, report: Report) -> dict[str, Column] | None:
    chosen, is_sound = {}, True
    for name, wanted in options.map.items():
        if not wanted:
            continue
        span = options.place_of("map", name) if options.place_of else Span(columns[0].span.file)
        meant = options.known.get(folded(name))
        if (column := _find(wanted, columns)) is None:
            is_sound = False
            hint = suggest(wanted, [column.heading for column in columns if column.heading])
            if folded(wanted) in options.known and _find(name, columns):
                hint = f"the field comes first: {options.option_syntax('map', f'{wanted}={name}')}"
            elif POSITION.fullmatch(wanted) or not any(column.heading for column in columns):
                hint = f"name it by its position, from 1 to {len(columns)}"
            report.error(BAD_TABLE, span, f"{columns[0].span.file.name} has no column `{wanted}`", hint)
        elif not meant and (close := options.misspelt(name)):
            is_sound = False
            report.error(UNKNOWN_KEY, span, f"there is no field `{name}`", f"did you mean `{close}`?")
        else:
            chosen[meant or name] = column
    return chosen if is_sound else None


def _find(wanted: str, columns: Sequence[Column]) -> Column | None:
    named = [column for column in columns if column.heading == wanted] or [
        column for column in columns if folded(wanted) and folded(column.heading) == folded(wanted)
    ]
    if named or not POSITION.fullmatch(wanted):
        return named[0] if named else None
    position = int(wanted) if wanted.isdigit() else column_number(wanted)
    return columns[position - 1] if 0 < position <= len(columns) else None


def _suits(column: Column, name: str, key: str, options: TableOptions, report: Report) -> bool:
    """Whether the values bear out the heading: a `Couleur` may hold suits, and an `Icon` another set's."""
    values = [value for value in column.values if not isinstance(value, Uncomputed)]
    if column.values and not values:
        return True  # each error is reported where it stands
    if key == "nombre":  # a name in Spanish, a count in French
        return (sum(bool(_COUNT.fullmatch(value)) for value in values) * 2 > len(values)) == (
            name == "copies"
        )
    if key in ("front", "recto"):
        return any(map(is_picture, values)) == (name == "image")
    if key in _GAME_TIMES and not without_remark(column.heading)[1] and all(map(str.isdecimal, values)):
        return False
    is_amount = name == "copies" and folded(column.heading) in AMOUNTS
    if is_amount and values and sum(map(_is_large, values)) * 2 >= len(values):
        message = f"{column} looks too large to count cards, so each prints once"
        hint = (
            f"if it counts them, add {options.option_syntax('map', f'copies={column.heading}')}; "
            f"if not, {options.option_syntax('map', 'copies=')}"
        )
        report.warning(DOUBTFUL_TABLE, column.span, message, hint)
        return False
    if name in ("image", "back_image") and values and all(map(_WEB_ADDRESS.match, values)):
        message = f"{column} holds web addresses, so the cards print without these pictures"
        hint = "save the pictures beside the cards, and name their files"
        report.warning(DOUBTFUL_TABLE, column.span, message, hint)
        return False
    test = {**_VALUE_TESTS, **options.tests}.get(name)
    is_own_name = key == name
    if test is None or not values or sum(map(test, values)) * 2 > len(values):
        return True
    if is_own_name and (len(values) < 3 or options.closed or name == "image"):
        return True  # each bad value is reported where it stands
    if name in options.used or name == "duration":
        example = next(value for value in values if not test(value))
        message = f"{column} is not taken for `{name}`: most of its values are no {name}, such as `{example}`"
        hint = (
            f"to use it all the same, add {options.option_syntax('map', f'{name}={column.heading}')}; "
            f"to leave it out, {options.option_syntax('map', f'{name}=')}"
        )
        if is_own_name:
            report.warning(DOUBTFUL_TABLE, column.span, message, hint)
        else:
            report.note(COLUMNS_USED, column.span, message, hint)
    return False


def report_columns(chosen: Mapping[str, Column], options: TableOptions, span: Span, report: Report) -> None:
    """Names the columns that give a field of another name, unless `game.yaml` names them all."""
    used = {name: column for name, column in chosen.items() if name in options.known.values()}
    settled = options.map if options.place_of else {}
    renamed = {name: column for name, column in used.items() if folded(column.heading) != folded(name)}
    if renamed.keys() - settled.keys():
        listed = ", ".join(f"{name} from {column}" for name, column in renamed.items())
        hint = f"to choose another column, use {options.option_syntax('map', 'FIELD=COLUMN')}"
        report.note(COLUMNS_USED, span, f"the cards take {listed}", hint)


def back_columns(
    chosen: Mapping[str, Column], columns: Sequence[Column], options: TableOptions
) -> dict[str, str]:
    """The headings that give a second face a field of the front's, each with the front's heading."""
    if options.closed or BACK_WORDS.isdisjoint(chosen):
        return {}
    twins, quoted = front_twins([column.heading for column in columns]), _names_quoted(columns)
    return {
        back: front
        for back, front in twins.items()
        if folded(back) not in options.known and quoted.isdisjoint((back, field_name(back)))
    }


def with_own_fields(
    chosen: Mapping[str, Column], columns: Sequence[Column], options: TableOptions, report: Report
) -> dict[str, Column]:
    """Every other column that holds anything becomes a field, named after it."""
    fields, taken = dict(chosen), {column.number for column in chosen.values()}
    quoted, backs = _names_quoted(columns), back_columns(chosen, columns, options)
    names = {column.heading: name for name, column in chosen.items()}
    for column in columns:
        if not column.values or column.number in taken:
            continue
        front = backs.get(column.heading)
        if front and (name := BACK + names.get(front, field_name(front))) not in fields:
            fields[name] = column
        else:
            _keep_as_own(column, fields, quoted, options, report)
    return dict(sorted(fields.items(), key=lambda pair: pair[1].number))


def _keep_as_own(
    column: Column, chosen: dict[str, Column], quoted: set[str], options: TableOptions, report: Report
) -> None:
    outer, _, inner = column.heading.partition(".")
    owner = options.known.get(folded(outer)) if inner.strip() else None
    if owner and owner not in chosen and "object" in options.expects.part(owner).types:
        chosen[f"{owner}.{inner.strip()}"] = column
        return
    name = field_name(column.heading) or f"column_{column.number + 1}"
    twin = next(
        (other for other in chosen.values() if other.heading == column.heading != ""),
        None,
    )
    close = None if name in quoted or options.field_for(column.heading) else options.misspelt(name)
    if close == "image" and not any(map(is_picture, column.values)):
        close = None  # such as `Damage`
    if twin:
        message = f"two columns are named {column}, and the first is used"
        hint = f"rename one, or choose with {options.option_syntax('map', f'FIELD={column.number + 1}')}"
        report.warning(DOUBTFUL_TABLE, column.span, message, hint)
    elif close and close not in chosen and close not in options.map:
        hint = f"if so, rename it or add {options.option_syntax('map', f'{close}={column.heading}')}"
        report.warning(DOUBTFUL_TABLE, column.span, f"{column} is not used: is it meant as `{close}`?", hint)
    elif not {"copies"} & {*chosen, *options.map} and name not in quoted and _may_count(column, options):
        hint = f"if it counts them, add {options.option_syntax('map', f'copies={column.heading}')}"
        report.note(COLUMNS_USED, column.span, f"each card prints once, whatever {column} says", hint)
    if options.closed:
        hint = "to use it, add the field to the cards' schema"
        report.note(COLUMNS_USED, column.span, f"{column} is no field of this game, and is left out", hint)
        return
    if name in RESERVED or folded(name) in options.known:
        name += "_column"
    chosen[f"{name}_{column.number + 1}" if name in chosen else name] = column


def _may_count(column: Column, options: TableOptions) -> bool:
    """A serial number would not repeat itself."""
    values = column.values
    is_vague = column.heading.casefold().rstrip(".") in _VAGUE_COUNTS and not options.field_for(
        column.heading
    )
    return is_vague and all(map(str.isdecimal, values)) and len(set(values)) < len(values)
