"""A broken page or link fails `manage.py check`, and so stops `serve` before it starts."""

from collections.abc import Iterator
from urllib.parse import unquote, urljoin, urlsplit

from django.core.checks import Error
from django.urls import Resolver404, resolve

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
        if url.scheme or url.netloc:
            continue
        try:
            match = resolve(url.path)
        except Resolver404:
            yield link
            continue
        if match.view_name == "guides:page":
            target = pages.get(match.kwargs["slug"])
            if not target or unquote(url.fragment) not in {"", *target.document.anchors}:
                yield link
