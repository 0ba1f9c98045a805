"""Formats a number, date or text as a spreadsheet shows it, for a code such as `0%` or `"Race: "@`."""

import math
import operator
import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache
from locale import windows_locale
from typing import NamedTuple

from babel import Locale, UnknownLocaleError
from openpyxl.styles.numbers import BUILTIN_FORMATS

from cardwright.model import limits
from cardwright.read.tables.formats.grid import Doubtful, Numeral

BUILT_IN = {
    **BUILTIN_FORMATS,
    # The short dates follow the reader's country, so they are given as ISO 8601.
    **dict.fromkeys((14, *range(27, 32), 36, *range(50, 59)), "yyyy-mm-dd"),
    22: "yyyy-mm-dd h:mm",
    **dict.fromkeys((32, 34), "h:mm"),
    **dict.fromkeys((33, 35), "h:mm:ss"),
    # openpyxl's own lack their separators.
    44: r'_("$"* #,##0.00_);_("$"* \(#,##0.00\);_("$"* "-"??_);_(@_)',
    47: "mm:ss.0",
}

_TOKEN = re.compile(
    r'"[^"]*"|[\\_*].|\[[^\]]*\]|general|am/pm|a/p|e[+-]|y+|m+|d+|h+|s+|.', re.IGNORECASE | re.DOTALL
)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=) *(-?[0-9]*\.?[0-9]+)\]")
_COMPARISONS = {
    "<": operator.lt, "<=": operator.le, "=": operator.eq,
    ">": operator.gt, ">=": operator.ge, "<>": operator.ne,
}  # fmt: skip
_COLOR_OR_CURRENCY = re.compile(
    r"\[(\$.*|black|blue|cyan|green|magenta|red|white|yellow|color ?\d+|h+|m+|s+)\]", re.IGNORECASE
)
# Over one letter for each token: 0 for a digit's place, 9 for a fixed digit, and x for a literal.
_FRACTION = re.compile(r"(?:(?P<whole>0[0,]*+)x+)?(?P<above>0++)/(?P<below>9[09]*|0+)")
_EMPTY_PLACE = {"0": "0", "?": " ", "#": ""}
_LONGEST_CODE = 255
_EXACT = Context(prec=1000, rounding=ROUND_HALF_UP)

_UNIT = re.compile(r"\[?(y+|m+|d+|h+|s+)\]?", re.IGNORECASE)
_LANGUAGE = re.compile(r"\[\$[^-]*-(?:(?P<number>[0-9A-Fa-f]{1,8})|(?P<tag>[a-z]{2,3})(-[\w-]*)?)\]")
_WIDTHS = {3: "abbreviated", 4: "wide", 5: "narrow"}


class _Section(NamedTuple):
    """The part of a format between two semicolons."""

    tokens: list[str]
    condition: tuple[str, float] | None


def shown_number(value: float, code: str, epoch: datetime) -> str:
    """`epoch` is the workbook's day 0."""
    if code in ("", "General"):
        return str(value) if isinstance(value, int) else Numeral.of(_general(value), value)
    try:
        tokens, has_minus = _section_for(value, code)
        if _is_date_or_time(tokens):
            return Numeral.of(_date_or_time(value, tokens, epoch).strip(), value)
        text = _number(Decimal(f"{abs(value):.15g}"), tokens).strip()
    except (ValueError, ArithmeticError):
        return _not_understood(_general(value), code)
    is_zero = not re.search("[1-9]", text)
    return Numeral.of(f"-{text}" if has_minus and not is_zero else text, value)


def shown_text(text: str, code: str) -> str:
    if code in ("", "General", "@") or type(text) is not str or len(text) > limits.FIELD_CHARACTERS:
        return text
    sections = _sections(code[:_LONGEST_CODE])
    if len(sections) < 4 and "@" not in sections[-1].tokens:
        return text
    return "".join(text if token == "@" else _literal(token) for token in sections[-1].tokens)


def _not_understood(text: str, code: str) -> str:
    message = f"the number format `{code[:60]}` is not understood, so the plain number is used"
    return Doubtful.of(text, message, "choose a simpler format, or type the cell as text")


@lru_cache(maxsize=256)
def _sections(code: str) -> list[_Section]:
    sections = [_Section([], None)]
    for token in _TOKEN.findall(code):
        if token == ";":
            sections.append(_Section([], None))
        elif test := _CONDITION.fullmatch(token):
            sections[-1] = sections[-1]._replace(condition=(test[1], float(test[2])))
        else:
            sections[-1].tokens.append(token)
    return sections


def _section_for(value: float, code: str) -> tuple[list[str], bool]:
    """Its tokens, and whether a minus goes before them: a section for negative numbers writes its own."""
    if len(code) > _LONGEST_CODE or not math.isfinite(value):
        raise ValueError(code)
    sections = [section for section in _sections(code)[:3] if "@" not in section.tokens]
    usual = {2: [(">=", 0.0)], 3: [(">", 0.0), ("<", 0.0)]}.get(len(sections), [])
    for at, (tokens, own) in enumerate(sections):
        condition = own or (usual[at] if at < len(usual) else None)
        if condition and not _COMPARISONS[condition[0]](value, condition[1]):
            continue
        if any(token[0] == "[" and not _COLOR_OR_CURRENCY.fullmatch(token) for token in tokens):
            raise ValueError(code)
        if condition:
            only_negative = condition[0] in ("<", "<=", "=") and condition[1] <= 0
        else:
            # After a condition, programs differ. A lost minus would change the card's meaning.
            writes_sign = not {"-", "−", "("}.isdisjoint(_literals(tokens)[:1])
            only_negative = at == 1 and (not sections[0].condition or writes_sign)
        return tokens, value < 0 and not only_negative
    return ["General"], value < 0


def _general(value: float) -> str:
    text = f"{value + 0:.15g}"
    return format(Decimal(text), "f") if 1e-10 < abs(value) < 1 else text.upper()


def _number(size: Decimal, tokens: list[str]) -> str:
    size = size.scaleb(2 * ("%" in tokens))
    if any(token.lower() == "general" for token in tokens):
        return "".join(_general(float(size)) if t.lower() == "general" else _literal(t) for t in tokens)
    shape = "".join(map(_kind, tokens))
    if fraction := _FRACTION.search(shape):
        before, after = tokens[: fraction.start()], tokens[fraction.end() :]
        return _literals(before) + _fraction(size, tokens, fraction) + _literals(after)
    if "9" in shape or "/" in shape or shape.count(".") > 1 or shape.count("e") > 1:
        raise ValueError(shape)
    if "e" in shape:
        return _scientific(size, tokens, shape)
    return _decimal(size, tokens, shape) if "0" in shape else _literals(tokens)


def _kind(token: str) -> str:
    if token in _EMPTY_PLACE:
        return "0"
    if token.lower() in ("e+", "e-"):
        return "e"
    return token if token in (".", ",", "/") else "9" if token.isdecimal() else "x"


def _literals(tokens: list[str]) -> str:
    return "".join(map(_literal, tokens))


def _decimal(size: Decimal, tokens: list[str], shape: str) -> str:
    commas = [at for run in re.finditer(r"(?<=0),+", shape) for at in range(*run.span())]
    # A comma between digits groups them. Each one after them divides by a thousand.
    grouping = [at for at in commas if shape[at:].lstrip(",").startswith("0")]
    size = size.scaleb(-3 * (len(commas) - len(grouping)))
    tokens = [token for at, token in enumerate(tokens) if at not in commas]
    point = tokens.index(".") if "." in tokens else len(tokens)
    places = sum(token in _EMPTY_PLACE for token in tokens[point:])
    units, _, decimals = format(size.quantize(Decimal(1).scaleb(-places), context=_EXACT), "f").partition(".")
    digits = iter(decimals.rstrip("0"))
    after = [next(digits, _EMPTY_PLACE[t]) if t in _EMPTY_PLACE else _literal(t) for t in tokens[point + 1 :]]
    has_point = point < len(tokens) and (not places or decimals.strip("0") or "0" in tokens[point:])
    return _whole(units, tokens[:point], grouped=bool(grouping)) + "." * bool(has_point) + "".join(after)


def _whole(number: str, tokens: list[str], *, grouped: bool = False) -> str:
    """The digits fill their places from the right, and the first place takes all that are left."""
    digits, pieces = list(number.lstrip("0")), []
    first = next((at for at, token in enumerate(tokens) if token in _EMPTY_PLACE), len(tokens))
    places = [*tokens[:first], *"#" * len(digits), *tokens[first:]]
    written = 0
    for token in reversed(places):
        if token not in _EMPTY_PLACE:
            pieces.append(_literal(token))
        elif (digit := digits.pop() if digits else _EMPTY_PLACE[token]).isdigit():
            pieces.append(digit + "," * (grouped and written > 0 and written % 3 == 0))
            written += 1
        else:
            pieces.append(digit)
    return "".join(reversed(pieces))


def _scientific(size: Decimal, tokens: list[str], shape: str) -> str:
    at = shape.index("e")
    step = shape[:at].partition(".")[0].count("0") or 1
    power = size.adjusted() // step * step if size else 0
    places = shape[:at].partition(".")[2].count("0")
    if size.scaleb(-power).quantize(Decimal(1).scaleb(-places), context=_EXACT) >= 10**step:
        power += step
    sign = "-" if power < 0 else "+" * (tokens[at][1] == "+")
    mantissa = _decimal(size.scaleb(-power), tokens[:at], shape[:at])
    return mantissa + tokens[at][0] + sign + _whole(str(abs(power)), tokens[at + 1 :])


def _fraction(size: Decimal, tokens: list[str], found: re.Match[str]) -> str:
    written = "".join(tokens[slice(*found.span("below"))])
    if found["below"][0] == "9":
        below = int(written)
        above = int((size * below).to_integral_value(ROUND_HALF_UP))
    else:
        above, below = Fraction(size).limit_denominator(10 ** min(len(written), 7) - 1).as_integer_ratio()
    if not found["whole"]:
        return f"{above}/{below}"
    whole, above = divmod(above, below)
    places = tokens[slice(*found.span("whole"))]
    units = _whole(str(whole), [place for place in places if place != ","], grouped="," in places).strip()
    if not above:
        return units or "0"
    return (
        f"{units}{_literals(tokens[found.end('whole') : found.start('above')]) * bool(units)}{above}/{below}"
    )


def _literal(token: str) -> str:
    """What a format's token shows when it stands for no part of the value. Padding shows nothing."""
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    return "" if token[0] in "[_*" else token[1:] if token[0] == "\\" else token.strip('"')


def _is_date_or_time(tokens: list[str]) -> bool:
    return any(map(_UNIT.fullmatch, tokens))


def _date_or_time(days: float, tokens: list[str], epoch: datetime) -> str:
    """Raises ValueError for another calendar than the Gregorian, and for a day before the `epoch`."""
    if days < 0 or any(token.lower() in ("b", "e", "g", "a", "n", "q", "w", "#", "?") for token in tokens):
        raise ValueError(days)
    places = tokens.count("0")  # the decimals of the seconds
    seconds, rest = divmod(round(days * 86_400 * 10**places), 10**places)
    when, decimals = epoch + timedelta(seconds=seconds), iter(str(rest).zfill(places))
    units = {at: found[1].lower() for at, token in enumerate(tokens) if (found := _UNIT.fullmatch(token))}
    letters = "".join(unit[0] for unit in units.values())
    halves = {"am/pm": ("AM", "PM")[when.hour // 12], "a/p": "ap"[when.hour // 12]}
    half_days = any(token.lower() in halves for token in tokens)
    pieces = [
        next(decimals) if each == "0" else halves.get(each.lower()) or _literal(each) for each in tokens
    ]
    for nth, (at, unit) in enumerate(units.items()):
        is_minutes = unit[0] == "m" and (letters[:nth].endswith("h") or letters[nth + 1 :].startswith("s"))
        if tokens[at].startswith("["):
            number = seconds // {"h": 3600, "m": 60}.get(unit[0], 1)
        elif unit[0] in "md" and len(unit) > 2:
            language = _language(tokens)
            if unit[0] == "d":
                pieces[at] = language.days["format"][_WIDTHS[min(len(unit), 4)]][when.weekday()]
            else:
                context = "format" if "d" in letters else "stand-alone"
                pieces[at] = language.months[context][_WIDTHS.get(len(unit), "wide")][when.month]
            continue
        else:
            number = {
                "y": when.year if len(unit) > 2 else when.year % 100,
                "m": when.minute if is_minutes else when.month,
                "d": when.day,
                "h": (when.hour - 1) % 12 + 1 if half_days else when.hour,
                "s": when.second,
            }[unit[0]]
        pieces[at] = str(number).zfill(2 if unit[0] == "y" else min(len(unit), 2))
    return "".join(pieces)


def _language(tokens: list[str]) -> Locale:
    """English, unless the format names another."""
    named = next(filter(None, map(_LANGUAGE.fullmatch, tokens)), None)
    code = named and (named["tag"] or windows_locale.get(int(named["number"], 16) & 0xFFFF))
    try:
        return Locale.parse(code or "en")
    except UnknownLocaleError as error:
        raise ValueError(code) from error
