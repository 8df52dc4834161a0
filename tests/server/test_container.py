"""There is no container engine here, so the Dockerfile's steps are run under a scratch folder."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from tests.rig.needs import need
from tests.rig.site import ROOT, clean_environment

IS_ROOT = os.geteuid() == 0
PYTHON = "/usr/bin/python3" if IS_ROOT else sys.executable
"""Root's own may be in a folder that the image's user cannot read."""


class Image:
    def __init__(self, root):
        self.root, self.settings = root, {}
        self.environment = clean_environment()
        (root / "python").symlink_to(PYTHON)
        self.environment["PATH"] = f"{root}:{os.environ['PATH']}"
        text = re.sub(r"(?<![\w:/])/(src|opt|data)\b", rf"{root}/\1", read("Dockerfile"))
        text = text.replace("0.0.0.0", "127.0.0.1")
        if not IS_ROOT:
            text = text.replace("10001:10001", f"{os.getuid()}:{os.getgid()}")
        for word, rest in (line.split(" ", 1) for line in text.splitlines() if line):
            if word == "COPY":
                self.copy(Path(rest.split()[1]))
            elif word == "RUN":
                subprocess.run(rest, shell=True, env=self.environment, check=True)
            elif word == "ENV":
                pairs = rest.replace("$PATH", os.defpath).split()
                self.environment |= dict(pair.split("=") for pair in pairs)
            else:
                self.settings[word] = rest
        shutil.rmtree(root / "src")
        subprocess.run(["chmod", "-R", "a-w", root / "opt"], check=True)

    def copy(self, target):
        target.mkdir()
        for name in re.findall(r"^!(.+)", read(".dockerignore"), re.MULTILINE):
            (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, target / name)

    def run(self, command, **options):
        user, group = map(int, self.settings["USER"].split(":"))
        if IS_ROOT:
            options |= {"user": user, "group": group, "extra_groups": []}
        return subprocess.Popen(command, shell=True, env=self.environment, cwd="/", **options)

    def is_healthy(self):
        check = self.settings["HEALTHCHECK"].partition("CMD ")[2]
        return self.run(check, stderr=subprocess.DEVNULL).wait() == 0


def read(name):
    return (ROOT / name).read_text()


@pytest.fixture
def image():
    need(subprocess.call(f"'{PYTHON}' -c 'import ensurepip'", shell=True) == 0, "python3-venv")
    with tempfile.TemporaryDirectory() as root:  # pytest's own are closed to other users.
        Path(root).chmod(0o755)
        yield Image(Path(root))


def test_the_dockerfiles_steps_serve_the_whole_site_and_write_only_to_the_volume(image, new_site):
    assert set(image.settings) == {"FROM", "USER", "VOLUME", "EXPOSE", "HEALTHCHECK", "CMD"}
    site, home = new_site(), image.root / "home"
    home.mkdir()
    home.chmod(0o777)
    image.environment |= {"PORT": str(site.port), "HOME": str(home), "TMPDIR": str(home)}
    with site.log.open("w") as log:
        site.process = image.run(
            image.settings["CMD"], stdout=log, stderr=log, start_new_session=True
        )

    client, practice = site.await_ready().client(), "/nine/practice/7K3M9QXA/"
    for asset in re.findall(r'"(/static/[^"]+\.(?:js|css|svg))"', client.get(practice).text):
        assert client.get(asset).status == 200
    assert client.move(practice, 0, 4).hook("moves") == "1"
    assert "How to play" in client.get("/guides/nine/rules/").text
    assert "Snugtable admin" in client.get("/admin/login/").text
    assert Path(image.settings["VOLUME"], "db.sqlite3").stat().st_uid != 0
    assert list(home.iterdir()) == []
    assert image.is_healthy()

    site.process.terminate()  # As `docker stop` does, to the first process alone.
    assert site.process.wait(60) == 0
    assert not image.is_healthy()
