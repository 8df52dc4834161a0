"""The `Frame`: the part of a round's page that is the same in every game."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, tzinfo
from html import escape

from django.utils.safestring import SafeString
from django.utils.translation import get_language

from games import days
from games.catalog import GAMES
from games.drawing.charts import Bars
from games.game import Puzzle
from games.models import Round
from games.play.match import Match
from games.play.scene import Scene
from games.play.table import Friend, Table
from games.record import crowd, moves
from games.record.standing import Day, Standing
from games.values import Tally, format_cells
from games.web import errors, preferences
from games.web.visit import Visit, invites_back, release

_DAYS_WORTH_SAVING = 3


@dataclass(frozen=True, slots=True)
class When:
    """What a daily round's page says about its date."""

    is_today: bool
    is_overtaken: bool
    """Whether the puzzle's day ended while the player was in the middle of it."""
    counts: bool
    """Whether the round has counted, or still can."""
    closes: datetime
    closes_at: str
    """The time until which the round can count, if its day is already over."""
    next_change: datetime
    neighbours: list[Puzzle]
    last_chance: datetime | None
    """On today's puzzle, until when yesterday's can still count, if it is unfinished."""


@dataclass(frozen=True, slots=True)
class Afterwards:
    """What the page shows under a daily's result."""

    tally: Tally
    news: str
    """A sentence on a personal best, a milestone, or a streak that has ended."""
    crowd: Bars | None
    suggest_code: bool
    invites_back: bool = False

    @property
    def shows_counter(self) -> bool:
        """Whether to show the counter: not at zero, nor if `news` gives the same number."""
        count, milestone = self.tally.now.value, self.tally.milestone
        return bool(count) and not (milestone in self.news and str(count) in milestone)


@dataclass(frozen=True, slots=True)
class Frame:
    """The template context that every game's round has, as `frame`."""

    puzzle: Puzzle
    address: str
    preview: bool
    finished: bool
    moves: int
    stored: str
    """The stored moves, as forms send them, with spaces between."""
    extras: str
    day: Day
    release: str
    zone: tzinfo
    owner: str
    line: str
    """The round as a line of the browser's copy."""
    to_beat: str = ""
    """A sentence on the best of the friends' results, if there are any."""
    other_games: Sequence[Puzzle] = ()
    notice: str = ""
    when: When | None = None
    afterwards: Afterwards | None = None
    is_kept: bool = False
    """Whether this is an offline page, which cannot know what else the player has played."""
    friends: Sequence[Friend] = ()
    table: Table | None = None
    nickname: str = ""
    asks_nickname: bool = False
    match: Match | None = None

    @property
    def template(self) -> str:
        """The markup that a move's reply holds: the round, and any match around it."""
        return "games/match/_match.html" if self.match else "games/_round.html"

    @property
    def hooks(self) -> SafeString:
        """The attributes of `#round`. A receipt has nothing else, and so needs no template."""
        game, table, turn = self.puzzle.game, self.table, self.table and self.table.turn
        hooks = {
            "game": game.slug,
            "date": self.puzzle.day,
            "state": "finished" if self.finished else "playing",
            "moves": self.moves,
            "played": self.moves,
            "stored": self.stored,
            "extras": self.extras,
            "puzzle": self.puzzle.url,
            "address": self.address,
            "name": game.name,
            "cells": game.cells_per_move,
            "zone": self.zone,
            "release": self.release,
            "language": get_language(),
            "owner": self.owner,
            "day-state": self.day.state,
            "mark": self.day.mark,
            "firsts": (table and table.firsts) or None,
            "turn": turn and turn.number,
            "turn-name": turn and turn.name,
            "notice": self.notice or None,
            "closes": self.when and days.format_instant(self.when.closes),
            "line": self.line if self.when or self.line else None,
        }
        given = ((name, value) for name, value in hooks.items() if value is not None)
        return SafeString(" ".join(f'data-{name}="{escape(str(value))}"' for name, value in given))


def bare_frame_of(scene: Scene) -> Frame:
    """The frame's facts about the stored round, which are all that a receipt has."""
    round_ = scene.round
    return Frame(
        puzzle=scene.puzzle,
        address=scene.address,
        preview=scene.preview,
        finished=round_.finished,
        moves=len(round_.played),
        stored=" ".join(map(format_cells, round_.played)),
        extras=round_.extras,
        day=Day.of(scene.puzzle, round_, counted=round_.counted),
        release=release(),
        zone=scene.visit.zone,
        owner="" if scene.preview else scene.visit.owner,
        line=round_.line if scene.puzzle.day and round_.is_begun and not scene.preview else "",
    )


def frame_of(scene: Scene) -> Frame:
    visit, round_ = scene.visit, scene.round
    day = None if scene.preview else scene.puzzle.day
    return replace(
        bare_frame_of(scene),
        to_beat=scene.to_beat,
        other_games=other_games(scene) if round_.finished else [],
        notice=str(scene.refusal or errors.unsent_notice(visit.request)),
        when=_when(scene, day) if day else None,
        afterwards=afterwards_of(scene) if day and round_.finished else None,
        friends=scene.friends,
        table=scene.table if scene.has_table else None,
        nickname=preferences.nickname(visit.request),
        asks_nickname=not scene.table.turn
        and preferences.asks_nickname(visit.request, has_friends=bool(scene.friends)),
        match=scene.match,
    )


def _when(scene: Scene, day: date) -> When:
    game, round_, now = scene.puzzle.game, scene.round, scene.visit.now
    zone = game.zone(scene.visit.zone)
    today, can_count = days.day_at(now, zone), days.can_count(day, now, zone)
    is_past = day < today
    begun_in_time = days.can_count(day, round_.began_at, zone)
    around = (day - days.DAY, day + days.DAY) if is_past else ()
    return When(
        is_today=day == today,
        is_overtaken=is_past and begun_in_time and (can_count or not round_.finished),
        counts=round_.counted if round_.finished else can_count,
        closes=days.closes(day, zone),
        closes_at=days.format_closing_time(day, zone, scene.visit.zone)
        if is_past and can_count
        else "",
        next_change=days.next_change(now, zone),
        neighbours=[game.daily(each) for each in around if each >= days.FIRST_DAY],
        last_chance=scene.visit.standing(game).last_chance if day == today else None,
    )


def other_games(scene: Scene) -> list[Puzzle]:
    """The other games' dailies that are still to play, which a daily's result links to."""
    visit, others = scene.visit, [each for each in GAMES.values() if each is not scene.puzzle.game]
    if not (day := scene.puzzle.day):
        return []
    if scene.preview:
        return [each.daily(day) for each in others]
    current = (each.daily(visit.standing(each).current_date) for each in others)
    return [each for each in current if not moves.is_finished(visit.player, each)]


def afterwards_of(scene: Scene) -> Afterwards:
    visit, finishes = scene.visit, crowd.finishes(scene.puzzle)
    standing = visit.standing(scene.puzzle.game)
    tally = standing.tally
    suggest_code = _should_save_code(visit)
    return Afterwards(
        tally=tally,
        news=_news(standing, tally, scene.round),
        crowd=crowd.chart(scene.round, finishes) if finishes else None,
        suggest_code=suggest_code,
        invites_back=not suggest_code and invites_back(visit),
    )


def _news(standing: Standing, tally: Tally, round_: Round) -> str:
    """A sentence of news for the player's latest counted round, and nothing for any other."""
    if not round_.counted or not (past := standing.counted_rounds) or past[-1].day != round_.day:
        return ""
    best = standing.game.personal_best(past[-1], past[:-1])
    return " ".join(filter(None, [best, tally.milestone, tally.lapse]))


def _should_save_code(visit: Visit) -> bool:
    if not visit.player or visit.player.told_of_code:
        return False
    earliest = (visit.standing(game).counted_rounds[:_DAYS_WORTH_SAVING] for game in GAMES.values())
    return len({each.day for rounds in earliest for each in rounds}) >= _DAYS_WORTH_SAVING
