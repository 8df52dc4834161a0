from typing import Any

from django.urls import URLPattern, include, path, re_path

from games.catalog import GAMES
from games.game import Game
from games.play import registry
from games.play import views as play
from games.views import (
    archive,
    clock,
    history,
    home,
    link,
    offline,
    settings,
    stats,
    sync,
    together,
)
from games.views.reminder import reminder
from games.views.save_preferences import save_preferences
from games.views.sheet import sheet
from games.views.warm_up import warm_up


def patterns_for(game: Game[Any]) -> list[URLPattern]:
    practice = "practice/<level>/<code>/" if game.levels else "practice/<code>/"
    make_sheet = registry.pages_of(game).sheet
    return [
        path("", play.today, name="today"),
        # Loose on purpose: the view says what is wrong with a date such as 2026-02-30.
        re_path(r"^(?P<day>[0-9][0-9-]*)/$", play.day, name="day"),
        path("offline/", offline.game_page, name="offline"),
        path("warm-up/", warm_up, name="warm-up"),
        path("archive/", archive.archive, name="archive"),
        path("practice/", play.new_practice, name="practice"),
        path(practice, play.practice, name="practice-round"),
        path(f"{practice}again/", together.next_player, name="next-player"),
        path(f"{practice}invite/", together.invite, name="invite"),
        path("join/", together.join, name="join"),
        *([path("print/", sheet, {"make": make_sheet}, name="print")] if make_sheet else []),
    ]


urlpatterns = [
    path("", home.home, name="home"),
    *(
        path(f"{slug}/", include((patterns_for(game), slug)), {"game": game})
        for slug, game in GAMES.items()
    ),
    *(pattern for game in GAMES.values() for pattern in registry.pages_of(game).urls),
    path("offline/", offline.home_page, name="offline-home"),
    path("offline/no-signal/", offline.no_signal, name="no-signal"),
    path("offline/plan/", offline.plan, name="offline-plan"),
    path("service-worker.js", offline.worker, name="worker"),
    path("now/", clock.now, name="now"),
    path("reminder.ics", reminder, name="reminder"),
    path("stats/", stats.stats, name="stats"),
    path("settings/", settings.settings, name="settings"),
    path("settings/preferences/", save_preferences, name="preferences"),
    path("settings/told-of-code/", settings.told_of_code, name="told-of-code"),
    path("settings/new-code/", settings.new_code, name="new-code"),
    path("settings/erase/", settings.erase, name="erase"),
    path("settings/link/", link.link, name="link"),
    path("settings/moved/", link.moved, name="moved"),
    path("settings/export/", history.export, name="export"),
    path("settings/import/", history.import_, name="import"),
    path("settings/sync/", sync.sync, name="sync"),
]
