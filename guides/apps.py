from django.apps import AppConfig
from django.core import checks


class GuidesConfig(AppConfig):
    name = "guides"

    def ready(self) -> None:
        from guides.checks import check_pages

        checks.register(check_pages, "guides")
