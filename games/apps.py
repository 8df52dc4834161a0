from importlib import import_module

from django.apps import AppConfig
from django.core import checks
from django.utils.module_loading import module_has_submodule


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from games.catalog import GAMES
        from games.checks import check_games

        # The `pages` package beside each game's class registers that game's pages.
        for game in GAMES.values():
            package = type(game).__module__.rpartition(".")[0]
            if package and module_has_submodule(import_module(package), "pages"):
                import_module(f"{package}.pages")
        checks.register(check_games, "games")
