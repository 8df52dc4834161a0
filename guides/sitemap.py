from django.contrib.sitemaps import Sitemap

from guides import library, reload


class GuideSitemap(Sitemap[library.Page]):
    def items(self) -> list[library.Page]:
        return list(reload.current().pages.values())

    def location(self, item: library.Page) -> str:
        return item.url
