from django.urls import path, register_converter
from django.urls.converters import SlugConverter

from guides import views


class TopPageConverter(SlugConverter):
    """Matches the slug of an owner's top-level page, and only if that page exists."""

    def to_python(self, value: str) -> str:
        if not views.is_top_page(value):
            raise ValueError(value)
        return value


register_converter(TopPageConverter, "top_page")

app_name = "guides"
urlpatterns = [
    path("", views.index, name="index"),
    path("<path:slug>/", views.page, name="page"),
]
top_page = path("<top_page:slug>/", views.page, name="top-page")
