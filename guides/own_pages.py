"""Reads the Markdown files in the owner's folder. Less is asked of them than of the package's."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from django.conf import settings
from django.urls import URLPattern, URLResolver, get_resolver, reverse

from guides import library
from guides.library import BrokenPageError, Page


class TopPage(Page):
    """One that stands outside /guides/."""

    @property
    def url(self) -> str:
        return reverse("top-page", args=[self.slug])


def _root() -> Path:
    return Path(str(settings.SITE_DIR), "pages")


def files() -> list[Path]:
    """Less the hidden ones that editors leave."""
    try:
        return sorted(file for file in _root().rglob("*.md") if not file.name.startswith("."))
    except OSError:  # A folder went while it was being read.
        return []


def load(file: Path) -> Page:
    slug = file.relative_to(_root()).with_suffix("").as_posix()
    if not re.fullmatch(r"[a-z0-9_/-]+", slug):
        raise BrokenPageError("name it and its folder in lower-case letters, digits and hyphens")
    is_top = "/" not in slug and slug not in library.pages()
    if is_top and slug in {settings.STATIC_URL.strip("/"), *_names(get_resolver().url_patterns)}:
        raise BrokenPageError(f"/{slug}/ is one of the site's own addresses: rename the file")
    return library.read(file, slug, TopPage if is_top else Page, lenient=True)


def _names(patterns: Iterable[URLPattern | URLResolver]) -> Iterator[str]:
    """What each address begins with."""
    for each in patterns:
        if route := str(each.pattern):
            yield route.partition("/")[0]
        elif isinstance(each, URLResolver):
            yield from _names(each.url_patterns)
