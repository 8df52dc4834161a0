"""The dice checker, which shows each step from a date, a practice code or a seed to nine dice."""

import re
from collections import Counter
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from typing import Any

from django import forms
from django.http import HttpResponse
from django.views.decorators.http import require_safe

from games import days
from games.days import parse_typed_day
from games.drawing.charts import Bar, Bars
from games.engines import draws
from games.engines.errors import MalformedError
from games.engines.nine.board import FACES
from games.engines.nine.rules import die_draws, roll
from games.i18n import format_number, format_percent, gettext, with_ascii_digits
from games.nine.game import NINE
from games.web.forms import as_validation_error, first_error
from games.web.visit import Visit, personal

_LINK = re.compile(r"/([\w-]+)/(?:practice/(?:[a-z]+/)??([\w-]{8,9})|(\d{4}-\d\d-\d\d))\b", re.I)
_TITLE = re.compile(rf"{NINE.name} (?:#([0-9]{{1,6}})|\S+ ([0-9A-Z]{{8}})\b)")
_NUMBER = re.compile(r"(?:[a-z ]*#\s*|(?=[0-9]{1,3}$))([0-9]{1,6})", re.I)


@dataclass(frozen=True, slots=True)
class DiceSource:
    """Where nine dice come from."""

    title: str
    seed: draws.Seed
    text: str = ""
    day: date | None = None


class SourceForm(forms.Form):
    date = forms.CharField(required=False)
    code = forms.CharField(required=False)
    seed = forms.CharField(required=False)
    source: DiceSource | None = None

    def clean(self) -> None:
        given: dict[str, Any] = {name: text for name, text in self.cleaned_data.items() if text}
        if len(given) > 1:
            raise forms.ValidationError(
                gettext("Give a date, a practice code or a seed: just one of them.")
            )
        for name, text in given.items():
            with as_validation_error():
                self.source = _source(name, with_ascii_digits(text))


def _source(field: str, text: str) -> DiceSource:
    """Reads one of the checker's fields.

    A share text, a link or a puzzle's number is understood in any of them.
    """
    if title := _TITLE.search(text):
        return _of_number(title[1]) if title[1] else _of_code(title[2])
    if link := _LINK.search(text):
        return _of_link(link)
    if number := _NUMBER.fullmatch(text):
        return _of_number(number[1])
    return {"date": _of_date, "code": _of_code, "seed": _of_seed}[field](text)


def _of_number(number: str) -> DiceSource:
    return _of_date(str(days.FIRST_DAY + (int(number) - 1) * days.DAY))


def _of_link(link: re.Match[str]) -> DiceSource:
    slug, code, day = link.groups()
    if slug.lower() != NINE.slug:
        raise MalformedError(
            gettext("That link is not to a round of Snug Nine, so it has no dice.")
        )
    return _of_code(code) if code else _of_date(day)


def _of_date(typed: str) -> DiceSource:
    day = parse_typed_day(typed)
    text = draws.daily_text(NINE.slug, day)
    return DiceSource(f"{NINE.name} #{days.number_of(day)}, {day}", draws.seed_of(text), text, day)


def _of_code(typed: str) -> DiceSource:
    code = draws.parse_practice_code(typed)
    text = draws.practice_text(NINE.slug, code)
    return DiceSource(NINE.practice(code).title, draws.seed_of(text), text)


def _of_seed(typed: str) -> DiceSource:
    digits = re.sub(r"[\s:-]", "", typed.lower()).removeprefix("0x")
    if stray := re.search(r"[^0-9a-f]", digits):
        raise MalformedError(
            gettext("A seed is hexadecimal, so it cannot have {text} in it.").format(
                text=repr(stray[0])
            )
        )
    if len(digits) != 64:
        raise MalformedError(
            gettext("A seed has 64 hex digits, and this one has {count}.").format(count=len(digits))
        )
    return DiceSource(gettext("Your seed"), draws.Seed(bytes.fromhex(digits)))


@require_safe
@personal
def fair_dice(visit: Visit) -> HttpResponse:
    query = visit.request.GET
    form = SourceForm(query)
    source = form.source if form.is_valid() else None
    # Only dates that are over everywhere, or the tally would give today's dice away.
    last_closed = days.day_at(visit.now - days.GRACE, days.LAST_ZONE) - days.DAY
    context = {
        "first_day": days.FIRST_DAY,
        "code": query.get("code", "")[:200],
        "seed": query.get("seed", "")[:200],
        "error": first_error(form),
        "source": source,
        "draws": source and die_draws(source.seed),
        "dice": source and roll(source.seed),
        "is_spoiler": source and source.day and _can_still_count(visit, source.day),
        "faces": _face_chart(last_closed),
    }
    return visit.page("games/nine/fair_dice.html", context, 400 if form.errors else 200)


def _can_still_count(visit: Visit, day: date) -> bool:
    return days.can_count(day, visit.now, visit.zone) and not visit.standing(NINE).on(day).finished


def _face_chart(last: date) -> Bars | None:
    tally = _faces_until(last)
    if not (total := tally.total()):
        return None
    bars = [
        Bar(str(face), count, f"{format_number(count)} ({format_percent(100 * count / total, 1)})")
        for face, count in ((face, tally[face]) for face in FACES)
    ]
    caption = gettext("The {count} dice of puzzles #1 to #{last}, by face")
    return Bars(caption.format(count=format_number(total), last=days.number_of(last)), bars)


@lru_cache(maxsize=1)
def _faces_until(last: date) -> Counter[int]:
    dates = days.span(days.FIRST_DAY, days.number_of(last))
    return Counter(die for day in dates for die in roll(draws.daily_seed(NINE.slug, day)))
