"""Static files under names that change with their content, so that none is ever stale."""

import filecmp
import hashlib
import re
import shutil
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from datetime import datetime
from multiprocessing import get_context
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.contrib.staticfiles.management.commands import collectstatic
from django.contrib.staticfiles.storage import staticfiles_storage
from django.core.management import call_command
from whitenoise.storage import CompressedManifestStaticFilesStorage

from snugtable import owner
from snugtable.server import bundler

# Shipped by libraries, never linked to, and slow to compress.
_UNUSED = ["htmax-*", "htmx-4*", "ext", "i18n", "select2", "*.d.ts"]


class Storage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    def get_modified_time(self, name: str) -> datetime:
        """Makes collectstatic copy every file, since the owner's may be the older one."""
        raise NotImplementedError

    def load_manifest(self) -> tuple[dict[str, str], str]:
        """Reads a damaged manifest as an empty one, so that `collect` can run and replace it."""
        try:
            return super().load_manifest()  # type: ignore[no-any-return]
        except ValueError:
            return {}, ""

    def compress_files(self, paths: Iterable[str]) -> Iterator[tuple[str, str]]:
        """Compresses one file at a time, since Brotli takes some 20 MB for each.

        A file that the container image has already compressed is copied, which saves seconds.
        """
        for name in paths:
            built = settings.IMAGE_DIR / "static" / name
            if built.exists() and filecmp.cmp(built, self.path(name), shallow=False):
                for suffix in (".gz", ".br"):
                    with suppress(FileNotFoundError):
                        shutil.copyfile(f"{built}{suffix}", self.path(name) + suffix)
            else:
                yield from super().compress_files([name])

    def post_process(
        self, paths: dict[str, Any], dry_run: bool = False, **options: object
    ) -> Iterator[Any]:
        """Joins and minifies this site's styles and scripts, before they are named by content."""

        def source(name: str) -> str:
            storage, path = paths[name]
            return Path(storage.path(path)).read_text("utf-8")

        own = [name for name in paths if re.fullmatch(r"(games|snugtable)/.+\.(css|js)", name)]
        for name in [] if dry_run else own:
            join = bundler.styles if name.endswith(".css") else bundler.script
            Path(self.path(name)).write_text(join(name, source), "utf-8")
        joined = {name: (self, name) for name in own}
        yield from super().post_process(paths | joined, dry_run=dry_run, **options)


def collect() -> None:
    """Collect and compress the static files, unless the last collection is current and whole.

    Earlier releases' styles and scripts stay, for the tabs that are still open on them.
    """
    try:
        _collect()
    except Exception as error:
        if not settings.STATICFILES_DIRS:
            raise
        cause = " ".join(re.sub(r" with <.+?>", "", str(error)).split())
        owner.leave_out(settings.STATICFILES_DIRS[0], cause)
        _collect()


def _collect() -> None:
    root = Path(str(settings.STATIC_ROOT))
    stamp, draft = root.with_suffix(".stamp"), root.with_suffix(".draft")
    sources = _digest(_sources())
    if stamp.exists() and stamp.read_bytes() == sources + _digest(_files_in(root)):
        return
    before, _ = Storage().load_manifest()

    # Files are written in a scratch folder and then moved, so a full disk leaves no half of one.
    shutil.rmtree(draft, ignore_errors=True)
    try:
        # In a process of its own, or the server would keep its memory.
        with ProcessPoolExecutor(1, get_context("fork")) as process:
            process.submit(_collect_into, draft).result()
        for name, file in _files_in(draft):
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            file.replace(root / name)
    finally:
        shutil.rmtree(draft, ignore_errors=True)

    after, _ = Storage().load_manifest()
    # Deletes the files that are no longer in the sources.
    for name in before.keys() - after.keys():
        for copy in [] if name.endswith((".css", ".js")) else (name, before[name]):
            for suffix in ("", ".gz", ".br"):
                (root / f"{copy}{suffix}").unlink(missing_ok=True)
    stamp.write_bytes(sources + _digest(_files_in(root)))
    staticfiles_storage._setup()  # type: ignore[attr-defined] # It may hold the old manifest.


def _collect_into(folder: Path) -> None:
    command = collectstatic.Command()
    command.storage = Storage(location=folder)
    call_command(command, interactive=False, verbosity=0, ignore_patterns=_UNUSED)


def _sources() -> list[tuple[str, Path]]:
    found = (each for finder in get_finders() for each in finder.list(_UNUSED))
    return [(name, Path(storage.path(name))) for name, storage in found]


def _files_in(folder: Path) -> list[tuple[str, Path]]:
    return [(str(each.relative_to(folder)), each) for each in folder.rglob("*") if each.is_file()]


def _digest(files: list[tuple[str, Path]]) -> bytes:
    digest = hashlib.sha256()
    for name, file in sorted(files, key=lambda each: each[0]):
        digest.update(name.encode() + file.read_bytes())
    return digest.hexdigest().encode()
