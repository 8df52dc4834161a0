"""How many workers this machine has room for. A container or a service may have only part of it."""

import os
from collections.abc import Iterator
from contextlib import suppress
from math import ceil
from pathlib import Path

_MOST_WORKERS = 4
_BYTES_EACH = 128 * 10**6
"""A worker needs about 50 MB. The rest is for the code that they share, and for the system."""


def workers(root: Path = Path("/")) -> int:
    """One for each core and each 128 MB that this process may use, from one to four."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    limits = [_MOST_WORKERS, cores or 1, memory // _BYTES_EACH]
    for group in _control_groups(root):
        # The second set of names is version 1's.
        for size in _numbers(group, "memory.max", "memory.limit_in_bytes"):
            limits.append(size // _BYTES_EACH)
        match [*_numbers(group, "cpu.max", "cpu.cfs_quota_us", "cpu.cfs_period_us")]:
            case [quota, period]:
                limits.append(ceil(quota / period))
    return max(1, min(limits))


def _control_groups(root: Path) -> Iterator[Path]:
    """The folders of Linux's limits on this process. Those of a group's parents apply too."""
    with suppress(OSError):
        for line in (root / "proc/self/cgroup").read_text().splitlines():
            _, controllers, name = line.split(":", 2)
            own = Path(name.lstrip("/"))
            yield from (root / "sys/fs/cgroup" / controllers / each for each in (own, *own.parents))


def _numbers(folder: Path, *names: str) -> Iterator[int]:
    """The numbers in those files that exist. "max" and -1, which mean no limit, are left out."""
    for name in names:
        with suppress(OSError):
            yield from map(int, filter(str.isdecimal, (folder / name).read_text().split()))
