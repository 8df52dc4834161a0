import re
import shutil
import subprocess
import sys
import tomllib
from importlib.metadata import requires

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from benchmarks.rig.site import ROOT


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


def test_the_wheel_serves_the_whole_site_from_anywhere_and_writes_only_its_data(new_site, tmp_path):
    pip, venv, elsewhere = (
        [sys.executable, "-m", "pip", "--quiet"],
        tmp_path / "venv",
        tmp_path / "home",
    )
    subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT], check=True)
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", venv], check=True)
    install = [
        "install",
        "--no-compile",
        "--constraint",
        ROOT / "requirements.txt",
        *tmp_path.glob("*.whl"),
    ]
    subprocess.run([*pip, "--python", venv / "bin/python", *install], check=True)

    elsewhere.mkdir()
    site = new_site(HOME=str(elsewhere), TMPDIR=str(elsewhere), XDG_RUNTIME_DIR=str(elsewhere))
    site.command, site.source = [str(venv / "bin/snugtable")], elsewhere
    (site.data / "static.stamp").unlink()
    shutil.rmtree(site.data / "static")

    client, practice = site.start().client(), "/nine/practice/7K3M9QXA/"
    for asset in re.findall(r'"(/static/[^"]+\.(?:js|css|svg))"', client.get(practice).text):
        assert client.get(asset).status == 200
    assert client.move(practice, 0, 4).hook("moves") == "1"
    assert "How to play" in client.get("/guides/nine/rules/").text
    assert "Snugtable admin" in client.get("/admin/login/").text
    assert list(elsewhere.iterdir()) == []
