"""Keeps the columns that give no known field, as fields of the designer's own."""

from collections.abc import Mapping, Sequence

from cardwright.model.diagnostics import Report
from cardwright.model.paths import is_picture
from cardwright.read.tables.columns import Column, names_quoted
from cardwright.read.tables.headings import field_name, folded
from cardwright.read.tables.wishes import RESERVED, TableOptions

_VAGUE_COUNTS = ("#", "n", "x", "no", "nr", "num", "number", "zahl", "número", "numero")


def with_own_fields(
    chosen: Mapping[str, Column], columns: Sequence[Column], options: TableOptions, report: Report
) -> dict[str, Column]:
    """Every other column that holds anything becomes a field, named after it."""
    fields, taken = dict(chosen), {column.number for column in chosen.values()}
    quoted = names_quoted(columns)
    for column in columns:
        if column.values and column.number not in taken:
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
        hint = f"rename one, or choose with {options.way_to_say('map', f'FIELD={column.number + 1}')}"
        report.warning("doubtful-table", column.span, message, hint)
    elif close and close not in chosen and close not in options.map:
        hint = f"if so, rename it or add {options.way_to_say('map', f'{close}={column.heading}')}"
        report.warning(
            "doubtful-table", column.span, f"{column} is not used: is it meant as `{close}`?", hint
        )
    elif not {"copies"} & {*chosen, *options.map} and name not in quoted and _may_count(column, options):
        hint = f"if it counts them, add {options.way_to_say('map', f'copies={column.heading}')}"
        report.note("columns-used", column.span, f"each card prints once, whatever {column} says", hint)
    if options.closed:
        hint = "to use it, add the field to the cards' schema"
        report.note("columns-used", column.span, f"{column} is no field of this game, and is left out", hint)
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
