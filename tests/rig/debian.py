"""A bare Debian in a folder, which reaches packages as this machine does."""

import os
import shutil
import subprocess
from pathlib import Path

from tests.rig.needs import need

TRUST = "/etc/outside.crt"
"""Where it has this machine's certificates, in case packages come through a proxy."""


def bootstrap(folder: Path, *packages: str) -> Path:
    need(os.geteuid() == 0 and shutil.which("debootstrap"), "root and debootstrap")
    options = ["--variant=minbase", f"--include={','.join(packages)}", "bookworm"]
    subprocess.run(["debootstrap", *options, folder], check=True, stdout=subprocess.DEVNULL)
    shutil.copy("/etc/ssl/certs/ca-certificates.crt", folder / TRUST[1:])
    fetching = subprocess.check_output(["apt-config", "dump", "--no-empty", "Acquire"])
    (folder / "etc/apt/apt.conf.d/outside").write_bytes(fetching)
    return folder
