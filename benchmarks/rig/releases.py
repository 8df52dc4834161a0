"""The first release, out of this clone's history, for a `Site` to run."""

import subprocess
from pathlib import Path

from benchmarks.rig.site import ROOT

FIRST_RELEASE = "a39b5b5"


def is_in_history() -> bool:
    """It is not in a shallow clone."""
    return subprocess.run(["git", "cat-file", "-e", FIRST_RELEASE], cwd=ROOT).returncode == 0


def unpack(folder: Path) -> Path:
    folder.mkdir()
    archive = subprocess.check_output(["git", "archive", FIRST_RELEASE], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    return folder
