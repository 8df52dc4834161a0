from django.apps import AppConfig


class SnugtableConfig(AppConfig):
    name = "snugtable"

    def import_models(self) -> None:
        from snugtable.translation import catalogues

        # `ready` would be too late: other apps' models make Django load the English catalogue.
        catalogues.compile_all()
        super().import_models()
