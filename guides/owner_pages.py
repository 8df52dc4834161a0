"""The owner's Markdown pages, laid over the package's, and read more leniently.

Each worker checks the owner's folder as requests come, so an edit needs no restart.
"""

import logging
import os
import re
import threading
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TypeAlias
from uuid import UUID, uuid4

from django.conf import settings
from django.urls import URLPattern, URLResolver, get_resolver, reverse
from django.utils.functional import cached_property

from guides import checks, front_matter, languages, library
from guides.library import BrokenPageError, Page

_MEANT_AS_A_PAGE = re.compile(r"[^.].*\.(md|markdown)(\.txt)?", re.IGNORECASE)

logger = logging.getLogger(__name__)
_LOOK_EVERY = 1.0
_TIME_TO_SAVE = 2.0
"""Seconds for which a missing file is still served, since an editor may be about to replace it."""
_Stamps: TypeAlias = dict[Path, tuple[float, int]]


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


@dataclass(frozen=True, eq=False)
class Snapshot:
    """The pages as they were at one check of the owner's folder."""

    stamps: _Stamps = field(default_factory=dict)
    own: dict[Path, Page] = field(default_factory=dict)
    unread: dict[Path, str] = field(default_factory=dict)
    """What is wrong with each file that could not be read."""
    version: UUID = field(default_factory=uuid4)
    """Differs for every snapshot, so that a cache key can name this one."""
    translations: frozenset[Path] = frozenset()
    """The files of `own` that are in a language's folder."""

    @property
    def pages(self) -> dict[str, Page]:
        """The pages for a reader of the active language."""
        return self.pages_in(languages.active())

    def pages_in(self, language: str) -> dict[str, Page]:
        """Each page in this language, or else in the fallback language, or else in English.

        Once the owner has replaced a page, none of the package's translations of it is used.
        """

        def translated(into: str) -> list[Page]:
            own = (self.own[file] for file in self.translations)
            return [page for page in own if page.language == into]

        fallback = languages.fallback()
        layers = [
            library.pages().values(),
            library.pages(fallback).values(),
            translated(fallback),
            library.pages(language).values(),
            [page for file, page in self.own.items() if file not in self.translations],
            translated(language),
        ]
        every = {page.slug: page for layer in layers for page in layer}
        return dict(sorted(every.items(), key=lambda each: each[1].order))

    def languages_of(self, slug: str) -> list[str]:
        """The offered languages that a page is written in."""
        found = ((code, self.pages_in(code).get(slug)) for code in languages.offered())
        return [code for code, page in found if page and page.language == code]

    @cached_property
    def faults(self) -> list[tuple[Path, str]]:
        dead = [
            (file, text)
            for file, page in self.own.items()
            for text in checks.dead_links(page, self.pages_in(page.language))
        ]
        warnings = [(file, text) for file, page in self.own.items() for text in page.warnings]
        return sorted([*self.unread.items(), *dead, *warnings])

    def next(self) -> "Snapshot":
        """The snapshot after any changes on disk, or this one.

        An unreadable page keeps its last text.
        """
        try:
            stamps = _stamps(self.stamps)
        except OSError as error:
            lost = {root(): f"This folder cannot be read: {error.strerror}"}
            if self.unread == lost:
                return self
            return replace(self, stamps={}, unread=lost, version=uuid4())
        if stamps == self.stamps and root() not in self.unread:
            return self
        own, unread = {file: self.own[file] for file in stamps if file in self.own}, {}
        # A page that comes or goes can turn a file in a language's folder into its translation.
        has_new_names = stamps.keys() != self.stamps.keys()
        for file, stamp in stamps.items():
            if has_new_names or stamp != self.stamps.get(file) or file in self.unread:
                try:
                    own[file] = load(file)
                except library.BrokenPageError as error:
                    if not isinstance(error.__cause__, front_matter.DraftError):
                        unread[file] = f"This page is broken: {error}"
                        continue
                    own.pop(file, None)
                    if not isinstance(error.__cause__, front_matter.PlainDraftError):
                        unread[file] = f"This page is left out: {error}"
        translations = frozenset(filter(is_translation, own))
        return Snapshot(stamps, own, unread, translations=translations)


_snapshot, _looked_at, _looking = Snapshot(), -_LOOK_EVERY, threading.Lock()


def current() -> Snapshot:
    """The current snapshot, checked at most once a second.

    Other threads do not wait for the check.
    """
    global _snapshot, _looked_at
    is_due = settings.SITE_DIR and time.monotonic() - _looked_at >= _LOOK_EVERY
    if is_due and _looking.acquire(blocking=False):
        try:
            last, _snapshot = _snapshot, _snapshot.next()
            for file, fault in [] if _snapshot is last else _snapshot.faults:
                logger.error("%s: %s", file, fault)
        finally:
            _looked_at = time.monotonic()
            _looking.release()
    return _snapshot


def _stamps(last: _Stamps) -> _Stamps:
    stamps = {file: _stamp(file) for file in files()}
    for file in last.keys() - stamps.keys():
        changed = next(filter(any, map(_stamp, file.parents)))[0]
        if abs(time.time() - changed) < _TIME_TO_SAVE:
            stamps[file] = last[file]
    return stamps


def _stamp(path: Path) -> tuple[float, int]:
    """A file's time of change and its size, or zeros if it does not exist."""
    try:
        found = path.stat()
    except OSError:
        return 0, 0
    return found.st_ctime, found.st_size
