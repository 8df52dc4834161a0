"""Snug Nine's entry in the catalog."""

from collections import Counter
from collections.abc import Sequence
from datetime import date

from games.drawing.charts import Bars
from games.engines.draws import Seed
from games.engines.errors import MalformedError
from games.engines.nine import coach, rules, share
from games.engines.nine.board import Board, Dice, score
from games.game import Game
from games.i18n import gettext, gettext_noop, ngettext
from games.nine import coach_table, drawing, statistics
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

POOR_BELOW, RICH_ABOVE = 53, 120
"""The CSV flags best scores outside these. Each end holds under 3% of all rolls."""


def flag_for(best_score: int) -> str:
    if best_score < POOR_BELOW:
        return "poor"
    return "rich" if best_score > RICH_ABOVE else ""


def badge_of(board: Board) -> list[str]:
    return [pattern.word for pattern in share.highest_patterns(board)]


class NinePreview(Preview):
    """A deal with its best scores."""

    template = "games/nine/_preview.html"

    @property
    def dice(self) -> Dice:
        return tuple(map(int, self.deal))

    @property
    def best_board(self) -> Board:
        return coach_table.table().best_board(self.dice)

    @property
    def best_score(self) -> int:
        return score(self.best_board)

    @property
    def coach_score(self) -> int:
        return score(coach.coach_board(coach_table.table(), self.dice))

    def as_json(self) -> dict[str, object]:
        return {"dice": self.dice, "best_score": self.best_score, "coach_score": self.coach_score}

    def as_row(self) -> dict[str, object]:
        return self.as_json() | {"dice": spaced(self.dice), "flag": flag_for(self.best_score)}


class Nine(Game[rules.Position]):
    slug = "nine"
    name = "Snug Nine"
    tagline = gettext_noop("Nine dice, one at a time. Make them fit.")
    move_noun = gettext_noop("die")
    cells_per_move = 1
    follows_player = True
    keeps_streak = False

    picture = "games/nine/preview.png"
    stylesheet = "snugtable/styles/nine.css"
    pitch = gettext_noop("place nine dice and get tips from a coach")
    kind = gettext_noop("daily dice puzzle")
    tools = {
        "training": gettext_noop("Training"),
        "analysis": gettext_noop("Analysis board"),
        "fair-dice": gettext_noop("Fair dice"),
        "nine:print": gettext_noop("Print puzzles"),
    }
    sitemap = ("analysis", "fair-dice")
    not_crawled = ("/nine/review/", "/nine/analysis/?")
    resources = {"coach": coach_table.table}
    guide_example = staticmethod(drawing.board_context)
    switches = {"coach": gettext_noop("Coach mode in Snug Nine practice")}
    invitation = gettext_noop("Play a game, and your stars and best scores will be here.")

    def deal(self, seed: Seed, level: str) -> str:
        return rules.format_digits(rules.roll(seed))

    def preview(self, deal: str) -> NinePreview:
        return NinePreview(self.slug, deal)

    def traits_on(self, day: date) -> dict[str, str]:
        kindness = coach.kindness(self.preview(self.daily(day).deal()).coach_score)
        return {"dice": kindness} if kindness else {}

    def guide_code_span(self, code: str) -> str:
        return drawing.inline_dice(code)

    def replay(self, deal: str, moves: Sequence[Move]) -> rules.Position:
        if any(len(move) != 1 for move in moves):
            raise MalformedError(gettext("A move is one square."))
        return rules.replay(tuple(map(int, deal)), (square for (square,) in moves))

    def results(self, position: rules.Position) -> Results:
        review = coach.review(coach_table.table(), position)
        return Results(review.score, best_score=review.best_score, skill=review.skill)

    def _review(self, played: Played) -> tuple[Board, coach.Review]:
        position = self.replay(played.deal, played.moves)
        return position.board, coach.review(coach_table.table(), position)

    def glance(self, played: Played) -> Glance:
        board, review = self._review(played)
        figure = gettext("{count} of {total}").format(count=review.score, total=review.best_score)
        return Glance(figure, f"scored {review.score}", badge_of(board))

    def placing(self, played: Played) -> Placing:
        _, review = self._review(played)
        sentence = gettext("{name} scored {points}.").format(name="{name}", points=review.score)
        return Placing(str(review.score), sentence, rank=(-review.score,), skill=review.skill)

    def share_text(self, played: Played, label: str, link: str) -> str:
        board, review = self._review(played)
        best, stars = review.best_score, review.stars
        return share.share_text(board, best_score=best, label=label, link=link, stars=stars)

    def stars(self, skill: int | None) -> int:
        return 0 if skill is None else coach.stars(skill)

    def describe(self, score: int, won: bool) -> str:
        return ngettext("{count} point", "{count} points", score).format(count=score)

    def summary(self, rounds: Sequence[PastRound]) -> Summary:
        return statistics.summary(rounds)

    def crowd_chart(self, caption: str, crowd: Counter[Finish], own: Finish) -> Bars:
        return statistics.score_bands(caption, crowd, own)

    def personal_best(self, latest: PastRound, earlier: Sequence[PastRound]) -> str:
        is_best = len(earlier) >= 2 and latest.score > max(each.score for each in earlier)
        return gettext("Your best score yet!") if is_best else ""


NINE = Nine()
