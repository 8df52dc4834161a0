import zlib

import pytest

from games.models import Player, Round
from tests.known import NINE
from tests.rig.device import Device


@pytest.fixture
def copy(device):
    device.play(NINE, range(5))
    device.win_grid()
    return device.sync()["copy"]


def test_a_page_carries_the_fingerprint_that_the_browser_works_out(device, copy):
    page = device.get("/")
    assert int(page.hook("fingerprint")) == sum(
        zlib.crc32(line.encode()) for line in copy["rounds"]
    )
    assert page.hook("owner") == copy["owner"]
    assert copy["code"] not in str(page.soup)


def test_a_lost_session_is_restored_to_the_same_player(copy, other):
    assert other.sync(copy) == {"copy": copy, "changed": True}
    assert (other.get(NINE).hook("moves"), Player.objects.count()) == ("5", 1)
    assert not Round.objects.filter(imported=True).exists()
    assert not other.sync(copy)["changed"]


def test_a_changed_secret_key_loses_nothing(device, copy, settings):
    settings.SECRET_KEY = "another"
    assert device.counters() == (0, 1, 1)


def test_a_lost_database_is_refilled_under_the_same_code(device, copy):
    Player.objects.all().delete()
    assert device.sync(copy)["copy"] == copy
    assert device.counters() == (0, 1, 1)


def test_the_poorer_side_never_overwrites_the_richer(device, copy):
    device.play(NINE, range(5, 9), start=5)
    reply = device.sync(copy)
    assert not reply["changed"]
    assert ",012345678," in reply["copy"]["rounds"][1]


def test_a_move_made_before_the_restore_is_merged_in(copy, other):
    other.move("/nine/2026-01-01/", 0, 4)
    reply = other.sync(copy)["copy"]
    assert (reply["code"], len(reply["rounds"]), Player.objects.count()) == (copy["code"], 3, 1)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("nine,2026-01-01,00,1767268800,,", "illegal move"),
        ("nine,2026-03-16,0,1767268800,,", "in the future"),
        ("rubbish", "not a round"),
    ],
)
def test_a_bad_line_is_refused_by_name_and_the_rest_is_restored(device, copy, line, cause):
    Player.objects.all().delete()
    reply = device.sync(copy | {"rounds": [line, *copy["rounds"]]})
    assert reply["copy"] == copy | {"refused": [line]}
    assert cause in device.get("/").text(".banner")
    assert device.sync(reply["copy"]) == {"copy": reply["copy"], "changed": False}
    assert not device.get("/").all(".banner")


def test_rounds_refused_by_a_server_with_a_wrong_clock_return_when_it_is_right(device, copy, clock):
    Player.objects.all().delete()
    clock("2026-01-01T12:00Z")
    kept = device.sync(copy)["copy"]
    assert kept["rounds"] == []
    clock("2026-03-14T13:00Z")
    assert device.sync(kept)["copy"] == copy


def test_a_date_is_in_the_future_only_until_it_begins_somewhere(clock):
    clock("2026-03-14T22:00Z")
    tokyo = Device("Asia/Tokyo")
    tokyo.play_nine("2026-03-15")
    copy = tokyo.sync()["copy"]
    Player.objects.all().delete()
    assert Device().sync(copy)["copy"] == copy


def test_a_form_is_not_taken_for_a_copy(device):
    assert device.post("/settings/sync/", version=1).status == 400


def test_a_sync_mends_a_checksum_that_an_earlier_release_left_wrong(device, copy):
    right = device.get("/").hook("fingerprint")
    Round.objects.filter(game="grid").update(checksum=7)
    assert device.get("/").hook("fingerprint") != right
    assert device.sync(copy) == {"copy": copy, "changed": False}
    assert device.get("/").hook("fingerprint") == right


def test_a_huge_line_is_not_sent_back_whole(device, copy):
    (refused,) = device.sync(copy | {"rounds": ["x" * 10**6]})["copy"]["refused"]
    assert len(refused) == 500
