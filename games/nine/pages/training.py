"""Training: sets of five one-move positions. The URL holds the set and the answers so far."""

import secrets
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date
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
from games.engines.nine.notation import format_digits
from games.engines.nine.themes import Theme
from games.i18n import gettext
from games.nine import coach_table, drawing, sentences
from games.nine.pages import habits
from games.nine.pages.comparison import Comparison, comparison_of
from games.nine.pages.tips import ThemeLinks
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


@dataclass(frozen=True, slots=True)
class Answer:
    is_right: bool
    message: str
    comparison: Comparison | None
    next_address: str
    """The URL of the next position. Empty after the last of the set."""


@dataclass(frozen=True, slots=True)
class TrainingPage:
    key = drawing.Key()
    all_themes = tuple(map(ThemeLinks, Theme))
    theme: ThemeLinks | None
    marks: list[str]
    """For each position of the set: "right", "wrong", "now", or empty if it is still to come."""
    die: int
    die_number: int
    board: drawing.Picture
    fields: dict[str, str]
    is_own: bool
    is_turned: bool
    played_on: date | None
    notice: str
    answer: Answer | None

    @property
    def more_address(self) -> str:
        """The URL of another set. A short one has used up its theme."""
        is_full = len(self.marks) == SET_SIZE
        return self.theme.training_address if self.theme and is_full else reverse("training")

    @property
    def rights(self) -> int:
        return self.marks.count("right")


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

    answer = _answer(drill_set, drill, move) if move else None
    marks = [
        *map(_mark, earlier, drill_set.answers),
        "now" if square is None else _mark(drill, square),
    ]
    page = TrainingPage(
        theme=ThemeLinks(drill_set.theme) if drill_set.theme else None,
        marks=marks + [""] * (drill_set.size - len(marks)),
        die=drill.die,
        die_number=10 - len(free_squares(drill.board)),
        board=_board(drill, move),
        fields=drill_set.fields,
        is_own=drill.key in due,
        is_turned=drill_set.is_turned and drill in drill_set.given,
        played_on=due[drill.key][1] if drill.key in due else None,
        notice=gettext("Choose one of the free squares.")
        if tapped is not None and not move
        else "",
        answer=answer,
    )
    return visit.page("games/nine/training.html", {"page": page})


def _begin(asked: DrillSet, own: list[Drill]) -> DrillSet:
    """Starts a new set. Unless the URL names a theme or positions, it holds the player's own."""
    code = new_code()
    if asked.theme or asked.given:
        return replace(asked, code=code)
    distinct = list({each.key: each for each in own}.values())[:SET_SIZE]
    disguised = tuple(each.disguised(secrets.randbits(8)) for each in distinct)
    return DrillSet(code, None, disguised, is_turned=bool(disguised))


def _record(visit: Visit, drill: Drill, move: coach.Move) -> None:
    """Schedules a position to come back. A newcomer becomes a player, so that it can."""
    spend(visit.request, Stored.ROUNDS)
    visit.player = visit.player or session.get_or_create_player(visit.request)
    training_schedule.record_answer(visit.player, drill.key, visit.today, is_right=_is_right(move))


def _is_right(move: coach.Move) -> bool:
    return move.loss < coach.SLIGHT


def _mark(drill: Drill, square: Square) -> str:
    is_free = square in free_squares(drill.board)
    return "right" if is_free and _is_right(drill.move(coach_table.table(), square)) else "wrong"


def _board(drill: Drill, move: coach.Move | None) -> drawing.Picture:
    if not move:
        return drawing.picture(drill.board, Use.PLAYING)
    return drawing.picture(drill.board, Use.FINISHED, choice=move)


def _answer(drill_set: DrillSet, drill: Drill, move: coach.Move) -> Answer:
    comparison = None
    if not _is_right(move):
        comparison = comparison_of(move)
    elif rival := _rival(drill_set, drill, move):
        comparison = comparison_of(rival, chosen=move.square)
    following = replace(drill_set, answers=(*drill_set.answers, move.square))
    next_address = following.address() if len(following.answers) < drill_set.size else ""
    return Answer(_is_right(move), sentences.on_answer(move), comparison, next_address)


def _rival(drill_set: DrillSet, drill: Drill, right: coach.Move) -> coach.Move | None:
    """The wrong move to show beside a right answer: the one that is most likely to be tried."""
    table = coach_table.table()
    if drill_set.theme and (trap := drills.trap(table, drill, drill_set.theme)):
        return trap
    wrong = [move for move in drill.moves(table) if right.after - move.after >= coach.SLIGHT]
    obvious = themes.obvious_square(right)

    def appeal(move: coach.Move) -> tuple[bool, bool, int]:
        return move.square == obvious, themes.is_tempting(move, move.square), move.after

    return max(wrong, key=appeal, default=None)
