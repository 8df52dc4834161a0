"""Optional `Game` members that turn stored rounds into counters, figures and charts."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date, datetime, tzinfo
from decimal import Decimal
from statistics import fmean

from games import streaks
from games.drawing.charts import Bars, Stat, count_bar
from games.game.base import P
from games.game.sharing import SharingMembers
from games.i18n import capitalized, format_number, gettext, gettext_noop, ngettext
from games.values import Finish, Move, PastRound, Summary, Tally, outcomes_of


class StatisticsMembers(SharingMembers[P]):
    """By default a game shows its counter, an average score and a bar for each score."""

    invitation = gettext_noop("Your results will be counted here.")
    """What the statistics page says until the player has a result."""

    @property
    def can_be_lost(self) -> bool:
        return self.keeps_streak

    def winning_moves(self, deal: str) -> list[Move]:
        """Each move that wins this deal. Offline pages use them to tell a win from a loss."""
        return []

    def tally(self, won_on: Mapping[date, bool], now: datetime, zone: tzinfo) -> Tally:
        """The game's counter. `won_on` says, for each counted round's date, whether it was won."""
        if self.keeps_streak:
            streak = streaks.streak(won_on, now, zone)
            current = Stat(gettext("Current streak"), streak.current, f"{self.slug}-streak")
            best = Stat(gettext("Best streak"), streak.best, f"{self.slug}-best-streak")
            return Tally(
                current,
                ngettext("day streak", "day streak", streak.current),
                best,
                streaks.ended_streak_message(streak),
                streaks.streak_milestone(streak),
            )
        words = ngettext("day played", "days played", len(won_on))
        return Tally(
            Stat(gettext("Days played"), len(won_on), f"{self.slug}-days"),
            words,
            milestone=streaks.days_milestone(len(won_on)),
        )

    def personal_best(self, latest: PastRound, earlier: Sequence[PastRound]) -> str:
        """A sentence of praise if the latest round beat all the earlier ones, or else nothing."""
        return ""

    def summary(self, rounds: Sequence[PastRound]) -> Summary:
        """The figures for the statistics page, from one or more counted rounds in date order."""
        mean = round(Decimal(fmean(each.score for each in rounds)), 1)
        return Summary([Stat(gettext("Average score"), format_number(mean))])

    def crowd_chart(self, caption: str, crowd: Counter[Finish], own: Finish) -> Bars:
        """A chart of how all players did on one puzzle, with the viewer's result marked."""
        bars = [
            count_bar(capitalized(self.describe(*outcome)), players, own=outcome == own[:2])
            for outcome, players in sorted(outcomes_of(crowd).items())
        ]
        return Bars(caption, bars)

    def describe_turnout(self, mean_score: float, win_rate: float) -> str:
        """A few words for staff on how one day's finishers did."""
        return f"mean score {mean_score:.1f}"
