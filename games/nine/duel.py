"""A player's game of Snug Nine beside a friend's."""

from dataclasses import dataclass

from django.urls import reverse

from games.engines.nine import coach, figures, lessons, wording
from games.engines.nine.notation import spell
from games.engines.nine.rules import Position
from games.nine import coach_table, drawing
from games.nine.addresses import game_address
from games.nine.comparison import Half


@dataclass(frozen=True, slots=True)
class Duel:
    template = "games/nine/_duel.html"
    own: Half
    theirs: Half
    parted: int
    """The first die that they placed differently, from 0."""
    title: str
    verdict: str
    why_address: str
    """Empty unless one of the squares was weaker."""
    skills: tuple[int, int]

    @property
    def is_ahead(self) -> bool:
        return self.own.figure > self.theirs.figure

    @property
    def is_behind(self) -> bool:
        return self.own.figure < self.theirs.figure


def duel(own: Position, theirs: Position, back: str) -> Duel:
    """For two different games of the same dice. `back` is the address of the result."""
    reviews = [coach.review(coach_table.table(), game) for game in (own, theirs)]
    parted = next(n for n, square in enumerate(own.squares) if square != theirs.squares[n])
    mine, friends = (review.moves[parted] for review in reviews)
    places = figures.places_for([mine, friends])
    if mine.after < friends.after:
        why = game_address("review", own, back, index=parted)
    else:  # A review would call the friend's square "yours".
        query = {"dice": spell(own.dice[: parted + 1]), "squares": spell(own.squares[:parted])}
        why = reverse("analysis", query=query)
    differs = abs(mine.after - friends.after) >= coach.SLIGHT

    def half(label: str, game: Position, score: int) -> Half:
        board = drawing.scored(game.board, points=False)
        return Half(label, score, drawing.ringed(board, game.squares[parted], "parting"))

    return Duel(
        own=half("You", own, reviews[0].score),
        theirs=half("Your friend", theirs, reviews[1].score),
        parted=parted,
        title=f"You parted at the {wording.ORDINALS[parted]} die",
        verdict=lessons.on_parting(mine, friends, places),
        why_address=why if differs else "",
        skills=(reviews[0].skill, reviews[1].skill),
    )
