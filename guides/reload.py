"""Keeps the current set of pages: the package's, with the owner's laid over them.

Each worker checks the owner's folder as requests come, so an edit needs no restart.
"""

import logging
import threading
import time
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TypeAlias
from uuid import UUID, uuid4

from django.conf import settings

from guides import front_matter, languages, library, links, owner_pages
from guides.library import Page

logger = logging.getLogger(__name__)

_LOOK_EVERY = 1.0
_TIME_TO_SAVE = 2.0
"""Seconds for which a missing file is still served, since an editor may be about to replace it."""

_Stamps: TypeAlias = dict[Path, tuple[float, int]]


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
            for text in links.dead_links(page, self.pages_in(page.language))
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
            lost = {owner_pages.root(): f"This folder cannot be read: {error.strerror}"}
            if self.unread == lost:
                return self
            return replace(self, stamps={}, unread=lost, version=uuid4())
        if stamps == self.stamps and owner_pages.root() not in self.unread:
            return self
        own, unread = {file: self.own[file] for file in stamps if file in self.own}, {}
        # A page that comes or goes can turn a file in a language's folder into its translation.
        has_new_names = stamps.keys() != self.stamps.keys()
        for file, stamp in stamps.items():
            if has_new_names or stamp != self.stamps.get(file) or file in self.unread:
                try:
                    own[file] = owner_pages.load(file)
                except library.BrokenPageError as error:
                    if not isinstance(error.__cause__, front_matter.DraftError):
                        unread[file] = f"This page is broken: {error}"
                        continue
                    own.pop(file, None)
                    if not isinstance(error.__cause__, front_matter.PlainDraftError):
                        unread[file] = f"This page is left out: {error}"
        translations = frozenset(filter(owner_pages.is_translation, own))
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
    stamps = {file: _stamp(file) for file in owner_pages.files()}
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
