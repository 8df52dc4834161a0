"""The site has moved to a new SNUGTABLE_URL, and players still come by the old name."""

from urllib.parse import urlsplit

import pytest

from tests.known import NINE
from tests.rig.device import Device


@pytest.fixture
def arrive(device, settings):
    """Opens an old address on `device`, and gives where that leads at the new one."""
    device.win_grid()
    settings.SITE_URL, settings.ALLOWED_HOSTS = urlsplit("http://new.example"), ["new.example"]

    def arrive_(path):
        moved = device.client.get(path)
        assert (moved.status_code, "no-store" in moved["Cache-Control"]) == (302, True)
        return moved["Location"].removeprefix("http://new.example")

    return arrive_


@pytest.fixture
def at_new():
    return Device(headers={"Host": "new.example"})


def test_one_tap_brings_the_record_and_goes_on_to_the_page_asked_for(arrive, at_new):
    at_new.play_nine()
    address = arrive(f"{NINE}?a=1&b=2")
    assert at_new.get(address).text("[data-confirm]") == "Bring my games"
    assert at_new.counters() == (1, 0, 0)
    assert at_new.client.post(address)["Location"] == f"{NINE}?a=1&b=2"
    assert at_new.counters() == (1, 1, 1)
    assert at_new.client.get(arrive("/stats/"))["Location"] == "/stats/"


def test_a_ticket_that_is_old_or_forged_opens_nothing(arrive, at_new, clock):
    address = arrive("/")
    assert "Open the old address again" in at_new.post(address.replace("%3A", "%3A0")).text()
    clock("2026-03-14T12:11Z")
    assert "Open the old address again" in at_new.post(address).text()
    assert at_new.counters() == (0, 0, 0)


@pytest.mark.parametrize(
    "target", ["//evil.example", "https://evil.example", "/\\evil.example", ""]
)
def test_it_leads_to_no_other_site(arrive, at_new, target):
    assert at_new.client.get("/settings/moved/", {"next": target})["Location"] == "/"
