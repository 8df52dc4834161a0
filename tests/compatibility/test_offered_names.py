"""docs/extending.md lists the Python names that are offered from release 1.1 on."""

import ast
import inspect
import json
import re
from pkgutil import resolve_name

import pytest

from tests.known import FIXTURES
from tests.rig.site import ROOT

SECTION = (ROOT / "docs/extending.md").read_text().partition("## The Python API")[2]
LISTED = [
    f"{module}:{name}"
    for module, names in re.findall(r"^\| `([\w.]+)` \| (.+) \|$", SECTION, re.MULTILINE)
    for name in re.findall(r"`(\w+)`", names)
]
OFFERED = json.loads((FIXTURES / "offered-names.json").read_text())


def signature(function):
    """`*` marks a parameter that cannot be given by position, and `=` one with a default."""
    return [
        "*" * (each.kind >= each.KEYWORD_ONLY)
        + ("request" if each.name == "visit" and hasattr(function, "__wrapped__") else each.name)
        + "=" * (each.default is not each.empty)
        for each in inspect.signature(function).parameters.values()
    ]


def still_takes(now, released):
    """Each parameter keeps its place and any default, and each new one has a default."""
    for place, each in enumerate(released):
        name = each.strip("*=")
        allowed = {f"{name}=", *[name] * (not each.endswith("="))}
        if each.startswith("*"):
            if not {*allowed, *(f"*{form}" for form in allowed)} & {*now}:
                return False
        elif not allowed & {*now[place : place + 1]}:
            return False
    known = {each.strip("*=") for each in released}
    return all(each.endswith("=") or each.strip("*") in known for each in now)


@pytest.mark.parametrize(
    "now",
    [["b=", "a", "*c"], ["a", "b", "*c"], ["a", "*b=", "*c"], ["a", "b="], ["a", "b=", "*c", "*d"]],
)
def test_the_comparison_sees_each_kind_of_break(now):
    assert still_takes(["a=", "b=", "c", "d="], ["a", "b=", "*c"])
    assert not still_takes(now, ["a", "b=", "*c"])


def test_the_list_in_the_docs_is_the_one_that_is_promised():
    """To offer another name, add it to both. None may ever be taken out."""
    assert sorted(LISTED) == sorted(OFFERED)


@pytest.mark.parametrize("name", OFFERED)
def test_a_listed_name_takes_the_arguments_that_it_took(name):
    found = resolve_name(name)
    assert OFFERED[name] is None or still_takes(signature(found), OFFERED[name])


def test_the_example_game_needs_no_other_name():
    used = {
        f"{node.module}:{each.name}"
        for file in (ROOT / "tests/toy").rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text()))
        if isinstance(node, ast.ImportFrom) and node.module.startswith("games")
        for each in node.names
    }
    assert set() < used <= set(LISTED)
