import re

import pytest

from games.models import Player, RetiredCode
from tests.known import NINE
from tests.rig.device import Device


def test_the_code_is_120_bits_and_its_link_carries_it_in_the_fragment(device):
    assert device.code() is None
    device.win_grid()
    page = device.get("/settings/")
    code = page.text("[data-recovery-code]")
    assert re.fullmatch(r"[0-9A-HJKMNP-TV-Z]{4}(-[0-9A-HJKMNP-TV-Z]{4}){5}", code)
    assert page.all(".qr:has(svg)")[0]["href"] == f"http://testserver/settings/#code={code}"


def test_entering_a_code_shows_both_records_and_changes_nothing(device, other):
    device.play_nine()
    other.win_grid()
    typed = device.code().lower().replace("-", " ").replace("0", "o").replace("1", "l")
    page = other.post("/settings/link/", code=typed)
    assert [each.text.strip() for each in page.all("dd")] == ["0", "1", "1", "1", "0", "0"]
    assert "Anyone who has that code can see and change the record" in page.text()
    assert (other.counters(), Player.objects.count()) == ((0, 1, 1), 2)


def test_confirming_merges_under_the_entered_code_and_all_devices_follow(device, other):
    device.play_nine()
    other.win_grid()
    third, code = Device(), device.code()
    third.link_to(other.code())
    other.link_to(code)
    for each in (device, other, third):
        assert (each.counters(), each.code()) == ((1, 1, 1), code)
    assert Player.objects.count() == 1


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("ABCD", "has 4"),
        ("0" * 24, "No record has that code"),
        ('"><b>', "never has"),
        ("", "has 0"),
    ],
)
def test_a_bad_code_is_told_why_and_stays_in_the_field(device, code, cause):
    page = device.link_to(code)
    assert cause in page.text("[role=alert]")
    assert page.all("input[name=code]")[0]["value"] == code


def test_ones_own_code_links_nothing_and_is_no_error(device):
    device.win_grid()
    page = device.post("/settings/link/", code=device.code())
    assert (page.status, page.all("[role=alert]")) == (200, [])
    assert "already has" in page.text(".banner.success")


def test_replacing_the_code_cuts_off_other_devices_for_good(device, other):
    device.play_nine()
    old = device.code()
    other.link_to(old)
    copy = other.sync()["copy"]
    device.post("/settings/new-code/")

    assert device.code() != old
    assert device.sync(copy)["copy"]["rounds"] == copy["rounds"]
    assert other.sync(copy)["copy"] is None
    assert "was replaced" in other.get("/").text(".banner")
    assert (device.counters(), other.counters()) == ((1, 0, 0), (0, 0, 0))
    assert "has been replaced" in other.link_to(old).text()


def test_a_lost_reply_or_a_second_click_cannot_lock_the_replacer_out(device):
    device.play_nine()
    session = device.client.cookies["sessionid"].value
    owner = device.get("/settings/new-code/").all("[name=owner]")[0]["value"]
    for _ in range(2):
        device.post("/settings/new-code/", owner=owner)
        device.client.cookies["sessionid"] = session
    assert (device.counters(), RetiredCode.objects.count()) == ((1, 0, 0), 1)


def test_an_erase_confirmed_for_one_record_spares_another(device, other):
    device.play_nine()
    other.win_grid()
    owner = other.get("/settings/erase/").all("[name=owner]")[0]["value"]
    other.link_to(device.code())
    assert other.post("/settings/erase/", owner=owner).all("[data-confirm]")
    assert device.counters() == (1, 1, 1)


def test_an_erased_record_is_not_brought_back_by_a_linked_device(device, other):
    device.play_nine()
    code = device.code()
    other.link_to(code)
    copy = other.sync()["copy"]
    assert device.get("/settings/erase/").all("[data-confirm]")
    assert Player.objects.exists()

    device.post("/settings/erase/")
    assert other.sync(copy)["copy"] is None
    assert not Player.objects.exists()
    assert copy["code"] not in str(RetiredCode.objects.values().get())

    other.move(NINE, 0, 4)
    assert len(other.sync(copy)["copy"]["rounds"]) == 1
    assert other.counters() == (0, 0, 0)
