"""The dice checker, which shows each step from a date, a practice code or a seed to nine dice."""

from collections import Counter
from dataclasses import dataclass
from datetime import date
from functools import lru_cache

from django.http import HttpResponse
from django.views.decorators.http import require_safe

from games import days
from games.drawing.charts import Bar, Bars
from games.engines import draws
from games.engines.nine.board import FACES, Dice
from games.engines.nine.rules import die_draws, roll
from games.i18n import format_number, format_percent, gettext
from games.nine.game import NINE
from games.nine.pages.forms import Source, SourceForm
from games.web.forms import first_error
from games.web.visit import Visit, personal


@dataclass(frozen=True, slots=True)
class CheckerPage:
    first_day = days.FIRST_DAY
    code: str
    seed: str
    """`code` and `seed` are the form's fields, as they were typed."""
    error: str
    source: Source | None
    is_spoiler: bool
    faces: Bars | None

    @property
    def draws(self) -> list[draws.Draw]:
        return die_draws(self.source.seed) if self.source else []

    @property
    def dice(self) -> Dice:
        return roll(self.source.seed) if self.source else ()


@require_safe
@personal
def fair_dice(visit: Visit) -> HttpResponse:
    query = visit.request.GET
    form = SourceForm(query)
    source = form.source if form.is_valid() else None
    # Only dates that are over everywhere, or the tally would give today's dice away.
    last_closed = days.day_at(visit.now - days.GRACE, days.LAST_ZONE) - days.DAY
    page = CheckerPage(
        code=query.get("code", "")[:200],
        seed=query.get("seed", "")[:200],
        error=first_error(form),
        source=source,
        is_spoiler=bool(source and source.day and _can_still_count(visit, source.day)),
        faces=_face_chart(last_closed),
    )
    return visit.page("games/nine/fair_dice.html", {"page": page}, 400 if page.error else 200)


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
