"""Finds the page that was meant, where an address is mistyped or a chat app has added to it."""

import re
from urllib.parse import quote

from django.http import HttpRequest
from django.urls import Resolver404, resolve


def strip_trailing_punctuation(text: str) -> str:
    """Removes the punctuation, in any script, that a URL picks up at the end of a sentence."""
    return text.rstrip("".join({each for each in text if not each.isalnum()}))


def corrected_url(request: HttpRequest, *, any_case: bool) -> str:
    """A corrected form of the request's URL if that leads to a view, or else an empty string."""
    query = request.GET.urlencode()
    path = strip_trailing_punctuation(request.path)
    path = re.sub("/+", "/", f"{path.lower() if any_case else path}/")
    tidied = request.GET.copy()
    for name, value in request.GET.items():
        tidied[name] = strip_trailing_punctuation(str(value))
    if (path, tidied.urlencode()) == (request.path, query):
        return ""
    try:
        resolve(path)
    except Resolver404:
        return ""
    return f"{quote(path)}?{tidied.urlencode()}" if tidied else quote(path)
