from django.urls import path

from games.admin.calendar import calendar, one_day
from games.admin.play_test import play_test

urlpatterns = [
    path("", calendar, name="preview"),
    path("<day>/", one_day, name="preview-day"),
    path("<game>/<day>/", play_test, name="play-test"),
]
