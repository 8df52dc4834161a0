"""Number Grid's entry in the catalog."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date

from games.days import DAY
from games.drawing.charts import Bars
from games.engines.draws import Seed
from games.engines.grid import extras as formats
from games.engines.grid import rules, share
from games.engines.grid.extras import Extras, format_time
from games.engines.grid.rules import LENGTH, Deal, Level, shape_of
from games.game import Game
from games.grid import drawing, statistics
from games.grid.drawing import plain_tiles, sum_of
from games.i18n import gettext, gettext_noop, ngettext
from games.values import (
    Finish,
    Glance,
    Move,
    PastRound,
    Placing,
    Played,
    Preview,
    Results,
    Summary,
    spaced,
)

_TOMORROW = {
    Level.EASY: gettext_noop("Tomorrow is Easy: lots of solutions."),
    Level.MEDIUM: gettext_noop("Tomorrow is Medium: four to six solutions."),
    Level.HARD: gettext_noop("Tomorrow is Hard: two or three solutions."),
    Level.EXPERT: gettext_noop("Tomorrow is Expert: one solution."),
}


class GridPreview(Preview):
    """A deal with its solutions."""

    template = "games/grid/_preview.html"

    @property
    def dealt(self) -> Deal:
        return Deal.read(self.deal)

    @property
    def solutions(self) -> list[tuple[str, str]]:
        """Each solution, as marked tiles and as a sum."""
        deal = self.dealt
        return [(plain_tiles(deal.digits, c), sum_of(deal.digits, c)) for c in deal.solutions]

    def as_json(self) -> dict[str, object]:
        deal = self.dealt
        return {
            "level": deal.level,
            "tiles": deal.digits,
            "target": deal.target,
            "solutions": [shape_of(chain) for chain in deal.solutions],
        }

    def as_row(self) -> dict[str, object]:
        deal = self.dealt
        solutions = " | ".join(spaced(shape_of(chain)) for chain in deal.solutions)
        return self.as_json() | {"tiles": spaced(deal.digits), "solutions": solutions}

    def as_short_row(self) -> dict[str, object]:
        return self.as_row() | {"solutions": len(self.dealt.solutions)}


class Grid(Game[rules.Position]):
    slug = "grid"
    name = "Number Grid"
    tagline = gettext_noop("Join four tiles that add up to the target.")
    move_noun = gettext_noop("attempt")
    cells_per_move = LENGTH
    levels = tuple(Level)
    follows_player = False
    keeps_streak = True
    has_running_total = True
    has_hunt = True

    switches = {
        "hide_total": gettext_noop("Hide the running total in Number Grid"),
        "no_clock": gettext_noop("Do not time my rounds of Number Grid"),
    }
    picture = "games/grid/preview.png"
    stylesheet = "snugtable/styles/grid.css"
    pitch = gettext_noop("join four tiles that add up to a target")
    kind = gettext_noop("daily number puzzle")
    tools = {"grid:print": gettext_noop("Print puzzles")}
    guide_example = staticmethod(drawing.board_context)
    invitation = gettext_noop("Solve today’s grid, and your streak and times will be here.")

    def level_on(self, day: date) -> str:
        return rules.level_on(day)

    def describe_tomorrow(self, today: date) -> str:
        return gettext(_TOMORROW[rules.level_on(today + DAY)])

    def deal(self, seed: Seed, level: str) -> str:
        return rules.deal(seed, Level(level)).encoded

    def preview(self, deal: str) -> GridPreview:
        return GridPreview(self.slug, deal)

    def replay(self, deal: str, moves: Sequence[Move]) -> rules.Position:
        return rules.replay(Deal.read(deal), moves)

    def results(self, position: rules.Position) -> Results:
        return Results(score=len(position.attempts), won=position.won)

    def draft_query(self, move: str) -> dict[str, str]:
        return {"chain": move}

    def fit_extras(self, position: rules.Position, extras: str) -> str:
        return Extras.read(extras).fitted(position).encoded

    def join_extras(self, first: str, second: str) -> str:
        return Extras.read(first).joined(Extras.read(second)).encoded

    def extras_asked_for(self, played: Played, form: Mapping[str, str]) -> str | None:
        asked = formats.asked_for(*self._read(played), form)
        return asked.encoded if asked else None

    def extras_as_json(self, played: Played) -> dict[str, object]:
        return formats.as_json(*self._read(played)) if played.extras else {}

    def extras_from_json(self, position: rules.Position, entry: Mapping[str, object]) -> str:
        return formats.from_json(position, entry).encoded

    def seconds_in(self, extras: str) -> int | None:
        return Extras.read(extras).seconds

    def _read(self, played: Played) -> tuple[rules.Position, Extras]:
        return self.replay(played.deal, played.moves), Extras.read(played.extras)

    def glance(self, played: Played) -> Glance:
        position, extras = self._read(played)
        spent, badge = len(position.attempts), ["solved" if position.won else "missed"]
        if not position.won:
            return Glance(self.mark(spent, False), "missed it", badge)
        if extras.seconds is None:
            boast = "solved it" if spent == 1 else f"solved it in {spent} attempts"
            return Glance(self.mark(spent, True), boast, badge)
        return Glance(time := format_time(extras.seconds), f"solved it in {time}", badge)

    def placing(self, played: Played) -> Placing:
        return statistics.placing_of(*self._read(played))

    def share_text(self, played: Played, label: str, link: str) -> str:
        position, extras = self._read(played)
        seen = played.total_seen
        return share.share_text(position, total_seen=seen, label=label, link=link, extras=extras)

    def payload(self, played: Played) -> str:
        tail = formats.as_tail(Extras.read(played.extras), total_seen=played.total_seen)
        return self.pack(played.moves) + tail

    def from_payload(self, deal: str, payload: str) -> Played:
        extras, total_seen = formats.from_tail(payload[-formats.TAIL :])
        return Played(deal, self.unpack(payload[: -formats.TAIL]), extras.encoded, total_seen)

    def winning_moves(self, deal: str) -> list[Move]:
        return [*Deal.read(deal).solutions]

    def mark(self, score: int, won: bool) -> str:
        return "✓" if (score, won) == (1, True) else share.mark_of(score, won=won)

    def is_cleared(self, past: PastRound) -> bool:
        return statistics.is_cleared(past)

    def describe(self, score: int, won: bool) -> str:
        if not won:
            return gettext("missed")
        if score == 1:
            return gettext("solved")
        words = ngettext("solved in {count} attempt", "solved in {count} attempts", score)
        return words.format(count=score)

    def summary(self, rounds: Sequence[PastRound]) -> Summary:
        return statistics.summary(rounds)

    def crowd_chart(self, caption: str, crowd: Counter[Finish], own: Finish) -> Bars:
        return statistics.crowd_chart(caption, crowd, own)

    def personal_best(self, latest: PastRound, earlier: Sequence[PastRound]) -> str:
        return statistics.personal_best(latest, earlier)

    def describe_turnout(self, mean_score: float, win_rate: float) -> str:
        return f"{win_rate:.0f}% solved"


GRID = Grid()
