import re
import tomllib
from importlib.metadata import requires

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.rig.site import ROOT


def test_requirements_txt_pins_just_what_pyproject_toml_needs():
    lines = (ROOT / "requirements.txt").read_text().splitlines()
    pinned = [Requirement(line) for line in lines if not line.startswith("#")]
    pins = {
        each.name: re.fullmatch(r"==(.+)", str(each.specifier))[1]
        for each in pinned
        if not each.marker or each.marker.evaluate()
    }
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    extras = [each for group in project["optional-dependencies"].values() for each in group]
    queue, needed = [*map(Requirement, project["dependencies"] + extras)], set()
    while queue:
        wanted = queue.pop()
        needed.add(name := canonicalize_name(wanted.name))
        assert pins[name] in wanted.specifier, "run scripts/pin"
        for each in map(Requirement, requires(name) or ()):
            if not each.marker or any(
                each.marker.evaluate({"extra": x}) for x in ("", *wanted.extras)
            ):
                queue.append(each)
    assert needed == set(pins), "run scripts/pin"
