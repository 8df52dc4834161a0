"""Snug Nine's match: three rounds against an opponent who has the same dice."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from django.utils.functional import cached_property

from games.engines import draws
from games.engines.nine import opponents
from games.engines.nine.board import FREE, score, square_name
from games.engines.nine.rules import Position, replay
from games.i18n import gettext, gettext_noop
from games.models import MatchWin, Round
from games.nine import coach_table, drawing
from games.nine.game import NINE, badge_of
from games.nine.pages.screen import duel
from games.play.match import Match, Outcome


class Words(NamedTuple):
    """What is said of one opponent. In many languages a name changes with its sentence."""

    short: str
    name: str
    play: str
    beaten: str


WORDS = {
    "beginner": Words(
        gettext_noop("Beginner"),
        gettext_noop("The Beginner"),
        gettext_noop("Play the Beginner"),
        gettext_noop("You beat the Beginner!"),
    ),
    "regular": Words(
        gettext_noop("Regular"),
        gettext_noop("The Regular"),
        gettext_noop("Play the Regular"),
        gettext_noop("You beat the Regular!"),
    ),
    "champion": Words(
        gettext_noop("Champion"),
        gettext_noop("The Champion"),
        gettext_noop("Play the Champion"),
        gettext_noop("You beat the Champion!"),
    ),
    "coach": Words(
        gettext_noop("Coach"),
        gettext_noop("The Coach"),
        gettext_noop("Play the Coach"),
        gettext_noop("You beat the Coach!"),
    ),
}
_LEADS = (
    gettext_noop("{name} leads, {theirs} to {own}."),
    gettext_noop("You both have {own}."),
    gettext_noop("You lead, {own} to {theirs}."),
)
_PLACED = gettext_noop("{name} chose {square}.")


@lru_cache(maxsize=1024)
def _game_of(opponent: str, code: str) -> Position:
    """An opponent's game in one round. Every move of a match asks for it again."""
    return opponents.play(coach_table.table(), draws.practice_seed(NINE.slug, code), opponent)


def _own_game(round_: Round | None) -> Position:
    return NINE.replay(round_.deal, round_.played) if round_ else Position(())


def _sign(own: int, theirs: int) -> int:
    """0 if the player is behind, 1 if they are level, and 2 if they are ahead."""
    return (own >= theirs) + (own > theirs)


class NineMatch(Match):
    game = NINE
    levels = ("", "", "")
    opponents = tuple(opponents.SLACK)

    @property
    def name(self) -> str:
        return gettext(WORDS[self.opponent].name)

    def their_game(self, number: int) -> Position:
        return _game_of(self.opponent, self.puzzles[number - 1].code)

    @cached_property
    def _their_scores(self) -> list[int]:
        return [score(_game_of(self.opponent, each.code).board) for each in self.puzzles]

    @property
    def total(self) -> int:
        return sum(each.score or 0 for each in self.finished)

    @property
    def opponent_total(self) -> int:
        return sum(self._their_scores[: len(self.finished)])

    @property
    def outcome(self) -> Outcome:
        return (Outcome.LOST, Outcome.DRAWN, Outcome.WON)[_sign(self.total, self.opponent_total)]

    @property
    def share_lines(self) -> list[str]:
        own, theirs = f"{gettext('Me')} · {self.total}", f"{self.name} · {self.opponent_total}"
        if self.outcome == Outcome.DRAWN:
            return [own, theirs]
        return [f"🏆 {own}", theirs] if self.outcome == Outcome.WON else [f"🏆 {theirs}", own]

    @classmethod
    def record(cls, wins: Sequence[MatchWin]) -> dict[str, object]:
        beaten = {each.opponent for each in wins}
        return {"ladder": [(key, words.short, key in beaten) for key, words in WORDS.items()]}

    @cached_property
    def _so_far(self) -> tuple[Position, Position]:
        """The round in view, and the opponent's after as many dice."""
        own, whole = _own_game(self.rounds.get(self.number)), self.their_game(self.number)
        return own, whole if own.finished else replay(whole.dice, whole.squares[: len(own.squares)])

    @property
    def their_dice(self) -> str:
        return "".join("." if die == FREE else str(die) for die in self._so_far[1].board)

    @cached_property
    def card(self) -> dict[str, object]:
        """The opponent's board, and who leads."""
        own, theirs = self._so_far
        points, their_points = self.total, self.opponent_total
        if self.number > len(self.finished):
            points, their_points = points + score(own.board), their_points + score(theirs.board)
        lead = gettext(_LEADS[_sign(points, their_points)])
        square = square_name(theirs.squares[-1]) if theirs.squares else ""
        return {
            "board": drawing.picture(theirs.board, points=False),
            "points": score(theirs.board),
            "lead": lead.format(name=self.name, own=points, theirs=their_points),
            "placed": square and gettext(_PLACED).format(name=self.name, square=square),
        }

    @property
    def kit(self) -> dict[str, object]:
        """What opponent.js needs to draw the card after any move."""
        squares = self.their_game(self.number).squares
        return {
            "name": self.name,
            "squares": squares,
            "totals": [self.total, self.opponent_total],
            "leads": [*map(gettext, _LEADS)],
            "placed": [
                gettext(_PLACED).format(name=self.name, square=square_name(each))
                for each in squares
            ],
        }

    @property
    def comparison(self) -> dict[str, object] | None:
        """The finished round beside the opponent's, or None if they made the same moves."""
        own, theirs = self._so_far
        return None if own == theirs else duel(own, theirs, self.name)

    @property
    def summary(self) -> dict[str, object]:
        against, again = self.opponent, gettext("Play again, with new dice")
        if self.outcome == Outcome.WON:
            against = self.offered(self.wins)
            headline, again = gettext(WORDS[self.opponent].beaten), gettext(WORDS[against].play)
        elif self.outcome == Outcome.LOST:
            headline = gettext("{name} won this time.").format(name=self.name)
        else:
            headline = gettext("A draw")
        boards = [
            (_own_game(each).board, self.their_game(number).board)
            for number, each in enumerate(self.finished, start=1)
        ]
        rounds = [[(score(board), badge_of(board)) for board in pair] for pair in boards]
        return {"headline": headline, "again": again, "against": against, "rounds": rounds}
