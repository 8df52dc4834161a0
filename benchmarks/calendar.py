"""What the admin's calendar costs, for a month and for a year."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from django.conf import settings

from benchmarks.figures import Figure, medians, ratio, seconds
from tests.rig.site import Site

_PASSWORD = "a benchmark's password"


def measure(folder: Path) -> Iterator[Figure]:
    with Site(folder, like=settings.DATA_DIR) as site:
        site.add_staff(_PASSWORD)
        client = site.client()
        client.get("/admin/login/")
        client.post("/admin/login/", {"username": "staff", "password": _PASSWORD})

        def view(days: int) -> None:
            if (status := client.get(f"/admin/puzzles/?from=2026-03-01&days={days}").status) != 200:
                raise RuntimeError(f"The calendar gave {status}")

        taken = medians(21, *(partial(seconds, partial(view, days)) for days in (366, 31)))
    yield ratio("The admin's calendar for a year against a month", taken, 7)
