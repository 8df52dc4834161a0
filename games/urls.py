from typing import Any

from django.urls import URLPattern, include, path, re_path

from games.catalog import GAMES
from games.game import Game
from games.play import registry
from games.play import views as play
from games.views import (
    family,
    home,
    matches,
    offline,
    practice,
    record,
    reminder,
    settings,
    sheets,
    stats,
)


def patterns_for(game: Game[Any]) -> list[URLPattern]:
    round_ = "practice/<level>/<code>/" if game.levels else "practice/<code>/"
    return [
        path("", play.today, name="today"),
        # Loose on purpose: the view says what is wrong with a date such as 2026-02-30.
        re_path(r"^(?P<day>[0-9][0-9-]*)/$", play.day, name="day"),
        path("offline/", offline.game_page, name="offline"),
        path("warm-up/", practice.warm_up, name="warm-up"),
        path("archive/", stats.archive, name="archive"),
        path("practice/", play.new_practice, name="practice"),
        path(round_, play.practice, name="practice-round"),
        path(f"{round_}again/", practice.next_player, name="next-player"),
        path(f"{round_}names/", practice.name_turns, name="name-turns"),
        path(f"{round_}invite/", practice.invite, name="invite"),
        path("match/", matches.new_match, name="match"),
        path("match/<path:path>/", matches.play, name="match-round"),
        path("join/", practice.join, name="join"),
        path("print/", sheets.sheet, name="print"),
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
    path("now/", offline.now, name="now"),
    path("reminder.ics", reminder.reminder, name="reminder"),
    path("stats/", stats.stats, name="stats"),
    path("settings/", settings.settings, name="settings"),
    path("settings/preferences/", settings.save_preferences, name="preferences"),
    path("settings/remove-name/", family.remove_name, name="remove-name"),
    path("settings/told-of-code/", settings.told_of_code, name="told-of-code"),
    path("settings/new-code/", settings.new_code, name="new-code"),
    path("settings/erase/", settings.erase, name="erase"),
    path("settings/link/", record.link, name="link"),
    path("settings/moved/", record.moved, name="moved"),
    path("settings/export/", record.export, name="export"),
    path("settings/import/", record.import_, name="import"),
    path("settings/sync/", record.sync, name="sync"),
]
