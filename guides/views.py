"""Guides are the same for everyone, so each is rendered and compressed once."""

import gzip
import hashlib
import json
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.cache import get_conditional_response
from django.utils.safestring import SafeString, mark_safe
from django.views.decorators.http import require_safe

from games.catalog import GAMES
from guides import library

_MOST_KEPT = 256
"""Pages name their own address, and without a public URL there may be any number of those."""


def _rendered_once(render: Callable[..., str]) -> Callable[..., HttpResponse]:
    kept: dict[tuple[str | None, ...], tuple[bytes, bytes, str]] = {}

    @require_safe
    @wraps(render)
    def view(request: HttpRequest, **arguments: str) -> HttpResponse:
        key = request.scheme, request.META.get("HTTP_HOST"), request.path
        if not (page := kept.get(key)) or settings.DEBUG:
            if len(kept) >= _MOST_KEPT:
                kept.clear()
            html = render(request, **arguments).encode()
            page = kept[key] = html, gzip.compress(html), hashlib.sha256(html).hexdigest()[:20]

        html, packed, digest = page
        headers = {
            "ETag": f'W/"{digest}"',
            "Cache-Control": "public, max-age=600",
            "Vary": "Accept-Encoding",
        }
        if "gzip" in request.META.get("HTTP_ACCEPT_ENCODING", ""):
            html, headers["Content-Encoding"] = packed, "gzip"
        response = HttpResponse(html, headers=headers)
        return get_conditional_response(request, headers["ETag"], response=response) or response

    return view


@_rendered_once
def index(request: HttpRequest) -> str:
    pages = library.pages().values()
    shelves = [(game, [p for p in pages if p.game is game]) for game in (*GAMES.values(), None)]
    return render_to_string("guides/index.html", {"shelves": shelves}, request)


@_rendered_once
def page(request: HttpRequest, slug: str) -> str:
    pages = library.pages()
    if not (found := pages.get(slug)):
        raise Http404
    siblings = [each.slug for each in pages.values() if each.game is found.game and each != found]
    context = {
        "page": found,
        "related": [pages[each] for each in dict.fromkeys([*siblings, *found.related])],
        "structured_data": _faq_data(found) if found.faq else "",
    }
    return render_to_string("guides/page.html", context, request)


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
