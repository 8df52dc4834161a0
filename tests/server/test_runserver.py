"""`migrate` and `runserver` serve the whole site from a clone, as in any Django project."""

import re
import shutil
import subprocess
import sys
import time
from contextlib import suppress

import pytest

from tests.rig import releases
from tests.rig.site import ROOT


@pytest.fixture
def developing(new_site):
    site = new_site()
    site.source = releases.copy_working_tree(site.folder / "clone")
    shutil.copy(ROOT / "manage.py", site.source)
    site.command = [sys.executable, "manage.py"]
    for each in site.data.glob("static*"):
        each.rename(site.folder / each.name)
    site.manage("migrate").check_returncode()
    with site.log.open("a") as log:
        site.process = subprocess.Popen(
            [*site.command, "runserver", str(site.port)],
            cwd=site.source,
            env=site.environment,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
    return site.await_ready()


def test_it_serves_pages_their_files_and_the_coach(developing):
    client, address = developing.client(), "/nine/practice/7K3M9QXA/"
    for page in map(client.get, ("/", "/guides/nine/rules/", "/admin/login/", address)):
        files = set(re.findall(r'"(/static/[^"#]+)', page.text))
        assert (page.status, {client.get(each).status for each in files}) == (200, {200})
    replies = [client.move(address, square, square) for square in range(9)]
    assert all(each.accepted for each in replies)
    assert client.get(address).hook("stars")


def test_it_picks_up_edits(developing):
    for file, old, address in [
        (
            "snugtable/static/snugtable/styles/tokens.css",
            "--felt",
            "/static/snugtable/styles/tokens.css",
        ),
        ("templates/robots.txt", "Disallow", "/robots.txt"),
        ("guides/pages/nine/rules.md", "triple", "/guides/nine/rules/"),
        ("snugtable/views.py", "standalone", "/site.webmanifest"),
    ]:
        path = developing.source / file
        edited, seen = path.read_text().replace(old, "EDITED", 1), ""
        assert "EDITED" not in developing.client().get(address).text
        for _ in range(30):  # The reloader misses an edit made before its first look at the file.
            path.write_text(edited)
            time.sleep(2)
            with suppress(OSError):
                if "EDITED" in (seen := developing.client().get(address).text):
                    break
        assert "EDITED" in seen, file
        developing.await_ready()
