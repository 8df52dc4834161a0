"""Static files under names that change with their content, so that none is ever stale."""

import hashlib
import logging
import re
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Any, cast

from django.conf import settings
from django.contrib.staticfiles.finders import FileSystemFinder, get_finder, get_finders
from django.core.management import call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage

from snugtable import joining

# Shipped by libraries, never linked to, and slow to compress.
_UNUSED = ["htmax-*", "htmx-4*", "ext", "i18n", "*.d.ts"]
_OWNERS_FINDER = "django.contrib.staticfiles.finders.FileSystemFinder"

logger = logging.getLogger(__name__)

faults: list[tuple[Path, str]] = []
"""Why the owner's files were left out as this site started."""


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    def get_modified_time(self, name: str) -> datetime:
        """Has every file copied afresh: the owner's may be older than the one that it replaces."""
        raise NotImplementedError

    def post_process(
        self, paths: dict[str, Any], dry_run: bool = False, **options: object
    ) -> Iterator[Any]:
        """Joins and minifies this site's styles and scripts, before they are named by content."""

        def source(name: str) -> str:
            storage, path = paths[name]
            return Path(storage.path(path)).read_text("utf-8")

        own = [name for name in paths if re.fullmatch(r"(games|snugtable)/.+\.(css|js)", name)]
        for name in [] if dry_run else own:
            join = joining.styles if name.endswith(".css") else joining.script
            Path(self.path(name)).write_text(join(name, source), "utf-8")
        joined = {name: (self, name) for name in own}
        yield from super().post_process(paths | joined, dry_run=dry_run, **options)


def collect() -> None:
    """Collect and compress the static files, unless they are as they were last time.

    Earlier releases' files stay, for the tabs that are still open on them.
    """
    try:
        _collect()
    except Exception as error:
        if not settings.STATICFILES_DIRS:
            raise
        owners = cast(FileSystemFinder, get_finder(_OWNERS_FINDER))
        owners.locations.clear()
        _collect()  # If this fails too, the owner's files were not the cause.
        cause = " ".join(re.sub(r" with <.+?>", "", str(error)).split())
        faults.append((settings.STATICFILES_DIRS[0], f"These files are all left out: {cause}"))
        logger.error("%s: %s", *faults[-1])


def _collect() -> None:
    root = Path(settings.STATIC_ROOT)
    stamp, fingerprint = root.with_suffix(".stamp"), _fingerprint()
    if (root / "staticfiles.json").exists() and stamp.exists() and stamp.read_text() == fingerprint:
        return
    stamp.unlink(missing_ok=True)
    call_command("collectstatic", interactive=False, verbosity=0, ignore_patterns=_UNUSED)
    stamp.write_text(fingerprint)


def _fingerprint() -> str:
    found = [each for finder in get_finders() for each in finder.list(_UNUSED)]
    digest = hashlib.sha256()
    for name, storage in sorted(found, key=lambda each: each[0]):
        digest.update(name.encode() + Path(storage.path(name)).read_bytes())
    return digest.hexdigest()
