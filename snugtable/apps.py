from django.apps import AppConfig
from django.conf import settings
from django.db.backends.signals import connection_created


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
