"""`manage.py serve` in a process group of its own, with a data folder of its own."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Self

import psutil

from tests.rig.client import Client

ROOT = Path(__file__).resolve().parents[2]
NOON = "2026-03-14T12:00Z"
"""Where the site's clock starts, so that nothing depends on today's date."""

_RUN_MANAGE = (
    f"import runpy; runpy.run_path({str(ROOT / 'tests/rig/manage.py')!r}, {{}}, '__main__')"
)
"""Runs this clone's rig on the release in the working folder, which may be an earlier one."""


def free_port() -> int:
    """One that stays free while its server is down.

    The system hands out none so low, and holding its UDP twin keeps other test processes off it.
    """
    for port in range(20_000, 30_000):
        with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as claim:
            claim.bind(("127.0.0.1", port))
            socket.create_server(("127.0.0.1", port)).close()
            claim.detach()
            return port
    raise RuntimeError("No port is free.")


def clean_environment() -> dict[str, str]:
    """This process's, less whatever would point a site at somebody's real data."""
    # With bytecode turned off, every server would compile the whole site again.
    settings = ("SNUGTABLE_", "DATABASE_URL", "DJANGO_", "PYTHONDONTWRITEBYTECODE")
    return {name: value for name, value in os.environ.items() if not name.startswith(settings)}


class Site:
    def __init__(
        self, folder: Path, *, like: Path | None = None, workers: int = 1, **environment: str
    ) -> None:
        """`like` is a data folder whose static files and table to copy, which saves seconds."""
        self.folder, self.workers, self.port = folder, workers, free_port()
        self.data, self.log = folder / "data", folder / "log"
        self.data.mkdir(parents=True)
        if like:
            shutil.copytree(like / "static", self.data / "static")
            shutil.copy(like / "static.stamp", self.data)
            for table in like.glob("coach-*.table"):
                shutil.copy(table, self.data)
        self.url = f"http://localhost:{self.port}"
        self.source = ROOT
        self.command = [sys.executable, "-c", _RUN_MANAGE]
        self.serve: list[str] = []  # A command that serves, where that is not `command serve`.
        self.environment = clean_environment() | {
            "SNUGTABLE_DATA_DIR": str(self.data),
            "RIG_CLOCK": str(folder / "clock"),
            **environment,
        }
        self.set_clock(NOON)

    def set_clock(self, instant: str) -> None:
        """It runs on from there."""
        shift = datetime.fromisoformat(instant) - datetime.now(UTC)
        draft = self.folder / "clock.draft"
        draft.symlink_to(str(shift.total_seconds()))
        draft.replace(self.folder / "clock")

    def client(self) -> Client:
        return Client(self.port)

    def manage(self, *arguments: str | Path) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            [*self.command, *arguments],
            cwd=self.source,
            env=self.environment,
            capture_output=True,
            text=True,
            timeout=300,
        )

    def add_staff(self, password: str) -> None:
        """An admin whose name is `staff`."""
        self.environment["DJANGO_SUPERUSER_PASSWORD"] = password
        self.manage("createsuperuser", "--noinput", "--username=staff", "--email=a@example.org")

    def launch(self) -> Self:
        options = ["--bind", f"127.0.0.1:{self.port}", "--workers", str(self.workers)]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*(self.serve or [*self.command, "serve"]), *options],
                cwd=self.source,
                env=self.environment,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        return self

    def await_ready(self) -> Self:
        deadline = time.monotonic() + 120
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(OSError):
                if self.client().get("/healthz").status == 200:
                    return self
            time.sleep(0.02)
        self.kill()
        raise RuntimeError(f"The site did not start:\n{self.log.read_text()}")

    def start(self) -> Self:
        return self.launch().await_ready()

    def kill(self) -> None:
        """kill -9, for the master and its workers."""
        if self.process.returncode is None:
            workers = psutil.Process(self.process.pid).children()
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
            for worker in workers:  # Until its last thread has gone, it holds its locks.
                with suppress(psutil.NoSuchProcess):
                    while worker.status() != psutil.STATUS_ZOMBIE or worker.num_threads() > 1:
                        time.sleep(0.005)

    @contextmanager
    def frozen(self) -> Iterator[None]:
        """It takes connections, and answers none."""
        os.killpg(self.process.pid, signal.SIGSTOP)
        try:
            yield
        finally:
            os.killpg(self.process.pid, signal.SIGCONT)

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *exception: object) -> None:
        self.kill()
