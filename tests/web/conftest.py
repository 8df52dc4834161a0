from datetime import datetime

import pytest
import time_machine
from django.core.cache import cache

from benchmarks.rig.site import NOON
from snugtable.server import health
from tests.web.device import Device


@pytest.fixture(autouse=True)
def clock(db):
    """`clock("2026-03-15T00:30Z")` moves the server's clock, which otherwise stands at NOON."""
    cache.clear()
    health._failing_since.value = 0
    with time_machine.travel(datetime.fromisoformat(NOON), tick=False) as traveller:
        yield lambda instant: traveller.move_to(datetime.fromisoformat(instant))


@pytest.fixture
def device():
    return Device()


@pytest.fixture
def other():
    return Device()


@pytest.fixture
def staff(admin_user):
    device = Device()
    device.client.force_login(admin_user, "django.contrib.auth.backends.ModelBackend")
    return device
