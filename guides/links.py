"""Finds a page's links that lead nowhere."""

from collections.abc import Iterator
from urllib.parse import unquote, urljoin, urlsplit

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.exceptions import SuspiciousFileOperation
from django.urls import Resolver404, resolve
from django.utils import translation

from games import days
from guides import languages
from guides.library import Page


def dead_links(page: Page, pages: dict[str, Page]) -> Iterator[str]:
    dead = [slug for slug in page.related if slug not in pages]
    dead += [link for link in page.document.links if not _leads_somewhere(link, page, pages)]
    return (f"This page links to {link}, which does not exist." for link in dead)


def _leads_somewhere(link: str, page: Page, pages: dict[str, Page]) -> bool:
    try:
        url = urlsplit(urljoin(page.url, link))
        return bool(url.scheme or url.netloc) or _exists(unquote(url.path), url.fragment, pages)
    except (ValueError, SuspiciousFileOperation):  # ValueError includes every `RulesError`.
        return False


def _exists(path: str, fragment: str, pages: dict[str, Page]) -> bool:
    if path.startswith(settings.STATIC_URL):
        return bool(finders.find(path.removeprefix(settings.STATIC_URL)))
    try:
        with translation.override(languages.of_address(path) or "en"):
            match = resolve(path)
    except Resolver404:
        return not path.endswith("/") and _exists(f"{path}/", fragment, pages)
    parts = match.kwargs
    if "day" in parts:
        days.parse_day(parts["day"])
    if "code" in parts:
        parts["game"].practice(parts["code"], parts.get("level", ""))
    if match.view_name in ("guides:page", "top-page"):
        target = pages.get(parts["slug"])
        return target is not None and unquote(fragment) in {"", *target.document.anchors}
    return match.func.__name__ != "catch_all_view"  # That admin view matches any path.
