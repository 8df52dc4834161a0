"""The pages as they stand now: the package's, with the owner's laid over them.

Each worker looks at the owner's folder as requests come, so an edit needs no restart.
"""

import logging
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TypeAlias

from django.conf import settings

from guides import library, links, own_pages
from guides.library import Page

logger = logging.getLogger(__name__)

_LOOK_EVERY = 1.0
_TIME_TO_SAVE = 0.05
"""Seconds. Some editors save a file by first moving it away."""

_Stamps: TypeAlias = dict[Path, tuple[int, int]]


@dataclass(frozen=True, eq=False)
class Edition:
    stamps: _Stamps = field(default_factory=dict)
    own: dict[Path, Page] = field(default_factory=dict)
    unread: dict[Path, str] = field(default_factory=dict)
    """Why each broken file is so."""

    @property
    def pages(self) -> dict[str, Page]:
        if not self.own:
            return library.pages()
        every = library.pages() | {page.slug: page for page in self.own.values()}
        return dict(sorted(every.items(), key=lambda each: each[1].order))

    @cached_property
    def faults(self) -> list[tuple[Path, str]]:
        pages = self.pages
        dead = [(f, text) for f, page in self.own.items() for text in links.complaints(page, pages)]
        return sorted([*self.unread.items(), *dead])

    def followed_by(self, stamps: _Stamps) -> "Edition":
        """A file that an edit has broken stays as it last was."""
        own, unread = {}, {}
        for file in stamps:
            try:
                own[file] = own_pages.load(file)
            except library.BrokenPageError as error:
                unread[file] = f"This page is broken: {error}"
                if file in self.own:
                    own[file] = self.own[file]
        return Edition(stamps, own, unread)


_edition, _looked_at, _looking = Edition(), -_LOOK_EVERY, threading.Lock()


def current() -> Edition:
    """While one thread reads the next edition, the others are given the last."""
    global _edition, _looked_at
    is_due = settings.SITE_DIR and time.monotonic() - _looked_at >= _LOOK_EVERY
    if is_due and _looking.acquire(blocking=False):
        try:
            if _stamps() != _edition.stamps:
                time.sleep(_TIME_TO_SAVE)
                _edition = _edition.followed_by(_stamps())
                for file, fault in _edition.faults:
                    logger.error("%s: %s", file, fault)
        finally:
            _looked_at = time.monotonic()
            _looking.release()
    return _edition


def _stamps() -> _Stamps:
    stamps = {}
    for file in own_pages.files():
        with suppress(OSError):  # It has just gone.
            found = file.stat()
            stamps[file] = found.st_ctime_ns, found.st_size
    return stamps
