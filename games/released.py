"""Released names that the site itself no longer uses, made of those that it does.

Programs written against an earlier release still find them at their old addresses, which import
them from here. Nothing new should.
"""

from collections import Counter
from dataclasses import dataclass, fields, replace
from datetime import UTC, date, datetime
from types import SimpleNamespace
from typing import Any

from django.template import Context
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.module_loading import import_string

from games import days, listings
from games.catalog import GRID, NINE, Game
from games.drawing import Use
from games.drawing.charts import Bars
from games.engines.grid.chains import Chain, shape_of
from games.engines.grid.deal import Deal
from games.engines.grid.rules import Position
from games.engines.nine import coach, figures, notation, reasons
from games.engines.nine.board import Dice
from games.grid import screen as grid_screen
from games.grid import statistics as grid_statistics
from games.grid import words as grid_words
from games.models import Player, Round
from games.nine import coach_table, drawing
from games.nine import screen as nine_screen
from games.nine import statistics as nine_statistics
from games.nine.addresses import game_address
from games.nine.preview import flag_for
from games.nine.steps import step_of
from games.record import crowd
from games.record.standing import Standing
from games.values import Finish, Outcome, PastRound
from games.views.frame import afterwards_of, other_games
from games.views.scene import Scene


def _as_dict(value: Any) -> dict[str, Any]:  # noqa: ANN401 - any dataclass
    return {field.name: getattr(value, field.name) for field in fields(value)}


# games.almanac and games.admin.preview


@dataclass(frozen=True, slots=True)
class Entry:
    day: date
    dice: Dice
    best_score: int
    coach_score: int
    grid: Deal

    @property
    def number(self) -> int:
        return days.number_of(self.day)

    @property
    def flag(self) -> str:
        return flag_for(self.best_score)

    def as_json(self) -> dict[str, object]:
        return self._listing().as_json()

    def as_row(self) -> dict[str, object]:
        return self._listing().as_row() | {"date": self.day}

    def _listing(self) -> listings.Listing:
        previews = NINE.preview(notation.spell(self.dice)), GRID.preview(self.grid.spelt)
        return listings.Listing(self.day, previews)


def entries(first: date, count: int) -> list[Entry]:
    found = []
    for day in (each.day for each in listings.listings(first, count)):
        nine, grid = NINE.preview(NINE.daily(day).deal()), Deal.read(GRID.daily(day).deal())
        found.append(Entry(day, nine.dice, nine.best_score, nine.coach_score, grid))
    return found


def as_csv(entries: list[Entry]) -> str:
    return listings.csv_of([entry.as_row() for entry in entries])


@dataclass(frozen=True, slots=True)
class Row:
    entry: Entry
    now: datetime
    nine_turnout: crowd.Turnout | None
    grid_turnout: crowd.Turnout | None

    @property
    def status(self) -> str:
        return listings.status_of(self.entry.day, self.now)

    @property
    def tiles(self) -> list[tuple[int, int, int]]:
        return GRID.preview(self.entry.grid.spelt).tiles

    @property
    def solutions(self) -> list[tuple[list[tuple[int, int]], str]]:
        return GRID.preview(self.entry.grid.spelt).solutions


# games.record.statistics and games.views.charts


def _counted(player: Player, game: Game[Any]) -> list[PastRound]:
    return Standing(player, game, timezone.now(), UTC).counted_rounds()


def nine_figures(player: Player) -> nine_statistics.NineFigures | None:
    return nine_statistics.figures_of(rounds) if (rounds := _counted(player, NINE)) else None


def grid_figures(player: Player) -> grid_statistics.GridFigures | None:
    return grid_statistics.figures_of(rounds) if (rounds := _counted(player, GRID)) else None


def crowd_chart(own: Round, outcomes: Counter[Outcome]) -> Bars:
    untimed = Counter({Finish(*outcome, None): players for outcome, players in outcomes.items()})
    return crowd.chart(own, untimed)


def attempts(caption: str, outcomes: Counter[Outcome], own: Round | None = None) -> Bars:
    outcome = (own.score or 0, own.won) if own else None
    return grid_statistics.by_attempts(caption, outcomes, outcome)


# games.drawing.nine


def guessed(move: coach.Move) -> drawing.Picture:
    """After a guess at a best square: every figure if it was right, and else only its own."""
    if not move.loss:
        return drawing.picture(move.board, choice=move)
    bare = drawing.picture(move.board, Use.PLAYING)
    cells, worth = list(bare.cells), str(figures.shown(move.after))
    cells[move.square] = replace(cells[move.square], worth=worth, played=True)
    return replace(bare, cells=tuple(cells))


# Screens as dictionaries


def step(move: coach.Move) -> dict[str, Any]:
    return _as_dict(step_of(move, figures.places_for([move]))) | {"why": reasons.why(move)}


def afterwards(scene: Scene) -> dict[str, Any]:
    return _as_dict(afterwards_of(scene)) | {
        "standing": scene.visit.standing(scene.puzzle.game),
        "other_games": other_games(scene),
    }


def nine_context(scene: Scene) -> dict[str, Any]:
    screen = nine_screen.screen(scene)
    context = _as_dict(screen)
    if isinstance(screen, nine_screen.Playing):
        context |= {name: str(context[name]) for name in ("face", "die_number", "points")}
        context |= {"in_hand": drawing.Face(screen.face), "key": drawing.Key()}
        judged = screen.last_step
    else:
        position = NINE.replay(scene.round.deal, scene.round.played)
        context["review"] = coach.review(coach_table.table(), position)
        context["again_address"] = game_address("again", position, back=scene.address)
        judged = screen.costliest
    if judged:
        context |= {"verdict": judged.verdict, "advice": judged.advice, "then": judged.board}
        context["why"] = reasons.why(judged.move)
    return context


def grid_context(scene: Scene) -> dict[str, Any]:
    context = _as_dict(grid_screen.screen(scene))
    for name in context.keys() & {"tries", "solutions"}:
        context[name] = [*map(_as_dict, context[name])]
    if scene.round.finished:  # Whole, whether or not the page shows them.
        position = GRID.replay(scene.round.deal, scene.round.played)
        context["tries"] = _chains(position, [each.chain for each in position.attempts])
        context["solutions"] = _chains(position, position.deal.solutions)
    if "chain" in context:
        context["words"] = grid_words.for_script(0)
        context["shows_a_total"] = bool(context["chain"]) and not context["hidden"]
    return context | ({"notice": context["complaint"]} if context["complaint"] else {})


def _chains(position: Position, chains: list[Chain]) -> list[dict[str, Any]]:
    tried = {shape_of(each.chain): each for each in position.attempts}
    return [_as_dict(grid_screen.small(position, c, "", tried.get(shape_of(c)))) for c in chains]


def screen_in_dict(scene: Scene) -> SimpleNamespace:
    """The screen of a game that was added to `SCREENS`, whose templates read bare names."""
    game, round_ = scene.puzzle.game, scene.round
    own = import_string("games.views.screens.SCREENS")[game.slug](scene)
    shared = {"game": game, "puzzle": scene.puzzle, "round": round_, "address": scene.address}
    name = f"games/{game.slug}/_{'result' if round_.finished else 'playing'}.html"

    def render(context: Context) -> str:
        outer: dict[Any, Any] = context.flatten()
        return render_to_string(name, outer | shared | {"moves": len(round_.played)} | own)

    screen = {"template": SimpleNamespace(render=render), "note_shown": lambda *_: None}
    return SimpleNamespace(**{"message": ""} | own | screen)
