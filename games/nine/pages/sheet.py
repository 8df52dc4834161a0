"""Snug Nine's sheet to print: blank boards, and then the dice for whoever calls them."""

from dataclasses import dataclass

from games.engines.nine.board import Board, Dice
from games.engines.nine.scoring import score
from games.game import Puzzle
from games.nine import coach_table, drawing
from games.nine.game import NINE


@dataclass(frozen=True, slots=True)
class PaperGame:
    code: str
    dice: Dice
    best_board: Board
    best_score: int
    coach_score: int


@dataclass(frozen=True, slots=True)
class Sheet:
    template = "games/nine/_sheet.html"
    key = drawing.Key()
    games: list[PaperGame]


def sheet(puzzles: list[Puzzle]) -> Sheet:
    return Sheet([*map(_paper_game, puzzles)])


def _paper_game(puzzle: Puzzle) -> PaperGame:
    preview = NINE.preview(puzzle.deal())
    best = coach_table.table().best_board(preview.dice)
    return PaperGame(puzzle.code, preview.dice, best, score(best), preview.coach_score)
