"""A player's game of Snug Nine beside a friend's, at the die that made the difference."""

from dataclasses import dataclass

from games.engines.nine import coach
from games.engines.nine.expectation import POINT
from games.engines.nine.rules import Position
from games.i18n import gettext, gettext_noop
from games.nine import coach_table, drawing
from games.nine.pages.comparison import Half, comparison_of
from games.play.friends import ONLY_FRIEND

_THE_DIE = (
    gettext_noop("The first die"),
    gettext_noop("The second die"),
    gettext_noop("The third die"),
    gettext_noop("The fourth die"),
    gettext_noop("The fifth die"),
    gettext_noop("The sixth die"),
    gettext_noop("The seventh die"),
    gettext_noop("The eighth die"),
)
_YOUR_BOARD = gettext_noop("This was your board.")
_THEIR_BOARD = gettext_noop("This was their board.")


@dataclass(frozen=True, slots=True)
class Duel:
    template = "games/nine/_duel.html"
    own: Half
    theirs: Half
    parted: int
    """The index of the first die that the two players placed differently."""
    title: str
    verdict: str
    reason: str
    """Why one move was weaker. Empty if neither was, or if the coach's card says the same."""
    lesson: drawing.Picture | None = None
    """The board that the reason is about."""

    @property
    def is_ahead(self) -> bool:
        return self.own.figure > self.theirs.figure

    @property
    def is_behind(self) -> bool:
        return self.own.figure < self.theirs.figure


def duel(own: Position, theirs: Position, name: str = ONLY_FRIEND) -> Duel:
    """Compares two different games of the same dice, where their losses differ most."""
    reviews = [coach.review(coach_table.table(), game) for game in (own, theirs)]
    pairs = zip(reviews[0].moves, reviews[1].moves, strict=True)
    mine, friends = max(pairs, key=lambda pair: abs(pair[0].loss - pair[1].loss))
    weaker = mine if mine.loss > friends.loss else friends
    matters = abs(mine.loss - friends.loss) >= POINT
    coach_tells = weaker is mine and mine == reviews[0].costliest
    why = comparison_of(weaker) if matters and not coach_tells else None

    def half(label: str, review: coach.Review, game: Position) -> Half:
        board = drawing.scored(game.board, points=False)
        if matters:
            board = drawing.with_ring(board, game.squares[mine.index], "parting")
        return Half(label, review.score, board)

    if not matters:
        is_draw = reviews[0].score == reviews[1].score
        title = gettext("A draw") if is_draw else gettext("Luck decided")
        verdict = gettext("You both played about as well.")
    else:
        title = gettext(_THE_DIE[mine.index])
        verdict = _who_placed_it_better(mine, friends).format(name=name)
        if why:
            whose = _YOUR_BOARD if weaker is mine else _THEIR_BOARD
            verdict += f" {gettext(whose)}"
    return Duel(
        own=half(gettext("You"), reviews[0], own),
        theirs=half(name, reviews[1], theirs),
        parted=next(n for n, square in enumerate(own.squares) if square != theirs.squares[n]),
        title=title,
        verdict=verdict,
        reason=why.reason if why else "",
        lesson=why.board if why else None,
    )


def _who_placed_it_better(mine: coach.Move, friends: coach.Move) -> str:
    is_mine_weaker = mine.loss > friends.loss
    if mine.square != friends.square:
        if is_mine_weaker:
            return gettext("{name} placed it better.")
        return gettext("You placed it better.")
    if is_mine_weaker:
        return gettext("{name} chose the same square, but had a better board for it.")
    return gettext("You chose the same square, but had a better board for it.")
