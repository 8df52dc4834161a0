"""scripts/host on a bare Debian, booted with its own systemd, on this machine's network.

Caddy signs the certificates of `.localhost` names by itself.
"""

import os
import pty
import shutil
import signal
import socket
import subprocess

import psutil
import pytest

from tests.known import NINE
from tests.rig.debian import TRUST, bootstrap
from tests.rig.needs import need
from tests.rig.players import until
from tests.rig.site import ROOT

HOST = "/root/clone/scripts/host"
CURL_OPTIONS = """
cacert = /var/lib/caddy/.local/share/caddy/pki/authorities/local/root.crt
cookie = /root/jar
cookie-jar = /root/jar
"""


class Machine:
    def __init__(self, folder, process):
        self.folder = folder
        until(lambda: process.poll() or [*self._systemd(process)])
        (systemd,) = self._systemd(process)
        environment = ["PATH=/usr/local/bin:/usr/bin", "HOME=/root", f"PIP_CERT={TRUST}"]
        self.enter = ["nsenter", f"--target={systemd.pid}", "--all", "env", "-i", *environment]
        until(lambda: self("systemctl is-system-running").strip() in ("running", "degraded"))

    @staticmethod
    def _systemd(process):
        return (each for each in psutil.Process(process.pid).children() if each.name() == "systemd")

    def __call__(self, script):
        """What a shell's script prints, to either stream."""
        command = [*self.enter, "sh", "-c", f"exec 2>&1; {script}"]
        return subprocess.run(command, input="", stdout=subprocess.PIPE, text=True).stdout

    def converse(self, script, *answers):
        """Runs a script in a terminal, and answers each of its prompts."""
        ours, theirs = pty.openpty()
        terminal = dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
        with subprocess.Popen([*self.enter, "sh", "-c", script], **terminal) as process:
            os.close(theirs)
            for prompt, answer in answers:
                shown = b""
                while prompt.encode() not in shown:
                    shown += os.read(ours, 1000)
                os.write(ours, f"{answer}\r".encode())
        os.close(ours)
        return process.returncode


@pytest.fixture
def machine(tmp_path):
    need(shutil.which("systemd-nspawn"), "systemd-container")
    folder = bootstrap(tmp_path / "debian", "systemd-sysv", "dbus", "iproute2")
    (folder / "etc/hosts").write_text("127.0.0.1 localhost old.localhost new.localhost\n")
    (folder / "root/.curlrc").write_text(CURL_OPTIONS)
    options = ["--register=no", "--keep-unit", "--console=passive", f"--bind-ro={ROOT}:/root/clone"]
    with subprocess.Popen(["systemd-nspawn", "--boot", "-D", folder, *options]) as process:
        try:
            yield Machine(folder, process)
        finally:
            process.send_signal(signal.SIGTERM)


@pytest.mark.slow
def test_one_command_hosts_the_site_and_the_same_upgrades_and_renames_it(machine):
    caddyfile = machine.folder / "etc/caddy/Caddyfile"
    assert "has no address yet" in machine(f"{HOST} nowhere.invalid")
    with socket.create_server(("127.0.0.1", 443)):
        (line,) = machine(f"{HOST} old.localhost").splitlines()
        assert line.startswith("Port 443 is in use")
    caddyfile.parent.mkdir()
    caddyfile.write_text("blog.localhost {\n}\n")
    (line,) = machine(f"{HOST} old.localhost").splitlines()
    assert line.startswith("/etc/caddy/Caddyfile serves something else")
    shutil.rmtree(caddyfile.parent)
    assert "ExecStart=" in machine(f"{HOST} --dry-run old.localhost")
    assert not [*machine.folder.glob("*/snugtable*"), *machine.folder.glob("etc/caddy")]

    password = "purple otter kettle"
    answers = ("Username", "owner"), ("Password:", password), ("(again):", password)
    assert machine.converse(f"{HOST} old.localhost", *answers) == 0
    assert machine("systemd-analyze verify snugtable.service") == ""

    site = "https://old.localhost"
    token = machine(f"curl -so /dev/null {site}{NINE}; grep csrftoken /root/jar").split()[-1]
    post = f"curl -siL -H 'Origin: {site}' -H 'X-CSRFToken: {token}'"
    page = machine(f"{post} -d 'number=0&move=4' {site}{NINE}")
    assert ('data-moves="1"' in page, "strict-transport-security" in page) == (True, True)
    machine("head -c 32M /dev/zero >/root/large")
    # At a phone's speed. At loopback's, curl can fail on a send before it has read the reply.
    upload = f"{post} --limit-rate 1M -F history=@/root/large"
    for version in ("--http1.1", "--http2"):
        reply = machine(f"{upload} {version} {site}/settings/import/")
        assert ("The limit is 4.0" in reply, "content-length" in reply.lower()) == (True, True)

    imports = caddyfile.read_text()
    caddyfile.write_text(f"{imports}new.localhost {{\n}}\n")
    (line,) = machine(f"{HOST} new.localhost").splitlines()
    assert "no block for new.localhost" in line
    caddyfile.write_text(f"{imports}blog.localhost {{\nrespond Blog\n}}\n")
    machine("echo 'SNUGTABLE_NAME=Dog & Duck' >>/etc/snugtable.env")
    assert machine(f"{HOST} new.localhost").endswith(
        "minutes.\nSnugtable is serving at https://new.localhost/\n"
    )
    page = machine(f"curl -sL {site}{NINE}")
    assert ("Bring my games" in page, "Dog &amp; Duck" in page) == (True, True)
    assert machine("curl -s --retry 5 --retry-all-errors https://blog.localhost") == "Blog"
    assert "Restored /var/lib/snugtable/db.sqlite3" in machine(
        "cd /root && snugtable backup copy && snugtable restore copy"
    )

    link = "https://new.localhost/nine/?with=nickname"
    log = machine(f"systemctl stop snugtable; curl -se {link} {link}; sleep 1; journalctl")
    assert ('"uri":"/nine/"' in log, "nickname" in log) == (True, False)


@pytest.mark.parametrize("arguments", [[], ["a b"], ["a.org", "b.org"], ["--help"], ["10.0.0.1"]])
def test_anything_but_one_name_gets_the_usage(arguments):
    command = [ROOT / "scripts/host", "--dry-run", *arguments]
    refused = subprocess.run(command, capture_output=True, text=True)
    assert (refused.returncode, refused.stdout, refused.stderr[:6]) == (1, "", "Usage:")
