"""The guides' views. A guide is the same for everyone, so it is rendered and compressed once."""

import json
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.contrib.sitemaps import Sitemap
from django.core.cache import cache
from django.core.cache.utils import make_template_fragment_key
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.cache import set_response_etag
from django.utils.safestring import SafeString, mark_safe
from django.views.decorators.cache import cache_control
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import conditional_page, require_safe

from games.catalog import GAMES
from guides import languages, library, owner_pages
from guides.owner_pages import TopPage


def _cached(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Keeps a page in Django's cache, compressed, until the owner's pages change.

    `cache_page` would keep a copy for every query string, and add an `Expires` that ages.
    """

    @cache_control(public=True, max_age=600)
    @gzip_page
    def render_afresh(request: HttpRequest, **arguments: str) -> HttpResponse:
        response = view(request, **arguments)
        set_response_etag(response)  # Before compressing, which pads each copy at random.
        return response

    @require_safe
    @conditional_page
    @wraps(view)
    def wrapper(request: HttpRequest, **arguments: str) -> HttpResponse:
        takes_gzip = "gzip" in request.headers.get("Accept-Encoding", "")
        url = request.scheme, request.META.get("HTTP_HOST"), request.path, languages.active()
        key = make_template_fragment_key("guide", [url, takes_gzip, owner_pages.current().version])
        response: HttpResponse | None = None if settings.DEBUG else cache.get(key)
        if response is None:
            response = render_afresh(request, **arguments)
            if response.status_code == 200:
                cache.set(key, response, timeout=None)
        return response

    return wrapper


@_cached
def index(request: HttpRequest) -> HttpResponse:
    pages = owner_pages.current().pages.values()
    shelves = [(game, [p for p in pages if p.game is game]) for game in (*GAMES.values(), None)]
    context = {"shelves": shelves, "alternates": _alternates(request, languages.offered())}
    return render(request, "guides/index.html", context)


@_cached
def page(request: HttpRequest, slug: str) -> HttpResponse:
    pages = owner_pages.current().pages
    if not (found := pages.get(slug)):
        # A folder's address leads to its first page.
        if first := next((each for each in pages if each.startswith(f"{slug}/")), None):
            return redirect(pages[first].url)
        raise Http404
    if isinstance(found, TopPage) and request.path != found.url:
        return redirect(found.url)
    siblings = [each.slug for each in pages.values() if each.game is found.game and each != found]
    related = dict.fromkeys([*siblings, *found.related])
    context = {
        "page": found,
        "language": languages.active(),
        "alternates": _alternates(request, owner_pages.current().languages_of(slug)),
        "related": [pages[each] for each in related if each in pages],
        "structured_data": _faq_data(found) if found.faq else "",
    }
    return render(request, "guides/page.html", context)


def _alternates(request: HttpRequest, codes: list[str]) -> dict[str, str]:
    """This guide's address in each language, for `hreflang`. Empty if it has only one address."""
    if len(codes) < 2 or not languages.of_address(request.path):
        return {}
    addresses = {code: languages.address_in(code, request.path) for code in codes}
    return addresses | {"x-default": addresses[codes[0]]}


def is_top_page(slug: str) -> bool:
    own = owner_pages.current().own.values()
    return any(page.slug == slug and isinstance(page, TopPage) for page in own)


def _faq_data(page: library.Page) -> SafeString:
    data: dict[str, Any] = {
        "@context": "https://schema.org",
        "@type": "FAQPage",
        "mainEntity": [
            {
                "@type": "Question",
                "name": section.heading,
                "acceptedAnswer": {"@type": "Answer", "text": section.text},
            }
            for section in page.document.sections
        ],
    }
    return mark_safe(json.dumps(data).replace("<", r"\u003c"))


class GuideSitemap(Sitemap[library.Page]):
    """Lists each guide once for each language that it is written in, with links to the others."""

    i18n = alternates = True

    def items(self) -> list[library.Page]:
        return list(owner_pages.current().pages.values())

    def location(self, item: library.Page) -> str:
        return item.url

    def get_languages_for_item(self, item: library.Page) -> list[str]:
        if isinstance(item, TopPage):
            return [languages.fallback()]  # It has one address.
        return owner_pages.current().languages_of(item.slug) or [languages.fallback()]


class IndexSitemap(Sitemap[str]):
    i18n = alternates = True

    def items(self) -> list[str]:
        return ["guides:index"]

    def location(self, item: str) -> str:
        return reverse(item)
