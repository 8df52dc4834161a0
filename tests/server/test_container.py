"""The Dockerfile, built by buildah. A bare Debian with Python stands in for the base image."""

import re
import shutil
import subprocess

import psutil
import pytest

from tests.rig.debian import TRUST, bootstrap
from tests.rig.needs import need
from tests.rig.site import ROOT

PUBLIC = "SNUGTABLE_URL=https://puzzles.example.org"


class Image:
    def __init__(self, folder):
        self.buildah = ["buildah", "--root", folder / "store", "--runroot", folder / "run"]
        base = bootstrap(folder / "base", "python3-venv", "python-is-python3")
        container = self("from", "scratch")
        self("add", container, base, "/")
        self("config", "--env=PATH=/usr/bin", f"--env=PIP_CERT={TRUST}", container)
        self("commit", container, "base")
        options = ["--isolation=chroot", "--format=docker", "--build-arg=BASE=localhost/base"]
        self("build", *options, "--tag=snugtable", ROOT)
        self.start = self.setting("index .Docker.Config.Cmd 2")

    def __call__(self, *arguments):
        return subprocess.check_output([*self.buildah, *arguments], text=True).strip()

    def setting(self, template):
        return self("inspect", f"--format={{{{{template}}}}}", "snugtable")

    def command(self, script, *options):
        """Runs a shell's script in a new container."""
        container = self("from", "--pull-never", "snugtable")
        return [*self.buildah, "run", "--isolation=chroot", *options, container, "sh", "-c", script]


@pytest.fixture
def image(tmp_path):
    need(shutil.which("buildah"), "buildah")
    image = Image(tmp_path)
    yield image
    image("rm", "--all")
    subprocess.run(["umount", "--quiet", tmp_path / "store/overlay"])


def test_the_image_serves_under_any_user_and_only_from_a_lasting_disk(image, new_site):
    assert image.setting("len .Docker.Config.Volumes") == "0"
    for disk in ([], ["--mount=type=tmpfs,target=/data,tmpfs-mode=777"]):
        command = image.command(image.start, "--env", PUBLIC, *disk)
        refused = subprocess.run(command, capture_output=True, text=True, timeout=120)
        assert refused.stderr.startswith("SNUGTABLE_DATA_DIR: /data would vanish")

    site = new_site()
    (volume := site.folder / "volume").mkdir()
    volume.chmod(0o777)
    port, start = f"--env=PORT={site.port}", image.start.replace("0.0.0.0", "127.0.0.1")
    public = f"--env=SNUGTABLE_URL=http://127.0.0.1:{site.port}"
    (broken := site.folder / "solver.py").write_text("raise SystemExit('Solved already.')")
    solver = "/opt/snugtable/lib/python3.11/site-packages/games/engines/nine/solver.py"
    mounts = f"--volume={volume}:/data", f"--volume={broken}:{solver}"
    command = image.command(start, port, public, "--user=4242:4242", *mounts)
    with site.log.open("w") as log:
        site.process = subprocess.Popen(command, stdout=log, stderr=log, start_new_session=True)
    health = image.command(image.setting("index .Docker.Config.Healthcheck.Test 1"), port)
    try:
        client, practice = site.await_ready().client(), "/nine/practice/7K3M9QXA/"
        for asset in re.findall(r'"(/static/[^"]+\.(?:js|css))"', client.get(practice).text):
            reply = client.get(asset, {"Accept-Encoding": "br"})
            assert (reply.status, reply.headers["Content-Encoding"]) == (200, "br")
        assert [client.move(practice, n, n) for n in range(9)][-1].hook("stars")
        assert "How to play" in client.get("/guides/nine/rules/").text
        assert "Snugtable admin" in client.get("/admin/login/").text
        assert (volume / "db.sqlite3").stat().st_uid == 4242
        assert subprocess.call(health) == 0
    finally:
        inside = psutil.Process(site.process.pid).children(recursive=True)
        servers = [each for each in inside if "/opt/snugtable/bin/snugtable" in each.cmdline()]
        (first,) = (each for each in servers if each.parent() not in servers)
        first.terminate()  # As `docker stop` does, to the container's first process alone.
    assert site.process.wait(60) == 0
    assert subprocess.call(health, stderr=subprocess.DEVNULL) != 0
