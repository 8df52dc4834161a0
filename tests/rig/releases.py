"""Earlier releases, taken from this clone's history, for a `Site` to run."""

import shutil
import subprocess
from pathlib import Path

from tests.rig.site import ROOT

RELEASES = ("a39b5b5", "f7cc024", "c45fb8b")
"""Their commits, the earliest first."""


def is_in_history() -> bool:
    """Whether this clone has the releases. A shallow clone does not."""
    return subprocess.run(["git", "cat-file", "-e", RELEASES[0]], cwd=ROOT).returncode == 0


def copy_working_tree(folder: Path) -> Path:
    """Copies today's source, for a test to change."""
    for name in ("snugtable", "games", "guides", "templates"):
        shutil.copytree(ROOT / name, folder / name)
    return folder


def unpack(folder: Path, release: str) -> Path:
    folder.mkdir()
    archive = subprocess.check_output(["git", "archive", release], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    return folder
