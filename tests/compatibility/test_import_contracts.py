"""The import contracts hold for a game that they do not name."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.rig.site import ROOT

SOUND_GAME = {
    "games/pegs/__init__.py": "",
    "games/pegs/game.py": "import games.game",
    "games/pegs/pages/__init__.py": "import games.pegs.game, games.play.registry",
    "games/catalog.py": "import games.pegs.game",
}


@pytest.mark.parametrize(
    ("file", "imported", "broken"),
    [
        ("games/pegs/game.py", "games.values", None),
        ("games/pegs/game.py", "games.models", "Imports run one way"),
        ("games/pegs/pages/__init__.py", "games.views.home", "what is below it"),
        ("games/pegs/game.py", "games.engines.nine.board", "no game knows another"),
        ("games/views/home.py", "games.pegs.game", "no game knows another"),
    ],
)
def test_a_wrong_import_breaks_a_contract(tmp_path, file, imported, broken):
    for name in ("games", "guides", "snugtable"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("static"))
    (tmp_path / "tests").symlink_to(ROOT / "tests")
    for name, line in (*SOUND_GAME.items(), (file, f"import {imported}")):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        with (tmp_path / name).open("a") as source:
            source.write(f"{line}\n")
    command = [Path(sys.executable).with_name("lint-imports"), "--config", ROOT / "pyproject.toml"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (f"{broken} BROKEN" if broken else " 0 broken") in done.stdout
