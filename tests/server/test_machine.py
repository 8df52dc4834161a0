import os

import pytest

from snugtable.server import machine

MB = 2**20


@pytest.fixture
def workers(tmp_path, monkeypatch):
    def count(groups="0::/system.slice/site.service", files=(), cores=16, memory=8000):
        monkeypatch.setattr(os, "sched_getaffinity", lambda pid: range(cores), raising=False)
        monkeypatch.setattr(os, "sysconf", {"SC_PHYS_PAGES": memory, "SC_PAGE_SIZE": MB}.get)
        texts = {f"sys/fs/cgroup/{name}": text for name, text in dict(files).items()}
        for name, text in (texts | ({"proc/self/cgroup": groups} if groups else {})).items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(f"{text}\n")
        return machine.workers(tmp_path)

    return count


@pytest.mark.parametrize(
    ("cores", "memory", "count"), [(16, 8000, 4), (3, 8000, 3), (16, 220, 1), (16, 100, 1)]
)
def test_a_machine_with_no_control_groups_goes_by_its_own_size(workers, cores, memory, count):
    assert workers("", cores=cores, memory=memory) == count


@pytest.mark.parametrize(
    ("files", "count"),
    [
        ({"memory.max": "max", "cpu.max": "max 100000"}, 4),
        ({"memory.max": 256 * MB}, 2),
        ({"system.slice/site.service/memory.max": 400 * MB}, 3),
        ({"system.slice/site.service/memory.max": "max", "system.slice/memory.max": 200 * MB}, 1),
        ({"cpu.max": "150000 100000"}, 2),
        ({"cpu.max": "10000 100000"}, 1),
    ],
)
def test_the_tightest_limit_of_a_container_or_a_service_holds(workers, files, count):
    assert workers(files=files) == count


@pytest.mark.parametrize(
    ("quota", "size", "count"), [(-1, 2**63, 4), (-1, 256 * MB, 2), (10**5, 2**63, 1)]
)
def test_so_does_one_in_the_first_version_of_control_groups(workers, quota, size, count):
    files = {
        "cpu,cpuacct/cpu.cfs_quota_us": quota,
        "cpu,cpuacct/cpu.cfs_period_us": 10**5,
        "memory/memory.limit_in_bytes": size,
    }
    assert workers("4:cpu,cpuacct:/docker/1\n3:memory:/docker/1", files) == count
