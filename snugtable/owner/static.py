"""Finds the owner's static files, and leaves out any that would break the site's own."""

import logging
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from django.conf import settings
from django.contrib.staticfiles.finders import FileSystemFinder

logger = logging.getLogger(__name__)

faults: dict[Path, str] = {}
"""The files, or the whole folder, that were left out as this site started."""


def leave_out(path: Path, cause: str) -> None:
    if path not in faults:
        faults[path] = f"This is left out: {cause}"
        logger.error("%s: %s", path, faults[path])


class Finder(FileSystemFinder):
    def list(self, ignore_patterns: Iterable[str] | None) -> Iterable[Any]:
        if not faults.keys() & set(settings.STATICFILES_DIRS):
            for name, storage in super().list(ignore_patterns):
                if cause := _fault_in(file := Path(storage.path(name))):
                    leave_out(file, cause)
                else:
                    yield name, storage


def _fault_in(file: Path) -> str:
    if re.search(r"[\ud800-\udfff]", str(file)):
        return "its name is not UTF-8, so rename it"
    if file.suffix not in (".css", ".js"):
        return ""
    try:
        text = file.read_text("utf-8")
    except UnicodeError:
        return "save it as UTF-8"
    # Stylesheets are joined, so one that is left open would swallow those that follow.
    bare = re.sub(r"""/\*.*?\*/|"[^"\n]*"|'[^'\n]*'""", "", text, flags=re.DOTALL)
    is_open = bare.count("{") != bare.count("}") or "/*" in bare
    return "a brace or a comment is not closed" if file.suffix == ".css" and is_open else ""
