"""Reads the Markdown files in the owner's folder, more leniently than the package's."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from django.conf import settings
from django.urls import URLPattern, URLResolver, get_resolver, reverse

from guides import languages, library
from guides.library import BrokenPageError, Page

_MEANT_AS_A_PAGE = re.compile(r"[^.].*\.(md|markdown)(\.txt)?", re.IGNORECASE)


class TopPage(Page):
    """An owner's page that is served at /NAME/, outside /guides/."""

    @property
    def url(self) -> str:
        return reverse("top-page", args=[self.slug])


def root() -> Path:
    return Path(str(settings.SITE_DIR), "pages")


def files() -> list[Path]:
    """Lists the owner's pages. Raises OSError if the folder has gone or cannot be listed."""

    def complain(error: OSError) -> None:
        if not (isinstance(error, FileNotFoundError) and root().parent.is_dir()):
            raise error

    found, visited = [], set()
    for folder, inner, names in os.walk(root(), onerror=complain, followlinks=True):
        visited.add(os.path.realpath(folder))
        # A link may lead back to a folder that has been read already.
        inner[:] = [
            n for n in inner if n[0] != "." and os.path.realpath(Path(folder, n)) not in visited
        ]
        found += [Path(folder, name) for name in names if _MEANT_AS_A_PAGE.fullmatch(name)]
    return sorted(found)


def load(file: Path) -> Page:
    language, name = _language_of(file.relative_to(root()).as_posix())
    if not re.fullmatch(r"[a-z0-9_/-]+\.md", name):
        raise BrokenPageError("name it in lower-case letters, digits and hyphens, and then .md")
    slug = _slug(name)
    if replaced := library.pages().get(slug):
        described = library.pages(language).get(slug, replaced)
        kept = {key: getattr(described, key) for key in ("description", "order", "related")}
        return library.read(file, slug, Page, kept, language)
    is_top = "/" not in name
    if is_top and slug in {settings.STATIC_URL.strip("/"), *_names(get_resolver().url_patterns)}:
        raise BrokenPageError(f"/{slug}/ is one of the site's own addresses: rename the file")
    return library.read(file, slug, TopPage if is_top else Page, {"description": ""}, language)


def is_translation(file: Path) -> bool:
    name = file.relative_to(root()).as_posix()
    return _language_of(name)[1] != name


def _language_of(name: str) -> tuple[str, str]:
    """A file's language, and its name without any language's folder.

    `de/about.md` is a translation only if there is an `about` page. Otherwise `de` is a folder
    like any other. A page outside such a folder counts as being in the fallback language.
    """
    folder, _, rest = name.partition("/")
    if (language := languages.code_of(folder)) in languages.offered() and (
        _slug(rest) in library.pages() or (root() / rest).is_file()
    ):
        return language, rest
    return languages.fallback(), name


def _slug(name: str) -> str:
    return name.removesuffix(".md").removeprefix("guides/")


def _names(patterns: Iterable[URLPattern | URLResolver]) -> Iterator[str]:
    """Yields the first path segment of each URL pattern."""
    for each in patterns:
        if route := str(each.pattern).removeprefix(f"{languages.active()}/"):
            yield route.partition("/")[0]
        elif isinstance(each, URLResolver):
            yield from _names(each.url_patterns)
