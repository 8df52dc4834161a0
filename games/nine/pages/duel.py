"""A player's game of Snug Nine beside a friend's."""

from dataclasses import dataclass

from games.engines.nine import coach, figures, lessons, themes, wording
from games.engines.nine.contrast import contrast
from games.engines.nine.rules import Position
from games.nine import coach_table, drawing
from games.nine.pages.comparison import Half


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
    """Why one square was weaker. Empty if neither was, or if the coach is about to say the same."""
    skills: tuple[int, int]

    @property
    def is_ahead(self) -> bool:
        return self.own.figure > self.theirs.figure

    @property
    def is_behind(self) -> bool:
        return self.own.figure < self.theirs.figure


def duel(own: Position, theirs: Position) -> Duel:
    """Compares two different games of the same dice."""
    reviews = [coach.review(coach_table.table(), game) for game in (own, theirs)]
    parted = next(n for n, square in enumerate(own.squares) if square != theirs.squares[n])
    mine, friends = (review.moves[parted] for review in reviews)
    places = figures.places_for([mine, friends])
    coach_tells = mine == reviews[0].costliest and friends.square == themes.better_square(mine)

    def half(label: str, game: Position, score: int) -> Half:
        board = drawing.scored(game.board, points=False)
        return Half(label, score, drawing.with_ring(board, game.squares[parted], "parting"))

    return Duel(
        own=half("You", own, reviews[0].score),
        theirs=half("Friend", theirs, reviews[1].score),
        parted=parted,
        title=f"You parted at the {wording.ORDINALS[parted]} die",
        verdict=lessons.on_parting(mine, friends, places),
        reason="" if coach_tells else _reason(mine, friends),
        skills=(reviews[0].skill, reviews[1].skill),
    )


def _reason(mine: coach.Move, friends: coach.Move) -> str:
    weaker, stronger = sorted((mine, friends), key=lambda move: move.after)
    if stronger.after - weaker.after < coach.SLIGHT:
        return ""
    facts = contrast(coach_table.table(), weaker, weaker.square, stronger.square)
    return lessons.reason(facts) if weaker is mine else lessons.reason(facts, lessons.FRIENDS)
