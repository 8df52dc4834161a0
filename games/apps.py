from functools import partial
from importlib import import_module

from django.apps import AppConfig
from django.core import checks
from django.utils import formats, translation
from django.utils.module_loading import module_has_submodule

from games import i18n


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from games.catalog import GAMES
        from games.checks import check_games

        i18n.use(translation, partial(formats.number_format, force_grouping=True))
        # Each game has a `pages/register.py` beside the module that defines its class.
        for game in GAMES.values():
            package = type(game).__module__.rpartition(".")[0]
            if package and module_has_submodule(import_module(package), "pages.register"):
                import_module(f"{package}.pages.register")
        checks.register(check_games, "games")
