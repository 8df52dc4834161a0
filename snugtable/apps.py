from pathlib import Path

from django.apps import AppConfig
from django.conf import settings
from django.db.backends.signals import connection_created
from django.utils.autoreload import BaseReloader, autoreload_started


class SnugtableConfig(AppConfig):
    name = "snugtable"

    def import_models(self) -> None:
        from snugtable.translation import catalogues

        # `ready` would be too late: other apps' models make Django load the English catalogue.
        if not settings.READ_ONLY:
            catalogues.compile_all()
        super().import_models()

    def ready(self) -> None:
        from snugtable.server import sqlite

        connection_created.connect(sqlite.on_connect)
        autoreload_started.connect(_watch_words)


def _watch_words(sender: BaseReloader, **signal: object) -> None:
    """Makes `runserver` restart when a guide or a catalogue changes, as each is read only once."""
    root = Path(__file__).parents[1]
    sender.watch_dir(root / "guides", "**/*.md")
    for folder in filter(None, [root / "snugtable", settings.SITE_DIR]):
        sender.watch_dir(folder, "locale/**/*.po")
