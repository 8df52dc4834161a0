"""Static files under names that change with their content, so that none is ever stale."""

import hashlib
import json
import re
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage

from snugtable import joining, own_static

# Shipped by libraries, never linked to, and slow to compress.
_UNUSED = ["htmax-*", "htmx-4*", "ext", "i18n", "*.d.ts"]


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

    Earlier releases' styles and scripts stay, for the tabs that are still open on them.
    """
    try:
        _collect()
    except Exception as error:
        if not settings.STATICFILES_DIRS:
            raise
        cause = " ".join(re.sub(r" with <.+?>", "", str(error)).split())
        own_static.leave_out(settings.STATICFILES_DIRS[0], cause)
        _collect()


def _collect() -> None:
    root = Path(settings.STATIC_ROOT)
    stamp, fingerprint = root.with_suffix(".stamp"), _fingerprint()
    if (root / "staticfiles.json").exists() and stamp.exists() and stamp.read_text() == fingerprint:
        return
    stamp.unlink(missing_ok=True)
    before = _manifest(root)
    call_command("collectstatic", interactive=False, verbosity=0, ignore_patterns=_UNUSED)
    for name in before.keys() - _manifest(root).keys():  # So that a picture can be taken down.
        for copy in [] if name.endswith((".css", ".js")) else (name, before[name]):
            for suffix in ("", ".gz", ".br"):
                (root / f"{copy}{suffix}").unlink(missing_ok=True)
    stamp.write_text(fingerprint)


def _manifest(root: Path) -> dict[str, str]:
    file = root / "staticfiles.json"
    return json.loads(file.read_text())["paths"] if file.exists() else {}


def _fingerprint() -> str:
    found = [each for finder in get_finders() for each in finder.list(_UNUSED)]
    digest = hashlib.sha256()
    for name, storage in sorted(found, key=lambda each: each[0]):
        digest.update(name.encode() + Path(storage.path(name)).read_bytes())
    return digest.hexdigest()
