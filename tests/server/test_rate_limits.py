"""Everything that an address can make the site keep has a limit, and waiting lifts it."""

import logging
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from itertools import count

import pytest
from django.contrib.sessions.models import Session

from games.catalog import NINE as GAME
from games.models import Player, RetiredCode, Round
from games.record import claims, crowd
from snugtable.server import logs
from tests.histories import entry, file_of
from tests.known import NINE, TODAY
from tests.rig.device import Device

pytestmark = pytest.mark.usefixtures("clock")

ADDRESSES = (f"2001:db8:{number:x}::1" for number in count(0x100))
TEN_DAYS = file_of(*(entry(f"2026-03-{day:02}") for day in range(1, 11)))


@pytest.fixture
def at_one_address():
    address = next(ADDRESSES)
    return lambda: Device(REMOTE_ADDR=address)


def test_new_codes_are_limited(at_one_address, settings):
    settings.NEW_PLAYERS_PER_HOUR, device = 40, at_one_address()
    device.win_grid()
    statuses = [device.post("/settings/new-code/").status for _ in range(12)]
    assert (statuses, RetiredCode.objects.count()) == ([200] * 10 + [429] * 2, 10)


def test_sessions_made_by_restoring_are_limited(at_one_address, settings):
    settings.NEW_PLAYERS_PER_HOUR, device = 2, at_one_address()
    device.win_grid()
    copy = device.sync()["copy"]
    for _ in range(8):
        at_one_address().client.post("/settings/sync/", copy, "application/json")
    assert Session.objects.count() == 4


def test_a_school_that_runs_out_of_rounds_waits_and_then_refills(at_one_address, settings, clock):
    pupils = [at_one_address() for _ in range(3)]
    copies = []
    for pupil in pupils:
        Device(REMOTE_ADDR=next(ADDRESSES)).import_(TEN_DAYS)
        pupil.link_to(Player.objects.last().code)
        copies.append(pupil.sync()["copy"])
    Player.objects.all().delete()
    settings.ROUNDS_PER_DAY = 25

    def restore(pupil, copy):
        return pupil.client.post("/settings/sync/", copy, "application/json")

    replies = [*map(restore, pupils, copies)]
    assert [each.status_code for each in replies] == [200, 200, 429]
    assert int(replies[2]["Retry-After"]) <= 86_400
    clock("2026-03-15T12:01Z")
    assert restore(pupils[2], copies[2]).json()["copy"] == copies[2]


def test_a_refusal_spends_nothing(at_one_address, settings, clock):
    lost = Device(REMOTE_ADDR=next(ADDRESSES))
    lost.import_(TEN_DAYS)
    copy = lost.sync()["copy"]
    Player.objects.all().delete()
    settings.NEW_PLAYERS_PER_HOUR, settings.ROUNDS_PER_DAY = 1, 10
    regular, newcomer = at_one_address(), at_one_address()
    regular.move(NINE, 0, 0)
    for _ in range(12):
        assert newcomer.client.post("/settings/sync/", copy, "application/json").status_code == 429
        assert (newcomer.import_(TEN_DAYS).status, newcomer.move(NINE, 0, 0).status) == (429, 429)
    assert regular.win_grid().status == 200
    clock("2026-03-14T13:01Z")
    assert newcomer.sync(copy)["copy"] == copy


def test_restores_never_use_up_the_rounds_that_play_needs(at_one_address, settings):
    settings.ROUNDS_PER_DAY, device = 10, at_one_address()
    assert device.import_(TEN_DAYS).status == 200
    assert device.import_(file_of(entry("2026-02-01"))).status == 429
    assert device.move(NINE, 0, 0).status == 200


def test_rounds_that_are_played_are_limited_too(at_one_address, settings):
    settings.ROUNDS_PER_DAY, device = 2, at_one_address()
    statuses = [device.move(f"/nine/2026-01-0{day}/", 0, 0).status for day in (1, 2, 3)]
    assert (statuses, device.move("/nine/2026-01-01/", 1, 1).hook("moves")) == (
        [200, 200, 429],
        "2",
    )


def test_rounds_that_are_already_held_are_not_replayed(device, monkeypatch):
    device.import_(TEN_DAYS)
    monkeypatch.setattr(claims.Claim, "verify", lambda *arguments: 1 / 0)
    assert "10 rounds, 0 of them new" in device.import_(TEN_DAYS).text(".banner")


def test_one_scan_of_a_large_day_serves_all_even_if_its_rounds_are_imported(monkeypatch):
    scans, start = [], threading.Barrier(8)

    def scan(puzzle):
        scans.append(puzzle)
        return crowd.Counter(), 100_000

    def view(_):
        start.wait()
        return crowd.finishes(GAME.daily(date.fromisoformat(TODAY)))

    monkeypatch.setattr(crowd, "_scan", scan)
    with ThreadPoolExecutor(8) as pool:
        assert (list(pool.map(view, range(8))), len(scans)) == ([None] * 8, 1)


def test_one_moves_failure_refuses_nobody_else(monkeypatch):
    device = Device(raise_request_exception=False)
    monkeypatch.setattr(Round, "save_move", lambda *arguments, **options: 1 / 0)
    assert (device.move(NINE, 0, 4).status, device.get("/healthz").status) == (500, 200)


def test_no_code_or_key_reaches_the_log(device):
    device.win_grid()
    player, key = Player.objects.get(), Session.objects.get().session_key
    record = logging.makeLogRecord({"msg": f"Failing row ({player.code}, {player.digest}, {key})"})
    assert logs.Redacting().format(record) == "Failing row ([secret], [secret], [secret])"
