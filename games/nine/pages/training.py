"""Training: sets of five one-move positions. The URL holds the set and the answers so far."""

import secrets
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import chain, cycle
from urllib.parse import urlencode

from django import forms
from django.http import HttpResponse, HttpResponseRedirect
from django.urls import reverse
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods

from games import days
from games.drawing import Use
from games.engines import crockford, draws
from games.engines.nine import coach, drills, themes
from games.engines.nine.board import Square, free_squares
from games.engines.nine.drills import Drill
from games.engines.nine.rules import format_digits
from games.engines.nine.themes import Theme
from games.i18n import gettext
from games.nine import coach_table, drawing, sentences
from games.nine.pages import habits
from games.nine.pages.lessons import ThemeLinks, comparison_of
from games.play.views import new_code
from games.record import session, training_schedule
from games.record.rate_limits import Stored, spend
from games.web.errors import NoSuchPageError
from games.web.forms import as_validation_error, first_error
from games.web.visit import Visit, personal

SET_SIZE = 5
_FIRST_DICE = 4
"""Only so many first dice have a square that tempts and loses 2 points."""


@dataclass(frozen=True, slots=True)
class DrillSet:
    code: str
    theme: Theme | None
    given: tuple[Drill, ...]
    """The positions that the set starts with. Fresh ones make up the rest."""
    answers: tuple[Square, ...] = ()
    is_turned: bool = False
    """Whether the given positions are in disguise."""

    @property
    def size(self) -> int:
        return _FIRST_DICE if self.theme is Theme.FIRST_DIE else SET_SIZE

    def drills(self, count: int) -> list[Drill]:
        """The set's first `count` positions. None comes twice, even turned or mirrored."""
        found: dict[str, Drill] = {}
        for drill in chain(self.given, self._fresh()):
            found.setdefault(drill.key, drill)
            if len(found) == count:
                break
        return list(found.values())

    def _fresh(self) -> Iterator[Drill]:
        """Yields fresh positions of the set's theme, or else of each theme in turn."""
        table = coach_table.table()
        if self.theme:
            return drills.fresh(table, self.code, self.theme)
        start = crockford.ALPHABET.index(self.code[0]) % len(Theme)
        mixed = [*Theme][start:] + [*Theme][:start]
        return map(next, cycle(drills.fresh(table, self.code, theme) for theme in mixed))

    @property
    def fields(self) -> dict[str, str]:
        fields = {
            "code": self.code,
            "theme": self.theme or "",
            "positions": "-".join(each.encoded for each in self.given),
            "turned": "1" if self.is_turned else "",
            "answers": format_digits(self.answers),
        }
        return {name: value for name, value in fields.items() if value}

    def address(self, **more: object) -> str:
        return f"{reverse('training')}?{urlencode(self.fields | more)}"


class SetForm(forms.Form):
    code = forms.CharField(required=False)
    theme = forms.ChoiceField(
        choices=[(each, each) for each in Theme],
        required=False,
        error_messages={"invalid_choice": gettext_lazy("There is no such theme.")},
    )
    positions = forms.CharField(required=False)
    first = forms.CharField(required=False)
    turned = forms.BooleanField(required=False)
    answers = forms.RegexField(
        rf"^[0-8]{{0,{SET_SIZE - 1}}}\Z",
        required=False,
        error_messages={"invalid": gettext_lazy("Those are not the answers to a set.")},
    )

    def clean_code(self) -> str:
        with as_validation_error():
            return draws.parse_practice_code(code) if (code := self.cleaned_data["code"]) else ""

    def clean_positions(self) -> tuple[Drill, ...]:
        texts = self.cleaned_data["positions"].split("-")[:SET_SIZE]
        with as_validation_error():
            return tuple(Drill.read(each) for each in texts if each)

    def clean_first(self) -> list[Drill]:
        with as_validation_error():
            return [Drill.read(text)] if (text := self.cleaned_data["first"]) else []

    def drill_set(self) -> DrillSet:
        data = self.cleaned_data
        theme = Theme(data["theme"]) if data["theme"] else None
        asked = DrillSet(data["code"], theme, data["positions"], is_turned=data["turned"])
        return replace(asked, answers=tuple(map(int, data["answers"][: asked.size - 1])))


@require_http_methods(["GET", "HEAD", "POST"])
@personal
def training(visit: Visit) -> HttpResponse:
    request = visit.request
    data = request.POST if request.method == "POST" else request.GET
    form = SetForm(data)
    if not form.is_valid():
        raise NoSuchPageError(first_error(form))
    drill_set, tapped = form.drill_set(), data.get("move")
    due = habits.due(visit.player, visit.today, visit.zone)
    if not drill_set.code:
        begun = _begin(
            drill_set, [*form.cleaned_data["first"], *(each for each, _ in due.values())]
        )
        return HttpResponseRedirect(begun.address(move=tapped) if tapped else begun.address())

    *earlier, drill = drill_set.drills(len(drill_set.answers) + 1)
    # A cookie has the set's answers too, so that going Back gives no second try.
    cookie, so_far = f"training_{drill_set.code}", format_digits(drill_set.answers)
    answered = request.COOKIES.get(cookie, "")
    first_try = answered[len(so_far) :][:1] if answered.startswith(so_far) else ""
    tapped = first_try or tapped
    square = {str(each): each for each in free_squares(drill.board)}.get(tapped or "")
    move = None if square is None else drill.move(coach_table.table(), square)
    if request.method == "POST":
        response = HttpResponseRedirect(drill_set.address(move=tapped or ""), status=303)
        if move and not first_try:
            response.set_cookie(
                cookie, f"{so_far}{square}", days.DAY, path=request.path, samesite="Lax"
            )
            if drill.key in due or not _is_right(move):
                _record(visit, drill, move)
        return response

    marks = [
        *map(_mark, earlier, drill_set.answers),
        "now" if square is None else _mark(drill, square),
    ]
    theme = drill_set.theme and ThemeLinks(drill_set.theme)
    has_more = drill_set.size == SET_SIZE  # A short set has used up its theme.
    context = {
        "key": drawing.Key(),
        "all_themes": [*map(ThemeLinks, Theme)],
        "theme": theme,
        "marks": marks + [""] * (drill_set.size - len(marks)),
        "rights": marks.count("right"),
        "die": drill.die,
        "die_number": 10 - len(free_squares(drill.board)),
        "board": _board(drill, move),
        "fields": drill_set.fields,
        "is_own": drill.key in due,
        "is_turned": drill_set.is_turned and drill in drill_set.given,
        "played_on": due[drill.key][1] if drill.key in due else None,
        "notice": "" if move or tapped is None else gettext("Choose one of the free squares."),
        "answer": move and _answer(drill_set, drill, move),
        "more_address": theme.training_address if theme and has_more else reverse("training"),
    }
    return visit.page("games/nine/training.html", context)


def _begin(asked: DrillSet, own: list[Drill]) -> DrillSet:
    """Starts a new set. Unless the URL names a theme or positions, it holds the player's own."""
    code = new_code()
    if asked.theme or asked.given:
        return replace(asked, code=code)
    distinct = list({each.key: each for each in own}.values())[:SET_SIZE]
    disguised = tuple(each.disguised(secrets.randbits(8)) for each in distinct)
    return DrillSet(code, None, disguised, is_turned=bool(disguised))


def _record(visit: Visit, drill: Drill, move: coach.Placement) -> None:
    """Schedules a position to come back. A newcomer becomes a player, so that it can."""
    spend(visit.request, Stored.ROUNDS)
    visit.player = visit.player or session.get_or_create_player(visit.request)
    training_schedule.record_answer(visit.player, drill.key, visit.today, is_right=_is_right(move))


def _is_right(move: coach.Placement) -> bool:
    return move.loss < coach.SLIGHT


def _mark(drill: Drill, square: Square) -> str:
    is_free = square in free_squares(drill.board)
    return "right" if is_free and _is_right(drill.move(coach_table.table(), square)) else "wrong"


def _board(drill: Drill, move: coach.Placement | None) -> drawing.Picture:
    if not move:
        return drawing.picture(drill.board, Use.PLAYING)
    return drawing.picture(drill.board, Use.FINISHED, choice=move)


def _answer(drill_set: DrillSet, drill: Drill, move: coach.Placement) -> dict[str, object]:
    comparison = None
    if not _is_right(move):
        comparison = comparison_of(move)
    elif rival := _rival(drill_set, drill, move):
        comparison = comparison_of(rival, chosen=move.square)
    following = replace(drill_set, answers=(*drill_set.answers, move.square))
    return {
        "is_right": _is_right(move),
        "message": sentences.on_answer(move),
        "comparison": comparison,
        "next_address": following.address() if len(following.answers) < drill_set.size else "",
    }


def _rival(drill_set: DrillSet, drill: Drill, right: coach.Placement) -> coach.Placement | None:
    """The wrong move to show beside a right answer: the one that is most likely to be tried."""
    moves = drill.moves(coach_table.table())
    if drill_set.theme and (trap := drills.trap(moves, drill_set.theme)):
        return trap
    wrong = [move for move in moves if right.after - move.after >= coach.SLIGHT]
    obvious = themes.obvious_square(right)

    def appeal(move: coach.Placement) -> tuple[bool, bool, int]:
        return move.square == obvious, themes.is_tempting(move, move.square), move.after

    return max(wrong, key=appeal, default=None)
