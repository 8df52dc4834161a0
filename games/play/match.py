"""A match: a few practice rounds from one code. Its state is worked out from those rounds."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Any, ClassVar, Self

from django.utils.functional import cached_property

from games.engines import draws
from games.game import Game, Puzzle
from games.i18n import gettext
from games.models import MatchWin, Player, Round
from games.record.moves import rounds_of
from games.web.visit import Visit


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"
    DRAWN = "drawn"


class Match(ABC):
    """One player's match, seen from one of its rounds. A game that has matches subclasses it.

    The game also has three templates in `games/SLUG/match/`: `_card.html`, beside each round;
    `_summary.html`, for the end; and `_record.html`, for /stats/.
    """

    game: ClassVar[Game[Any]]
    levels: ClassVar[Sequence[str]]
    """Each round's level, which is empty in a game that has none."""
    opponents: ClassVar[Sequence[str]] = ()
    """Their names in URLs, the weakest first."""

    @property
    @abstractmethod
    def total(self) -> int | None:
        """The player's total over the finished rounds, if they have one."""

    @property
    def opponent_total(self) -> int | None:
        return None

    @property
    def seconds(self) -> int | None:
        """The time that a later win has to beat. A win with None is not kept."""
        return 0

    @property
    @abstractmethod
    def outcome(self) -> Outcome:
        """How the match ended. It is asked only once the match is over."""

    @property
    @abstractmethod
    def share_lines(self) -> list[str]:
        """The result, as the lines between the share text's heading and its link."""

    @classmethod
    @abstractmethod
    def record(cls, wins: Sequence[MatchWin]) -> Mapping[str, object]:
        """What a player's wins come to, for `_record.html`."""

    def __init__(self, visit: Visit, opponent: str, code: str, number: int | None = None) -> None:
        """`number` is the round in view, from 1. By default it is the latest that is begun."""
        self.visit, self.opponent, self.code = visit, opponent, code
        codes = draws.match_codes(self.game.slug, code, len(self.levels))
        self.puzzles = [
            Puzzle(self.game, code=each, level=level)
            for each, level in zip(codes, self.levels, strict=True)
        ]
        keys = [each.key for each in self.puzzles]
        stored = rounds_of(visit.player, self.game.slug, keys)
        self.rounds = {keys.index(each.key) + 1: each for each in stored}
        """The rounds that are begun, by number."""
        following = len(self.finished) + 1
        is_under_way = following in self.rounds and not self.is_over
        self.number = number or (following if is_under_way else max(1, following - 1))

    @classmethod
    def unfinished(cls, visit: Visit) -> Self | None:
        """The match that the player began last, if they have left it half-way."""
        if not visit.player:
            return None
        begun = visit.player.rounds.filter(game=cls.game.slug).exclude(match="")
        if not (key := begun.order_by("began_at", "pk").values_list("match", flat=True).last()):
            return None
        opponent, _, code = key.rpartition("/")
        match = cls(visit, opponent, code)
        is_whole = 1 in match.rounds  # Old practice rounds are deleted, the earliest first.
        return match if is_whole and not match.is_over else None

    @property
    def key(self) -> str:
        """The match's name in its URL and its stored rounds: `regular/7K3M9QXA`."""
        return f"{self.opponent}/{self.code}".lstrip("/")

    @property
    def url(self) -> str:
        return f"{self.game.url}match/{self.key}/"

    @property
    def address(self) -> str:
        """The URL of the round in view. Each has its own, so no move can land in the next."""
        return f"{self.url}{self.number}/"

    @property
    def next_url(self) -> str:
        """The URL of the first round that is not finished."""
        return f"{self.url}{len(self.finished) + 1}/"

    @property
    def puzzle(self) -> Puzzle:
        return self.puzzles[self.number - 1]

    @property
    def finished(self) -> list[Round]:
        """The finished rounds, from the first up to any that is lost."""
        rounds: list[Round] = []
        while (each := self.rounds.get(len(rounds) + 1)) and each.finished:
            rounds.append(each)
            if self._is_lost(each):
                break
        return rounds

    @property
    def is_over(self) -> bool:
        finished = self.finished
        return len(finished) == len(self.levels) or any(map(self._is_lost, finished))

    def _is_lost(self, round_: Round) -> bool:
        return self.game.can_be_lost and not round_.won

    @property
    def share_text(self) -> str:
        link = self.visit.request.build_absolute_uri(self.url)
        return "\n".join([f"{self.game.name} · {gettext('Match')}", *self.share_lines, link])

    @classmethod
    def wins_of(cls, player: Player | None) -> list[MatchWin]:
        return [*MatchWin.objects.filter(player_id=player.pk, game=cls.game.slug)] if player else []

    @classmethod
    def offered(cls, wins: Sequence[MatchWin]) -> str:
        """The weakest opponent that the player has not beaten, or else the strongest."""
        beaten = {each.opponent for each in wins}
        left = [each for each in cls.opponents if each not in beaten] or cls.opponents[-1:]
        return left[0] if left else ""

    @cached_property
    def wins(self) -> list[MatchWin]:
        return self.wins_of(self.visit.player)

    @property
    def own_record(self) -> Mapping[str, object]:
        return self.record(self.wins)

    def keep_win(self) -> None:
        """Stores the match if it is won, and the player has no win as good."""
        player = self.visit.player
        if not (player and self.is_over) or self.outcome != Outcome.WON or self.seconds is None:
            return
        if all(each.seconds > self.seconds for each in self.wins if each.opponent == self.opponent):
            win, _ = player.match_wins.get_or_create(
                game=self.game.slug, opponent=self.opponent, seconds=self.seconds
            )
            self.wins.append(win)
