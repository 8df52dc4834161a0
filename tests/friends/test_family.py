"""The home page shows both games' tables, and tells the script who came first."""

import json

import pytest

from tests.friends.links import LUCKY, POOR, day_link_of, grid_round, link_in, link_of, named
from tests.known import GRID, NINE, TODAY, hits, misses
from tests.rig.device import Device

HIT, LOST = hits(TODAY)[0], grid_round(*misses(TODAY)[:3], seconds=0xFFF)
DAY_LINK = day_link_of(
    link_of(("Gran", LUCKY), ("", POOR)),
    link_of(("GRAN", grid_round(HIT, hints=1)), ("", LOST), ("Dad", LOST), path=GRID),
)


def rows_in(page):
    return [" ".join(each.text.split()) for each in page.all(".family tbody tr")]


def firsts_in(page):
    return {key: each["names"] for key, each in json.loads(page.hook("firsts") or "{}").items()}


def test_somebody_who_plays_alone_sees_no_family(device):
    device.play_nine()
    device.win_grid()
    for page in (home := device.get("/"), device.get(link_in(home))):
        assert not page.all(".family:not([hidden]), [data-table-text], [data-share-mine]")
        assert (len(page.all("[data-share]")), firsts_in(page)) == (1, {})


def test_before_playing_there_are_names_and_figures_and_nothing_to_send(device):
    device.get(DAY_LINK)
    page = device.get("/")
    assert rows_in(page) == [
        "Gran 31 (first place) 0:41 (first place) 1 hint ·",
        "Friend 1 13 Missed ·",
        "Dad · Missed ·",
        "You · · ·",
    ]
    assert not page.all("[data-share], [data-table-text]")


def test_one_link_carries_everybody_in_both_games_and_another_only_the_player(device, other):
    sender = named("Ana")
    sender.get(DAY_LINK)
    sender.play_nine()
    page = sender.get("/")
    assert len(page.all("[data-share]")) == 1
    assert "2. Ana · 23 ★\n3. Friend 1 · 13 ★\n\nNumber Grid #73\n1. GRAN" in str(page.soup)
    everybody = device.get(link_in(page, "[data-table-text]"))
    assert [row.split()[0] for row in rows_in(everybody)] == ["Gran", "Ana", "Friend", "Dad", "You"]
    assert rows_in(other.get(link_in(page))) == ["Ana 23 · ·", "You · · ·"]


def test_the_days_link_seats_its_sender_at_both_tables(device):
    sender = named("Ana")
    sender.play_nine()
    sender.win_grid()
    home = device.get(link := link_in(sender.get("/")))
    assert "Ana scored 23." in home.all("[property='og:description']")[0]["content"]
    assert home.all("[property='og:url']")[0]["content"].endswith(link)
    assert device.get("/nine/").text("[data-friend]") == "Ana scored 23."
    assert device.get("/grid/").text("[data-friend]") == "Ana solved it."
    cut = Device().get(link[:-3])
    assert (len(cut.all("[data-friend]")), "cut short" in cut.text()) == (1, True)
    assert "cut short" in Device().get(link[: link.index("&") + 9]).text()
    assert "cut short" not in Device().get(f"{link}&utm_source=chat").text()


def test_a_link_from_another_date_never_keeps_the_players_own_day_from_being_sent(clock):
    clock("2026-03-15T03:00Z")
    yuki, al = named("Yuki", "Asia/Tokyo"), named("Al", "America/Los_Angeles")
    for device, day in ((yuki, "2026-03-15"), (al, TODAY)):
        device.play_nine(day)
        device.win_grid("2026-03-15")
    page = al.get(link_in(yuki.get("/")))
    assert page.text(".other-day").startswith("Snug Nine #74 is tomorrow’s puzzle for you. Yuki")
    assert "Snug Nine #73 1. Al · 23" in page.text("[data-table-text]")
    page = yuki.get(link_in(page, "[data-table-text]"))
    assert page.text(".other-day") == "Open Snug Nine #73 Al scored 23."
    assert "Snug Nine #74 1. Yuki" in page.text("[data-table-text]")


@pytest.mark.parametrize("day", ["99991231", "00010101", "20251231", "20260230", "2026W011"])
def test_a_days_link_with_an_impossible_date_opens_the_home_page(device, day):
    page = device.get(f"/?nine{day}=abc&grid{day}=")
    assert (page.status, page.all("[data-friend]")) == (200, [])


@pytest.mark.parametrize(
    ("link", "firsts"),
    [
        (link_of(("Gran", LUCKY)), {}),
        (link_of(("Gran", LUCKY), ("Bo", POOR)), {NINE: ["Gran"]}),
        (link_of(("Gran", LUCKY), ("Bo", LUCKY), ("", LUCKY)), {NINE: ["Bo", "Gran"]}),
        (link_of(("", LUCKY), ("Bo", POOR)), {NINE: []}),
        (link_of(("Al", LOST), ("Bo", LOST), path=GRID), {GRID: []}),
        (link_of(("Al", LUCKY), ("Bo", POOR), path="/nine/practice/7K3M9QXA/"), {}),
    ],
)
def test_a_daily_with_two_people_has_winners_whether_or_not_the_player_is_one(device, link, firsts):
    assert firsts_in(device.get(link)) == firsts_in(device.get("/")) == firsts


def test_winners_are_told_for_yesterday_and_for_a_day_that_has_not_begun(device, clock):
    device.get(link_of(("Bo", POOR)))
    assert firsts_in(device.play_nine()) == {NINE: [""]}
    clock("2026-03-15T12:00Z")
    assert firsts_in(device.get("/")) == {NINE: [""]}
    ahead = link_of(("Al", POOR), ("Bo", POOR), path="/nine/2026-03-16/")
    assert firsts_in(device.get(ahead)) == {"/nine/2026-03-16/": ["Al", "Bo"]}


def test_a_removed_name_leaves_both_tables_and_an_erase_removes_everybody(device):
    device.get(DAY_LINK)
    device.play_nine()
    page = device.post("/settings/remove-name/", name="gran")
    assert [row.split()[0] for row in rows_in(page)] == ["You", "Friend", "Dad"]
    device.post("/settings/erase/")
    assert rows_in(device.get("/")) == []
