from django.apps import AppConfig


class SnugtableConfig(AppConfig):
    name = "snugtable"

    def ready(self) -> None:
        from snugtable.translation import catalogues

        catalogues.compile_all()
