from importlib import import_module, reload

import pytest
from django.apps import apps
from django.urls import clear_url_caches

from games.catalog import GAMES
from tests.rig import releases
from tests.rig.needs import need
from tests.rig.site import ROOT


@pytest.fixture
def released_site(new_site):
    """Makes a server of an earlier release, not yet started."""
    need(releases.is_in_history(), "a clone with its whole history")

    def make(release, **options):
        site = new_site(**options)
        site.source = releases.unpack(site.folder / "source", release)
        return site

    return make


def reload_urls():
    for module in ("games.urls", "snugtable.urls"):
        reload(import_module(module))
    clear_url_caches()


@pytest.fixture
def add_game(settings):
    """Adds a game to the catalog for one test, as if it had been there at start-up."""
    (engine,) = settings.TEMPLATES
    settings.TEMPLATES = [engine | {"DIRS": [*engine["DIRS"], ROOT / "tests/toy/templates"]}]
    before = dict(GAMES)

    def add(game):
        GAMES[game.slug] = game
        apps.get_app_config("games").ready()
        reload_urls()
        return game

    yield add
    GAMES.clear()
    GAMES.update(before)
    reload_urls()
