"""Tells shared code which functions draw Snug Nine's pages, and adds its own URLs."""

from django.urls import path

from games.game import Puzzle
from games.nine import drawing
from games.nine.game import NINE
from games.nine.pages import fair_dice, habits, kit, review, screen, training, warm_up
from games.nine.pages.match import NineMatch
from games.play.registry import GamePages, register


def sheet(puzzles: list[Puzzle]) -> dict[str, object]:
    """Blank boards to print, and then the dice for whoever calls them."""
    games = [{"puzzle": each, "deal": NINE.preview(each.deal())} for each in puzzles]
    return {"template": "games/nine/_sheet.html", "key": drawing.Key(), "games": games}


urlpatterns = [
    path("nine/review/", review.review, name="review"),
    path("nine/review/again/", review.again, name="again"),
    path("nine/training/", training.training, name="training"),
    path("nine/analysis/", review.analysis, name="analysis"),
    path("fair-dice/", fair_dice.fair_dice, name="fair-dice"),
]


register(
    NINE,
    GamePages(
        screen=screen.screen,
        kit=kit.kit,
        insights=habits.section,
        next_step=habits.training_link,
        warm_up=warm_up.STEPS,
        match=NineMatch,
        sheet=sheet,
        urls=urlpatterns,
    ),
)
