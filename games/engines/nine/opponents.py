"""The opponents of a match. Each sees one die at a time, and is the coach made more careless."""

from games.engines.draws import Seed, draw
from games.engines.nine.coach import weigh
from games.engines.nine.expectation import POINT, CoachTable
from games.engines.nine.rules import Position, roll

SLACK = {"beginner": 10, "regular": 6, "champion": 3, "coach": 0}
"""An opponent draws among the squares that lose fewer points than this. The weakest is first."""


def play(table: CoachTable, seed: Seed, opponent: str) -> Position:
    """An opponent's whole game with a seed's dice. Like a deal, it must never change."""
    game, slack = Position(roll(seed)), SLACK[opponent] * POINT
    for index, die in enumerate(game.dice):
        choice = weigh(table, game.board, die)
        if slack:
            least = choice.top - slack
            squares = sorted(square for square, worth in choice.options.items() if worth > least)
            game = game.place(squares[draw(seed, f"opponent:{index}", len(squares)).value])
        else:
            game = game.place(choice.best_squares[0])
    return game
