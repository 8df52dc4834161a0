"""`Game`, through which shared code uses any game, and `Puzzle`, which is one game's one deal."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, tzinfo
from decimal import Decimal
from functools import lru_cache
from statistics import fmean
from typing import Any, Generic, Protocol, TypeVar

from django.urls import reverse

from games import days, streaks
from games.drawing.charts import Bars, Stat, count_bar
from games.engines import draws
from games.engines.errors import MalformedError
from games.i18n import capitalized, format_number, gettext, gettext_noop, ngettext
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
    Tally,
    outcomes_of,
)


class Position(Protocol):
    """An engine's state of play. Shared code asks only whether it is finished."""

    @property
    def finished(self) -> bool: ...


P = TypeVar("P", bound=Position)


class Game(ABC, Generic[P]):
    """A game's entry in the catalog."""

    # A game must write these seven attributes and three methods. The rest have defaults.

    slug: str
    """The game's name in URLs and stored rounds: up to 16 lower-case letters, digits or hyphens."""
    name: str
    tagline: str
    """One line for the game's card on the home page."""
    move_noun: str
    """What players call one move, as in "Continue · die 4"."""
    cells_per_move: int
    """How many cells (squares, tiles, ...) one move names. A cell is a number from 0 to 15."""
    follows_player: bool
    """True if the day changes at the player's midnight, and False if at UTC's."""
    keeps_streak: bool
    """True if the game's counter is a streak of wins, and False if it is the days played."""

    @abstractmethod
    def deal(self, seed: draws.Seed, level: str) -> str:
        """The puzzle for a seed, in up to 64 characters. It must never change between releases."""

    @abstractmethod
    def replay(self, deal: str, moves: Sequence[Move]) -> P:
        """The position after these moves. Raises a `RulesError` at the first wrong one."""

    @abstractmethod
    def results(self, position: P) -> Results:
        """The score of a finished position, and whether it was won."""

    # How the game appears around the site

    levels: tuple[str, ...] = ()
    """The levels of difficulty, if there are any. Practice starts at the first."""
    has_running_total = False
    """Whether rounds note if the player saw a running total while choosing a move."""
    has_hunt = False
    """Whether a round can find several solutions. See `is_cleared`."""
    switches: Mapping[str, str] = {}
    """The game's on-or-off preferences: each cookie's name, and its label in Settings."""
    picture = "snugtable/preview.png"
    """The static file that link previews show."""
    stylesheet = ""
    """A static file of styles that only the game's own rounds need."""
    pitch = ""
    """What a player does, for the home page's description: "place nine dice"."""
    kind = gettext_noop("daily puzzle")
    """What the game is, for page titles that people search for: "daily dice puzzle"."""
    tools: Mapping[str, str] = {}
    """The game's own pages that /guides/ links to: each URL name, and its label."""
    sitemap: tuple[str, ...] = ()
    """The URL names of the game's own pages that belong in the sitemap."""
    not_crawled: tuple[str, ...] = ()
    """The starts of the game's own URLs that robots.txt disallows."""
    resources: Mapping[str, Callable[[], object]] = {}
    """Functions that load what the game needs, by name. Start-up and /healthz call each."""
    guide_example: Callable[..., dict[str, Any]] | None = None
    """Turns a guide's fenced block for this game into the context of `guides/_SLUG.html`."""
    invitation = gettext_noop("Your results will be counted here.")
    """What the statistics page says until the player has a result."""

    @property
    def script(self) -> str:
        """The static file that the round's page loads as its module."""
        return f"games/{self.slug}.js"

    def level_on(self, day: date) -> str:
        """The level of a date's puzzle, in a game that has levels."""
        return ""

    def describe_tomorrow(self, today: date) -> str:
        """A sentence on the next day's puzzle, for a player who has finished today's."""
        return ""

    def preview(self, deal: str) -> Preview:
        """A deal with its answers, for the admin and the `puzzles` command."""
        return Preview(self.slug, deal)

    def traits_on(self, day: date) -> Mapping[str, str]:
        """What the admin's calendar says of a daily, spoiling nothing: `{"dice": "kind"}`."""
        return {}

    def draft_query(self, move: str) -> dict[str, str]:
        """The query that keeps a refused move on the board, so that the player can correct it."""
        return {}

    def guide_code_span(self, code: str) -> str:
        """HTML to show in place of a guide's code span, or nothing to leave it as code."""
        return ""

    # How a round is stored, described and shared

    def pack(self, moves: Sequence[Move]) -> str:
        """Encodes moves as they are stored, with one hex digit for each cell."""
        return "".join(f"{cell:x}" for move in moves for cell in move)

    def unpack(self, moves: str) -> list[Move]:
        """Decodes the moves that `pack` encoded."""
        cells, size = [int(digit, 16) for digit in moves], self.cells_per_move
        return [tuple(cells[start : start + size]) for start in range(0, len(cells), size)]

    def mark(self, score: int, won: bool) -> str:
        """A result in two or three characters, for a calendar."""
        return "X" if self.can_be_lost and not won else str(score)

    def stars(self, skill: int | None) -> int:
        """A round's stars, out of 5, which calendars show in place of its mark. 0 for none."""
        return 0

    def is_cleared(self, past: PastRound) -> bool:
        """Whether a round found every solution, which calendars mark."""
        return False

    def describe(self, score: int, won: bool) -> str:
        """A result in a word or two, for a chart or a screen reader."""
        if self.can_be_lost and not won:
            return gettext("missed")
        return gettext("score {score}").format(score=score)

    def glance(self, played: Played) -> Glance:
        """A short summary of a finished round, for the home page and a friend."""
        results = self.results(self.replay(played.deal, played.moves))
        mark = self.mark(results.score, results.won)
        return Glance(mark, gettext("got {mark}").format(mark=mark))

    def placing(self, played: Played) -> Placing:
        """How a finished round stands at a table of friends. By default nobody is ranked."""
        glance = self.glance(played)
        return Placing(glance.figure, f"{{name}} {glance.boast}.")

    def share_text(self, played: Played, label: str, link: str) -> str:
        """The text that the Share button sends. Its last line must be the link."""
        return f"{self.name} {label} · {self.glance(played).figure}\n{link}"

    def payload(self, played: Played) -> str:
        """Encodes a round for a friend's link, in up to 75 hex digits."""
        return self.pack(played.moves)

    def from_payload(self, deal: str, payload: str) -> Played:
        """Decodes the round that `payload` encoded."""
        return Played(deal, self.unpack(payload))

    # Counters, figures and charts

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

    # Extras: what a round stores beside its moves, such as a time or the hints taken.
    # They are one string, of up to 300 ASCII characters with no comma.

    def fit_extras(self, position: P, extras: str) -> str:
        """The part of the extras that this position can have. Raises `RulesError` if invalid."""
        return ""

    def join_extras(self, first: str, second: str) -> str:
        """Merges two copies of one round's extras. Their order must make no difference."""
        return ""

    def extras_asked_for(self, played: Played, form: Mapping[str, str]) -> str | None:
        """The round's extras after a no-JavaScript form, or None if the form holds a move."""
        return None

    def extras_as_json(self, played: Played) -> dict[str, object]:
        """The keys that the extras add to a round's entry in a history file."""
        return {}

    def extras_from_json(self, position: P, entry: Mapping[str, object]) -> str:
        """Reads the extras back from a round's entry in a history file."""
        return ""

    def seconds_in(self, extras: str) -> int | None:
        """How long the round took, if the extras say."""
        return None

    # The game's puzzles

    @property
    def url(self) -> str:
        return _address(f"{self.slug}:today")

    def zone(self, players_zone: tzinfo) -> tzinfo:
        """The time zone whose midnight changes this game's day."""
        return players_zone if self.follows_player else UTC

    def daily(self, day: date) -> "Puzzle":
        return Puzzle(self, day=day, level=self.level_on(day))

    def practice(self, code: str, level: str = "") -> "Puzzle":
        """The puzzle for a practice code as typed. Raises `MalformedError` if it is invalid."""
        if self.levels and level not in self.levels:
            refusal = gettext("{text} is not a level. Try {levels}.")
            raise MalformedError(
                refusal.format(text=repr(level[:40]), levels=", ".join(self.levels))
            )
        return Puzzle(self, code=draws.parse_practice_code(code), level=level)


@dataclass(frozen=True, slots=True)
class Puzzle:
    """One puzzle of one game, named by a date or else by a practice code."""

    game: Game[Any]
    day: date | None = None
    code: str = ""
    level: str = ""

    @property
    def key(self) -> str:
        """The puzzle's name in stored rounds: its date, or its level and code."""
        return self.day.isoformat() if self.day else f"{self.level} {self.code}".strip()

    @property
    def label(self) -> str:
        if self.day:
            return f"#{days.number_of(self.day)}"
        return gettext("practice {code}").format(code=self.code)

    @property
    def title(self) -> str:
        return f"{self.game.name} {self.label}"

    @property
    def url(self) -> str:
        page = "day" if self.day else "practice-round"
        return _address(f"{self.game.slug}:{page}", *self.key.split())

    @property
    def yesterday_url(self) -> str:
        """The URL of the daily before this one."""
        return self.game.daily(self.day - days.DAY).url if self.day else ""

    @property
    def practice_url(self) -> str:
        """The URL that starts a practice round at this puzzle's level."""
        query = {"level": self.level} if self.level else None
        return reverse(f"{self.game.slug}:practice", query=query)

    def deal(self) -> str:
        if self.day:
            return self.game.deal(draws.daily_seed(self.game.slug, self.day), self.level)
        return self.game.deal(draws.practice_seed(self.game.slug, self.code), self.level)


@lru_cache(maxsize=256)
def _address(name: str, *arguments: str) -> str:
    """A cached `reverse`, for URLs that a page asks for many times and no language changes."""
    return reverse(name, args=arguments)
