"""The `snugtable` command."""

import os
import sys
import tomllib
from importlib import metadata
from pathlib import Path

from django.conf import settings
from django.core.management import execute_from_command_line


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "snugtable.settings")
    if sys.argv[1:] in (["--version"], ["version"]):
        print(f"Snugtable {_version()}")
        return
    try:
        execute_from_command_line(sys.argv)
    finally:
        if os.geteuid() == 0 and settings.configured:
            _restore_ownership(settings.DATA_DIR)


def _version() -> str:
    project = Path(__file__).parents[1] / "pyproject.toml"
    if project.exists():  # A checkout, which may not be installed.
        return str(tomllib.loads(project.read_text())["project"]["version"])
    return metadata.version("snugtable")


def _restore_ownership(folder: Path) -> None:
    """Gives what root has created in the data folder to the folder's owner, who must write it."""
    if not folder.exists() or (owner := folder.stat()).st_uid == 0:
        return
    for _, folders, files, parent in os.fwalk(folder):
        for name in folders + files:
            found = os.stat(name, dir_fd=parent, follow_symlinks=False)
            if found.st_uid == 0 and (name in folders or found.st_nlink == 1):
                os.chown(name, owner.st_uid, owner.st_gid, dir_fd=parent, follow_symlinks=False)
