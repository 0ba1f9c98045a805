"""What a spreadsheet shows for a day or a time, in a format such as `h:mm` or `[$-40C]d mmmm yyyy`."""

import re
from datetime import datetime, timedelta
from locale import windows_locale

from babel import Locale, UnknownLocaleError

_UNIT = re.compile(r"\[?(y+|m+|d+|h+|s+)\]?", re.IGNORECASE)
_LANGUAGE = re.compile(r"\[\$[^-]*-(?:(?P<number>[0-9A-Fa-f]{1,8})|(?P<tag>[a-z]{2,3})(-[\w-]*)?)\]")
_WIDTHS = {3: "abbreviated", 4: "wide", 5: "narrow"}


def literal(token: str) -> str:
    """What a format's token shows when it stands for no part of the value. Padding shows nothing."""
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    return "" if token[0] in "[_*" else token[1:] if token[0] == "\\" else token.strip('"')


def is_moment(tokens: list[str]) -> bool:
    return any(map(_UNIT.fullmatch, tokens))


def moment(days: float, tokens: list[str], epoch: datetime) -> str:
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
    pieces = [next(decimals) if each == "0" else halves.get(each.lower()) or literal(each) for each in tokens]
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
