from importlib import import_module, reload

import pytest
from django.apps import apps
from django.urls import clear_url_caches

from games.catalog import GAMES
from tests.rig.site import ROOT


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
