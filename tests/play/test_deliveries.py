"""Moves that were played ahead of the server, and arrive late, twice or at odds with it."""

from datetime import datetime

import pytest

from games.models import Player, Round
from games.record import crowd
from games.record.moves import round_of
from tests.known import GRID, NINE, TODAY, hits, misses, spelt
from tests.rig.device import Device, Page

HOUR = 3_600_000
HIT, MISS = hits(TODAY)[0], misses(TODAY)[0]
WHOLE = list(range(9))


def deliver(device, path, moves, *, hours_ago=0, clock=10**12, **fields):
    """`clock` is what the device's says now. Every move was made `hours_ago` by it."""
    times = " ".join([str(clock - round(hours_ago * HOUR))] * len(moves))
    body = {"moves": " ".join(map(spelt, moves)), "times": times, "sent": clock} | fields
    page = Page(device.client.post(path, body))
    page.fate = page.response.get("Snugtable-Moves")
    return page


def owner_of(device):
    return device.get("/").hook("owner")


@pytest.mark.parametrize("clock_error", [0, 10**11, -(10**11)])
def test_a_round_finished_on_time_counts_whenever_it_arrives(device, clock, clock_error):
    clock("2026-03-15T08:00Z")
    for path, moves in ((GRID, [MISS, HIT]), (NINE, WHOLE)):
        page = deliver(device, path, moves, hours_ago=24, clock=10**12 + clock_error)
        assert (page.fate, page.hook("state"), page.hook("notice")) == ("judged", "finished", None)
    assert device.counters() == (1, 1, 1)
    assert {each.ended_at for each in Round.objects.all()} == {
        datetime.fromisoformat("2026-03-14T08:00Z")
    }


def test_one_that_arrives_after_its_hour_stays_out_of_shared_figures(device, other, clock):
    clock("2026-03-15T00:59Z")
    deliver(other, GRID, [HIT], hours_ago=2)
    clock("2026-03-15T01:01Z")
    deliver(device, GRID, [HIT], hours_ago=2)
    deliver(other, GRID, [HIT], hours_ago=3)  # A retry changes nothing.
    assert device.counters() == other.counters() == (0, 1, 1)
    day = Round.objects.first().day
    assert crowd.turnout(day, day)[day, "grid"].players == 1


@pytest.mark.parametrize(
    "fields",
    [{"hours_ago": -1}, {"hours_ago": 48}, {"times": ""}, {"times": "x"}, {"sent": "9" * 30}],
)
def test_an_impossible_time_gives_way_to_the_time_of_arrival(device, fields):
    deliver(device, GRID, [HIT], **fields)
    assert Round.objects.get().ended_at == datetime.fromisoformat("2026-03-14T12:00Z")


def test_a_move_counts_by_the_zone_that_it_was_made_in(clock):
    clock("2026-03-15T20:00Z")
    flown_east = Device("Asia/Tokyo")
    deliver(flown_east, NINE, WHOLE, hours_ago=15, zone="America/Los_Angeles")
    assert flown_east.counters()[0] == 1


def test_a_date_that_has_not_begun_waits_and_a_wrong_move_does_not(device):
    assert deliver(device, "/nine/2026-03-15/", [4]).fate == "wait"
    wrong = deliver(device, NINE, [4, 4])
    assert (wrong.fate, wrong.hook("moves")) == ("judged", "0")
    assert "already has a die" in wrong.hook("notice")
    assert deliver(device, NINE, []).hook("moves") == "0"
    assert not Player.objects.exists()


def test_moves_are_appended_to_a_prefix_however_often_and_in_whatever_order(device):
    stored = [deliver(device, NINE, WHOLE[:count]).hook("moves") for count in (2, 2, 5, 3, 9, 9, 1)]
    assert stored == ["2", "2", "5", "5", "9", "9", "9"]
    assert Round.objects.get().moves == "012345678"


def test_a_delivery_in_mid_round_takes_four_queries(device, django_assert_max_num_queries):
    owner = deliver(device, NINE, [4]).hook("owner")
    with django_assert_max_num_queries(4):
        assert deliver(device, NINE, [4, 0], owner=owner).hook("moves") == "2"


def test_an_unfinished_round_yields_and_is_told(device):
    device.play(NINE, [4])
    page = deliver(device, NINE, [0, 1, 2])
    assert (page.hook("stored"), "another tab or device" in page.hook("notice")) == ("4", True)


@pytest.mark.parametrize(
    ("held", "hours_ago", "is_kept"),
    [([8], 0, True), (WHOLE[::-1], 1, True), (WHOLE[::-1], 0, False)],
    ids=["over an unfinished one", "if it ended first", "and otherwise not"],
)
def test_a_finished_round_is_kept_by_the_merges_order(device, clock, held, hours_ago, is_kept):
    device.play(NINE, held)
    clock("2026-03-14T12:01Z")
    page = deliver(device, NINE, WHOLE, hours_ago=hours_ago)
    assert (Round.objects.get().moves == "012345678") is is_kept
    assert (page.hook("notice") is None) is is_kept


def test_the_same_moves_made_on_time_beat_those_made_late(device, clock):
    clock("2026-03-15T09:00Z")
    device.win_grid()
    deliver(device, GRID, [HIT], hours_ago=20)
    assert device.counters() == (0, 1, 1)


def test_a_device_whose_sent_round_has_been_displaced_is_told_at_its_next_visit(device, other):
    device.play(NINE, [8])
    copy = device.sync()["copy"]
    other.link_to(device.code())
    deliver(other, NINE, WHOLE)
    assert device.sync(copy)["changed"]
    assert "also played Snug Nine #73 elsewhere" in device.get("/").text(".banner")


@pytest.mark.parametrize(("seen", "says_hidden"), [("true", False), ("false", True)])
def test_a_move_carries_whether_the_total_was_seen(device, seen, says_hidden):
    page = deliver(device, GRID, [HIT], total_seen=seen)
    assert ("hidden" in page.text("[data-share-text]")) is says_hidden


def test_a_move_from_the_first_releases_outbox_follows_the_stored_ones(device):
    device.play(NINE, [4, 0])
    assert deliver(device, NINE, [8], number=2, times="").hook("stored") == "4 0 8"


def test_moves_wait_for_their_own_record_to_be_restored(device, other):
    device.play_nine()
    assert deliver(other, GRID, [HIT], owner=owner_of(device)).fate == "restore"
    other.sync(device.sync()["copy"])
    assert deliver(other, GRID, [HIT], owner=owner_of(device)).fate == "judged"
    assert device.counters() == (1, 1, 1)


def test_moves_follow_a_merge(device, other):
    device.play_nine()
    other.move("/nine/2026-01-01/", 0, 0)
    owner = owner_of(other)
    other.link_to(device.code())
    deliver(other, GRID, [HIT], owner=owner)
    assert device.counters() == (1, 1, 1)


def test_moves_are_dropped_with_a_notice_after_an_erase(device):
    device.play_nine()
    owner = owner_of(device)
    device.post("/settings/erase/")
    page = deliver(device, GRID, [HIT], owner=owner)
    assert (page.fate, "erased" in page.response.text, Player.objects.count()) == (
        "dropped",
        True,
        0,
    )


def test_moves_wait_for_the_new_code_after_a_replacement(device, other):
    device.play_nine()
    other.link_to(device.code())
    owner = owner_of(other)
    device.post("/settings/new-code/")
    other.move(
        "/nine/2026-01-01/", 0, 0
    )  # A new record of its own is not the one that they wait for.
    assert deliver(other, GRID, [HIT], owner=owner).fate == "wait"
    other.link_to(device.code())
    assert deliver(other, GRID, [HIT], owner=owner).fate == "judged"
    assert device.counters() == (1, 1, 1)


@pytest.mark.parametrize("path", ["/offline/", "/nine/offline/", "/grid/offline/"])
def test_a_kept_page_is_the_same_for_everyone(device, path, django_assert_num_queries):
    device.play_nine()
    device.post("/settings/preferences/", hide_total="1", zone="Asia/Tokyo")
    with django_assert_num_queries(0):
        own = device.client.get(path)
    assert (own.content, own.cookies) == (Device().client.get(path).content, {})
    days = [each["data-day"] for each in Page(own).all("[data-day]")]
    assert (min(days), max(days)) == ("2026-03-13", "2026-03-22")


@pytest.mark.parametrize(("hours_ago", "drift"), [(21, 24), (21, -14), (93, -72), (-3, 24)])
def test_a_clock_that_is_reset_before_a_move_or_after_it_loses_no_round(
    device, clock, hours_ago, drift
):
    clock("2026-03-15T09:00Z")
    deliver(device, GRID, [HIT], hours_ago=hours_ago, drift=drift * HOUR)
    assert device.counters() == (0, 1, 1)


@pytest.mark.parametrize("is_a_race", [False, True])
def test_a_forms_win_on_an_old_board_never_replaces_the_stored_round(
    device, monkeypatch, is_a_race
):
    """A script's finished round would, because it may have been played first, with no signal."""
    first, second, _ = misses(TODAY)
    device.move(GRID, 0, first)
    before = [Round.objects.get()] if is_a_race else []
    device.move(GRID, 1, second)
    monkeypatch.setattr(
        "games.record.moves.round_of", lambda *key: before.pop() if before else round_of(*key)
    )
    page = device.move(GRID, 1, hits(TODAY)[0])
    assert "already moved in another tab" in page.text("#status")
    assert (page.hook("moves"), Round.objects.get().played) == ("2", [first, second])


def test_a_receipt_has_the_stored_round_and_no_markup_unless_the_round_is_over_or_refused(device):
    receipt, whole = deliver(device, NINE, [4], receipt=1), deliver(device, NINE, [4])
    assert (receipt.all("#round *"), whole.board) == ([], "....4....")
    assert receipt.all("#round")[0].attrs.items() <= whole.all("#round")[0].attrs.items()
    assert (receipt.hook("stored"), receipt.hook("line")) == ("4", whole.hook("line"))
    assert deliver(device, NINE, [5, 0], receipt=1).board == "....4...."
    assert deliver(device, NINE, [4, 0, 1, 2, 3, 5, 6, 7, 8], receipt=1).hook("stars")
