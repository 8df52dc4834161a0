"""reconcile.js is pure, so these tests call it in Node.js, with no browser."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.rig.site import ROOT

MODULE = (ROOT / "games/static/games/reconcile.js").as_uri()


def call(function, *arguments, join=""):
    """`join` is the source of a last argument that is a function."""
    program = f"""import {{ {function} }} from "{MODULE}";
        console.log(JSON.stringify({function}(...{json.dumps(arguments)}, {join})));"""
    node = Path(sys.executable).with_name("node")
    return json.loads(subprocess.check_output([node, "--input-type=module", "-e", program]))


@pytest.mark.parametrize(
    ("drawn", "stored", "facts", "action"),
    [
        ("40", "40", {}, "confirm"),
        ("40", "40", {"notice": "No."}, "confirm"),
        ("40", "40", {"kit": None}, "replace"),
        ("40", "408", {}, "replace"),
        ("40", "48", {}, "replace"),
        ("40", "4", {}, "resend"),
        ("40", "4", {"isStale": True}, "resend"),
        ("40", "4", {"notice": "No."}, "replace"),
        ("40", "40", {"isStale": True}, "reload"),
        ("40", "4", {"isStale": True, "notice": "No."}, "replace"),
        ("40", "4", {"unsent": True, "isStale": True, "notice": "No."}, "skip"),
    ],
)
def test_what_a_tab_does_with_the_servers_answer(drawn, stored, facts, action):
    usual = {"drawn": [*drawn], "stored": [*stored], "kit": {}}
    assert call("reconcile", usual | facts) == action


@pytest.mark.parametrize(
    ("copies", "expected"),
    [
        ([{"moves": [*"408"]}, {"moves": [*"4081"]}], "4081"),
        ([{"moves": [*"408"]}, {"moves": [*"4012"]}], "408"),
        ([{"moves": [*"4"]}, {"moves": [*"123"]}, {}], "40"),
        ([{"number": 2, "moves": ["8"]}], "408"),
        ([{"number": 3, "moves": ["8"]}], "40"),
    ],
)
def test_only_a_copy_that_continues_the_moves_extends_them(copies, expected):
    assert call("extend", [*"40"], copies) == [*expected]


def test_extras_come_only_from_copies_that_agree_with_the_moves():
    copies = [{"moves": [*"40"], "extras": "b"}, {"moves": ["1"], "extras": "c"}, {"extras": "d"}]
    joined = call("combine", {"moves": ["4"], "extras": "a"}, copies, join="(...all) => all.join()")
    assert joined == {"moves": [*"40"], "extras": "a,b"}
