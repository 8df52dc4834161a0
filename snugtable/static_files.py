"""Static files under names that change with their content, so that none is ever stale."""

import hashlib
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.management import call_command
from rjsmin import jsmin
from whitenoise.storage import CompressedManifestStaticFilesStorage

# Shipped by libraries, never linked to, and slow to compress.
_UNUSED = ["htmax-*", "htmx-4*", "ext", "i18n"]


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    support_js_module_import_aggregation = True

    def compress_files(self, paths: Iterable[str]) -> Iterator[tuple[str, str]]:
        """Strips this site's scripts of their comments first: a first visit has 30 kB for them."""
        paths = list(paths)
        for name in paths:
            if re.fullmatch(r"(games|snugtable)/.+\.js", name):
                script = Path(self.path(name))
                script.write_text(jsmin(script.read_text("utf-8")), "utf-8")
        yield from super().compress_files(paths)


def collect() -> None:
    """Collect and compress the static files, unless they are as they were last time.

    Earlier releases' files stay, for the tabs that are still open on them.
    """
    root = Path(settings.STATIC_ROOT)
    stamp, fingerprint = root.with_suffix(".stamp"), _fingerprint()
    if (root / "staticfiles.json").exists() and stamp.exists() and stamp.read_text() == fingerprint:
        return
    call_command("collectstatic", interactive=False, verbosity=0, ignore_patterns=_UNUSED)
    stamp.write_text(fingerprint)


def _fingerprint() -> str:
    paths = sorted(
        storage.path(name) for finder in get_finders() for name, storage in finder.list(_UNUSED)
    )
    digest = hashlib.sha256()
    for path in paths:
        digest.update(Path(path).name.encode() + Path(path).read_bytes())
    return digest.hexdigest()
