"""A player's round of Number Grid beside a friend's."""

from dataclasses import dataclass

from games.engines.grid.chains import Chain, shape_of
from games.engines.grid.extras import Extras
from games.grid import drawing
from games.grid.game import GRID
from games.grid.pages import words
from games.i18n import gettext
from games.play.friends import Friend
from games.values import Played


@dataclass(frozen=True, slots=True)
class Duel:
    template = "games/grid/_duel.html"
    title: str
    sides: list[tuple[str, str, str, drawing.Picture]]
    """For each player: their label, their result, any note on it, and their last chain."""
    spoiler: drawing.Picture | None
    """The friend's chain, if it is hidden from their board because it would spoil the hunt."""


def duel(own: Played, friend: Friend, *, to_find: list[Chain]) -> Duel:
    sides, rounds, spoiler = [], [], None
    for label, played in ((gettext("You"), own), (friend.label, friend.seat.played)):
        position = GRID.replay(played.deal, played.moves)
        board = drawing.picture(position.deal.digits, chain := position.attempts[-1].chain)
        if shape_of(chain) in map(shape_of, to_find):
            board, spoiler = drawing.picture(position.deal.digits, ()), board
        note = words.hints_note(0, total_seen=played.total_seen)
        sides.append((label, GRID.placing(played).figure, note, board))
        rounds.append((position, Extras.read(played.extras)))
    return Duel(words.duel_title(rounds[0], rounds[1], friend.label), sides, spoiler)
