"""Number Grid's entry in the catalog."""

from collections import Counter
from collections.abc import Sequence
from datetime import date

from games.drawing.charts import Bars
from games.engines.draws import Seed
from games.engines.grid import deal as dealing
from games.engines.grid import rules, share
from games.engines.grid.chains import LENGTH
from games.game import Game, Move, Outcome, PastRound, Results, Summary
from games.grid import statistics
from games.grid.preview import GridPreview


class Grid(Game[rules.Position]):
    slug = "grid"
    name = "Number Grid"
    tagline = "Chain four tiles to hit the target."
    move_noun = "attempt"
    cells_per_move = LENGTH
    levels = tuple(dealing.Level)
    follows_player = False
    keeps_streak = True
    has_running_total = True

    screen = "games.grid.screen.screen"
    kit = "games.grid.kit.kit"
    switches = {"hide_total": "Hide the running total in Number Grid"}
    invitation = "Every streak starts at one. Today’s grid is waiting."

    def level_on(self, day: date) -> str:
        return dealing.level_on(day)

    def deal(self, seed: Seed, level: str) -> str:
        return dealing.deal(seed, dealing.Level(level)).spelt

    def preview(self, deal: str) -> GridPreview:
        return GridPreview(self.slug, deal)

    def replay(self, deal: str, moves: Sequence[Move]) -> rules.Position:
        return rules.replay(dealing.Deal.read(deal), moves)

    def results(self, position: rules.Position) -> Results:
        return Results(score=len(position.attempts), won=position.won)

    def draft_query(self, move: str) -> dict[str, str]:
        return {"chain": move}

    def mark(self, score: int, won: bool) -> str:
        return share.mark_of(score, won=won)

    def describe(self, score: int, won: bool) -> str:
        return f"{'solved' if won else 'missed'}, {self.mark(score, won)}"

    def summary(self, rounds: Sequence[PastRound]) -> Summary:
        return statistics.summary(statistics.figures_of(rounds))

    def crowd_chart(self, caption: str, outcomes: Counter[Outcome], own: Outcome) -> Bars:
        return statistics.by_attempts(caption, outcomes, own)

    def describe_turnout(self, mean_score: float, win_rate: float) -> str:
        return f"{win_rate:.0f}% solved"


GRID = Grid()
