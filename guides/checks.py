"""A broken page or link fails `manage.py check`, and so stops `serve` before it starts."""

from collections.abc import Iterator
from urllib.parse import unquote, urljoin, urlsplit

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.checks import Error
from django.urls import Resolver404, resolve

from games import days
from games.engines.errors import RulesError
from guides import library
from guides.library import Page


def check_pages(**options: object) -> list[Error]:
    errors, loaded = [], {}
    for file in library.files():
        try:
            loaded[file] = library.load(file)
        except library.BrokenPageError as error:
            errors.append(Error(f"This page is broken: {error}", obj=file, id="guides.E001"))

    pages = {page.slug: page for page in loaded.values()}
    return errors + [
        Error(f"This page links to {link}, which does not exist.", obj=file, id="guides.E002")
        for file, page in loaded.items()
        for link in _dead_links(page, pages)
    ]


def _dead_links(page: Page, pages: dict[str, Page]) -> Iterator[str]:
    yield from (slug for slug in map(str, page.related) if slug not in pages)
    for link in page.document.links:
        url = urlsplit(urljoin(page.url, link))
        if not (url.scheme or url.netloc or _exists(unquote(url.path), url.fragment, pages)):
            yield link


def _exists(path: str, fragment: str, pages: dict[str, Page]) -> bool:
    if path.startswith(settings.STATIC_URL):
        return bool(finders.find(path.removeprefix(settings.STATIC_URL)))
    try:
        match = resolve(path)
        parts = match.kwargs
        if "day" in parts:
            days.parse_day(parts["day"])
        if "code" in parts:
            parts["game"].practice(parts["code"], parts.get("level", ""))
    except (Resolver404, RulesError):
        return False
    if match.view_name == "guides:page":
        target = pages.get(parts["slug"])
        return target is not None and unquote(fragment) in {"", *target.document.anchors}
    return match.func.__name__ != "catch_all_view"  # The admin's, which matches anything.
