"""Reads a date and a time as people write them, in English, Dutch or Japanese.

Dates in words go to dateparser, which is large, so call this in a worker process. Dates in digits do not:
dateparser silently swaps a day and a month that do not fit, and here every reading must be known.
"""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime, time, timedelta, timezone, tzinfo
from functools import lru_cache
from typing import Any, NamedTuple

_ORDERS = ("DMY", "MDY", "YMD")
_LONGEST = 80
_LEAP_YEAR, _DAYS_IN_LEAP_YEAR = 2000, 366
_REIWA_BEGAN_AFTER = 2018
_EXCEL_DAY_ZERO = date(1899, 12, 30)
_LAST_HOUR = 29
"""In Japan, a match at four at night is at 28:00 of the day before."""

# A time of day. The pattern's lines are, in order:
# - the hour, after 午前 or 午後 if there is one;
# - four ways to give the minutes: ":30", "時30分" or "時半", "u30" or ".30", and none before "pm" or "uur";
# - "pm" or "uur"; an end time or a word for kick-off, which is dropped; and a zone, which SAT or OCT is not.
_CLOCK = re.compile(
    r"""(?:(?<=\d)T|(?<![\d.:/]))(?P<half>午前|午後)?\s?(?P<hour>\d{1,2})
    (?: :(?P<minute>\d\d)(?::\d\d(?:\.\d+)?(?P<west>-\d\d:?\d\d)?)?
      | 時(?:(?P<fun>\d{1,2})分?|(?P<han>半))?
      | (?:[uh]|(?<=\s\d\d)\.|(?<=\s\d)\.)(?P<dotted>\d\d)(?![\d./])
      | (?=\s?(?:[ap]\.?m\b|uur\b|[uh]\b)) )
    (?:\s?(?P<meridiem>[ap])\.?m\b\.?|\s?(?:uur|[uh])\b\.?)?
    (?:\s?[-–~〜]\s?\d\d?[:.]\d\d|\s?(?:[~〜]|キックオフ|開始|ko\b))?
    (?:\s?\(?(?P<zone>z\b|(?:utc|gmt)?[+-]\d\d?(?::?\d\d)?|utc|gmt|(?-i:(?!SAT|OCT|OKT|MRT)[A-Z]{2,3}T\b))\)?)?""",
    re.IGNORECASE | re.VERBOSE,
)
_WEEKDAY = re.compile(
    r"(?i)\([^)]*\)|[月火水木金土日]曜日?|\b(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?"
    r"|(?:maan|dins|woens|donder|vrij|zater|zon)dag|ma|di|wo|do|vr|za|zat|zo|zon)\b\.?"
)
_DIGITS = re.compile(r"(\d{1,4})\s?[-/. ]\s?(\d{1,2})(?:\s?[-/. ]\s?'?(\d{4}|\d{1,2}))?\.?")


class Day(NamedTuple):
    year: int | None
    month: int
    day: int


def read_times(text: str, zone: tzinfo, now: float) -> list[float]:
    """The moments that the text can mean: two if its day and month can be swapped, none if it has no time.

    Without a year it is the next such date, and without a date it is the next such time.
    """
    here = datetime.fromtimestamp(now, zone)
    written, clock = split_clock(text)
    today = here.date()
    if written:
        days = [
            in_one_season([one], today)[0] for one in set(read_day(written, today, is_typed=True).values())
        ]
    else:
        days = [today, today + timedelta(1)]
    read = filter(None, (read_clock(clock, day) for day in days if day))
    moments = sorted({one.replace(tzinfo=one.tzinfo or zone).timestamp() for one in read})
    return moments if written else [one for one in moments if one > now][:1]


def split_clock(text: str) -> tuple[str, str]:
    """The text without its time of day, and that time. Either may be empty."""
    text = unicodedata.normalize("NFKC", text[:_LONGEST]).strip()
    if serial := re.fullmatch(r"(\d{5})[.,](\d+)", text):
        return serial[1], f"0.{serial[2]}"
    if not (found := max(_CLOCK.finditer(text), key=lambda one: not one["dotted"], default=None)):
        return text, ""
    before = re.sub(r"(?i)\b(?:om|at)\s*$", "", text[: found.start()])
    return f"{before} {text[found.end() :]}".strip(" ,@-–"), found[0].lstrip("Tt ")


def read_clock(text: str, day: date) -> datetime | None:
    """That time on that day. It has a zone only if the text names one."""
    text = unicodedata.normalize("NFKC", text[:_LONGEST]).strip()
    midnight = datetime.combine(day, time())
    # A spreadsheet keeps a time as a part of a day, and makes 14.3 of a typed 14.30.
    if re.fullmatch(r"0[.,](\d{3,}|5|75)", text):
        return midnight + timedelta(minutes=round(float(text.replace(",", ".")) * 24 * 60))
    if bare := re.fullmatch(r"(\d\d?)(?:[.,](\d\d?)|(\d\d))?\s?(u|uur)?", text):
        text = f"{bare[1]}:{bare[2] or bare[3] or '':0<2}"
    if not (found := _CLOCK.search(f" {text}")):
        return None
    hour = int(found["hour"])
    minute = int(found["minute"] or found["fun"] or found["dotted"] or (30 if found["han"] else 0))
    if (half := (found["meridiem"] or found["half"] or "").lower()) and hour <= 12:
        hour = hour % 12 + (12 if half in ("p", "午後") else 0)
    if hour > _LAST_HOUR or minute > 59:
        return None
    moment = midnight + timedelta(hours=hour, minutes=minute)
    if name := found["west"] or found["zone"]:
        zoned = _parse(f"2000-01-01 00:00 {name.upper()}", day, relative=False)
        offset = zoned.utcoffset() if zoned else None
        return None if offset is None else moment.replace(tzinfo=timezone(offset))
    return moment


def read_day(text: str, today: date, *, is_typed: bool = False) -> dict[str, Day]:
    """What the text means in each order that fits it: "DMY", "MDY" and "YMD". Empty if it is no date.

    Only typed text may be relative, such as "tomorrow" or "Saturday".
    """
    bare = _WEEKDAY.sub("", text).strip(" ,")
    if era := re.match(r"(?:令和|R)(\d\d?)(?=[年./-])", bare):
        bare = f"{_REIWA_BEGAN_AFTER + int(era[1])}{bare[era.end() :]}"
    if found := re.fullmatch(
        r"(?:(\d{4}|\d\d)\s?年)?\s?(\d\d?)\s?月\s?(\d\d?)\s?日?|(\d{4})(\d\d)(\d\d)", bare
    ):
        day = _day(*(found.groups()[:3] if found[2] else found.groups()[3:]))
    elif re.fullmatch(r"[3-6]\d{4}", bare):
        day = Day(*(_EXCEL_DAY_ZERO + timedelta(int(bare))).timetuple()[:3])
    elif found := _DIGITS.fullmatch(bare):
        return _in_each_order(found[1], found[2], found[3], today)
    else:
        day = _day_in_words(bare or text, today, is_typed)
    return dict.fromkeys(_ORDERS, day) if day else {}


def in_one_season(days: Sequence[Day], today: date) -> list[date | None]:
    """The dates. Those without a year make up one season: the first that is not over.

    A season begins after the longest break, so in January a list's August is past and its May is to come.
    """
    yearless = sorted({date(_LEAP_YEAR, month, day) for year, month, day in days if year is None})
    first, last = _first_and_last_of_season(yearless) if yearless else (today, today)
    is_over_this_year = (last.month, last.day) < (today.month, today.day)
    ends_in = today.year + 1 if is_over_this_year else today.year
    begins_in = ends_in - 1 if first > last else ends_in
    dates: list[date | None] = []
    for year, month, day in days:
        year_in_season = begins_in if (month, day) >= (first.month, first.day) else ends_in
        try:
            dates.append(date(year or year_in_season, month, day))
        except ValueError:
            dates.append(None)
    return dates


def _first_and_last_of_season(days: Sequence[date]) -> tuple[date, date]:
    """The days after and before the longest break. `days` are in order, and the year is a circle."""
    days_before = [days[-1], *days[:-1]]
    breaks = [
        ((after - before).days % _DAYS_IN_LEAP_YEAR, after, before)
        for after, before in zip(days, days_before, strict=True)
    ]
    _, first, last = max(breaks)
    return first, last


def _in_each_order(first: str, second: str, third: str | None, today: date) -> dict[str, Day]:
    if len(first) == 4:
        day = _day(first, second, third) if third else None
        return dict.fromkeys(_ORDERS, day) if day else {}
    read = {
        "DMY": _day(third, second, first),
        "MDY": _day(third, first, second),
        "YMD": _day(first, second, third) if third else _day(None, first, second),
    }
    days = {order: day for order, day in read.items() if day}
    # 16/01/27 is not in 2016.
    near = {order: day for order, day in days.items() if abs((day.year or today.year) - today.year) <= 1}
    return near or days


def _day(year: str | None, month: str, day: str) -> Day | None:
    full_year = None if year is None else int(year) + (2000 if len(year) <= 2 else 0)
    with suppress(ValueError):
        valid = date(_LEAP_YEAR if full_year is None else full_year, int(month), int(day))
        if 1900 <= valid.year < 2200:
            return Day(full_year, int(month), int(day))
    return None


def _day_in_words(text: str, today: date, is_typed: bool) -> Day | None:
    if not any(map(str.isalpha, text)):
        return None
    # dateparser fills in a missing year from its base date. Nobody writes 1904, so that shows it was missing.
    if read := _parse(text, date(1904, 1, 1), relative=False):
        return Day(None if read.year == 1904 else read.year, read.month, read.day)
    read = _parse(text, today, relative=True) if is_typed and not re.search(r"\d\d", text) else None
    return Day(read.year, read.month, read.day) if read else None


@lru_cache(maxsize=256)
def _parse(text: str, base: date, *, relative: bool) -> datetime | None:
    with suppress(ValueError, OverflowError):
        read: datetime | None = _parser(base, relative).get_date_data(text).date_obj
        return read
    return None


@lru_cache(maxsize=4)
def _parser(base: date, relative: bool) -> Any:
    from dateparser.date import DateDataParser

    settings: Any = {"RELATIVE_BASE": datetime.combine(base, time()), "DATE_ORDER": "DMY"}
    if relative:
        settings |= {"PARSERS": ["relative-time", "absolute-time"], "PREFER_DATES_FROM": "future"}
    else:
        settings |= {"PARSERS": ["absolute-time"], "REQUIRE_PARTS": ["day", "month"]}
    return DateDataParser(["en", "nl", "ja"], settings=settings)
