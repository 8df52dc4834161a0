"""Each version of each stored format has a fixture, made by its own release, which opens whole."""

import json
import sqlite3
from contextlib import closing

import pytest

from games.models import Round
from games.record import browser_copy, history_file
from tests.known import FIXTURES
from tests.rig.players import start_on_database
from tests.rig.site import ROOT

RECORD_TABLES = ("player", "round", "progress", "retiredcode", "matchwin")


def versions_of(name):
    return sorted({int(each.stem.split("-")[-1]) for each in FIXTURES.glob(f"{name}-*")})


def rows_in(database):
    """The rows of every table that holds a part of a record, by table and primary key."""
    database.row_factory = sqlite3.Row
    tables = {name for (name,) in database.execute("SELECT name FROM sqlite_master")}
    return {
        (table, row[0] if table == "games_retiredcode" else row["id"]): dict(row)
        for table in tables & {f"games_{name}" for name in RECORD_TABLES}
        for row in database.execute(f"SELECT * FROM {table}")
    }


def test_todays_version_of_each_format_has_a_fixture():
    latest = max((ROOT / "games/migrations").glob("0*.py")).name[:4]
    assert versions_of("database")[-1] == int(latest)
    assert versions_of("browser-copy")[-1] == browser_copy.VERSION
    assert versions_of("history")[-1] == history_file.VERSION


@pytest.mark.parametrize("version", versions_of("database"))
def test_a_database_opens_whole(new_site, version):
    with closing(sqlite3.connect(":memory:")) as stored:
        stored.executescript((FIXTURES / f"database-{version}.sql").read_text())
        before = rows_in(stored)
    known, site, client = start_on_database(new_site, version)
    with closing(sqlite3.connect(site.data / "db.sqlite3")) as upgraded:
        after = rows_in(upgraded)

    assert len(before) > 4
    assert {key: {name: after[key][name] for name in row} for key, row in before.items()} == before
    assert json.loads(client.get("/settings/export/").text)["rounds"] == known["rounds"]
    begun = int(client.get("/nine/2026-01-02/").hook("moves"))
    assert (begun > 0, client.move("/nine/2026-01-02/", begun, 1).accepted) == (True, True)


@pytest.mark.parametrize("version", versions_of("history"))
def test_a_history_file_opens_whole(device, version):
    stored = (FIXTURES / f"history-{version}.json").read_bytes()
    device.import_(stored)
    assert json.loads(device.export()) == json.loads(stored) | {"version": history_file.VERSION}
    assert_record_is_as_in(version, device)


@pytest.mark.parametrize("version", versions_of("browser-copy"))
def test_a_browsers_copy_opens_whole(device, version):
    stored = json.loads((FIXTURES / f"browser-copy-{version}.json").read_text())
    assert device.sync(stored)["copy"] == stored | {"version": browser_copy.VERSION}
    assert_record_is_as_in(version, device)


def assert_record_is_as_in(version, device):
    if version == 1:
        assert device.counters() == (3, 1, 1)
    else:
        extras = Round.objects.order_by("day").values_list("extras", flat=True)
        assert list(extras) == ["s41h2f3.5x", "h1"]


@pytest.mark.parametrize(
    ("version", "name", "time"),
    [(1, "Your friend", "0:02"), (2, "Zoë", "0:01"), (3, "Zoë", "0:02")],
)
def test_a_friends_link_opens_whole(device, version, name, time):
    nine, grid = (FIXTURES / f"link-{version}.txt").read_text().split()
    assert [device.get(link).text("[data-friend]") for link in (nine, grid)] == [
        f"{name} scored 23.",
        f"{name} solved it in {time}. 2 attempts · 1 hint.",
    ]
