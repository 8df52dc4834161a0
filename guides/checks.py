"""System checks for the package's guides. A broken page or link stops `serve`.

A fault in one of the owner's pages never does: `guides.owner_pages` logs it instead.
"""

from collections.abc import Iterator
from urllib.parse import unquote, urljoin, urlsplit

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core import checks
from django.core.exceptions import SuspiciousFileOperation
from django.urls import Resolver404, resolve
from django.utils import translation

from games import days
from games.catalog import GAMES
from guides import languages, library
from guides.library import Page


def check_pages(**options: object) -> list[checks.CheckMessage]:
    errors: list[checks.CheckMessage] = []
    english: dict[str, library.Page] = {}
    for language in dict.fromkeys(["en", *languages.offered()]):
        loaded = {}
        for file in library.files(language):
            try:
                loaded[file] = library.load(file, language)
            except library.BrokenPageError as error:
                text = f"This page is broken: {error}"
                errors.append(checks.Error(text, obj=file, id="guides.E001"))
        pages = english | {page.slug: page for page in loaded.values()}
        english = english or pages
        errors += [
            checks.Error(complaint, obj=file, id="guides.E002")
            for file, page in loaded.items()
            for complaint in dead_links(page, pages)
        ]

    for slug in GAMES:
        if f"{slug}/rules" not in english:
            text = f"Every round links to its rules, but guides/pages/{slug}/rules.md is missing."
            errors.append(checks.Warning(text, obj=slug, id="guides.W001"))
    return errors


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
