from django.urls import path

from games.nine.pages import analysis, fair_dice, review, training

urlpatterns = [
    path("nine/review/", review.review, name="review"),
    path("nine/review/again/", review.again, name="again"),
    path("nine/training/", training.training, name="training"),
    path("nine/analysis/", analysis.analysis, name="analysis"),
    path("fair-dice/", fair_dice.fair_dice, name="fair-dice"),
]
