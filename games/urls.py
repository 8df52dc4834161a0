from typing import Any

from django.urls import URLPattern, include, path, re_path

from games.catalog import GAMES, Game
from games.views import (
    analysis,
    archive,
    fair_dice,
    history,
    home,
    link,
    play,
    preferences,
    review,
    settings,
    stats,
    sync,
)


def pages_of(game: Game[Any]) -> list[URLPattern]:
    practice = "practice/<level>/<code>/" if game.levels else "practice/<code>/"
    return [
        path("", play.today, name="today"),
        # Loose on purpose: the view says what is wrong with a date such as 2026-02-30.
        re_path(r"^(?P<day>[0-9][0-9-]*)/$", play.day, name="day"),
        path("archive/", archive.archive, name="archive"),
        path("practice/", play.new_practice, name="practice"),
        path(practice, play.practice, name="practice-round"),
    ]


urlpatterns = [
    path("", home.home, name="home"),
    *(
        path(f"{slug}/", include((pages_of(game), slug)), {"game": game})
        for slug, game in GAMES.items()
    ),
    path("nine/review/", review.review, name="review"),
    path("nine/review/again/", review.again, name="again"),
    path("nine/analysis/", analysis.analysis, name="analysis"),
    path("fair-dice/", fair_dice.fair_dice, name="fair-dice"),
    path("stats/", stats.stats, name="stats"),
    path("settings/", settings.settings, name="settings"),
    path("settings/preferences/", preferences.save, name="preferences"),
    path("settings/new-code/", settings.new_code, name="new-code"),
    path("settings/erase/", settings.erase, name="erase"),
    path("settings/link/", link.link, name="link"),
    path("settings/export/", history.export, name="export"),
    path("settings/import/", history.import_, name="import"),
    path("settings/sync/", sync.sync, name="sync"),
]
