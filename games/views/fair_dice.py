"""The fair dice checker: the whole working, from a date, a practice code or a seed to nine dice."""

import re
from collections import Counter
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from typing import Any

from django.http import HttpResponse, QueryDict
from django.views.decorators.http import require_safe

from games import days
from games.catalog import NINE
from games.drawing.charts import Bar, Bars
from games.engines import draws
from games.engines.errors import MalformedError
from games.engines.nine.board import FACES
from games.engines.nine.rules import die_draws, roll
from games.typed_dates import parse_typed_day
from games.views.visit import Visit, personal

_FIELDS = ("date", "code", "seed")


@dataclass(frozen=True, slots=True)
class Source:
    title: str
    seed: draws.Seed
    text: str = ""
    day: date | None = None


@require_safe
@personal
def fair_dice(visit: Visit) -> HttpResponse:
    query = visit.request.GET
    context: dict[str, Any] = {name: query.get(name, "")[:200] for name in _FIELDS}
    # Only dates that are over everywhere, or the tally would give today's dice away.
    last_closed = days.day_at(visit.now - days.GRACE, days.LAST_ZONE) - days.DAY
    context |= {"faces": _face_chart(last_closed), "first_day": days.FIRST_DAY}
    try:
        source = _source(query)
    except MalformedError as error:
        return visit.page("games/fair_dice.html", context | {"error": str(error)}, status=400)

    if source:
        context |= {"source": source, "draws": die_draws(source.seed)}
        if source.day:
            is_open = days.can_count(source.day, visit.now, visit.zone)
            spoiler = is_open and not visit.standing(NINE).on(source.day).finished
            context |= {"date": source.day.isoformat(), "spoiler": spoiler}
    return visit.page("games/fair_dice.html", context)


def _source(query: QueryDict) -> Source | None:
    given = {name: text for name in _FIELDS if (text := query.get(name, "").strip())}
    if len(given) > 1:
        raise MalformedError("Give a date, a practice code or a seed: just one of them.")
    if "date" in given:
        day = parse_typed_day(given["date"])
        text = draws.daily_text(NINE.slug, day)
        return Source(f"Puzzle #{days.number_of(day)}, {day}", draws.seed_of(text), text, day)
    if "code" in given:
        code = draws.parse_practice_code(given["code"])
        text = draws.practice_text(NINE.slug, code)
        return Source(f"Practice round {code}", draws.seed_of(text), text)
    if "seed" in given:
        return Source("Your seed", _parse_seed(given["seed"]))
    return None


def _parse_seed(text: str) -> draws.Seed:
    digits = re.sub(r"[\s:-]", "", text.lower()).removeprefix("0x")
    if stray := re.search(r"[^0-9a-f]", digits):
        raise MalformedError(f"A seed is hexadecimal, so it cannot have {stray[0]!r} in it.")
    if len(digits) != 64:
        raise MalformedError(f"A seed has 64 hex digits, and this one has {len(digits)}.")
    return draws.Seed(bytes.fromhex(digits))


@lru_cache(maxsize=1)
def _face_chart(last: date) -> Bars | None:
    dates = days.span(days.FIRST_DAY, days.number_of(last))
    tally = Counter(die for day in dates for die in roll(draws.daily_seed(NINE.slug, day)))
    if not (total := tally.total()):
        return None
    bars = [
        Bar(str(face), tally[face], f"{tally[face]} ({tally[face] / total:.1%})") for face in FACES
    ]
    return Bars(f"The {total:,} dice of puzzles #1 to #{len(dates)}, by face", bars)
