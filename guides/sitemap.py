from django.contrib.sitemaps import Sitemap
from django.urls import reverse

from guides import languages, library, reload
from guides.owner_pages import TopPage


class GuideSitemap(Sitemap[library.Page]):
    """Lists each guide once for each language that it is written in, with links to the others."""

    i18n = alternates = True

    def items(self) -> list[library.Page]:
        return list(reload.current().pages.values())

    def location(self, item: library.Page) -> str:
        return item.url

    def get_languages_for_item(self, item: library.Page) -> list[str]:
        if isinstance(item, TopPage):
            return [languages.fallback()]  # It has one address.
        return reload.current().languages_of(item.slug) or [languages.fallback()]


class IndexSitemap(Sitemap[str]):
    i18n = alternates = True

    def items(self) -> list[str]:
        return ["guides:index"]

    def location(self, item: str) -> str:
        return reverse(item)
