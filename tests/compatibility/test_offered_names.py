"""docs/extending.md lists the Python names that are offered."""

import ast
import re
from pkgutil import resolve_name

import pytest

from tests.rig.site import ROOT

SECTION = (ROOT / "docs/extending.md").read_text().partition("## The Python API")[2]
LISTED = [
    f"{module}:{name}"
    for module, names in re.findall(r"^\| `([\w.]+)` \| (.+) \|$", SECTION, re.MULTILINE)
    for name in re.findall(r"`(\w+)`", names)
]


@pytest.mark.parametrize("name", LISTED)
def test_a_listed_name_can_be_imported(name):
    assert resolve_name(name) is not None


def test_the_example_game_needs_no_other_name():
    used = {
        f"{node.module}:{each.name}"
        for file in (ROOT / "tests/toy").rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text()))
        if isinstance(node, ast.ImportFrom) and node.module.startswith("games")
        for each in node.names
    }
    assert set() < used <= set(LISTED)
