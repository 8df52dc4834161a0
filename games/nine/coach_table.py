"""Keeps the coach's table in the data folder, mapped into memory and shared by every worker."""

import mmap
import os
import subprocess
import sys
import threading
import zlib
from pathlib import Path

from django.conf import settings

from games.engines.nine import layout
from games.engines.nine.expectation import CoachTable
from games.locks import locked

_lock = threading.Lock()
_loaded: dict[tuple[int, ...], CoachTable] = {}


def path() -> Path:
    return Path(settings.DATA_DIR, f"coach-{layout.VERSION}.table")


def table() -> CoachTable:
    """The coach's table, built first if its file is missing, cut off or damaged.

    The file is looked at on every call: reading a mapping of a file that has since been cut short
    would kill the process.
    """
    file = path()
    with _lock:
        if (identity := _identity(file)) not in _loaded:
            _loaded.clear()
            data = _map_or_build(file)
            identity = _identity(file)
            _loaded[identity] = CoachTable(data)
        return _loaded[identity]


def _identity(file: Path) -> tuple[int, ...]:
    try:
        status = file.stat()
    except FileNotFoundError:
        return ()
    return status.st_ino, status.st_size, status.st_mtime_ns


def _map_or_build(file: Path) -> memoryview:
    with locked(file.with_suffix(".lock")):  # One process builds, and the rest wait for it.
        try:
            return _map(file)
        except (FileNotFoundError, ValueError):
            _build(file)
            return _map(file)


def _checksum(data: bytes | memoryview) -> bytes:
    return zlib.crc32(data).to_bytes(4)


def _map(file: Path) -> memoryview:
    with file.open("rb") as opened:
        whole = memoryview(mmap.mmap(opened.fileno(), 0, access=mmap.ACCESS_READ))
    data = whole[: layout.SIZE]
    if whole[layout.SIZE :] != _checksum(data):
        raise ValueError(f"{file} is damaged")
    return data


def _solve() -> bytes:
    if (solved := settings.IMAGE_DIR / path().name).exists():
        return bytes(_map(solved))
    # The solver runs in a process of its own, so that its memory is freed afterwards.
    program = "import sys, games.engines.nine.solver as s; sys.stdout.buffer.write(s.solve())"
    return subprocess.check_output([sys.executable, "-c", program], cwd=Path(__file__).parents[2])


def _build(file: Path) -> None:
    data = _solve()
    draft = file.with_suffix(".draft")
    with draft.open("wb") as opened:
        opened.writelines([data, _checksum(data)])
        opened.flush()
        os.fsync(opened.fileno())
    draft.replace(file)
