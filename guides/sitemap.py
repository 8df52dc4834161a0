from django.contrib.sitemaps import Sitemap

from guides import editions, library


class GuideSitemap(Sitemap[library.Page]):
    def items(self) -> list[library.Page]:
        return list(editions.current().pages.values())

    def location(self, item: library.Page) -> str:
        return item.url
