"""Guides are the same for everyone, so each is rendered and compressed once."""

import json
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.cache import set_response_etag
from django.utils.safestring import SafeString, mark_safe
from django.views.decorators.cache import cache_control
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import conditional_page, require_safe

from games.catalog import GAMES
from guides import editions, library
from guides.own_pages import TopPage

_MOST_KEPT = 512
"""Pages name their own address, and without a public URL there may be any number of those."""


def _the_same_for_everyone(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Django compresses, tags and answers 304. Only the remembering is done here.

    `cache_page` would keep a copy for every query string, and add an `Expires` that ages.
    """
    kept: dict[tuple[object, ...], HttpResponse] = {}

    def tagged(request: HttpRequest, **arguments: str) -> HttpResponse:
        response = view(request, **arguments)
        set_response_etag(response)  # Before compressing, which pads each copy at random.
        return response

    prepare = cache_control(public=True, max_age=600)(gzip_page(tagged))

    @require_safe
    @conditional_page
    @wraps(view)
    def remembered(request: HttpRequest, **arguments: str) -> HttpResponse:
        takes_gzip = "gzip" in request.headers.get("Accept-Encoding", "")
        address = request.scheme, request.META.get("HTTP_HOST"), request.path
        key = address, takes_gzip, editions.current()
        if not (page := kept.get(key)) or settings.DEBUG:
            if len(kept) >= _MOST_KEPT:
                kept.clear()
            if (page := prepare(request, **arguments)).status_code != 200:
                return page
            kept[key] = page
        # A copy, since middleware adds headers to whatever it is handed.
        return HttpResponse(page.content, headers=page.headers)

    return remembered


@_the_same_for_everyone
def index(request: HttpRequest) -> HttpResponse:
    pages = editions.current().pages.values()
    shelves = [(game, [p for p in pages if p.game is game]) for game in (*GAMES.values(), None)]
    return render(request, "guides/index.html", {"shelves": shelves})


@_the_same_for_everyone
def page(request: HttpRequest, slug: str) -> HttpResponse:
    pages = editions.current().pages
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
        "related": [pages[each] for each in related if each in pages],
        "structured_data": _faq_data(found) if found.faq else "",
    }
    return render(request, "guides/page.html", context)


def is_top_page(slug: str) -> bool:
    return isinstance(editions.current().pages.get(slug), TopPage)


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
